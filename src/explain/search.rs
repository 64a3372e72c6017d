//! A shallow search that counts only material. Unlike the engine's evaluation, it is exact as far as it looks.

use crate::janggi::{Game, Move, Piece, Point, Position, Role};

/// More than all pieces are worth.
pub const MATE: i32 = 500;

/// The material that the side that has just moved will gain, and the opponent's best reply. The search covers the
/// reply, one more move, and then captures and answers to check.
pub fn outlook(position: &Position) -> (i32, Option<Move>) {
    let mut best = (
        if position.in_check() { -2 * MATE } else { -gain(&position.after(Move::Pass), 1, -2 * MATE, 2 * MATE) },
        None,
    );
    for step in ordered(position) {
        let taken = worth(position, step);
        let value = taken - gain(&position.after(step), 1, -2 * MATE, taken - best.0 + 1);
        // A move is a better example than a pass.
        if value > best.0 || (value == best.0 && best.1.is_none()) {
            best = (value, Some(step));
        }
    }
    (-best.0, best.1)
}

/// What the side to move can win by captures alone.
pub fn by_captures(position: &Position) -> i32 {
    gain(position, 0, -2 * MATE, 2 * MATE)
}

/// Alpha-beta search for material. `depth` is the quiet plies left; below zero it counts the captures made.
fn gain(position: &Position, depth: i32, mut floor: i32, ceiling: i32) -> i32 {
    const DEEPEST: i32 = -5;
    let is_free = !position.in_check();
    if is_free || (depth <= DEEPEST && !position.is_checkmate()) {
        floor = floor.max(0);
    }
    for step in ordered(position) {
        let taken = worth(position, step);
        if floor >= ceiling || depth <= DEEPEST || (is_free && depth <= 0 && taken == 0) {
            break;
        }
        floor = floor.max(taken - gain(&position.after(step), depth - 1, taken - ceiling, taken - floor));
    }
    floor
}

/// The largest captures first.
fn ordered(position: &Position) -> Vec<Move> {
    let mut steps = position.steps(false);
    steps.sort_by_key(|&step| -worth(position, step));
    steps
}

fn worth(position: &Position, step: Move) -> i32 {
    step.ends().and_then(|(_, to)| position.piece_at(to)).map_or(0, |piece| piece.role.value().into())
}

/// The piece that the last ply captured, if its owner took, or can take back, less than half its value in return.
pub fn lost_for_nothing(game: &Game) -> Option<(Point, Piece)> {
    let [.., before, last] = game.plies() else { return None };
    let victim = last.captured?;
    let regained = by_captures(game.position()).max(0) + before.captured.map_or(0, |role| role.value().into());
    (2 * regained < i32::from(victim.value())).then_some((last.played.ends()?.1, victim.of(!last.side)))
}

/// Whether the side that has just moved stands to lose less than half the value of `role` through captures.
pub fn is_safe(position: &Position, role: Role) -> bool {
    2 * by_captures(position) < i32::from(role.value())
}
