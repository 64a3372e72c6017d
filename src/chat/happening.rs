//! What people do in a chat, as a door reports it.
//!
//! Some wait in the database as JSON, so a field may be added only with a default, and none may be renamed.

use serde::{Deserialize, Serialize};

use super::{ChatId, MessageId, Person, QuestionId, TableId, UserId};

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[expect(clippy::large_enum_variant, reason = "nearly every one is the large `Said`")]
pub enum Happening {
    /// A new message. Edits, the words of forwards and commands for other bots are not passed on.
    Said(Said),
    Tapped(Tapped),
    /// The bot joined the chat, or may write there again.
    Added,
    /// Like `Added`, from a door that knows more about it.
    Brought(Brought),
    /// The bot was removed or blocked, or may no longer write.
    Removed,
    /// The chat of this event has migrated to this id.
    Migrated(ChatId),
    /// A member has left the group, or was removed from it.
    Left(UserId),
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Brought {
    /// Who added the bot, or `None` if they did so anonymously.
    pub by: Option<Person>,
    pub chat_title: Option<String>,
    /// Whether a chat may instead have migrated to this id, which a later event will then report.
    pub may_have_migrated: bool,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Said {
    /// The sender, or `None` if they post anonymously as a group or a channel.
    pub from: Option<Person>,
    pub message: MessageId,
    /// The text or the caption. The door takes `@botname` off a command.
    pub text: String,
    /// Whether the command carried this bot's name.
    pub addressed: bool,
    /// The bot's message that this one answers.
    pub reply_to: Option<Replied>,
    /// The message that this one answers, if that is a person's.
    #[serde(default)]
    pub reply_to_person: Option<MessageId>,
    /// The person whom a command mentions without a username (which leaves a bare `@` in the text), or else the author
    /// of the message that it replies to.
    #[serde(default)]
    pub named: Option<Person>,
    /// A document in this message, or else in the one that it answers.
    pub attachment: Option<Attachment>,
    /// The kind of sound or picture in this message, which the bot cannot interpret.
    #[serde(default)]
    pub medium: Option<Medium>,
    /// The group's title, by which the bot's owner knows it.
    #[serde(default)]
    pub chat_title: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Medium {
    /// A voice message, a round video message, or a file of sound.
    Sound,
    /// A photo or a video, also when it is sent as a file.
    Picture,
}

/// What a reply reveals about the bot's message that it answers.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Replied {
    /// The data of its buttons, which says what the message is about.
    pub buttons: Vec<String>,
    /// The labels of those buttons, in the same order.
    #[serde(default)]
    pub labels: Vec<String>,
    /// Its id, by which the bot finds what it was about even if it has no buttons.
    #[serde(default)]
    pub message: Option<MessageId>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Attachment {
    pub file: FileId,
    pub bytes: u64,
    /// Whether the file is in this message, and not in the one that it replies to.
    pub own: bool,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Tapped {
    pub from: Person,
    pub message: MessageId,
    /// The button's data. It may be stale or forged.
    pub data: String,
}

/// A service's name for a file that it holds.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct FileId(pub String);

/// What one of the bot's messages is about. A reply to the message is about the same thing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct About {
    pub table: Option<TableId>,
    /// The version of the table's board when the message was sent.
    pub board: Option<u32>,
    pub question: Option<QuestionId>,
}
