//! Leagues and knockouts as pure functions, with no database and no wording.

mod deadlines;
mod fixture;
mod placing;
mod results;
mod sign_up;
#[cfg(test)]
mod tests;
mod withdrawals;

pub use deadlines::Alarm;
pub use fixture::{Fixture, PlayedGame, Scoring, Verdict, Way};
pub use placing::Placing;
pub use sign_up::{Contest, ContestRefusal, Departure, Format, Ready, Terms, WithdrawnBy};
