//! Running jobs. A job is stored by the transaction that asks for it, done outside any, and removed by the one that acts
//! on its outcome. So it is done again after a kill, and still counts once.

use std::sync::Arc;
use std::time::Duration;

use anyhow::Result;
use async_trait::async_trait;

use super::door::DoorError;
use super::open_door::OpenDoor;
use super::shared::Shared;
use super::transaction::{Handled, Transaction};
use crate::bot::{Actor, Step, Workshop, windows};
use crate::chat::{ChatId, DoorId, FileId, Place, TableId, Timestamp};
use crate::dispatch::{Input, StoredJob, Work};
use crate::shares::Shares;
use crate::store::{self, Durability, Queue, Queued, Store};

const DATABASE_RETRY: Duration = Duration::from_secs(2);
const DOWNLOAD_TRIES: u32 = 4;

pub async fn run(
    shared: Arc<Shared>,
    door: Arc<OpenDoor>,
    Queued { id, place, payload: StoredJob(job) }: Queued<StoredJob>,
) {
    let (terms, failure) = (job.terms(), job.clone().failure());
    let working = async {
        let home = match place.chat.door {
            DoorId::ROOMS => windows::home_of(&mut shared.store.lock().await, place.chat).await?,
            _ => None,
        };
        job.work(&JobWorkshop { shared: &shared, door: &door, place, club: home.unwrap_or(place).chat }).await
    };
    let Some(worked) = shared.stopping.run_until_cancelled(working).await else { return };
    let done = worked.unwrap_or_else(|error| {
        tracing::error!("a job failed: {error:#}");
        failure.clone()
    });
    while let Err(error) = conclude(&shared, &door, id, terms.table, [&done, &failure]).await {
        tracing::warn!("cannot store a job's result yet: {error}");
        if !store::is_outage(&error) || !shared.rest(DATABASE_RETRY).await {
            return;
        }
    }
    if terms.drops_files {
        shared.upkeep.ask();
    }
}

/// Tries the steps in order until one succeeds, and removes the job.
async fn conclude(
    shared: &Shared,
    door: &OpenDoor,
    job: i64,
    table: Option<TableId>,
    steps: [&Arc<dyn Step>; 2],
) -> Result<()> {
    let mut transaction = Transaction::begin(shared, door, Durability::Synced).await?;
    if let Some(place) = transaction.db.place_of(Queue::Jobs, job).await? {
        let actor = Actor { on_behalf_of: transaction.db.asker_of_job(job).await?, ..Actor::default() };
        for step in steps {
            let input = Input { table, actor: actor.clone(), ..transaction.input(place, Work::Step(step.clone())) };
            if !matches!(transaction.run(input).await?, Handled::Failed | Handled::Damaged) {
                break;
            }
        }
        transaction.db.dequeue(Queue::Jobs, job).await?;
    }
    transaction.commit().await
}

struct JobWorkshop<'a> {
    shared: &'a Shared,
    door: &'a OpenDoor,
    /// Where the job was asked for.
    place: Place,
    /// The chat that holds its games and files. It differs from the place's if that is a group's room.
    club: ChatId,
}

#[async_trait]
impl Workshop for JobWorkshop<'_> {
    fn chat(&self) -> ChatId {
        self.club
    }

    fn store(&self) -> &Store {
        &self.shared.store
    }

    fn shares(&self) -> &Shares {
        &self.shared.shares
    }

    fn wall(&self) -> Timestamp {
        self.shared.wall()
    }

    fn takes_its_time(&self) -> bool {
        self.door.takes_its_time
    }

    async fn download(&self, file: &FileId, limit: usize) -> Option<Vec<u8>> {
        for tried in 1..=DOWNLOAD_TRIES {
            let pause = match self.door.service.download(file, limit).await {
                Ok(bytes) => return Some(bytes),
                Err(DoorError::RetryAfter(span)) if tried < DOWNLOAD_TRIES => span.min(Duration::from_mins(1)),
                Err(DoorError::Unavailable(_) | DoorError::Unanswered(_)) if tried < DOWNLOAD_TRIES => {
                    Duration::from_secs(tried.into())
                }
                Err(failure) => {
                    tracing::warn!("cannot fetch a file: {failure}");
                    break;
                }
            };
            tokio::time::sleep(pause).await;
        }
        None
    }

    async fn run(&self, step: Arc<dyn Step>) -> Result<()> {
        let mut transaction = Transaction::begin(self.shared, self.door, Durability::Lazy).await?;
        transaction.run(transaction.input(self.place, Work::Step(step))).await?;
        transaction.commit().await
    }
}
