//! The transcript, which is the door to the local chat.

use std::collections::BTreeMap;
use std::sync::Arc;

use async_trait::async_trait;
use tokio::sync::{Mutex, watch};
use url::Url;

use super::message::{Body, Member, Message};
use crate::bot::{BoardLink, Links};
use crate::chat::{ChatId, ChatKind, DoorId, FileId, MessageId, Place, Replied, Timestamp, UserId};
use crate::post::{Media, Post};
use crate::runtime::{self, Door, DoorError, Limits, Sent};
use crate::store::Store;

/// Texts are as long as on Telegram, so that trying the bot here shows what a group will see.
pub const LIMITS: Limits =
    Limits { longest_text: 4096, longest_caption: 1024, longest_toast: 200, needs_files: false, pace: None };

/// Older messages are forgotten, unless they are pinned.
pub const MOST_MESSAGES: usize = 300;

/// Older messages with files are forgotten once the files have this many bytes together.
const MOST_FILE_BYTES: usize = 32 << 20;

pub struct Room {
    store: Store,
    address: Url,
    /// Readers never wait for the database: the runtime may hold it while it asks for a file.
    transcript: watch::Sender<Transcript>,
    /// The last id given out. Holding it is the right to change the transcript.
    pen: Mutex<MessageId>,
}

pub struct Transcript {
    /// Differs after every change, and after a restart.
    pub version: i64,
    pub messages: BTreeMap<MessageId, Arc<Message>>,
    /// What a reply to each of the bot's latest deleted messages tells. Someone may still be typing one.
    deleted: BTreeMap<MessageId, Replied>,
}

impl Transcript {
    fn remove(&mut self, id: MessageId) {
        self.deleted.extend(self.messages.remove(&id).and_then(|message| Some((id, message.replied()?))));
        if self.deleted.len() > MOST_MESSAGES {
            self.deleted.pop_first();
        }
    }
}

impl Room {
    pub async fn open(store: Store, address: Url) -> anyhow::Result<Room> {
        let mut messages: BTreeMap<MessageId, Arc<Message>> = BTreeMap::new();
        for (id, json) in store.transcript().await? {
            match serde_json::from_str(&json) {
                Ok(message) => _ = messages.insert(id, Arc::new(message)),
                Err(_) => tracing::warn!(%id, "a stored message of the local chat is unreadable, and is left out"),
            }
        }
        let last = messages.keys().next_back().copied().unwrap_or_default();
        let transcript = Transcript { version: Timestamp::now().0, messages, deleted: BTreeMap::new() };
        Ok(Room { store, address, transcript: watch::Sender::new(transcript), pen: Mutex::new(last) })
    }

    pub fn is_empty(&self) -> bool {
        self.transcript.borrow().messages.is_empty()
    }

    pub fn watch(&self) -> watch::Receiver<Transcript> {
        self.transcript.subscribe()
    }

    pub fn message(&self, id: MessageId) -> Option<Arc<Message>> {
        self.transcript.borrow().messages.get(&id).cloned()
    }

    /// What a reply to a message tells the runtime, unless that is a member's. It stays a reply when its message is gone.
    pub fn replied(&self, id: MessageId) -> Option<Replied> {
        let transcript = self.transcript.borrow();
        let replied = match transcript.messages.get(&id) {
            Some(message) => message.replied()?,
            None => transcript.deleted.get(&id).cloned().unwrap_or_default(),
        };
        Some(Replied { message: Some(id), ..replied })
    }

    pub async fn add(&self, message: Message) -> Result<MessageId, DoorError> {
        let mut pen = self.pen.lock().await;
        // Ids follow the clock, so that a restart does not reuse that of a deleted message.
        *pen = MessageId(message.at.0.max(pen.0 + 1));
        for old in self.surplus() {
            self.write(old, None).await?;
        }
        self.write(*pen, Some(message)).await?;
        Ok(*pen)
    }

    async fn change(&self, id: MessageId, change: impl FnOnce(&mut Message)) -> Result<(), DoorError> {
        let _pen = self.pen.lock().await;
        let mut message = Arc::unwrap_or_clone(self.message(id).ok_or(DoorError::MessageGone)?);
        change(&mut message);
        self.write(id, Some(message)).await
    }

    /// The page shows a change only once it is stored.
    async fn write(&self, id: MessageId, message: Option<Message>) -> Result<(), DoorError> {
        let storing = async {
            match &message {
                Some(message) => self.store.keep_message(id, &serde_json::to_string(message)?).await,
                None => self.store.drop_message(id).await,
            }
        };
        storing.await.map_err(|error: anyhow::Error| DoorError::Unavailable(error.to_string()))?;
        self.transcript.send_modify(|transcript| {
            transcript.version += 1;
            match message {
                Some(message) => _ = transcript.messages.insert(id, Arc::new(message)),
                None => transcript.remove(id),
            }
        });
        Ok(())
    }

    /// The messages that must go to make room for one more.
    fn surplus(&self) -> Vec<MessageId> {
        let transcript = self.transcript.borrow();
        let mut bytes: usize = 0;
        let newest_first = transcript.messages.iter().rev().enumerate();
        let surplus = newest_first.filter(|(newer, (_, message))| {
            let size = message.document().map(|(_, size)| size);
            bytes += size.unwrap_or(0);
            !message.pinned && (newer + 1 >= MOST_MESSAGES || (size.is_some() && bytes > MOST_FILE_BYTES))
        });
        surplus.map(|(_, (&id, _))| id).collect()
    }
}

#[async_trait]
impl Door for Room {
    fn id(&self) -> DoorId {
        super::DOOR
    }

    fn limits(&self) -> Limits {
        LIMITS
    }

    fn kind(&self, _: ChatId) -> ChatKind {
        ChatKind::Group
    }

    async fn send(&self, _: Place, message: runtime::Message<'_>) -> Result<Sent, DoorError> {
        Ok(Sent { id: self.add(Message::new(body(message.post)?, message.reply_to)).await?, picture: None })
    }

    async fn edit(&self, _: ChatId, id: MessageId, message: runtime::Message<'_>) -> Result<Sent, DoorError> {
        let body = body(message.post)?;
        self.change(id, |message| (message.body, message.revision) = (body, message.revision + 1)).await?;
        Ok(Sent { id, picture: None })
    }

    async fn delete(&self, _: ChatId, id: MessageId) -> Result<(), DoorError> {
        let _pen = self.pen.lock().await;
        self.message(id).ok_or(DoorError::MessageGone)?;
        self.write(id, None).await
    }

    async fn remove_buttons(&self, _: ChatId, id: MessageId) -> Result<(), DoorError> {
        self.change(id, |message| {
            if let Body::Bot(post) = &mut message.body {
                post.buttons.clear();
            }
        })
        .await
    }

    async fn pin(&self, _: ChatId, id: MessageId, pinned: bool) -> Result<(), DoorError> {
        self.change(id, |message| message.pinned = pinned).await
    }

    async fn admins(&self, _: ChatId) -> Result<Vec<UserId>, DoorError> {
        Ok(vec![Member::First.id()])
    }

    async fn download(&self, file: &FileId, limit: usize) -> Result<Vec<u8>, DoorError> {
        match file.0.parse().ok().and_then(|id| self.message(MessageId(id))?.media()) {
            Some(Media::Document { bytes, .. }) if bytes.len() <= limit => Ok(bytes),
            Some(Media::Document { .. }) => Err(DoorError::Refused("the file is too large".to_owned())),
            _ => Err(DoorError::UnknownFile),
        }
    }

    fn links(&self, _: ChatId) -> Links {
        Links {
            web: Some(format!("{}t/", self.address)),
            cards: Some(format!("{}c/", self.address)),
            board: Some(BoardLink::App("/t/".to_owned())),
            ..Links::default()
        }
    }
}

/// Pictures are kept as scenes and drawn when the page asks, so no picture has a name here.
fn body(post: &Post) -> Result<Body, DoorError> {
    match post.media {
        Some(Media::Uploaded(_)) => Err(DoorError::UnknownFile),
        _ => Ok(Body::Bot(post.clone())),
    }
}
