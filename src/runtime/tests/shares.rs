//! No chat can take another's share of the disk or of the engine.

use futures::FutureExt;
use tokio_util::sync::CancellationToken;

use super::delivery::{count, damage};
use super::*;
use crate::bot::{RefusalKind, Surroundings};
use crate::janggi::tests::game;
use crate::web::study::Studies;

/// Whether CHO has just so much left of the allowance of analyses.
fn has_allowance(rig: &Rig, left: u32) -> bool {
    [left, left + 1].map(|cost| rig.shared().affords_analysis(CHO.id(), cost).is_ok()) == [true, false]
}

/// A file that takes about 300 KB in the database.
fn large_file() -> Vec<u8> {
    "[초차림 \"마상상마\"]\n[한차림 \"마상상마\"]\n\n1. 79졸78\n\n".repeat(1_000).into_bytes()
}

#[tokio::test]
async fn a_chats_new_file_takes_the_room_of_its_own_oldest() {
    let rig = Rig::new().await;
    damage(
        &rig,
        "INSERT INTO files (chat, at, bytes) VALUES ('telegram:-100', 1800000000000, 15000000), ('telegram:-100', 1800000000000, 9900000)",
    )
    .await;
    rig.upload(CHO, "/replay", &large_file()).await.says("1000");
    assert_eq!(count(&rig, "SELECT sum(id) FROM files WHERE state = 'kept'").await, 2 + 3);
}

#[tokio::test]
async fn when_the_room_is_full_the_chat_that_holds_most_gives_way() {
    let rig = Rig::new().await;
    let fill = "INSERT INTO files (chat, at, bytes) VALUES ('telegram:1', 1800000000000, 24000000), ('telegram:2', 1800000000000, 12000000),
        ('telegram:2', 1800000000000, 13000000), ('telegram:3', 1800000000000, 24000000), ('telegram:4', 1800000000000, 24000000), ('telegram:5', 1800000000000, 2990000)";
    damage(&rig, fill).await;
    rig.upload(CHO, "/replay", &large_file()).await.says("1000");
    assert_eq!(count(&rig, "SELECT sum(id) FROM files WHERE state = 'kept'").await, 1 + 3 + 4 + 5 + 6 + 7);
}

#[tokio::test]
async fn a_chat_takes_no_room_from_chats_that_hold_less() {
    let rig = Rig::new().await;
    let fill = "WITH RECURSIVE chats (id) AS (SELECT 1 UNION ALL SELECT id + 1 FROM chats WHERE id < 1000)
        INSERT INTO files (chat, at, bytes) SELECT 'telegram:' || id, 1800000000000, 100000 FROM chats";
    damage(&rig, fill).await;
    rig.upload(CHO, "/replay", &large_file()).await.says("보관할 자리가 없어요");
    assert_eq!(count(&rig, "SELECT count(*) FROM files WHERE state = 'kept'").await, 1_000);
    rig.upload(CHO, "/replay", "1. 79졸78 2. 41병42".as_bytes()).await.last().board();
}

#[tokio::test]
async fn an_analysis_that_is_refused_spends_no_allowance() {
    let rig = Rig::new().await;
    let asks = Vec::from_iter((0..10).map(|_| rig.message(CHO, &format!("/analyse {MATE_IN_ONE}"))));
    rig.door().handle(asks).await.unwrap();
    assert_eq!(rig.settle(0).await.iter().filter(|seen| seen.post.media.is_some()).count(), 3);
    assert!(has_allowance(&rig, 200 - 3 * 5));
}

#[tokio::test]
async fn the_boards_analyses_count_towards_the_chats_three_and_end_with_their_request() {
    let rig = Rig::new().await;
    let (shared, left) = (rig.shared(), CancellationToken::new());
    let ask = |unwanted: CancellationToken| {
        let (studies, visitor) =
            (Studies(rig.runtime.visits()), Visitor { place: rig.place, person: Some(CHO.person()), lang: Lang::Ko });
        tokio::spawn(async move { studies.analyse(&visitor, game(MATE_IN_ONE, "", ""), unwanted).await.unwrap() })
    };
    let turn = shared.shares.analyses.take(GROUP).await;
    let waiting = [(); 3].map(|()| ask(left.clone()));
    rig.until(async || shared.shares.board_analyses.count(GROUP) == 3).await;
    assert_eq!(ask(left.clone()).await.unwrap().unwrap_err().kind, RefusalKind::TooFast);
    assert!(rig.say(CHO, &format!("/analyse {MATE_IN_ONE}")).await.only().post.media.is_none());
    assert!(has_allowance(&rig, 200 - 3));

    left.cancel();
    for request in waiting {
        assert!(request.await.unwrap().unwrap().is_none());
    }
    drop(turn);
    assert!(ask(CancellationToken::new()).await.unwrap().unwrap().is_some());
    assert_eq!(shared.shares.board_analyses.count(GROUP), 0);
}

#[tokio::test]
async fn a_computers_move_passes_the_searches_of_a_chat_that_asks_for_many() {
    let rig = Rig::new().await;
    let (engines, order) = (&rig.shared().shares.engines, Arc::new(Mutex::new(Vec::new())));
    let search = |chat: i64| {
        let order = order.clone();
        engines.run(chat_id(chat), secs(1), move |_, _| locked(&order).push(chat)).map(Result::unwrap)
    };
    futures::future::join_all([1; 20].into_iter().chain([2]).map(search)).await;
    let place = locked(&order).iter().position(|&chat| chat == 2).unwrap();
    assert!(place < 10, "{place}");
}

#[tokio::test]
async fn a_chat_cannot_push_out_the_reports_of_others() {
    let mut rig = Rig::new().await;
    for _ in 0..20 {
        rig.say(CHO, "/report 이상해요").await.says("고마워요");
    }
    rig.say(CHO, "/report 이상해요").await.says("남기지 못했어요");
    rig.place.chat = chat_id(-200);
    rig.say(CHO, "/report 이상해요").await.says("고마워요");
    assert_eq!(count(&rig, "SELECT count(*) FROM reports").await, 21);
}
