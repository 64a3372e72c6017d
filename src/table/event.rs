//! What happens at a table. Presenters word these for each place, and ratings and the feed listen to the same.

use std::time::Duration;

use super::{Choice, Finished, Question};
use crate::janggi::{Move, Side};

#[derive(Clone, Debug, PartialEq)]
pub enum Event {
    Opened,
    /// The free seat was taken.
    Seated,
    /// Whoever had taken the invitation is gone, and its seat is free again.
    TurnedAway,
    Voted(Side, Choice),
    VoteWithdrawn(Side),
    /// For whatever reason.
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
        /// Whether it took the place of another.
        replaced: bool,
        /// Whether its asker has asked the like in this position before.
        again: bool,
    },
    /// The question that was open no longer is, for whatever reason.
    QuestionClosed,
    Declined(Question),
    Withdrawn,
    /// A crowd has voted down what some of it had proposed.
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
    /// It was cleared before its first move.
    Cancelled,
    /// The same, to make room for another table.
    Replaced,
    /// The same, since nobody took the invitation or the challenge in time.
    Lapsed,
    /// The same, since the person that the seat was kept for said no.
    SeatDeclined,
}

impl Event {
    /// Whether the table is gone after it.
    pub fn is_end(&self) -> bool {
        matches!(self, Event::Finished(_) | Event::Cancelled | Event::Replaced | Event::Lapsed | Event::SeatDeclined)
    }
}
