//! What happens because time has passed. It runs only for a time at which the door had nothing waiting, so a move
//! that was sent in time is always read before its sender loses on time.

use std::time::{Duration, Instant};

use anyhow::Result;

use super::batch::{Batch, Handled};
use super::exchange::Work;
use super::{Host, locked};
use crate::chat::{Place, Timestamp};
use crate::store::Durability;

/// No longer than the time from a board's arrival to the earliest warning that a card can ask for.
const LONGEST_PATIENCE: Duration = Duration::from_secs(5);
const SHORTEST_PATIENCE: Duration = Duration::from_millis(200);
/// The least time between rounds that have nothing to do, so that a busy door does not pay for one per update.
const IDLE_ROUNDS: Duration = Duration::from_secs(1);
const DEADLINES_A_ROUND: u32 = 100;
const DAY: Duration = Duration::from_hours(24);

/// In the bot's own time.
#[derive(Clone, Copy, Default)]
pub struct Agenda {
    last_round: Timestamp,
    next_deadline: Option<Timestamp>,
}

impl Host {
    /// Says that nothing from before this moment is waiting at the chat service, and lets what was due by then happen.
    pub async fn caught_up(&self, until: Instant) -> Result<()> {
        let was_healthy = self.healthy();
        let (now, until) = {
            let mut uptime = self.uptime();
            uptime.hear();
            (uptime.now(), uptime.own_time(until))
        };
        let agenda = *locked(&self.0.agenda);
        let is_recent = (agenda.last_round..agenda.last_round + IDLE_ROUNDS).contains(&now);
        if is_recent && agenda.next_deadline.is_none_or(|next| until < next) && was_healthy {
            return Ok(());
        }
        let round = self.fire(until).await;
        let next_deadline = self.noting_health(round)?;
        *locked(&self.0.agenda) = Agenda { last_round: now, next_deadline };
        self.0.housekeeping.ask_if_due(now);
        Ok(())
    }

    /// How soon [`Host::caught_up`] is wanted again.
    pub fn patience(&self) -> Duration {
        let next = locked(&self.0.agenda).next_deadline;
        next.map_or(LONGEST_PATIENCE, |next| next.since(self.uptime().now()).clamp(SHORTEST_PATIENCE, LONGEST_PATIENCE))
    }

    /// Fires what was due by `until`, and returns the earliest deadline that there was.
    async fn fire(&self, until: Timestamp) -> Result<Option<Timestamp>> {
        // A power cut could undo these commits only if nothing came after them, and then the same deadlines fire again.
        let mut batch = Batch::begin(self, Durability::Lazy).await?;
        let deadlines = batch.db.deadlines(&self.0.door.chats(), DEADLINES_A_ROUND).await?;
        let puzzles = batch.db.due_puzzles(&self.0.door.chats(), batch.wall).await?;
        batch.save_time().await?;
        batch.commit().await?;
        drop(batch);
        for &(place, _) in deadlines.iter().filter(|&&(_, due)| due <= until) {
            self.ring(place, until).await?;
        }
        for (place, due) in puzzles {
            self.post_daily_puzzle(place, due).await?;
        }
        Ok(deadlines.first().map(|&(_, due)| due))
    }

    async fn ring(&self, place: Place, until: Timestamp) -> Result<()> {
        let mut batch = Batch::begin(self, Durability::Lazy).await?;
        // A move may be among what waits there.
        if self.0.inbox.has_waiting(place.chat) {
            return Ok(());
        }
        if let Handled::Failed | Handled::Damaged = batch.run_own(place, Work::Alarm { until }).await? {
            batch.db.drop_deadline(place).await?;
        }
        batch.commit().await
    }

    async fn post_daily_puzzle(&self, place: Place, due: Timestamp) -> Result<()> {
        let mut batch = Batch::begin(self, Durability::Lazy).await?;
        batch.run_own(place, Work::DailyPuzzle).await?;
        let missed = (batch.wall.since(due).as_secs() / DAY.as_secs()) as u32;
        batch.db.set_daily_puzzle(place, Some(due + DAY * (missed + 1))).await?;
        batch.commit().await
    }
}
