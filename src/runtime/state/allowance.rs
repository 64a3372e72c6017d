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
    pub fn charge(&mut self, user: UserId, cost: u32, now: Instant) -> Result<(), Duration> {
        self.0.retain(|_, whole_at| *whole_at > now);
        let whole_at = self.0.get(&user).copied().unwrap_or(now) + SPAN / WHOLE * cost;
        match (whole_at - now).checked_sub(SPAN).filter(|wait| !wait.is_zero()) {
            Some(wait) => Err(wait),
            None => {
                self.0.insert(user, whole_at);
                Ok(())
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_runs_out_for_one_person_and_comes_back_evenly() {
        let (mut allowances, now) = (Allowances::default(), Instant::now());
        assert!((0..40).all(|_| allowances.charge(1.into(), 5, now).is_ok()));
        assert_eq!(allowances.charge(1.into(), 5, now), Err(Duration::from_secs(90)));
        assert_eq!(allowances.charge(2.into(), 5, now), Ok(()));
        assert_eq!(allowances.charge(1.into(), 1, now + Duration::from_secs(18)), Ok(()));
    }
}
