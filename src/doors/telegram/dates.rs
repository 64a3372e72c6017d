//! Estimates when a message was sent, by our monotonic clock. Its date is in whole seconds by Telegram's clock, and our
//! wall clock may be wrong, so the two clocks are matched by the messages that arrived soonest.

use std::collections::VecDeque;
use std::time::{Duration, Instant};

use crate::runtime::When;

/// How many messages are remembered, so that one with a wrong date is forgotten in time.
const SAMPLES: usize = 32;
const ROUNDING: Duration = Duration::from_secs(1);
/// Telegram keeps no update for longer.
const OLDEST: Duration = Duration::from_hours(24);

#[derive(Default)]
pub struct Dates(VecDeque<(i64, Instant)>);

impl Dates {
    /// Notes that Telegram's clock had reached `date` by the time `received`.
    pub fn note(&mut self, date: i64, received: Instant) {
        if self.0.len() == SAMPLES {
            self.0.pop_front();
        }
        self.0.push_back((date, received));
    }

    /// Improves the door's estimate of when a message came, by the message's date.
    pub fn refine(&self, date: i64, came: When, received: Instant) -> When {
        let age = |&(known, at): &(i64, Instant)| {
            let ahead = Duration::from_secs(known.abs_diff(date)).min(OLDEST);
            let since = received.duration_since(at);
            if known >= date { since + ahead } else { since.saturating_sub(ahead) }
        };
        let age = self.0.iter().map(age).max().unwrap_or_default();
        let before = |span: Duration| received.checked_sub(span).unwrap_or(came.earliest);
        let likely = before(age.saturating_sub(ROUNDING)).min(came.likely);
        // With nothing to compare it to, the date says nothing.
        let earliest = if self.0.len() > 1 { before(age + ROUNDING) } else { came.earliest };
        When { likely, earliest: earliest.min(likely) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_messages_age_does_not_depend_on_what_either_clock_reads() {
        let start = Instant::now();
        for telegram in [0, 1_800_000_000, 4_000_000_000] {
            let mut dates = Dates::default();
            let mut age = |date: i64, seconds: u64| {
                let received = start + Duration::from_secs(seconds);
                dates.note(telegram + date, received);
                let when = dates.refine(telegram + date, When::exactly(received), received);
                [when.likely, when.earliest].map(|at| (received - at).as_secs())
            };
            assert_eq!(age(0, 0), [0, 0]);
            assert_eq!(age(100, 100), [0, 1]);
            assert_eq!(age(105, 120), [14, 16]);
            assert_eq!(age(121, 121), [0, 1]);
        }
    }
}
