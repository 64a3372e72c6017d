//! Slow work: searches and downloads. A job is stored by the transaction that asks for it, done outside any, and
//! removed by the one that acts on its finding. So it is done again after a kill, and counts once.
//!
//! Tasks wait in the database as JSON, so a field may be added only with a default, and none may be renamed.

mod import;
mod imported;
mod pool;

use std::ops::RangeInclusive;
use std::time::Duration;

use anyhow::{Context, Result};
use serde::{Deserialize, Serialize};
use tracing::Instrument;

use super::batch::{Batch, Handled};
use super::exchange::Work;
use super::{FileId, Host};
use crate::chat::{GameId, Person, Place};
use crate::engine::{Answer, Level, Limits, Puzzle, Review, Thought};
use crate::janggi::{Game, Move};
use crate::store::{self, Durability, Entry, Payload, Queue};
use crate::table::{Versions, stored};

pub use import::{Import, ImportError, Importers};
pub use imported::{Flaw, Imported};
pub use pool::{Pool, spare_cores};

const THOUGHT: Duration = Duration::from_secs(1);
/// A review is measured in positions searched and not in time, so that a busy bot finds the same mistakes.
const REVIEW_NODES: u64 = 8_000_000;
const NODES_A_PLY: RangeInclusive<u64> = 30_000..=100_000;
const DATABASE_RETRY: Duration = Duration::from_secs(2);

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Task {
    /// A search of a running game, good for as long as its table stays at these versions.
    Think {
        purpose: Purpose,
        table: GameId,
        versions: Versions,
        #[serde(with = "stored")]
        game: Game,
    },
    Review {
        source: String,
        #[serde(with = "stored")]
        game: Game,
    },
    /// Judges a solver's move, the game's last.
    Puzzle {
        index: usize,
        solver: Person,
        #[serde(with = "stored")]
        game: Game,
    },
    Solution {
        index: usize,
        asker: Person,
    },
    /// Imports a file of any size.
    Download(FileId),
    /// Imports a file that is known to be small.
    SmallDownload(FileId),
    Paste(String),
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Purpose {
    Move(Level),
    Hint,
    DrawOffer,
}

#[derive(Clone)]
pub enum Finding {
    Thought {
        purpose: Purpose,
        table: GameId,
        versions: Versions,
        thought: Thought,
    },
    /// So many hundredths of a review are done.
    Progress(usize),
    Review {
        source: String,
        review: Review,
    },
    Answer {
        index: usize,
        solver: Person,
        game: Box<Game>,
        answer: Answer,
    },
    Solution {
        index: usize,
        asker: Person,
        line: Vec<Move>,
    },
    Import(Result<Import, ImportError>),
    Failure,
}

impl Task {
    /// How many messages it will lead to.
    pub fn cost(&self) -> usize {
        if matches!(self, Task::Review { .. }) { 5 } else { 1 }
    }
}

impl Task {
    /// The lane of reviews and imports, which no game waits for.
    pub const BACKGROUND: u8 = 1;
}

impl Payload for Task {
    const QUEUE: Queue = Queue::Jobs;

    fn lane(&self) -> u8 {
        match self {
            Task::Think { .. } | Task::Puzzle { .. } | Task::Solution { .. } => 0,
            Task::Review { .. } | Task::Download(_) | Task::SmallDownload(_) | Task::Paste(_) => Task::BACKGROUND,
        }
    }
}

impl Host {
    pub(super) fn launch(&self, job: Entry<Task>) {
        let host: Host = self.clone();
        let span: tracing::Span = tracing::info_span!(parent: None, "job", chat = job.place.chat.0);
        let work = async move {
            let Some(found) = host.0.stopping.run_until_cancelled(host.find(job.place, job.payload)).await else {
                return;
            };
            let finding: Finding = found.unwrap_or_else(|error| {
                tracing::error!("a job failed: {error:#}");
                Finding::Failure
            });
            while let Err(error) = host.conclude(job.id, &finding).await {
                tracing::warn!("cannot store a job's finding yet: {error}");
                if !store::is_outage(&error) || !host.rest(DATABASE_RETRY).await {
                    return;
                }
            }
        };
        self.0.tasks.spawn(work.instrument(span));
    }

    async fn conclude(&self, job: i64, finding: &Finding) -> Result<()> {
        let mut batch: Batch<'_> = Batch::begin(self, Durability::Synced).await?;
        if let Some(place) = batch.db.place_of(Queue::Jobs, job).await? {
            let handled = batch.run_own(place, Work::Found(Box::new(finding.clone()))).await?;
            if let Handled::Failed | Handled::Damaged = handled {
                batch.run_own(place, Work::Found(Box::new(Finding::Failure))).await?;
            }
            batch.db.dequeue(Queue::Jobs, job).await?;
        }
        batch.commit().await?;
        if matches!(finding, Finding::Import(_)) {
            self.0.housekeeping.ask();
        }
        Ok(())
    }

    async fn find(&self, place: Place, task: Task) -> Result<Finding> {
        let pool: &Pool = &self.0.pool;
        let puzzle = |index: usize| Puzzle::all().get(index).context("there is no such puzzle");
        Ok(match task {
            Task::Think { purpose, table, versions, game } => {
                let thinking = pool.run(THOUGHT, move |engine, time| match purpose {
                    Purpose::Move(level) => engine.play(&game, level, time, fastrand::u64(..)),
                    Purpose::Hint | Purpose::DrawOffer => engine.analyse(&game, time / 2),
                });
                Finding::Thought { purpose, table, versions, thought: thinking.await?.context("the game is over")? }
            }
            Task::Review { source, game } => Finding::Review { source, review: self.review(place, game).await? },
            Task::Puzzle { index, solver, game } => {
                let (puzzle, judged): (&Puzzle, Game) = (puzzle(index)?, game.clone());
                let answer: Answer = pool.run(THOUGHT, move |_, _| puzzle.answer(&judged)).await?;
                Finding::Answer { index, solver, game: Box::new(game), answer }
            }
            Task::Solution { index, asker } => {
                let puzzle: &Puzzle = puzzle(index)?;
                Finding::Solution { index, asker, line: pool.run(THOUGHT, |_, _| puzzle.solution()).await? }
            }
            Task::Download(file) => Finding::Import(import::fetch(self, place.chat, &file, false).await?),
            Task::SmallDownload(file) => Finding::Import(import::fetch(self, place.chat, &file, true).await?),
            Task::Paste(text) => Finding::Import(import::take_in(self, place.chat, text.into_bytes()).await?),
        })
    }

    /// Goes back in line for each ply, so that other chats wait for one ply at most.
    async fn review(&self, place: Place, game: Game) -> Result<Review> {
        let positions: usize = game.plies().len() + 1;
        let nodes: u64 = (REVIEW_NODES / positions as u64).clamp(*NODES_A_PLY.start(), *NODES_A_PLY.end());
        let mut thoughts: Vec<Option<Thought>> = Vec::with_capacity(positions);
        for plies in 0..positions {
            let then: Game = game.rewound(plies);
            let limits: Limits = Limits { nodes, ..Limits::default() };
            let turn = self.0.background.take(place.chat).await;
            let found = self.0.pool.lend(move |engine| engine.search(&then, &limits, |_| {})).await?;
            drop(turn);
            thoughts.push(found.map(Thought::from));
            if positions > 15 && [positions / 3, positions * 2 / 3].contains(&plies) {
                let mut batch: Batch<'_> = Batch::begin(self, Durability::Lazy).await?;
                batch.run_own(place, Work::Found(Box::new(Finding::Progress(100 * plies / positions)))).await?;
                batch.commit().await?;
            }
        }
        Ok(Review::new(&game, &thoughts))
    }
}
