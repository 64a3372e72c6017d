//! Small things remembered about a place for a while.

use anyhow::Result;
use serde::Serialize;
use serde::de::DeserializeOwned;

use super::{Db, from_json, to_json};
use crate::chat::{Place, Timestamp, UserId};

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

    pub async fn drop_memo(&mut self, memo: &Memo) -> Result<()> {
        let query = sqlx::query("DELETE FROM memos WHERE (chat, topic, person, name) = (?, ?, ?, ?)");
        bind!(query, memo).execute(self.sql()).await?;
        Ok(())
    }
}
