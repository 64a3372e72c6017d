//! Replies on their way out. They are queued as data with the change that they announce, and drawn when sent.
//!
//! Envelopes wait in the database as JSON, so a field may be added only with a default, and none may be renamed.

mod courier;
mod couriers;
mod delivery;
mod line;
mod pacer;
mod plain;
mod trouble;

use std::time::Duration;

use serde::{Deserialize, Serialize};
use tracing::Instrument;

use super::{Host, Media, Post};
use crate::chat::{ChatId, GameId, MessageId, Place, Timestamp};
use crate::store::{Db, Entry, Memo, Payload, Queue};
use crate::table::Hold;
use crate::text::Lang;
use courier::Courier;
pub use couriers::{Couriers, Mail};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Envelope {
    /// The chat whose message ids it names. They mean nothing once a group has become a supergroup.
    origin: ChatId,
    lang: Lang,
    queued_at: Timestamp,
    pub what: Outgoing,
    /// Whether it calls on nobody, and so makes no sound.
    #[serde(default)]
    pub quiet: bool,
    /// Whether it was queued together with a part of a game, and must keep its place before or after that.
    #[serde(default)]
    pub with_play: bool,
    /// The clock that waits for it.
    #[serde(default)]
    pub hold: Option<Hold>,
}

/// The parts of a chat's outbox that do not wait for each other. The numbers are stored.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Lane {
    Messages = 0,
    Animations = 1,
    /// Pins and deletions.
    Chores = 2,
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
    SetPinned {
        message: MessageId,
        pinned: bool,
    },
    /// For a message that is too old to delete.
    RemoveButtons(MessageId),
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
        Envelope { origin, lang, queued_at, what, quiet: true, with_play: false, hold: None }
    }

    /// Whether a game waits for it.
    pub fn is_play(&self) -> bool {
        let is_board_or_question = match self.what {
            Outgoing::Board(_) => true,
            Outgoing::Post { slot: Some(slot), .. } | Outgoing::Remove(slot) => {
                matches!(slot, Slot::Board | Slot::Question)
            }
            _ => false,
        };
        is_board_or_question || self.with_play || (!self.quiet && self.what.lane() == Lane::Messages)
    }
}

impl Payload for Envelope {
    const QUEUE: Queue = Queue::Outbox;

    fn lane(&self) -> u8 {
        self.what.lane() as u8
    }
}

impl Outgoing {
    /// Whether it counts towards the chat service's limits.
    pub fn is_paced(&self) -> bool {
        matches!(self, Outgoing::Post { .. } | Outgoing::Board(_) | Outgoing::RemoveButtons(_))
    }

    pub fn post(&self) -> Option<&Post> {
        match self {
            Outgoing::Post { post, .. } | Outgoing::Board(BoardPost { post, .. }) => Some(post),
            _ => None,
        }
    }

    pub fn lane(&self) -> Lane {
        match self {
            Outgoing::Post { post: Post { media: Some(Media::Animation(_)), .. }, .. } => Lane::Animations,
            Outgoing::Delete(_) | Outgoing::SetPinned { .. } | Outgoing::RemoveButtons(_) => Lane::Chores,
            _ => Lane::Messages,
        }
    }
}

impl Slot {
    const KEPT: Duration = Duration::from_hours(24 * 365);

    /// The message that fills the slot at a place.
    pub async fn message(self, db: &mut Db, place: Place, now: Timestamp) -> anyhow::Result<Option<MessageId>> {
        let posted: Option<(ChatId, MessageId)> = db.recall(&self.memo(place), now).await?;
        Ok(posted.filter(|posted| posted.0 == place.chat).map(|posted| posted.1))
    }

    async fn fill(self, db: &mut Db, place: Place, message: Option<MessageId>, now: Timestamp) -> anyhow::Result<()> {
        match message {
            Some(message) => db.remember(&self.memo(place), &(place.chat, message), now + Slot::KEPT).await,
            None => db.drop_memo(&self.memo(place)).await,
        }
    }

    fn memo(self, place: Place) -> Memo {
        let name: &str = ["board", "card", "pinned", "question", "review", "viewer"][self as usize];
        Memo { place, person: None, name: name.to_owned() }
    }
}

impl Host {
    /// Sees to it that a reply that has just been committed is sent.
    pub(super) fn dispatch(&self, entry: Entry<Envelope>) {
        self.mail(entry.place.chat, entry.payload.what.lane(), Mail::Reply(Box::new(entry)));
    }

    /// Sees to it that all that the database holds for a chat is sent.
    pub(super) fn wake(&self, chat: ChatId) {
        for lane in [Lane::Messages, Lane::Animations, Lane::Chores] {
            self.mail(chat, lane, Mail::Reread);
        }
    }

    fn mail(&self, chat: ChatId, lane: Lane, mail: Mail) {
        if let Some(mailbox) = self.0.couriers.post(chat, lane, mail) {
            let span = tracing::info_span!(parent: None, "outbox", chat = chat.0);
            self.0.tasks.spawn(Courier::new(self.clone(), chat, lane, mailbox).run().instrument(span));
        }
    }
}
