//! One chat's queue, worked off in order.

use std::time::Duration;

use anyhow::Result;
use tokio::sync::mpsc;
use tokio::time::Instant;

use super::delivery::{Delivery, Ticket};
use super::pacer::Pacer;
use super::{Envelope, Outgoing, Slot, Target};
use crate::chat::ChatId;
use crate::host::batch::{Batch, Handled};
use crate::host::exchange::Work;
use crate::host::{Failure, Host, locked};
use crate::store::{Db, Durability, Entry, Queue};

const FIRST_BACKOFF: Duration = Duration::from_millis(500);
const LONGEST_BACKOFF: Duration = Duration::from_secs(30);

pub struct Courier {
    host: Host,
    chat: ChatId,
    bell: mpsc::Receiver<()>,
    pacer: Pacer,
    /// Whether the pacing has let the next send through.
    cleared: bool,
    backoff: Duration,
}

impl Courier {
    pub fn new(host: Host, chat: ChatId, bell: mpsc::Receiver<()>) -> Courier {
        Courier { host, chat, bell, pacer: Pacer::new(chat), cleared: false, backoff: FIRST_BACKOFF }
    }

    pub async fn run(mut self) {
        while !self.host.0.stopping.is_cancelled() {
            // Boxed, so that a courier that only waits is small.
            match Box::pin(self.step()).await {
                Ok(true) => {}
                Ok(false) if self.is_called_again().await => {}
                Ok(false) => return,
                Err(error) => self.back_off(error).await,
            }
        }
    }

    /// Stays for as long as the pacer remembers something, and then leaves unless the bell has rung.
    async fn is_called_again(&mut self) -> bool {
        let memory: Duration = self.pacer.memory(Instant::now());
        if !memory.is_zero() {
            tokio::select! {
                _ = self.bell.recv() => return true,
                _ = self.host.rest(memory) => {}
            }
        }
        let mut bells = locked(&self.host.0.couriers.bells);
        self.bell.try_recv().is_ok() || bells.remove(&self.chat).is_none()
    }

    /// Does the next thing, and says whether more may be waiting.
    async fn step(&mut self) -> Result<bool> {
        self.bell.try_recv().ok();
        let mut db: Db = self.host.0.store.lock().await;
        let mut queue = db.queued::<Envelope>(Queue::Outbox, &(self.chat..=self.chat)).await?.into_iter();
        let Some(first) = queue.next() else { return Ok(false) };
        let more: bool = queue.len() > 0;
        if let Some(newer) = queue.find(|later| overtakes(later, &first)) {
            drop(db);
            return self.give_way(first, newer).await.map(|()| true);
        }
        let paced: bool = self.host.0.options.pacing && first.payload.what.is_paced();
        if paced && !self.cleared {
            drop(db);
            // The queue is read again after the wait, when a newer board may have come.
            self.cleared = self.host.rest(self.pacer.wait(Instant::now())).await
                && self.host.rest(self.host.0.couriers.turnstile.take(Instant::now())).await;
            return Ok(true);
        }
        let ticket: Ticket = Ticket::prepare(&mut db, first, self.host.wall()).await?;
        drop(db);
        let delivered: Result<Delivery, Failure> = {
            let _call = self.host.0.couriers.calls.acquire().await?;
            ticket.deliver(self.host.0.door.as_ref()).await
        };
        if paced {
            self.cleared = false;
            self.pacer.note(Instant::now());
        }
        let delivery: Delivery = match delivered {
            Ok(delivery) => delivery,
            Err(Failure::Unavailable(why)) => anyhow::bail!("the chat service is unavailable: {why}"),
            Err(Failure::RetryAfter(span)) => return self.obey(span).await.map(|()| true),
            Err(Failure::Migrated(new)) if new != self.chat => return self.follow(new).await.map(|()| true),
            Err(failure) => {
                // Old boards that cannot be deleted and cards that cannot be pinned are everyday things.
                if ticket.is_paced() {
                    tracing::warn!("giving up a reply: {failure}");
                }
                Delivery::None
            }
        };
        // It has been sent. Until that is written down, the database is retried and the chat is not.
        loop {
            match ticket.settle(&self.host, &delivery).await {
                Ok(queued) => {
                    self.backoff = FIRST_BACKOFF;
                    return Ok(more || queued);
                }
                Err(error) if self.host.0.stopping.is_cancelled() => return Err(error),
                Err(error) => self.back_off(error).await,
            }
        }
    }

    /// Drops a post that a newer one makes pointless. A board hands its moves on to be named.
    async fn give_way(&self, old: Entry<Envelope>, mut newer: Entry<Envelope>) -> Result<()> {
        let mut db: Db = self.host.0.store.begin(Durability::Lazy).await?;
        if let (Outgoing::Board(old), Outgoing::Board(board)) = (old.payload.what, &mut newer.payload.what) {
            let repeated: bool = old.version == board.version && old.moves == board.moves;
            board.earlier = [old.earlier, if repeated { Vec::new() } else { old.moves }].concat();
            db.rewrite(Queue::Outbox, newer.id, &newer.payload).await?;
        }
        db.dequeue(Queue::Outbox, old.id).await?;
        db.commit().await
    }

    async fn obey(&self, span: Duration) -> Result<()> {
        tracing::info!("asked to wait {span:?}");
        self.host.0.metrics.rate_limits.inc();
        let excusing = async {
            let mut batch: Batch<'_> = Batch::begin(&self.host, Durability::Lazy).await?;
            batch.run_at_tables(self.chat, Work::HeldBack(span)).await?;
            batch.commit().await
        };
        tokio::join!(excusing, self.host.rest(span)).0
    }

    /// Moves the chat, and this queue with it, to its new id.
    async fn follow(&self, new: ChatId) -> Result<()> {
        let mut batch: Batch<'_> = Batch::begin(&self.host, Durability::Synced).await?;
        let handled: Handled = batch.run_own(self.chat.into(), Work::Migrated(new)).await?;
        anyhow::ensure!(matches!(handled, Handled::Done(_)), "the chat could not be moved");
        batch.commit().await
    }

    async fn back_off(&mut self, error: anyhow::Error) {
        tracing::warn!("trying again in {:?}: {error}", self.backoff);
        self.host.rest(self.backoff).await;
        self.backoff = (self.backoff * 2).min(LONGEST_BACKOFF);
    }
}

fn overtakes(later: &Entry<Envelope>, first: &Entry<Envelope>) -> bool {
    later.place == first.place
        && match (&first.payload.what, &later.payload.what) {
            (Outgoing::Board(old), Outgoing::Board(new)) => old.table == new.table,
            (Outgoing::Post { target: old @ Target::Message(_), .. }, Outgoing::Post { target: new, .. }) => old == new,
            // A piece was picked on a board that is about to be replaced.
            (Outgoing::Post { target: Target::Message(_), slot, .. }, Outgoing::Board(_)) => *slot == Some(Slot::Board),
            _ => false,
        }
}
