//! From an empty table to the first board.

use serde::{Deserialize, Serialize};

use super::{Card, Decided, Event, Kind, Play, Player, Stage, Table, TableRefusal, Team, Versions};
use crate::chat::{Place, TableId, TableKey, Timestamp, UserId};
use crate::engine::{self, Formation};
use crate::janggi::{BySide, Game, Handicap, Position, Setup, Side, TimeControl};

/// What a table is opened with.
pub struct Opening {
    pub opener: UserId,
    pub side: Side,
    pub opponent: Opponent,
    pub card: Card,
    /// The position to start from, in place of setups.
    pub given: Option<Position>,
    pub kind: Kind,
    pub aim: Option<Aim>,
}

/// A formation that one side sets out to build: the computer because it was asked to, or a person for practice.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Aim {
    pub formation: Formation,
    pub side: Side,
}

impl Opening {
    /// A casual table that anyone may join, with the opener as Cho.
    pub fn plain(opener: UserId, card: Card) -> Opening {
        Opening {
            opener,
            side: Side::Cho,
            opponent: Opponent::Anyone,
            card,
            given: None,
            kind: Kind::Casual,
            aim: None,
        }
    }
}

/// Who has the other seat.
#[derive(Clone, PartialEq)]
pub enum Opponent {
    Anyone,
    /// Whoever comes with this key.
    Invited(TableKey),
    /// The seat is kept for this person until they join.
    Awaited(UserId),
    Seated(Player),
}

impl Table {
    /// Opens a table. It has no id and no key until it is stored.
    pub fn open(opening: Opening, place: Place, now: Timestamp) -> Result<Table, TableRefusal> {
        let Opening { opener, side, opponent, mut card, given, kind, aim } = opening;
        if given.is_some() {
            card.rules.handicap = Handicap::None;
        }
        let kept_for = if let Opponent::Awaited(user) = opponent { Some(user) } else { None };
        let mut table = Table {
            id: TableId::default(),
            key: TableKey::default(),
            places: vec![place],
            door: place.chat.door,
            voter: None,
            number: 1,
            kind,
            card,
            given,
            aim,
            stage: Stage::Waiting { opener, side, kept_for },
            invitation: match &opponent {
                Opponent::Invited(key) => Some(Invitation { inviter: opener, key: key.clone() }),
                _ => None,
            },
            question: None,
            asked: Vec::new(),
            versions: Versions::default(),
            waiting_since: now,
        };
        table.check_card(&table.card)?;
        if let Opponent::Seated(opponent) = opponent {
            table.seat(opponent, now)?;
        }
        Ok(table)
    }

    pub(super) fn join(&mut self, user: UserId, now: Timestamp) -> Decided {
        match self.side_of(user) {
            Ok(_) => Err(TableRefusal::AlreadySeated),
            Err(_) if self.open_invitation().is_some() => Err(TableRefusal::SeatIsByLink),
            Err(_) if self.kept_for().is_some_and(|awaited| awaited != user) => Err(TableRefusal::SeatIsKept),
            Err(_) if self.challenged_name().is_some() => Err(TableRefusal::SeatIsKept),
            Err(_) if self.voting().is_some() => self.seat(Player::Crowd(Team::Home), now),
            Err(_) => self.seat(Player::Person(user), now),
        }
    }

    pub(super) fn take_both_seats(&mut self, user: UserId, now: Timestamp) -> Decided {
        self.side_of(user)?;
        if self.open_invitation().is_some() {
            return Err(TableRefusal::SeatIsByLink);
        }
        if self.voting().is_some() || self.is_open_challenge() {
            return Err(TableRefusal::AlreadySeated);
        }
        self.seat(Player::Person(user), now)
    }

    /// Gives the free seat to anyone, also the opener or the computer.
    pub(super) fn seat(&mut self, player: Player, now: Timestamp) -> Decided {
        let Stage::Waiting { opener, side, .. } = self.stage else { return Err(TableRefusal::SeatsTaken) };
        let players = BySide::from_fn(|seat| if seat == side { self.host(opener) } else { player });
        self.stage = match self.given {
            Some(position) => Stage::Playing(Play::new(players, None, position, self.card.rules)),
            None => Stage::Choosing { players, han: None },
        };
        self.advance(now);
        self.make_foregone_choice(now);
        Ok(vec![Event::Seated])
    }

    /// The side that is to choose its setup.
    pub fn chooser(&self) -> Option<Side> {
        match self.stage {
            Stage::Choosing { han, .. } => Some(if han.is_some() { Side::Cho } else { Side::Han }),
            _ => None,
        }
    }

    /// The side that a person may choose a setup for now.
    pub fn may_choose(&self, user: UserId) -> Result<Side, TableRefusal> {
        match (self.side_of(user)?, self.chooser(), &self.stage) {
            (side, Some(chooser), _) if side == chooser => Ok(side),
            (_, _, Stage::Playing(_)) => Err(TableRefusal::SetupsChosen),
            _ => Err(self.not_playing()),
        }
    }

    pub(super) fn choose(&mut self, user: UserId, setup: Setup, now: Timestamp) -> Decided {
        self.may_choose(user)?;
        self.set_up(setup, now);
        Ok(vec![Event::SetupChosen])
    }

    fn set_up(&mut self, setup: Setup, now: Timestamp) {
        self.stage = match self.stage {
            Stage::Choosing { players, han: None } => Stage::Choosing { players, han: Some(setup) },
            Stage::Choosing { players, han: Some(han) } => self.first_board(players, Some(BySide { cho: setup, han })),
            _ => return,
        };
        self.versions.position += 1;
        self.advance(now);
        self.make_foregone_choice(now);
    }

    /// Chooses the setup for the computer, or for a side that aims for a formation.
    fn make_foregone_choice(&mut self, now: Timestamp) {
        let (&Stage::Choosing { players, han }, Some(side)) = (&self.stage, self.chooser()) else { return };
        let any = || players[side].level().map(|_| engine::choose_setup(side, han, now.0.unsigned_abs()));
        if let Some(setup) = self.formation_of(side).map(Formation::setup).or_else(any) {
            self.set_up(setup, now);
        }
    }

    /// The formation that a side aims for.
    pub fn formation_of(&self, side: Side) -> Option<Formation> {
        self.aim.filter(|aim| aim.side == side).map(|aim| aim.formation)
    }

    fn first_board(&self, players: BySide<Player>, setups: Option<BySide<Setup>>) -> Stage {
        let usual = || Position::start(setups.unwrap_or_default(), self.card.rules.handicap);
        Stage::Playing(Play::new(players, setups, self.given.unwrap_or_else(usual), self.card.rules))
    }

    /// Whether this card could replace the table's.
    pub(super) fn check_card(&self, card: &Card) -> Result<(), TableRefusal> {
        match self.given {
            _ if self.has_begun() => Err(TableRefusal::CardFrozen),
            _ if self.pause().is_some() => Err(TableRefusal::Paused),
            _ if self.voting().is_some() && card.rules.clock != TimeControl::None => Err(TableRefusal::ClockOnVote),
            Some(_) if card.rules.handicap != Handicap::None => Err(TableRefusal::HandicapOnGiven),
            // Bikjang may be accepted in check, which leaves a position that no game can go on from.
            Some(position) if Position::checked(*position.board(), position.turn()).is_err() => {
                Err(TableRefusal::OverAlready)
            }
            Some(position) if Game::new(position, card.rules).outcome().is_some() => Err(TableRefusal::OverAlready),
            _ => Ok(()),
        }
    }

    pub(super) fn replace_card(&mut self, card: Card, now: Timestamp) -> Vec<Event> {
        self.card = card;
        self.asked.clear();
        self.versions.card += 1;
        if let Stage::Playing(play) = &self.stage {
            self.stage = self.first_board(play.players, play.setups);
            self.advance(now);
        }
        vec![Event::CardChanged]
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Invitation {
    pub inviter: UserId,
    pub key: TableKey,
}

impl Table {
    /// The table's invitation, which is kept even after it has been accepted.
    pub fn invitation(&self) -> Option<&Invitation> {
        self.invitation.as_ref()
    }

    pub fn open_invitation(&self) -> Option<&Invitation> {
        self.invitation().filter(|_| !self.is_full())
    }

    pub(super) fn accept(&mut self, taker: Player, key: &TableKey, now: Timestamp) -> Decided {
        match self.invitation() {
            _ if taker.user().is_some_and(|user| self.seat_of(user).is_some()) => Err(TableRefusal::AlreadySeated),
            Some(invitation) if invitation.key == *key => self.seat(taker, now),
            _ => Err(TableRefusal::SeatIsByLink),
        }
    }

    /// Checks that this person may still remove whoever accepted their invitation, and returns that player.
    pub fn may_turn_away(&self, user: UserId) -> Result<Player, TableRefusal> {
        self.invitation().filter(|invitation| invitation.inviter == user).ok_or(TableRefusal::NotInviter)?;
        let taker = self.seats()[!self.side_of(user)?].ok_or(TableRefusal::SeatIsByLink)?;
        if self.has_begun() { Err(TableRefusal::TooLateToTurnAway) } else { Ok(taker) }
    }

    /// Frees the other seat, for whoever comes with a new key.
    pub(super) fn turn_away(&mut self, user: UserId, key: TableKey, now: Timestamp) -> Decided {
        self.may_turn_away(user)?;
        self.stage = Stage::Waiting { opener: user, side: self.side_of(user)?, kept_for: None };
        self.invitation = Some(Invitation { inviter: user, key });
        self.question = None;
        self.versions.card += 1;
        self.versions.position += 1;
        self.advance(now);
        Ok(vec![Event::TurnedAway])
    }
}
