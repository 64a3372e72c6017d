//! A chat's settings, and its migration to a new id.

use anyhow::Result;
use serde::Serialize;
use serde::de::DeserializeOwned;

use super::{Db, from_json, to_json};
use crate::chat::{ChatId, Place, Timestamp, TopicId};

impl Db {
    /// A chat's current id and its settings. Unreadable settings are an error, since the defaults would lift its locks.
    pub async fn chat<T: DeserializeOwned + Default>(&mut self, chat: ChatId) -> Result<(ChatId, T)> {
        let (id, settings): (ChatId, Option<String>) = sqlx::query_as(
            "SELECT now.id, settings FROM (SELECT coalesce((SELECT new FROM migrated_chats WHERE old = ?1), ?1) AS id) AS now
             LEFT JOIN chats USING (id)",
        )
        .bind(chat)
        .fetch_one(self.sql())
        .await?;
        Ok((id, settings.as_deref().map(from_json).transpose()?.unwrap_or_default()))
    }

    pub async fn save_settings(&mut self, chat: ChatId, settings: &impl Serialize) -> Result<()> {
        let query = sqlx::query("INSERT OR REPLACE INTO chats (id, settings) VALUES (?, ?)");
        self.execute(query.bind(chat).bind(to_json(settings)?)).await
    }

    /// The id that a chat had before it migrated.
    pub async fn former_id(&mut self, chat: ChatId) -> Result<Option<ChatId>> {
        let query = sqlx::query_scalar("SELECT old FROM migrated_chats WHERE new = ?").bind(chat);
        Ok(query.fetch_optional(self.sql()).await?)
    }

    /// Whether the chat with this id has migrated to a new one.
    pub async fn has_migrated_away(&mut self, chat: ChatId) -> Result<bool> {
        let query = sqlx::query_scalar("SELECT EXISTS (SELECT 1 FROM migrated_chats WHERE old = ?)").bind(chat);
        Ok(query.fetch_one(self.sql()).await?)
    }

    /// When a chat migrated to this id.
    pub async fn migrated_at(&mut self, chat: ChatId) -> Result<Option<Timestamp>> {
        let query = sqlx::query_scalar("SELECT at FROM migrated_chats WHERE new = ?").bind(chat);
        Ok(query.fetch_optional(self.sql()).await?.map(Timestamp))
    }

    /// Migrates all of a chat's data to its new id. Where both ids have a row, the old chat's is kept.
    pub async fn migrate_chat(&mut self, old: ChatId, new: ChatId, now: Timestamp) -> Result<()> {
        let query = sqlx::query("INSERT OR REPLACE INTO migrated_chats (old, new, at) VALUES (?, ?, ?)");
        query.bind(old).bind(new).bind(now.0).execute(self.sql()).await?;
        for statement in [
            "UPDATE OR REPLACE chats SET id = ?2 WHERE id = ?1",
            // A request under the old id must not undo what the owner has decided under the new one.
            "DELETE FROM admissions WHERE chat = ?1 AND standing = 'asked'
             AND EXISTS (SELECT 1 FROM admissions WHERE chat = ?2 AND standing != 'asked')",
            "UPDATE OR REPLACE admissions SET chat = ?2 WHERE chat = ?1",
            "UPDATE admissions SET through = ?2 WHERE through = ?1",
            "UPDATE OR REPLACE table_places SET chat = ?2 WHERE chat = ?1",
            "UPDATE OR REPLACE game_places SET chat = ?2 WHERE chat = ?1",
            "UPDATE games SET chat = ?2 WHERE chat = ?1",
            "UPDATE OR REPLACE ratings SET chat = ?2 WHERE chat = ?1",
            "UPDATE OR REPLACE rating_baselines SET chat = ?2 WHERE chat = ?1",
            "UPDATE OR REPLACE signatures SET chat = ?2 WHERE chat = ?1",
            "UPDATE shared_cards SET chat = ?2 WHERE chat = ?1",
            "UPDATE OR REPLACE members SET chat = ?2 WHERE chat = ?1",
            "UPDATE OR REPLACE daily_puzzles SET chat = ?2 WHERE chat = ?1",
            "UPDATE OR REPLACE memos SET chat = ?2 WHERE chat = ?1",
            "UPDATE OR IGNORE study_keys SET chat = ?2 WHERE chat = ?1",
            "UPDATE OR IGNORE rooms SET chat = ?2 WHERE chat = ?1",
            "UPDATE contests SET chat = ?2 WHERE chat = ?1",
            "UPDATE questions SET chat = ?2 WHERE chat = ?1",
            "UPDATE outbox SET chat = ?2 WHERE chat = ?1",
            "UPDATE jobs SET chat = ?2 WHERE chat = ?1",
            "UPDATE files SET chat = ?2 WHERE chat = ?1",
        ] {
            sqlx::query(statement).bind(old).bind(new).execute(self.sql()).await?;
        }
        Ok(())
    }
}

pub fn place(chat: ChatId, topic: i64) -> Place {
    Place { chat, topic: TopicId(topic) }
}
