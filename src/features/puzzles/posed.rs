//! A puzzle that has been posed in a place. It ships with the bot, or is made from a position or a mistake and then
//! stored.

use crate::bot::prelude::*;

#[derive(Clone, Serialize, Deserialize)]
pub struct PosedPuzzle {
    pub index: usize,
    pub puzzle: Puzzle,
    /// The game up to the puzzle's position, in which the solver is to move.
    #[serde(with = "stored")]
    pub start: Game,
    pub sequel: Sequel,
}

/// What is offered next.
#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Sequel {
    /// Another shipped puzzle, with a mate of this length, or of any length if `None`.
    Shipped(Option<u8>),
    /// The solver's next mistake in this game.
    Mistake(GameRef),
    Nothing,
}

impl PosedPuzzle {
    /// A place's own puzzles are numbered from here, which leaves room for more to ship.
    pub const FIRST_OWN: usize = 10_000;

    pub fn shipped(index: usize, length: Option<u8>) -> Option<PosedPuzzle> {
        let puzzle = MatePuzzle::all().get(index)?;
        let sequel = Sequel::Shipped(length.filter(|&length| length == puzzle.moves));
        Some(PosedPuzzle { index, puzzle: Puzzle::Mate(Box::new(*puzzle)), start: puzzle.game(), sequel })
    }

    pub fn is_own(&self) -> bool {
        self.index >= PosedPuzzle::FIRST_OWN
    }

    pub fn solver(&self) -> Side {
        self.start.position().turn()
    }
}
