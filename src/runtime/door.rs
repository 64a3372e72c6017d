//! What passes between the runtime and a door. Another chat service needs a [`Door`] and nothing else.

use std::time::{Duration, Instant};

use async_trait::async_trait;
use tokio::sync::oneshot;

use crate::bot::{Access, Links};
use crate::chat::{ChatId, ChatKind, DoorId, FileId, Happening, MessageId, Place, TopicId, UpdateId, UserId};
use crate::post::Post;

/// What the operator has chosen for a door.
#[derive(Clone, Debug, Default)]
pub struct Options {
    /// Whether to keep to its pace, and to limit what one person can ask for.
    pub pacing: bool,
    pub access: Access,
    /// Whether the computer takes a moment before it replies.
    pub takes_its_time: bool,
}

/// The way out to a chat service. The runtime paces, orders and retries these calls.
#[async_trait]
pub trait Door: Send + Sync {
    /// The id that is part of all this door's chat ids and user ids.
    fn id(&self) -> DoorId;

    fn limits(&self) -> Limits;

    fn kind(&self, chat: ChatId) -> ChatKind;

    async fn send(&self, place: Place, message: Message<'_>) -> Result<Sent, DoorError>;

    /// Replaces a message's picture, text and buttons. An edit that changes nothing must count as a success.
    async fn edit(&self, chat: ChatId, id: MessageId, message: Message<'_>) -> Result<Sent, DoorError>;

    async fn delete(&self, chat: ChatId, id: MessageId) -> Result<(), DoorError>;

    async fn remove_buttons(&self, chat: ChatId, id: MessageId) -> Result<(), DoorError>;

    /// Pins a message without a notification, or unpins it.
    async fn pin(&self, chat: ChatId, id: MessageId, pinned: bool) -> Result<(), DoorError>;

    async fn admins(&self, chat: ChatId) -> Result<Vec<UserId>, DoorError>;

    /// Fetches an attachment, and refuses it as soon as it passes `limit` bytes.
    async fn download(&self, file: &FileId, limit: usize) -> Result<Vec<u8>, DoorError>;

    fn links(&self, chat: ChatId) -> Links;

    /// Reports a commit that has changed a room's link, title, language or members. With `None` someone has been erased,
    /// which may concern any chat.
    fn refresh(&self, _chat: Option<ChatId>) {}
}

/// A post as it is handed to a door.
#[derive(Clone, Copy)]
pub struct Message<'a> {
    pub post: &'a Post,
    /// The bytes of the post's media. Empty unless the door needs files and the service lacks this one.
    pub file: &'a [u8],
    /// The message to reply to. If that is gone, the post must still be sent.
    pub reply_to: Option<MessageId>,
    /// Whether the message should make people's phones sound.
    pub sound: bool,
}

/// Something that happened in a chat.
#[derive(Clone, Debug)]
pub struct Update {
    /// Used to drop duplicates. `None` if the door never delivers an update twice.
    pub id: Option<UpdateId>,
    pub place: Place,
    /// A way to find the topic, if the service did not name it.
    pub clue: Option<TopicClue>,
    pub when: When,
    pub what: Happening,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TopicClue {
    /// The topic is the one in which the bot posted this message.
    Of(MessageId),
    /// The topic is this one, provided that the bot has posted there.
    IfUsed(TopicId),
}

/// When a person acted. It is never read off the wall clock, which may be wrong or be set.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct When {
    /// The door's best estimate, by which a clock is charged.
    pub likely: Instant,
    /// The earliest possible time. A player loses on time only if this too is after their flag fell.
    pub earliest: Instant,
}

impl When {
    pub fn exactly(at: Instant) -> When {
        When { likely: at, earliest: at }
    }
}

/// What a door gets back for an update that is on disk.
#[derive(Debug)]
pub enum Receipt {
    Decided(Toast),
    /// The update is waiting for an answer from the chat service. Its toast arrives once it has been handled.
    Deferred(oneshot::Receiver<Toast>),
}

/// A plain text notice that only the person who tapped a button sees.
pub type Toast = Option<String>;

impl Receipt {
    /// Waits until the update is decided.
    pub async fn toast(self) -> Toast {
        match self {
            Receipt::Decided(toast) => toast,
            Receipt::Deferred(toast) => toast.await.ok().flatten(),
        }
    }
}

#[derive(Clone, Debug)]
pub struct Sent {
    pub id: MessageId,
    /// The id under which the service keeps the picture, so that it can be sent again without an upload.
    pub picture: Option<FileId>,
}

/// Why a call did not go through. The texts are for the log, and never hold a secret.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum DoorError {
    #[error("asked to wait {0:?}")]
    RetryAfter(Duration),
    /// The call timed out, or its answer did not say whether it succeeded. It has probably gone through.
    #[error("{0}")]
    Unanswered(String),
    /// The network or the service is down: trying again may help.
    #[error("{0}")]
    Unavailable(String),
    #[error("the chat is now {0}")]
    Migrated(ChatId),
    /// The bot was removed or blocked, or the chat or topic is closed to it.
    #[error("cannot write there: {0}")]
    Shut(String),
    /// The chat forbids this kind of media.
    #[error("media is forbidden there")]
    MediaForbidden,
    /// The message to edit, delete or pin is gone, or cannot take that edit.
    #[error("the message is gone")]
    MessageGone,
    /// The message is still there, but the bot may no longer delete it.
    #[error("the message cannot be deleted")]
    Undeletable,
    /// The service does not know a picture that was uploaded before.
    #[error("the file is unknown")]
    UnknownFile,
    /// The call went through, but its answer cannot be read. It must not be made again in any form.
    #[error("the answer is unreadable")]
    Garbled,
    /// Any other refusal, which trying again will not change.
    #[error("refused: {0}")]
    Refused(String),
}

#[derive(Clone, Copy, Debug)]
pub struct Limits {
    /// This length and the next two are in UTF-16 units.
    pub longest_text: usize,
    pub longest_caption: usize,
    pub longest_toast: usize,
    /// Whether the door needs pictures rendered to files, because it cannot keep the scene itself.
    pub needs_files: bool,
    /// `None` if the door has no rate limits.
    pub pace: Option<Pace>,
}

/// How fast messages may be sent.
#[derive(Clone, Copy, Debug)]
pub struct Pace {
    /// The least time between two messages.
    pub overall: Duration,
    /// The least time between two messages to one chat.
    pub in_a_chat: Duration,
    pub group_window: Duration,
    /// The most messages to a group within any such window.
    pub in_a_group_window: usize,
    pub quotas: Quotas,
}

/// Limits on replies that advance no game, by situation. Every quota in the list that applies must be met.
#[derive(Clone, Copy, Debug)]
pub struct Quotas {
    pub private: &'static [Quota],
    pub idle_group: &'static [Quota],
    /// For people without a seat, in a group where a game is being played.
    pub spectator: &'static [Quota],
    pub player: &'static [Quota],
}

/// The most replies within a span of at most a minute.
#[derive(Clone, Copy, Debug)]
pub struct Quota {
    pub span: Duration,
    pub each_person: usize,
    pub whole_chat: usize,
    /// Replaces `whole_chat` for a person who has had no reply in the last minute.
    pub for_first_request: usize,
}
