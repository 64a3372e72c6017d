//! What the bot does. Each folder holds one feature's decisions, handlers, posts, pictures, SQL, jobs and tests.

pub mod access;
pub mod card;
pub mod club;
pub mod learn;
pub mod people;
pub mod play;
pub mod puzzles;
pub mod records;
pub mod rooms;
pub mod study;
