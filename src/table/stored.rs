//! A game as it is stored: its start, its rules and its moves. For `#[serde(with = "stored")]`.

use std::fmt::Write;

use anyhow::Context;
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use crate::janggi::{Game, Move, Position, Rules};

#[derive(Serialize, Deserialize)]
struct Parts {
    start: Position,
    rules: Rules,
    moves: String,
}

pub fn serialize<S: Serializer>(game: &Game, serializer: S) -> Result<S::Ok, S::Error> {
    Parts { start: *game.start(), rules: *game.rules(), moves: moves(game) }.serialize(serializer)
}

pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Game, D::Error> {
    let parts: Parts = Parts::deserialize(deserializer)?;
    game(parts.start, parts.rules, &parts.moves).map_err(de::Error::custom)
}

/// The moves in UCI notation, separated by spaces.
pub fn moves(game: &Game) -> String {
    let mut text = String::with_capacity(6 * game.plies().len());
    for ply in game.plies() {
        // Writing to a string cannot fail.
        let _ = write!(text, "{} ", ply.played);
    }
    text.pop();
    text
}

/// Rebuilds a game, checking only how pieces move, so that it still loads after a fix to how a house rule is judged.
pub fn game(start: Position, rules: Rules, moves: &str) -> anyhow::Result<Game> {
    let mut game = Game::new(start, rules);
    for text in moves.split_ascii_whitespace() {
        game.replay(Move::from_uci(text).context("a stored move is unreadable")?)?;
    }
    Ok(game)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::janggi::tests::endless_checks;

    #[test]
    fn a_stored_game_opens_whole_whatever_the_repetition_rule_makes_of_its_moves() {
        let checks = endless_checks("standard");
        // The first ending was once forced on the defender, and the second holds a check that the referee bars.
        for ending in ["b6b9 a9b9", "e9e10 a9a10 e10e9"] {
            let stored = format!("{} {ending}", moves(&checks));
            assert_eq!(moves(&game(*checks.start(), *checks.rules(), &stored).unwrap()), stored);
        }
    }
}
