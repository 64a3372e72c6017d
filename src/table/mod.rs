//! A game's seats, card, question and clocks. [`Table::apply`] takes an action and returns events, with no I/O.
//!
//! Tables are stored as JSON, so a field may be added only with a default, and none may be renamed.

mod action;
mod asking;
mod ballot;
mod card;
mod clock;
mod ending;
mod event;
mod kind;
mod odds;
mod pause;
mod play;
mod player;
mod seating;
pub mod stored;
#[cfg(test)]
mod tests;
mod voting;
mod waiting;

use serde::{Deserialize, Serialize};

use crate::chat::{DoorId, Place, TableId, TableKey, Timestamp, UserId};
use crate::janggi::{BySide, Position, Setup, Side};

pub use action::{Action, TableRefusal};
pub use asking::{Proposal, Question};
pub use ballot::{Ballot, Candidate, Choice};
pub use card::Card;
pub use clock::{Bank, Clocks};
pub use ending::{Counted, Finished};
pub use event::Event;
pub use kind::Kind;
pub use odds::Odds;
pub use pause::Pause;
pub use play::Play;
pub use player::{Player, Team};
pub use seating::{Aim, Invitation, Opening, Opponent};
pub use waiting::Hold;

/// The events that an action causes, or why it is refused.
type Decided = Result<Vec<Event>, TableRefusal>;

/// An open table. It exists from `/new` until its game ends.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Table {
    #[serde(skip)]
    pub id: TableId,
    /// The secret key that lets someone watch the table.
    #[serde(skip)]
    pub key: TableKey,
    /// The places that show the table, starting with the one where it was opened.
    #[serde(skip)]
    pub places: Vec<Place>,
    /// The door in whose own time the table's times are kept. It is the door of the person that the table waits for.
    #[serde(skip)]
    pub door: DoorId,
    /// The member of a crowd who is acting at the moment, and the side that the crowd plays.
    #[serde(skip)]
    voter: Option<(UserId, Side)>,
    /// The number by which people tell this table from the others in its place, counted from 1.
    #[serde(default = "first")]
    pub number: u8,
    #[serde(default)]
    kind: Kind,
    card: Card,
    /// The position to start from, where the players choose no setups.
    given: Option<Position>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    aim: Option<Aim>,
    stage: Stage,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    invitation: Option<Invitation>,
    question: Option<Question>,
    /// The first question of each kind that each side has asked in this position.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    asked: Vec<Question>,
    versions: Versions,
    /// When the table last began to wait for someone.
    waiting_since: Timestamp,
}

fn first() -> u8 {
    1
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

/// Counters that reveal that a button or a search was made for an earlier state of the table.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Versions {
    pub card: u32,
    /// Rises with every change that needs a new board to be posted.
    pub board: u32,
    /// Rises only with setups, plies and undos, and when an invited player is turned away.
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

    pub fn play(&self) -> Result<&Play, TableRefusal> {
        match &self.stage {
            Stage::Playing(play) => Ok(play),
            _ => Err(self.not_playing()),
        }
    }

    fn play_mut(&mut self) -> Result<&mut Play, TableRefusal> {
        let refusal = self.not_playing();
        match &mut self.stage {
            Stage::Playing(play) => Ok(play),
            _ => Err(refusal),
        }
    }

    fn not_playing(&self) -> TableRefusal {
        self.chooser().map_or(TableRefusal::SeatIsFree, TableRefusal::SetupFirst)
    }

    /// Whether a first move was made, even if it was taken back.
    pub fn has_begun(&self) -> bool {
        self.play().is_ok_and(|play| play.begun)
    }

    pub fn seats(&self) -> BySide<Option<Player>> {
        BySide::from_fn(|seat| match &self.stage {
            Stage::Waiting { opener, side, .. } => (*side == seat).then_some(self.host(*opener)),
            Stage::Choosing { players, .. } => Some(players[seat]),
            Stage::Playing(play) => Some(play.players[seat]),
        })
    }

    /// Who has the opener's seat.
    fn host(&self, opener: UserId) -> Player {
        if self.voting().is_some_and(|voting| voting.is_hosted) {
            Player::Crowd(Team::Home)
        } else {
            Player::Person(opener)
        }
    }

    /// The person for whom the free seat is kept.
    pub fn kept_for(&self) -> Option<UserId> {
        if let Stage::Waiting { kept_for, .. } = self.stage { kept_for } else { None }
    }

    /// Everyone whom a post about it may name.
    pub fn named(&self) -> Vec<Player> {
        let seats = self.seats();
        let inviter = self.invitation().map(|invitation| invitation.inviter);
        let others = self.kept_for().into_iter().chain(inviter).chain(self.voters()).map(Player::Person);
        [seats.cho, seats.han].into_iter().flatten().chain(others).collect()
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

    /// The side that a person plays, or acts for as a member of its chat.
    pub fn side_of(&self, user: UserId) -> Result<Side, TableRefusal> {
        self.seat_of(user).or(self.crowd_of(user)).ok_or(TableRefusal::NotSeated)
    }

    /// The side on which a person is seated. For someone who has both seats, it is the side on turn.
    pub fn seat_of(&self, user: UserId) -> Option<Side> {
        let first = self.turn().unwrap_or(Side::Cho);
        let seats = self.seats();
        [first, !first].into_iter().find(|&side| seats[side] == Some(Player::Person(user)))
    }

    /// Whether a person is seated here and has no opponent whose consent they need.
    pub fn is_alone(&self, user: UserId) -> bool {
        self.seat_of(user).is_some_and(|side| self.is_unopposed(side))
    }

    /// Whether a side needs nobody's consent: the other seat is free, the same player's, or the computer's.
    pub fn is_unopposed(&self, side: Side) -> bool {
        let seats = self.seats();
        seats[!side].is_none_or(|other| other.level().is_some() || Some(other) == seats[side])
    }

    /// Whether each side has an opponent whose consent counts.
    pub fn is_opposed(&self) -> bool {
        !Side::ALL.into_iter().any(|side| self.is_unopposed(side))
    }

    /// Notes a change on the board: restarts the wait, and clears what applied only to the previous position.
    fn advance(&mut self, now: Timestamp) {
        self.versions.board += 1;
        self.waiting_since = now;
        self.asked.clear();
        self.clear_ballots();
        if let Stage::Playing(play) = &mut self.stage {
            play.reminded = false;
            play.picked = None;
            play.hint = None;
        }
    }
}
