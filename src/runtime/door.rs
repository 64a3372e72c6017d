//! What passes between the runtime and a door. Another chat service needs a [`Door`] and nothing else.

use std::time::{Duration, Instant};

use async_trait::async_trait;
use tokio::sync::oneshot;

use super::limits::Limits;
use crate::bot::Links;
use crate::chat::{ChatId, ChatKind, DoorId, FileId, Happening, MessageId, Place, TopicId, UpdateId, UserId};
use crate::post::Post;

/// What the operator has chosen for a door.
#[derive(Clone, Debug, Default)]
pub struct Options {
    /// Whether to keep to its pace, and to limit what one person can ask for.
    pub pacing: bool,
    /// The only chats served. If empty, all are.
    pub allowed_chats: Vec<ChatId>,
}

/// The way out to a chat service. The runtime paces, orders and retries these calls.
#[async_trait]
pub trait Door: Send + Sync {
    /// Its chats and its people carry this id.
    fn id(&self) -> DoorId;

    fn limits(&self) -> Limits;

    fn kind(&self, chat: ChatId) -> ChatKind;

    async fn send(&self, place: Place, message: Message<'_>) -> Result<Sent, DoorError>;

    /// Replaces a message's picture, text and buttons. A message that is already so is no failure.
    async fn edit(&self, chat: ChatId, id: MessageId, message: Message<'_>) -> Result<Sent, DoorError>;

    async fn delete(&self, chat: ChatId, id: MessageId) -> Result<(), DoorError>;

    async fn remove_buttons(&self, chat: ChatId, id: MessageId) -> Result<(), DoorError>;

    /// Pins a message without a notification, or unpins it.
    async fn pin(&self, chat: ChatId, id: MessageId, pinned: bool) -> Result<(), DoorError>;

    async fn admins(&self, chat: ChatId) -> Result<Vec<UserId>, DoorError>;

    /// Fetches an attachment, and refuses it as soon as it passes `limit` bytes.
    async fn download(&self, file: &FileId, limit: usize) -> Result<Vec<u8>, DoorError>;

    fn links(&self, chat: ChatId) -> Links;
}

/// A post as it is handed to a door.
#[derive(Clone, Copy)]
pub struct Message<'a> {
    pub post: &'a Post,
    /// Its media as a file, if the door needs that and the service does not have it yet.
    pub file: &'a [u8],
    /// It is posted all the same if that message is gone.
    pub reply_to: Option<MessageId>,
    /// Whether it calls on someone, and should make their phone sound.
    pub sound: bool,
}

/// Something that happened in a chat.
#[derive(Clone, Debug)]
pub struct Update {
    /// Absent where the door never delivers twice.
    pub id: Option<UpdateId>,
    pub place: Place,
    /// What may lead to the topic, where the service did not name it.
    pub clue: Option<TopicClue>,
    pub when: When,
    pub what: Happening,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TopicClue {
    /// It is the topic in which the bot posted this message.
    Of(MessageId),
    /// It is this one, if the bot has posted there.
    IfUsed(TopicId),
}

/// When a person acted. It is never read off the wall clock, which may be wrong or be set.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct When {
    /// The door's best estimate, by which a clock is charged.
    pub likely: Instant,
    /// It cannot have been before this. Nobody loses on time unless this too was late.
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
    /// It waits for an answer from the chat service.
    Deferred(oneshot::Receiver<Toast>),
}

/// Plain text for the eyes of the one who tapped.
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
    /// The name under which the service keeps the picture.
    pub picture: Option<FileId>,
}

/// Why a call did not go through. The texts are for the log, and never hold a secret.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum DoorError {
    #[error("asked to wait {0:?}")]
    RetryAfter(Duration),
    /// No answer came in time, or none that says how the call went. It has probably gone through.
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
