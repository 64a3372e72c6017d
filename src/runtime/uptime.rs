//! A door's own time. Tables keep all their times in it. It runs by the steady clock, so no error in the wall clock
//! touches it, and it stands still while the door cannot be heard, so an outage is charged to nobody.

use std::time::{Duration, Instant};

use crate::chat::Timestamp;

/// How often a running process looks at the time.
pub const HEARTBEAT: Duration = Duration::from_millis(250);
/// A longer gap between two looks means that the process was stopped or starved.
const STALL: Duration = Duration::from_secs(1);
/// A longer silence was an outage, though nobody reported it.
const LONGEST_SILENCE: Duration = Duration::from_secs(15);

#[derive(Clone, Copy, Debug)]
pub struct Uptime {
    /// The latest look at the time.
    now: Instant,
    /// When the chat service was last heard.
    heard: Instant,
    interrupted: bool,
    /// When the latest outage began, unless that was before this run.
    outage_began: Option<Instant>,
    outage_ended: Instant,
    /// The own time all through that outage.
    stood_at: Timestamp,
}

impl Uptime {
    /// It goes on from `own` once the service is heard.
    pub fn resumed(own: Timestamp, now: Instant) -> Uptime {
        Uptime { now, heard: now, interrupted: true, outage_began: None, outage_ended: now, stood_at: own }
    }

    /// Takes a look at the time, and leaves out any stall since the last one.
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

    /// Notes that the service has just been heard.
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

    /// A moment in the own time. All of an outage is one instant.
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

    /// Lets time pass with the process running and the service heard all along.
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
