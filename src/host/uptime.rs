//! The bot's own time, which stands still while the bot cannot hear the chat. Tables keep all their times in it,
//! so an outage is charged to nobody and moves no deadline.

use std::time::Duration;

use crate::chat::Timestamp;

/// A silence longer than this was an outage, though nobody reported it: a frozen process, a sleeping laptop.
const LONGEST_SILENCE: Duration = Duration::from_secs(15);

#[derive(Clone, Copy, Debug)]
pub struct Uptime {
    /// When the chat service was last heard, on the wall clock.
    pub heard: Timestamp,
    /// All outages together.
    pub lost: Duration,
    /// The start and end of the latest outage, on the wall clock.
    outage: (Timestamp, Timestamp),
    interrupted: bool,
}

impl Uptime {
    pub fn resumed(heard: Timestamp, lost: Duration) -> Uptime {
        Uptime { heard, lost, outage: (heard, heard), interrupted: true }
    }

    pub fn interrupt(&mut self) {
        self.interrupted = true;
    }

    pub fn is_hearing(&self, wall: Timestamp) -> bool {
        !self.interrupted && wall.since(self.heard) <= LONGEST_SILENCE
    }

    /// Notes that the service was heard, unless that ends an outage, which takes a commit.
    pub fn keep_hearing(&mut self, wall: Timestamp) {
        if self.is_hearing(wall) {
            self.heard = wall;
        }
    }

    /// The state once the service has been heard at `wall`.
    pub fn hearing(self, wall: Timestamp) -> Uptime {
        if self.is_hearing(wall) {
            return Uptime { heard: wall, ..self };
        }
        Uptime { heard: wall, lost: self.lost + wall.since(self.heard), outage: (self.heard, wall), interrupted: false }
    }

    /// A moment on the wall clock in the bot's own time. All of an outage is one instant.
    pub fn own_time(&self, wall: Timestamp) -> Timestamp {
        let wall: Timestamp = if self.is_hearing(wall) { wall } else { wall.min(self.heard) };
        let (from, to): (Timestamp, Timestamp) = self.outage;
        wall - self.lost + to.since(wall.max(from))
    }
}
