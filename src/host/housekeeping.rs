//! Clearing out what has expired. It goes in small steps, so it needs little room and holds nobody up, and its
//! failures touch nothing else.

use std::sync::Mutex;
use std::time::Duration;

use anyhow::Result;
use tokio::sync::Notify;

use super::{Host, locked};
use crate::chat::Timestamp;
use crate::store::{self, Durability};

const INTERVAL: Duration = Duration::from_mins(10);
const FILES_KEPT: Duration = Duration::from_hours(30 * 24);
const ROWS_A_STEP: u32 = 500;
const GAMES_A_STEP: u32 = 64;
/// After an erasure the log is emptied this often, for as long as a reply from before it may still be going out.
const SCRUB_INTERVAL: Duration = Duration::from_secs(2);
const SCRUBS: u32 = 30;

#[derive(Default)]
pub struct Housekeeping {
    wanted: Notify,
    scrub_wanted: Notify,
    /// In the bot's own time.
    last_asked: Mutex<Timestamp>,
}

impl Housekeeping {
    pub fn ask(&self) {
        self.wanted.notify_one();
    }

    pub fn ask_if_due(&self, now: Timestamp) {
        let mut last_asked = locked(&self.last_asked);
        if now.since(*last_asked) >= INTERVAL {
            *last_asked = now;
            self.ask();
        }
    }

    /// Says that something personal has been erased, which must not linger in the database's log.
    pub fn ask_to_scrub(&self) {
        self.scrub_wanted.notify_one();
    }
}

pub async fn run(host: &Host) {
    let tidying = async {
        loop {
            host.0.housekeeping.wanted.notified().await;
            if let Err(error) = tidy(host).await {
                tracing::warn!("expired data stays until the next try: {error}");
            }
        }
    };
    let scrubbing = async {
        loop {
            host.0.housekeeping.scrub_wanted.notified().await;
            for _ in 0..SCRUBS {
                tokio::time::sleep(SCRUB_INTERVAL).await;
                host.0.store.lock().await.empty_log().await.ok();
            }
        }
    };
    tokio::join!(tidying, scrubbing);
}

async fn tidy(host: &Host) -> Result<()> {
    let store = &host.0.store;
    locked(&host.0.limiter).prune(host.steady());
    host.0.couriers.prune();
    let files = store.lock().await.spent_files(host.wall() - FILES_KEPT).await?;
    for file in files {
        match erase_file(host, file).await {
            Err(error) if store::is_damage(&error) => tracing::error!(file, "an import cannot be erased: {error}"),
            erased => erased?,
        }
    }
    loop {
        let mut db = store.begin(Durability::Lazy).await?;
        let more = db.prune(host.wall(), ROWS_A_STEP).await?;
        db.commit().await?;
        db.empty_log().await?;
        if !more {
            return Ok(());
        }
    }
}

/// What is erased passes through the log, which is therefore emptied at each step. Steps shrink until they fit.
async fn erase_file(host: &Host, file: i64) -> Result<()> {
    let mut games = GAMES_A_STEP;
    loop {
        let step = async {
            host.0.store.lock().await.empty_log().await?;
            let mut db = host.0.store.begin(Durability::Lazy).await?;
            let more = db.erase_some_of_file(file, games).await?;
            db.commit().await?;
            anyhow::Ok(more)
        };
        match step.await {
            Ok(true) => {}
            Ok(false) => return Ok(()),
            Err(error) if games > 1 && store::is_outage(&error) => games = games.div_ceil(4),
            Err(error) => return Err(error),
        }
    }
}
