//! Pausing a game, and what a pause and an undo do to its clocks.

use super::*;

async fn paused(args: &str, used: Duration) -> (Rig, Seen) {
    let (rig, _) = Rig::after(args, "7978 4142").await;
    rig.wait(used).await;
    rig.say(CHO, "/멈춤").await.says("잠시 멈추자고");
    let news = rig.say(HAN, "/yes").await.says("대국을 멈췄어요");
    (rig, news)
}

#[tokio::test]
async fn a_pause_needs_consent_and_stops_the_clock_where_it_stands() {
    let (rig, _) = Rig::playing("clock=5m").await;
    rig.confirm(CHO, "/pause").await;
    rig.say(GUEST, "/yes").await;
    rig.say(HAN, "/no").await.says("거절");
    rig.say(CHO, "/resume").await.says("멈춘 판이 아니에요");

    let (mut rig, news) = paused("clock=5m hints=on", secs(100)).await;
    for text in ["/m 7172", "/pass", "/undo", "/hint", "/pause"] {
        rig.say(CHO, text).await.says("멈춘 판이에요");
    }
    rig.restart(hours(1)).await;
    rig.catch_up().await;
    rig.wait(hours(5 * 24)).await.is_silence();
    assert_eq!(rig.say(GUEST, "/board").await.says("멈춘 판").board().bars.cho.clock, "3:20");
    rig.tap(GUEST, &news, "이어 두기").await.whispers("두 사람만");
    assert!(rig.tap(HAN, &news, "이어 두기").await.says("60초 뒤에").sound);
    rig.tap(HAN, &news, "이어 두기").await.whispers("뒤에 이어져요");
    rig.wait(secs(59)).await.is_silence();
    assert_eq!(rig.wait(secs(1)).await.says("이어가요").board().bars.cho.clock, "3:20");
    rig.wait(secs(20)).await;
    assert_eq!(rig.play("7172").await.board().bars.cho.clock, "3:00");
    rig.tap(HAN, &news, "이어 두기").await.whispers("지난 버튼");
}

#[tokio::test]
async fn a_pause_gives_no_fresh_time_for_the_move() {
    let (rig, _) = paused("clock=12h", hours(8)).await;
    rig.say(CHO, "/resume").await;
    rig.say(HAN, "/계속").await.says("이어가요").board();
    rig.wait(hours(3)).await.says("안에 두지 않으면");
    rig.wait(hours(1) + secs(2)).await.says("초록 님의 시간이 다 됐어요");
}

#[tokio::test]
async fn quiet_days_stand_still_and_a_pause_ends_after_two_weeks_with_notice() {
    let (rig, _) = paused("", hours(48)).await;
    rig.wait(hours(13 * 24) - secs(1)).await.is_silence();
    rig.say(HAN, "/claim").await.says("멈춘 판");
    rig.say(GUEST, "/cancel").await.says("두는 사람이나");
    rig.wait(secs(1)).await.says("뒤에 대국을 이어가요");
    rig.wait(hours(24) - secs(60)).await.says("60초 뒤에");
    rig.wait(secs(60)).await.only().board();
    rig.wait(hours(23)).await;
    rig.say(HAN, "/claim").await.says("60분 남았어요");
}

#[tokio::test]
async fn against_the_computer_a_pause_needs_nobody_and_a_vote_has_none() {
    let rig = Rig::against_computer("1 clock=5m").await;
    rig.say(CHO, "/pause").await.says("대국을 멈췄어요");
    rig.say(CHO, "/resume").await.only().board();
    let (rig, _) = super::votes::against_cho("vote").await;
    for who in [CHO, HAN] {
        rig.say(who, "/pause").await.says("멈출 수 없어요");
    }
}

#[tokio::test]
async fn an_undo_takes_both_clocks_back_with_the_position() {
    let (rig, _) = Rig::playing("clock=1m+9s").await;
    let clocks = |board: &Seen| [board.board().bars.cho.clock.clone(), board.board().bars.han.clock.clone()];
    rig.wait(secs(4)).await;
    let before = clocks(&rig.play("7978 4142").await);
    for moves in ["7172", "7172 4948"] {
        rig.wait(secs(2)).await;
        rig.play(moves).await;
        rig.say(CHO, "/undo").await;
        rig.wait(secs(20)).await;
        assert_eq!(clocks(&rig.say(HAN, "/yes").await.only()), before);
    }
}
