//! One transaction. Each piece of work in it happens whole or not at all, and nothing leaves before the commit.

use std::panic::AssertUnwindSafe;

use anyhow::{Result, anyhow};
use futures::FutureExt;
use futures::future::BoxFuture;
use tracing::Instrument;

use super::exchange::{Done, Effects, Exchange, Moment, Rights, Stop, Work};
use super::jobs::Task;
use super::uptime::Uptime;
use super::{Host, Receipt, locked};
use crate::chat::{ChatId, Place, Timestamp};
use crate::store::{self, Db, Durability, Entry};

pub struct Batch<'a> {
    host: &'a Host,
    pub db: Db,
    pub wall: Timestamp,
    uptime: Uptime,
    /// Whether it shows that the chat service is being heard.
    heard: bool,
    woken: Vec<ChatId>,
    jobs: Vec<Entry<Task>>,
}

pub enum Handled {
    Done(Receipt),
    /// It was logged, and has changed nothing.
    Failed,
    /// It has changed nothing, and can be run again once its caller's rights are known.
    NeedsRights,
}

impl<'a> Batch<'a> {
    pub async fn begin(host: &'a Host, durability: Durability) -> Result<Batch<'a>> {
        let db: Db = host.0.store.begin(durability).await?;
        let uptime: Uptime = *locked(&host.0.uptime);
        Ok(Batch { host, db, wall: host.wall(), uptime, heard: false, woken: Vec::new(), jobs: Vec::new() })
    }

    pub fn hearing(self) -> Batch<'a> {
        Batch { uptime: self.uptime.hearing(self.wall), heard: true, ..self }
    }

    /// The present, in the bot's own time.
    pub fn now(&self) -> Timestamp {
        self.uptime.own_time(self.wall)
    }

    /// Runs work that nobody asked for just now: a deadline, a delivery, the end of a search.
    pub async fn run_own(&mut self, place: Place, work: Work) -> Result<Handled> {
        self.run(place, self.wall, work, Rights::Unavailable).await
    }

    /// Runs work at each of a chat's tables.
    pub async fn run_at_tables(&mut self, chat: ChatId, work: Work) -> Result<()> {
        for place in self.db.table_places(chat).await? {
            self.run_own(place, work.clone()).await?;
        }
        Ok(())
    }

    /// Runs work that came up at `at`. An error is the database's, and ends the batch.
    pub async fn run(&mut self, place: Place, at: Timestamp, work: Work, rights: Rights) -> Result<Handled> {
        let moment: Moment = Moment { wall: self.wall, now: self.now(), at: self.uptime.own_time(at.min(self.wall)) };
        let span: tracing::Span =
            tracing::info_span!("event", chat = place.chat.0, topic = place.topic.0, game = tracing::field::Empty);
        self.db.mark().await?;
        let exchange: BoxFuture<'_, Done<Effects>> =
            Exchange::run(self.host, &mut self.db, place, moment, work, rights).boxed();
        let ran: std::thread::Result<Done<Effects>> =
            AssertUnwindSafe(exchange).catch_unwind().instrument(span.clone()).await;
        let stop: Stop = match ran.unwrap_or_else(|_| Err(anyhow!("the handler panicked").into())) {
            Ok(Effects { receipt, woken, jobs }) => {
                self.woken.extend(woken);
                self.jobs.extend(jobs);
                return Ok(Handled::Done(receipt));
            }
            Err(Stop::Fault(error)) if store::is_outage(&error) => return Err(error),
            Err(stop) => stop,
        };
        self.db.back_to_mark().await?;
        Ok(match stop {
            Stop::NeedsRights => Handled::NeedsRights,
            Stop::Fault(error) => {
                span.in_scope(|| tracing::error!("passing over an event: {error:#}"));
                self.host.0.metrics.failures.inc();
                Handled::Failed
            }
            _ => Handled::Done(Receipt::default()),
        })
    }

    pub async fn commit(mut self) -> Result<()> {
        if self.heard {
            self.db.save_uptime(*self.host.0.door.chats().start(), self.uptime.heard, self.uptime.lost).await?;
        }
        self.db.commit().await?;
        if self.heard {
            *locked(&self.host.0.uptime) = self.uptime;
        }
        self.woken.into_iter().for_each(|chat| self.host.wake(chat));
        self.jobs.into_iter().for_each(|job| self.host.launch(job));
        Ok(())
    }
}
