mod formats;
mod referee;

use super::*;
pub(crate) use referee::endless_checks;

/// Plays random legal moves under random rules, calling `visit` before each and at the end.
pub(crate) fn random_game(seed: u64, mut visit: impl FnMut(&Game)) -> Game {
    let mut rng = fastrand::Rng::with_seed(seed);
    let rules = random_rules(&mut rng);
    let setups = BySide::from_fn(|_| rng.choice(Setup::ALL).unwrap());
    let mut game = Game::new(Position::start(setups, rules.handicap), rules);
    let zeal = if rules.shuttle == Shuttle::Barred { 3 } else { 1 };
    while game.plies().len() < 260 {
        visit(&game);
        let legal = game.legal_moves();
        // Going back is favoured, so that positions repeat.
        let back = game.plies().iter().rev().nth(1).and_then(|ply| ply.played.ends());
        let back = back.map(|(to, from)| Move::Step { from, to }).filter(|it| legal.contains(it) && rng.u8(..4) < zeal);
        let Some(chosen) = back.or(rng.choice(legal)) else { break };
        game.play(chosen).unwrap();
    }
    game
}

pub(crate) fn random_rules(rng: &mut fastrand::Rng) -> Rules {
    Key::ALL
        .into_iter()
        .fold(Rules::default(), |rules, key| rules.with(key, rng.choice(key.choices()).unwrap()[0]).unwrap())
}

pub(crate) fn point(digits: u8) -> Point {
    digits.try_into().unwrap()
}

pub(crate) fn game(fen: &str, rules: &str, moves: &str) -> Game {
    let start = if fen.is_empty() { Position::default() } else { fen.parse().unwrap() };
    let mut game = Game::new(start, rules.parse().unwrap());
    for text in moves.split_whitespace() {
        game.play(game.read(text).unwrap()).unwrap();
    }
    game
}
