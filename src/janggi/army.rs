//! Pieces counted off the board.

use super::{BySide, Piece, Position, Role, Score, Side};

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
