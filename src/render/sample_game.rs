//! A game's boards, for the tests and for the benchmark.

use super::{Bar, BoardScene, Faces, Mark, start};
use crate::janggi::{BySide, Game, Move, Position, Rules};

pub fn bar(name: &str, badge: &str, clock: &str) -> Bar {
    Bar { name: name.into(), fallback: "초".into(), badge: badge.into(), clock: clock.into() }
}

/// The boards of a seeded random game, the start first.
pub fn game(plies: usize) -> Vec<BoardScene> {
    let mut game = Game::new(Position::default(), "bikjang=off limit=none".parse::<Rules>().unwrap());
    let mut random = fastrand::Rng::with_seed(4);
    let mut last_move = None;
    let mut boards = Vec::new();
    for ply in 0..=plies {
        let position = *game.position();
        let turn = position.turn();
        let names = BySide { cho: "민수", han: "할아버지" };
        boards.push(BoardScene {
            position,
            bars: BySide::from_fn(|side| bar(names[side], if side == turn { "둘 차례" } else { "" }, "")),
            lit: Some(turn),
            counter: format!("{ply} / 200수"),
            last_move,
            marks: position.in_check().then(|| Mark::Check(position.general(turn))).into_iter().collect(),
            ..start(Faces::Hanja)
        });
        let mut steps: Vec<Move> = game.legal_moves();
        random.shuffle(&mut steps);
        let goes_on = |step: &Move| {
            let mut next = game.clone();
            step.ends().is_some() && next.play(*step).is_ok() && next.outcome().is_none()
        };
        let step = steps.into_iter().find(goes_on).unwrap();
        game.play(step).unwrap();
        last_move = step.ends();
    }
    boards
}
