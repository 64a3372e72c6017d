//! A reply as it is queued.

use serde::{Deserialize, Serialize};

use super::{Media, Outgoing, Post, Slot};
use crate::chat::{About, ChatId, TableId, Timestamp, UserId};
use crate::table::Hold;
use crate::text::Lang;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Envelope {
    /// The chat that its message ids belong to. They are invalid once that chat has migrated to a new id.
    pub origin: ChatId,
    pub lang: Lang,
    pub queued_at: Timestamp,
    pub what: Outgoing,
    /// The table that its slot belongs to.
    #[serde(default)]
    pub table: Option<TableId>,
    /// The person that its slot belongs to, if it is a slot that each person has their own of.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub owner: Option<UserId>,
    /// What a reply to it will be about.
    #[serde(default)]
    pub about: About,
    /// Whether it is sent without a notification sound.
    #[serde(default)]
    pub quiet: bool,
    /// Whether it was queued with a message that a game waits for, and shares its priority to stay in order.
    #[serde(default)]
    pub with_play: bool,
    /// The player's clock that is stopped until this message is delivered.
    #[serde(default)]
    pub hold: Option<Hold>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub lingering: Option<Lingering>,
    /// It is used before the reply is queued, and so is not stored.
    #[serde(skip)]
    pub reach: Reach,
}

/// Who gets a reply in a group that has a room. A chat without one gets all but what is for [`Reach::Others`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Reach {
    #[default]
    Everyone,
    /// Everyone, but it concerns only the room's members, so it must not disturb the group.
    RoomFirst,
    Room,
    /// The one of the two in which the actor has acted. Work without an actor counts as the group's.
    Asker,
    /// The one of the two in which the actor has not acted.
    Others,
}

/// Delays a board that its players already see on the touch board or in a room, in case a newer one replaces it in the queue.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct Lingering {
    /// The delay ends as soon as one of these players leaves the touch board.
    pub players: [Option<UserId>; 2],
    /// The player to move. The message makes a sound if they have left the touch board when it is sent.
    pub awaited: Option<UserId>,
}

/// The parts of a chat's outbox that do not wait for each other. The numbers are stored.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Lane {
    Messages = 0,
    Animations = 1,
    /// Pins and deletions.
    Chores = 2,
}

impl Envelope {
    pub fn new(origin: ChatId, lang: Lang, queued_at: Timestamp, what: Outgoing) -> Envelope {
        Envelope {
            origin,
            lang,
            queued_at,
            what,
            table: None,
            owner: None,
            about: About::default(),
            quiet: true,
            with_play: false,
            hold: None,
            lingering: None,
            reach: Reach::Everyone,
        }
    }

    /// Whether a game waits for this message, so that it is sent ahead of other replies.
    pub fn is_play(&self) -> bool {
        let is_board_or_question = match self.what {
            Outgoing::Board(_) => true,
            Outgoing::Post { slot: Some(slot), .. } | Outgoing::Remove(slot) => {
                matches!(slot, Slot::Board | Slot::Question)
            }
            _ => false,
        };
        is_board_or_question || self.with_play || (!self.quiet && self.lane() == Lane::Messages)
    }

    pub fn lane(&self) -> Lane {
        match self.what {
            Outgoing::Post { post: Post { media: Some(Media::Animation(_)), .. }, .. } => Lane::Animations,
            Outgoing::Delete(_) | Outgoing::SetPinned { .. } | Outgoing::RemoveButtons(_) => Lane::Chores,
            _ => Lane::Messages,
        }
    }
}
