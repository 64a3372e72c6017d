//! One meeting of two entrants, and what its result is worth in a league.

use serde::{Deserialize, Serialize};

use crate::chat::{GameId, TableId, Timestamp};
use crate::janggi::{BySide, Outcome, Side};
use crate::table::Counted;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Fixture {
    /// Counted from 0.
    pub round: usize,
    /// Entrants by their index. In a knockout a seat is empty for a bye, and until it has been won.
    pub seats: BySide<Option<usize>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub verdict: Option<Verdict>,
    /// Where it is being played.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub table: Option<TableId>,
    /// Whether its first game was drawn. The second is played with the seats swapped.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub is_replay: bool,
    /// Who has asked to play it.
    pub(super) asked: BySide<bool>,
    /// In the own time of the chat's door.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub due: Option<Timestamp>,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub(super) is_reminded: bool,
    /// The stored game that gave it a result. A correction changes what that game counts as.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub game: Option<PlayedGame>,
    /// The drawn game that a knockout's replay follows.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub drawn_game: Option<GameId>,
    /// Whether it was decided before fixtures noted their games, so that its game has to be looked for.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub is_game_unknown: bool,
    /// Whether its verdict is only the forfeit of someone who has withdrawn.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub(super) is_walkover: bool,
    /// The game that was being played for it when someone withdrew. It counts again if they return.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub interrupted: Option<Interrupted>,
}

/// A fixture's game that a withdrawal has set aside.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Interrupted {
    Playing(TableId),
    /// `leader` had more points at the end.
    Ended {
        table: TableId,
        outcome: Outcome,
        leader: Side,
    },
}

/// A stored game that was played for a fixture.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PlayedGame {
    pub id: GameId,
    /// Whether the game's Cho has the fixture's Han seat.
    pub is_swapped: bool,
    /// For a knockout's second draw: the seat that went on by having more points.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub leader: Option<Side>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Verdict {
    /// By the fixture's seats. With none it is a draw, or a forfeit by both.
    pub winner: Option<Side>,
    pub way: Way,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Way {
    /// Anything on the board that is no decision.
    Full,
    Points,
    Forfeit,
    Bye,
    /// Its game was voided when it could no longer be played again. It scores nothing.
    Struck,
}

impl Way {
    pub fn is_played(self) -> bool {
        matches!(self, Way::Full | Way::Points)
    }
}

impl Fixture {
    pub fn side_of(&self, entrant: usize) -> Option<Side> {
        Side::ALL.into_iter().find(|&side| self.seats[side] == Some(entrant))
    }

    pub fn pair(&self) -> Option<BySide<usize>> {
        Some(BySide { cho: self.seats.cho?, han: self.seats.han? })
    }

    pub fn winner(&self) -> Option<usize> {
        self.seats[self.verdict?.winner?]
    }

    /// Whether it could be started now.
    pub fn is_due(&self) -> bool {
        self.pair().is_some() && self.verdict.is_none() && self.table.is_none()
    }

    pub fn has_game(&self, id: GameId) -> bool {
        self.game.is_some_and(|game| game.id == id) || self.drawn_game == Some(id)
    }

    /// What each of its games counts as under its present verdict.
    pub fn counted_games(&self) -> Vec<(GameId, Counted)> {
        let deciding = self.game.map(|game| {
            let counted = match self.verdict.filter(|verdict| verdict.way.is_played()) {
                None => Counted::Void,
                Some(Verdict { winner, way: Way::Points }) if winner == game.leader => Counted::Drawn,
                Some(verdict) => Counted::of(verdict.winner.map(|seat| if game.is_swapped { !seat } else { seat })),
            };
            (game.id, counted)
        });
        let stands = self.is_replay || self.verdict.is_some();
        let drawn = self.drawn_game.map(|id| (id, if stands { Counted::Drawn } else { Counted::Void }));
        drawn.into_iter().chain(deciding).collect()
    }

    /// Whether it has a result or a game that would be lost if its players changed.
    pub(super) fn has_begun(&self) -> bool {
        let is_decided = self.verdict.is_some_and(|verdict| verdict.way != Way::Bye) && !self.is_walkover;
        is_decided || self.table.is_some() || self.is_replay || self.interrupted.is_some()
    }

    /// The same two players and their stored games, with no result, table or deadline.
    pub(super) fn reopened(&self) -> Fixture {
        let Fixture { round, seats, game, drawn_game, is_game_unknown, .. } = *self;
        Fixture { round, seats, game, drawn_game, is_game_unknown, ..Fixture::default() }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Scoring {
    /// 1, ½ and 0.
    #[default]
    Plain,
    /// The Korean federation's 7, 4, 2 and 0, with 3 for a draw.
    Federation,
}

impl Scoring {
    pub fn half_points(self, verdict: Verdict, side: Side) -> u32 {
        let [plain, federation] = match (verdict.winner.map(|winner| winner == side), verdict.way) {
            (Some(true), Way::Points) => [2, 8],
            (Some(true), _) => [2, 14],
            (Some(false), Way::Points) => [0, 4],
            (None, Way::Full | Way::Points) => [1, 6],
            _ => [0, 0],
        };
        if self == Scoring::Plain { plain } else { federation }
    }
}
