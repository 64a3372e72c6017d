//! The bot's side of a room: each of its posts, edits and deletions becomes a stored change that wakes the pages.

use anyhow::Result;
use async_trait::async_trait;

use super::limits::LONGEST_TEXT;
use super::message::Content;
use super::rooms::Rooms;
use crate::bot::{BoardLink, Links};
use crate::chat::{ChatId, ChatKind, DoorId, FileId, MessageId, Place, RoomId, Timestamp, UserId};
use crate::post::Post;
use crate::runtime::{Door, DoorError, Limits, Message, Sent};
use crate::store::{Db, Durability, RoomMessage, to_json};

#[async_trait]
impl Door for Rooms {
    fn id(&self) -> DoorId {
        self.practice.map_or(DoorId::ROOMS, |practice| practice.chat.door)
    }

    /// Texts are as long as on Telegram, so that a group and its room can show the same post.
    fn limits(&self) -> Limits {
        Limits { longest_text: LONGEST_TEXT, longest_caption: 1024, longest_toast: 1024, needs_files: true, pace: None }
    }

    fn kind(&self, _: ChatId) -> ChatKind {
        ChatKind::Group
    }

    async fn send(&self, place: Place, message: Message<'_>) -> Result<Sent, DoorError> {
        self.post(place.chat, None, message).await.map_err(unavailable)?
    }

    async fn edit(&self, chat: ChatId, id: MessageId, message: Message<'_>) -> Result<Sent, DoorError> {
        self.post(chat, Some(id), message).await.map_err(unavailable)?
    }

    /// The buttons are kept, since someone may still be typing a reply, which they explain.
    async fn delete(&self, chat: ChatId, id: MessageId) -> Result<(), DoorError> {
        self.change(chat, id, |message, content| {
            let post = content.post.map(|post| Post { buttons: post.buttons, ..Post::default() });
            Ok(message.erased(to_json(&Content { post, ..Content::default() })?))
        })
        .await
    }

    async fn remove_buttons(&self, chat: ChatId, id: MessageId) -> Result<(), DoorError> {
        self.change(chat, id, |message, mut content| {
            content.post.iter_mut().for_each(|post| post.buttons.clear());
            Ok(RoomMessage { content: to_json(&Content { sound: false, ..content })?, ..message })
        })
        .await
    }

    async fn pin(&self, chat: ChatId, id: MessageId, is_pinned: bool) -> Result<(), DoorError> {
        self.change(chat, id, |message, _| Ok(RoomMessage { is_pinned, ..message })).await
    }

    async fn admins(&self, chat: ChatId) -> Result<Vec<UserId>, DoorError> {
        let open = self.open(&mut self.store.lock().await, RoomId(chat.number), None).await.map_err(unavailable)?;
        let members = open.iter().flat_map(|open| &open.roster.members);
        Ok(members.filter(|member| member.is_admin).map(|member| member.person.id).collect())
    }

    async fn download(&self, file: &FileId, limit: usize) -> Result<Vec<u8>, DoorError> {
        let named = file.0.split_once('/').and_then(|(chat, id)| chat.parse().ok().zip(id.parse().ok()));
        let (chat, id) = named.ok_or(DoorError::UnknownFile)?;
        match self.store.lock().await.room_file(chat, MessageId(id)).await.map_err(unavailable)? {
            Some(bytes) if bytes.len() <= limit => Ok(bytes),
            Some(_) => Err(DoorError::Refused("the file is too large".to_owned())),
            None => Err(DoorError::UnknownFile),
        }
    }

    fn links(&self, _: ChatId) -> Links {
        Links {
            web: Some(format!("{}t/", self.address)),
            cards: Some(format!("{}c/", self.address)),
            rooms: self.practice.is_none().then(|| format!("{}r/", self.address)),
            board: Some(BoardLink::App("/t/".to_owned())),
            ..Links::default()
        }
    }

    fn refresh(&self, chat: Option<ChatId>) {
        self.close(|open| chat.is_none_or(|chat| chat == open.roster.chat || chat == open.roster.club().chat));
    }
}

impl Rooms {
    /// Stores a post, in place of the `edited` one if there is one. The commit is lazy, as the outbox's own are.
    async fn post(&self, chat: ChatId, edited: Option<MessageId>, new: Message<'_>) -> Result<Result<Sent, DoorError>> {
        let mut db = self.store.begin(Durability::Lazy).await?;
        let now = Timestamp::now();
        let id = db.next_message_id(now).await?;
        let (content, file) = match Content::of_post(new.post, new.file, id, &self.address) {
            Ok(made) => made,
            Err(error) => return Ok(Err(DoorError::Refused(error.to_string()))),
        };
        let message = if let Some(edited) = edited {
            let Some(old) = own_message(&mut db, chat, edited).await? else { return Ok(Err(DoorError::MessageGone)) };
            let content = to_json(&Content { reply_to: Content::of(&old).reply_to, ..content })?;
            db.set_room_file(&old, file).await?;
            db.change_room_message(RoomMessage { content, ..old }, now).await?
        } else {
            let content = to_json(&Content { reply_to: new.reply_to, sound: new.sound, ..content })?;
            let message = RoomMessage::new(chat, id, now, None, content);
            db.add_room_message(&message, file).await?;
            message
        };
        db.commit().await?;
        if let Some(open) = self.known(RoomId(chat.number)) {
            if new.post.scene().is_some() {
                self.pictures.insert(id, new.file.to_vec().into());
            }
            // The pages that this post wakes should see what it has changed for them.
            self.renew_agenda(&mut db, &open).await;
            self.show(&message);
        }
        Ok(Ok(Sent { id: message.first, picture: None }))
    }

    async fn change(
        &self,
        chat: ChatId,
        id: MessageId,
        change: impl FnOnce(RoomMessage, Content) -> Result<RoomMessage>,
    ) -> Result<(), DoorError> {
        let changing = async {
            let mut db = self.store.begin(Durability::Lazy).await?;
            let Some(old) = own_message(&mut db, chat, id).await? else { return Ok(Err(DoorError::MessageGone)) };
            let content = Content::of(&old);
            let message = db.change_room_message(change(old, content)?, Timestamp::now()).await?;
            db.commit().await?;
            self.show(&message);
            Ok(Ok(()))
        };
        changing.await.map_err(unavailable)?
    }
}

/// One of the bot's messages that still stands.
async fn own_message(db: &mut Db, chat: ChatId, id: MessageId) -> Result<Option<RoomMessage>> {
    Ok(db.room_message(chat, id).await?.filter(|message| !message.is_erased && message.author.is_none()))
}

fn unavailable(error: anyhow::Error) -> DoorError {
    DoorError::Unavailable(error.to_string())
}
