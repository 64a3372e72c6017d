//! The bot behind any front door: commands, views, the transaction, deadlines and the outbox.

mod actions;
mod batch;
mod command;
mod deadlines;
mod door;
mod exchange;
mod intake;
mod jobs;
mod limiter;
mod metrics;
mod outbox;
mod request;
mod settings;
#[cfg(test)]
mod tests;
mod uptime;
mod views;

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use tokio_util::sync::CancellationToken;
use tokio_util::task::TaskTracker;

use crate::chat::{ChatId, Timestamp};
use crate::render;
use crate::store::{Db, Entry, Queue, Store};
use deadlines::Agenda;
use jobs::{Pool, Task};
use limiter::Limiter;
use metrics::Metrics;
use outbox::Couriers;
use uptime::Uptime;

pub use door::*;
pub use views::{card_picture, menu, still};

/// How long a stop waits for sends in flight. What is cut off stays in the outbox.
const LAST_SENDS: Duration = Duration::from_secs(5);

/// The running bot. A front door feeds it events, and it answers through that door.
#[derive(Clone)]
pub struct Host(Arc<Shared>);

#[derive(Clone, Debug, Default)]
pub struct Options {
    /// Whether to keep to the chat service's sending limits, and to limit what one person can ask for.
    pub pacing: bool,
    /// The only chats served. If empty, all are.
    pub allowed_chats: Vec<ChatId>,
}

type WallClock = Box<dyn Fn() -> Timestamp + Send + Sync>;

struct Shared {
    store: Store,
    door: Arc<dyn Door>,
    options: Options,
    wall: WallClock,
    uptime: Mutex<Uptime>,
    agenda: Mutex<Agenda>,
    limiter: Mutex<Limiter>,
    couriers: Couriers,
    pool: Pool,
    metrics: Metrics,
    /// Whether the latest commit of events went through.
    committing: AtomicBool,
    tasks: TaskTracker,
    stopping: CancellationToken,
}

impl Host {
    /// Starts, and takes up the replies and searches that the last run still owed.
    pub async fn start(store: Store, door: Arc<dyn Door>, options: Options) -> anyhow::Result<Host> {
        tokio::task::spawn_blocking(render::warm_up);
        Host::start_on(Box::new(Timestamp::now), store, door, options).await
    }

    async fn start_on(wall: WallClock, store: Store, door: Arc<dyn Door>, options: Options) -> anyhow::Result<Host> {
        let mut db: Db = store.lock().await;
        let (heard, lost): (Timestamp, Duration) =
            db.uptime(*door.chats().start()).await?.unwrap_or((wall(), Duration::ZERO));
        let backlog: Vec<(ChatId, u32)> = db.backlog(&door.chats()).await?;
        let owed: Vec<Entry<Task>> = db.queued(Queue::Jobs, &door.chats()).await?;
        let host: Host = Host(Arc::new(Shared {
            store,
            door,
            options,
            wall,
            uptime: Mutex::new(Uptime::resumed(heard, lost)),
            agenda: Mutex::default(),
            limiter: Mutex::default(),
            couriers: Couriers::default(),
            pool: Pool::default(),
            metrics: Metrics::new(),
            committing: AtomicBool::new(true),
            tasks: TaskTracker::new(),
            stopping: CancellationToken::new(),
        }));
        backlog.into_iter().for_each(|(chat, _)| host.wake(chat));
        owed.into_iter().for_each(|job| host.launch(job));
        Ok(host)
    }

    /// Says that the chat service could not be reached. The time until it is heard again is charged to nobody.
    pub fn interrupted(&self) {
        locked(&self.0.uptime).interrupt();
    }

    /// Whether the database takes commits and the chat service is being heard.
    pub fn healthy(&self) -> bool {
        self.0.committing.load(Ordering::Relaxed) && locked(&self.0.uptime).is_hearing(self.wall())
    }

    /// The metrics in Prometheus's text format.
    pub async fn metrics(&self) -> String {
        let backlog: anyhow::Result<Vec<(ChatId, u32)>> = self.0.store.lock().await.backlog(&self.0.door.chats()).await;
        if let Ok(backlog) = backlog {
            self.0.metrics.outbox_depth.set(backlog.iter().map(|&(_, count)| i64::from(count)).sum());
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

    fn wall(&self) -> Timestamp {
        (self.0.wall)()
    }

    /// Waits, and says whether to go on: a stop cuts the wait short.
    async fn rest(&self, span: Duration) -> bool {
        self.0.stopping.run_until_cancelled(tokio::time::sleep(span)).await.is_some()
    }
}

/// These locks guard plain bookkeeping, which a panic elsewhere leaves usable.
fn locked<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
