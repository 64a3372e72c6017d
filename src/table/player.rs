use serde::{Deserialize, Serialize};

use crate::chat::UserId;
use crate::engine::Level;

/// Whoever has a seat. Names are kept apart, so that erasing one is a single step.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Player {
    Person(UserId),
    Computer(Level),
    /// A person who has since asked to be forgotten.
    Forgotten,
}

impl Player {
    pub fn user(self) -> Option<UserId> {
        match self {
            Player::Person(user) => Some(user),
            _ => None,
        }
    }

    pub fn level(self) -> Option<Level> {
        match self {
            Player::Computer(level) => Some(level),
            _ => None,
        }
    }
}
