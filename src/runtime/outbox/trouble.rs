//! What becomes of a reply that keeps failing. It may be the service that is ill, or the reply that is poisoned, and
//! only the other replies can tell which.

use std::time::Duration;

use tokio::time::Instant;

const FIRST_PAUSE: Duration = Duration::from_millis(500);
const LONGEST_PAUSE: Duration = Duration::from_secs(30);
/// After so many failures the replies behind it go ahead.
const STEPS_ASIDE: u32 = 2;
/// After so many, its words are tried without its picture or file.
const SHEDS_MEDIA: u32 = 3;
/// After so many it is given up, once another reply has got through.
const IS_POISONED: u32 = 5;
/// It is given up in any case after failing for this long while the service was up.
const LONGEST_TROUBLE: Duration = Duration::from_mins(10);
/// A call that is not answered has probably gone through, so it is made only once more.
const MOST_UNANSWERED: u32 = 2;

pub struct Trouble {
    /// Those that no outage explains.
    failures: u32,
    unanswered: u32,
    others_got_through: bool,
    pause: Duration,
    paused: Duration,
    retry_at: Instant,
}

impl Trouble {
    pub fn new(now: Instant) -> Trouble {
        Trouble {
            failures: 0,
            unanswered: 0,
            others_got_through: false,
            pause: FIRST_PAUSE,
            paused: Duration::ZERO,
            retry_at: now,
        }
    }

    /// Notes a failure. One during an outage is not held against the reply.
    pub fn note_failure(&mut self, in_outage: bool, now: Instant) {
        if !in_outage {
            self.failures += 1;
            self.paused += self.pause;
        }
        self.retry_at = now + self.pause;
        self.pause = (self.pause * 2).min(LONGEST_PAUSE);
    }

    pub fn note_unanswered(&mut self) {
        self.unanswered += 1;
    }

    pub fn note_others_success(&mut self, now: Instant) {
        self.others_got_through = true;
        self.retry_at = now;
    }

    pub fn retry_at(&self) -> Instant {
        self.retry_at
    }

    /// How long the latest failure makes it wait.
    pub fn pause(&self, now: Instant) -> Duration {
        self.retry_at - now
    }

    pub fn steps_aside(&self) -> bool {
        self.failures >= STEPS_ASIDE
    }

    pub fn sheds_media(&self) -> bool {
        self.failures >= SHEDS_MEDIA
    }

    /// Whether it has only one attempt left, which an outage must not use up.
    pub fn is_unanswered(&self) -> bool {
        self.unanswered > 0
    }

    pub fn is_hopeless(&self) -> bool {
        self.unanswered >= MOST_UNANSWERED
            || (self.failures >= IS_POISONED && self.others_got_through)
            || self.paused >= LONGEST_TROUBLE
    }
}
