use std::ops::{Index, IndexMut, Not};

use serde::{Deserialize, Serialize};

/// One of the two armies.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Side {
    /// 초, green. Sits at the bottom and moves first.
    Cho,
    /// 한, red. Sits at the top and gets the komi.
    Han,
}

impl Side {
    /// Cho, then Han.
    pub const ALL: [Side; 2] = [Side::Cho, Side::Han];

    /// `cho` or `han`.
    pub fn name(self) -> &'static str {
        BySide { cho: "cho", han: "han" }[self]
    }

    /// The side that a letter of a written move names.
    pub(crate) fn from_letter(letter: char) -> Option<Side> {
        match letter {
            '초' | '楚' => Some(Side::Cho),
            '한' | '漢' => Some(Side::Han),
            _ => None,
        }
    }
}

impl Not for Side {
    type Output = Side;

    #[inline]
    fn not(self) -> Side {
        match self {
            Side::Cho => Side::Han,
            Side::Han => Side::Cho,
        }
    }
}

/// A value for each side.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct BySide<T> {
    /// Cho's value.
    pub cho: T,
    /// Han's value.
    pub han: T,
}

impl<T> BySide<T> {
    /// Makes Cho's value, then Han's.
    pub fn from_fn(mut make: impl FnMut(Side) -> T) -> BySide<T> {
        BySide { cho: make(Side::Cho), han: make(Side::Han) }
    }
}

impl<T> Index<Side> for BySide<T> {
    type Output = T;

    #[inline]
    fn index(&self, side: Side) -> &T {
        match side {
            Side::Cho => &self.cho,
            Side::Han => &self.han,
        }
    }
}

impl<T> IndexMut<Side> for BySide<T> {
    #[inline]
    fn index_mut(&mut self, side: Side) -> &mut T {
        match side {
            Side::Cho => &mut self.cho,
            Side::Han => &mut self.han,
        }
    }
}
