//! One meeting of two entrants.

use serde::{Deserialize, Serialize};

use crate::chat::{TableId, Timestamp};
use crate::janggi::{BySide, Side};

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
    #[serde(skip_serializing_if = "Option::is_none")]
    pub due: Option<Timestamp>,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub(super) is_reminded: bool,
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

    pub(super) fn has_begun(&self) -> bool {
        self.table.is_some()
            || self.is_replay
            || self.verdict.is_some_and(|it| matches!(it.way, Way::Full | Way::Points))
    }
}
