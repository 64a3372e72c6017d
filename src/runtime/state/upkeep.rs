//! Calls for housekeeping.

use std::sync::Mutex;
use std::time::{Duration, Instant};

use tokio::sync::Notify;

use super::lock::locked;

const INTERVAL: Duration = Duration::from_mins(10);

#[derive(Default)]
pub struct Upkeep {
    pub wanted: Notify,
    pub scrub_wanted: Notify,
    last_asked: Mutex<Option<Instant>>,
}

impl Upkeep {
    pub fn ask(&self) {
        self.wanted.notify_one();
    }

    pub fn ask_if_due(&self, now: Instant) {
        let mut last_asked = locked(&self.last_asked);
        if last_asked.is_none_or(|last| now.duration_since(last) >= INTERVAL) {
            *last_asked = Some(now);
            self.ask();
        }
    }

    /// Says that something personal has been erased, which must not linger in the database's log.
    pub fn ask_to_scrub(&self) {
        self.scrub_wanted.notify_one();
    }
}
