use serde::{Deserialize, Serialize};

use crate::chat::UserId;
use crate::engine::Level;

/// Whoever has a seat. Names are kept apart, so that erasing one is a single step.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Player {
    Person(UserId),
    Computer(Level),
    /// The members of a chat, who vote.
    Crowd(Team),
    /// A person who has since asked to be forgotten.
    Forgotten,
}

/// Which of a table's chats a crowd is. It holds no chat id, since a chat may migrate to a new one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Team {
    /// The chat that opened the table.
    Home,
    /// The chat that accepted the invitation.
    Away,
}

impl Player {
    pub fn team(self) -> Option<Team> {
        if let Player::Crowd(team) = self { Some(team) } else { None }
    }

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
