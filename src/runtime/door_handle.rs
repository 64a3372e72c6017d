//! A door's way in.

use std::sync::Arc;
use std::time::{Duration, Instant};

use anyhow::{Result, bail};

use super::door::{Receipt, Toast, Update};
use super::state::{OpenDoor, Shared};
use super::transaction::{Handled, Transaction};
use super::{intake, timers};
use crate::chat::{Person, Place, TableId};
use crate::handlers::{Actor, Input, Via, Work};
use crate::store::Durability;
use crate::table::Action;

#[derive(Clone)]
pub struct DoorHandle {
    shared: Arc<Shared>,
    door: Arc<OpenDoor>,
}

impl DoorHandle {
    pub(super) fn new(shared: Arc<Shared>, door: Arc<OpenDoor>) -> DoorHandle {
        DoorHandle { shared, door }
    }

    /// Decides on updates, in order within each chat, and returns a receipt for each once all are on disk.
    /// After an error the door must confirm none of them and offer them again: those that got through are known.
    pub async fn handle(&self, updates: Vec<Update>) -> Result<Vec<Receipt>> {
        intake::handle(&self.shared, &self.door, updates).await
    }

    /// Has a person act at a table with no message, as if from this place. A refusal comes back, and is not posted.
    #[cfg_attr(not(test), expect(dead_code, reason = "both doors bring messages"))]
    pub async fn act(&self, place: Place, table: TableId, person: Person, action: Action) -> Result<Toast> {
        let mut transaction = Transaction::begin(&self.shared, &self.door, Durability::Synced).await?;
        let actor = Actor { person: Some(person), via: Via::Direct, ..Actor::default() };
        let input = Input { table: Some(table), actor, ..transaction.input(place, Work::Act(action)) };
        let Handled::Done(toast) = transaction.run(input).await? else { bail!("the action failed") };
        transaction.save_time().await?;
        transaction.commit().await?;
        Ok(toast)
    }

    /// Says that nothing from before this moment is waiting at the chat service, and lets what was due by then happen.
    pub async fn caught_up(&self, until: Instant) -> Result<()> {
        timers::caught_up(&self.shared, &self.door, until).await
    }

    /// How soon [`DoorHandle::caught_up`] is wanted again.
    pub fn patience(&self) -> Duration {
        timers::patience(&self.shared, &self.door)
    }

    /// Says that the chat service could not be reached. The time until it is heard again is charged to nobody.
    pub fn interrupted(&self) {
        self.shared.uptime(&self.door).interrupt();
    }

    /// Counts an update that the door has not handed in.
    pub fn pass_over(&self, reason: &'static str) {
        self.shared.metrics.passed_over.get_or_create(&[("reason", reason)]).inc();
    }
}
