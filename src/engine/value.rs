//! The scale on which positions are judged, always for the side to move.

use crate::janggi::Role;

/// An estimate, or a known result if its size reaches [`PROVEN`]. A known result is the larger the sooner it comes.
pub type Value = i32;

/// One point of a side's score.
pub const POINT: Value = 64;
/// The lead that multiplies the odds of winning by e.
pub const SPREAD: f32 = 200.0;
/// No estimate reaches this.
pub const PROVEN: Value = 20_000;
/// Winning a decision right now.
pub const DECISION: Value = 25_000;
/// Giving checkmate right now.
pub const MATE: Value = 30_000;
pub const INFINITE: Value = 31_000;

#[inline]
pub fn worth(role: Role) -> Value {
    Value::from(role.value()) * POINT
}

#[inline]
pub fn is_proven(value: Value) -> bool {
    value.abs() >= PROVEN
}

/// The expected score, from 0 to 1.
pub fn chances(value: Value) -> f32 {
    1.0 / (1.0 + (-value as f32 / SPREAD).exp())
}

/// The number of moves to checkmate, negative for the side that is mated.
pub fn moves_to_mate(value: Value) -> Option<i32> {
    (value.abs() > DECISION).then(|| (MATE - value.abs() + 1) / 2 * value.signum())
}

/// The number of plies to a known result. For an estimate, it is more than any search reaches.
pub fn plies_to_end(value: Value) -> Value {
    (if value.abs() > DECISION { MATE } else { DECISION }) - value.abs()
}
