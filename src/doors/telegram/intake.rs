//! The step that polling and the webhook share: updates go to the runtime, and taps get their answers.

use std::sync::{Arc, Mutex, PoisonError};
use std::time::{Duration, Instant};

use serde_json::Value;
use teloxide::payloads::AnswerCallbackQuery;
use teloxide::types::CallbackQueryId;
use tokio_util::task::TaskTracker;

use super::dates::Dates;
use super::events::{self, PassedOver};
use super::{Telegram, queries};
use crate::runtime::{DoorHandle, Receipt, Update, When};
use crate::shares::Turns;

/// A longer toast would fade before a child has read it, so it is shown as a box to dismiss.
const LONGEST_TOAST: usize = 45;
const FAREWELL: Duration = Duration::from_secs(2);
/// The most answers to taps that may be under way at once, in all and for one chat. Each takes a socket.
const OPEN_ANSWERS: (usize, usize) = (256, 192);
/// The most queries that may be under way at once. Each takes a socket in the end.
const OPEN_QUERIES: usize = 200;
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
    queries: TaskTracker,
}

impl Intake {
    pub fn new(telegram: Telegram, runtime: DoorHandle) -> Intake {
        let answer_turns = Turns::new(OPEN_ANSWERS.0, OPEN_ANSWERS.1);
        Intake {
            telegram,
            runtime,
            dates: Arc::default(),
            answers: TaskTracker::new(),
            answer_turns,
            queries: TaskTracker::new(),
        }
    }

    /// Once this succeeds the updates are on disk and may be confirmed. If it fails, none of them may be.
    pub async fn commit(&self, updates: &[Value], came: When) -> anyhow::Result<()> {
        let (asked, updates): (Vec<&Value>, Vec<&Value>) = updates.iter().partition(|update| queries::is_query(update));
        let read = self.read(&updates, came);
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
        asked.into_iter().for_each(|update| self.start_query(update));
        Ok(())
    }

    /// A query is answered in a task of its own, and is confirmed without waiting for that.
    fn start_query(&self, update: &Value) {
        match queries::read(update, &self.telegram.me) {
            Err(reason) => self.pass_over(update, reason),
            Ok(asked)
                if self.queries.len() < OPEN_QUERIES && self.runtime.admits_query(asked.sender, asked.query.kind) =>
            {
                self.queries.spawn(queries::answer(self.telegram.clone(), self.runtime.clone(), asked));
            }
            Ok(_) => self.runtime.pass_over("too_many_queries"),
        }
    }

    fn read(&self, updates: &[&Value], came: When) -> Vec<Result<Update, PassedOver>> {
        let received = Instant::now();
        let date = |update: &Value| update["message"]["date"].as_i64();
        let mut dates = self.dates.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(latest) = updates.iter().copied().filter_map(date).max() {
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
        self.queries.close();
        if tokio::time::timeout(FAREWELL, futures::future::join(self.answers.wait(), self.queries.wait()))
            .await
            .is_err()
        {
            tracing::debug!("some taps or queries were left unanswered");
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
