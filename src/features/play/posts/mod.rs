//! Tables and their events as posts, worded for one audience. Nothing here changes anything.

mod board;
mod coaching;
mod ending;
mod events;
mod notices;
pub mod question;
mod refusal;
pub mod score;
mod status;
pub mod tally;
