//! Long polling. A poll's offset confirms the poll before it, so it is set only after that one's commit.

use std::time::Duration;

use serde::Deserialize;
use serde_json::value::RawValue;
use teloxide::payloads::GetUpdatesSetters;
use teloxide::requests::{HasPayload, Requester};
use teloxide::types::{Update, UpdateId, UpdateKind, WebhookInfo};
use teloxide::{Bot, RequestError};
use tokio_util::sync::CancellationToken;

use super::{Intake, Outage, WANTED};

/// The most that Telegram hands over at once.
const BATCH: u8 = 100;

pub async fn run(intake: &Intake, stop: &CancellationToken) -> anyhow::Result<()> {
    stop.run_until_cancelled(remove_webhook(&intake.telegram.bot)).await.transpose()?;
    let mut outage: Outage = Outage::default();
    let mut offset: Option<i32> = None;
    // Only the waiting is cut short by `stop`: a batch that has arrived is seen through.
    while let Some(polled) = stop.run_until_cancelled(poll(intake, offset)).await {
        let pause: Duration = match polled {
            Ok(updates) => match take_in(intake, &updates, &mut offset).await {
                Ok(()) => {
                    outage.end();
                    continue;
                }
                Err(error) => outage.of_database(&error),
            },
            Err(error) => outage.of_service("fetch updates", &error)?,
        };
        intake.host.interrupted();
        stop.run_until_cancelled(tokio::time::sleep(pause)).await;
    }
    Ok(())
}

/// A webhook left over from an earlier run would block polling. The updates that wait for it are kept.
async fn remove_webhook(bot: &Bot) -> anyhow::Result<()> {
    let info: WebhookInfo = Outage::default().outlast("look for a webhook", || bot.get_webhook_info()).await?;
    if let Some(url) = info.url {
        tracing::warn!("removing the webhook to {} in order to poll", url.host_str().unwrap_or_default());
        Outage::default().outlast("remove the webhook", || bot.delete_webhook()).await?;
    }
    Ok(())
}

async fn poll(intake: &Intake, offset: Option<i32>) -> Result<Vec<Update>, RequestError> {
    let seconds: u32 = (intake.host.patience().as_secs_f32().ceil() as u32).max(1);
    let mut request = intake.telegram.bot.get_updates().limit(BATCH).timeout(seconds).allowed_updates(WANTED);
    request.payload_mut().offset = offset;
    request.await.or_else(|error| match &error {
        RequestError::InvalidJson { raw, .. } => salvage(raw).ok_or(error),
        _ => Err(error),
    })
}

async fn take_in(intake: &Intake, updates: &[Update], offset: &mut Option<i32>) -> anyhow::Result<()> {
    // The poll has spent its offset. Keeping it would confirm unread updates once ids restart at a lower number.
    *offset = None;
    intake.commit(updates).await?;
    *offset = updates.last().map(|update| update.id.0.cast_signed().wrapping_add(1));
    if updates.len() < BATCH.into() {
        intake.host.caught_up().await?;
    }
    Ok(())
}

/// Reads a batch one update at a time. teloxide gives up on all of it over one bad string, such as half an emoji,
/// and the same batch would then come back for ever.
fn salvage(answer: &str) -> Option<Vec<Update>> {
    #[derive(Deserialize)]
    struct Batch {
        result: Vec<Box<RawValue>>,
    }
    #[derive(Deserialize)]
    struct Numbered {
        update_id: UpdateId,
    }
    let read = |raw: &str| {
        serde_json::from_str(raw).ok().or_else(|| {
            let numbered: Numbered = serde_json::from_str(raw).ok()?;
            Some(Update { id: numbered.update_id, kind: UpdateKind::Error(serde_json::Value::Null) })
        })
    };
    let batch: Batch = serde_json::from_str(answer).ok()?;
    let updates: Vec<Update> = batch.result.iter().filter_map(|raw| read(raw.get())).collect();
    (!updates.is_empty()).then_some(updates)
}
