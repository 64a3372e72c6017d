//! Detects that a player has lost a piece for nothing in return.

use super::search;
use crate::janggi::{Game, Piece, Point, Position, Role};

/// The piece that the last ply captured, if its owner took, or can take back, less than half its value in return.
pub fn lost_for_nothing(game: &Game) -> Option<(Point, Piece)> {
    let [.., before, last] = game.plies() else { return None };
    let victim = last.captured?;
    let regained = search::by_captures(game.position()).max(0) + before.captured.map_or(0, |role| role.value().into());
    (2 * regained < i32::from(victim.value())).then_some((last.played.ends()?.1, victim.of(!last.side)))
}

/// Whether the side that has just moved stands to lose less than half the value of `role` through captures.
pub fn is_safe(position: &Position, role: Role) -> bool {
    2 * search::by_captures(position) < i32::from(role.value())
}
