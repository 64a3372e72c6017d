//! One lane of one chat's outbox, worked off a reply at a time.

use std::panic::AssertUnwindSafe;
use std::sync::Arc;
use std::time::Duration;

use anyhow::Result;
use futures::FutureExt;
use tokio::sync::mpsc::UnboundedReceiver;
use tokio::time::Instant;

use super::couriers::Mail;
use super::delivery::{Ending, Ticket};
use super::queue::{LaneQueue, Next, Order, Waiting};
use super::trouble::Trouble;
use crate::bot::Surroundings;
use crate::chat::ChatId;
use crate::dispatch::Work;
use crate::post::{Envelope, Lane};
use crate::runtime::door::DoorError;
use crate::runtime::open_door::OpenDoor;
use crate::runtime::shared::Shared;
use crate::runtime::transaction::{Handled, Transaction};
use crate::store::{self, Durability};

const DATABASE_RETRY: Duration = Duration::from_secs(1);
/// How often a reply that waits for an outage to end looks whether it has.
const OUTAGE_CHECK: Duration = Duration::from_millis(500);
/// How often to check, while a board is held back, whether its players are still on the touch board.
const PRESENCE_CHECK: Duration = Duration::from_secs(2);

pub struct Courier {
    shared: Arc<Shared>,
    door: Arc<OpenDoor>,
    chat: ChatId,
    lane: Lane,
    mailbox: UnboundedReceiver<Mail>,
    queue: LaneQueue,
    /// Whether the queue must be reloaded from the database.
    is_stale: bool,
}

/// What came of trying a reply.
enum Attempt {
    Ended { reached_chat: bool },
    NotBefore(Instant),
    ToRepeat,
    ChatMigrated,
}

impl Courier {
    pub fn new(
        shared: Arc<Shared>,
        door: Arc<OpenDoor>,
        chat: ChatId,
        lane: Lane,
        mailbox: UnboundedReceiver<Mail>,
    ) -> Courier {
        Courier { shared, door, chat, lane, mailbox, queue: LaneQueue::default(), is_stale: false }
    }

    pub async fn run(mut self) {
        while !self.shared.stopping.is_cancelled() {
            // Boxed, so that a courier that only waits is small.
            match Box::pin(self.step()).await {
                Ok(true) => {}
                Ok(false) if self.door.couriers.dismiss(self.chat, self.lane, &self.mailbox) => return,
                Ok(false) => {}
                Err(error) => {
                    tracing::warn!("trying again in {DATABASE_RETRY:?}: {error}");
                    self.shared.rest(DATABASE_RETRY).await;
                }
            }
        }
    }

    /// Tries the next reply or waits until it is due. Returns `false` if the queue is empty.
    async fn step(&mut self) -> Result<bool> {
        while let Ok(mail) = self.mailbox.try_recv() {
            self.open(mail);
        }
        if self.is_stale {
            self.read_queue().await?;
        }
        let has_left = |envelope: &Envelope| {
            let mut players = envelope.lingering.into_iter().flat_map(|it| it.players).flatten();
            envelope.table.is_none_or(|table| players.any(|user| !self.shared.is_on_board(table, user)))
        };
        let look_again = self.queue.hurry(has_left).then(|| Instant::now() + PRESENCE_CHECK);
        let order = match self.door.pacer(self.chat, |pacer| pacer.play_had_last()) {
            Some(had_last) => Order::PlayFirst { had_last },
            None => Order::AsQueued,
        };
        let (id, attempt) = match self.queue.next(order, Instant::now()) {
            Next::Nothing => return Ok(false),
            Next::NotBefore(moment) => (0, Attempt::NotBefore(moment)),
            Next::Ready(waiting) => (waiting.entry.id, attempt(&self.shared, &self.door, self.lane, waiting).await?),
        };
        match attempt {
            Attempt::Ended { reached_chat } => self.queue.remove(id, reached_chat, Instant::now()),
            Attempt::NotBefore(moment) => self.rest_until(look_again.map_or(moment, |it| it.min(moment))).await,
            Attempt::ToRepeat => {}
            Attempt::ChatMigrated => self.is_stale = true,
        }
        Ok(true)
    }

    fn open(&mut self, mail: Mail) {
        match mail {
            Mail::Reply(entry) => self.queue.add(*entry, Instant::now()),
            Mail::Reread => self.is_stale = true,
        }
    }

    async fn read_queue(&mut self) -> Result<()> {
        let mut db = self.shared.store.lock().await;
        // Mail is sent under the database lock, so every reply in the mailbox is also among the rows read below.
        while self.mailbox.try_recv().is_ok() {}
        let entries = match db.queued::<Envelope>(&self.chat.key(), Some(self.lane as u8)).await {
            Err(error) if store::is_damage(&error) => {
                tracing::error!("passing over the replies that were queued: {error}");
                Vec::new()
            }
            entries => entries?,
        };
        self.queue = LaneQueue::default();
        entries.into_iter().for_each(|entry| self.queue.add(entry, Instant::now()));
        self.is_stale = false;
        Ok(())
    }

    /// Sleeps until `moment`. New mail ends the sleep, since it may go first or replace the waiting reply.
    async fn rest_until(&mut self, moment: Instant) {
        tokio::select! {
            Some(mail) = self.mailbox.recv() => self.open(mail),
            _ = self.shared.rest(moment - Instant::now()) => {}
        }
    }
}

async fn attempt(shared: &Shared, door: &OpenDoor, lane: Lane, waiting: &mut Waiting) -> Result<Attempt> {
    let chat = waiting.entry.place.chat;
    let envelope = &waiting.entry.payload;
    if waiting.trouble.as_ref().is_some_and(Trouble::is_unanswered) && !shared.uptime(door).is_hearing() {
        return Ok(Attempt::NotBefore(Instant::now() + OUTAGE_CHECK));
    }
    let is_paced = envelope.what.is_paced();
    let claimed = Instant::now();
    if is_paced && let Some(Err(later)) = door.pacer(chat, |pacer| pacer.claim(envelope.is_play(), claimed)) {
        return Ok(Attempt::NotBefore(later));
    }

    // In this order, so that boards are drawn and sent while the database is busy with new updates.
    let ticket = Ticket::prepare(shared, door, &waiting.entry).await?;
    let mut permit = door.couriers.permit(lane).await?;
    let sheds_media = waiting.trouble.as_ref().is_some_and(Trouble::sheds_media);
    let delivering = AssertUnwindSafe(ticket.deliver(sheds_media)).catch_unwind();
    let panicked = |_| Err(DoorError::Refused("sending it panicked".to_owned()));
    let delivered = permit.during(delivering).await.unwrap_or_else(panicked);
    let now = Instant::now();
    if is_paced {
        door.pacer(chat, |pacer| pacer.note_answer(claimed, now));
    }

    let ending = match delivered {
        Ok(ending) => ending,
        Err(DoorError::RetryAfter(span)) => {
            drop(permit);
            obey(shared, door, chat, is_paced, span).await;
            return Ok(Attempt::ToRepeat);
        }
        Err(DoorError::Migrated(new)) if new != chat => return follow(shared, door, chat, new).await,
        Err(failure @ (DoorError::Unavailable(_) | DoorError::Unanswered(_))) => {
            let trouble = waiting.trouble.get_or_insert(Trouble::new(now));
            trouble.note_failure(!shared.uptime(door).is_hearing(), now);
            if matches!(failure, DoorError::Unanswered(_)) {
                trouble.note_unanswered();
            }
            if !trouble.is_hopeless() {
                tracing::warn!("trying again in {:?}: {failure}", trouble.pause(now));
                return Ok(Attempt::ToRepeat);
            }
            Ending::GivenUp(failure)
        }
        Err(failure) => Ending::GivenUp(failure),
    };
    ticket.settle(&ending, &waiting.overtaken).await;
    Ok(Attempt::Ended { reached_chat: ending.reached_chat() })
}

async fn obey(shared: &Shared, door: &OpenDoor, chat: ChatId, is_paced: bool, span: Duration) {
    tracing::info!("asked to wait {span:?}");
    shared.metrics.rate_limits.inc();
    if is_paced {
        door.pacer(chat, |pacer| pacer.close_until(Instant::now() + span));
    }
    shared.rest(span).await;
}

/// Migrates the chat, with its queued replies, to its new id.
async fn follow(shared: &Shared, door: &OpenDoor, old: ChatId, new: ChatId) -> Result<Attempt> {
    let mut transaction = Transaction::begin(shared, door, Durability::Synced).await?;
    let handled = transaction.run(transaction.input(old.into(), Work::Migrated(new))).await?;
    anyhow::ensure!(matches!(handled, Handled::Done(_)), "the chat could not be migrated");
    transaction.commit().await?;
    Ok(Attempt::ChatMigrated)
}
