//! What needs a yes.

use serde::{Deserialize, Serialize};

use super::Card;
use crate::janggi::Side;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Question {
    pub asker: Side,
    #[serde(rename = "matter")]
    pub proposal: Proposal,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Proposal {
    Resign,
    Draw,
    Undo,
    Cancel,
    Card(Card),
    /// A pass that would lose the game.
    Pass,
}

impl Question {
    /// The side whose yes it needs.
    pub fn answerer(&self) -> Side {
        if matches!(self.proposal, Proposal::Resign | Proposal::Pass) { self.asker } else { !self.asker }
    }

    /// Whether it still stands after a ply of this side's. To move instead of answering is to say no.
    pub(super) fn outlasts_ply_of(&self, mover: Side) -> bool {
        matches!(self.proposal, Proposal::Resign | Proposal::Draw | Proposal::Cancel) && mover != self.answerer()
    }
}
