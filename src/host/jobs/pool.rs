//! The engines. There are few, so that a crowd makes each think for less time and takes no more of the machine.

use std::sync::Mutex;
use std::sync::atomic::{AtomicU32, Ordering};
use std::time::Duration;

use anyhow::Result;
use tokio::sync::Semaphore;
use tokio::time::Instant;

use crate::engine::Engine;
use crate::host::locked;

const MOST_THREADS: usize = 4;
const HASH_MEGABYTES: usize = 16;
/// The time from asking to the answer that a search aims for, however many are waiting.
const ANSWER_WITHIN: Duration = Duration::from_millis(1700);
const SHORTEST_THOUGHT: Duration = Duration::from_millis(15);

pub struct Pool {
    threads: u32,
    turns: Semaphore,
    /// Reviews do not hurry, so only a few are in line at a time.
    pub(super) reviewers: Semaphore,
    /// Made when first needed, so that a bot that nobody plays against does not pay for them.
    idle: Mutex<Vec<Engine>>,
    waiting: AtomicU32,
}

impl Default for Pool {
    fn default() -> Pool {
        // One core stays free for games between people.
        let threads: usize =
            std::thread::available_parallelism().map_or(1, |cores| cores.get() - 1).clamp(1, MOST_THREADS);
        Pool {
            threads: threads as u32,
            turns: Semaphore::new(threads),
            reviewers: Semaphore::new(threads),
            idle: Mutex::default(),
            waiting: AtomicU32::new(0),
        }
    }
}

impl Pool {
    /// Runs work on an engine, off the async threads, and tells it how much of the time it `wants` it may take.
    pub async fn run<T: Send + 'static>(
        &self,
        wants: Duration,
        work: impl FnOnce(&mut Engine, Duration) -> T + Send + 'static,
    ) -> Result<T> {
        let deadline: Instant = Instant::now() + ANSWER_WITHIN;
        self.waiting.fetch_add(1, Ordering::Relaxed);
        // Requests that came in one batch get in line before the first takes its share.
        tokio::task::yield_now().await;
        let _turn = self.turns.acquire().await?;
        let rounds: u32 = self.waiting.fetch_sub(1, Ordering::Relaxed).div_ceil(self.threads);
        let time: Duration = ((deadline - Instant::now()) / rounds).min(wants).max(SHORTEST_THOUGHT);
        let engine: Option<Engine> = locked(&self.idle).pop();
        let (engine, result): (Engine, T) = tokio::task::spawn_blocking(move || {
            let mut engine: Engine = engine.unwrap_or_else(|| Engine::new(HASH_MEGABYTES));
            let result: T = work(&mut engine, time);
            (engine, result)
        })
        .await?;
        locked(&self.idle).push(engine);
        Ok(result)
    }
}
