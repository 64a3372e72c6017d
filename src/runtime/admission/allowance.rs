//! How many analyses each person may still have. It is kept in memory alone, so a restart renews it.

use std::collections::HashMap;
use std::time::{Duration, Instant};

use crate::chat::UserId;

const SPAN: Duration = Duration::from_hours(1);
/// The full allowance for one `SPAN`. What is spent is refilled at a steady rate.
const WHOLE: u32 = 200;

/// The time at which each person's allowance will be full again.
#[derive(Default)]
pub struct Allowances(HashMap<UserId, Instant>);

impl Allowances {
    /// Checks that a person can afford `cost`. The error is how long they must wait until they can.
    pub fn affords(&self, user: UserId, cost: u32, now: Instant) -> Result<(), Duration> {
        (self.whole_after(user, cost, now) - now).checked_sub(SPAN).filter(|wait| !wait.is_zero()).map_or(Ok(()), Err)
    }

    pub fn charge(&mut self, user: UserId, cost: u32, now: Instant) {
        self.0.retain(|_, whole_at| *whole_at > now);
        self.0.insert(user, self.whole_after(user, cost, now));
    }

    /// When a person's allowance will be full again if they spend `cost` now.
    fn whole_after(&self, user: UserId, cost: u32, now: Instant) -> Instant {
        self.0.get(&user).map_or(now, |&whole_at| whole_at.max(now)) + SPAN / WHOLE * cost
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_runs_out_for_one_person_and_comes_back_evenly() {
        let (mut allowances, now) = (Allowances::default(), Instant::now());
        for _ in 0..40 {
            assert_eq!(allowances.affords(1.into(), 5, now), Ok(()));
            allowances.charge(1.into(), 5, now);
        }
        assert_eq!(allowances.affords(1.into(), 5, now), Err(Duration::from_secs(90)));
        assert_eq!(allowances.affords(2.into(), 5, now), Ok(()));
        assert_eq!(allowances.affords(1.into(), 1, now + Duration::from_secs(18)), Ok(()));
    }
}
