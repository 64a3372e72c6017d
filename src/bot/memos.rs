//! The small things that several features remember about a place for a while. Their names and values are stored.

use anyhow::Result;

use super::prelude::*;
use super::tasks::{Attempt, Progress};
use crate::chat::{ImportId, TopicId};

pub const HOUR: Duration = Duration::from_hours(1);
pub const TWO_WEEKS: Duration = Duration::from_hours(14 * 24);
pub const YEAR: Duration = Duration::from_hours(365 * 24);

const SLOT_NAMES: [(Slot, &str); 11] = [
    (Slot::Board, "board"),
    (Slot::Card, "card"),
    (Slot::Pinned, "pinned"),
    (Slot::Question, "question"),
    (Slot::Review, "review"),
    (Slot::Viewer, "viewer"),
    (Slot::Tally, "tally"),
    (Slot::League, "league"),
    (Slot::Knockout, "knockout"),
    (Slot::Counter, "counter"),
    (Slot::Pick, "pick"),
];

/// One of the bot's messages. Its id is invalid once its chat has migrated to a new id.
#[derive(Serialize, Deserialize)]
pub struct Posted(pub ChatId, pub MessageId);

#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Viewed {
    pub game: GameRef,
    /// How many of its plies they were shown, if they were stepping through it.
    pub plies: Option<usize>,
}

/// The message that fills a slot: a table's, or else the place's own.
pub fn slot(place: Place, table: Option<TableId>, slot: Slot) -> Memo<Posted> {
    let name = SLOT_NAMES[slot as usize].1;
    let name = match (slot, table) {
        (Slot::Card, None) => format!("{name}-standing"),
        (Slot::Review | Slot::Viewer | Slot::League | Slot::Knockout | Slot::Counter, _) | (_, None) => name.to_owned(),
        (_, Some(table)) => format!("{name}-{table}"),
    };
    Memo::new(place, name, YEAR)
}

/// Records which topic a message is in, because a tap on an old message does not say so.
pub fn post(place: Place, message: MessageId) -> Memo<Posted> {
    Memo::new(place, format!("post-{message}"), YEAR)
}

pub fn task(place: Place, user: UserId) -> Memo<Task> {
    Memo::new(place, "task", HOUR).of(user)
}

pub fn progress(place: Place, user: UserId) -> Memo<Progress> {
    Memo::new(place, "progress", HOUR).of(user)
}

/// A place's progress on a puzzle. The memo is dropped once the puzzle is solved.
pub fn attempt(place: Place, index: usize) -> Memo<Attempt> {
    Memo::new(place, format!("puzzle-{index}"), TWO_WEEKS)
}

/// The game that someone last looked at, which is what "the game" means to them for now.
pub fn viewed(place: Place, user: UserId) -> Memo<Viewed> {
    Memo::new(place, "viewed", HOUR).of(user)
}

/// The file whose games this person last listed. Without one, a number that they type means a game of the chat.
pub fn listed_file(place: Place, user: Option<UserId>) -> Memo<ImportId> {
    Memo::new(place, "listed", HOUR).of_any(user)
}

/// The tables that were still open here when one of this person's tables ended. A command that they send just
/// afterwards may have been meant for the table that ended.
pub fn tables_left_over(place: Place, user: UserId) -> Memo<Vec<TableId>> {
    Memo::new(place, "leftover", Duration::from_secs(30)).of(user)
}

/// The piece that a voter has picked, and the board's version at the time. The caller adds the voter to the memo.
pub fn picked(place: Place, table: TableId) -> Memo<(u32, Point)> {
    Memo::new(place, format!("picked-{table}"), TWO_WEEKS)
}

/// The message that a memo names, if it is still in this chat.
pub async fn message(db: &mut Db, memo: Memo<Posted>, chat: ChatId, now: Timestamp) -> Result<Option<MessageId>> {
    Ok(db.recall(memo, now).await?.filter(|posted| posted.0 == chat).map(|posted| posted.1))
}

pub async fn slots_holding(db: &mut Db, chat: ChatId, message: MessageId) -> Result<Vec<Slot>> {
    let names = db.memos_holding(chat, Posted(chat, message)).await?;
    let slot = |name: &str| SLOT_NAMES.into_iter().find(|slot| name.split('-').next() == Some(slot.1));
    Ok(names.iter().filter_map(|(_, name)| slot(name)).map(|slot| slot.0).collect())
}

/// The topic in which the bot posted a message.
pub async fn topic_of(db: &mut Db, chat: ChatId, message: MessageId) -> Result<Option<TopicId>> {
    Ok(db.memos_holding(chat, Posted(chat, message)).await?.pop().map(|(topic, _)| topic))
}
