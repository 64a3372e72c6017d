//! Puzzles (박보): those that ship with the bot, the daily one, and those that are made of a position or a mistake.

pub mod daily;
pub mod jobs;
mod posed;
mod posts;
pub mod setting;
pub mod solving;
#[cfg(test)]
mod tests;
