//! Finds the move that lost a piece or a game.

use std::ops::Range;

use serde::{Deserialize, Serialize};

use super::Thought;
use super::value::{POINT, SPREAD};
use crate::janggi::{Game, Move, Side};

/// What a side has lost. Jobs store it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Loss {
    /// The piece that was captured by the ply with this index.
    Piece(usize),
    Game(Side),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Mistake {
    /// The ply's index.
    pub index: usize,
    pub better: Move,
    /// The opponent's best answer to it.
    pub punishment: Option<Move>,
}

/// So many plies before a capture may be its cause.
const LOOK_BACK: usize = 5;
/// A move must lose so many points to be blamed. A smaller loss is a fair trade.
const LEAST_COST: f32 = 1.2;
const LEAST_CHANCES_LOST: f32 = 0.05;

impl Loss {
    /// The positions to search, by the number of plies before them.
    pub fn positions(self, game: &Game) -> Range<usize> {
        match self {
            Loss::Piece(index) => index.saturating_sub(LOOK_BACK)..index + 1,
            Loss::Game(_) => 0..game.plies().len() + 1,
        }
    }

    /// `thoughts` are those for [`Loss::positions`]. A lost piece is blamed on the latest costly move, and a lost game
    /// on the costliest.
    pub fn mistake(self, game: &Game, thoughts: &[Option<Thought>]) -> Option<Mistake> {
        let loser = match self {
            Loss::Piece(index) => !game.plies().get(index)?.side,
            Loss::Game(side) => side,
        };
        let slips = self.positions(game).zip(thoughts.windows(2)).filter_map(|(index, pair)| {
            let before = pair[0]?;
            game.plies().get(index).filter(|ply| ply.side == loser && ply.played != before.best)?;
            let mistake = Mistake { index, better: before.best, punishment: pair[1].map(|it| it.best) };
            Some((mistake, before.chances, pair[1].map_or(0.0, |it| 1.0 - it.chances)))
        });
        let found = match self {
            Loss::Piece(_) => slips.rev().find(|&(_, before, after)| lead(before) - lead(after) >= LEAST_COST),
            Loss::Game(_) => {
                let costly = slips.filter(|(_, before, after)| before - after >= LEAST_CHANCES_LOST);
                costly.max_by(|one, other| (one.1 - one.2).total_cmp(&(other.1 - other.2)))
            }
        };
        found.map(|(mistake, ..)| mistake)
    }
}

/// The lead in points that gives these chances.
fn lead(chances: f32) -> f32 {
    let chances = chances.clamp(1e-6, 1.0 - 1e-6);
    (chances / (1.0 - chances)).ln() * SPREAD / POINT as f32
}
