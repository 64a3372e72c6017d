//! Cards that give each player a number of undos.

use super::votes::against_cho;
use super::*;
use crate::table::{Action, Proposal};

impl Rig {
    async fn undos_left(&self) -> [u8; 2] {
        let table = self.table().await.unwrap();
        Side::ALL.map(|side| table.play().unwrap().undos_left(side).unwrap())
    }
}

#[tokio::test]
async fn each_player_has_their_own_undos_also_after_a_restart() {
    let (mut rig, _) = Rig::playing("undo=1").await;
    rig.say(CHO, "/undo").await.says("무를 게 없어요");
    rig.play("7978 4142").await;
    rig.say(CHO, "/undo").await.says("초록 님이 두 수를 물렀어요").says("남은 무르기: 초 0번 · 한 1번");
    rig.restart(secs(5)).await;
    rig.catch_up().await;
    rig.play("7978 4142").await.says("초 0번 · 한 1번");
    rig.say(CHO, "/undo").await.says("초의 무르기를 다 썼어요").says("한 번만");
    rig.say(HAN, "/undo").await.says("빨강 님이 한 수를 물렀어요");
    let board = rig.play("4142").await;
    assert!(board.buttons().iter().all(|button| button.0 != "무르기"));
    rig.say(CHO, "/resign").await;
    rig.say(CHO, "/yes").await;
    assert!(rig.games().await[0].rated);
}

#[tokio::test]
async fn a_double_tap_spends_one_undo() {
    let (rig, _) = Rig::playing("undo=3").await;
    let board = rig.play("7978 4142 7172 4948 7374").await;
    rig.tap(CHO, &board, "무르기").await.says("초 2번 · 한 3번");
    rig.tap(CHO, &board, "무르기").await.whispers("지난 버튼");
    rig.touch(HAN, |version| Touch::Act { action: Action::Propose(Proposal::Undo), version }).await;
    assert_eq!((rig.undos_left().await, rig.plies().await), ([2, 2], 3));
}

#[tokio::test]
async fn the_count_holds_for_each_side_of_a_game_played_alone() {
    let rig = Rig::new().await;
    for text in ["/new undo=1", "/join solo", "/setup 1", "/setup 1", "/m 7978", "/m 4142", "/undo", "/m 4142"] {
        rig.say(CHO, text).await;
    }
    rig.say(CHO, "/undo").await.says("한의 무르기를 다 썼어요");
    assert_eq!((rig.undos_left().await, rig.plies().await), ([1, 0], 2));
}

#[tokio::test]
async fn the_count_holds_against_the_computer() {
    let rig = Rig::new().await;
    rig.say(CHO, "/ai 1 cho undo=1").await;
    rig.say(CHO, "/setup 1").await;
    for answer in ["남은 무르기: 초 0번", "다 썼어요"] {
        rig.say(CHO, "/m 7978").await;
        rig.until(async || rig.plies().await == 2).await;
        rig.settle(0).await;
        assert!(!rig.say(CHO, "/undo").await.says(answer).text().contains("한 1번"));
    }
}

#[tokio::test]
async fn a_crowd_votes_on_its_undo() {
    let (rig, _) = against_cho("vote=30s undo=1").await;
    for text in ["/m 4142", "/undo", "/m 4142"] {
        rig.say(HAN, text).await;
        rig.say(GUEST, text).await;
        rig.wait(secs(30)).await;
    }
    rig.say(GUEST, "/undo").await.says("다 썼어요");
    assert_eq!((rig.undos_left().await, rig.plies().await), ([1, 0], 2));
}
