//! What passes between the host and a front door. Another chat service needs a [`Door`] and nothing else.

use std::ops::RangeInclusive;
use std::time::{Duration, Instant};

use anyhow::Context;
use async_trait::async_trait;
use serde::{Deserialize, Serialize};
use tokio::sync::{Semaphore, oneshot};

use crate::chat::{ChatId, Html, MessageId, Person, Place, TopicId, UpdateId, UserId};
use crate::render::{self, BoardScene, Scene};

/// The host's way out to a chat service. The host paces, orders and retries these calls.
#[async_trait]
pub trait Door: Send + Sync {
    /// The chats behind this door. The host leaves the database's other chats alone.
    fn chats(&self) -> RangeInclusive<ChatId>;

    /// Whether it needs a post's picture as a file, and cannot keep the scene.
    fn needs_files(&self) -> bool;

    async fn send(&self, place: Place, message: Message<'_>) -> Result<Sent, Failure>;

    /// Replaces a message's picture, text and buttons. A message that is already so is no failure.
    async fn edit(&self, chat: ChatId, id: MessageId, message: Message<'_>) -> Result<Sent, Failure>;

    async fn delete(&self, chat: ChatId, id: MessageId) -> Result<(), Failure>;

    async fn remove_buttons(&self, chat: ChatId, id: MessageId) -> Result<(), Failure>;

    /// Pins a message without a notification, or unpins it.
    async fn pin(&self, chat: ChatId, id: MessageId, pinned: bool) -> Result<(), Failure>;

    async fn admins(&self, chat: ChatId) -> Result<Vec<UserId>, Failure>;

    /// Fetches an attachment, and refuses it as soon as it passes `limit` bytes.
    async fn download(&self, file: &FileId, limit: usize) -> Result<Vec<u8>, Failure>;

    /// A link that adds the bot to another group and sends `/start PAYLOAD` there, if the service has such links.
    fn invitation(&self, payload: &str) -> Option<String>;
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
pub struct Event {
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

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Happening {
    /// A new message. Edits, the words of forwards and commands for other bots are not passed on.
    Said(Said),
    Tapped(Tapped),
    /// The bot joined the chat, or may write there again.
    Added,
    /// The same, unless news is about to follow that a chat has moved to this id.
    AddedOrMoved,
    /// The bot was removed or blocked, or may no longer write.
    Removed,
    /// The chat of this event now has another id.
    Migrated(ChatId),
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Said {
    /// Absent for a sender who hides behind a group or a channel.
    pub from: Option<Person>,
    pub message: MessageId,
    /// The text or the caption. The door takes `@botname` off a command.
    pub text: String,
    /// Whether the command carried this bot's name.
    pub addressed: bool,
    /// The bot's message that this one answers.
    pub reply_to: Option<Replied>,
    /// A document in this message, or else in the one that it answers.
    pub attachment: Option<Attachment>,
}

/// One of the bot's messages, as far as a reply shows it.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Replied {
    /// The data of its buttons, which says what the message is about.
    pub buttons: Vec<String>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Attachment {
    pub file: FileId,
    pub bytes: u64,
    /// Whether it came with this very message.
    pub own: bool,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Tapped {
    pub from: Person,
    pub message: MessageId,
    /// It may be stale or made up.
    pub data: String,
}

/// What the host hands back for an event that is on disk.
#[derive(Debug)]
pub enum Receipt {
    Decided(Toast),
    /// It waits for an answer from the chat service.
    Deferred(oneshot::Receiver<Toast>),
}

/// Plain text of at most 200 UTF-16 units, for the eyes of the one who tapped.
pub type Toast = Option<String>;

impl Receipt {
    /// Waits until the event is decided.
    pub async fn toast(self) -> Toast {
        match self {
            Receipt::Decided(toast) => toast,
            Receipt::Deferred(toast) => toast.await.ok().flatten(),
        }
    }
}

/// A message of the bot's.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Post {
    pub text: Html,
    pub media: Option<Media>,
    pub buttons: Keyboard,
}

impl Post {
    /// The longest text under a picture, in UTF-16 units.
    pub const LONGEST_CAPTION: usize = 1024;

    pub fn picture(scene: Scene, text: Html) -> Post {
        Post { text, media: Some(Media::Picture(Box::new(scene))), buttons: Vec::new() }
    }

    /// What its picture shows, if it has one that is still to be drawn.
    pub fn scene(&self) -> Option<&Scene> {
        if let Some(Media::Picture(scene)) = &self.media { Some(scene) } else { None }
    }

    /// Whether its media is a file that words cannot stand in for.
    pub fn has_file(&self) -> bool {
        matches!(self.media, Some(Media::Animation(_) | Media::Document { .. }))
    }

    /// The same post with these rows of buttons added, but for the empty ones.
    pub fn with_rows(mut self, rows: impl IntoIterator<Item = Vec<Button>>) -> Post {
        self.buttons.extend(rows.into_iter().filter(|row| !row.is_empty()));
        self
    }
}

impl From<Html> for Post {
    fn from(text: Html) -> Post {
        Post { text, ..Post::default() }
    }
}

/// Rows of buttons.
pub type Keyboard = Vec<Vec<Button>>;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Button {
    pub label: String,
    pub action: ButtonAction,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum ButtonAction {
    /// At most 64 bytes, which come back in [`Tapped::data`].
    Data(String),
    Link(String),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Media {
    /// Drawn as a PNG when it is sent.
    Picture(Box<Scene>),
    /// A picture that the service already has.
    Uploaded(FileId),
    /// Drawn as a GIF when it is sent.
    Animation(Vec<BoardScene>),
    Document {
        name: String,
        bytes: Vec<u8>,
    },
}

impl Media {
    /// The file to upload, drawn off the async threads.
    pub async fn bytes(&self) -> anyhow::Result<Vec<u8>> {
        // More threads would only hold more canvases, and draw no faster.
        static RENDER_PERMITS: Semaphore = Semaphore::const_new(3);
        let _permit = RENDER_PERMITS.acquire().await?;
        let media: Media = self.clone();
        let drawing = tokio::task::spawn_blocking(move || match media {
            Media::Picture(scene) => Ok(render::png(&scene)),
            Media::Animation(frames) => Ok(render::gif(&frames)),
            Media::Document { bytes, .. } => Ok(bytes),
            Media::Uploaded(_) => anyhow::bail!("an uploaded picture has no bytes here"),
        });
        drawing.await.context("drawing failed")?
    }
}

/// A service's name for a file that it holds.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct FileId(pub String);

#[derive(Clone, Debug)]
pub struct Sent {
    pub id: MessageId,
    /// The name under which the service keeps the picture.
    pub picture: Option<FileId>,
}

/// Why a call did not go through. The texts are for the log, and never hold a secret.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Failure {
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
    /// The service does not know a [`Media::Uploaded`].
    #[error("the file is unknown")]
    UnknownFile,
    /// The call went through, but its answer cannot be read. It must not be made again in any form.
    #[error("the answer is unreadable")]
    Garbled,
    /// Any other refusal, which trying again will not change.
    #[error("refused: {0}")]
    Refused(String),
}
