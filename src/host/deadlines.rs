//! What happens because time has passed. It runs only when the door has nothing waiting, so a move that was sent in
//! time is always read before its sender loses on time.

use std::ops::RangeInclusive;
use std::sync::MutexGuard;
use std::time::Duration;

use anyhow::Result;

use super::batch::{Batch, Handled};
use super::exchange::Work;
use super::{Host, locked};
use crate::chat::{ChatId, Place, Timestamp};
use crate::store::Durability;

/// No longer than the time from a board's arrival to the earliest warning that a card can ask for.
const LONGEST_PATIENCE: Duration = Duration::from_secs(5);
const SHORTEST_PATIENCE: Duration = Duration::from_millis(200);
/// The least time between rounds that have nothing to do, so that a busy door does not pay for one per update.
const IDLE_ROUNDS: Duration = Duration::from_secs(1);
const DEADLINES_A_ROUND: u32 = 100;
const PRUNING: Duration = Duration::from_mins(10);

/// All on the wall clock.
#[derive(Default)]
pub struct Agenda {
    last_round: Timestamp,
    next_deadline: Option<Timestamp>,
    pruned: Timestamp,
    /// How long the door has been kept from listening since the last round.
    lag: Duration,
}

impl Agenda {
    pub fn note_lag(&mut self, lag: Duration) {
        self.lag = self.lag.max(lag);
    }
}

impl Host {
    /// Says that no event is waiting at the chat service, and lets what is due happen.
    pub async fn caught_up(&self) -> Result<()> {
        let wall: Timestamp = self.wall();
        let (lag, prune): (Duration, bool) = {
            let mut agenda: MutexGuard<'_, Agenda> = locked(&self.0.agenda);
            let lag: Duration = std::mem::take(&mut agenda.lag);
            let recent: bool = (agenda.last_round..agenda.last_round + IDLE_ROUNDS).contains(&wall);
            if recent && agenda.next_deadline.is_none_or(|next| wall < next) && self.healthy() {
                return Ok(());
            }
            (lag, wall.since(agenda.pruned) >= PRUNING)
        };
        let round: Result<Option<Timestamp>> = self.fire(wall - lag, prune).await;
        let next_deadline: Option<Timestamp> = self.noting_health(round)?;
        let mut agenda: MutexGuard<'_, Agenda> = locked(&self.0.agenda);
        (agenda.last_round, agenda.next_deadline) = (wall, next_deadline);
        if prune {
            agenda.pruned = wall;
        }
        Ok(())
    }

    /// How soon [`Host::caught_up`] is wanted again.
    pub fn patience(&self) -> Duration {
        let next: Option<Timestamp> = locked(&self.0.agenda).next_deadline;
        next.map_or(LONGEST_PATIENCE, |next| next.since(self.wall()).clamp(SHORTEST_PATIENCE, LONGEST_PATIENCE))
    }

    /// Fires what was due when the door last `listened`, and returns when to come back.
    async fn fire(&self, listened: Timestamp, prune: bool) -> Result<Option<Timestamp>> {
        // A power cut could undo this commit only if nothing came after it, and then the same deadlines fire again.
        let mut batch: Batch<'_> = Batch::begin(self, Durability::Lazy).await?.hearing();
        let (chats, wall, now): (RangeInclusive<ChatId>, Timestamp, Timestamp) =
            (self.0.door.chats(), batch.wall, batch.now());
        let deadlines: Vec<(Place, Timestamp)> = batch.db.deadlines(&chats, DEADLINES_A_ROUND).await?;
        let due: usize = deadlines.partition_point(|&(_, due)| due <= now - wall.since(listened));
        for &(place, _) in &deadlines[..due] {
            if let Handled::Failed = batch.run_own(place, Work::Alarm).await? {
                batch.db.drop_deadline(place).await?;
            }
        }
        for (place, due) in batch.db.due_puzzles(&chats, wall).await? {
            const DAY: Duration = Duration::from_hours(24);
            let missed: u32 = (wall.since(due).as_secs() / DAY.as_secs()) as u32;
            batch.db.set_daily_puzzle(place, Some(due + DAY * (missed + 1))).await?;
            batch.run_own(place, Work::DailyPuzzle).await?;
        }
        if prune {
            batch.db.prune(wall).await?;
            locked(&self.0.limiter).prune(wall);
        }
        batch.commit().await?;
        Ok(deadlines.first().map(|&(_, due)| wall + due.since(now)))
    }
}
