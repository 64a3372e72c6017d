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
}

impl Question {
    /// The side whose yes it needs.
    pub fn answerer(&self) -> Side {
        if self.proposal == Proposal::Resign { self.asker } else { !self.asker }
    }
}
