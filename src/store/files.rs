//! Imported records. A chat keeps its latest few, for a while.

use anyhow::Result;
use serde::de::DeserializeOwned;

use super::{Db, from_json};
use crate::chat::{ChatId, Timestamp};

const KEPT_PER_CHAT: u32 = 5;

impl Db {
    /// Keeps a file's games, given as one JSON array, and returns the file's id.
    pub async fn add_file(&mut self, chat: ChatId, games: &str, now: Timestamp) -> Result<i64> {
        let query = sqlx::query("INSERT INTO files (chat, at) VALUES (?, ?)").bind(chat.0).bind(now.0);
        let file: i64 = query.execute(self.sql()).await?.last_insert_rowid();
        let query = sqlx::query("INSERT INTO file_games SELECT ?, key + 1, value FROM json_each(?)");
        query.bind(file).bind(games).execute(self.sql()).await?;
        let query = sqlx::query(
            "DELETE FROM files WHERE id IN (SELECT id FROM files WHERE chat = ? ORDER BY id DESC LIMIT -1 OFFSET ?)",
        );
        query.bind(chat.0).bind(KEPT_PER_CHAT).execute(self.sql()).await?;
        Ok(file)
    }

    pub async fn count_file_games(&mut self, chat: ChatId, file: i64) -> Result<u32> {
        let query =
            sqlx::query_scalar("SELECT count(*) FROM file_games JOIN files ON id = file WHERE id = ? AND chat = ?");
        Ok(query.bind(file).bind(chat.0).fetch_one(self.sql()).await?)
    }

    /// Some of a file's games, in order, from the one with number `first`.
    pub async fn file_games<T: DeserializeOwned>(
        &mut self,
        chat: ChatId,
        file: i64,
        first: u32,
        most: u32,
    ) -> Result<Vec<T>> {
        let query = sqlx::query_scalar(
            "SELECT game FROM file_games JOIN files ON id = file WHERE id = ? AND chat = ? AND number >= ?
             ORDER BY number LIMIT ?",
        );
        let games: Vec<String> = query.bind(file).bind(chat.0).bind(first).bind(most).fetch_all(self.sql()).await?;
        games.iter().map(|game| from_json(game)).collect()
    }
}
