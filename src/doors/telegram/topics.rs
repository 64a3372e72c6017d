//! Maps Telegram's three ways to divide a chat onto one kind of topic id. The ids are stored, so the mapping must not
//! change.

use crate::chat::TopicId;

/// This is added to a direct topic's id. It is larger than any id that Telegram gives.
const DIRECT: i64 = 1 << 53;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Topic {
    /// The chat itself.
    General,
    Forum(i64),
    /// The comments under this copy of a channel's post.
    Comments(i64),
    /// One reader's direct messages to a channel.
    Direct(i64),
}

impl From<Topic> for TopicId {
    fn from(topic: Topic) -> TopicId {
        TopicId(match topic {
            Topic::General => 0,
            Topic::Forum(id) => id,
            Topic::Comments(post) => post.saturating_neg(),
            Topic::Direct(id) => DIRECT.saturating_add(id),
        })
    }
}

impl From<TopicId> for Topic {
    fn from(topic: TopicId) -> Topic {
        match topic.0 {
            0 => Topic::General,
            ..0 => Topic::Comments(topic.0.saturating_neg()),
            DIRECT.. => Topic::Direct(topic.0 - DIRECT),
            id => Topic::Forum(id),
        }
    }
}
