//! The proposals at a table that need a player's consent or confirmation.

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
    /// A draft of the card with all the proposed changes. It is accepted or declined as a whole.
    Card(Card),
    /// A pass that would lose the game.
    Pass,
}

impl Question {
    /// The side that must answer. A resignation or a losing pass is confirmed by the asker.
    pub fn answerer(&self) -> Side {
        if matches!(self.proposal, Proposal::Resign | Proposal::Pass) { self.asker } else { !self.asker }
    }

    /// Whether the same side asks for the same kind of thing.
    pub(super) fn is_like(&self, other: &Question) -> bool {
        self.asker == other.asker && discriminant(&self.proposal) == discriminant(&other.proposal)
    }

    /// Whether the question stays open after a ply by `mover`. Moving instead of answering declines it.
    pub(super) fn outlasts_ply_of(&self, mover: Side) -> bool {
        matches!(self.proposal, Proposal::Resign | Proposal::Draw | Proposal::Cancel | Proposal::Pause)
            && mover != self.answerer()
    }
}
