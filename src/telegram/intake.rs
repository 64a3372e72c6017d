//! The step that polling and the webhook share: updates go to the host, and taps get their answers.

use std::time::Duration;

use teloxide::requests::{HasPayload, Requester};
use teloxide::types::{CallbackQueryId, Update, UpdateKind};
use tokio_util::task::TaskTracker;

use super::{Telegram, events, failure};
use crate::chat::Timestamp;
use crate::host::{Event, Host, Receipt};

/// A longer answer fades before a child has read it, so it is shown as a box to dismiss.
const LONGEST_TOAST: usize = 45;
const FAREWELL: Duration = Duration::from_secs(2);

#[derive(Clone)]
pub struct Intake {
    pub telegram: Telegram,
    pub host: Host,
    answers: TaskTracker,
}

impl Intake {
    pub fn new(telegram: Telegram, host: Host) -> Intake {
        Intake { telegram, host, answers: TaskTracker::new() }
    }

    /// Once this succeeds the updates are on disk and may be confirmed. If it fails, none of them may be.
    pub async fn commit(&self, updates: &[Update]) -> anyhow::Result<()> {
        let now: Timestamp = Timestamp::now();
        let read: Vec<Option<Event>> =
            updates.iter().map(|update| events::event(update, &self.telegram.me, now)).collect();
        let passed_on: Vec<bool> = read.iter().map(Option::is_some).collect();
        let events: Vec<Event> = read.into_iter().flatten().collect();
        let receipts: Vec<Receipt> = if events.is_empty() { Vec::new() } else { self.host.handle(events).await? };
        let mut receipts = receipts.into_iter();
        for (update, passed_on) in updates.iter().zip(passed_on) {
            let receipt: Option<Receipt> = if passed_on { receipts.next() } else { None };
            if let UpdateKind::CallbackQuery(query) = &update.kind {
                self.answer(query.id.clone(), receipt.unwrap_or_default());
            }
        }
        Ok(())
    }

    /// Gives the answers that are under way a moment to arrive.
    pub async fn finish(&self) {
        self.answers.close();
        if tokio::time::timeout(FAREWELL, self.answers.wait()).await.is_err() {
            tracing::debug!("some taps were left unanswered");
        }
    }

    /// Every tap needs an answer, if only an empty one, or its button keeps spinning.
    fn answer(&self, tap: CallbackQueryId, receipt: Receipt) {
        let mut request = self.telegram.bot.answer_callback_query(tap);
        request.payload_mut().show_alert = receipt.toast.as_ref().map(|toast| toast.chars().count() > LONGEST_TOAST);
        request.payload_mut().text = receipt.toast;
        self.answers.spawn(async move {
            if let Err(error) = request.await {
                tracing::debug!("a tap was not answered: {}", failure::describe(&error));
            }
        });
    }
}
