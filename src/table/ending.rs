//! How a table ends, and whether its game is rated.

use super::{Card, Event, Player, Table};
use crate::chat::{DoorId, GameId, Timestamp};
use crate::janggi::{BySide, Game, Handicap, Outcome, Reason, Side};

impl Table {
    /// Clears the table with no result. A game that has had a move keeps its record.
    pub fn cancel(&mut self, wall: Timestamp) -> Vec<Event> {
        self.end(None, wall)
    }

    /// Clears the table to make room for another.
    pub fn make_way(&mut self, wall: Timestamp) -> Vec<Event> {
        let events = self.cancel(wall).into_iter();
        events.map(|event| if event == Event::Cancelled { Event::Replaced } else { event }).collect()
    }

    pub(super) fn end(&mut self, outcome: Option<Outcome>, wall: Timestamp) -> Vec<Event> {
        let closed = self.question.take().map(|_| Event::QuestionClosed);
        let end = self.finished(outcome, wall).map_or(Event::Cancelled, |game| Event::Finished(Box::new(game)));
        self.clear_ballots();
        closed.into_iter().chain([end]).collect()
    }

    /// Whether the running game counts for ratings, if it is played to a result.
    pub fn may_be_rated(&self) -> bool {
        let Ok(play) = self.play() else { return false };
        let people = BySide::from_fn(|side| play.players[side].user());
        let is_between_two = people.cho.is_some() && people.han.is_some() && people.cho != people.han;
        let is_even = self.given.is_none() && self.card.rules.handicap == Handicap::None && !play.hinted;
        let is_in_one_chat = self.places.iter().all(|place| place.chat == self.places[0].chat);
        let has_guest = [people.cho, people.han].into_iter().flatten().any(|user| user.door == DoorId::GUESTS);
        is_between_two && is_even && is_in_one_chat && !has_guest
    }

    fn finished(&self, outcome: Option<Outcome>, ended_at: Timestamp) -> Option<Finished> {
        let play = self.play().ok().filter(|play| play.begun || outcome.is_some())?;
        let has_moved = |side: Side| play.before_last_ply(side).is_some();
        let was_played = |outcome: Outcome| match outcome.winner {
            Some(winner) => has_moved(!winner),
            None => Side::ALL.into_iter().all(has_moved),
        };
        Some(Finished {
            id: self.id.into(),
            players: play.players,
            game: play.game.clone(),
            given: self.given.is_some(),
            outcome,
            rated: self.may_be_rated() && outcome.is_some_and(was_played),
            ended_at,
            notes: self.card.notes.clone(),
            title: self.card.title.clone(),
        })
    }
}

/// A game that is over.
#[derive(Clone, Debug, PartialEq)]
pub struct Finished {
    pub id: GameId,
    pub players: BySide<Player>,
    pub game: Game,
    pub notes: Vec<String>,
    pub title: Option<String>,
    /// Whether it started from a given position and not from setups.
    pub given: bool,
    /// `None` if the game was cancelled.
    pub outcome: Option<Outcome>,
    pub rated: bool,
    pub ended_at: Timestamp,
}

impl Finished {
    /// Whether it was played elsewhere, so that its moves and its sides are unknown.
    pub fn is_result_only(&self) -> bool {
        self.outcome.is_some_and(|outcome| outcome.reason == Reason::Elsewhere)
    }

    pub fn card(&self) -> Card {
        Card { rules: *self.game.rules(), notes: self.notes.clone(), title: self.title.clone() }
    }
}

/// The result that a finished game counts as, which a ruling can make different from the one played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Counted {
    Won(Side),
    Drawn,
    Void,
}

impl Counted {
    pub fn of(winner: Option<Side>) -> Counted {
        winner.map_or(Counted::Drawn, Counted::Won)
    }
}
