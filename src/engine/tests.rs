use std::collections::HashSet;

use super::puzzle::proof::{Prover, Stand};
use super::*;
use crate::janggi::Reason;
use crate::janggi::tests::{game, random_game};

const AMPLE: Duration = Duration::from_secs(60);

fn level(number: u8) -> Level {
    Level::new(number).unwrap()
}

fn step(text: &str) -> Move {
    Move::from_uci(text).unwrap()
}

fn think(engine: &mut Engine, game: &Game) -> Thought {
    engine.search(game, &Limits { depth: 4, ..Limits::default() }).unwrap().into()
}

fn thought(fen: &str, rules: &str, moves: &str) -> Thought {
    think(&mut Engine::new(1), &game(fen, rules, moves))
}

#[test]
fn plays_only_legal_moves_under_random_cards() {
    let (mut engine, mut asked) = (Engine::new(1), 0);
    for seed in 0..24 {
        let mut rng = fastrand::Rng::with_seed(seed);
        let mut ask = |game: &Game| {
            let repeats = game.keys().iter().collect::<HashSet<_>>().len() < game.keys().len();
            if game.outcome().is_some() || rng.u8(..if repeats || game.is_bikjang() { 8 } else { 30 }) == 0 {
                let thought = engine.play(game, level(rng.u8(1..=8)), Duration::from_millis(2), seed);
                assert_eq!(thought.is_none(), game.outcome().is_some(), "seed {seed}");
                if let Some(Thought { best, chances }) = thought {
                    assert_eq!(game.judge(best), Ok(()), "seed {seed}");
                    assert!((0.0..=1.0).contains(&chances));
                    asked += 1;
                }
            }
        };
        let last = random_game(seed, &mut ask);
        ask(&last);
    }
    assert!(asked > 100, "{asked}");
}

const FACING_AHEAD: &str = "4k4/9/p8/9/9/9/9/9/4K4/R8 w";
const FACING_BEHIND: &str = "r3k4/9/9/9/9/9/8P/9/4K4/9 w";

#[test]
fn accepts_bikjang_when_that_wins_and_refuses_when_it_loses() {
    for number in 4..=7 {
        let play = |fen| Engine::new(1).play(&game(fen, "standard", ""), level(number), Duration::from_millis(9), 1);
        assert_eq!(play(FACING_AHEAD).unwrap().best, Move::AcceptBikjang);
        assert_ne!(play(FACING_BEHIND).unwrap().best, Move::AcceptBikjang);
    }
    // The komi alone decides this one.
    assert_eq!(thought("4k4/9/p8/9/9/9/8P/9/4K4/9 b", "standard", "").best, Move::AcceptBikjang);
    assert_ne!(thought("4k4/9/p8/9/9/9/8P/9/4K4/9 w", "standard", "").best, Move::AcceptBikjang);
}

#[test]
fn takes_a_draw_only_when_behind() {
    assert_ne!(thought("4k4/9/9/9/9/9/9/3A1A3/4K4/RN5NR w", "friendly", "").best, Move::AcceptBikjang);
    let behind = thought("rn2k2nr/9/3a1a3/9/9/9/9/9/4K4/9 w", "friendly", "");
    assert_eq!((behind.best, behind.chances), (Move::AcceptBikjang, 0.5));
}

#[test]
fn passes_back_only_when_ahead_on_points() {
    let ahead = thought("", "standard", "pass");
    assert_eq!((ahead.best, ahead.chances), (Move::Pass, 1.0));
    assert_ne!(thought("", "standard", "i4h4 pass").best, Move::Pass);
}

#[test]
fn the_first_levels_do_not_end_the_game_by_passing_back() {
    let (passed, mut engine) = (game("", "standard", "pass"), Engine::new(1));
    for level in 1..=4 {
        let best = engine.play(&passed, Level::new(level).unwrap(), Duration::from_secs(60), 1).unwrap().best;
        assert_eq!(best == Move::Pass, level == 4);
    }
}

#[test]
fn the_first_levels_neither_pass_nor_give_nor_accept_bikjang_while_another_move_exists() {
    let (facing, mut engine) = (game(FACING_AHEAD, "standard", ""), Engine::new(1));
    // The general's step to the right would give bikjang, and every general may pass.
    let bare = game("4k4/9/9/9/9/9/9/9/9/3K5 w", "standard", "");
    for (number, seed) in (1..=3).flat_map(|number| (0..12).map(move |seed| (number, seed))) {
        for game in [&facing, &bare] {
            let best = engine.play(game, level(number), AMPLE, seed).unwrap().best;
            assert!(best.ends().is_some() && !after(game, best).is_bikjang(), "level {number} played {best}");
        }
    }
    let cornered = game("4k4/9/9/9/9/9/9/3r1r3/9/4K4 w", "standard", "");
    assert_eq!(engine.play(&cornered, level(1), AMPLE, 0).unwrap().best, Move::AcceptBikjang);
}

#[test]
fn the_first_levels_give_only_a_mate_that_was_in_sight() {
    let mates = |fen: &str, moves: &str| {
        let (game, mut engine) = (game(fen, "standard", moves), Engine::new(1));
        (0..40).any(|seed| after(&game, engine.play(&game, level(3), AMPLE, seed).unwrap().best).outcome().is_some())
    };
    assert!(mates("1r3k3/9/9/9/9/9/8P/9/r8/3K5 w", "i4h4"));
    // The mate is there only because the chariot has left the file.
    assert!(!mates("1r3k3/9/9/9/9/9/1R7/9/r8/3K5 w", "b4c4"));
}

#[test]
fn a_keen_level_looks_further_when_its_ideas_lose_at_once() {
    // Han leads, so it would answer a pass or a bikjang by ending the game.
    let (behind, mut engine) = (game("4k4/9/9/9/9/9/9/9/9/3K5 w", "standard", ""), Engine::new(1));
    for seed in 0..24 {
        assert_eq!(engine.play(&behind, level(4), AMPLE, seed).unwrap().best, step("d1d2"));
    }
}

#[test]
fn a_leaning_outweighs_a_small_difference_but_not_a_mate() {
    let best = |game: &Game, liked: &str| {
        let limits = Limits { depth: 2, leanings: vec![(step(liked), 300)], ..Limits::default() };
        Engine::new(1).search(game, &limits).unwrap().best.to_string()
    };
    assert_eq!(best(&game("", "standard", ""), "a1a2"), "a1a2");
    assert_eq!(best(&game("3k5/R8/9/9/9/9/9/9/9/1R3K3 w", "bikjang=off", ""), "b1b2"), "b1b10");
}

#[test]
fn the_levels_from_the_second_follow_known_openings() {
    let mut engine = Engine::new(1);
    for number in 2..=7 {
        let mut game = game("rbna1abnr/4k4/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/4K4/RBNA1ABNR w", "standard", "");
        for _ in 0..2 {
            let known = openings::Openings::embedded().from(game.position());
            let best = engine.play(&game, level(number), Duration::from_millis(1), number.into()).unwrap().best;
            assert!(known.iter().any(|it| it.played == best && it.results.games() >= 3), "level {number}: {best}");
            game.play(best).unwrap();
        }
    }
}

#[test]
fn every_known_opening_move_can_be_played() {
    let (text, known) = (include_str!("openings.tsv"), openings::Openings::embedded());
    assert!(text.lines().count() > 1000);
    for (fen, moves) in text.lines().step_by(7).map(|line| line.split_once('\t').unwrap()) {
        let position = openings::mirrored(&fen.parse().unwrap());
        let (game, moves_here) = (Game::new(position, "bikjang=off".parse().unwrap()), known.from(&position));
        assert_eq!(moves_here.len(), moves.split(' ').count(), "{fen}");
        assert!(moves_here.iter().map(|it| it.results.games()).sum::<u32>() >= 20, "{fen}");
        assert!(moves_here.iter().all(|it| game.judge(it.played).is_ok()), "{fen}");
    }
}

#[test]
fn grabs_a_defended_soldier_on_the_last_ply_only() {
    let mut rules = crate::janggi::Rules::default();
    let start = "3k4r/r8/9/p8/9/9/8P/9/9/R4K1R1 w".parse().unwrap();
    let mut engine = Engine::new(1);
    assert_ne!(think(&mut engine, &Game::new(start, rules)).best, step("a1a7"));
    rules.limit = Some(1);
    let last = think(&mut engine, &Game::new(start, rules));
    assert_eq!((last.best, last.chances), (step("a1a7"), 1.0));
}

#[test]
fn ends_a_won_endgame_by_repetition() {
    let game = game("3k5/9/9/9/9/9/9/9/9/P4K3 b", "pass=off", "d10d9 f1f2 d9d10 f2f1 d10d9 f1f2 d9d10");
    let mut ended = game.clone();
    ended.play(think(&mut Engine::new(1), &game).best).unwrap();
    assert_eq!(ended.outcome().map(|it| (it.reason, it.winner)), Some((Reason::Repetition, Some(Side::Cho))));
}

#[test]
fn an_earlier_game_leaves_no_trace() {
    let mut used = Engine::new(1);
    think(&mut used, &game("", "friendly", "i4h4"));
    let (after, fresh) = (think(&mut used, &game("", "standard", "i4h4")), thought("", "standard", "i4h4"));
    assert_eq!((after.best, after.chances), (fresh.best, fresh.chances));
}

#[test]
fn games_and_setups_vary_with_the_seed() {
    let (start, mut engine) = (game("", "standard", ""), Engine::new(1));
    let first: HashSet<_> = (0..24).map(|seed| engine.play(&start, level(3), AMPLE, seed).unwrap().best).collect();
    assert!(first.len() > 2, "{first:?}");
    let setups: HashSet<_> = (0..64).map(|seed| choose_setup(Side::Cho, Some(Setup::Hehe), seed)).collect();
    assert_eq!(setups.len(), 4);
}

#[test]
fn levels_are_one_to_eight() {
    assert_eq!((Level::new(0), Level::new(8), Level::new(9)), (None, Some(Level::TOP), None));
    assert_eq!(serde_json::to_string(&level(3)).unwrap(), "3");
    assert!(serde_json::from_str::<Level>("9").is_err());
}

fn review(game: &Game, mover_chances: &[Option<f32>]) -> Review {
    let best = step("a1a2");
    Review::new(game, &mover_chances.iter().map(|it| it.map(|chances| Thought { best, chances })).collect::<Vec<_>>())
}

#[test]
fn a_review_names_the_three_costliest_moves_in_order() {
    let game = game("", "standard", "i4h4 a7b7 c4d4 c7d7 a1a2 i7h7");
    let review = review(&game, &[0.5, 0.625, 0.875, 0.1875, 0.9375, 1.0, 0.25].map(Some));
    assert_eq!(review.chances, [0.5, 0.375, 0.875, 0.8125, 0.9375, 0.0, 0.25]);
    // The fifth ply lost the most, but it is the engine's own choice.
    assert_eq!(review.turning_points().iter().map(|it| it.ply).collect::<Vec<_>>(), [1, 2, 6]);
    assert_eq!(
        review.turning_points()[1],
        Slip { ply: 2, side: Side::Han, better: step("a1a2"), before: 0.625, after: 0.125 }
    );
}

#[test]
fn a_review_ends_on_the_result_unless_the_record_goes_on() {
    let mut game = game("", "standard", "pass pass");
    assert_eq!(review(&game, &[Some(0.5), Some(0.75), None]).chances, [0.5, 0.25, 0.0]);
    game.replay(step("i4h4")).unwrap();
    assert_eq!(review(&game, &[Some(0.5), Some(0.75), None, Some(0.5)]).chances, [0.5, 0.25, 0.25, 0.5]);
    assert_eq!(review(&game, &[]).chances, [0.5; 4]);
}

fn puzzles(moves: u8) -> impl Iterator<Item = &'static MatePuzzle> {
    MatePuzzle::all().iter().filter(move |puzzle| puzzle.moves == moves)
}

fn after(game: &Game, played: Move) -> Game {
    let mut next = game.clone();
    next.play(played).unwrap();
    next
}

/// Asks the referee alone, so that it shares nothing with the prover.
fn forces_mate(game: &Game, attack: Move, moves: u8) -> bool {
    let game = after(game, attack);
    let answered = |game: Game| game.legal_moves().into_iter().any(|next| forces_mate(&game, next, moves - 1));
    match game.outcome() {
        Some(outcome) => outcome.reason == Reason::Checkmate,
        None => moves > 1 && game.legal_moves().into_iter().all(|defence| answered(after(&game, defence))),
    }
}

#[test]
fn there_are_puzzles_of_every_length_for_both_sides() {
    for (moves, side) in (1..=4).flat_map(|moves| Side::ALL.map(|side| (moves, side))) {
        assert!(puzzles(moves).filter(|puzzle| puzzle.position.turn() == side).count() >= 40);
    }
}

#[test]
fn the_referee_confirms_short_puzzles() {
    for puzzle in puzzles(1).take(30).chain(puzzles(2).take(4)) {
        let mut keys = puzzle.game().legal_moves();
        keys.retain(|&first| forces_mate(&puzzle.game(), first, puzzle.moves));
        assert_eq!(keys, [puzzle.key], "{}", puzzle.position);
    }
}

#[test]
fn the_prover_confirms_long_puzzles() {
    for puzzle in puzzles(3).take(3).chain(puzzles(4).min_by_key(|puzzle| puzzle.game().legal_moves().len())) {
        let mut prover = Prover::new(*puzzle.game().rules(), false, u64::MAX);
        let stand = Stand::from(&puzzle.game());
        assert_eq!(prover.keys(&stand, puzzle.moves).collect::<Vec<_>>(), [puzzle.key]);
        assert!(!prover.mates(&stand, puzzle.moves - 1));
    }
}

#[test]
fn a_solution_is_answered_move_by_move() {
    for puzzle in (1..=4).flat_map(|moves| puzzles(moves).take(2)) {
        let (mut game, line) = (puzzle.game(), puzzle.solution());
        assert_eq!(line.len(), usize::from(2 * puzzle.moves - 1));
        for pair in line.chunks(2) {
            game.play(pair[0]).unwrap();
            assert_eq!(puzzle.answer(&game), pair.get(1).map_or(Answer::Solved, |&reply| Answer::Defence(reply)));
            game = pair.get(1).map_or(game.clone(), |&reply| after(&game, reply));
        }
        assert_eq!(game.outcome().unwrap().reason, Reason::Checkmate);
    }
}

#[test]
fn any_mating_move_counts_and_no_other() {
    let mut alternatives = 0;
    for puzzle in puzzles(2).take(20) {
        let (start, line) = (puzzle.game(), puzzle.solution());
        for first in start.legal_moves() {
            let tried = after(&start, first);
            let answer = puzzle.answer(&tried);
            assert_eq!(matches!(answer, Answer::Wrong(_)), first != puzzle.key);
            if let Answer::Wrong(refutation) = answer {
                let refuted = after(&tried, refutation.unwrap());
                assert!(refuted.legal_moves().into_iter().all(|next| !forces_mate(&refuted, next, 1)));
            }
        }
        let game = after(&after(&start, line[0]), line[1]);
        for last in game.legal_moves() {
            let mates = forces_mate(&game, last, 1);
            let answer = puzzle.answer(&after(&game, last));
            assert!(if mates { answer == Answer::Solved } else { matches!(answer, Answer::Wrong(Some(_))) });
            alternatives += usize::from(mates && last != line[2]);
        }
    }
    assert!(alternatives > 0);
}

#[test]
fn a_review_grades_every_costly_move_and_each_sides_accuracy() {
    let game = game("", "standard", "i4h4 a7b7 c4d4 c7d7 e4e5 i7h7");
    let review = review(&game, &[0.5, 0.5, 0.6, 0.4, 0.8, 0.2, 0.0].map(Some));
    let marked = Vec::from_iter(review.marked().map(|(slip, grade)| (slip.ply, grade)));
    assert_eq!(marked, [(2, Grade::Inaccuracy), (4, Grade::Mistake)]);
    assert_eq!(review.accuracy, crate::janggi::BySide { cho: Some(100), han: Some(63) });
    assert_eq!([0.079, 0.3].map(Grade::of), [None, Some(Grade::Blunder)]);
}

#[test]
fn what_an_engine_did_before_has_no_bearing_on_an_analysis() {
    let (position, mut used) = (game("", "standard", "i4h4 a7b7"), Engine::new(1));
    used.play(&position.rewound(1), level(7), AMPLE, 1);
    think(&mut used, &position);
    let analysis = used.analyse(&position, 60_000);
    assert_eq!(analysis, Engine::new(1).analyse(&position, 60_000));
    assert_eq!(analysis.lines.iter().map(|line| line.1[0]).collect::<HashSet<_>>().len(), 3);
    for (_, line) in analysis.lines {
        line.into_iter().fold(position.clone(), |game, played| after(&game, played));
    }
}

#[test]
fn the_shortest_mate_is_found_and_the_referee_confirms_its_line() {
    for puzzle in (1..=3).flat_map(|moves| puzzles(moves).take(3)) {
        let (found, line) = MatePuzzle::find(&puzzle.game(), MatePuzzle::LONGEST, 200_000).unwrap();
        assert_eq!((found.moves, found.key), (puzzle.moves, puzzle.key));
        let end = line.into_iter().fold(puzzle.game(), |game, played| after(&game, played));
        assert_eq!(end.outcome().unwrap().reason, Reason::Checkmate);
    }
}

#[test]
fn a_mate_by_eleven_checks_is_within_the_fuel_of_posing() {
    let start = MatePuzzle::start("1R6R/3c1k3/2P1c4/2P1bpp2/1bC2n3/B8/N3PP1N1/1B7/4A4/1nrAKCr2 b".parse().unwrap());
    let (puzzle, line) = MatePuzzle::find(&start, MatePuzzle::LONGEST, Puzzle::POSING_FUEL).unwrap();
    assert_eq!((puzzle.moves, puzzle.checks_only, line.len()), (11, true, 21));
    let end = line.into_iter().fold(start, |game, played| after(&game, played));
    assert_eq!(end.outcome().unwrap().reason, Reason::Checkmate);
}

#[test]
fn the_prover_bars_what_the_referee_bars() {
    let mates = |prover: Prover<'_>, game: &Game| { prover }.mates(&Stand::from(game), 2);
    let back = |played: Move| played.ends().map(|(to, from)| Move::Step { from, to });
    let mut tried = 0;
    for puzzle in puzzles(2) {
        // The key is played and taken back twice, and so is a reply.
        let start = puzzle.game();
        let shuffled = after(&start, puzzle.key).legal_moves().into_iter().find_map(|reply| {
            let (mut game, round) = (start.clone(), [puzzle.key, reply, back(puzzle.key)?, back(reply)?]);
            round.repeat(2).into_iter().try_for_each(|played| game.play(played).map(drop)).ok()?;
            (game.position() == start.position() && game.outcome().is_none()).then_some(game)
        });
        let Some(game) = shuffled else { continue };
        tried += 1;
        let prover = || Prover::new(*game.rules(), false, u64::MAX);
        assert!(game.judge(puzzle.key).is_err() && mates(prover(), &game));
        assert!(!mates(prover().continuing(&game), &game), "{}", puzzle.position);
    }
    assert!(tried > 0);
}

#[test]
fn a_proof_pauses_and_an_analysis_ends_when_it_is_told_to() {
    let puzzle = puzzles(3).next().unwrap();
    let stop = || std::ops::ControlFlow::Break(());
    let mate = Puzzle::Mate(Box::new(*puzzle));
    assert_eq!(Engine::new(1).solve(&mate).len(), 5);
    assert_eq!(Engine::new(1).pausing(stop, |engine| engine.solve(&mate)), [puzzle.key]);
    let start = game("", "standard", "");
    assert_eq!(Engine::new(1).pausing(stop, |engine| engine.analyse(&start, u64::MAX / 2)).lines.len(), 3);
}

#[test]
fn a_mate_that_the_move_limit_would_cut_short_is_none() {
    let start = puzzles(2).next().unwrap().game();
    let finds = |limit| {
        let rules = crate::janggi::Rules { limit: Some(limit), ..*start.rules() };
        MatePuzzle::find(&Game::new(*start.start(), rules), 4, 200_000).is_some()
    };
    assert_eq!([2, 3].map(finds), [false, true]);
}
