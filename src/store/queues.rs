//! Replies to send, jobs to do and events to decide, queued in the transaction that gives rise to them.

use anyhow::{Result, anyhow};
use serde::Serialize;
use serde::de::DeserializeOwned;
use sqlx::sqlite::SqliteArguments;
use sqlx::{Arguments, AssertSqlSafe, Encode, Sqlite, Type};

use super::chats::place;
use super::{Db, from_json, to_json};
use crate::chat::{ChatId, Place, Timestamp, UserId};

#[derive(Clone, Copy)]
pub enum Queue {
    Outbox,
    Jobs,
    Inbox,
}

#[derive(Clone, Debug)]
pub struct Queued<T> {
    pub id: i64,
    pub place: Place,
    pub payload: T,
}

/// What can wait in a queue.
pub trait Payload: Serialize + DeserializeOwned {
    const QUEUE: Queue;

    /// The lane of its chat's queue in which this payload waits.
    fn lane(&self) -> u8;
}

impl Queue {
    fn name(self) -> &'static str {
        match self {
            Queue::Outbox => "outbox",
            Queue::Jobs => "jobs",
            Queue::Inbox => "inbox",
        }
    }

    /// A statement with this queue's table in place of `QUEUE`.
    pub(super) fn statement(self, template: &'static str) -> AssertSqlSafe<String> {
        AssertSqlSafe(template.replace("QUEUE", self.name()))
    }
}

impl Writes {
    pub fn enqueue<T: Payload>(&mut self, place: Place, payload: &T) -> Result<()> {
        self.add(&T::QUEUE.statement("INSERT INTO QUEUE (chat, topic, lane, payload) VALUES (?, ?, ?, ?)").0);
        self.bind(place.chat)?.bind(place.topic.0)?.bind(payload.lane())?.bind(to_json(payload)?).map(drop)
    }

    pub fn dequeue(&mut self, queue: Queue, ids: &[i64]) -> Result<()> {
        self.add(&queue.statement("DELETE FROM QUEUE WHERE id IN (SELECT value FROM json_each(?))").0);
        self.bind(to_json(&ids)?).map(drop)
    }

    pub fn note_upload(&mut self, hash: &[u8], file: &str) -> Result<()> {
        self.add("INSERT OR REPLACE INTO uploads (hash, file) VALUES (?, ?)").bind(hash)?.bind(file).map(drop)
    }
}

impl Db {
    pub async fn enqueue<T: Payload>(&mut self, place: Place, payload: T) -> Result<Queued<T>> {
        let mut writes = Writes::default();
        writes.enqueue(place, &payload)?;
        Ok(Queued { id: self.write(writes).await?, place, payload })
    }

    /// What the chats whose keys match a pattern have queued, in one lane or in all, the oldest first.
    /// An unreadable entry is set aside.
    pub async fn queued<T: Payload>(&mut self, chats: &str, lane: Option<u8>) -> Result<Vec<Queued<T>>> {
        let query = sqlx::query_as(T::QUEUE.statement("SELECT id, chat, topic, CAST(payload AS BLOB) FROM QUEUE WHERE chat GLOB ? AND lane = coalesce(?, lane) ORDER BY id"));
        let rows: Vec<(i64, ChatId, i64, Vec<u8>)> = query.bind(chats).bind(lane).fetch_all(self.sql()).await?;
        let mut entries = Vec::new();
        for (id, chat, topic, payload) in rows {
            let payload = String::from_utf8_lossy(&payload);
            match from_json(&payload) {
                Ok(payload) => entries.push(Queued { id, place: place(chat, topic), payload }),
                Err(error) => {
                    tracing::error!(%chat, "setting a queued entry aside: {error}");
                    self.set_aside(T::QUEUE, chat, &payload).await?;
                    self.dequeue(T::QUEUE, id).await?;
                }
            }
        }
        Ok(entries)
    }

    async fn set_aside(&mut self, queue: Queue, chat: ChatId, payload: &str) -> Result<()> {
        let query = sqlx::query("INSERT INTO set_aside (queue, chat, payload, at) VALUES (?, ?, ?, ?)");
        self.execute(query.bind(queue.name()).bind(chat).bind(payload).bind(Timestamp::now().0)).await
    }

    /// The current place of an item, if it is still queued. Its chat may have migrated since it was queued.
    pub async fn place_of(&mut self, queue: Queue, id: i64) -> Result<Option<Place>> {
        let query = sqlx::query_as(queue.statement("SELECT chat, topic FROM QUEUE WHERE id = ?")).bind(id);
        Ok(query.fetch_optional(self.sql()).await?.map(|(chat, topic)| place(chat, topic)))
    }

    pub async fn note_asker_of_job(&mut self, job: i64, user: UserId) -> Result<()> {
        self.execute(sqlx::query("UPDATE jobs SET person = ? WHERE id = ?").bind(user).bind(job)).await
    }

    pub async fn asker_of_job(&mut self, job: i64) -> Result<Option<UserId>> {
        let query = sqlx::query_scalar("SELECT person FROM jobs WHERE id = ? AND person IS NOT NULL").bind(job);
        Ok(query.fetch_optional(self.sql()).await?)
    }

    pub async fn dequeue(&mut self, queue: Queue, id: i64) -> Result<()> {
        self.execute(sqlx::query(queue.statement("DELETE FROM QUEUE WHERE id = ?")).bind(id)).await
    }

    pub async fn count_queued(&mut self, queue: Queue, chat: ChatId, lane: u8) -> Result<usize> {
        let query = sqlx::query_scalar(queue.statement("SELECT count(*) FROM QUEUE WHERE chat = ? AND lane = ?"));
        let count: u32 = query.bind(chat).bind(lane).fetch_one(self.sql()).await?;
        Ok(count as usize)
    }

    /// Each chat whose key matches a pattern and that has replies waiting, with their number.
    pub async fn backlog(&mut self, chats: &str) -> Result<Vec<(ChatId, u32)>> {
        let query = sqlx::query_as("SELECT chat, count(*) FROM outbox WHERE chat GLOB ? GROUP BY chat");
        Ok(query.bind(chats).fetch_all(self.sql()).await?)
    }

    /// The chat service's name for the picture with this hash.
    pub async fn upload(&mut self, hash: &[u8]) -> Result<Option<String>> {
        Ok(sqlx::query_scalar("SELECT file FROM uploads WHERE hash = ?").bind(hash).fetch_optional(self.sql()).await?)
    }
}

#[derive(Default)]
pub struct Writes {
    statements: String,
    arguments: SqliteArguments,
}

impl Writes {
    /// Appends a statement. Its parameters must be plain `?`, and must be bound before the next is added.
    pub(super) fn add(&mut self, statement: &str) -> &mut Writes {
        self.statements.extend([statement, ";"]);
        self
    }

    pub(super) fn bind<'a>(&mut self, value: impl Encode<'a, Sqlite> + Type<Sqlite>) -> Result<&mut Writes> {
        self.arguments.add(value).map_err(|error| anyhow!(error))?;
        Ok(self)
    }

    /// Runs the statements between `first` and `last`, and returns the id of the last row that was inserted.
    pub(super) async fn run(self, connection: &mut sqlx::SqliteConnection, [first, last]: [&str; 2]) -> Result<i64> {
        let query = sqlx::query_with(AssertSqlSafe([first, &self.statements, last].concat()), self.arguments);
        Ok(query.execute(connection).await?.last_insert_rowid())
    }
}
