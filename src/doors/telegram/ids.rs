//! The name of the door.

use crate::chat::DoorId;

pub const DOOR: DoorId = DoorId::named("telegram");
