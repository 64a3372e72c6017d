//! What runs the handlers: transactions, timers, jobs and the outbox, for any number of doors at once.

mod admission;
mod door;
mod door_handle;
mod feed;
mod guests;
mod housekeeping;
mod intake;
mod jobs;
mod metrics;
mod open_door;
mod outbox;
mod queries;
mod shared;
#[cfg(test)]
pub mod tests;
mod timers;
mod transaction;
mod uptime;

use std::sync::Arc;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use tokio::sync::broadcast;
use tokio::sync::broadcast::error::RecvError;
use tokio::sync::mpsc::UnboundedReceiver;
use tracing::{Instrument, info_span};

use crate::bot::Change;
use crate::chat::{DoorId, Timestamp};
use crate::render;
use crate::store::Store;
use intake::inbox::Waiting;
use open_door::OpenDoor;
use outbox::courier::Courier;
use shared::{Clocks, Errand, Shared};
use uptime::HEARTBEAT;

pub use door::{
    Door, DoorError, Limits, Message, Options, Pace, Quota, Quotas, Receipt, Sent, TopicClue, Update, When,
};
pub use door_handle::DoorHandle;
pub use feed::boards::{Boards, PageRefusal};
pub use feed::looks::{Closing, Live, TimeSource};
pub use feed::presence::{Attendance, Watched};
pub use feed::visits::{Visitor, Visits};
pub use intake::queued::QueuedUpdate;
pub use outbox::drawing::file_of;

/// How long a stop waits for sends in flight. What is cut off stays in the outbox.
const LAST_SENDS: Duration = Duration::from_secs(5);

/// The running bot. Its doors feed it updates, and it answers through them.
#[derive(Clone)]
pub struct Runtime(Arc<Shared>);

impl Runtime {
    /// Starts the runtime, and resumes the replies, jobs and deferred updates that the last run left for these doors.
    pub async fn start(store: Store, doors: Vec<(Arc<dyn Door>, Options)>) -> Result<Runtime> {
        tokio::task::spawn_blocking(render::warm_up);
        Runtime::start_on(Box::new(|| (Timestamp::now(), Instant::now())), store, doors).await
    }

    async fn start_on(clocks: Clocks, store: Store, doors: Vec<(Arc<dyn Door>, Options)>) -> Result<Runtime> {
        let (wall, steady) = clocks();
        let mut db = store.lock().await;
        db.drop_unfilled_files().await?;
        let mut open_doors: Vec<Arc<OpenDoor>> = Vec::new();
        for (door, options) in doors.into_iter().chain([guests::door()]) {
            ensure!(open_doors.iter().all(|open| open.id != door.id()), "two doors have the same id");
            let own_time = db.own_time(door.id()).await?.unwrap_or(wall);
            open_doors.push(Arc::new(OpenDoor::new(door, options, own_time, steady)));
        }
        let (shared, errands) = Shared::new(store, open_doors, clocks);
        for chats in shared.doors.iter().map(|door| door.id.chats()) {
            db.backlog(&chats).await?.into_iter().for_each(|(chat, _)| shared.wake(chat));
            db.queued(&chats, None).await?.into_iter().for_each(|job| shared.launch(job));
            db.queued(&chats, None).await?.into_iter().for_each(|update| shared.defer(Waiting::resumed(update)));
        }
        let runtime = Runtime(Arc::new(shared));
        runtime.spawn_until_stop(run_errands(runtime.clone(), errands));
        runtime.spawn_until_stop(watch_time(runtime.0.clone()));
        runtime.spawn_until_stop(housekeeping::run(runtime.0.clone()));
        runtime.spawn_until_stop(count_changes(runtime.0.clone(), runtime.feed()));
        Ok(runtime)
    }

    /// The handle through which a door hands in its updates. The door must be one that was passed to `start`.
    pub fn door(&self, id: DoorId) -> Result<DoorHandle> {
        Ok(DoorHandle { shared: self.0.clone(), door: self.0.door(id).context("that door is not open")?.clone() })
    }

    /// What happens at all tables from now on, in order, each change once it is committed. A reader that falls
    /// behind is told how many it has missed.
    pub fn feed(&self) -> broadcast::Receiver<Arc<Change>> {
        self.0.feed.subscribe()
    }

    /// The touch board's interface to the runtime.
    pub fn boards(&self) -> Boards {
        Boards::new(self.0.clone())
    }

    pub fn visits(&self) -> Visits {
        Visits(self.0.clone())
    }

    /// Whether commits are succeeding and every door can reach its chat service.
    pub fn is_healthy(&self) -> bool {
        self.0.doors.iter().filter(|door| door.id != DoorId::GUESTS).all(|door| self.0.is_healthy(door))
    }

    /// The metrics in Prometheus's text format.
    pub async fn metrics(&self) -> String {
        if let Ok(depth) = self.outbox_depth().await {
            self.0.metrics.outbox_depth.set(depth);
        }
        self.0.metrics.text()
    }

    pub async fn stop(&self) {
        self.0.stopping.cancel();
        self.0.tasks.close();
        if tokio::time::timeout(LAST_SENDS, self.0.tasks.wait()).await.is_err() {
            tracing::warn!("some sends did not finish; they will be made again at the next start");
        }
        if let Err(error) = self.0.store.close().await {
            tracing::warn!("the database was not tidied, which loses nothing: {error}");
        }
    }

    async fn outbox_depth(&self) -> Result<i64> {
        let mut db = self.0.store.lock().await;
        let mut depth = 0;
        for door in &self.0.doors {
            depth += db.backlog(&door.id.chats()).await?.iter().map(|&(_, count)| i64::from(count)).sum::<i64>();
        }
        Ok(depth)
    }

    fn spawn_until_stop(&self, work: impl Future<Output = ()> + Send + 'static) {
        self.0.tasks.spawn(self.0.stopping.clone().run_until_cancelled_owned(work));
    }
}

/// Starts a task for each errand.
async fn run_errands(runtime: Runtime, mut errands: UnboundedReceiver<(Arc<OpenDoor>, Errand)>) {
    while let Some((door, errand)) = errands.recv().await {
        let shared = runtime.0.clone();
        match errand {
            Errand::Courier { chat, lane, mailbox } => {
                let span = info_span!(parent: None, "outbox", chat = chat.number);
                runtime.0.tasks.spawn(Courier::new(shared, door, chat, lane, mailbox).run().instrument(span));
            }
            Errand::Job(job) => {
                let span = info_span!(parent: None, "job", chat = job.place.chat.number);
                runtime.0.tasks.spawn(jobs::run(shared, door, *job).instrument(span));
            }
            Errand::Inbox(chat) => {
                let span = info_span!(parent: None, "inbox", chat = chat.number);
                runtime.spawn_until_stop(intake::deferred::work_off(shared, door, chat).instrument(span));
            }
        }
    }
}

/// Reads the clock often, so that a stall of the process shows as a gap between two readings.
async fn watch_time(shared: Arc<Shared>) {
    loop {
        tokio::time::sleep(HEARTBEAT).await;
        shared.doors.iter().for_each(|door| drop(shared.uptime(door)));
    }
}

async fn count_changes(shared: Arc<Shared>, mut feed: broadcast::Receiver<Arc<Change>>) {
    loop {
        match feed.recv().await {
            Ok(change) => change.events.iter().for_each(|event| shared.metrics.count(event)),
            Err(RecvError::Lagged(_)) => {}
            Err(RecvError::Closed) => return,
        }
    }
}
