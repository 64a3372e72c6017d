//! Endless checks: it is the checking side that must vary.

use super::*;

/// Cho's chariot can check on a10 and a9 in turn, and Han's general steps between e9 and e10.
pub(crate) fn endless_checks(rules: &str) -> Game {
    game("4ka3/R8/4ca3/9/1r7/9/9/9/5K3/3R2N2 w", rules, "a9a10 e10e9 a10a9 e9e10 a9a10 e10e9 a10a9")
}

#[test]
fn the_answer_to_a_check_stays_legal_and_the_next_check_is_barred() {
    let mut game = endless_checks("standard");
    game.play(game.read("e9e10").unwrap()).unwrap();
    assert_eq!(game.outcome(), None);
    assert_eq!(game.judge(game.read("a9a10").unwrap()), Err(Refusal::Repetition));
}

#[test]
fn checks_are_no_shuttling_and_neither_are_their_answers() {
    // Han's chariot goes between d7 and e7 eight times, and blocks a check on every other move.
    let blocks = game("4k4/9/9/3r5/9/9/9/r8/3R5/5K2R w", "kakao", &"d2e2 d7e7 e2d2 e7d7 ".repeat(4));
    assert_eq!((blocks.plies().len(), blocks.shuttle()), (16, None));
}

#[test]
fn no_history_takes_an_answer_from_a_side_in_check() {
    let mut repeats = 0;
    for seed in 0..60 {
        let mut rng = fastrand::Rng::with_seed(seed);
        let rules = Rules { repetition: true, shuttle: Shuttle::Barred, ..random_rules(&mut rng) };
        let mut game = Game::new(*endless_checks("standard").start(), rules);
        while game.plies().len() < 24 && game.outcome().is_none() {
            let legal = game.legal_moves();
            if game.position().in_check() {
                assert_eq!(legal, Game::new(*game.position(), rules).legal_moves(), "seed {seed}");
                let count = |key: u64| game.keys().iter().filter(|&&seen| seen == key).count();
                repeats += legal.iter().filter(|&&step| count(game.position().after(step).key()) >= 2).count();
            }
            let back = game.plies().iter().rev().nth(1).and_then(|ply| ply.played.ends());
            let back = back.map(|(to, from)| Move::Step { from, to }).filter(|step| legal.contains(step));
            let checks = Vec::from_iter(legal.iter().copied().filter(|&step| game.position().after(step).in_check()));
            game.play(back.or(rng.choice(checks)).or(rng.choice(legal)).unwrap()).unwrap();
        }
    }
    assert!(repeats > 0);
}
