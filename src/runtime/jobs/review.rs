//! Searching each position of a game, in turns with other chats.

use std::ops::{Range, RangeInclusive};

use anyhow::Result;

use crate::chat::Place;
use crate::engine::{Review, Thought};
use crate::handlers::{JobResult, Work};
use crate::janggi::Game;
use crate::runtime::state::{Chore, OpenDoor, Shared};
use crate::runtime::transaction::Transaction;
use crate::store::Durability;

/// A review is measured in positions searched and not in time, so that a busy bot finds the same mistakes.
const REVIEW_NODES: u64 = 8_000_000;
const NODES_A_PLY: RangeInclusive<u64> = 30_000..=100_000;
/// A shorter review is over before a word of its progress could be read.
const REPORTED_FROM: usize = 16;

pub async fn run(shared: &Shared, door: &OpenDoor, place: Place, game: &Game) -> Result<Review> {
    Ok(Review::new(game, &search(shared, door, place, game, 0..game.plies().len() + 1, true).await?))
}

/// The positions after so many plies. With `reports`, the place is told how far it has got.
pub async fn search(
    shared: &Shared,
    door: &OpenDoor,
    place: Place,
    game: &Game,
    range: Range<usize>,
    reports: bool,
) -> Result<Vec<Option<Thought>>> {
    let positions = range.len();
    let share = REVIEW_NODES / positions as u64;
    let nodes = share.clamp(*NODES_A_PLY.start(), *NODES_A_PLY.end());
    let chore = if nodes > share { Chore::LongReview } else { Chore::Review };
    let mut thoughts = Vec::with_capacity(positions);
    let mut slice = None;
    for plies in range {
        if slice.is_none() {
            slice = Some(shared.background.take(chore, place.chat).await);
        }
        let then = game.rewound(plies);
        let found = shared.engines.lend(move |engine| engine.ponder(&then, nodes)).await?;
        thoughts.push(found.map(Thought::from));
        let is_reported = reports && positions >= REPORTED_FROM && [positions / 3, positions * 2 / 3].contains(&plies);
        slice.take_if(|slice| is_reported || slice.is_used_up());
        if is_reported {
            report(shared, door, place, 100 * plies / positions).await?;
        }
    }
    Ok(thoughts)
}

async fn report(shared: &Shared, door: &OpenDoor, place: Place, percent: usize) -> Result<()> {
    let mut transaction = Transaction::begin(shared, door, Durability::Lazy).await?;
    transaction.run(transaction.input(place, Work::JobDone(Box::new(JobResult::Progress(percent))))).await?;
    transaction.commit().await
}
