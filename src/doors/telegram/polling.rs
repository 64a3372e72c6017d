//! Long polling. A poll's offset confirms the updates of the poll before, so it is set only after those are committed.

use std::time::{Duration, Instant};

use serde_json::Value;
use teloxide::payloads::{DeleteWebhook, GetUpdates, GetUpdatesSetters, GetWebhookInfo};
use tokio_util::sync::CancellationToken;
use url::Url;

use super::client::{Client, POLL_TIMEOUT};
use super::errors::Error;
use super::intake::Intake;
use super::outage::Outage;
use super::wanting_updates;
use crate::runtime::{DoorError, When};

/// The most that Telegram hands over at once.
const BATCH: u8 = 100;
/// A request and its answer take less than this, unless something is wrong.
const ROUND_TRIP: Duration = Duration::from_secs(1);
/// The least time between two polls with one offset. Within half a second Telegram would hand over a single update,
/// which would look like an emptied queue. It also keeps a server that answers at once from being flooded.
const SHORTEST_INTERVAL: Duration = Duration::from_secs(1);
/// Telegram holds a poll for at least this long, if one with the same offset began within this time.
const REPEATED_HOLD: Duration = Duration::from_secs(3);

/// One answered poll.
struct Poll {
    updates: Vec<Value>,
    began: Instant,
    /// When Telegram would have answered it with nothing.
    expiry: Instant,
    ended: Instant,
}

/// What the polls so far have shown.
struct Progress {
    offset: Option<i32>,
    /// The latest poll's offset, and when it began.
    asked: Option<(Option<i32>, Instant)>,
    /// The end of the latest poll that emptied Telegram's queue.
    emptied: Instant,
    /// Every update from before this time has been received.
    cleared: Instant,
}

pub async fn run(intake: &Intake, stop: &CancellationToken) -> anyhow::Result<()> {
    let mut progress = Progress { offset: None, asked: None, emptied: Instant::now(), cleared: Instant::now() };
    stop.run_until_cancelled(remove_webhook(&intake.telegram.client)).await.transpose()?;
    let mut outage = Outage::default();
    // `stop` ends only the waiting. A batch that has arrived is still handled.
    while let Some(polled) = stop.run_until_cancelled(poll(intake, &mut progress)).await {
        let pause = match polled {
            Ok(poll) => match take_in(intake, &poll, &mut progress).await {
                Ok(()) => {
                    outage.end();
                    continue;
                }
                Err(error) => outage.of_database(&error),
            },
            Err(error) => outage.of_service("fetch updates", error)?,
        };
        intake.runtime.interrupted();
        stop.run_until_cancelled(tokio::time::sleep(pause)).await;
    }
    Ok(())
}

/// A webhook left over from an earlier run would block polling. The updates that wait for it are kept.
async fn remove_webhook(client: &Client) -> anyhow::Result<()> {
    let info = Outage::default().outlast("look for a webhook", || client.call(GetWebhookInfo::new())).await?;
    if let Some(url) = info["url"].as_str().filter(|url| !url.is_empty()) {
        let url = Url::parse(url).ok();
        tracing::warn!(
            "removing the webhook to {} in order to poll",
            url.as_ref().and_then(Url::host_str).unwrap_or("?")
        );
        Outage::default().outlast("remove the webhook", || client.call(DeleteWebhook::new())).await?;
    }
    Ok(())
}

async fn poll(intake: &Intake, progress: &mut Progress) -> Result<Poll, Error> {
    let offset = progress.offset;
    let repeats = progress.asked.filter(|asked| asked.0 == offset).map(|asked| asked.1);
    if let Some(earlier) = repeats {
        tokio::time::sleep_until((earlier + SHORTEST_INTERVAL).into()).await;
    }
    let seconds = (intake.runtime.patience().as_secs_f32().ceil() as u32).max(1);
    let held = held_for(seconds, repeats.map(|earlier| earlier.elapsed()));
    let payload = wanting_updates(GetUpdates { offset, ..GetUpdates::new() }.limit(BATCH).timeout(seconds));
    let began = Instant::now();
    progress.asked = Some((offset, began));
    match intake.telegram.client.call_within(held + POLL_TIMEOUT, payload).await? {
        Value::Array(updates) => Ok(Poll { updates, began, expiry: began + held, ended: Instant::now() }),
        _ => Err(DoorError::Garbled.into()),
    }
}

/// How long Telegram may hold a poll that asks for so many seconds, given the time since one with the same offset.
fn held_for(seconds: u32, since_same: Option<Duration>) -> Duration {
    let is_stretched = since_same.is_some_and(|since| since < REPEATED_HOLD + ROUND_TRIP);
    Duration::from_secs(seconds.into()).max(if is_stretched { REPEATED_HOLD } else { Duration::ZERO })
}

async fn take_in(intake: &Intake, poll: &Poll, progress: &mut Progress) -> anyhow::Result<()> {
    // An offset is used only once. Telegram may restart its ids at a lower number, and an old offset would then confirm
    // updates that were never read.
    progress.offset = None;
    intake.commit(&poll.updates, poll.when(progress)).await?;
    let last = poll.updates.iter().rev().find_map(|update| update["update_id"].as_i64());
    progress.offset = last.map(|id| (id as i32).wrapping_add(1));
    if poll.updates.len() < BATCH.into() {
        progress.cleared = if poll.updates.is_empty() { poll.ended.min(poll.expiry) } else { poll.began };
        progress.emptied = if poll.is_overdue() { progress.cleared } else { poll.ended };
        intake.runtime.caught_up(progress.cleared).await?;
    }
    Ok(())
}

impl Poll {
    /// Estimates when its updates happened, from the times of the polls. A tap has no date of its own.
    fn when(&self, progress: &Progress) -> When {
        let were_waiting = self.ended - self.began < ROUND_TRIP;
        let likely = match self.is_overdue() {
            true => progress.emptied,
            false if were_waiting => self.ended - self.began.duration_since(progress.emptied),
            false => self.ended,
        };
        When { likely, earliest: progress.cleared.min(likely) }
    }

    /// Whether its answer was held up on the way.
    fn is_overdue(&self) -> bool {
        self.ended > self.expiry + ROUND_TRIP
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_tap_that_ends_a_stretched_poll_is_not_dated_back() {
        let (began, second) = (Instant::now(), Duration::from_secs(1));
        let progress = Progress { offset: None, asked: None, emptied: began, cleared: began };
        let dated = |since_same: Option<Duration>| {
            let (expiry, ended) = (began + held_for(1, since_same), began + second * 5 / 2);
            Poll { updates: Vec::new(), began, expiry, ended }.when(&progress).likely - began
        };
        assert_eq!([Some(second), Some(5 * second), None].map(dated), [second * 5 / 2, Duration::ZERO, Duration::ZERO]);
    }
}
