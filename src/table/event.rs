//! The events at a table. They are worded for each place, and ratings and the feed listen to them too.

use std::time::Duration;

use super::{Choice, Finished, Question};
use crate::janggi::{Move, Side};

#[derive(Clone, Debug, PartialEq)]
pub enum Event {
    Opened,
    /// The free seat was taken.
    Seated,
    /// The person who accepted the invitation was removed, and the seat is free again.
    TurnedAway,
    Voted(Side, Choice),
    VoteWithdrawn(Side),
    /// This side's ballot has closed, for whatever reason.
    BallotClosed(Side),
    SetupChosen,
    Moved(Move),
    /// This many plies were taken back.
    Undone(usize),
    CardChanged,
    /// The changes that were proposed to the card are off.
    DraftDropped,
    Paused,
    /// Play goes on after this long.
    Resuming(Duration),
    Resumed,
    Asked {
        question: Question,
        /// Whether this question replaced another open one.
        replaced: bool,
        /// Whether the same side has asked this kind of question in this position before.
        again: bool,
    },
    /// The open question has closed, for whatever reason.
    QuestionClosed,
    Declined(Question),
    Withdrawn,
    /// A crowd has voted down a proposal by some of its members.
    PlayedOn(Side),
    Hinted(Move),
    /// The side on turn has only its byoyomi left.
    MainTimeOver {
        period: Duration,
        periods: u8,
    },
    /// The flag of the side on turn falls after this long.
    Warned(Duration),
    /// It has been the same side's turn for a day.
    Reminded,
    /// This side's player has left the chat, so the other may claim the game.
    Departed(Side),
    /// The game is over, or was cancelled after its first move.
    Finished(Box<Finished>),
    /// The table was cleared before its first move.
    Cancelled,
    /// The table was cleared before its first move, to make room for another.
    Replaced,
    /// The table was cleared because nobody accepted the invitation or the challenge in time.
    Lapsed,
    /// The table was cleared because the person for whom the seat was kept declined it.
    SeatDeclined,
}

impl Event {
    /// Whether the table is gone after it.
    pub fn is_end(&self) -> bool {
        matches!(self, Event::Finished(_) | Event::Cancelled | Event::Replaced | Event::Lapsed | Event::SeatDeclined)
    }
}
