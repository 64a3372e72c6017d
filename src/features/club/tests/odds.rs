//! Handicaps that two players agree on for their own game in a contest.

use super::*;
use crate::features::club::contest::Format;
use crate::janggi::Handicap;

impl Rig {
    /// The last table's Han and its handicap.
    async fn giver(&self) -> (i64, Handicap) {
        let table = self.tables().await.pop().unwrap();
        (table.players().unwrap().han.user().unwrap().number, table.card().rules.handicap)
    }

    /// Agrees on a handicap, and makes a move each.
    async fn begin_at_odds(&self, giver: Who, taker: Who) {
        has(&self.told(giver, "/규칙 접어주기 양차").await, &format!("{} 님이 한을", giver.1));
        has(&self.told(taker, "/yes").await, "양차를 떼어");
        assert_eq!(self.giver().await, (giver.0, Handicap::TwoChariots));
        for (who, text) in [(giver, "/setup 1"), (taker, "/setup 1"), (giver, "/m 4142"), (taker, "/m 7978")] {
            self.say(who, text).await;
        }
        assert_eq!(self.plies().await, 2);
    }

    async fn give_up(&self, who: Who) {
        self.say(who, "/resign").await;
        self.say(who, "/yes").await;
    }

    async fn winner_between(&self, format: Format, pair: [Who; 2]) -> Option<i64> {
        let contest = self.db().await.latest_contest(self.place, format).await.unwrap().unwrap();
        let [one, other] = pair.map(|who| contest.index_of(who.id()).unwrap());
        let winner = contest.fixtures[contest.fixture_between(one, other).unwrap()].winner()?;
        Some(contest.entrants[winner].user?.number)
    }
}

#[tokio::test]
async fn handicaps_are_off_unless_the_sign_up_says_so() {
    let rig = Rig::new().await;
    lacks(&rig.told(CHO, "/league").await, "접장기로 둘 수");
    has(&rig.told(CHO, "/knockout 접장기 허용").await, "접장기로 둘 수");
    rig.say(HAN, "/league join").await;
    rig.say(CHO, "/league start").await;
    let [_, han] = rig.sit_down("league", [CHO, HAN]).await;
    for text in ["/rules give chariot", "/rules handicap=chariot", "/rules handicap"] {
        has(&rig.told(han, text).await, "동의한 규칙으로");
    }
}

#[tokio::test]
async fn both_must_agree_and_only_the_handicap_can_change() {
    let rig = Rig::new().await;
    rig.hold("league", "handicaps", &[CHO, HAN]).await;
    let [cho, han] = rig.sit_down("league", [CHO, HAN]).await;
    let setups = rig.say(han, "/setup 1").await.last();
    for text in ["/rules handicap=chariot undo=3", "/note 지면 설거지", "/title 설날"] {
        has(&rig.told(han, text).await, "접장기만");
    }
    rig.say(GUEST, "/rules give chariot").await;
    assert!(rig.table().await.unwrap().question().is_none());
    let which = rig.tap(han, &setups, "접어 주기").await.last();
    let declined = rig.tap(han, &which, "마").await.last();
    rig.say(han, "/yes").await;
    assert_eq!(rig.giver().await, (han.0, Handicap::None));
    rig.say(cho, "/no").await;
    let who = rig.say(cho, "/rules handicap=chariot").await.says("누가");
    rig.tap(cho, &who, "내가").await;
    rig.tap_data(cho, &declined, &declined.buttons()[0].1).await;
    assert_eq!(rig.giver().await, (han.0, Handicap::None));
    rig.say(han, "/yes").await;
    assert_eq!(rig.giver().await, (cho.0, Handicap::Chariot));
    for label in ["접어 주기", "1."] {
        rig.tap(cho, &setups, label).await.whispers("지난 버튼");
    }
    has(&rig.told(han, "/rules get chariot").await, "이미 그렇게");
    rig.say(han, "/rules handicap=none").await;
    rig.say(cho, "/yes").await;
    assert_eq!(rig.giver().await, (han.0, Handicap::None));
    rig.begin_at_odds(han, cho).await;
    has(&rig.told(cho, "/rules give horse").await, "첫 수를 둔 뒤에는");
}

#[tokio::test]
async fn the_result_goes_to_the_right_entrant_and_can_be_corrected_and_voided() {
    for (is_swapped, giver_wins) in [(true, true), (true, false), (false, true)] {
        let mut rig = Rig::new().await;
        rig.hold("league", "handicaps", &[CHO, HAN, GUEST]).await;
        let [cho, han] = rig.sit_down("league", [CHO, HAN]).await;
        let (giver, taker) = if is_swapped { (cho, han) } else { (han, cho) };
        let (winner, loser) = if giver_wins { (giver, taker) } else { (taker, giver) };
        rig.begin_at_odds(giver, taker).await;
        rig.restart(secs(5)).await;
        rig.catch_up().await;
        rig.give_up(loser).await;
        assert_eq!(rig.winner_between(Format::League, [CHO, HAN]).await, Some(winner.0));

        let game = rig.games().await.pop().unwrap();
        assert!(!game.rated);
        rig.say(CHO, &format!("/league result @User{} @User{} win", loser.0, winner.0)).await;
        let side = if giver_wins { crate::janggi::Side::Cho } else { crate::janggi::Side::Han };
        let ruling = rig.db().await.ruling(rig.place.chat, game.id).await.unwrap();
        assert_eq!(ruling, Some(crate::table::Counted::Won(side)));

        rig.say(winner, &format!("/void g{}", game.id.0)).await;
        rig.say(loser, "/yes").await;
        assert_eq!(rig.winner_between(Format::League, [CHO, HAN]).await, None);
        rig.win_fixture("league", winner, loser).await;
        assert_eq!(rig.winner_between(Format::League, [CHO, HAN]).await, Some(winner.0));
    }
}

#[tokio::test]
async fn a_replay_starts_even_with_the_other_sides() {
    for gives_again in [false, true] {
        let rig = Rig::new().await;
        rig.hold("knockout", "handicaps", &[CHO, HAN]).await;
        let [giver, taker] = rig.sit_down("knockout", [CHO, HAN]).await;
        rig.begin_at_odds(giver, taker).await;
        rig.say(giver, "/draw").await;
        rig.say(taker, "/yes").await;
        rig.sit_down("knockout", [CHO, HAN]).await;
        assert_eq!(rig.giver().await, (taker.0, Handicap::None));
        if gives_again {
            rig.begin_at_odds(giver, taker).await;
        } else {
            for (who, text) in [(taker, "/setup 1"), (giver, "/setup 1"), (giver, "/m 7978"), (taker, "/m 4142")] {
                rig.say(who, text).await;
            }
        }
        // The taker leads on points either way: by the komi, or by two chariots.
        rig.say(giver, "/draw").await;
        rig.say(taker, "/yes").await;
        assert_eq!(rig.winner_between(Format::Knockout, [CHO, HAN]).await, Some(taker.0));
    }
}

#[tokio::test]
async fn a_swapped_game_that_ends_during_a_withdrawal_counts_after_the_return() {
    let rig = Rig::new().await;
    rig.hold("league", "handicaps", &[CHO, HAN, GUEST, ADMIN]).await;
    let [giver, taker] = rig.sit_down("league", [CHO, HAN]).await;
    rig.begin_at_odds(giver, taker).await;
    rig.say(giver, "/league leave").await;
    rig.say(giver, "/yes").await;
    rig.give_up(taker).await;
    assert_eq!(rig.winner_between(Format::League, [CHO, HAN]).await, Some(taker.0));
    rig.say(giver, "/league return").await;
    assert_eq!(rig.winner_between(Format::League, [CHO, HAN]).await, Some(giver.0));
}
