//! Waiting out trouble with the service or the database.

use std::time::Duration;

use anyhow::bail;

use super::errors::Error;
use crate::runtime::DoorError;

const FIRST_PAUSE: Duration = Duration::from_millis(250);
/// Well under the 150 seconds for which Telegram keeps a tap.
const LONGEST_PAUSE: Duration = Duration::from_secs(15);

/// A run of failures, with longer and longer pauses between the attempts.
#[derive(Default)]
pub struct Outage {
    failures: u32,
}

impl Outage {
    /// Repeats a call for as long as repeating may help.
    pub async fn outlast<T, R>(mut self, purpose: &str, call: impl Fn() -> R) -> anyhow::Result<T>
    where
        R: Future<Output = Result<T, Error>>,
    {
        loop {
            match call().await {
                Ok(answer) => return Ok(answer),
                Err(Error::Failed(failure @ (DoorError::Refused(_) | DoorError::Shut(_)))) => {
                    bail!("cannot {purpose}: {failure}")
                }
                Err(error) => tokio::time::sleep(self.of_service(purpose, error)?).await,
            }
        }
    }

    /// Logs a failed call and returns the pause before the next. A wrong token is an error, since waiting cannot fix
    /// it.
    pub fn of_service(&mut self, purpose: &str, error: Error) -> anyhow::Result<Duration> {
        let pause = match error {
            Error::BadToken => return Err(error.into()),
            Error::Failed(DoorError::RetryAfter(wait)) => wait.max(FIRST_PAUSE),
            _ => self.next_pause(),
        };
        tracing::warn!("cannot {purpose}, trying again in {pause:?}: {error}");
        Ok(pause)
    }

    /// Tells the operator of a failed commit and returns the pause before the next.
    pub fn of_database(&mut self, error: &anyhow::Error) -> Duration {
        let pause = self.next_pause();
        tracing::error!("the database failed, so updates wait at Telegram; trying again in {pause:?}: {error:#}");
        pause
    }

    /// Tells the operator why the webhook gets nothing, and returns the pause before looking again.
    pub fn of_delivery(&mut self, obstacle: &str) -> Duration {
        tracing::warn!("Telegram cannot deliver to the webhook: {obstacle}");
        self.next_pause()
    }

    pub fn end(&mut self) {
        if std::mem::take(&mut self.failures) > 0 {
            tracing::info!("updates are coming in again");
        }
    }

    fn next_pause(&mut self) -> Duration {
        let pause = FIRST_PAUSE.saturating_mul(2u32.saturating_pow(self.failures)).min(LONGEST_PAUSE);
        self.failures = self.failures.saturating_add(1);
        pause
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn pauses_double_up_to_a_limit_and_start_over() {
        let mut outage = Outage::default();
        let pauses: Vec<u128> = (0..100).map(|_| outage.next_pause().as_millis()).collect();
        assert_eq!(pauses[..8], [250, 500, 1000, 2000, 4000, 8000, 15000, 15000]);
        assert_eq!(pauses[99], 15000);
        outage.end();
        assert_eq!(outage.next_pause(), FIRST_PAUSE);
    }
}
