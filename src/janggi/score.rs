use std::fmt;

use super::BySide;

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
