//! One chat's queue, worked off in order.

use std::collections::VecDeque;
use std::time::Duration;

use anyhow::Result;
use tokio::sync::{SemaphorePermit, mpsc};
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
/// A wait longer than the ordinary spacing of a chat's messages.
const NOTICEABLE: Duration = Duration::from_millis(1001);
/// Longer than a refusal takes, and shorter than a door waits for an answer.
const SLOW_UPLOAD: Duration = Duration::from_secs(15);
const MOST_SLOW_UPLOADS: u8 = 3;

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
    slow_uploads: u8,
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
            slow_uploads: 0,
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
            // Emptied first, so that a read that fails is tried again though the bell is silent.
            self.queue.clear();
            self.queue = self.read_queue().await?;
        }
        let Some(first) = self.queue.front() else { return Ok(false) };
        let paced: bool = self.host.0.options.pacing && first.payload.what.is_paced();
        if paced && !self.cleared {
            // A newer board may come during the wait, so the next step looks at the queue again.
            self.hold(self.pacer.wait(Instant::now())).await;
            self.hold(self.host.0.couriers.turnstile.take(Instant::now())).await;
            self.cleared = true;
            return Ok(true);
        }
        // After any trouble from here on the queue is read afresh.
        let mut rest: VecDeque<Entry<Envelope>> = std::mem::take(&mut self.queue);
        let Some(first) = rest.pop_front() else { return Ok(false) };
        let host: Host = self.host.clone();
        let call: SemaphorePermit<'_> = host.0.couriers.calls.acquire().await?;
        let (ticket, began): (Ticket, Instant) = (Ticket::prepare(&host, first).await?, Instant::now());
        let delivered: Result<Delivery, Failure> = ticket.deliver(host.0.door.as_ref()).await;
        if paced {
            self.cleared = false;
            self.pacer.note(Instant::now());
        }
        let delivery: Delivery = match delivered {
            Ok(delivery) => delivery,
            Err(Failure::Unavailable(why)) if !self.is_hopeless(&ticket, began) => {
                anyhow::bail!("the chat service is unavailable: {why}")
            }
            Err(Failure::RetryAfter(span)) => {
                tracing::info!("asked to wait {span:?}");
                self.host.0.metrics.rate_limits.inc();
                drop(call);
                self.hold(span).await;
                return Ok(true);
            }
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
                    (self.queue, self.backoff, self.slow_uploads) = (rest, FIRST_BACKOFF, 0);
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

    /// Waits, and has the chat's clocks wait too: the answer to a tap may be among what is held up.
    async fn hold(&self, span: Duration) {
        let excusing = async {
            let mut batch: Batch<'_> = Batch::begin(&self.host, Durability::Lazy).await?;
            batch.run_at_tables(self.chat, Work::HeldBack(span)).await?;
            batch.commit().await
        };
        if span < NOTICEABLE {
            self.host.rest(span).await;
        } else if let (Err(error), _) = tokio::join!(excusing, self.host.rest(span)) {
            tracing::debug!("the clocks were not held: {error}");
        }
    }

    /// Whether to give up a large file that times out again and again, and keeps the boards behind it waiting.
    fn is_hopeless(&mut self, ticket: &Ticket, began: Instant) -> bool {
        self.slow_uploads += u8::from(ticket.is_file() && began.elapsed() >= SLOW_UPLOAD);
        self.slow_uploads >= MOST_SLOW_UPLOADS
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
        self.hold(self.backoff).await;
        self.backoff = (self.backoff * 2).min(LONGEST_BACKOFF);
    }
}
