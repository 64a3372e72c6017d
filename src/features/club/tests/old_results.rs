//! Voiding and correcting what release 9b8ad18 stored. `tests/fixtures/release-9b8ad18` says what each chat holds.

use super::*;
use crate::runtime::tests::upgrade::{VERSION_6, upgraded};

async fn upgraded_after(down: Duration, chat: i64) -> Rig {
    let mut rig = upgraded(VERSION_6, down).await;
    rig.place = chat_id(chat).into();
    rig
}

async fn void(rig: &Rig, game: &str) -> String {
    let news = rig.confirmed(ADMIN, &format!("/void {game}")).await;
    has(&news, "무효로 하고");
    news
}

#[tokio::test]
async fn the_stored_ratings_stay_the_baseline_though_their_games_no_longer_add_up_to_them() {
    let rig = upgraded_after(secs(1), -101).await;
    let stored = ["구경꾼 · 1201", "빨강 · 1377", "초록 · 1647"];
    assert_eq!(rig.ranked("").await, stored);
    assert_ne!(rig.ranked("year").await, stored);
    rig.beat(GUEST, CHO).await;
    void(&rig, "7").await;
    assert_eq!(rig.ranked("").await, stored);

    // The last old game was 빨강's win over 구경꾼, so it has nothing to do with 초록's rating.
    void(&rig, "g6").await;
    let [loser, winner, other] = &rig.ranked("").await[..] else { panic!("three people are rated") };
    assert!(
        loser.as_str() > stored[0] && winner.as_str() < stored[1] && other == stored[2],
        "{loser} {winner} {other}"
    );
    has(&rig.told(HAN, "/stats").await, "전적: 0승 3패");
    for game in 1..=5 {
        void(&rig, &format!("g{game}")).await;
    }
    has(&rig.told(HAN, "/rank").await, "아직 순위가 없어요");
}

#[tokio::test]
async fn someone_erased_after_the_upgrade_leaves_the_baseline_whole() {
    let rig = upgraded_after(secs(1), -101).await;
    rig.beat(CHO, HAN).await;
    rig.beat(GUEST, FIFTH).await;
    let before = rig.ranked("").await.pop();
    rig.confirm(HAN, "/forget").await;
    void(&rig, "8").await;
    assert_eq!(rig.ranked("").await.pop(), before);
    assert_eq!(delivery::count(&rig, "SELECT count(*) FROM rating_baselines WHERE person = 'telegram:12'").await, 0);
}

#[tokio::test]
async fn correcting_an_old_fixture_asks_which_game_it_was() {
    let rig = upgraded_after(secs(1), -103).await;
    let which = rig.say(ADMIN, "/knockout result 빨강 초록 win").await.last();
    which.says("어느 판이었나요");
    assert_eq!(rig.ranked("").await, ["빨강 · 1338", "초록 · 1662"]);
    rig.tap(ADMIN, &which, "g10").await.says("이 결과로 고쳤어요");
    assert_eq!(rig.ranked("").await, ["빨강 · 1662", "초록 · 1338"]);
    lacks(&rig.told(ADMIN, "/knockout result 빨강 초록 draw g10").await, "고쳤어요");
    lacks(&rig.told(ADMIN, "/knockout result 빨강 초록 loss").await, "어느 판");
    assert_eq!(rig.ranked("").await, ["빨강 · 1338", "초록 · 1662"]);
}

#[tokio::test]
async fn voiding_an_old_game_reaches_the_fixture_that_has_its_result() {
    let rig = upgraded_after(secs(1), -102).await;
    // The organiser had already overturned this one.
    lacks(&void(&rig, "g8").await, "리그");
    assert_eq!(rig.ranked("").await, ["빨강 · 1338", "초록 · 1662"]);
    has(&void(&rig, "g7").await, "6판 중 1판 끝");
}

#[tokio::test]
async fn an_old_deadline_leaves_out_the_time_of_the_upgrade() {
    let rig = upgraded_after(hours(240), -102).await;
    rig.say(ADMIN, "/league").await.says("남은 시간: 7일");
}

#[tokio::test]
async fn the_members_keep_their_usernames() {
    let rig = upgraded_after(secs(1), -101).await;
    has(&rig.told(ADMIN, "/stats @User12").await, "빨강 님의 전적");
    assert_eq!(delivery::count(&rig, "SELECT count(*) FROM memos WHERE name = 'member'").await, 0);
}
