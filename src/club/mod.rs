//! What a chat's games add up to, as pure functions: ratings, leagues and knockouts.

mod contest;
mod deadlines;
mod fixture;
mod pairing;
mod placing;
mod rating;
mod results;
mod scoring;
#[cfg(test)]
mod tests;
mod withdrawals;

pub use contest::{Contest, Departure, Format, Foul, Ready, Terms, WithdrawnBy};
pub use deadlines::Alarm;
pub use fixture::{Fixture, Interrupted, PlayedGame, Verdict, Way};
pub use placing::Placing;
pub use rating::{Counted, RatedGame, Standing, Tally, all_time, ranking, rate, season};
pub use scoring::Scoring;
