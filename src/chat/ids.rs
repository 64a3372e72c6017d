use std::fmt;
use std::str::FromStr;

use derive_more::Display;
use serde::{Deserialize, Serialize};

macro_rules! id {
    ($($(#[$doc:meta])* $name:ident),+ $(,)?) => {$(
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, Display)]
        pub struct $name(pub i64);
    )+};
}

/// An id that a door gives. It is stored as its key, such as `telegram:-100`: the door's name and the door's own number.
macro_rules! id_behind_door {
    ($name:ident) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
        #[serde(try_from = "String", into = "String")]
        pub struct $name {
            pub door: DoorId,
            pub number: i64,
        }

        impl $name {
            pub fn key(self) -> String {
                format!("{}:{}", self.door, self.number)
            }
        }

        impl FromStr for $name {
            type Err = BadId;

            fn from_str(key: &str) -> Result<$name, BadId> {
                let (door, number) = key.split_once(':').ok_or(BadId)?;
                Ok($name { door: door.parse()?, number: number.parse().map_err(|_| BadId)? })
            }
        }

        impl TryFrom<String> for $name {
            type Error = BadId;

            fn try_from(key: String) -> Result<$name, BadId> {
                key.parse()
            }
        }

        impl From<$name> for String {
            fn from(id: $name) -> String {
                id.key()
            }
        }

        #[cfg(test)]
        impl From<i64> for $name {
            fn from(number: i64) -> $name {
                $name { door: DoorId::named("telegram"), number }
            }
        }
    };
}

/// The name of a way in, such as `telegram` or `local`. It has at most eight letters, and is stored.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct DoorId([u8; 8]);

#[derive(Debug, PartialEq, thiserror::Error)]
#[error("it is no id")]
pub struct BadId;

id_behind_door!(ChatId);
id_behind_door!(UserId);
id! {
    /// A door's name for a part of a chat, such as a forum's topic. The default is the chat itself.
    TopicId,
    /// A league or a knockout.
    ContestId,
    /// A message within its chat.
    MessageId,
    /// One delivery of an event by a door. The same id again is a redelivery.
    UpdateId,
    TableId,
    /// A group chat in the browser.
    RoomId,
    /// Something that the bot has asked.
    QuestionId,
    /// A running or finished game. It has the number of its table.
    GameId,
    /// A file of records that was sent to a chat.
    ImportId,
}

/// An unguessable key that lets its holder watch one table, or take its free seat.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct TableKey(pub String);

/// An unguessable key that lets its holder read one shared card.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CardKey(pub String);

/// An unguessable key that lets its holder join one room.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct RoomKey(pub String);

impl RoomId {
    pub const fn chat(self) -> ChatId {
        DoorId::ROOMS.chat(self.0)
    }
}

impl DoorId {
    /// The door of rooms, and of the people who have joined one with only a name.
    pub const ROOMS: DoorId = DoorId::named("room");

    /// The door of guests, who play in a browser with only a name. It has no chats.
    pub const GUESTS: DoorId = DoorId::named("guest");

    /// No door has this name. Its ids are people with no phone, whom an organiser has entered in a contest by name.
    pub const NAMES: DoorId = DoorId::named("name");

    /// No door has this name. Its ids are the aliases that stand in for erased people in rated games.
    pub const ERASED: DoorId = DoorId::named("erased");

    pub const fn named(name: &str) -> DoorId {
        let mut letters = [0; 8];
        letters.split_at_mut(name.len()).0.copy_from_slice(name.as_bytes());
        DoorId(letters)
    }

    pub const fn chat(self, number: i64) -> ChatId {
        ChatId { door: self, number }
    }

    pub const fn user(self, number: i64) -> UserId {
        UserId { door: self, number }
    }

    /// A pattern for SQL's `GLOB`, which the keys of all its chats match.
    pub fn chats(self) -> String {
        format!("{self}:*")
    }
}

impl UserId {
    /// Whether this person was entered by name alone, and so can neither hear the bot nor answer it.
    pub fn is_name_only(self) -> bool {
        self.door == DoorId::NAMES
    }

    /// Whether this person has only a browser, and no chat service that notifies them.
    pub fn is_browser_only(self) -> bool {
        self.door == DoorId::ROOMS || self.door == DoorId::GUESTS
    }
}

impl FromStr for DoorId {
    type Err = BadId;

    fn from_str(name: &str) -> Result<DoorId, BadId> {
        if name.len() <= size_of::<DoorId>() { Ok(DoorId::named(name)) } else { Err(BadId) }
    }
}

impl fmt::Display for DoorId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(str::from_utf8(&self.0).unwrap_or_default().trim_end_matches('\0'))
    }
}

impl fmt::Debug for DoorId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// Shows the door's own number for the chat, not the stored key.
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

#[derive(Clone, Copy, Debug, PartialEq, Eq, Default)]
pub enum ChatKind {
    /// A private chat between this person and the bot.
    Private(UserId),
    #[default]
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
    fn a_key_names_its_door_and_holds_any_number() {
        for door in ["telegram", "local", "a"].map(DoorId::named) {
            for number in [i64::MIN, -1, 0, 1 << 60, i64::MAX] {
                assert_eq!(door.chat(number).key(), format!("{door}:{number}"));
                assert_eq!(door.user(number).key().parse(), Ok(door.user(number)));
            }
        }
        for wrong in ["7", "local:", "local:x", "a-long-name:1"] {
            assert_eq!(wrong.parse::<UserId>(), Err(BadId));
        }
    }
}
