//! Everything that is remembered about a place for a while. Names and values are stored, so both are kept.

use std::time::Duration;

use anyhow::Result;
use serde::{Deserialize, Serialize};

use super::problem::Problem;
use crate::chat::{ChatId, ImportId, MessageId, Place, Replied, TableId, Timestamp, TopicId, UserId};
use crate::command::args::GameRef;
use crate::engine::Review;
use crate::janggi::{Armies, Game, Point, Position};
use crate::post::Slot;
use crate::store::{Db, Memo};
use crate::table::stored;

const HOUR: Duration = Duration::from_hours(1);
const TWO_WEEKS: Duration = Duration::from_hours(14 * 24);
const YEAR: Duration = Duration::from_hours(365 * 24);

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

/// One of the bot's messages. Its id means nothing once its chat has moved.
#[derive(Serialize, Deserialize)]
pub struct Posted(pub ChatId, pub MessageId);

/// The exercise or the puzzle, by its index, that takes someone's bare text.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[serde(from = "(bool, usize)", into = "(bool, usize)")]
pub enum Attention {
    Exercise(usize),
    Puzzle(usize),
}

/// How far someone is with what has their attention.
#[derive(Clone, Copy, Default, Serialize, Deserialize)]
pub struct Progress {
    pub picked: Option<Point>,
    pub is_solved: bool,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Viewed {
    pub game: GameRef,
    /// How many of its plies they were shown, if they were stepping through it.
    pub plies: Option<usize>,
}

/// How far a place has got with a puzzle.
#[derive(Serialize, Deserialize)]
pub struct Attempt(#[serde(with = "stored")] pub Game);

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

/// A message in a topic, since a tap on an old one does not say which topic that is.
pub fn post(place: Place, message: MessageId) -> Memo<Posted> {
    Memo::new(place, format!("post-{message}"), YEAR)
}

pub fn attention(place: Place, user: UserId) -> Memo<Attention> {
    Memo::new(place, "attention", HOUR).of(user)
}

pub fn progress(place: Place, user: UserId) -> Memo<Progress> {
    Memo::new(place, "progress", HOUR).of(user)
}

/// The index of the puzzle that was last set.
pub fn latest_puzzle(place: Place) -> Memo<usize> {
    Memo::new(place, "puzzle", TWO_WEEKS)
}

/// It is dropped once the puzzle is solved.
pub fn attempt(place: Place, index: usize) -> Memo<Attempt> {
    Memo::new(place, format!("puzzle-{index}"), TWO_WEEKS)
}

/// A puzzle that was set from a position or a mistake.
pub fn own_puzzle(place: Place, index: usize) -> Memo<Problem> {
    Memo::new(place, format!("problem-{index}"), TWO_WEEKS)
}

/// The index of the latest of those. It outlasts their buttons' use, so that none comes to mean another puzzle.
pub fn last_own_puzzle(place: Place) -> Memo<usize> {
    Memo::new(place, "problems", YEAR * 10)
}

/// The key of its position.
pub fn just_posed(place: Place) -> Memo<u64> {
    Memo::new(place, "posed", Duration::from_secs(5))
}

/// The length of mate that was last asked for.
pub fn puzzle_length(place: Place) -> Memo<Option<u8>> {
    Memo::new(place, "length", TWO_WEEKS)
}

pub fn set_position(chat: ChatId, hash: u32) -> Memo<Position> {
    Memo::new(chat.into(), format!("position-{hash}"), YEAR)
}

pub fn review(chat: ChatId, game: GameRef) -> Memo<Review> {
    Memo::new(chat.into(), format!("reviewed-{game}"), TWO_WEEKS)
}

/// The game that someone last looked at, which is what "the game" means to them for now.
pub fn viewed(place: Place, user: UserId) -> Memo<Viewed> {
    Memo::new(place, "viewed", HOUR).of(user)
}

/// The file whose games they listed last. With none, the numbers that they type are those of the chat's own games.
pub fn listed_file(place: Place, user: Option<UserId>) -> Memo<ImportId> {
    Memo::new(place, "listed", HOUR).of_any(user)
}

/// The pieces that someone's counter shows.
pub fn counted(place: Place, user: Option<UserId>) -> Memo<Armies> {
    Memo::new(place, "counted", TWO_WEEKS).of_any(user)
}

/// How many counters they have opened. It tells the buttons of the latest from those of the rest.
pub fn counters_opened(place: Place, user: Option<UserId>) -> Memo<u32> {
    Memo::new(place, "counters", YEAR).of_any(user)
}

/// It keeps another review from starting, and lapses should this one's end never be reported.
pub fn reviewing(place: Place) -> Memo<bool> {
    Memo::new(place, "reviewing", Duration::from_mins(2))
}

/// Someone is changing a table's card by its buttons.
pub fn card_menu(place: Place, table: TableId) -> Memo<bool> {
    Memo::new(place, format!("menu-{table}"), Duration::from_mins(10))
}

/// The tables that were still open here when one of theirs ended. What they send just then may be for the one that ended.
pub fn tables_left_over(place: Place, user: UserId) -> Memo<Vec<TableId>> {
    Memo::new(place, "leftover", Duration::from_secs(30)).of(user)
}

/// With a person: the piece that they, as a voter, have picked on one version of a table's board.
pub fn picked(place: Place, table: TableId) -> Memo<(u32, Point)> {
    Memo::new(place, format!("picked-{table}"), TWO_WEEKS)
}

/// In a group: the menu of the computer's levels that this person has just been shown.
pub fn level_menu(place: Place, user: UserId) -> Memo<Replied> {
    Memo::new(place, "levels", Duration::from_mins(3)).of(user)
}

pub fn latest_buttons(place: Place, user: UserId) -> Memo<Replied> {
    Memo::new(place, "buttons", HOUR).of(user)
}

/// How long the ballots of a place's last game by vote were open.
pub fn ballot_span(place: Place) -> Memo<Duration> {
    Memo::new(place, "ballot", YEAR)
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

impl From<(bool, usize)> for Attention {
    fn from((is_puzzle, index): (bool, usize)) -> Attention {
        if is_puzzle { Attention::Puzzle(index) } else { Attention::Exercise(index) }
    }
}

impl From<Attention> for (bool, usize) {
    fn from(attention: Attention) -> (bool, usize) {
        match attention {
            Attention::Exercise(index) => (false, index),
            Attention::Puzzle(index) => (true, index),
        }
    }
}
