//! Replies on their way out. They are queued as data with the change that they announce, and drawn when sent.
//!
//! Envelopes wait in the database as JSON, so a field may be added only with a default, and none may be renamed.

mod courier;
mod delivery;
mod overtaking;
mod pacer;
mod plain;

use std::collections::HashMap;
use std::sync::Mutex;
use std::time::Duration;

use serde::{Deserialize, Serialize};
use tokio::sync::{Semaphore, mpsc};
use tracing::Instrument;

use super::{Host, Post, locked};
use crate::chat::{ChatId, GameId, MessageId, Place, Timestamp};
use crate::store::{Db, Memo};
use crate::text::Lang;
use courier::Courier;
use pacer::Turnstile;

/// The most replies that are on their way and not yet written off. It bounds the pictures in memory, and what a kill
/// can have sent twice.
const CALLS: usize = 32;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Envelope {
    /// The chat whose message ids it names. They mean nothing once a group has become a supergroup.
    origin: ChatId,
    lang: Lang,
    queued_at: Timestamp,
    what: Outgoing,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Outgoing {
    Post {
        post: Post,
        target: Target,
        slot: Option<Slot>,
    },
    Board(BoardPost),
    /// Deletes the message in a slot.
    Remove(Slot),
    Delete(MessageId),
    /// Pins the latest card.
    Pin,
    Unpin,
}

/// The table as it stands. It takes the place of the one before it.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct BoardPost {
    pub post: Post,
    pub table: GameId,
    pub version: u32,
    /// The moves that its caption names.
    pub moves: Vec<String>,
    /// The moves of boards that it overtook.
    pub earlier: Vec<String>,
    /// Whether its arrival starts a clock.
    pub timed: bool,
    pub keep_previous: bool,
    /// Whether it is the game's last, which stays.
    pub last: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Target {
    New,
    Reply(MessageId),
    /// Edits this message, or posts afresh if it is gone.
    Message(MessageId),
    /// Edits the message in this slot, or posts afresh if there is none.
    Slot(Slot),
}

/// A message that a place has one of at a time, and that is edited or removed later.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Slot {
    Board,
    Card,
    Pinned,
    Question,
    Review,
    Viewer,
}

impl Envelope {
    pub fn new(origin: ChatId, lang: Lang, queued_at: Timestamp, what: Outgoing) -> Envelope {
        Envelope { origin, lang, queued_at, what }
    }
}

impl Outgoing {
    /// Whether it counts towards the chat service's limits.
    pub fn is_paced(&self) -> bool {
        matches!(self, Outgoing::Post { .. } | Outgoing::Board(_))
    }
}

impl Slot {
    /// The message that fills the slot at a place.
    pub async fn message(self, db: &mut Db, place: Place, now: Timestamp) -> anyhow::Result<Option<MessageId>> {
        let posted: Option<(ChatId, MessageId)> = db.recall(&self.memo(place), now).await?;
        Ok(posted.filter(|posted| posted.0 == place.chat).map(|posted| posted.1))
    }

    async fn fill(self, db: &mut Db, place: Place, message: Option<MessageId>, now: Timestamp) -> anyhow::Result<()> {
        const KEPT: Duration = Duration::from_hours(24 * 365);
        match message {
            Some(message) => db.remember(&self.memo(place), &(place.chat, message), now + KEPT).await,
            None => db.drop_memo(&self.memo(place)).await,
        }
    }

    fn memo(self, place: Place) -> Memo {
        let name: &str = ["board", "card", "pinned", "question", "review", "viewer"][self as usize];
        Memo { place, person: None, name: name.to_owned() }
    }
}

/// One task for each chat that has something to send, so that a chat that must wait holds up no other.
pub struct Couriers {
    bells: Mutex<HashMap<ChatId, mpsc::Sender<()>>>,
    turnstile: Turnstile,
    calls: Semaphore,
}

impl Default for Couriers {
    fn default() -> Couriers {
        Couriers { bells: Mutex::default(), turnstile: Turnstile::default(), calls: Semaphore::new(CALLS) }
    }
}

impl Host {
    /// Sees to it that what a chat has queued is sent.
    pub(super) fn wake(&self, chat: ChatId) {
        let mut bells = locked(&self.0.couriers.bells);
        if let Some(bell) = bells.get(&chat).filter(|bell| !bell.is_closed()) {
            // A full channel is a bell that has been rung already.
            bell.try_send(()).ok();
            return;
        }
        let (bell, ringing): (mpsc::Sender<()>, mpsc::Receiver<()>) = mpsc::channel(1);
        bells.insert(chat, bell);
        let span: tracing::Span = tracing::info_span!(parent: None, "outbox", chat = chat.0);
        self.0.tasks.spawn(Courier::new(self.clone(), chat, ringing).run().instrument(span));
    }
}
