//! Everyone against one.

use super::*;
use crate::command::args::{Args, MoveText};

/// CHO against the rest of the group, which is on turn.
pub async fn against_cho(args: &str) -> (Rig, Seen) {
    let rig = Rig::new().await;
    rig.say(CHO, &format!("/new {args}")).await.says("다같이 두는 판");
    rig.say(HAN, "/join").await;
    rig.say(GUEST, "/setup 1").await;
    rig.say(CHO, "/setup 1").await;
    let board = rig.say(CHO, "/m 7978").await.says("다같이 팀 차례");
    (rig, board)
}

#[tokio::test]
async fn the_most_votes_win_a_set_time_after_the_first() {
    let (mut rig, board) = against_cho("vote=30s").await;
    rig.say(CHO, "/m 4142").await.says("다같이 팀 차례");
    rig.wait(secs(100)).await.is_silence();
    let tally = rig.say(HAN, "4142").await.says("41병42 1표 · 빨강");
    rig.say(HAN, "/m 4142").await.says("이미 거기에");
    rig.wait(secs(20)).await.is_silence();
    let picked = rig.tap(GUEST, &board, "병 49").await.only();
    let answer = rig.tap(GUEST, &picked, "48").await;
    assert_eq!(answer.toast.as_deref(), Some("투표했어요: 49병48"));
    let second = answer.only();
    assert!(
        second.id == tally.id && second.board().marks.iter().filter(|it| matches!(it, Mark::Arrow(..))).count() == 2
    );
    rig.tap(ADMIN, &second, "49병48").await;
    rig.restart(secs(500)).await;
    rig.catch_up().await;
    rig.wait(secs(9)).await.is_silence();
    rig.wait(secs(1)).await.says("2. 49병48");
    assert!(!rig.state().shown.contains_key(&tally.id));
    rig.tap(HAN, &second, "41병42").await.whispers("지난 버튼");

    rig.say(CHO, "/m 7172").await;
    for (who, text) in [(ADMIN, "4555"), (HAN, "4142"), (GUEST, "/pass"), (GUEST, "/m 4142"), (Who(15, "다섯"), "4555")]
    {
        rig.say(who, text).await.says("투표 중");
    }
    rig.wait(secs(30)).await.says("4. 45병55");
    rig.confirm(CHO, "/resign").await.says("다같이 팀이 이겼어요").says("방장 (2번)");
    rig.say(CHO, "/games").await.says("초록 대 🟥 다같이 팀");
    rig.say(CHO, "/stats").await.says("다같이 팀: 0승 1패");
    rig.say(CHO, "/rank").await.says("아직 순위가 없어요");
    rig.say(CHO, "/rematch").await.posts[0].says("초 다같이 팀").says("30초");
}

#[tokio::test]
async fn draws_and_resignations_are_voted_too() {
    let (rig, _) = against_cho("다같이").await;
    rig.say(HAN, "/m 4142").await;
    rig.wait(secs(60)).await;
    let tally = rig.say(HAN, "/resign").await.says("기권 1표");
    rig.tap(GUEST, &tally, "그대로 계속").await;
    rig.say(ADMIN, "/no").await.says("그대로 계속 2표");
    rig.wait(secs(60)).await.says("없던 일로");
    let offer = rig.say(CHO, "/draw").await.says("다같이 팀, 어때요");
    rig.tap(HAN, &offer, "비길게요").await.says("무승부 1표");
    rig.wait(secs(59)).await.is_silence();
    rig.wait(secs(1)).await.says("비겼어요");
}

#[tokio::test]
async fn with_no_vote_it_is_a_quiet_table_and_a_forgotten_vote_is_gone() {
    let (rig, _) = against_cho("vote").await;
    rig.say(HAN, "/m 4142").await;
    rig.confirm(HAN, "/forget").await.says("지웠어요");
    assert_eq!(delivery::count(&rig, "SELECT count(*) FROM tables WHERE instr(state, '\"user\"')").await, 0);
    rig.wait(secs(60)).await.is_silence();
    rig.wait(hours(24)).await.says("다같이 팀, 차례가 온 지");
    rig.wait(hours(48)).await;
    rig.say(CHO, "/claim").await.says("초록 님이 이겼어요");
}

#[tokio::test]
async fn the_chat_plays_the_computer_with_no_clock() {
    let rig = Rig::new().await;
    for (text, refusal) in
        [("/new vote=5s", "10초부터"), ("/new vote clock=5m", "제한 시간을 둘 수"), ("/new solo vote", "그룹에서")]
    {
        rig.say(CHO, text).await.says(refusal);
    }
    rig.say(CHO, "/rules clock=5m").await;
    rig.say(CHO, "/ai 1 vote=10s").await.posts[0].says("초 다같이 팀");
    rig.say(HAN, "/setup 2").await;
    rig.say(CHO, "/m 7978").await.says("투표 중");
    rig.say(GUEST, "/new").await.says("다른 분들이");
    rig.wait(secs(10)).await.says("1. 79졸78").says("다같이 팀 차례");
}

#[tokio::test]
async fn two_groups_each_see_their_own_tally_and_a_member_of_both_has_one_side() {
    let mut rig = Rig::new().await;
    let (home, away) = (rig.place, Place::from(chat_id(-200)));
    rig.say(CHO, "/invite vote").await;
    let key = rig.table().await.unwrap().invitation().unwrap().key.0.clone();
    rig.say(ADMIN, &format!("/start i_{key}")).await.says("직접 만든");
    rig.place = away;
    rig.say(HAN, &format!("/start i_{key}")).await;
    rig.say(GUEST, "/setup 1").await;
    rig.place = home;
    rig.say(ADMIN, "/setup 1").await;
    assert_eq!(rig.say(GUEST, "/m 7978").await.only().place, home);
    rig.place = away;
    assert!(!rig.say(HAN, "/board").await.only().text().contains("79졸78"));
    assert!(!rig.say(HAN, "/tables").await.says("상대 방 차례").text().contains("투표"));

    let table = rig.table().await.unwrap().id;
    for (who, may_vote) in [(CHO, true), (HAN, false), (Who(99, "낯선 이"), false)] {
        let touch = |version| Touch::Move { text: MoveText::read("7172"), version };
        assert_eq!(rig.touch_at(table, who, touch).await.is_ok(), may_vote);
    }
    rig.settle(0).await;
    let posts = rig.wait(secs(60)).await.posts;
    assert!(posts.len() == 2 && posts.iter().all(|seen| seen.says("1. 79졸78").sound == (seen.place == away)));
    rig.say(GUEST, "/m 4142").await.says("한 편에만");
    rig.say(HAN, "/resign").await;
    let ends = rig.wait(secs(60)).await.posts;
    assert!(ends.iter().all(|seen| seen.text().contains("구경꾼 (1번)") == (seen.place == home)));
}

#[tokio::test]
async fn a_flood_of_votes_is_a_few_edits_of_one_tally() {
    let rig = Rig::paced().await;
    rig.say(CHO, "/ai 1 vote").await;
    rig.say(CHO, "/setup 1").await;
    let before = rig.state().log.len();
    for voter in 0..60 {
        let text = ["/m 7978", "/m 7172", "/m 7565"][voter as usize % 3];
        rig.door().handle(vec![rig.message(Who(100 + voter, "아주 긴 이름을 가진 우리 집 식구"), text)]).await.unwrap();
        rig.tick().await;
    }
    let posts = rig.settle(before).await;
    assert!(posts.len() <= 3 && posts[1..].iter().all(|seen| seen.edited));
    assert_eq!(posts.last().unwrap().text().matches("20표").count(), 3);
}

#[tokio::test]
async fn a_sigh_is_no_vote_and_others_can_vote_against_resigning() {
    let (rig, board) = against_cho("vote=10s").await;
    let prompt = rig.reply(HAN, &board, "아이고 졌네").await.says("버튼을 눌러");
    rig.wait(secs(11)).await.is_silence();
    let tally = rig.tap(HAN, &prompt, "기권").await.says("기권 1표");
    rig.reply(ADMIN, &tally, "찬성").await.says("버튼을 눌러");
    rig.tap(GUEST, &tally, "그대로").await;
    rig.reply(ADMIN, &tally, "아니").await.says("2표");
    rig.wait(secs(11)).await;
    assert_eq!(rig.plies().await, 1);
}

#[tokio::test]
async fn each_voter_has_their_own_picked_piece() {
    let (rig, _) = against_cho("vote").await;
    rig.say(HAN, "/m 43").await;
    rig.say(GUEST, "/m 45").await;
    rig.say(HAN, "44").await.says("43병44 1표");
}
