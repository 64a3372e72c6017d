//! A database that release 9b8ad18 wrote goes on. `tests/fixtures/release-9b8ad18` says what each chat holds.

use super::delivery::count;
use super::*;
use crate::club::{Contest, Format};
use crate::command::args::{Args, MoveText};
use crate::handlers::Touch;
use crate::janggi::{Outcome, Reason, Side};
use crate::store::Find;
use crate::store::tests::restore;
use crate::text::Lang;

const LEAVER: Who = Who(16, "지울이");
const CHALLENGED: Who = Who(17, "늦은이");
const VISITOR: Who = Who(2_372_809_861_405_641_339, "할머니");

/// The open questions: the chat, who must answer, the message, and the data of its first button.
const QUESTIONS: [(i64, Who, i64, &str); 8] = [
    (-108, CHO, 270, "yes|15.1"),
    (-109, HAN, 279, "yes|16.1"),
    (-110, HAN, 284, "result yes 1799999902125"),
    (-111, ADMIN, 306, "league cancel yes|3.1"),
    (-112, LEAVER, 332, "=forget yes|16.0"),
    (-113, CHO, 347, "m a4b4|19.3"),
    (-115, HAN, 370, "yes|20.1"),
    (-116, CHO, 391, "yes|21.1"),
];

/// The bot on the old database, once it has done the work that was owed.
async fn upgraded() -> Rig {
    let mut rig = Rig::new().await;
    rig.runtime.stop().await;
    restore(&rig.database(), include_str!("../../../tests/fixtures/release-9b8ad18/telegram.sql")).await;
    rig.continue_after(2_000);
    rig.restart(secs(1)).await;
    rig.catch_up().await;
    rig.settle(0).await;
    rig
}

fn enter(rig: &mut Rig, chat: i64) -> &Rig {
    rig.place = chat_id(chat).into();
    rig
}

async fn tap_old(rig: &Rig, who: Who, message: i64, data: &str) -> Answer {
    let tapped = Tapped { from: who.person(), message: MessageId(message), data: data.into() };
    rig.happen(rig.update(Happening::Tapped(tapped))).await
}

async fn moves(rig: &Rig) -> Vec<String> {
    rig.table().await.unwrap().play().unwrap().game.plies().iter().map(ToString::to_string).collect()
}

async fn last_outcome(rig: &Rig) -> Option<Outcome> {
    rig.runtime.0.store.lock().await.last_game(rig.place).await.unwrap()?.outcome
}

async fn contest(rig: &Rig, format: Format) -> Option<Contest> {
    rig.runtime.0.store.lock().await.latest_contest(rig.place, format).await.unwrap()
}

/// The winners of the fixtures that have one, in the order of their ids.
fn winners(contest: &Contest) -> Vec<UserId> {
    let mut winners = Vec::from_iter(contest.fixtures.iter().filter_map(|it| contest.entrants[it.winner()?].user));
    winners.sort();
    winners
}

/// Each rated player's id, rating in thousandths, wins and losses, in the order of their ids.
async fn ratings(rig: &Rig) -> Vec<(i64, i64, u32, u32)> {
    let standings = rig.runtime.0.store.lock().await.standings(rig.place.chat).await.unwrap();
    let mut rows = Vec::from_iter(
        standings.iter().map(|it| (it.user.number, (it.rating.rating * 1e3) as i64, it.tally.wins, it.tally.losses)),
    );
    rows.sort_unstable();
    rows
}

async fn is_named(rig: &Rig, who: Who) -> bool {
    !rig.runtime.0.store.lock().await.people(&[who.id()]).await.unwrap().is_empty()
}

async fn assert_nothing_failed(rig: &Rig) {
    assert_eq!((rig.failures(), count(rig, "SELECT count(*) FROM set_aside").await), (0, 0));
}

/// Whether what each of [`QUESTIONS`] asks about has happened.
async fn agreed(rig: &mut Rig) -> [bool; 8] {
    let ended = |winner, reason| Some(Outcome { winner, reason });
    [
        last_outcome(enter(rig, -108)).await == ended(None, Reason::Agreement),
        enter(rig, -109).table().await.unwrap().card().rules == "standard limit=100".parse().unwrap(),
        ratings(enter(rig, -110)).await == [(11, 1_662_310, 1, 0), (12, 1_337_689, 0, 1)],
        contest(enter(rig, -111), Format::League).await.is_none(),
        !is_named(rig, LEAVER).await,
        moves(enter(rig, -113)).await == ["71졸72"],
        moves(enter(rig, -115)).await.is_empty(),
        last_outcome(enter(rig, -116)).await == ended(Some(Side::Han), Reason::Resignation),
    ]
}

#[tokio::test]
async fn a_typed_yes_answers_each_open_question() {
    let mut rig = upgraded().await;
    assert_eq!(agreed(&mut rig).await, [false; 8]);
    for (chat, who, ..) in QUESTIONS {
        enter(&mut rig, chat).say(who, "/yes").await;
    }
    assert_eq!(agreed(&mut rig).await, [true; 8]);
    assert_nothing_failed(&rig).await;
}

#[tokio::test]
async fn the_old_button_answers_each_open_question_for_the_person_who_was_asked() {
    let mut rig = upgraded().await;
    for (chat, _, message, data) in QUESTIONS {
        tap_old(enter(&mut rig, chat), GUEST, message, data).await;
    }
    assert_eq!(agreed(&mut rig).await, [false; 8]);
    for (chat, who, message, data) in QUESTIONS {
        tap_old(enter(&mut rig, chat), who, message, data).await;
    }
    assert_eq!(agreed(&mut rig).await, [true; 8]);
    assert_nothing_failed(&rig).await;
}

#[tokio::test]
async fn the_ratings_are_the_same_and_later_games_build_on_them() {
    let mut rig = upgraded().await;
    let stored = [(11, 1_646_992, 3, 1), (12, 1_377_393, 1, 3), (13, 1_200_820, 0, 2)];
    assert_eq!(ratings(enter(&mut rig, -101)).await, stored);
    assert_eq!(rig.runtime.0.store.lock().await.count_games(rig.place.chat).await.unwrap(), 6);

    rig.open("").await;
    rig.play("7978 4142").await;
    rig.say(CHO, "/resign").await;
    rig.say(CHO, "/yes").await;
    let [loser, winner, other] = ratings(&rig).await[..] else { panic!("three people are rated") };
    assert_eq!([(loser.2, loser.3), (winner.2, winner.3)], [(3, 2), (2, 3)]);
    assert!((1_480_000..1_520_000).contains(&loser.1) && (1_510_000..1_550_000).contains(&winner.1));
    assert_eq!(other, stored[2]);
    assert_nothing_failed(&rig).await;
}

#[tokio::test]
async fn the_league_and_the_knockout_keep_their_results_and_take_more() {
    let mut rig = upgraded().await;
    let league = contest(enter(&mut rig, -102), Format::League).await.unwrap();
    assert_eq!(winners(&league), [CHO.id(), GUEST.id()]);
    for (who, text) in [(HAN, "/m 7978"), (GUEST, "/m 4142"), (GUEST, "/resign"), (GUEST, "/yes")] {
        rig.say(who, text).await;
    }
    assert_eq!(winners(&contest(&rig, Format::League).await.unwrap()), [CHO.id(), HAN.id(), GUEST.id()]);

    enter(&mut rig, -103);
    for (who, text) in [(GUEST, "/result @User14 win"), (ADMIN, "/yes"), (GUEST, "/result @User11 win"), (CHO, "/yes")]
    {
        rig.say(who, text).await;
    }
    let knockout = contest(&rig, Format::Knockout).await.unwrap();
    assert_eq!(winners(&knockout), [CHO.id(), GUEST.id(), GUEST.id()]);
    assert!(knockout.ended_at.is_some());
    assert_nothing_failed(&rig).await;
}

#[tokio::test]
async fn the_ballot_closes_on_time_and_counts_the_old_votes() {
    let mut rig = upgraded().await;
    enter(&mut rig, -104).wait(secs(590)).await;
    assert_eq!(moves(&rig).await, ["79졸78"]);
    rig.wait(secs(20)).await;
    assert_eq!(moves(&rig).await, ["79졸78", "49병48"]);
    assert_nothing_failed(&rig).await;
}

#[tokio::test]
async fn the_guest_the_invitation_and_the_challenge_keep_their_seats() {
    let mut rig = upgraded().await;
    let table = enter(&mut rig, -105).table().await.unwrap();
    let boards = rig.runtime.boards();
    let live = boards.look(Find::Id(table.id)).await.unwrap().unwrap();
    assert_eq!(
        live.guest.as_ref().map(|guest| (guest.id, guest.secret.clone())),
        Some((VISITOR.id(), crate::secret::digest("cefabd0435cb8e72b98fe8816c8bb430")))
    );
    let touch = Touch::Move { text: MoveText::read("4142"), version: live.board.version };
    boards.act(&live, VISITOR.person(), Lang::Ko, touch, rig.steady()).await.unwrap().unwrap();
    assert_eq!(moves(&rig).await, ["79졸78", "41병42"]);

    enter(&mut rig, HAN.0).say(HAN, "/start i_ed436bea0c99f35d73c7ac9fcb5ffec8").await;
    assert_eq!(enter(&mut rig, -106).table().await.unwrap().seat_of(HAN.id()), Some(Side::Han));

    for who in [HAN, CHALLENGED] {
        tap_old(enter(&mut rig, -107), who, 248, "=join|14.0").await;
    }
    assert_eq!(rig.table().await.unwrap().seat_of(CHALLENGED.id()), Some(Side::Han));
    assert_nothing_failed(&rig).await;
}

#[tokio::test]
async fn the_count_and_the_imported_record_go_on() {
    let mut rig = upgraded().await;
    // Cho has 72 points, less a chariot, a cannon and now a horse.
    tap_old(enter(&mut rig, -114), CHO, 350, "=score fewer cho horse").await.says("47");
    let shown = enter(&mut rig, -117).say(CHO, "/replay f1.1 last").await.last();
    assert!(shown.board().position.to_string().starts_with("rnba1abnr/4k4/1c5c1/1pp1p1p1p/9/9/P1P1P1PP1/1CN4C1/"));
    assert_nothing_failed(&rig).await;
}

#[tokio::test]
async fn the_queued_replies_are_sent_and_the_computer_moves() {
    let mut rig = upgraded().await;
    let position = enter(&mut rig, -120).table().await.unwrap().play().unwrap().game.position().to_string();
    let sent = Vec::from_iter(rig.state().log.iter().filter(|seen| seen.place == rig.place).cloned());
    let [board, fen] = &sent[..] else { panic!("{sent:?}") };
    assert_eq!(board.board().position.to_string(), position);
    fen.says(&position);
    assert_eq!(enter(&mut rig, -121).plies().await, 2);
    assert_nothing_failed(&rig).await;
}
