//! Slow work: searches and downloads. A job is stored by the transaction that asks for it, done outside any, and
//! removed by the one that acts on its result. So it is done again after a kill, and counts once.

pub mod analysis;
mod export;
mod import;
mod review;

use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, Result};

use super::state::{OpenDoor, Shared};
use super::transaction::{Handled, Transaction};
use crate::chat::{Place, TableId};
use crate::engine::{Engine, Puzzle, Thought};
use crate::handlers::{Actor, Input, Job, JobResult, Purpose, Work};
use crate::store::{self, Durability, Entry, Queue};

const THOUGHT: Duration = Duration::from_secs(1);
/// A hint is measured in nodes, so that asking twice gives one answer.
const HINT_NODES: u64 = 200_000;
const DATABASE_RETRY: Duration = Duration::from_secs(2);

pub async fn run(shared: Arc<Shared>, door: Arc<OpenDoor>, job: Entry<Job>) {
    let table = job.payload.table();
    let failure = JobResult::Failure { of_review: matches!(job.payload, Job::Review { .. }) };
    let working = work(&shared, &door, job.place, job.payload);
    let Some(worked) = shared.stopping.run_until_cancelled(working).await else { return };
    let result = worked.unwrap_or_else(|error| {
        tracing::error!("a job failed: {error:#}");
        failure.clone()
    });
    while let Err(error) = conclude(&shared, &door, job.id, table, [&result, &failure]).await {
        tracing::warn!("cannot store a job's result yet: {error}");
        if !store::is_outage(&error) || !shared.rest(DATABASE_RETRY).await {
            return;
        }
    }
}

async fn conclude(
    shared: &Shared,
    door: &OpenDoor,
    job: i64,
    table: Option<TableId>,
    [result, failure]: [&JobResult; 2],
) -> Result<()> {
    let mut transaction = Transaction::begin(shared, door, Durability::Synced).await?;
    if let Some(place) = transaction.db.place_of(Queue::Jobs, job).await? {
        let actor = Actor { on_behalf_of: transaction.db.asker_of_job(job).await?, ..Actor::default() };
        for result in [result.clone(), failure.clone()] {
            let input =
                Input { table, actor: actor.clone(), ..transaction.input(place, Work::JobDone(Box::new(result))) };
            if !matches!(transaction.run(input).await?, Handled::Failed | Handled::Damaged) {
                break;
            }
        }
        transaction.db.dequeue(Queue::Jobs, job).await?;
    }
    transaction.commit().await?;
    if matches!(result, JobResult::Import(_)) {
        shared.upkeep.ask();
    }
    Ok(())
}

async fn work(shared: &Shared, door: &OpenDoor, place: Place, job: Job) -> Result<JobResult> {
    let engines = &shared.engines;
    let puzzle = |index: usize| Puzzle::all().get(index).context("there is no such puzzle");
    Ok(match job {
        Job::Think { purpose, versions, game, .. } => {
            let thinking = engines.run(place.chat, THOUGHT, move |engine, time| match purpose {
                Purpose::Move(level) => engine.play(&game, level, time, fastrand::u64(..)),
                Purpose::Hint => engine.ponder(&game, HINT_NODES).map(Thought::from),
                Purpose::DrawOffer => engine.think(&game, time / 2),
            });
            JobResult::Thought { purpose, versions, thought: thinking.await?.context("the game is over")? }
        }
        Job::Review { source, game } => {
            JobResult::Review { game: source, review: review::run(shared, door, place, &game).await? }
        }
        Job::Blame { source, loss, game } => {
            let thoughts = review::search(shared, door, place, &game, loss.positions(&game), false).await?;
            JobResult::Blame { mistake: loss.mistake(&game, &thoughts), game: (source, Box::new(game)), loss }
        }
        Job::Analyse { source, game } => {
            let work = move |engine: &mut Engine| (engine.analyse(&game, analysis::CHAT_NODES), Box::new(game));
            let (analysis, game) = analysis::run(shared, place.chat, work).await?;
            JobResult::Analysis { source, game, analysis }
        }
        Job::Pose { position, setter } => {
            let riddle = analysis::run(shared, place.chat, move |engine| engine.pose(position)).await?;
            JobResult::Posed { position: Box::new(position), setter, riddle }
        }
        Job::Puzzle { index, own: Some(riddle), solver, game } => {
            let work = move |engine: &mut Engine| (engine.judge(&riddle, &game), Box::new(game));
            let (answer, game) = analysis::run(shared, place.chat, work).await?;
            JobResult::Answer { index, solver, game, answer }
        }
        Job::Solution { index, own: Some(riddle), asker } => JobResult::Solution {
            index,
            asker,
            line: analysis::run(shared, place.chat, move |engine| engine.solve(&riddle)).await?,
        },
        Job::Puzzle { index, own: None, solver, game } => {
            let puzzle = puzzle(index)?;
            let (answer, game) = engines.run(place.chat, THOUGHT, move |_, _| (puzzle.answer(&game), game)).await?;
            JobResult::Answer { index, solver, game: Box::new(game), answer }
        }
        Job::Solution { index, own: None, asker } => {
            let puzzle = puzzle(index)?;
            JobResult::Solution {
                index,
                asker,
                line: engines.run(place.chat, THOUGHT, |_, _| puzzle.solution()).await?,
            }
        }
        Job::Download(file) => JobResult::Import(import::fetch(shared, door, place.chat, &file, false).await?),
        Job::SmallDownload(file) => JobResult::Import(import::fetch(shared, door, place.chat, &file, true).await?),
        Job::Export(export) => {
            let bytes = export::write(shared, place.chat, &export).await?;
            JobResult::Export(export, bytes)
        }
        Job::Paste(text) => JobResult::Import(import::take_in(shared, place.chat, text.into_bytes()).await?),
    })
}
