//! One transaction. Each piece of work in it happens whole or not at all, and nothing leaves before the commit.

use std::panic::AssertUnwindSafe;

use anyhow::{Result, anyhow};
use futures::FutureExt;
use tracing::Instrument;

use super::exchange::{Acted, Effects, Exchange, Moment, Rights, Stop, Work};
use super::outbox::Envelope;
use super::{Host, Toast};
use crate::chat::{ChatId, Place, Timestamp};
use crate::store::{self, Db, Durability};

pub struct Batch<'a> {
    host: &'a Host,
    pub db: Db,
    pub wall: Timestamp,
    /// The present, in the bot's own time.
    pub now: Timestamp,
    effects: Effects,
}

pub enum Handled {
    Done(Toast),
    /// It was logged, and has changed nothing.
    Failed,
    /// It met a damaged page, which has undone all that came before it in this batch too.
    Damaged,
    /// It has changed nothing, and can be run again once its caller's rights are known.
    NeedsRights,
}

impl<'a> Batch<'a> {
    pub async fn begin(host: &'a Host, durability: Durability) -> Result<Batch<'a>> {
        let db = host.0.store.begin(durability).await?;
        let now = host.uptime().now();
        Ok(Batch { host, db, wall: host.wall(), now, effects: Effects::default() })
    }

    /// Runs work that nobody asked for just now: a deadline, a delivery, the end of a search.
    pub async fn run_own(&mut self, place: Place, work: Work) -> Result<Handled> {
        self.run(place, Acted { likely: self.now, earliest: self.now }, work, Rights::Unavailable).await
    }

    /// Runs work at each of a chat's tables.
    pub async fn run_at_tables(&mut self, chat: ChatId, work: Work) -> Result<Handled> {
        for place in self.db.table_places(chat).await? {
            if let Handled::Damaged = self.run_own(place, work.clone()).await? {
                return Ok(Handled::Damaged);
            }
        }
        Ok(Handled::Done(None))
    }

    /// An error is the database's, and ends the batch.
    pub async fn run(&mut self, place: Place, acted: Acted, work: Work, rights: Rights) -> Result<Handled> {
        let moment = Moment { wall: self.wall, now: self.now, at: acted.likely, earliest: acted.earliest };
        let span =
            tracing::info_span!("event", chat = place.chat.0, topic = place.topic.0, game = tracing::field::Empty);
        self.db.mark().await?;
        let exchange = Exchange::run(self.host, &mut self.db, place, moment, work, rights).boxed();
        let ran = AssertUnwindSafe(exchange).catch_unwind().instrument(span.clone()).await;
        let stop = match ran.unwrap_or_else(|_| Err(anyhow!("the handler panicked").into())) {
            Ok((toast, effects)) => {
                self.effects.extend(effects);
                return Ok(Handled::Done(toast));
            }
            Err(Stop::Fault(error)) if store::is_outage(&error) => return Err(error),
            Err(stop) => stop,
        };
        if let Stop::Fault(error) = &stop {
            span.in_scope(|| tracing::error!("passing over an event: {error:#}"));
            self.host.0.metrics.failures.inc();
            if store::is_damage(error) {
                self.effects = Effects::default();
                self.db.start_over().await?;
                return Ok(Handled::Damaged);
            }
        }
        self.db.back_to_mark().await?;
        Ok(match stop {
            Stop::NeedsRights => Handled::NeedsRights,
            Stop::Fault(_) => Handled::Failed,
            _ => Handled::Done(None),
        })
    }

    pub async fn send(&mut self, place: Place, envelope: Envelope) -> Result<()> {
        self.effects.replies.push(self.db.enqueue(place, envelope).await?);
        Ok(())
    }

    /// Writes down how far the bot's own time has come, for the next start.
    pub async fn save_time(&mut self) -> Result<()> {
        self.db.save_own_time(*self.host.0.door.chats().start(), self.now, self.wall).await
    }

    /// The database stays held until the batch is dropped, so what follows a commit keeps its order.
    pub async fn commit(&mut self) -> Result<()> {
        self.db.commit().await?;
        let effects = std::mem::take(&mut self.effects);
        if effects.erased {
            // If this fails, housekeeping tries again. It also catches the replies that still hold a name.
            self.db.empty_log().await.ok();
            self.host.0.housekeeping.ask_to_scrub();
        }
        effects.replies.into_iter().for_each(|reply| self.host.dispatch(reply));
        effects.moved.into_iter().for_each(|chat| self.host.wake(chat));
        effects.jobs.into_iter().for_each(|job| self.host.launch(job));
        Ok(())
    }
}
