//! The door of those who play in a browser. It has no chats, and is there for its own time: a guest's clock goes on
//! while a chat service is down, and stands while the bot is.

use std::sync::Arc;

use async_trait::async_trait;

use super::door::{Door, DoorError, Limits, Message, Options, Sent};
use crate::bot::Links;
use crate::chat::{ChatId, ChatKind, DoorId, FileId, MessageId, Place, UserId};

struct Guests;

pub fn door() -> (Arc<dyn Door>, Options) {
    (Arc::new(Guests), Options::default())
}

fn no_chats<T>() -> Result<T, DoorError> {
    Err(DoorError::Shut("guests have no chats".to_owned()))
}

#[async_trait]
impl Door for Guests {
    fn id(&self) -> DoorId {
        DoorId::GUESTS
    }

    fn limits(&self) -> Limits {
        Limits { longest_text: 0, longest_caption: 0, longest_toast: 0, needs_files: false, pace: None }
    }

    fn kind(&self, _: ChatId) -> ChatKind {
        ChatKind::Group
    }

    fn links(&self, _: ChatId) -> Links {
        Links::default()
    }

    async fn send(&self, _: Place, _: Message<'_>) -> Result<Sent, DoorError> {
        no_chats()
    }

    async fn edit(&self, _: ChatId, _: MessageId, _: Message<'_>) -> Result<Sent, DoorError> {
        no_chats()
    }

    async fn delete(&self, _: ChatId, _: MessageId) -> Result<(), DoorError> {
        no_chats()
    }

    async fn remove_buttons(&self, _: ChatId, _: MessageId) -> Result<(), DoorError> {
        no_chats()
    }

    async fn pin(&self, _: ChatId, _: MessageId, _: bool) -> Result<(), DoorError> {
        no_chats()
    }

    async fn admins(&self, _: ChatId) -> Result<Vec<UserId>, DoorError> {
        no_chats()
    }

    async fn download(&self, _: &FileId, _: usize) -> Result<Vec<u8>, DoorError> {
        no_chats()
    }
}
