//! The step that polling and the webhook share: updates go to the runtime, and taps get their answers.

use std::sync::{Arc, Mutex, PoisonError};
use std::time::{Duration, Instant};

use serde_json::Value;
use teloxide::payloads::AnswerCallbackQuery;
use teloxide::types::CallbackQueryId;
use tokio_util::task::TaskTracker;

use super::Telegram;
use super::dates::Dates;
use super::events::{self, PassedOver};
use crate::runtime::{DoorHandle, Receipt, Update, When};
use crate::shares::Turns;

/// A longer toast would fade before a child has read it, so it is shown as a box to dismiss.
const LONGEST_TOAST: usize = 45;
const FAREWELL: Duration = Duration::from_secs(2);
/// The most answers to taps that may be under way at once, in all and for one chat. Each takes a socket.
const OPEN_ANSWERS: (usize, usize) = (256, 192);
const MOST_WAITING_ANSWERS: usize = 10_000;
/// After this long, Telegram no longer takes the answer to a tap.
const LATEST_ANSWER: Duration = Duration::from_secs(150);

#[derive(Clone)]
pub struct Intake {
    pub telegram: Telegram,
    pub runtime: DoorHandle,
    dates: Arc<Mutex<Dates>>,
    answers: TaskTracker,
    answer_turns: Turns,
}

impl Intake {
    pub fn new(telegram: Telegram, runtime: DoorHandle) -> Intake {
        let answer_turns = Turns::new(OPEN_ANSWERS.0, OPEN_ANSWERS.1);
        Intake { telegram, runtime, dates: Arc::default(), answers: TaskTracker::new(), answer_turns }
    }

    /// Once this succeeds the updates are on disk and may be confirmed. If it fails, none of them may be.
    pub async fn commit(&self, updates: &[Value], came: When) -> anyhow::Result<()> {
        let read = self.read(updates, came);
        let reasons: Vec<Option<PassedOver>> = read.iter().map(|event| event.as_ref().err().copied()).collect();
        let events: Vec<Update> = read.into_iter().flatten().collect();
        let mut receipts = self.runtime.handle(events).await?.into_iter();
        for (update, reason) in updates.iter().zip(reasons) {
            let receipt = match reason {
                Some(reason) => {
                    self.pass_over(update, reason);
                    None
                }
                None => receipts.next(),
            };
            if let Some(query) = update.get("callback_query") {
                self.answer(query, receipt.unwrap_or(Receipt::Decided(None)));
            }
        }
        Ok(())
    }

    fn read(&self, updates: &[Value], came: When) -> Vec<Result<Update, PassedOver>> {
        let received = Instant::now();
        let date = |update: &Value| update["message"]["date"].as_i64();
        let mut dates = self.dates.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(latest) = updates.iter().filter_map(date).max() {
            dates.note(latest, received);
        }
        let when = |update: &Value| date(update).map_or(came, |date| dates.refine(date, came, received));
        updates.iter().map(|update| events::event(update, &self.telegram.me, when(update))).collect()
    }

    fn pass_over(&self, update: &Value, reason: PassedOver) {
        let id = update["update_id"].as_i64();
        match reason {
            PassedOver::Unreadable => tracing::warn!(update = id, "passed over an update that could not be read"),
            PassedOver::Unasked => {
                tracing::warn!(update = id, "passed over an update of a kind that was not asked for")
            }
            PassedOver::Irrelevant => tracing::debug!(update = id, "passed over an update that is not for the bot"),
        }
        self.runtime.pass_over(reason.name());
    }

    /// Gives the answers that are under way a moment to arrive.
    pub async fn finish(&self) {
        self.answers.close();
        if tokio::time::timeout(FAREWELL, self.answers.wait()).await.is_err() {
            tracing::debug!("some taps were left unanswered");
        }
    }

    /// Every tap needs an answer, if only an empty one, or its button keeps spinning.
    fn answer(&self, query: &Value, receipt: Receipt) {
        let Some(id) = query["id"].as_str() else { return };
        if self.answers.len() >= MOST_WAITING_ANSWERS {
            tracing::debug!("a tap was not answered: too many are waiting");
            return;
        }
        let mut payload = AnswerCallbackQuery::new(CallbackQueryId(id.to_owned()));
        let chat = super::DOOR.chat(query["message"]["chat"]["id"].as_i64().unwrap_or_default());
        let client = self.telegram.client.clone();
        let turns = self.answer_turns.clone();
        self.answers.spawn(async move {
            payload.text = receipt.toast().await;
            payload.show_alert = payload.text.as_ref().map(|toast| toast.chars().count() > LONGEST_TOAST);
            let Ok(_turn) = tokio::time::timeout(LATEST_ANSWER, turns.take(chat)).await else { return };
            // The call is boxed, so that a task which is still waiting for its turn takes little memory.
            if let Err(error) = Box::pin(client.call(payload)).await {
                tracing::debug!("a tap was not answered: {error}");
            }
        });
    }
}
