//! Clocks and abandoned tables, on simulated time.

use super::*;

#[tokio::test]
async fn main_time_gets_one_warning_and_then_the_flag_falls() {
    let (rig, _) = Rig::playing("clock=5m").await;
    rig.wait(secs(100)).await.is_silence();
    assert_eq!(rig.play("7978").await.board().bars.cho.clock, "3:20");
    rig.play("4142").await;
    rig.wait(secs(139)).await.is_silence();
    rig.wait(secs(1)).await.says("초록 님, 60초 안에");
    rig.wait(secs(20)).await.is_silence();
    rig.play("7172 4948").await;
    rig.wait(secs(40)).await.is_silence();
    rig.wait(secs(2)).await.says("[한] 빨강 님이 이겼어요").says("각자 5분을 다 쓰면 져요");
}

#[tokio::test]
async fn a_period_of_byoyomi_is_lost_only_when_it_is_overrun() {
    let (rig, _) = Rig::playing("clock=10m+3x30s").await;
    for (spent, moves, left) in
        [(630, "7978", "30초 × 3"), (30, "7879", "30초 × 3"), (31, "7172", "30초 × 2"), (44, "7271", "30초 × 1")]
    {
        assert_eq!(rig.wait(secs(spent)).await.posts.len(), usize::from(spent > 600));
        assert_eq!(rig.play(moves).await.board().bars.cho.clock, left);
        rig.play("pass").await;
    }
    rig.wait(secs(15)).await.says("15초 안에");
    rig.drift(secs(16));
    rig.say(CHO, "/m 7374").await.says("초록 님의 시간이 다 됐어요");
}

#[tokio::test]
async fn time_a_move_starts_afresh_each_turn() {
    let rig = Rig::new().await;
    for (clock, allowed) in [("12h", 12), ("1d", 24)] {
        rig.open(&format!("clock={clock}")).await;
        for step in ["7978", "4142", "7172"] {
            rig.wait(hours(allowed - 1)).await.says("60분 안에");
            rig.play(step).await;
        }
        rig.say(CHO, "/claim").await.says("시간으로 가려요");
        rig.wait(hours(allowed - 1)).await;
        rig.wait(hours(1) + secs(2)).await.says("빨강 님의 시간이 다 됐어요");
    }
}

#[tokio::test]
async fn a_clock_stops_at_the_time_of_the_message_and_waiting_moves_come_first() {
    let (rig, _) = Rig::playing("clock=5m").await;
    rig.drift(secs(299));
    let in_time = rig.message(CHO, "/m 7978");
    rig.drift(secs(10));
    assert_eq!(rig.happen(in_time).await.only().board().bars.cho.clock, "0:01");
    rig.wait(secs(1)).await.is_silence();
}

#[tokio::test]
async fn a_clock_starts_only_when_its_board_arrives() {
    let (rig, _) = Rig::playing("clock=5m").await;
    rig.state().fault = Some(Box::new(|_, _| Some(DoorError::Unavailable("down".into()))));
    rig.door().handle(vec![rig.message(CHO, "/m 7978")]).await.unwrap();
    rig.drift(hours(1));
    rig.catch_up().await;
    rig.state().fault = None;
    rig.settle(0).await;
    rig.drift(secs(7));
    assert_eq!(rig.play("4142").await.board().bars.han.clock, "4:53");
}

#[tokio::test]
async fn time_while_the_bot_is_down_is_charged_to_nobody_and_a_spectators_wait_gives_none() {
    let (mut rig, _) = Rig::playing("clock=5m").await;
    rig.wait(secs(60)).await;
    let meanwhile = Update { when: When::exactly(rig.steady() + hours(1)), ..rig.message(CHO, "/m 7978") };
    rig.restart(hours(2)).await;
    assert_eq!(rig.happen(meanwhile).await.only().board().bars.cho.clock, "4:00");

    rig.wait(secs(30)).await;
    rig.door().interrupted();
    let mut refusals = vec![DoorError::RetryAfter(secs(2))];
    rig.restart(hours(5)).await;
    rig.catch_up().await;
    rig.state().fault = Some(Box::new(move |_, _| refusals.pop()));
    rig.say(GUEST, "/score").await;
    rig.wait(secs(209)).await.is_silence();
    rig.wait(secs(1)).await.says("60초 안에");
    rig.restart(hours(5)).await;
    rig.catch_up().await;
    rig.wait(secs(62)).await.says("빨강 님의 시간이 다 됐어요");
}

#[tokio::test]
async fn removing_the_bot_stops_the_clock_and_keeps_the_game() {
    let (rig, _) = Rig::playing("clock=5m").await;
    rig.drift(secs(10));
    rig.happen(rig.update(Happening::Removed)).await.is_silence();
    rig.wait(hours(100)).await.is_silence();
    assert_eq!(rig.happen(rig.update(Happening::Added)).await.last().board().bars.cho.clock, "4:50");
    rig.wait(secs(230)).await.says("60초 안에");
}

#[tokio::test]
async fn a_table_that_never_started_can_be_replaced_after_ten_minutes() {
    let rig = Rig::new().await;
    rig.say(CHO, "/new").await;
    rig.wait(secs(599)).await;
    rig.say(GUEST, "/new").await.says("1초 뒤에는");
    rig.say(HAN, "/join").await;
    rig.wait(secs(599)).await;
    rig.say(GUEST, "/new").await.says("두고 있어요");
    rig.wait(secs(1)).await;
    rig.say(GUEST, "/new").await.says("초 구경꾼");
    assert!(rig.state().pinned.is_empty());
}

#[tokio::test]
async fn an_abandoned_game_gets_one_reminder_and_can_then_be_claimed_or_cleared() {
    let rig = Rig::new().await;
    for (who, command, result) in
        [(CHO, "/claim", "빨강 님이 판을 떠나서 몰수패예요"), (GUEST, "/cancel", "되돌릴 수 없어요")]
    {
        rig.open("").await;
        rig.play("7978").await;
        rig.wait(hours(23)).await.is_silence();
        let reminder = rig.wait(hours(1)).await.says("빨강 님, 차례가 온 지 하루");
        rig.wait(hours(47)).await.is_silence();
        rig.tap(CHO, &reminder, "몰수승").await.whispers("60분 남았어요");
        rig.say(GUEST, "/cancel").await.says("관리자만");
        rig.wait(hours(1)).await.is_silence();
        rig.say(HAN, "/claim").await.says("직접 둘 차례");
        rig.say(GUEST, "/new").await.says("사흘 넘게");
        rig.say(who, command).await.says(result);
    }
    rig.say(GUEST, "/yes").await.says("기보는 남아");
    rig.say(GUEST, "/games").await.says("2판");
}

#[tokio::test]
async fn a_player_pays_nothing_for_the_bots_slow_answer_and_gains_nothing_by_tapping_on() {
    let mut rig = Rig::paced().await;
    let board = rig.open("clock=5m").await;
    rig.clocks_run = true;
    let mut refusals = vec![DoorError::RetryAfter(secs(400))];
    rig.state().fault = Some(Box::new(move |_, _| refusals.pop()));
    let left = async || rig.table().await.unwrap().due().unwrap().since(rig.own_time());
    let before = left().await;
    let picked = rig.tap(CHO, &board, "졸 79").await.only();
    rig.wait(secs(0)).await.is_silence();
    assert!(before - left().await < secs(2));

    let started = tokio::time::Instant::now();
    for _ in 0..10 {
        rig.tap(CHO, &picked, "다른 기물").await.only();
        rig.tap(CHO, &board, "졸 79").await.only();
    }
    assert!(before - left().await > started.elapsed() - secs(8), "{:?}", started.elapsed());
}

#[tokio::test]
async fn nobody_is_late_who_may_have_been_in_time() {
    let (rig, _) = Rig::playing("clock=0m+1x10s").await;
    rig.drift(secs(9));
    let last_looked = rig.steady();
    rig.drift(secs(4));
    rig.door().caught_up(last_looked).await.unwrap();
    rig.settle(0).await;
    let when = When { likely: rig.steady(), earliest: last_looked };
    rig.happen(Update { when, ..rig.message(CHO, "/m 7978") }).await.says("1. 79졸78");
}

#[tokio::test]
async fn a_wall_clock_that_is_set_moves_no_flag_and_no_limit() {
    for error in [-3_600_000, 3_600_000] {
        let rig = Rig::paced().await;
        rig.open("clock=5m").await;
        for _ in 0..9 {
            rig.say(GUEST, "/score").await;
        }
        rig.say(GUEST, "/score").await.is_silence();
        rig.clock.wall_error.store(error, Ordering::Relaxed);
        rig.wait(secs(239)).await.is_silence();
        rig.say(GUEST, "/score").await.says("72");
        rig.wait(secs(1)).await.says("60초 안에");
        rig.wait(secs(62)).await.says("시간이 다 됐어요");
        tokio::time::resume();
    }
}

#[tokio::test]
async fn a_running_clock_protects_a_table_before_its_first_move() {
    let (rig, _) = Rig::playing("clock=1d").await;
    rig.wait(hours(5)).await;
    rig.say(GUEST, "/cancel").await.says("관리자만");
    rig.say(GUEST, "/new").await.says("두고 있어요");
}

#[tokio::test]
async fn an_undo_granted_just_after_the_flag_leaves_the_last_period() {
    let (rig, _) = Rig::after("clock=0m+1x20s", "7978 4142").await;
    rig.say(CHO, "/undo").await;
    rig.drift(secs(21));
    assert_eq!(rig.say(HAN, "/yes").await.only().board().bars.cho.clock, "20초 × 1");
}
