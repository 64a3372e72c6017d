//! Replies on their way out: in what order, how fast, and what becomes of one that fails.

pub mod courier;
pub mod couriers;
mod delivery;
pub mod drawing;
pub mod pacer;
mod queue;
mod trouble;
