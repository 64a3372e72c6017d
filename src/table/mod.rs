//! A game's seats, card, question and clocks. [`Table::apply`] takes an action and returns events, with no I/O.
//!
//! Tables are stored as JSON, so a field may be added only with a default, and none may be renamed.

mod action;
mod asking;
mod card;
mod clock;
mod ending;
mod event;
mod finished;
mod invitation;
mod objection;
mod play;
mod player;
mod question;
mod seating;
pub mod stored;
#[cfg(test)]
mod tests;
mod waiting;

use serde::{Deserialize, Serialize};

use crate::chat::{DoorId, Place, TableId, TableKey, Timestamp, UserId};
use crate::janggi::{BySide, Position, Setup, Side};

pub use action::Action;
pub use card::Card;
pub use clock::{Bank, Clocks};
pub use event::Event;
pub use finished::Finished;
pub use invitation::Invitation;
pub use objection::Objection;
pub use play::Play;
pub use player::Player;
pub use question::{Proposal, Question};
pub use seating::{Opening, Opponent};
pub use waiting::Hold;

/// An open table. It exists from `/new` until its game ends.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Table {
    #[serde(skip)]
    pub id: TableId,
    /// It lets one watch.
    #[serde(skip)]
    pub key: TableKey,
    /// Where it is shown, first the place at which it was opened.
    #[serde(skip)]
    pub places: Vec<Place>,
    /// The door whose own time it keeps: that of the person it waits for.
    #[serde(skip)]
    pub door: DoorId,
    card: Card,
    /// The position to start from, where the players choose no setups.
    given: Option<Position>,
    stage: Stage,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    invitation: Option<Invitation>,
    question: Option<Question>,
    versions: Versions,
    /// When the table last began to wait for someone.
    waiting_since: Timestamp,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Stage {
    /// One seat is free.
    Waiting {
        opener: UserId,
        side: Side,
        /// The only person who may take it.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        kept_for: Option<UserId>,
    },
    /// Han chooses a setup, then Cho.
    Choosing {
        players: BySide<Player>,
        han: Option<Setup>,
    },
    Playing(Box<Play>),
}

/// Counters that tell a button, or a search, that the table has moved on without it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Versions {
    pub card: u32,
    /// Counts all that calls for a new board.
    pub board: u32,
    /// Counts setups, plies and undos alone.
    #[serde(default)]
    pub position: u32,
    pub question: u32,
}

impl Table {
    pub fn card(&self) -> &Card {
        &self.card
    }

    pub fn given(&self) -> Option<Position> {
        self.given
    }

    pub fn stage(&self) -> &Stage {
        &self.stage
    }

    pub fn versions(&self) -> Versions {
        self.versions
    }

    pub fn play(&self) -> Result<&Play, Objection> {
        match &self.stage {
            Stage::Playing(play) => Ok(play),
            _ => Err(self.not_playing()),
        }
    }

    fn play_mut(&mut self) -> Result<&mut Play, Objection> {
        let objection = self.not_playing();
        match &mut self.stage {
            Stage::Playing(play) => Ok(play),
            _ => Err(objection),
        }
    }

    fn not_playing(&self) -> Objection {
        self.chooser().map_or(Objection::SeatIsFree, Objection::SetupFirst)
    }

    /// Whether a first move was made, even if it was taken back.
    pub fn has_begun(&self) -> bool {
        self.play().is_ok_and(|play| play.begun)
    }

    pub fn seats(&self) -> BySide<Option<Player>> {
        BySide::from_fn(|seat| match &self.stage {
            Stage::Waiting { opener, side, .. } => (*side == seat).then_some(Player::Person(*opener)),
            Stage::Choosing { players, .. } => Some(players[seat]),
            Stage::Playing(play) => Some(play.players[seat]),
        })
    }

    /// The person for whom the free seat is kept.
    pub fn kept_for(&self) -> Option<UserId> {
        if let Stage::Waiting { kept_for, .. } = self.stage { kept_for } else { None }
    }

    /// Everyone whom a post about it may name.
    pub fn named(&self) -> Vec<Player> {
        let seats = self.seats();
        [seats.cho, seats.han, self.kept_for().map(Player::Person)].into_iter().flatten().collect()
    }

    /// Whether both seats are taken, which agrees the card.
    pub fn is_full(&self) -> bool {
        !matches!(self.stage, Stage::Waiting { .. })
    }

    /// The side that the table waits for.
    pub fn turn(&self) -> Option<Side> {
        self.chooser().or(self.play().ok().map(|play| play.game.position().turn()))
    }

    /// The person that the table waits for.
    pub fn awaited(&self) -> Option<UserId> {
        self.seats()[self.turn()?]?.user()
    }

    /// Both players, once the seats are taken.
    pub fn players(&self) -> Option<BySide<Player>> {
        let seats = self.seats();
        Some(BySide { cho: seats.cho?, han: seats.han? })
    }

    /// The side that a person plays. Someone who plays both is the one on turn.
    pub fn side_of(&self, user: UserId) -> Result<Side, Objection> {
        let first = self.turn().unwrap_or(Side::Cho);
        let seats = self.seats();
        [first, !first].into_iter().find(|&side| seats[side] == Some(Player::Person(user))).ok_or(Objection::NotSeated)
    }

    /// Whether a person has nobody's consent to ask for: the other seat is free, their own or the computer's.
    pub fn is_alone(&self, user: UserId) -> bool {
        let other = |side: Side| self.seats()[!side].and_then(Player::user);
        self.side_of(user).is_ok_and(|side| other(side).is_none_or(|other| other == user))
    }

    /// Marks a change on the board, which starts a new wait.
    fn advance(&mut self, now: Timestamp) {
        self.versions.board += 1;
        self.waiting_since = now;
        if let Stage::Playing(play) = &mut self.stage {
            play.reminded = false;
            play.picked = None;
            play.hint = None;
        }
    }
}
