//! One chat's queue, worked off in order.

use std::collections::VecDeque;
use std::time::Duration;

use anyhow::Result;
use tokio::sync::mpsc;
use tokio::time::Instant;

use super::delivery::{Delivery, Ticket};
use super::pacer::Pacer;
use super::{Envelope, Outgoing, overtaking};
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
    /// What was queued when the bell last rang.
    queue: VecDeque<Entry<Envelope>>,
    pacer: Pacer,
    /// Whether the pacing has let the next send through.
    cleared: bool,
    backoff: Duration,
}

impl Courier {
    pub fn new(host: Host, chat: ChatId, bell: mpsc::Receiver<()>) -> Courier {
        Courier {
            host,
            chat,
            bell,
            queue: VecDeque::new(),
            pacer: Pacer::new(chat),
            cleared: false,
            backoff: FIRST_BACKOFF,
        }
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
        if self.bell.try_recv().is_ok() || self.queue.is_empty() {
            self.queue = self.read_queue().await?;
        }
        let Some(first) = self.queue.front() else { return Ok(false) };
        let paced: bool = self.host.0.options.pacing && first.payload.what.is_paced();
        if paced && !self.cleared {
            // A newer board may come during the wait, so the next step looks at the queue again.
            self.cleared = self.host.rest(self.pacer.wait(Instant::now())).await
                && self.host.rest(self.host.0.couriers.turnstile.take(Instant::now())).await;
            return Ok(true);
        }
        // After any trouble from here on the queue is read afresh.
        let mut rest: VecDeque<Entry<Envelope>> = std::mem::take(&mut self.queue);
        let Some(first) = rest.pop_front() else { return Ok(false) };
        let ticket: Ticket = Ticket::prepare(&self.host, first).await?;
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
                Ok(sequel) => {
                    rest.extend(sequel);
                    (self.queue, self.backoff) = (rest, FIRST_BACKOFF);
                    return Ok(!self.queue.is_empty());
                }
                Err(error) if self.host.0.stopping.is_cancelled() => return Err(error),
                Err(error) => self.back_off(error).await,
            }
        }
    }

    /// The chat's queue, once the posts that newer ones make pointless are dropped from it.
    async fn read_queue(&self) -> Result<VecDeque<Entry<Envelope>>> {
        let stored: Vec<Entry<Envelope>> =
            self.host.0.store.lock().await.queued(Queue::Outbox, &(self.chat..=self.chat)).await?;
        let (queue, dropped): (VecDeque<Entry<Envelope>>, Vec<i64>) = overtaking::thin(stored);
        if !dropped.is_empty() {
            let mut db: Db = self.host.0.store.begin(Durability::Lazy).await?;
            for entry in &queue {
                if let Outgoing::Board(_) = entry.payload.what {
                    db.rewrite(Queue::Outbox, entry.id, &entry.payload).await?;
                }
            }
            for id in dropped {
                db.dequeue(Queue::Outbox, id).await?;
            }
            db.commit().await?;
        }
        Ok(queue)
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
