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

/// A move in JSON, as `i4h4` or `pass`. For `#[serde(with)]`.
pub mod text {
    use serde::{Deserialize, Deserializer, Serializer, de};

    use crate::janggi::Move;

    pub fn serialize<S: Serializer>(played: &Move, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(played)
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Move, D::Error> {
        Move::from_uci(&String::deserialize(deserializer)?).ok_or_else(|| de::Error::custom("not a move"))
    }
}
