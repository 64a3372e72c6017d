//! The bot's notes on its own running: updates seen, time lost, and clearing out what has expired.

use std::time::Duration;

use anyhow::Result;

use super::Db;
use crate::chat::{ChatId, Timestamp, UpdateId};

/// Telegram redelivers for a day, and reuses ids only after a quiet week.
const UPDATES_KEPT: Duration = Duration::from_hours(48);
const FILES_KEPT: Duration = Duration::from_hours(30 * 24);

impl Db {
    /// Notes an update, and says whether it is new.
    pub async fn first_sight(&mut self, id: UpdateId, now: Timestamp) -> Result<bool> {
        let query =
            sqlx::query("INSERT INTO seen_updates VALUES (?1, ?2) ON CONFLICT DO UPDATE SET at = ?2 WHERE at < ?3");
        Ok(query.bind(id.0).bind(now.0).bind((now - UPDATES_KEPT).0).execute(self.sql()).await?.rows_affected() == 1)
    }

    /// Takes back [`Db::first_sight`], for an update that is put off.
    pub async fn unsee(&mut self, id: UpdateId) -> Result<()> {
        sqlx::query("DELETE FROM seen_updates WHERE id = ?").bind(id.0).execute(self.sql()).await?;
        Ok(())
    }

    /// When a door last heard from its service, and how long it has been cut off in all.
    pub async fn uptime(&mut self, door: ChatId) -> Result<Option<(Timestamp, Duration)>> {
        let query = sqlx::query_as("SELECT heard, lost FROM uptime WHERE door = ?").bind(door.0);
        Ok(query.fetch_optional(self.sql()).await?.map(|(heard, lost)| (Timestamp(heard), Duration::from_millis(lost))))
    }

    pub async fn save_uptime(&mut self, door: ChatId, heard: Timestamp, lost: Duration) -> Result<()> {
        let query = sqlx::query("INSERT OR REPLACE INTO uptime VALUES (?, ?, ?)").bind(door.0).bind(heard.0);
        query.bind(i64::try_from(lost.as_millis())?).execute(self.sql()).await?;
        Ok(())
    }

    pub async fn prune(&mut self, now: Timestamp) -> Result<()> {
        for (statement, before) in [
            ("DELETE FROM seen_updates WHERE at < ?", now - UPDATES_KEPT),
            ("DELETE FROM files WHERE at < ?", now - FILES_KEPT),
            ("DELETE FROM memos WHERE expires < ?", now),
        ] {
            sqlx::query(statement).bind(before.0).execute(self.sql()).await?;
        }
        Ok(())
    }
}
