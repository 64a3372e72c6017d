use std::collections::HashSet;
use std::time::Duration;

use super::*;
use crate::chat::{GameId, TableId, Timestamp, UserId};
use crate::features::club::rating::{RatedGame, Standing, all_time, season};
use crate::janggi::{BySide, Outcome, Reason, Side};
use crate::table::Counted;

const START: Timestamp = Timestamp(0);
const DAY: Duration = Duration::from_hours(24);

fn started(format: Format, count: usize, terms: Terms) -> Contest {
    let mut contest = Contest::new(format, terms, 0.into());
    (1..count as i64).for_each(|user| contest.join(user.into()).unwrap());
    contest.start(&[], START).unwrap();
    contest
}

/// Plays the next game of two entrants. The winner is one of them.
fn play(contest: &mut Contest, [one, other]: [usize; 2], winner: Option<usize>, reason: Reason) {
    assert_eq!(contest.get_ready(one, Ready::For(other)), Ok(None));
    let fixture = contest.get_ready(other, Ready::ForAnyone).unwrap().unwrap();
    let players = contest.players(fixture).unwrap();
    let side = |entrant: usize| {
        Side::ALL.into_iter().find(|&side| Some(players[side]) == contest.entrants[entrant].user).unwrap()
    };
    let outcome = Outcome { winner: winner.map(side), reason };
    contest.seat(fixture, TableId(1));
    assert!(contest.table_ended(TableId(1), Some(outcome), Side::Han, START));
}

#[test]
fn in_a_league_everyone_meets_once_with_balanced_sides() {
    for count in 2..=Contest::MOST {
        let contest = started(Format::League, count, Terms::default());
        let pairs = Vec::from_iter(contest.fixtures.iter().map(|it| it.pair().unwrap()));
        let met: HashSet<_> =
            pairs.iter().map(|it| (it.cho.min(it.han), it.cho.max(it.han))).filter(|it| it.0 != it.1).collect();
        assert_eq!((pairs.len(), met.len()), (count * (count - 1) / 2, pairs.len()));
        let rounds: HashSet<_> =
            contest.fixtures.iter().flat_map(|it| Side::ALL.map(|side| (it.round, it.seats[side]))).collect();
        assert_eq!(rounds.len(), 2 * pairs.len());
        for entrant in 0..count {
            let as_cho = pairs.iter().filter(|it| it.cho == entrant).count();
            assert!(as_cho.abs_diff(count - 1 - as_cho) <= 1);
        }
    }
}

#[test]
fn the_best_rated_have_the_byes_and_meet_last() {
    for count in 2..=Contest::MOST {
        let mut contest = Contest::new(Format::Knockout, Terms::default(), 0.into());
        (1..count as i64).for_each(|user| contest.join(user.into()).unwrap());
        let mut best = Standing::newcomer((count as i64 - 1).into());
        best.rating.rating += 1.0;
        contest.start(&[best], START).unwrap();
        assert_eq!(contest.entrants[0].user, Some(best.user));
        let mut byes = Vec::from_iter(contest.fixtures.iter().filter_map(Fixture::winner));
        byes.sort_unstable();
        assert_eq!(byes, Vec::from_iter(0..count.next_power_of_two() - count));
        let mut games = 0;
        while let Some(pair) = contest.fixtures.iter().find(|it| it.is_due()).and_then(Fixture::pair) {
            play(&mut contest, [pair.cho, pair.han], Some(pair.cho.min(pair.han)), Reason::Checkmate);
            games += 1;
        }
        assert_eq!(
            (games, contest.champions(), contest.fixtures.last().unwrap().seats.han),
            (count - 1, vec![0], Some(1))
        );
    }
}

#[test]
fn whatever_happens_nobody_is_paired_twice_and_a_result_counts_once() {
    for seed in 0..150 {
        let mut rng = fastrand::Rng::with_seed(seed);
        let (format, count) = (rng.choice([Format::League, Format::Knockout]).unwrap(), rng.usize(2..10));
        let mut contest = started(format, count, Terms { deadline: Some(30 * DAY), ..Terms::default() });
        let (mut now, mut tables, mut has_resumed) = (START, 0, false);
        while !contest.is_decided() {
            let entrant = rng.usize(..count);
            let side = rng.choice(Side::ALL).unwrap();
            match rng.u8(..100) {
                0 if rng.bool() => drop(contest.withdraw(entrant, WithdrawnBy::Themselves, now)),
                0 => {
                    // The opponent may have sat down to another fixture beside the game that counts again.
                    let is_interrupted = contest.fixtures.iter().any(|it| it.interrupted.is_some());
                    has_resumed |= contest.reinstate(entrant, now).is_ok() && is_interrupted;
                }
                1 => contest.forget(UserId::from(entrant as i64), now),
                2..6 => {
                    let verdict = rng.bool().then_some(Verdict { winner: Some(side), way: Way::Points });
                    let fixture = contest.fixture_between(entrant, rng.usize(..count));
                    fixture.and_then(|fixture| contest.correct(fixture, verdict, now)).ok();
                }
                6..10 => {
                    now = now + DAY;
                    contest.ring(now);
                    assert!(contest.is_decided() || contest.due().is_none_or(|due| due > now));
                }
                10..50 => {
                    let table = TableId(tables - rng.i64(0..4));
                    let outcome = Outcome { winner: rng.bool().then_some(side), reason: Reason::Resignation };
                    contest.table_ended(table, (rng.u8(..9) > 0).then_some(outcome), side, now);
                    let once = contest.clone();
                    assert!(!contest.table_ended(table, Some(outcome), side, now) && contest == once);
                }
                _ if let Ok(Some(fixture)) = contest
                    .get_ready(entrant, rng.choice([Ready::ForAnyone, Ready::For(seed as usize % count)]).unwrap()) =>
                {
                    assert!(contest.players(fixture).is_some());
                    tables += 1;
                    contest.seat(fixture, TableId(tables));
                }
                _ => contest.fixtures.iter().filter_map(|it| it.table).min().into_iter().for_each(|table| {
                    contest.table_ended(table, Some(Outcome { winner: Some(side), reason: Reason::Time }), side, now);
                }),
            }
            let seated = Vec::from_iter(
                contest
                    .fixtures
                    .iter()
                    .filter(|it| it.table.is_some())
                    .flat_map(|it| Side::ALL.map(|side| it.seats[side])),
            );
            assert!(has_resumed || seated.len() == HashSet::<&Option<usize>>::from_iter(&seated).len(), "seed {seed}");
            assert!(contest.fixtures.iter().all(|it| it.table.is_none() || it.verdict.is_none()));
        }
        assert_eq!(serde_json::from_value::<Contest>(serde_json::to_value(&contest).unwrap()).unwrap(), contest);
    }
}

#[test]
fn the_federation_counts_seven_four_three_two_and_nothing() {
    let mut contest = started(Format::League, 3, Terms { scoring: Scoring::Federation, ..Terms::default() });
    play(&mut contest, [0, 1], Some(0), Reason::Time);
    play(&mut contest, [1, 2], Some(1), Reason::MoveLimit);
    play(&mut contest, [0, 2], None, Reason::Bikjang);
    assert_eq!(
        Vec::from_iter(contest.placings().iter().map(|it| (it.entrant, it.half_points / 2))),
        [(0, 10), (2, 5), (1, 4)]
    );
}

#[test]
fn their_own_game_parts_two_who_are_level_and_a_circle_shares_the_title() {
    let mut contest = started(Format::League, 4, Terms::default());
    for [winner, loser] in [[1, 0], [0, 2], [0, 3], [1, 2], [3, 1], [2, 3]] {
        play(&mut contest, [winner, loser], Some(winner), Reason::Checkmate);
    }
    assert_eq!(Vec::from_iter(contest.placings().iter().map(|it| it.entrant)), [1, 0, 2, 3]);
    let mut contest = started(Format::League, 3, Terms::default());
    for [winner, loser] in [[0, 1], [1, 2], [2, 0]] {
        play(&mut contest, [winner, loser], Some(winner), Reason::Checkmate);
    }
    assert_eq!(contest.champions(), [0, 1, 2]);
}

#[test]
fn a_drawn_knockout_game_is_replayed_once_and_then_goes_by_points() {
    let mut contest = started(Format::Knockout, 2, Terms::default());
    let first = contest.players(0).unwrap();
    play(&mut contest, [0, 1], None, Reason::Agreement);
    assert_eq!((contest.players(0).unwrap().han, contest.is_decided()), (first.cho, false));
    play(&mut contest, [0, 1], None, Reason::Agreement);
    assert_eq!((contest.champions(), contest.fixtures[0].verdict.unwrap().way), (vec![0], Way::Points));
}

#[test]
fn a_correction_drops_the_later_fixtures_of_a_winner_who_changes() {
    let mut contest = started(Format::Knockout, 3, Terms::default());
    play(&mut contest, [1, 2], Some(1), Reason::Checkmate);
    let semi = contest.fixture_between(1, 2).unwrap();
    contest.get_ready(0, Ready::ForAnyone).unwrap();
    contest.correct(semi, Some(Verdict { winner: Some(Side::Han), way: Way::Full }), START).unwrap();
    assert_eq!(contest.get_ready(1, Ready::ForAnyone), Err(ContestRefusal::NothingToPlay));
    play(&mut contest, [2, 0], None, Reason::Agreement);
    for (way, dropped) in [(Some(Way::Points), vec![]), (None, vec![2])] {
        let mut changed = contest.clone();
        changed.correct(semi, way.map(|way| Verdict { winner: Some(Side::Han), way }), START).unwrap();
        assert_eq!(contest.dropped_in(&changed), dropped);
    }
}

#[test]
fn a_replayed_fixtures_games_follow_its_verdict() {
    let mut contest = started(Format::Knockout, 2, Terms::default());
    for table in [TableId(1), TableId(2)] {
        contest.seat(0, table);
        contest.table_ended(table, Some(Outcome { winner: None, reason: Reason::Agreement }), Side::Han, START);
    }
    let verdict = |winner, way| Some(Verdict { winner: Some(winner), way });
    for (verdict, first, second) in [
        (verdict(Side::Han, Way::Full), Counted::Drawn, Counted::Won(Side::Cho)),
        (None, Counted::Void, Counted::Void),
        (verdict(Side::Cho, Way::Forfeit), Counted::Drawn, Counted::Void),
        (contest.fixtures[0].verdict, Counted::Drawn, Counted::Drawn),
    ] {
        contest.correct(0, verdict, START).unwrap();
        assert_eq!(contest.fixtures[0].counted_games(), [(GameId(1), first), (GameId(2), second)]);
    }
    contest.void(0, GameId(2), false, START);
    assert!(contest.fixtures[0].is_due() && contest.fixtures[0].is_replay);
    contest.void(0, GameId(1), false, START);
    assert!(contest.fixtures[0].is_due() && !contest.fixtures[0].is_replay);
}

#[test]
fn coming_back_undoes_a_withdrawal_whole() {
    for seed in 0..200 {
        let mut rng = fastrand::Rng::with_seed(seed);
        let (format, count) = (rng.choice([Format::League, Format::Knockout]).unwrap(), rng.usize(2..10));
        let mut contest = started(format, count, Terms::default());
        for _ in 0..rng.usize(..count) {
            let Some(index) = contest.fixtures.iter().position(Fixture::is_due) else { break };
            let way = rng.choice([Way::Full, Way::Forfeit]).unwrap();
            contest.correct(index, Some(Verdict { winner: rng.choice(Side::ALL), way }), START).unwrap();
        }
        let (mut changed, entrant) = (contest.clone(), rng.usize(..count));
        if changed.withdraw(entrant, WithdrawnBy::Organiser, START).is_ok() {
            changed.reinstate(entrant, START).unwrap();
        }
        assert_eq!(changed, contest, "seed {seed}");
    }
}

#[test]
fn ratings_from_a_baseline_are_those_of_the_whole_history_as_it_counts() {
    for seed in 0..100 {
        let mut rng = fastrand::Rng::with_seed(seed);
        let (early, results) = (rng.usize(..20), [Counted::Won(Side::Cho), Counted::Won(Side::Han), Counted::Drawn]);
        let mut games = Vec::from_iter((0..20).map(|index| {
            let (cho, played) = (rng.i64(0..5), rng.choice(results).unwrap());
            let players = BySide { cho: Some(cho.into()), han: Some(((cho + rng.i64(1..5)) % 5).into()) };
            RatedGame { players, played, counted: played, is_in_baseline: index < early }
        }));
        let baseline = season(&games[..early]);
        assert_eq!(all_time(&baseline, &games), season(&games), "seed {seed}");
        for _ in 0..4 {
            games[rng.usize(..20)].counted = if rng.bool() { Counted::Void } else { rng.choice(results).unwrap() };
        }
        let (derived, expected) = (all_time(&baseline, &games), season(&games));
        assert_eq!(derived.len(), expected.len());
        for it in expected {
            let found = derived.iter().find(|found| found.user == it.user).unwrap();
            assert!(found.tally == it.tally && (found.rating.rating - it.rating.rating).abs() < 1e-6, "seed {seed}");
        }
    }
}

#[test]
fn a_deadline_gets_one_reminder_and_then_favours_whoever_asked() {
    let mut contest = started(Format::League, 3, Terms { deadline: Some(7 * DAY), ..Terms::default() });
    contest.get_ready(2, Ready::For(0)).unwrap();
    assert_eq!(contest.due(), Some(START + 6 * DAY));
    assert_eq!(contest.clone().ring(START + 9 * DAY), [Alarm::Reminder(vec![0, 1, 2], DAY)]);
    assert_eq!(contest.ring(START + 6 * DAY), [Alarm::Reminder(vec![0, 1, 2], DAY)]);
    assert_eq!(contest.ring(START + 6 * DAY), []);
    assert_eq!(contest.ring(START + 7 * DAY), [Alarm::Forfeits(3)]);
    assert_eq!(contest.champions(), [2]);
}
