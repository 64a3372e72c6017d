//! A small pool of engines. Under load each search gets less time, so the engines never take more of the machine.

use std::sync::Mutex;
use std::sync::atomic::{AtomicU32, Ordering};
use std::time::Duration;

use anyhow::Result;
use tokio::time::Instant;

use super::locked;
use super::turns::Turns;
use crate::chat::ChatId;
use crate::engine::Engine;

const MOST_THREADS: usize = 4;
const HASH_MEGABYTES: usize = 16;
/// The time from asking to the answer that a search aims for, however many are waiting.
const ANSWER_WITHIN: Duration = Duration::from_millis(1700);
const SHORTEST_THOUGHT: Duration = Duration::from_millis(15);

pub struct Engines {
    threads: u32,
    turns: Turns,
    /// The engines not in use. They are created on demand, so a bot that nobody plays against does not pay for them.
    idle: Mutex<Vec<Engine>>,
    waiting: AtomicU32,
}

/// How many threads one kind of slow work may have. One core stays free for games between people.
pub fn spare_cores() -> usize {
    std::thread::available_parallelism().map_or(1, |cores| cores.get() - 1).clamp(1, MOST_THREADS)
}

impl Default for Engines {
    fn default() -> Engines {
        let threads = spare_cores();
        Engines {
            threads: threads as u32,
            turns: Turns::new(threads, threads),
            idle: Mutex::default(),
            waiting: AtomicU32::new(0),
        }
    }
}

impl Engines {
    /// Runs work on an engine, off the async threads, and tells it how much of the time it `wants` it may take.
    /// Chats take turns, so one that asks for many searches holds up no other.
    pub async fn run<T: Send + 'static>(
        &self,
        chat: ChatId,
        wants: Duration,
        work: impl FnOnce(&mut Engine, Duration) -> T + Send + 'static,
    ) -> Result<T> {
        let deadline = Instant::now() + ANSWER_WITHIN;
        self.waiting.fetch_add(1, Ordering::Relaxed);
        // Yield, so that all requests of one batch are counted before the first works out its share of the time.
        tokio::task::yield_now().await;
        let _turn = self.turns.take(chat).await;
        let rounds: u32 = self.waiting.fetch_sub(1, Ordering::Relaxed).div_ceil(self.threads);
        let time = ((deadline - Instant::now()) / rounds).min(wants).max(SHORTEST_THOUGHT);
        self.lend(move |engine| work(engine, time)).await
    }

    /// Runs work on an engine at once, for a caller that has waited its turn elsewhere.
    pub async fn lend<T: Send + 'static>(&self, work: impl FnOnce(&mut Engine) -> T + Send + 'static) -> Result<T> {
        let idle = locked(&self.idle).pop();
        let working = tokio::task::spawn_blocking(move || {
            let mut engine = idle.unwrap_or_else(|| Engine::new(HASH_MEGABYTES));
            let result = work(&mut engine);
            (engine, result)
        });
        let (engine, result) = working.await?;
        locked(&self.idle).push(engine);
        Ok(result)
    }
}
