use std::fmt;
use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

macro_rules! id {
    ($(#[$doc:meta])* $name:ident) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
        pub struct $name(pub i64);

        impl fmt::Display for $name {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                self.0.fmt(f)
            }
        }
    };
}

/// An id that a door gives. It is stored as one number, its key: `number + door × step`.
macro_rules! id_behind_door {
    ($(#[$doc:meta])* $name:ident, step = $step:expr) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
        #[serde(from = "i64", into = "i64")]
        pub struct $name {
            pub door: DoorId,
            /// The door's own number for it, within [`DoorId::NUMBERS`].
            pub number: i64,
        }

        impl $name {
            pub fn key(self) -> i64 {
                self.number.wrapping_add(i64::from(self.door.0).wrapping_mul($step))
            }
        }

        impl From<i64> for $name {
            fn from(key: i64) -> $name {
                let door = key.saturating_add(key.signum() * (DOOR_STEP / 2)) / $step;
                $name { door: DoorId(door as u8), number: key.wrapping_sub(door.wrapping_mul($step)) }
            }
        }

        impl From<$name> for i64 {
            fn from(id: $name) -> i64 {
                id.key()
            }
        }
    };
}

const DOOR_STEP: i64 = 1 << 60;

/// A way in, such as Telegram or the local chat. Each has a number from 0 to 7, which is stored.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct DoorId(pub u8);

id_behind_door!(ChatId, step = -DOOR_STEP);
id_behind_door!(UserId, step = DOOR_STEP);
id!(
    /// A door's name for a part of a chat, such as a forum's topic. The default is the chat itself.
    TopicId
);
id!(
    /// A league or a knockout.
    ContestId
);
id!(
    /// A message within its chat.
    MessageId
);
id!(
    /// One delivery of an event by a door. The same id again is a redelivery.
    UpdateId
);
id!(TableId);
id!(
/// Something that the bot has asked.
QuestionId
);
id!(
    /// A running or finished game. It has the number of its table.
    GameId
);
id!(
    /// A file of records that was sent to a chat.
    ImportId
);

/// What lets its holder watch one table, or take its free seat. It cannot be guessed.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct TableKey(pub String);

impl DoorId {
    /// That of people who play in a browser, with only a name. It has no chats.
    pub const GUESTS: DoorId = DoorId(2);

    /// No door has this number. Its ids are the aliases that stand in for erased people in rated games.
    pub const ERASED: DoorId = DoorId(7);

    /// The numbers that a door may give its chats, its people and its updates.
    pub const NUMBERS: RangeInclusive<i64> = -(1 << 58)..=1 << 58;

    pub const fn chat(self, number: i64) -> ChatId {
        ChatId { door: self, number }
    }

    pub const fn user(self, number: i64) -> UserId {
        UserId { door: self, number }
    }

    /// Every chat that may be behind it.
    pub fn chats(self) -> RangeInclusive<ChatId> {
        self.chat(*DoorId::NUMBERS.start())..=self.chat(*DoorId::NUMBERS.end())
    }

    /// What one of its updates is stored as.
    pub fn update_key(self, update: UpdateId) -> i64 {
        self.user(update.0).key()
    }
}

/// As its door knows it.
impl fmt::Display for ChatId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.number.fmt(f)
    }
}

impl From<TableId> for GameId {
    fn from(table: TableId) -> GameId {
        GameId(table.0)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ChatKind {
    /// This person alone with the bot.
    Private(UserId),
    Group,
}

impl ChatKind {
    pub fn is_private(self) -> bool {
        self != ChatKind::Group
    }
}

/// Where things are shown: a chat, or a topic in one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Place {
    pub chat: ChatId,
    pub topic: TopicId,
}

impl From<ChatId> for Place {
    fn from(chat: ChatId) -> Place {
        Place { chat, topic: TopicId::default() }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn keys_are_those_of_the_first_release_and_no_two_doors_share_one() {
        assert_eq!([DoorId(0).chat(-100).key(), DoorId(0).user(7).key()], [-100, 7]);
        assert_eq!([DoorId(1).chat(0).key(), DoorId(1).user(2).key()], [-(1 << 60), (1 << 60) + 2]);
        for door in (0..8).map(DoorId) {
            for number in [*DoorId::NUMBERS.start(), -1, 0, 1, *DoorId::NUMBERS.end()] {
                assert_eq!(ChatId::from(door.chat(number).key()), door.chat(number));
                assert_eq!(UserId::from(door.user(number).key()), door.user(number));
            }
        }
    }
}
