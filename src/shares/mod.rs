//! Sharing the processor and the memory fairly between chats, so that no chat's slow work holds up another's.

mod background;
mod engines;
mod turns;

use std::ops::ControlFlow;
use std::sync::{Mutex, MutexGuard, PoisonError};

use anyhow::{Context, Result};
use tokio_util::sync::CancellationToken;

use crate::chat::ChatId;
use crate::engine::Engine;
use background::Background;
use engines::Engines;
use turns::Underway;

pub use background::{Chore, Slices};
pub use engines::spare_cores;
pub use turns::Turns;

/// Locks a mutex and ignores poisoning. These locks guard simple bookkeeping that stays usable after a panic.
pub fn locked<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

pub struct Shares {
    pub engines: Engines,
    pub background: Background,
    /// These two limit how many imported files are in memory. Small files queue apart, so no large one delays them.
    pub small_imports: Turns,
    pub large_imports: Turns,
    /// Limits how many analyses run at once, since each holds an engine even while it waits for its next slice.
    pub analyses: Turns,
    pub board_analyses: Underway,
}

impl Default for Shares {
    fn default() -> Shares {
        Shares {
            engines: Engines::default(),
            background: Background::new(spare_cores()),
            small_imports: Turns::new(32, 1),
            large_imports: Turns::new(4, 1),
            analyses: Turns::new(2, 1),
            board_analyses: Underway::default(),
        }
    }
}

impl Shares {
    /// Runs a long search of one position, in turns with other chats.
    pub async fn search<T: Send + 'static>(
        &self,
        chat: ChatId,
        work: impl FnOnce(&mut Engine) -> T + Send + 'static,
    ) -> Result<T> {
        self.search_until(chat, CancellationToken::new(), work).await?.context("nothing calls this search off")
    }

    /// Like [`Shares::search`]. Once the search is `unwanted` it stops waiting or searching, and has no result.
    pub async fn search_until<T: Send + 'static>(
        &self,
        chat: ChatId,
        unwanted: CancellationToken,
        work: impl FnOnce(&mut Engine) -> T + Send + 'static,
    ) -> Result<Option<T>> {
        let waiting = async { (self.analyses.take(chat).await, self.background.slices(Chore::Analysis, chat).await) };
        let Some((_turn, mut slices)) = unwanted.run_until_cancelled(waiting).await else { return Ok(None) };
        let watched = unwanted.clone();
        let pause = move || {
            slices.pause();
            if watched.is_cancelled() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        };
        let found = self.engines.lend(move |engine| engine.pausing(pause, work)).await?;
        Ok(Some(found).filter(|_| !unwanted.is_cancelled()))
    }
}
