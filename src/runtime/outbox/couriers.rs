//! What one door's couriers share: their mailboxes, the sending limits, and the bounds on calls under way.

use std::collections::HashMap;
use std::sync::Mutex;
use std::time::Duration;

use anyhow::Result;
use tokio::sync::mpsc::{self, UnboundedReceiver, UnboundedSender};
use tokio::sync::{Semaphore, SemaphorePermit};
use tokio::time::Instant;

use super::pacer::{Pacer, Spacer};
use crate::chat::{ChatId, ChatKind};
use crate::post::{Envelope, Lane};
use crate::runtime::door::Pace;
use crate::shares::locked;
use crate::store::{Payload, Queue, Queued};

/// The most calls that are open in each lane. They bound the sockets, and the pictures in memory.
const OPEN_CALLS: [usize; 3] = [256, 16, 64];
/// The most messages that may be in flight and not yet recorded as sent, while the service answers promptly. This
/// limits how many can be sent twice after a kill.
const PROMPT_CALLS: usize = 32;
/// A call that takes longer than this stops counting towards `PROMPT_CALLS`, so that another chat can send.
const PROMPT: Duration = Duration::from_millis(400);

/// There is one task for each lane of each chat that has something to send, so that none waits for another.
pub struct Couriers {
    mailboxes: Mutex<HashMap<(ChatId, Lane), UnboundedSender<Mail>>>,
    pacers: Mutex<HashMap<ChatId, Pacer>>,
    pub spacer: Spacer,
    open_calls: [Semaphore; 3],
    prompt_calls: Semaphore,
}

pub enum Mail {
    Reply(Box<Queued<Envelope>>),
    /// Reload the queue: the database has replies that were not mailed, or some have migrated to another chat id.
    Reread,
}

/// Permission to make one call to the chat service.
pub struct Permit<'a> {
    _open: SemaphorePermit<'a>,
    prompt: Option<SemaphorePermit<'a>>,
}

impl Default for Couriers {
    fn default() -> Couriers {
        Couriers {
            mailboxes: Mutex::default(),
            pacers: Mutex::default(),
            spacer: Spacer::default(),
            open_calls: OPEN_CALLS.map(Semaphore::new),
            prompt_calls: Semaphore::new(PROMPT_CALLS),
        }
    }
}

impl Couriers {
    /// Hands mail to a lane's courier. If there is none, it returns the mailbox for a new one.
    pub fn post(&self, chat: ChatId, lane: Lane, mail: Mail) -> Option<UnboundedReceiver<Mail>> {
        let mut mailboxes = locked(&self.mailboxes);
        if let Some(mailbox) = mailboxes.get(&(chat, lane)).filter(|mailbox| !mailbox.is_closed()) {
            mailbox.send(mail).ok();
            return None;
        }
        let (sender, mailbox) = mpsc::unbounded_channel();
        // A courier that ended without being dismissed has left its replies in the database.
        let was_abandoned = mailboxes.contains_key(&(chat, lane));
        sender.send(if was_abandoned { Mail::Reread } else { mail }).ok();
        mailboxes.insert((chat, lane), sender);
        Some(mailbox)
    }

    /// Removes a courier's mailbox if it is empty, and returns whether the courier may end.
    pub fn dismiss(&self, chat: ChatId, lane: Lane, mailbox: &UnboundedReceiver<Mail>) -> bool {
        let mut mailboxes = locked(&self.mailboxes);
        let is_idle = mailbox.is_empty();
        if is_idle {
            mailboxes.remove(&(chat, lane));
        }
        is_idle
    }

    pub fn pacer<T>(&self, pace: Pace, chat: ChatId, kind: ChatKind, consult: impl FnOnce(&mut Pacer) -> T) -> T {
        consult(locked(&self.pacers).entry(chat).or_insert_with(|| Pacer::new(pace, kind)))
    }

    /// How long a message that is queued now must wait for the sending limits.
    pub fn wait(&self, chat: ChatId) -> Duration {
        locked(&self.pacers).get(&chat).map_or(Duration::ZERO, |pacer| pacer.wait(Instant::now()))
    }

    pub fn prune(&self) {
        locked(&self.pacers).retain(|_, pacer| !pacer.is_spent(Instant::now()));
    }

    pub async fn permit(&self, lane: Lane) -> Result<Permit<'_>> {
        let open = self.open_calls[lane as usize].acquire().await?;
        let prompt = if lane == Lane::Messages { Some(self.prompt_calls.acquire().await?) } else { None };
        Ok(Permit { _open: open, prompt })
    }
}

impl Permit<'_> {
    pub async fn during<T>(&mut self, call: impl Future<Output = T>) -> T {
        let mut call = std::pin::pin!(call);
        match tokio::time::timeout(PROMPT, &mut call).await {
            Ok(answer) => answer,
            Err(_) => {
                self.prompt = None;
                call.await
            }
        }
    }
}

impl Payload for Envelope {
    const QUEUE: Queue = Queue::Outbox;

    fn lane(&self) -> u8 {
        Envelope::lane(self) as u8
    }
}
