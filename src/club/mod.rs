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

pub use contest::{Contest, Format, Foul, Ready, Terms};
pub use deadlines::Alarm;
pub use fixture::{Fixture, Verdict, Way};
pub use placing::Placing;
pub use rating::{Standing, Tally, rate, season};
pub use scoring::Scoring;
