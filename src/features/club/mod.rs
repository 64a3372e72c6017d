//! The club: ratings and statistics, leagues and knockouts, and results that are entered, corrected or voided.

mod alerts;
mod changes;
pub mod contest;
pub mod contest_store;
pub mod contests;
mod corrections;
mod entrants;
mod name_only;
pub mod names;
pub mod news;
pub mod pictures;
mod posts;
mod rating;
mod rating_store;
pub mod results;
mod scenes;
pub mod standings;
mod terms;
#[cfg(test)]
mod tests;
pub mod voiding;
pub mod withdrawals;
mod wooden_results;
