//! Replies to send and jobs to do, queued in the transaction that decides on them.

use std::ops::RangeInclusive;

use anyhow::Result;
use serde::Serialize;
use serde::de::DeserializeOwned;

use super::chats::place;
use super::{Db, from_json, to_json};
use crate::chat::{ChatId, Place};

#[derive(Clone, Copy)]
pub enum Queue {
    Outbox,
    Jobs,
}

pub struct Entry<T> {
    pub id: i64,
    pub place: Place,
    pub payload: T,
}

/// One statement, for whichever queue it is.
macro_rules! on {
    ($queue:expr, $before:literal, $after:literal) => {
        match $queue {
            Queue::Outbox => concat!($before, " outbox ", $after),
            Queue::Jobs => concat!($before, " jobs ", $after),
        }
    };
}

impl Db {
    pub async fn enqueue(&mut self, queue: Queue, place: Place, payload: &impl Serialize) -> Result<i64> {
        let query = sqlx::query(on!(queue, "INSERT INTO", "(chat, topic, payload) VALUES (?, ?, ?)"));
        let query = query.bind(place.chat.0).bind(place.topic.0).bind(to_json(payload)?);
        Ok(query.execute(self.sql()).await?.last_insert_rowid())
    }

    /// What these chats have queued, the oldest first. An entry that cannot be read is logged and dropped.
    pub async fn queued<T: DeserializeOwned>(
        &mut self,
        queue: Queue,
        chats: &RangeInclusive<ChatId>,
    ) -> Result<Vec<Entry<T>>> {
        let query = sqlx::query_as(on!(
            queue,
            "SELECT id, chat, topic, payload FROM",
            "WHERE chat BETWEEN ? AND ? ORDER BY id"
        ));
        let rows: Vec<(i64, i64, i64, String)> =
            query.bind(chats.start().0).bind(chats.end().0).fetch_all(self.sql()).await?;
        let mut entries: Vec<Entry<T>> = Vec::new();
        for (id, chat, topic, payload) in rows {
            match from_json(&payload) {
                Ok(payload) => entries.push(Entry { id, place: place(chat, topic), payload }),
                Err(error) => {
                    tracing::error!(chat, "dropping a queued entry: {error}");
                    self.dequeue(queue, id).await?;
                }
            }
        }
        Ok(entries)
    }

    pub async fn rewrite(&mut self, queue: Queue, id: i64, payload: &impl Serialize) -> Result<()> {
        let query = sqlx::query(on!(queue, "UPDATE", "SET payload = ? WHERE id = ?")).bind(to_json(payload)?).bind(id);
        query.execute(self.sql()).await?;
        Ok(())
    }

    /// Removes an entry, and returns where it belongs now if it was still there.
    pub async fn dequeue(&mut self, queue: Queue, id: i64) -> Result<Option<Place>> {
        let query = sqlx::query_as(on!(queue, "DELETE FROM", "WHERE id = ? RETURNING chat, topic")).bind(id);
        Ok(query.fetch_all(self.sql()).await?.pop().map(|(chat, topic)| place(chat, topic)))
    }

    /// Each of these chats that has replies waiting, and how many.
    pub async fn backlog(&mut self, chats: &RangeInclusive<ChatId>) -> Result<Vec<(ChatId, u32)>> {
        let query = sqlx::query_as("SELECT chat, count(*) FROM outbox WHERE chat BETWEEN ? AND ? GROUP BY chat");
        let rows: Vec<(i64, u32)> = query.bind(chats.start().0).bind(chats.end().0).fetch_all(self.sql()).await?;
        Ok(rows.into_iter().map(|(chat, count)| (ChatId(chat), count)).collect())
    }

    /// The chat service's name for the picture with this hash.
    pub async fn upload(&mut self, hash: &[u8]) -> Result<Option<String>> {
        Ok(sqlx::query_scalar("SELECT file FROM uploads WHERE hash = ?").bind(hash).fetch_optional(self.sql()).await?)
    }

    pub async fn note_upload(&mut self, hash: &[u8], file: &str) -> Result<()> {
        sqlx::query("INSERT OR REPLACE INTO uploads VALUES (?, ?)").bind(hash).bind(file).execute(self.sql()).await?;
        Ok(())
    }
}
