//! No way to the engine tells two players about their game.

use super::*;

const TWELVE_PLIES: &str = "7978 4142 0887 1233 8885 3235 0283 1837 7172 4948 7574 4544";

async fn rated(args: &str) -> (Rig, String) {
    let (rig, _) = Rig::playing(args).await;
    let position = rig.play(TWELVE_PLIES).await.board().position.to_string();
    rig.say(ADMIN, "/settings tables=4").await;
    (rig, position)
}

#[tokio::test]
async fn the_computer_neither_hints_nor_moves_in_a_position_of_a_game_between_people() {
    for args in ["", "hints=on"] {
        let (mut rig, fen) = rated(args).await;
        rig.say(CHO, "/ai 1 han g1:12").await.says("사람끼리");
        let board = rig.say(CHO, "/ai 1 cho g1:12 hints=on").await.last();
        for text in ["/hint", "/m 7776"] {
            rig.reply(CHO, &board, text).await.says("사람끼리");
        }
        let rows = fen.split(' ').next().unwrap().split('/').map(|row| String::from_iter(row.chars().rev()));
        let mirrored = format!("{} w", Vec::from_iter(rows).join("/"));
        rig.place = chat_id(CHO.0).into();
        for fen in [&fen, &mirrored] {
            rig.say(CHO, &format!("/ai 1 han {fen}")).await.says("사람끼리");
            rig.say(CHO, &format!("/analyse {fen}")).await.says("국면이라");
        }
        rig.place = chat_id(GUEST.0).into();
        rig.say(GUEST, &format!("/ai 1 han {fen}")).await.last().board();
    }
}

#[tokio::test]
async fn a_game_set_up_from_the_opening_of_a_running_one_gets_no_hint() {
    let (rig, _) = Rig::after("", "7978 4142").await;
    rig.say(ADMIN, "/settings tables=4").await;
    let board = rig.say(CHO, "/ai 1 g1:2 hints=on").await.last();
    rig.reply(CHO, &board, "/hint").await.says("사람끼리");
}

#[tokio::test]
async fn a_finished_copy_of_a_running_game_is_not_reviewed() {
    let (mut rig, fen) = rated("").await;
    rig.place = chat_id(CHO.0).into();
    rig.say(CHO, &format!("/new solo {fen}")).await;
    rig.converse(["/m 7776", "/resign", "/yes"].map(|text| (CHO, text))).await;
    for text in ["/review g2", "/why g2", "/retry g2"] {
        rig.say(CHO, text).await.says("사람끼리");
    }
}

#[tokio::test]
async fn an_analysis_of_ones_game_is_a_hint_in_its_opening_too_and_none_comes_in_a_pause() {
    let (rig, _) = Rig::after("hints=on", "7978 4142").await;
    rig.say(GUEST, "/analyse").await.says("사람끼리");
    rig.converse([(CHO, "/pause"), (HAN, "/pause")]).await;
    rig.say(CHO, "/analyse").await.says("멈춘 판");
    assert!(rig.table().await.unwrap().may_be_rated());
    rig.converse([(CHO, "/resume"), (HAN, "/resume"), (CHO, "/pose")]).await;
    assert!(!rig.table().await.unwrap().may_be_rated());
}

#[tokio::test]
async fn a_puzzle_that_was_posed_before_gives_no_solution_during_the_game() {
    let rig = Rig::new().await;
    rig.say(CHO, &format!("/pose {MATE_IN_ONE}")).await;
    rig.open(MATE_IN_ONE).await;
    rig.say(CHO, "/puzzle solution").await.says("사람끼리");
}
