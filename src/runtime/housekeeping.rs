//! Clearing out what has expired. It goes in small steps, so it needs little room and holds nobody up, and its
//! failures touch nothing else.

use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use anyhow::Result;
use tokio::sync::Notify;

use super::shared::Shared;
use crate::chat::ImportId;
use crate::shares::locked;
use crate::store::{self, Durability};

const FILES_KEPT: Duration = Duration::from_hours(30 * 24);
const ROWS_A_STEP: u32 = 500;
const GAMES_A_STEP: u32 = 64;
/// After an erasure the write-ahead log is emptied this often, for as long as older replies may still be sent.
const SCRUB_INTERVAL: Duration = Duration::from_secs(2);
const SCRUBS: u32 = 30;

pub async fn run(shared: Arc<Shared>) {
    let tidying = async {
        loop {
            shared.upkeep.wanted.notified().await;
            if let Err(error) = tidy(&shared).await {
                tracing::warn!("expired data stays until the next try: {error}");
            }
        }
    };
    let scrubbing = async {
        loop {
            shared.upkeep.scrub_wanted.notified().await;
            for _ in 0..SCRUBS {
                tokio::time::sleep(SCRUB_INTERVAL).await;
                shared.store.lock().await.empty_log().await.ok();
            }
        }
    };
    tokio::join!(tidying, scrubbing);
}

async fn tidy(shared: &Shared) -> Result<()> {
    let store = &shared.store;
    shared.looks.clear();
    shared.limiter().prune(shared.steady());
    shared.doors.iter().for_each(|door| door.couriers.prune());
    let files = store.lock().await.spent_files(shared.wall() - FILES_KEPT).await?;
    for file in files {
        match erase_file(shared, file).await {
            Err(error) if store::is_damage(&error) => {
                tracing::error!(file = file.0, "an import cannot be erased: {error}")
            }
            erased => erased?,
        }
    }
    loop {
        let mut db = store.begin(Durability::Lazy).await?;
        let more = db.prune(shared.wall(), ROWS_A_STEP).await?;
        db.commit().await?;
        db.empty_log().await?;
        if !more {
            return Ok(());
        }
    }
}

/// Erases an imported file in steps. Erased data passes through the write-ahead log, so each step empties the log
/// first. If a step fails, as on a full disk, a smaller one is tried.
async fn erase_file(shared: &Shared, file: ImportId) -> Result<()> {
    let mut games = GAMES_A_STEP;
    loop {
        let step = async {
            shared.store.lock().await.empty_log().await?;
            let mut db = shared.store.begin(Durability::Lazy).await?;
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

const INTERVAL: Duration = Duration::from_mins(10);

#[derive(Default)]
pub struct Upkeep {
    pub wanted: Notify,
    pub scrub_wanted: Notify,
    last_asked: Mutex<Option<Instant>>,
}

impl Upkeep {
    pub fn ask(&self) {
        self.wanted.notify_one();
    }

    pub fn ask_if_due(&self, now: Instant) {
        let mut last_asked = locked(&self.last_asked);
        if last_asked.is_none_or(|last| now.duration_since(last) >= INTERVAL) {
            *last_asked = Some(now);
            self.ask();
        }
    }

    /// Reports that personal data has been erased, so that it is also cleared from the write-ahead log.
    pub fn ask_to_scrub(&self) {
        self.scrub_wanted.notify_one();
    }
}
