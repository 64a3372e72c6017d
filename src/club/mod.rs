//! What a chat's games add up to, as pure functions.

mod rating;

pub use rating::{Standing, Tally, rate};
