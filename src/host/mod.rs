//! The bot behind any front door: commands, views, the transaction, deadlines and the outbox.

mod actions;
mod batch;
mod command;
mod deadlines;
mod door;
mod exchange;
mod housekeeping;
mod inbox;
mod intake;
mod jobs;
mod limiter;
mod metrics;
mod outbox;
mod request;
mod settings;
#[cfg(test)]
mod tests;
mod turns;
mod uptime;
mod views;

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use tokio_util::sync::CancellationToken;
use tokio_util::task::TaskTracker;

use crate::chat::{ChatId, Timestamp};
use crate::render;
use crate::store::Store;
use deadlines::Agenda;
use housekeeping::Housekeeping;
use inbox::{Inbox, Waiting};
use jobs::{Importers, Pool};
use limiter::Limiter;
use metrics::Metrics;
use outbox::Couriers;
use uptime::Uptime;

pub use door::*;
pub use turns::Turns;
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

/// The wall clock, for dates, and the steady one, for lengths of time.
type Clocks = Box<dyn Fn() -> (Timestamp, Instant) + Send + Sync>;

struct Shared {
    store: Store,
    door: Arc<dyn Door>,
    options: Options,
    clocks: Clocks,
    uptime: Mutex<Uptime>,
    agenda: Mutex<Agenda>,
    limiter: Mutex<Limiter>,
    couriers: Couriers,
    inbox: Inbox,
    pool: Pool,
    /// The processor's time for reviews, imports and animations.
    background: Turns,
    importers: Importers,
    housekeeping: Housekeeping,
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
        Host::start_on(Box::new(|| (Timestamp::now(), Instant::now())), store, door, options).await
    }

    async fn start_on(clocks: Clocks, store: Store, door: Arc<dyn Door>, options: Options) -> anyhow::Result<Host> {
        let (wall, steady) = clocks();
        let mut db = store.lock().await;
        let own_time = db.own_time(*door.chats().start()).await?.unwrap_or(wall);
        db.drop_unfilled_files().await?;
        let backlog = db.backlog(&door.chats()).await?;
        let jobs = db.queued(&door.chats(), None).await?;
        let deferred = db.queued(&door.chats(), None).await?;
        let host = Host(Arc::new(Shared {
            store,
            door,
            options,
            clocks,
            uptime: Mutex::new(Uptime::resumed(own_time, steady)),
            agenda: Mutex::default(),
            limiter: Mutex::default(),
            couriers: Couriers::default(),
            inbox: Inbox::default(),
            pool: Pool::default(),
            background: Turns::new(jobs::spare_cores(), 1),
            importers: Importers::default(),
            housekeeping: Housekeeping::default(),
            metrics: Metrics::new(),
            committing: AtomicBool::new(true),
            tasks: TaskTracker::new(),
            stopping: CancellationToken::new(),
        }));
        backlog.into_iter().for_each(|(chat, _)| host.wake(chat));
        jobs.into_iter().for_each(|job| host.launch(job));
        deferred.into_iter().for_each(|event| host.defer(Waiting::resumed(event)));
        let chores = host.clone();
        host.0.tasks.spawn(async move {
            let running = async { tokio::join!(chores.keep_time(), housekeeping::run(&chores)) };
            chores.0.stopping.run_until_cancelled(running).await;
        });
        Ok(host)
    }

    /// Says that the chat service could not be reached. The time until it is heard again is charged to nobody.
    pub fn interrupted(&self) {
        self.uptime().interrupt();
    }

    /// Whether the database takes commits and the chat service is being heard.
    pub fn healthy(&self) -> bool {
        self.0.committing.load(Ordering::Relaxed) && self.uptime().is_hearing()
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
        (self.0.clocks)().0
    }

    fn steady(&self) -> Instant {
        (self.0.clocks)().1
    }

    /// The bot's own time, brought up to date.
    fn uptime(&self) -> MutexGuard<'_, Uptime> {
        let mut uptime = locked(&self.0.uptime);
        uptime.advance(self.steady());
        uptime
    }

    /// Looks at the time often, so that a stall of the process shows as a gap.
    async fn keep_time(&self) {
        loop {
            tokio::time::sleep(uptime::HEARTBEAT).await;
            drop(self.uptime());
        }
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
