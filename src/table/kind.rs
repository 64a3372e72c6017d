//! What a table is for.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::ballot::Ballot;
use super::{Decided, Event, Stage, Table, TableRefusal};
use crate::chat::{ContestId, Person, UserId};
use crate::janggi::{BySide, Side};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Kind {
    #[default]
    Casual,
    /// The free seat is kept for one person. Until they act, only their username may be known.
    Challenge(Option<String>),
    /// A crowd plays one side or both.
    Vote(Box<Voting>),
    Fixture(ContestId),
    /// A fixture whose players may agree on a handicap.
    FixtureWithOdds {
        contest: ContestId,
        /// Whether they have changed sides, so that the giver plays Han.
        is_swapped: bool,
    },
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Voting {
    /// The time from a ballot's first vote to its close.
    pub span: Duration,
    /// Whether the opener's chat plays the opener's seat, in place of the opener.
    pub is_hosted: bool,
    pub(super) ballots: BySide<Option<Ballot>>,
    pub(super) voters: Vec<Voter>,
}

/// Someone who has voted, and so belongs to that side for the game.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Voter {
    pub user: UserId,
    pub side: Side,
    /// How often they voted for the move that was then played.
    pub hits: u32,
}

impl Kind {
    pub fn vote(span: Duration, is_hosted: bool) -> Kind {
        Kind::Vote(Box::new(Voting { span, is_hosted, ballots: BySide::default(), voters: Vec::new() }))
    }
}

impl Table {
    pub fn contest(&self) -> Option<ContestId> {
        match self.kind {
            Kind::Fixture(contest) | Kind::FixtureWithOdds { contest, .. } => Some(contest),
            _ => None,
        }
    }

    /// Whether it is a casual table at which nobody aims for a formation.
    pub fn is_plain(&self) -> bool {
        self.kind == Kind::Casual && self.aim.is_none()
    }

    pub fn is_open_challenge(&self) -> bool {
        matches!(self.kind, Kind::Challenge(_)) && !self.is_full()
    }

    /// The username for which the free seat is kept.
    pub fn challenged_name(&self) -> Option<&str> {
        if let Kind::Challenge(username) = &self.kind { username.as_deref() } else { None }
    }

    /// Keeps the seat for this person from now on, if it was kept for their username.
    pub fn recognise(&mut self, person: &Person) {
        if self.challenged_name().is_some_and(|name| Some(name) == person.username.as_deref())
            && let Stage::Waiting { kept_for, opener, .. } = &mut self.stage
            && *opener != person.id
        {
            *kept_for = Some(person.id);
            self.kind = Kind::Challenge(None);
        }
    }

    /// Whether anyone may take the free seat.
    pub fn is_open_to_all(&self) -> bool {
        !self.is_full() && self.invitation().is_none() && self.kept_for().is_none() && !self.is_open_challenge()
    }

    pub(super) fn decline(&mut self, user: UserId) -> Decided {
        match self.kept_for() {
            Some(awaited) if awaited == user => Ok(vec![Event::SeatDeclined]),
            None if !self.is_open_challenge() => Err(TableRefusal::NoQuestion),
            _ => Err(TableRefusal::SeatIsKept),
        }
    }
}
