//! The handle through which a door passes updates to the runtime.

use std::sync::Arc;
use std::time::{Duration, Instant};

use anyhow::Result;

use super::door::{Receipt, Update};
use super::open_door::OpenDoor;
use super::shared::Shared;
use super::transaction::Transaction;
use super::{intake, queries, timers};
use crate::bot::Settings;
use crate::bot::outside::{Query, QueryKind};
use crate::chat::{ChatId, Person, Place, UpdateId, UserId};
use crate::dispatch::Work;
use crate::post::Suggestion;
use crate::store::Durability;
use crate::text::Lang;

#[derive(Clone)]
pub struct DoorHandle {
    pub(super) shared: Arc<Shared>,
    pub(super) door: Arc<OpenDoor>,
}

impl DoorHandle {
    /// Handles updates, in order within each chat, and returns a receipt for each once all are on disk. After an error
    /// the door must confirm none and offer them all again. Those already handled are then skipped.
    pub async fn handle(&self, updates: Vec<Update>) -> Result<Vec<Receipt>> {
        intake::handle(&self.shared, &self.door, updates).await
    }

    /// Counts a query against its sender's quota, and says whether it may be passed to [`DoorHandle::suggest`].
    pub fn admits_query(&self, sender: UserId, kind: QueryKind) -> bool {
        self.door.limits.pace.is_none() || self.door.queries.admits(sender, kind)
    }

    /// Answers a query from a chat that the bot is not in, or returns `None` if the door is to say nothing.
    pub async fn suggest(&self, id: UpdateId, query: Query) -> Result<Option<Vec<Suggestion>>> {
        queries::answer(&self.shared, &self.door, id, query).await
    }

    /// The language that a chat has chosen.
    pub async fn language(&self, chat: ChatId) -> Result<Lang> {
        Ok(self.shared.store.lock().await.chat::<Settings>(chat).await?.1.lang)
    }

    /// Updates the stored names of these people, skipping any who have none, and redraws the chat's tables.
    pub async fn rename(&self, people: &[Person], place: Place) -> Result<()> {
        let mut transaction = Transaction::begin(&self.shared, &self.door, Durability::Synced).await?;
        for person in people {
            if !transaction.db.people(&[person.id]).await?.is_empty() {
                transaction.db.save_name(person).await?;
            }
        }
        transaction.run_at_tables(place.chat, Work::Redraw).await?;
        transaction.commit().await
    }

    /// Reports that the door has handed in every update from before `until`, and fires what was due by then.
    pub async fn caught_up(&self, until: Instant) -> Result<()> {
        timers::caught_up(&self.shared, &self.door, until).await
    }

    /// Fires deadlines in an endless loop. It is for a door whose updates are never delayed on their way in.
    pub async fn keep_time(&self) {
        loop {
            if let Err(error) = self.caught_up(self.shared.steady()).await {
                tracing::warn!("cannot check the deadlines: {error:#}");
            }
            tokio::time::sleep(self.patience().min(Duration::from_secs(1))).await;
        }
    }

    /// How soon the door should call [`DoorHandle::caught_up`] again.
    pub fn patience(&self) -> Duration {
        timers::patience(&self.shared, &self.door)
    }

    /// Reports that the chat service could not be reached. The door's own time stops until it is reached again.
    pub fn interrupted(&self) {
        self.shared.uptime(&self.door).interrupt();
    }

    /// Counts an update that the door has not handed in.
    pub fn pass_over(&self, reason: &'static str) {
        self.shared.metrics.passed_over.get_or_create(&[("reason", reason)]).inc();
    }
}
