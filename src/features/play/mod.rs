//! Playing a game: opening a table, moves, offers, clocks, the computer, invitations and rematches.

pub mod alerts;
pub mod computer;
pub mod invitations;
pub mod levels;
pub mod looking;
pub mod moves;
pub mod opening;
pub mod posts;
pub mod proposals;
pub mod rematch;
pub mod score;
pub mod space;
pub mod suggestions;
pub mod telling;
#[cfg(test)]
pub mod tests;
pub mod timers;
pub mod turn_preview;
