//! Points, and the pieces that each side has left to count them from.

use std::fmt;

use super::{BySide, Piece, Position, Role, Side};

/// A side's score: its pieces' values, and the komi for Han. It displays as `72` or `73.5`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Score(u8);

impl Score {
    /// The 1.5 points (덤) that Han gets for moving second.
    pub const KOMI: Score = Score(3);

    /// Below this on both sides, the endgame rules for bikjang and repetition apply.
    pub(crate) const LOW: Score = Score(60);

    /// The 10 points at which the `floor` rule brings a decision.
    pub const FLOOR: Score = Score(20);

    /// Both scores, from what each side's pieces are worth.
    #[inline]
    pub(crate) fn of_material(material: BySide<u16>) -> BySide<Score> {
        BySide { cho: Score(2 * material.cho as u8), han: Score(2 * material.han as u8 + Score::KOMI.0) }
    }

    #[inline]
    pub(crate) const fn halves(self) -> u8 {
        self.0
    }

    /// The score as a number.
    pub fn points(self) -> f32 {
        f32::from(self.0) / 2.0
    }

    /// The distance between two scores.
    pub fn gap(self, other: Score) -> Score {
        Score(self.0.abs_diff(other.0))
    }
}

impl fmt::Display for Score {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.points().fmt(f)
    }
}

/// How many of each piece there are.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub struct Armies(BySide<[u8; 7]>);

impl Armies {
    pub fn whole() -> Armies {
        Armies::from_fn(|piece| piece.role.in_army())
    }

    /// A count is cut down to what a side starts with.
    pub fn from_fn(mut count: impl FnMut(Piece) -> u32) -> Armies {
        Armies(BySide::from_fn(|side| Role::ALL.map(|role| count(role.of(side)).min(role.in_army()) as u8)))
    }

    pub fn on(position: &Position) -> Armies {
        Armies::from_fn(|piece| position.board().all(piece).len())
    }

    pub fn count(&self, piece: Piece) -> u32 {
        self.0[piece.side][piece.role as usize].into()
    }

    /// With Han's komi.
    pub fn scores(&self) -> BySide<Score> {
        Score::of_material(BySide::from_fn(|side: Side| {
            Role::ALL.into_iter().map(|role| u16::from(role.value()) * self.count(role.of(side)) as u16).sum()
        }))
    }
}
