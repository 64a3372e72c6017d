use std::time::Duration;

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

use super::*;
use crate::chat::Moment;
use crate::janggi::{Move, Outcome, Reason};

const CHO: Player = Player::Person(DoorId::named("telegram").user(1));
const HAN: Player = Player::Person(DoorId::named("telegram").user(2));
const GUEST: Player = Player::Person(DoorId::named("telegram").user(3));

fn at(seconds: i64) -> Moment {
    let time = Timestamp(seconds * 1000);
    Moment { wall: time, now: time, acted: time, earliest: time }
}

fn opened(rules: &str) -> Table {
    let card = Card { rules: rules.parse().unwrap(), ..Card::default() };
    let opening = Opening::plain(CHO.user().unwrap(), card);
    Table::open(opening, DoorId::named("telegram").chat(-1).into(), Timestamp(0)).unwrap()
}

fn playing(rules: &str, moves: &str) -> Table {
    let mut table = opened(rules);
    for (player, action) in
        [(HAN, Action::Join), (HAN, Action::Choose(Setup::ALL[0])), (CHO, Action::Choose(Setup::ALL[0]))]
    {
        table.apply(player, action, at(0)).unwrap();
    }
    for (text, player) in moves.split_whitespace().zip([CHO, HAN].into_iter().cycle()) {
        table.apply(player, step(&table, text), at(0)).unwrap();
    }
    table
}

fn step(table: &Table, text: &str) -> Action {
    Action::Move(table.play().unwrap().game.read(text).unwrap())
}

fn ending(events: Vec<Event>) -> (Outcome, bool) {
    let Some(Event::Finished(finished)) = events.last() else { panic!("{events:?}") };
    (finished.outcome.unwrap(), finished.rated)
}

#[test]
fn han_joins_and_chooses_first() {
    let mut table = opened("");
    let setup = Action::Choose(Setup::ALL[0]);
    for (player, action, result) in [
        (CHO, Action::Join, Err(TableRefusal::AlreadySeated)),
        (CHO, setup.clone(), Err(TableRefusal::SeatIsFree)),
        (HAN, Action::Join, Ok(vec![Event::Seated])),
        (GUEST, Action::Join, Err(TableRefusal::SeatsTaken)),
        (CHO, setup.clone(), Err(TableRefusal::SetupFirst(Side::Han))),
        (HAN, setup.clone(), Ok(vec![Event::SetupChosen])),
        (CHO, setup, Ok(vec![Event::SetupChosen])),
        (HAN, Action::Move(Move::Pass), Err(TableRefusal::OtherTurn(Side::Cho))),
        (GUEST, Action::Move(Move::Pass), Err(TableRefusal::NotSeated)),
        (CHO, Action::Move(Move::Pass), Ok(vec![Event::Moved(Move::Pass)])),
    ] {
        assert_eq!(table.apply(player, action, at(0)), result);
    }
}

#[test]
fn an_undo_needs_the_opponents_yes_and_goes_back_to_before_the_askers_move() {
    let mut table = playing("", "7978 4142");
    table.apply(CHO, Action::Propose(Proposal::Undo), at(0)).unwrap();
    assert_eq!(table.apply(CHO, Action::Answer(true), at(0)), Err(TableRefusal::OthersQuestion(Side::Han)));
    assert_eq!(table.apply(HAN, Action::Answer(true), at(0)), Ok(vec![Event::QuestionClosed, Event::Undone(2)]));
    assert_eq!(
        table.apply(CHO, Action::Propose(Proposal::Card(Card::default())), at(0)),
        Err(TableRefusal::CardFrozen)
    );
}

#[test]
fn two_offers_of_a_draw_are_one_agreement() {
    let mut table = playing("", "7978 4142");
    table.apply(CHO, Action::Propose(Proposal::Draw), at(0)).unwrap();
    let events = table.apply(HAN, Action::Propose(Proposal::Draw), at(0)).unwrap();
    assert_eq!(ending(events), (Outcome { winner: None, reason: Reason::Agreement }, true));
}

#[test]
fn a_clock_runs_from_its_boards_arrival_and_warns_once_before_it_falls() {
    let mut table = playing("clock=5m", "7978 4142");
    assert_eq!(table.due(), None);
    table.board_arrived(table.versions().board, at(100).now);
    assert_eq!(table.ring(at(339)), []);
    assert_eq!(table.ring(at(340)), [Event::Warned(Duration::from_mins(1))]);
    assert_eq!(table.ring(at(401)), []);
    assert_eq!(table.clone().end_if_late(CHO.user().unwrap(), Moment { earliest: at(400).now, ..at(500) }), None);
    assert_eq!(ending(table.ring(at(402))), (Outcome { winner: Some(Side::Han), reason: Reason::Time }, true));
}

#[test]
fn only_the_one_who_is_kept_waiting_for_three_days_may_claim() {
    let mut table = playing("", "7978 4142");
    let days = |days: i64| at(days * 86_400);
    assert_eq!(table.apply(HAN, Action::Claim, days(2)), Err(TableRefusal::NotAbandoned(Duration::from_hours(24))));
    assert_eq!(table.apply(CHO, Action::Claim, days(3)), Err(TableRefusal::OwnTurn));
    assert_eq!(ending(table.apply(HAN, Action::Claim, days(3)).unwrap()).0.winner, Some(Side::Han));
}

fn any_action(table: &Table, rng: &mut fastrand::Rng) -> Action {
    let legal = table.play().ok().and_then(|play| rng.choice(play.game.legal_moves()));
    let card = Card { rules: crate::janggi::tests::random_rules(rng), ..Card::default() };
    match rng.u8(..20) {
        0 => Action::Join,
        1 => Action::Claim,
        2..5 => Action::Choose(rng.choice(Setup::ALL).unwrap()),
        5 => Action::Propose(Proposal::Card(card)),
        6 => Action::Propose(rng.choice([Proposal::Draw, Proposal::Undo, Proposal::Resign]).unwrap()),
        7 | 8 => Action::Answer(rng.bool()),
        _ => legal.map_or(Action::Join, Action::Move),
    }
}

proptest! {
    #![proptest_config(Config { rng_seed: RngSeed::Fixed(1), failure_persistence: None, cases: 60, ..Config::default() })]

    #[test]
    fn an_objection_changes_nothing_and_every_state_can_be_stored(seed: u64) {
        let mut rng = fastrand::Rng::with_seed(seed);
        let mut table = opened("friendly clock=10m+3x30s");
        for second in 0..150 {
            let before = table.clone();
            let action = any_action(&table, &mut rng);
            match table.apply(rng.choice([CHO, HAN, GUEST]).unwrap(), action, at(second)) {
                Err(_) => prop_assert_eq!(&table, &before),
                Ok(events) if events.iter().any(Event::is_end) => break,
                Ok(events) => prop_assert!(!events.is_empty() && table != before),
            }
            table.board_arrived(table.versions().board, at(second).now);
            let stored: Table = serde_json::from_str(&serde_json::to_string(&table).unwrap()).unwrap();
            prop_assert_eq!(&Table { places: table.places.clone(), door: table.door, ..stored }, &table);
        }
    }
}
