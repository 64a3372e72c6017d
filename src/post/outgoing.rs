//! What a door is to do: post, edit, delete or pin.

use serde::{Deserialize, Serialize};

use super::Post;
use crate::chat::{MessageId, TableId};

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
    /// Removes the buttons from a message that is too old to delete.
    RemoveButtons(MessageId),
}

/// A post of a table's current board, which replaces the previous one.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct BoardPost {
    pub post: Post,
    pub table: TableId,
    pub version: u32,
    /// The moves that its caption names.
    pub moves: Vec<String>,
    /// The moves of earlier boards that this one replaced in the queue before they were sent.
    pub earlier: Vec<String>,
    /// Whether its arrival starts a clock.
    pub timed: bool,
    pub keep_previous: bool,
    /// Whether it is the game's final board, which is never deleted.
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

/// A message that a place has one of at a time, for each table or in all, and that is edited or removed later.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Slot {
    Board,
    Card,
    Pinned,
    Question,
    Review,
    Viewer,
    Tally,
    League,
    Knockout,
    /// The buttons for counting the pieces on a physical board.
    Counter,
    /// The targets of the piece that one voter has picked.
    Pick,
}

impl Slot {
    /// Whether its message only ever shows the present state, so that a newer one makes an older pointless.
    pub fn is_live(self) -> bool {
        matches!(self, Slot::Tally | Slot::League | Slot::Knockout | Slot::Counter | Slot::Pick)
    }

    /// Whether posting a new message in this slot deletes the previous one.
    pub fn replaces_earlier(self) -> bool {
        self.is_live() && self != Slot::Tally
    }

    /// Whether each person has a separate slot of this kind.
    pub fn is_personal(self) -> bool {
        matches!(self, Slot::Viewer | Slot::Counter | Slot::Pick)
    }
}

impl Outgoing {
    pub fn new_post(post: impl Into<Post>) -> Outgoing {
        Outgoing::Post { post: post.into(), target: Target::New, slot: None }
    }

    /// Whether it counts towards the chat service's limits.
    pub fn is_paced(&self) -> bool {
        matches!(self, Outgoing::Post { .. } | Outgoing::Board(_) | Outgoing::RemoveButtons(_))
    }

    /// Whether it shows only the present state of something, so that a newer post of its kind replaces it in the queue.
    pub fn is_replaceable(&self) -> bool {
        self.is_card_edit() || self.slot().is_some_and(Slot::is_live)
    }

    pub fn is_card_edit(&self) -> bool {
        matches!(self, Outgoing::Post { target: Target::Slot(Slot::Card), .. })
    }

    /// The slot that it fills or empties.
    pub fn slot(&self) -> Option<Slot> {
        match *self {
            Outgoing::Post { slot, .. } => slot,
            Outgoing::Remove(slot) => Some(slot),
            _ => None,
        }
    }

    pub fn post(&self) -> Option<&Post> {
        match self {
            Outgoing::Post { post, .. } | Outgoing::Board(BoardPost { post, .. }) => Some(post),
            _ => None,
        }
    }
}

/// Something for a door to do.
pub struct Notice {
    pub what: Outgoing,
    /// Whether the message makes a notification sound.
    pub sound: bool,
}

impl From<Outgoing> for Notice {
    fn from(what: Outgoing) -> Notice {
        Notice { what, sound: false }
    }
}
