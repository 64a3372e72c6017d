//! Small things remembered about a place for a while.

use anyhow::Result;
use serde::Serialize;
use serde::de::DeserializeOwned;

use super::{Db, from_json, to_json};
use crate::chat::{ChatId, Place, Timestamp, TopicId, UserId};

/// What a remembered value is filed under.
#[derive(Clone, Debug)]
pub struct Memo {
    pub place: Place,
    /// Whose it is. It goes when they ask to be forgotten.
    pub person: Option<UserId>,
    pub name: String,
}

macro_rules! bind {
    ($query:expr, $memo:expr) => {
        $query
            .bind($memo.place.chat.0)
            .bind($memo.place.topic.0)
            .bind($memo.person.unwrap_or_default().0)
            .bind(&$memo.name)
    };
}

impl Db {
    pub async fn recall<T: DeserializeOwned>(&mut self, memo: &Memo, now: Timestamp) -> Result<Option<T>> {
        let query = sqlx::query_scalar(
            "SELECT value FROM memos WHERE (chat, topic, person, name) = (?, ?, ?, ?) AND expires > ?",
        );
        let value: Option<String> = bind!(query, memo).bind(now.0).fetch_optional(self.sql()).await?;
        value.as_deref().map(from_json).transpose()
    }

    pub async fn remember(&mut self, memo: &Memo, value: &impl Serialize, until: Timestamp) -> Result<()> {
        let query = sqlx::query("INSERT OR REPLACE INTO memos VALUES (?, ?, ?, ?, ?, ?)");
        bind!(query, memo).bind(to_json(value)?).bind(until.0).execute(self.sql()).await?;
        Ok(())
    }

    /// The topic of a chat in which this value is remembered.
    pub async fn topic_with_memo(&mut self, chat: ChatId, value: &impl Serialize) -> Result<Option<TopicId>> {
        let query = sqlx::query_scalar("SELECT topic FROM memos WHERE chat = ? AND value = ? LIMIT 1");
        Ok(query.bind(chat.0).bind(to_json(value)?).fetch_optional(self.sql()).await?.map(TopicId))
    }

    pub async fn has_memos(&mut self, place: Place) -> Result<bool> {
        let query = sqlx::query_scalar("SELECT EXISTS (SELECT 1 FROM memos WHERE chat = ? AND topic = ?)");
        Ok(query.bind(place.chat.0).bind(place.topic.0).fetch_one(self.sql()).await?)
    }

    pub async fn drop_memo(&mut self, memo: &Memo) -> Result<()> {
        let query = sqlx::query("DELETE FROM memos WHERE (chat, topic, person, name) = (?, ?, ?, ?)");
        bind!(query, memo).execute(self.sql()).await?;
        Ok(())
    }
}
