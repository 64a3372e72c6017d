//! The lines in which each chat's deferred updates wait.

use std::collections::{HashMap, VecDeque};
use std::sync::Mutex;

use serde::{Deserialize, Serialize};
use tokio::sync::oneshot;

use crate::chat::{Brought, ChatId, Happening, Timestamp};
use crate::runtime::door::{Receipt, Toast};
use crate::shares::locked;
use crate::store::{Payload, Queue, Queued};

/// Each chat's queue of deferred updates. A chat has an entry for as long as a task is working through it.
#[derive(Default)]
pub struct Inbox(Mutex<HashMap<ChatId, VecDeque<Waiting>>>);

pub struct Waiting {
    pub entry: Queued<Deferred>,
    pub need: Need,
    pub toast: oneshot::Sender<Toast>,
}

/// What an update waits for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Need {
    Admins,
    NewsOfMigration,
    /// The id of a message that the bot is sending, which tells whether this update was written before that message.
    Delivery,
    /// Nothing but the updates ahead of it in the queue.
    Turn,
}

impl Waiting {
    pub fn new(entry: Queued<Deferred>, need: Need) -> (Waiting, Receipt) {
        let (toast, receipt) = oneshot::channel();
        (Waiting { entry, need, toast }, Receipt::Deferred(receipt))
    }

    /// Requeues an update that the last run left unhandled.
    pub fn resumed(entry: Queued<Deferred>) -> Waiting {
        let need = match entry.payload.what {
            Happening::Brought(Brought { may_have_migrated: true, .. }) => Need::NewsOfMigration,
            _ => Need::Turn,
        };
        Waiting::new(entry, need).0
    }
}

impl Inbox {
    /// Whether an update must wait behind its chat's earlier ones, whether queued or about to be (`joining`). A move
    /// does not wait for updates that only need the list of admins.
    pub fn holds_back(&self, chat: ChatId, is_move: bool, joining: &[Waiting]) -> bool {
        let queues = locked(&self.0);
        let joining = joining.iter().filter(|waiting| waiting.entry.place.chat == chat);
        queues.get(&chat).into_iter().flatten().chain(joining).any(|earlier| !is_move || earlier.need != Need::Admins)
    }

    pub fn has_waiting(&self, chat: ChatId) -> bool {
        locked(&self.0).contains_key(&chat)
    }

    /// Adds an update to its chat's queue, and returns whether that queue is new.
    pub fn join(&self, waiting: Waiting) -> bool {
        let mut queues = locked(&self.0);
        let is_new = !queues.contains_key(&waiting.entry.place.chat);
        queues.entry(waiting.entry.place.chat).or_default().push_back(waiting);
        is_new
    }

    /// The first update in a chat's queue. If there is none, the queue is removed.
    pub fn first(&self, chat: ChatId) -> Option<(Queued<Deferred>, Need)> {
        let mut queues = locked(&self.0);
        let first = queues.get(&chat).and_then(VecDeque::front).map(|first| (first.entry.clone(), first.need));
        if first.is_none() {
            queues.remove(&chat);
        }
        first
    }

    pub fn with_queue<T>(&self, chat: ChatId, change: impl FnOnce(&mut VecDeque<Waiting>) -> T) -> T {
        change(locked(&self.0).entry(chat).or_default())
    }
}

/// An update that waits for word from the chat service. It is stored as JSON.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Deferred {
    pub what: Happening,
    pub acted: Acted,
}

/// When a person acted, in their door's own time.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Acted {
    pub likely: Timestamp,
    pub earliest: Timestamp,
}

impl Payload for Deferred {
    const QUEUE: Queue = Queue::Inbox;

    fn lane(&self) -> u8 {
        0
    }
}
