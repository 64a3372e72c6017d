//! How many analyses each person may still have. It is kept in memory alone, so a restart renews it.

use std::collections::HashMap;
use std::time::{Duration, Instant};

use crate::chat::UserId;

const SPAN: Duration = Duration::from_hours(1);
/// In that span. What is spent comes back evenly.
const WHOLE: u32 = 200;

/// When each person will have all of it again.
#[derive(Default)]
pub struct Allowances(HashMap<UserId, Instant>);

impl Allowances {
    /// The error is how long until there is enough.
    pub fn affords(&self, user: UserId, cost: u32, now: Instant) -> Result<(), Duration> {
        (self.whole_after(user, cost, now) - now).checked_sub(SPAN).filter(|wait| !wait.is_zero()).map_or(Ok(()), Err)
    }

    pub fn charge(&mut self, user: UserId, cost: u32, now: Instant) {
        self.0.retain(|_, whole_at| *whole_at > now);
        self.0.insert(user, self.whole_after(user, cost, now));
    }

    /// When someone will have all of it again, if they spend so much now.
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
