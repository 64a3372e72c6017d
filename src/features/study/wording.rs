//! The wording of the engine's lines, and of errors in a typed position.

use crate::bot::fen_fault;
use crate::bot::prelude::*;
use crate::command::args::PlacingError;
use crate::engine::{Grade, Prospect};
use crate::janggi::Ply;

pub fn prospect(lang: Lang, prospect: Prospect) -> String {
    match prospect {
        Prospect::Ahead(_, points) if points < 0.05 => label!(lang, "prospect-level"),
        Prospect::Ahead(side, points) => label!(lang, "prospect-ahead", side = side, points = format!("{points:.1}")),
        Prospect::Decision(side) => label!(lang, "prospect-decision", side = side),
        Prospect::Mate(side, moves) => label!(lang, "prospect-mate", side = side, moves = moves),
    }
}

/// Moves that follow a game's last, each in words.
pub fn line_texts(lang: Lang, game: &Game, moves: &[Move]) -> Vec<String> {
    let mut game = game.clone();
    let text = |&played: &Move| {
        let ply = game.replay(played).ok()?;
        let mate = game.position().is_checkmate().then(|| lang.ply(&Ply { check: false, ..ply }));
        Some(mate.map_or_else(|| lang.ply(&ply), |last| label!(lang, "line-mate", last = last)))
    };
    moves.iter().map_while(text).collect()
}

/// Arrows for the first move of each line.
pub fn line_arrows(lines: &[(Prospect, Vec<Move>)]) -> Vec<Mark> {
    arrows(lines.iter().filter_map(|(_, moves)| moves.first().copied()).collect())
}

/// Arrows for a move and its alternatives. The first move's comes last, so that it is drawn on top.
pub fn arrows(moves: Vec<Move>) -> Vec<Mark> {
    let arrow = |(rank, step): (usize, Move)| {
        let (from, to) = step.ends()?;
        Some(if rank == 0 { Mark::Arrow(from, to) } else { Mark::Alternative(from, to) })
    };
    moves.into_iter().enumerate().rev().filter_map(arrow).collect()
}

pub fn grade_name(lang: Lang, grade: Grade) -> String {
    label!(
        lang,
        match grade {
            Grade::Inaccuracy => "grade-inaccuracy",
            Grade::Mistake => "grade-mistake",
            Grade::Blunder => "grade-blunder",
        }
    )
}

pub fn placing_fault(lang: Lang, error: PlacingError) -> Html {
    let quoted = |word: &str| Html::text(word).clipped(30);
    match error {
        PlacingError::Fen(error) => fen_fault(lang, error),
        PlacingError::Unread(word) => say!(lang, "pieces-unread", word = quoted(&word)),
        PlacingError::Loose => say!(lang, "placing-loose"),
        PlacingError::NoSuchPoint(digits) => say!(lang, "placing-no-point", digits = quoted(&digits)),
        PlacingError::Occupied(point) => say!(lang, "placing-occupied", point = point),
    }
}
