//! Which table, game or person a message is about.

use super::*;
use crate::features::play::tests::side_tables::{plies, seat};
use crate::features::play::tests::votes::against_cho;

#[tokio::test]
async fn a_reply_to_a_closed_ballot_or_a_finished_table_is_played_nowhere_else() {
    let (rig, _) = against_cho("vote=30s").await;
    rig.say(ADMIN, "/settings tables=3").await;
    let side_game = seat(&rig, ADMIN, GUEST).await;
    rig.reply(ADMIN, &side_game, "7978").await;
    let tally = rig.say(HAN, "/m 4142").await.only();
    let board = rig.wait(secs(30)).await.last();
    rig.reply(GUEST, &tally, "4555").await;
    let board = rig.reply(CHO, &board, "7172").await.last();
    rig.reply(GUEST, &tally, "4555").await.says("그 투표는 이미 끝났어요");
    assert_eq!(plies(&rig).await, [3, 1]);

    rig.reply(CHO, &board, "/resign").await;
    let last = rig.say(CHO, "/yes").await.last();
    for old in [&tally, &board, &last] {
        rig.reply(GUEST, old, "4555").await.says("그 판은 이미 끝나서");
    }
    assert_eq!(plies(&rig).await, [1]);
}

#[tokio::test]
async fn a_second_cancel_clears_no_other_table() {
    let rig = Rig::new().await;
    rig.say(ADMIN, "/settings tables=3").await;
    rig.say(CHO, "/new vote").await;
    rig.say(HAN, "/join").await;
    seat(&rig, ADMIN, GUEST).await;
    rig.say(ADMIN, "/cancel").await;
    rig.say(GUEST, "/cancel").await;
    assert!(matches!(&rig.tables().await[..], [table] if table.voting().is_some()));
}

#[tokio::test]
async fn the_game_is_the_one_that_this_person_last_looked_at() {
    let rig = Rig::new().await;
    for moves in ["7978 4142", "7172 4948"] {
        rig.open("").await;
        rig.play(moves).await;
        rig.confirm(HAN, "/resign").await;
    }
    let record = async |who: Who| match rig.say(who, "/record utf8").await.only().post.media {
        Some(Media::Document { bytes, .. }) => String::from_utf8(bytes).unwrap(),
        other => panic!("{other:?}"),
    };
    rig.say(HAN, "/replay g1").await;
    assert!(record(CHO).await.contains("71졸72") && record(HAN).await.contains("79졸78"));
    rig.say(CHO, "/replay g2").await;
    rig.say(CHO, "/review g1").await;
    assert!(record(CHO).await.contains("79졸78"));
}

#[tokio::test]
async fn each_person_has_their_own_count() {
    let rig = Rig::new().await;
    let first = rig.say(CHO, "/score count").await.only();
    let second = rig.say(HAN, "/score count").await.only();
    assert!(rig.state().shown.contains_key(&first.id));
    rig.tap(CHO, &first, "🟥 차 2").await.says("한 60.5점");
    rig.tap(HAN, &second, "🟢 포 2").await.says("초 65점").says("한 73.5점");
    rig.tap(CHO, &first, "🟥 차 2").await.says("초 72점").says("한 47.5점");
}

#[tokio::test]
async fn a_voters_pick_changes_nobody_elses_buttons() {
    let (rig, board) = against_cho("vote").await;
    let picked = rig.tap(GUEST, &board, "병 49").await.only();
    assert!(picked.id != board.id && rig.state().shown[&board.id].buttons() == board.buttons());
    rig.say(HAN, "/m 41").await;
    rig.reply(GUEST, &picked, "48").await.last().says("49병48");
}

#[tokio::test]
async fn a_note_for_one_of_two_tables_keeps_every_letter() {
    for note in ["커피 내기^^", &"가나다라".repeat(7)] {
        let rig = Rig::new().await;
        rig.say(ADMIN, "/settings tables=3").await;
        seat(&rig, CHO, HAN).await;
        seat(&rig, GUEST, CHO).await;
        let which = rig.say(CHO, &format!("/note {note}")).await.only();
        rig.tap(CHO, &which, "구경꾼").await.last().says(note);
        rig.say(GUEST, "/yes").await;
        let notes = Vec::from_iter(rig.tables().await.iter().map(|table| table.card().notes.concat()));
        assert_eq!(notes, ["", note]);
    }
}

#[tokio::test]
async fn ending_a_game_by_vote_takes_over_half_the_votes() {
    let voters = [HAN, GUEST, ADMIN, Who(15, "다섯"), Who(16, "여섯")];
    for ending in ["/resign", "/draw", "/cancel"] {
        let (rig, _) = against_cho("vote=30s").await;
        for (who, text) in voters.into_iter().zip([ending, "/m 4142", "/m 4948", "/m 4555", "/m 4353"]) {
            rig.say(who, text).await;
        }
        rig.wait(secs(30)).await.says("2. 41병42");
        assert_eq!(rig.table().await.unwrap().question(), None);
    }
    let (rig, _) = against_cho("vote=30s").await;
    for (who, text) in voters.into_iter().zip(["/resign", "/draw"]) {
        rig.say(who, text).await.says("절반을 넘어야");
    }
    rig.wait(secs(30)).await.says("없던 일로");
    for (who, text) in voters.into_iter().zip(["/m 4142", "/resign", "/resign"]) {
        rig.say(who, text).await;
    }
    rig.wait(secs(30)).await.says("기권했어요");
}

#[tokio::test]
async fn the_opponent_of_someone_who_leaves_the_group_may_claim_at_once() {
    let (rig, _) = Rig::after("", "7978 4142").await;
    let leave = async || rig.happen(rig.update(Happening::Left(HAN.id()))).await.says("방을 나갔어요");
    let news = leave().await;
    rig.play("7172 4948").await;
    rig.tap(CHO, &news, "몰수승").await.whispers("직접 둘 차례");
    rig.tap(CHO, &leave().await, "몰수승").await.says("초록 님이 이겼어요");
}
