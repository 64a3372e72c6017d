//! Telegram's numbers as ids behind its door.

use crate::chat::{ChatId, DoorId, UserId};

pub const DOOR: DoorId = DoorId(0);

/// Telegram's ids have at most 52 bits. A number far beyond that would name a chat of another door, and is none.
pub fn chat(number: i64) -> Option<ChatId> {
    DoorId::NUMBERS.contains(&number).then(|| DOOR.chat(number))
}

pub fn user(number: i64) -> Option<UserId> {
    DoorId::NUMBERS.contains(&number).then(|| DOOR.user(number))
}
