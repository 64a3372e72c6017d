//! Imported records. A file is large, so it is written and erased in steps, with other work in between.

use anyhow::Result;
use serde::de::DeserializeOwned;

use super::{Db, from_json};
use crate::chat::{ChatId, ImportId, Timestamp};

impl Db {
    /// Starts a file that nobody sees until [`Db::keep_file`], and returns its id.
    pub async fn begin_file(&mut self, chat: ChatId, bytes: u64, now: Timestamp) -> Result<ImportId> {
        let query = sqlx::query("INSERT INTO files (chat, at, state, bytes) VALUES (?, ?, 'filling', ?)");
        let query = query.bind(chat).bind(now.0).bind(i64::try_from(bytes)?);
        Ok(ImportId(query.execute(self.sql()).await?.last_insert_rowid()))
    }

    /// Adds games, given as one JSON array, after those that the file has.
    pub async fn fill_file(&mut self, file: ImportId, games: &str) -> Result<()> {
        let query = sqlx::query(
            "INSERT INTO file_games (file, number, game)
             SELECT ?1, (SELECT coalesce(max(number), 0) FROM file_games WHERE file = ?1) + key + 1, value
             FROM json_each(?2)",
        );
        self.execute(query.bind(file.0).bind(games)).await
    }

    /// Makes a filled file visible, and drops all but the chat's `latest` newest files.
    pub async fn keep_file(&mut self, chat: ChatId, file: ImportId, latest: u32) -> Result<()> {
        sqlx::query("UPDATE files SET state = 'kept' WHERE id = ?").bind(file.0).execute(self.sql()).await?;
        let query = sqlx::query(
            "UPDATE files SET state = 'dropped' WHERE id IN
             (SELECT id FROM files WHERE chat = ? AND state = 'kept' ORDER BY id DESC LIMIT -1 OFFSET ?)",
        );
        self.execute(query.bind(chat).bind(latest)).await
    }

    pub async fn drop_file(&mut self, file: ImportId) -> Result<()> {
        self.execute(sqlx::query("UPDATE files SET state = 'dropped' WHERE id = ?").bind(file.0)).await
    }

    /// Drops the files that a stop cut off while they were being filled.
    pub async fn drop_unfilled_files(&mut self) -> Result<()> {
        self.execute(sqlx::query("UPDATE files SET state = 'dropped' WHERE state = 'filling'")).await
    }

    /// The size of a chat's files, or of all chats'.
    pub async fn file_bytes(&mut self, chat: Option<ChatId>) -> Result<u64> {
        let query = sqlx::query_scalar(
            "SELECT coalesce(sum(bytes), 0) FROM files WHERE state != 'dropped' AND (?1 IS NULL OR chat = ?1)",
        );
        Ok(query.bind(chat).fetch_one(self.sql()).await?)
    }

    /// The chat whose files take the most room, and their size.
    pub async fn chat_with_most_file_bytes(&mut self) -> Result<Option<(ChatId, u64)>> {
        let query = sqlx::query_as(
            "SELECT chat, sum(bytes) FROM files WHERE state != 'dropped' GROUP BY chat ORDER BY 2 DESC LIMIT 1",
        );
        Ok(query.fetch_optional(self.sql()).await?)
    }

    /// Drops a chat's oldest file whose size is above zero, and returns whether there was one.
    pub async fn drop_oldest_file(&mut self, chat: ChatId) -> Result<bool> {
        let query = sqlx::query(
            "UPDATE files SET state = 'dropped' WHERE id =
             (SELECT min(id) FROM files WHERE chat = ? AND state = 'kept' AND bytes > 0)",
        );
        Ok(query.bind(chat).execute(self.sql()).await?.rows_affected() > 0)
    }

    pub async fn bytes_being_filled(&mut self) -> Result<u64> {
        let query = sqlx::query_scalar("SELECT coalesce(sum(bytes), 0) FROM files WHERE state = 'filling'");
        Ok(query.fetch_one(self.sql()).await?)
    }

    /// The files that were dropped, or are older than `before`.
    pub async fn spent_files(&mut self, before: Timestamp) -> Result<Vec<ImportId>> {
        let query = sqlx::query_scalar("SELECT id FROM files WHERE state = 'dropped' OR at < ? ORDER BY id");
        Ok(query.bind(before.0).fetch_all(self.sql()).await?.into_iter().map(ImportId).collect())
    }

    /// Erases some of a file's games, and the file once it has none. Says whether any may be left.
    pub async fn erase_some_of_file(&mut self, file: ImportId, games: u32) -> Result<bool> {
        self.drop_file(file).await?;
        let query = sqlx::query(
            "DELETE FROM file_games WHERE rowid IN (SELECT rowid FROM file_games WHERE file = ? ORDER BY number LIMIT ?)",
        );
        let erased = query.bind(file.0).bind(games).execute(self.sql()).await?.rows_affected();
        if erased == u64::from(games) {
            return Ok(true);
        }
        sqlx::query("DELETE FROM files WHERE id = ?").bind(file.0).execute(self.sql()).await?;
        Ok(false)
    }

    pub async fn count_file_games(&mut self, chat: ChatId, file: ImportId) -> Result<u32> {
        let query = sqlx::query_scalar(
            "SELECT count(*) FROM file_games JOIN files ON id = file WHERE id = ? AND chat = ? AND state = 'kept'",
        );
        Ok(query.bind(file.0).bind(chat).fetch_one(self.sql()).await?)
    }

    /// Some of a file's games, in order, from the one with number `first`.
    pub async fn file_games<T: DeserializeOwned>(
        &mut self,
        chat: ChatId,
        file: ImportId,
        first: u32,
        most: u32,
    ) -> Result<Vec<T>> {
        let query = sqlx::query_scalar(
            "SELECT game FROM file_games JOIN files ON id = file
             WHERE id = ? AND chat = ? AND state = 'kept' AND number >= ? ORDER BY number LIMIT ?",
        );
        let games: Vec<String> = query.bind(file.0).bind(chat).bind(first).bind(most).fetch_all(self.sql()).await?;
        games.iter().map(|game| from_json(game)).collect()
    }
}
