//! Small things remembered about a place for a while.

use std::marker::PhantomData;
use std::time::Duration;

use anyhow::Result;
use serde::Serialize;
use serde::de::DeserializeOwned;

use super::{Db, Writes, from_json, to_json};
use crate::chat::{ChatId, Place, Timestamp, TopicId, UserId};

/// The key under which a `T` is stored, and how long it is kept.
pub struct Memo<T> {
    place: Place,
    person: Option<UserId>,
    name: String,
    kept: Duration,
    value: PhantomData<fn() -> T>,
}

impl<T> Memo<T> {
    pub fn new(place: Place, name: impl Into<String>, kept: Duration) -> Memo<T> {
        Memo { place, person: None, name: name.into(), kept, value: PhantomData }
    }

    /// Makes the memo personal. It is deleted when that person asks to be forgotten.
    pub fn of(self, person: UserId) -> Memo<T> {
        self.of_any(Some(person))
    }

    /// Like `of`, but with `None` the memo belongs to the whole place.
    pub fn of_any(self, person: Option<UserId>) -> Memo<T> {
        Memo { person, ..self }
    }
}

impl Writes {
    pub fn remember<T: Serialize>(&mut self, memo: Memo<T>, value: T, now: Timestamp) -> Result<()> {
        self.add("INSERT OR REPLACE INTO memos (value, expires, chat, topic, person, name) VALUES (?, ?, ?, ?, ?, ?)");
        self.bind(to_json(&value)?)?.bind((now + memo.kept).0)?.bind_key(memo)
    }

    pub fn drop_memo<T>(&mut self, memo: Memo<T>) -> Result<()> {
        self.add("DELETE FROM memos WHERE (chat, topic, person, name) = (?, ?, ?, ?)").bind_key(memo)
    }

    fn bind_key<T>(&mut self, Memo { place, person, name, .. }: Memo<T>) -> Result<()> {
        self.bind(place.chat)?
            .bind(place.topic.0)?
            .bind(person.map(UserId::key).unwrap_or_default())?
            .bind(name)
            .map(drop)
    }
}

impl Db {
    pub async fn recall<T: DeserializeOwned>(&mut self, memo: Memo<T>, now: Timestamp) -> Result<Option<T>> {
        let query = sqlx::query_scalar(
            "SELECT value FROM memos WHERE (chat, topic, person, name) = (?, ?, ?, ?) AND expires > ?",
        );
        let query =
            query.bind(memo.place.chat).bind(memo.place.topic.0).bind(memo.person.map(UserId::key).unwrap_or_default());
        let value: Option<String> = query.bind(&memo.name).bind(now.0).fetch_optional(self.sql()).await?;
        value.as_deref().map(from_json).transpose()
    }

    pub async fn remember<T: Serialize>(&mut self, memo: Memo<T>, value: T, now: Timestamp) -> Result<()> {
        let mut writes = Writes::default();
        writes.remember(memo, value, now)?;
        self.write(writes).await.map(drop)
    }

    pub async fn drop_memo<T>(&mut self, memo: Memo<T>) -> Result<()> {
        let mut writes = Writes::default();
        writes.drop_memo(memo)?;
        self.write(writes).await.map(drop)
    }

    /// The topic and the name of each memo of a chat that holds this value.
    pub async fn memos_holding(&mut self, chat: ChatId, value: impl Serialize) -> Result<Vec<(TopicId, String)>> {
        let query = sqlx::query_as("SELECT topic, name FROM memos WHERE chat = ? AND value = ?");
        let rows = query.bind(chat).bind(to_json(&value)?).fetch_all(self.sql()).await?;
        Ok(rows.into_iter().map(|(topic, name)| (TopicId(topic), name)).collect())
    }

    /// Everyone's memo of this name and place.
    pub async fn recall_all<T: DeserializeOwned>(&mut self, memo: Memo<T>, now: Timestamp) -> Result<Vec<(UserId, T)>> {
        let query =
            sqlx::query_as("SELECT person, value FROM memos WHERE (chat, topic, name) = (?, ?, ?) AND expires > ?");
        let query = query.bind(memo.place.chat).bind(memo.place.topic.0).bind(&memo.name).bind(now.0);
        let rows: Vec<(UserId, String)> = query.fetch_all(self.sql()).await?;
        rows.into_iter().map(|(user, value)| Ok((user, from_json(&value)?))).collect()
    }

    pub async fn has_memos(&mut self, place: Place) -> Result<bool> {
        let query = sqlx::query_scalar("SELECT EXISTS (SELECT 1 FROM memos WHERE chat = ? AND topic = ?)");
        Ok(query.bind(place.chat).bind(place.topic.0).fetch_one(self.sql()).await?)
    }
}
