//! The whole bot, driven by people's actions against a real database, a chat in memory and a simulated clock.

mod chaos;
pub mod delivery;
mod door;
mod doors;
mod intent;
mod pacing;
mod rig;
mod shares;
pub mod touch;
mod transcripts;
mod troubles;
pub mod upgrade;

pub use std::sync::atomic::Ordering;
pub use std::sync::{Arc, Mutex, MutexGuard};
pub use std::time::{Duration, Instant};

pub use door::*;
pub use rig::*;

pub use super::*;
pub use crate::chat::*;
pub use crate::dispatch::Touch;
pub use crate::janggi::{Move, Side};
pub use crate::post::*;
pub use crate::render::{Mark, Scene};
pub use crate::shares::locked;
pub use crate::store::Find;
pub use crate::text::Lang;

/// Cho mates with `62 12`.
pub const MATE_IN_ONE: &str = "4k4/7R1/9/9/9/1R7/9/9/9/5K3 w";

pub const fn chat_id(number: i64) -> ChatId {
    NEAR.chat(number)
}

pub fn secs(seconds: u64) -> Duration {
    Duration::from_secs(seconds)
}

pub fn hours(hours: u64) -> Duration {
    Duration::from_hours(hours)
}
