use super::{Card, Player};
use crate::chat::{GameId, Timestamp};
use crate::janggi::{BySide, Game, Outcome};

/// A game that is over.
#[derive(Clone, Debug, PartialEq)]
pub struct Finished {
    pub id: GameId,
    pub players: BySide<Player>,
    pub game: Game,
    pub notes: Vec<String>,
    /// Whether it started from a given position and not from setups.
    pub given: bool,
    /// Absent if it was cancelled.
    pub outcome: Option<Outcome>,
    pub rated: bool,
    pub ended_at: Timestamp,
}

impl Finished {
    pub fn card(&self) -> Card {
        Card { rules: *self.game.rules(), notes: self.notes.clone() }
    }
}
