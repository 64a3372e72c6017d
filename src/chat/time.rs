use std::ops::{Add, Sub};
use std::time::{Duration, SystemTime};

use serde::{Deserialize, Serialize};

/// A moment, in milliseconds since 1970.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Timestamp(pub i64);

impl Timestamp {
    pub fn now() -> Timestamp {
        Timestamp(0) + SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default()
    }

    /// Converts this time to another clock, which reads `theirs` when this time's clock reads `ours`.
    pub fn shifted(self, ours: Timestamp, theirs: Timestamp) -> Timestamp {
        Timestamp(self.0.saturating_add(theirs.0.saturating_sub(ours.0)))
    }

    /// The time since an earlier moment, or zero if it is a later one.
    pub fn since(self, earlier: Timestamp) -> Duration {
        Duration::from_millis(self.0.saturating_sub(earlier.0).try_into().unwrap_or(0))
    }
}

impl Add<Duration> for Timestamp {
    type Output = Timestamp;

    fn add(self, span: Duration) -> Timestamp {
        Timestamp(self.0.saturating_add(span.as_millis().try_into().unwrap_or(i64::MAX)))
    }
}

impl Sub<Duration> for Timestamp {
    type Output = Timestamp;

    fn sub(self, span: Duration) -> Timestamp {
        Timestamp(self.0.saturating_sub(span.as_millis().try_into().unwrap_or(i64::MAX)))
    }
}

/// The times that matter while one event is handled.
#[derive(Clone, Copy, Debug, Default)]
pub struct Moment {
    /// The real time, which is used for dates and expiry.
    pub wall: Timestamp,
    /// The present in a door's own time, which tables run on. `acted` and `earliest` are in own time too.
    pub now: Timestamp,
    /// The best estimate of when the event happened.
    pub acted: Timestamp,
    /// The earliest time at which the event can have happened.
    pub earliest: Timestamp,
}

impl Moment {
    /// The same moment in another door's own time, which now reads `now`.
    pub fn rebased(self, now: Timestamp) -> Moment {
        let shift = |time: Timestamp| time.shifted(self.now, now);
        Moment { wall: self.wall, now, acted: shift(self.acted), earliest: shift(self.earliest) }
    }
}
