//! A league or a knockout: its sign-up, its start, and who is ready to play whom.
//!
//! Every `now` in this module is in the own time of the chat's door, which stands still while the bot is down.
//!
//! Contests are stored as JSON, so a field may be added only with a default, and none may be renamed.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::fixture::{Fixture, Scoring};
use crate::chat::{ContestId, DoorId, TableId, Timestamp, UserId};
use crate::features::club::rating::Standing;
use crate::janggi::{BySide, Side};
use crate::table::Card;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Contest {
    #[serde(skip)]
    pub id: ContestId,
    pub format: Format,
    pub terms: Terms,
    /// `None` once this person has been erased.
    pub organiser: Option<UserId>,
    /// In order of signing up until the contest starts, and in order of seeding after that.
    pub entrants: Vec<Entrant>,
    /// Round by round. There are none before the start.
    pub fixtures: Vec<Fixture>,
    /// When its end was announced.
    pub ended_at: Option<Timestamp>,
    /// When the deadlines were paused because the bot was removed from the chat.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub paused_at: Option<Timestamp>,
    /// Knockout pairings that a correction has undone. If a pairing is restored, it gets its games back.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub undone: Vec<Fixture>,
    /// How an erased entrant left the contest. This is kept until the chat has been told.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub untold: Option<Departure>,
}

/// How an erased entrant has left.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Departure {
    FromSignUp,
    /// Their unplayed fixtures are forfeited.
    Forfeiting,
    /// They left a league so early that none of their fixtures scores.
    Struck,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Format {
    League,
    Knockout,
}

/// What everyone who signs up agrees to.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Terms {
    pub card: Card,
    pub scoring: Scoring,
    /// The time allowed for each fixture, counted from when both of its players are known.
    pub deadline: Option<Duration>,
    /// Whether two players may agree on a handicap for their own game.
    #[serde(default)]
    pub allows_odds: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Entrant {
    /// `None` once this person has been erased.
    pub user: Option<UserId>,
    pub has_withdrawn: bool,
    /// Who withdrew them. If a stored withdrawal lacks this, the entrant's results stand however early they left.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub withdrawn_by: Option<WithdrawnBy>,
    pub ready: Option<Ready>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum WithdrawnBy {
    Themselves,
    Organiser,
}

/// Whom someone has asked to play.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Ready {
    ForAnyone,
    For(usize),
}

/// Why a contest refuses a request.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ContestRefusal {
    AlreadyIn,
    NotIn,
    Full,
    TooFew,
    Started,
    NotStarted,
    /// The entrant is already at a table of this contest.
    Playing,
    AlreadyReady,
    NothingToPlay,
    NoSuchFixture,
    NotWithdrawn,
    /// A knockout needs a winner.
    NoDraw,
    /// The opponent has no phone, so the game is played on a wooden board.
    OnWoodenBoard,
}

impl Contest {
    pub const MOST: usize = 32;

    /// Opens a sign-up with the organiser as its first entrant.
    pub fn new(format: Format, terms: Terms, organiser: UserId) -> Contest {
        Contest {
            id: ContestId::default(),
            format,
            terms,
            organiser: Some(organiser),
            entrants: vec![Entrant::new(organiser)],
            fixtures: Vec::new(),
            ended_at: None,
            paused_at: None,
            undone: Vec::new(),
            untold: None,
        }
    }

    pub fn has_started(&self) -> bool {
        !self.fixtures.is_empty()
    }

    pub fn is_decided(&self) -> bool {
        self.has_started() && self.fixtures.iter().all(|fixture| fixture.verdict.is_some())
    }

    pub fn index_of(&self, user: UserId) -> Result<usize, ContestRefusal> {
        self.entrants.iter().position(|entrant| entrant.user == Some(user)).ok_or(ContestRefusal::NotIn)
    }

    pub fn people(&self) -> impl Iterator<Item = UserId> {
        self.entrants.iter().filter_map(|entrant| entrant.user).chain(self.organiser)
    }

    pub fn join(&mut self, user: UserId) -> Result<(), ContestRefusal> {
        match self.entrants.len() {
            _ if self.has_started() => Err(ContestRefusal::Started),
            _ if self.index_of(user).is_ok() => Err(ContestRefusal::AlreadyIn),
            Contest::MOST.. => Err(ContestRefusal::Full),
            _ => {
                self.entrants.push(Entrant::new(user));
                Ok(())
            }
        }
    }

    /// Starts the contest. Entrants are seeded by the chat's ranking, with ties in order of signing up.
    pub fn start(&mut self, standings: &[Standing], now: Timestamp) -> Result<(), ContestRefusal> {
        if self.has_started() {
            return Err(ContestRefusal::Started);
        }
        let count = Some(self.entrants.len()).filter(|&count| count >= 2).ok_or(ContestRefusal::TooFew)?;
        let standing = |entrant: &Entrant| {
            let known = standings.iter().find(|standing| Some(standing.user) == entrant.user);
            known.copied().unwrap_or(Standing::newcomer(DoorId::ERASED.user(0)))
        };
        self.entrants.sort_by(|one, other| standing(one).order(&standing(other)));
        let fixture = |round: usize, seats: BySide<Option<usize>>| Fixture { round, seats, ..Fixture::default() };
        match self.format {
            Format::League => {
                for (round, pairs) in round_robin(count).into_iter().enumerate() {
                    self.fixtures
                        .extend(pairs.into_iter().map(|pair| fixture(round, BySide::from_fn(|side| Some(pair[side])))));
                }
            }
            Format::Knockout => {
                self.fixtures.extend(bracket(count).into_iter().map(|seats| fixture(0, seats)));
                let first = self.fixtures.len();
                for round in 1..=first.ilog2() as usize {
                    self.fixtures.extend(std::iter::repeat_n(fixture(round, BySide::default()), first >> round));
                }
            }
        }
        self.settle(now);
        Ok(())
    }

    /// Whether the entrant has an undecided fixture.
    pub fn is_alive(&self, entrant: usize) -> bool {
        self.fixtures.iter().any(|fixture| fixture.side_of(entrant).is_some() && fixture.verdict.is_none())
    }

    pub fn is_playing(&self, entrant: usize) -> bool {
        self.fixtures.iter().any(|fixture| fixture.side_of(entrant).is_some() && fixture.table.is_some())
    }

    /// The fixtures that the entrant could start, as pairs of the fixture's index and the opponent's.
    pub fn opponents(&self, entrant: usize) -> Vec<(usize, usize)> {
        let opponent = |fixture: &Fixture| fixture.seats[!fixture.side_of(entrant)?].filter(|_| fixture.is_due());
        self.fixtures.iter().enumerate().filter_map(|(index, fixture)| Some((index, opponent(fixture)?))).collect()
    }

    /// Whether one of the fixture's players has no phone. Only the organiser or an admin can then give its result.
    pub fn is_on_wooden_board(&self, fixture: &Fixture) -> bool {
        let is_name_only = |entrant: usize| self.entrants[entrant].user.is_some_and(UserId::is_name_only);
        fixture.pair().is_some_and(|pair| is_name_only(pair.cho) || is_name_only(pair.han))
    }

    /// The pairs who have yet to be given the result of their game on a wooden board.
    pub fn unrecorded(&self) -> Vec<[usize; 2]> {
        let open = self.fixtures.iter().filter(|fixture| fixture.is_due() && self.is_on_wooden_board(fixture));
        open.filter_map(Fixture::pair).map(|pair| [pair.cho, pair.han]).collect()
    }

    /// Notes that someone would like to play, and returns the fixture if its other player would too.
    pub fn get_ready(&mut self, entrant: usize, ready: Ready) -> Result<Option<usize>, ContestRefusal> {
        let mut wanted = self.opponents(entrant);
        match ready {
            _ if !self.has_started() => return Err(ContestRefusal::NotStarted),
            _ if self.is_playing(entrant) => return Err(ContestRefusal::Playing),
            _ if wanted.is_empty() => return Err(ContestRefusal::NothingToPlay),
            Ready::For(opponent) => wanted.retain(|it| it.1 == opponent),
            Ready::ForAnyone => {}
        }
        let on_wooden_boards = wanted.extract_if(.., |it| self.is_on_wooden_board(&self.fixtures[it.0])).count();
        if wanted.is_empty() && on_wooden_boards > 0 {
            return Err(ContestRefusal::OnWoodenBoard);
        }
        let is_ready = |ready: Ready| wanted.iter().find(|it| self.entrants[it.1].ready == Some(ready));
        let agreed = is_ready(Ready::For(entrant)).or(is_ready(Ready::ForAnyone)).map(|it| it.0);
        match agreed {
            _ if wanted.is_empty() => return Err(ContestRefusal::NoSuchFixture),
            None if self.entrants[entrant].ready == Some(ready) => return Err(ContestRefusal::AlreadyReady),
            _ => self.entrants[entrant].ready = Some(ready),
        }
        for (index, _) in wanted {
            let fixture = &mut self.fixtures[index];
            fixture.side_of(entrant).into_iter().for_each(|side| fixture.asked[side] = true);
        }
        Ok(agreed)
    }

    /// Notes that an entrant has reported a fixture's result. At the deadline, that counts as asking to play.
    pub fn note_claim(&mut self, fixture: usize, entrant: usize) {
        let fixture = &mut self.fixtures[fixture];
        if let Some(side) = fixture.side_of(entrant) {
            fixture.asked[side] = true;
        }
    }

    /// Who plays which side in a fixture's next game.
    pub fn players(&self, fixture: usize) -> Option<BySide<UserId>> {
        let fixture = &self.fixtures[fixture];
        let user = |side: Side| self.entrants[fixture.seats[if fixture.starts_swapped() { !side } else { side }]?].user;
        Some(BySide { cho: user(Side::Cho)?, han: user(Side::Han)? })
    }

    pub fn seat(&mut self, fixture: usize, table: TableId) {
        self.fixtures[fixture].table = Some(table);
        for entrant in Side::ALL.into_iter().filter_map(|side| self.fixtures[fixture].seats[side]) {
            self.entrants[entrant].ready = None;
        }
    }
}

impl Entrant {
    fn new(user: UserId) -> Entrant {
        Entrant { user: Some(user), has_withdrawn: false, withdrawn_by: None, ready: None }
    }
}

/// Pairs everyone with everyone, round by round. Each player's games as Cho and Han differ by at most one.
pub fn round_robin(count: usize) -> Vec<Vec<BySide<usize>>> {
    // An odd count is padded with a dummy player, whose opponent sits the round out.
    let last = count.next_multiple_of(2).saturating_sub(1);
    let sides = |(one, other): (usize, usize)| {
        let (low, high) = (one.min(other), one.max(other));
        if (low + high) % 2 == 1 { BySide { cho: low, han: high } } else { BySide { cho: high, han: low } }
    };
    let round = |round: usize| {
        let around = (1..=last / 2).map(|step| ((round + step) % last, (round + last - step) % last));
        [(round, last)].into_iter().chain(around).filter(|pair| pair.1 < count).map(sides).collect()
    };
    (0..last).map(round).collect()
}

/// A bracket's first round from top to bottom. The best seeds have the byes, and meet each other as late as can be.
pub fn bracket(count: usize) -> Vec<BySide<Option<usize>>> {
    let mut seeds = vec![0, 1];
    while seeds.len() < count {
        let size = 2 * seeds.len();
        seeds = seeds.into_iter().flat_map(|seed| [seed, size - 1 - seed]).collect();
    }
    let seat = |seed: usize| (seed < count).then_some(seed);
    seeds.chunks(2).map(|pair| BySide { cho: seat(pair[0]), han: seat(pair[1]) }).collect()
}
