//! A door's own time, in which tables keep all their times. It follows the steady clock, so wall clock errors do not
//! affect it, and it stops while the chat service is unreachable, so an outage costs no player any time.

use std::time::{Duration, Instant};

use crate::chat::Timestamp;

/// How often the process reads the clock in order to detect stalls.
pub const HEARTBEAT: Duration = Duration::from_millis(250);
/// A longer gap between two clock readings means that the process was stopped or starved.
const STALL: Duration = Duration::from_secs(1);
/// A longer time without contact with the service counts as an outage, even if the door reported none.
const LONGEST_SILENCE: Duration = Duration::from_secs(15);

#[derive(Clone, Copy, Debug)]
pub struct Uptime {
    /// The latest reading of the steady clock.
    now: Instant,
    /// The time of the last contact with the chat service.
    heard: Instant,
    interrupted: bool,
    /// When the latest outage began, unless that was before this run.
    outage_began: Option<Instant>,
    outage_ended: Instant,
    /// The value at which the own time stood still during the latest outage.
    stood_at: Timestamp,
}

impl Uptime {
    /// Starts in an outage. The time resumes from `own` at the first contact with the service.
    pub fn resumed(own: Timestamp, now: Instant) -> Uptime {
        Uptime { now, heard: now, interrupted: true, outage_began: None, outage_ended: now, stood_at: own }
    }

    /// Records a clock reading. A stall since the previous reading is treated as an outage.
    pub fn advance(&mut self, now: Instant) {
        if now.duration_since(self.now) > STALL && self.is_hearing() {
            self.heard = self.now;
            self.end_outage(now);
        }
        self.now = self.now.max(now);
    }

    /// Notes that the service could not be reached. The time since it was last heard does not count.
    pub fn interrupt(&mut self) {
        self.interrupted = true;
    }

    /// Notes a contact with the service, which ends any outage.
    pub fn hear(&mut self) {
        if !self.is_hearing() {
            self.end_outage(self.now);
        }
        self.heard = self.now;
    }

    pub fn is_hearing(&self) -> bool {
        !self.interrupted && self.now.duration_since(self.heard) <= LONGEST_SILENCE
    }

    pub fn now(&self) -> Timestamp {
        self.own_time(self.now)
    }

    /// Converts an instant to own time. All instants within an outage map to the same value.
    pub fn own_time(&self, moment: Instant) -> Timestamp {
        let moment = moment.min(if self.is_hearing() { self.now } else { self.heard });
        let before_outage = self.outage_began.map_or(Duration::ZERO, |began| began.duration_since(moment));
        self.stood_at + moment.duration_since(self.outage_ended) - before_outage
    }

    fn end_outage(&mut self, now: Instant) {
        self.stood_at = self.own_time(self.heard);
        let was_first_heard = self.outage_began.is_none() && self.heard == self.outage_ended && self.interrupted;
        self.outage_began = (!was_first_heard).then_some(self.heard);
        self.outage_ended = now;
        self.heard = now;
        self.interrupted = false;
    }

    /// Advances the time as if the process had been running and in contact with the service throughout.
    #[cfg(test)]
    pub fn listen_until(&mut self, now: Instant) {
        if self.is_hearing() {
            self.heard = now;
        }
        self.now = now;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_leaves_out_stalls_and_outages_and_loses_no_fraction() {
        let start = Instant::now();
        let at = |millis: u64| start + Duration::from_millis(millis);
        let mut uptime = Uptime::resumed(Timestamp(5_000), at(1_000));
        uptime.advance(at(2_000));
        uptime.hear();
        assert_eq!(uptime.own_time(at(0)), Timestamp(5_000));
        for step in 1..=2_000 {
            uptime.advance(at(2_000) + Duration::from_micros(1_500 * step));
            uptime.hear();
        }
        assert_eq!(uptime.now(), Timestamp(8_000));

        uptime.advance(at(5_500));
        uptime.advance(at(17_500));
        assert_eq!((uptime.now(), uptime.is_hearing()), (Timestamp(8_500), true));
        assert_eq!([at(4_500), at(9_000)].map(|it| uptime.own_time(it)), [Timestamp(7_500), Timestamp(8_500)]);

        uptime.advance(at(18_000));
        uptime.interrupt();
        uptime.advance(at(60_000));
        assert_eq!((uptime.now(), uptime.is_hearing()), (Timestamp(8_500), false));
        uptime.hear();
        uptime.advance(at(60_400));
        assert_eq!(uptime.now(), Timestamp(8_900));
    }
}
