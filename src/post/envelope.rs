//! A reply as it is queued.

use serde::{Deserialize, Serialize};

use super::{Media, Outgoing, Post, Slot};
use crate::chat::{About, ChatId, TableId, Timestamp, UserId};
use crate::table::Hold;
use crate::text::Lang;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Envelope {
    /// The chat whose message ids it names. They mean nothing once a group has become a supergroup.
    pub origin: ChatId,
    pub lang: Lang,
    pub queued_at: Timestamp,
    pub what: Outgoing,
    /// The table whose slots it means.
    #[serde(default)]
    pub table: Option<TableId>,
    /// The person whose slots it means, of those that each person has for themselves.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub owner: Option<UserId>,
    /// What a reply to it will be about.
    #[serde(default)]
    pub about: About,
    /// Whether it calls on nobody, and so makes no sound.
    #[serde(default)]
    pub quiet: bool,
    /// Whether it was queued together with a part of a game, and must keep its place before or after that.
    #[serde(default)]
    pub with_play: bool,
    /// The clock that waits for it.
    #[serde(default)]
    pub hold: Option<Hold>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub lingering: Option<Lingering>,
}

/// A board that its players have on the touch board. It waits a while, in case a newer one overtakes it.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Lingering {
    /// It waits no longer once one of these has left.
    pub players: [Option<UserId>; 2],
    /// It calls on them after all if they have left by then.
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
        }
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
