//! Moves as UCI writes them. A pass or an accepted bikjang is the general's point twice.

use crate::janggi::{Game, Move, Point};

/// The text of a move that is about to be played in `game`.
pub fn write(game: &Game, chosen: Move) -> String {
    let general: Point = game.position().general(game.position().turn());
    let (from, to): (Point, Point) = chosen.ends().unwrap_or((general, general));
    Move::Step { from, to }.to_string()
}

/// The move that a text means in `game`, legal or not.
pub fn read(game: &Game, text: &str) -> Option<Move> {
    let stays: Move = if game.is_bikjang() { Move::AcceptBikjang } else { Move::Pass };
    if text == write(game, stays) { Some(stays) } else { Move::from_uci(text) }
}
