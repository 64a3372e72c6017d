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
    /// Indices of the entrants. In a knockout, a seat is empty for a bye or until an earlier round fills it.
    pub seats: BySide<Option<usize>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub verdict: Option<Verdict>,
    /// The table at which it is being played.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub table: Option<TableId>,
    /// Whether its first game was drawn. The second starts with the other sides.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub is_replay: bool,
    /// Whether that drawn game was played with the seats swapped, because of a handicap.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub(super) was_draw_swapped: bool,
    /// The last table at which its players changed sides for a handicap.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) swapped_at: Option<TableId>,
    /// Which of the two players have asked to play it.
    pub(super) asked: BySide<bool>,
    /// The deadline, in the own time of the chat's door.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub due: Option<Timestamp>,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub(super) is_reminded: bool,
    /// The stored game that decided the fixture. Correcting the fixture also changes how that game counts.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub game: Option<PlayedGame>,
    /// In a knockout, the drawn first game that made a replay necessary.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub drawn_game: Option<GameId>,
    /// Whether it was stored with a result but no link to its game, which must then be searched for.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub is_game_unknown: bool,
    /// Whether its verdict is only the forfeit of someone who has withdrawn.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub(super) is_walkover: bool,
    /// The game that was being played for it when someone withdrew. It counts again if they return.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub interrupted: Option<Interrupted>,
}

/// A fixture's game that stopped counting because a player withdrew.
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
    /// The fixture's winning seat. `None` means a draw, or a forfeit by both players.
    pub winner: Option<Side>,
    pub way: Way,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Way {
    /// A game that was played and not decided on points.
    Full,
    Points,
    Forfeit,
    Bye,
    /// The game was voided too late to be played again, so the fixture scores nothing.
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

    /// Whether it can be started: both players are known, and it has no result and no table.
    pub fn is_due(&self) -> bool {
        self.pair().is_some() && self.verdict.is_none() && self.table.is_none()
    }

    /// Whether its next table opens with the player of its Han seat as Cho.
    pub(super) fn starts_swapped(&self) -> bool {
        self.is_replay && !self.was_draw_swapped
    }

    pub fn has_game(&self, id: GameId) -> bool {
        self.game.is_some_and(|game| game.id == id) || self.drawn_game == Some(id)
    }

    /// How each of the fixture's stored games should count, given its current verdict.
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

    /// A copy that keeps the players and their stored games, but has no result, table or deadline.
    pub(super) fn reopened(&self) -> Fixture {
        let Fixture { round, seats, game, drawn_game, is_game_unknown, was_draw_swapped, swapped_at, .. } = *self;
        Fixture { round, seats, game, drawn_game, is_game_unknown, was_draw_swapped, swapped_at, ..Fixture::default() }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Scoring {
    /// 1 for a win, ½ for a draw and 0 for a loss.
    #[default]
    Plain,
    /// The Korean federation's scale: 7 for a win, 4 for a win on points, 3 for a draw, 2 for a loss on points, and 0
    /// for any other loss.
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
