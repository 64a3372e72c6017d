//! Replies on their way out: in what order, how fast, and what becomes of one that fails.

mod courier;
mod delivery;
mod line;
mod trouble;

pub use courier::Courier;
