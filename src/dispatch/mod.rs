//! Decides which handler a piece of work is for, runs it, and hands its events to the features that listen.
//!
//! This is the only module that knows all features.

mod answers;
mod choice;
mod jobs;
mod listeners;
pub mod outside;
pub mod pictures;
mod run;
mod talk;
#[cfg(test)]
mod tests;
mod touch;
pub mod usage;
mod work;

pub use jobs::{BACKGROUND_LANE, StoredJob};
pub use listeners::Appointment;
pub use run::handle;
pub use work::{Input, Touch, Work};
