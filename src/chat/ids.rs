use std::fmt;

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

id!(
    /// A group, or a private chat. Groups have negative ids.
    ChatId
);
id!(
    /// A forum topic. The default is the chat itself.
    TopicId
);
id!(UserId);
id!(
    /// A message within its chat.
    MessageId
);
id!(
    /// One delivery of an event. The same id again is a redelivery.
    UpdateId
);
id!(GameId);

impl ChatId {
    /// The local chat. Telegram's ids fit in 52 bits, so both can share a database.
    pub const LOCAL: ChatId = ChatId(-(1 << 60));

    pub fn is_private(self) -> bool {
        self.0 > 0
    }
}

/// Where one table stands: a chat, or a topic of a forum.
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
