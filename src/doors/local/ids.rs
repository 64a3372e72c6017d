//! The door's one chat.

use crate::chat::{ChatId, DoorId};

pub const DOOR: DoorId = DoorId::named("local");
pub const CHAT: ChatId = DOOR.chat(0);
