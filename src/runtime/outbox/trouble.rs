//! The retry policy for a reply that keeps failing. The fault may lie with the service or with the reply itself, and
//! only the success of other replies can tell which.

use std::time::Duration;

use tokio::time::Instant;

const FIRST_PAUSE: Duration = Duration::from_millis(500);
const LONGEST_PAUSE: Duration = Duration::from_secs(30);
/// After this many failures, the replies behind the failing one are sent ahead of it.
const STEPS_ASIDE: u32 = 2;
/// After this many failures, the reply is tried without its picture or file.
const SHEDS_MEDIA: u32 = 3;
/// After this many failures, the reply is given up, provided that another reply has got through.
const IS_POISONED: u32 = 5;
/// A reply is always given up after failing for this long while the service was up.
const LONGEST_TROUBLE: Duration = Duration::from_mins(10);
/// A call that is not answered has probably gone through, so it is made only once more.
const MOST_UNANSWERED: u32 = 2;

pub struct Trouble {
    /// The number of failures, not counting those during an outage.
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

    /// How long it is until the next attempt.
    pub fn pause(&self, now: Instant) -> Duration {
        self.retry_at - now
    }

    pub fn steps_aside(&self) -> bool {
        self.failures >= STEPS_ASIDE
    }

    pub fn sheds_media(&self) -> bool {
        self.failures >= SHEDS_MEDIA
    }

    /// Whether a call went unanswered. The reply then has only one attempt left, which must not be spent in an outage.
    pub fn is_unanswered(&self) -> bool {
        self.unanswered > 0
    }

    pub fn is_hopeless(&self) -> bool {
        self.unanswered >= MOST_UNANSWERED
            || (self.failures >= IS_POISONED && self.others_got_through)
            || self.paused >= LONGEST_TROUBLE
    }
}
