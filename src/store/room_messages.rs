//! The messages of rooms, their files, and the requests that brought them.

use std::time::Duration;

use anyhow::Result;

use super::{Db, Writes};
use crate::chat::{ChatId, MessageId, Timestamp, UserId};

/// A room keeps the messages that were written or changed last, and those that are pinned.
const MOST_ROOM_MESSAGES: u32 = 1000;
pub(super) const ROOM_MESSAGES_KEPT: Duration = Duration::from_hours(30 * 24);
/// A room's oldest files are dropped once its files have this many bytes together.
const MOST_FILE_BYTES: u32 = 32 << 20;

/// The content of a message of which nothing is left.
pub const NO_CONTENT: &str = "{}";

#[derive(Clone, Debug)]
pub struct RoomMessage {
    /// The id that it began with, by which the bot knows it.
    pub first: MessageId,
    /// It rises with each change.
    pub id: MessageId,
    pub chat: ChatId,
    pub at: Timestamp,
    /// `None` for the bot, and once it is erased.
    pub author: Option<UserId>,
    pub is_pinned: bool,
    pub is_erased: bool,
    /// JSON, which only the room's door reads.
    pub content: String,
}

/// Which of a room's messages to read.
#[derive(Clone, Copy)]
pub enum Span {
    /// Every change after this id, also the erasures.
    After(MessageId),
    /// At most so many of the messages that stand before this id.
    Before(MessageId, u32),
    Pinned,
}

pub(super) type Row = (i64, i64, ChatId, i64, Option<UserId>, bool, bool, String);

impl RoomMessage {
    pub fn new(chat: ChatId, id: MessageId, at: Timestamp, author: Option<UserId>, content: String) -> RoomMessage {
        RoomMessage { first: id, id, chat, at, author, is_pinned: false, is_erased: false, content }
    }

    pub fn erased(self, content: String) -> RoomMessage {
        RoomMessage { author: None, is_pinned: false, is_erased: true, content, ..self }
    }
}

impl Db {
    /// An id above that of every stored message. It follows the clock, so that of a dropped message is not used again.
    pub async fn next_message_id(&mut self, now: Timestamp) -> Result<MessageId> {
        let query = sqlx::query_scalar("SELECT max(?, coalesce(max(id), 0) + 1) FROM room_messages").bind(now.0);
        Ok(MessageId(query.fetch_one(self.sql()).await?))
    }

    /// The id of a room's latest change, or 0 if it has no message.
    pub async fn last_message_id(&mut self, chat: ChatId) -> Result<MessageId> {
        let query = sqlx::query_scalar("SELECT coalesce(max(id), 0) FROM room_messages WHERE chat = ?").bind(chat);
        Ok(MessageId(query.fetch_one(self.sql()).await?))
    }

    /// Stores a new message, and drops what the room no longer has space for.
    pub async fn add_room_message(&mut self, message: &RoomMessage, file: Option<&[u8]>) -> Result<()> {
        let mut writes = Writes::default();
        writes.add(
            "INSERT INTO room_messages (first, id, chat, at, author, is_pinned, is_erased, content)
             VALUES (?, ?, ?, ?, ?, ?, 0, ?)",
        );
        writes.bind(message.first.0)?.bind(message.id.0)?.bind(message.chat)?.bind(message.at.0)?;
        writes.bind(message.author)?.bind(message.is_pinned)?.bind(message.content.as_str())?;
        writes.add(
            "DELETE FROM room_messages WHERE chat = ? AND NOT is_pinned
             AND id <= (SELECT id FROM room_messages WHERE chat = ? ORDER BY id DESC LIMIT 1 OFFSET ?)",
        );
        writes.bind(message.chat)?.bind(message.chat)?.bind(MOST_ROOM_MESSAGES)?;
        self.write(writes).await?;
        if file.is_some() { self.set_room_file(message, file).await } else { Ok(()) }
    }

    /// Stores a changed message under a new id, and returns it. An erased one loses its file.
    pub async fn change_room_message(&mut self, message: RoomMessage, now: Timestamp) -> Result<RoomMessage> {
        let id = self.next_message_id(now).await?;
        let mut writes = Writes::default();
        writes.add("INSERT INTO former_message_ids (id, message) VALUES (?, ?)");
        writes.bind(message.id.0)?.bind(message.first.0)?;
        writes.add(
            "UPDATE room_messages SET (id, author, is_pinned, is_erased, content) = (?, ?, ?, ?, ?) WHERE first = ?",
        );
        writes.bind(id.0)?.bind(message.author)?.bind(message.is_pinned)?.bind(message.is_erased)?;
        writes.bind(message.content.as_str())?.bind(message.first.0)?;
        writes.add("DELETE FROM room_files WHERE message = ? AND ?").bind(message.first.0)?.bind(message.is_erased)?;
        self.write(writes).await?;
        Ok(RoomMessage { id, ..message })
    }

    /// Replaces or removes a message's file.
    pub async fn set_room_file(&mut self, message: &RoomMessage, file: Option<&[u8]>) -> Result<()> {
        let mut writes = Writes::default();
        writes.add("DELETE FROM room_files WHERE message = ?").bind(message.first.0)?;
        if let Some(bytes) = file {
            writes.add("INSERT INTO room_files (message, chat, bytes) VALUES (?, ?, ?)");
            writes.bind(message.first.0)?.bind(message.chat)?.bind(bytes)?;
            writes.add(
                "DELETE FROM room_files WHERE message IN (SELECT message FROM
                 (SELECT message, sum(length(bytes)) OVER (ORDER BY message DESC) AS total FROM room_files WHERE chat = ?)
                 WHERE total > ?)",
            );
            writes.bind(message.chat)?.bind(MOST_FILE_BYTES)?;
        }
        self.write(writes).await.map(drop)
    }

    pub async fn room_file(&mut self, chat: ChatId, first: MessageId) -> Result<Option<Vec<u8>>> {
        let query = sqlx::query_scalar("SELECT bytes FROM room_files WHERE message = ? AND chat = ?");
        Ok(query.bind(first.0).bind(chat).fetch_optional(self.sql()).await?)
    }

    /// Finds a room's message by any id that it has had.
    pub async fn room_message(&mut self, chat: ChatId, id: MessageId) -> Result<Option<RoomMessage>> {
        let query = sqlx::query_as(
            "SELECT * FROM room_messages WHERE +chat = ?1 AND first = coalesce(
             (SELECT first FROM room_messages WHERE id = ?2), (SELECT message FROM former_message_ids WHERE id = ?2), ?2)",
        );
        Ok(query.bind(chat).bind(id.0).fetch_optional(self.sql()).await?.map(read))
    }

    /// Messages in the order of their ids.
    pub async fn room_messages(&mut self, chat: ChatId, span: Span) -> Result<Vec<RoomMessage>> {
        let query = match span {
            Span::After(id) => sqlx::query_as("SELECT * FROM room_messages WHERE chat = ? AND id > ? ORDER BY id")
                .bind(chat)
                .bind(id.0),
            Span::Before(id, most) => sqlx::query_as(
                "SELECT * FROM (SELECT * FROM room_messages WHERE chat = ? AND id < ? AND NOT is_erased
                 ORDER BY id DESC LIMIT ?) ORDER BY id",
            )
            .bind(chat)
            .bind(id.0)
            .bind(most),
            Span::Pinned => {
                sqlx::query_as("SELECT * FROM room_messages WHERE chat = ? AND is_pinned ORDER BY id").bind(chat)
            }
        };
        Ok(query.fetch_all(self.sql()).await?.into_iter().map(read).collect())
    }

    /// The message and the toast with which a request was answered, if it has come before.
    pub async fn room_request(&mut self, digest: &str) -> Result<Option<(MessageId, Option<String>)>> {
        let query = sqlx::query_as("SELECT message, toast FROM room_requests WHERE digest = ?").bind(digest);
        Ok(query.fetch_optional(self.sql()).await?.map(|(message, toast)| (MessageId(message), toast)))
    }

    pub async fn note_room_request(&mut self, digest: &str, chat: ChatId, id: MessageId, now: Timestamp) -> Result<()> {
        let query = sqlx::query("INSERT INTO room_requests (digest, chat, at, message) VALUES (?, ?, ?, ?)");
        query.bind(digest).bind(chat).bind(now.0).bind(id.0).execute(self.sql()).await?;
        Ok(())
    }

    pub async fn note_toast(&mut self, digest: &str, toast: &str) -> Result<()> {
        let query = sqlx::query("UPDATE room_requests SET toast = ? WHERE digest = ?");
        query.bind(toast).bind(digest).execute(self.sql()).await?;
        Ok(())
    }
}

pub(super) fn read((first, id, chat, at, author, is_pinned, is_erased, content): Row) -> RoomMessage {
    let (first, id, at) = (MessageId(first), MessageId(id), Timestamp(at));
    RoomMessage { first, id, chat, at, author, is_pinned, is_erased, content }
}
