use super::{Card, Player};
use crate::chat::{GameId, Timestamp};
use crate::janggi::{BySide, Game, Outcome, Reason, Side};

/// A game that is over.
#[derive(Clone, Debug, PartialEq)]
pub struct Finished {
    pub id: GameId,
    pub players: BySide<Player>,
    pub game: Game,
    pub notes: Vec<String>,
    /// Whether it started from a given position and not from setups.
    pub given: bool,
    /// `None` if the game was cancelled.
    pub outcome: Option<Outcome>,
    pub rated: bool,
    pub ended_at: Timestamp,
}

impl Finished {
    /// Whether it was played elsewhere, so that its moves and its sides are unknown.
    pub fn is_result_only(&self) -> bool {
        self.outcome.is_some_and(|outcome| outcome.reason == Reason::Elsewhere)
    }

    pub fn card(&self) -> Card {
        Card { rules: *self.game.rules(), notes: self.notes.clone() }
    }
}

/// The result that a finished game counts as, which a ruling can make different from the one played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Counted {
    Won(Side),
    Drawn,
    Void,
}

impl Counted {
    pub fn of(winner: Option<Side>) -> Counted {
        winner.map_or(Counted::Drawn, Counted::Won)
    }
}
