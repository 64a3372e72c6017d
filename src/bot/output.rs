//! What a piece of work leaves to be done. Nothing of it happens before the commit.

use std::sync::Arc;

use super::job::AnyJob;
use crate::chat::{ChatId, Html, Person, Place, TableId, UserId};
use crate::post::Envelope;
use crate::table::Event;

#[derive(Default)]
pub struct Output {
    pub replies: Vec<(Place, Envelope)>,
    pub jobs: Vec<(Place, Arc<dyn AnyJob>)>,
    /// For the actor's eyes alone.
    pub toast: Option<Html>,
    /// Present if the actor did not get what they asked for.
    pub refusal_kind: Option<RefusalKind>,
    pub weight: Weight,
    pub changes: Vec<Change>,
    /// Whether the actor sits at the table here.
    pub is_seated: bool,
    /// The steps of an erasure. They run after this piece of work, each in its place and in the same commit.
    pub erasures: Vec<(Place, Erasure)>,
    /// Someone who is being erased, and whom no post may name any more.
    pub unnamed: Option<UserId>,
    /// Whether someone has been forgotten.
    pub has_erased: bool,
    /// The chats that queued replies have been moved from or to.
    pub migrated_chats: Vec<ChatId>,
}

#[derive(Clone)]
pub enum Erasure {
    /// Takes someone away from one table.
    AtTable(TableId, UserId),
    /// Erases them, once they have left every table.
    Everywhere { person: Person, is_told: bool },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RefusalKind {
    /// It is someone else's to do.
    NotTheirs,
    /// It was meant for a state that has passed.
    Stale,
    TooFast,
    /// The rules do not allow it.
    Barred,
}

/// How a request stands to the actor's allowance of replies.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Weight {
    /// It is refused once that is used up.
    #[default]
    Aside,
    /// It counts, but is never refused.
    Urgent,
    /// It advances a game, and does not count.
    Play,
}

/// What has happened at a table. With no events, only its clocks or something beside it have changed.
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
