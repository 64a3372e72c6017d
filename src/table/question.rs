//! What needs a yes.

use std::mem::discriminant;

use serde::{Deserialize, Serialize};

use super::Card;
use crate::janggi::Side;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Question {
    pub asker: Side,
    pub proposal: Proposal,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Proposal {
    Resign,
    Draw,
    Undo,
    Cancel,
    Pause,
    /// The draft in which the changes to the table's card gather. It is agreed whole.
    Card(Card),
    /// A pass that would lose the game.
    Pass,
}

impl Question {
    /// The side whose yes it needs.
    pub fn answerer(&self) -> Side {
        if matches!(self.proposal, Proposal::Resign | Proposal::Pass) { self.asker } else { !self.asker }
    }

    /// Whether the same side asks for the same kind of thing.
    pub(super) fn is_like(&self, other: &Question) -> bool {
        self.asker == other.asker && discriminant(&self.proposal) == discriminant(&other.proposal)
    }

    /// Whether it still stands after a ply of this side's. To move instead of answering is to say no.
    pub(super) fn outlasts_ply_of(&self, mover: Side) -> bool {
        matches!(self.proposal, Proposal::Resign | Proposal::Draw | Proposal::Cancel | Proposal::Pause)
            && mover != self.answerer()
    }
}
