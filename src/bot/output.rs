//! What a piece of work leaves to be done. Nothing of it happens before the commit.

use std::sync::Arc;

use super::job::AnyJob;
use super::prelude::*;
use crate::chat::{CardKey, RoomId};

#[derive(Default)]
pub struct Output {
    pub replies: Vec<(Place, Envelope)>,
    pub jobs: Vec<(Place, Arc<dyn AnyJob>)>,
    /// A brief notice that only the actor sees.
    pub toast: Option<Html>,
    /// The kind of refusal, if the actor's request was refused.
    pub refusal_kind: Option<RefusalKind>,
    pub weight: Weight,
    pub changes: Vec<Change>,
    /// Whether the actor sits at the table here.
    pub is_seated: bool,
    /// The steps of an erasure. They run after this piece of work, each in its place and in the same commit.
    pub erasures: Vec<(Place, Erasure)>,
    /// What follows in other chats from the owner's decision. It runs after this piece of work, in the same commit.
    pub admissions: Vec<(Place, AdmissionStep)>,
    /// Someone who is being erased, and whom no post may name any more.
    pub unnamed: Option<UserId>,
    /// Whether someone has been forgotten.
    pub has_erased: bool,
    /// The old and the new id of a chat that has migrated, so that the runtime wakes both outboxes.
    pub migrated_chats: Vec<ChatId>,
    /// The rooms whose link, title, language or members have changed, so that their door reads them again.
    pub changed_rooms: Vec<RoomId>,
}

#[derive(Clone)]
pub enum AdmissionStep {
    /// Greets a chat that is now served, and lets its contests go on.
    Welcome,
    /// Offers it the shared card that it asked for while it waited.
    OfferCard(CardKey),
    /// Pauses the contests of a chat that is no longer served.
    Pause,
    /// Stops the clocks of one of its tables, or shows that table again if the bot is `back`.
    AtTable { table: TableId, back: bool },
}

#[derive(Clone)]
pub enum Erasure {
    /// Removes a person from one table.
    AtTable(TableId, UserId),
    /// Erases a person's data, after they have been removed from every table.
    Everywhere { person: Person, is_told: bool },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RefusalKind {
    /// Only someone else may do this.
    NotTheirs,
    /// The request was meant for a state that has since changed.
    Stale,
    TooFast,
    /// The rules do not allow it.
    Barred,
}

/// How a request counts against the actor's allowance of replies.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Weight {
    /// The request counts, and is refused once the allowance is used up.
    #[default]
    Aside,
    /// The request counts, but is never refused.
    Urgent,
    /// The request advances a game, and does not count.
    Play,
}

/// What has happened at a table. With no events, only its clocks or related data, such as its voters, changed.
#[derive(Clone, Debug, PartialEq)]
pub struct Change {
    pub table: TableId,
    pub events: Vec<Event>,
}

impl Output {
    pub fn events(&self) -> impl Iterator<Item = &Event> {
        self.changes.iter().flat_map(|change| &change.events)
    }
}
