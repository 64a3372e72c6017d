//! The local chat's messages, which no chat service keeps for it.

use anyhow::Result;

use super::Store;
use crate::chat::MessageId;

impl Store {
    /// Every kept message, the oldest first.
    pub async fn transcript(&self) -> Result<Vec<(MessageId, String)>> {
        let query = sqlx::query_as("SELECT id, message FROM transcript ORDER BY id");
        let rows: Vec<(i64, String)> = query.fetch_all(self.lock().await.sql()).await?;
        Ok(rows.into_iter().map(|(id, message)| (MessageId(id), message)).collect())
    }

    pub async fn keep_message(&self, id: MessageId, message: &str) -> Result<()> {
        let query =
            sqlx::query("INSERT OR REPLACE INTO transcript (id, message) VALUES (?, ?)").bind(id.0).bind(message);
        query.execute(self.lock().await.sql()).await?;
        Ok(())
    }

    pub async fn drop_message(&self, id: MessageId) -> Result<()> {
        sqlx::query("DELETE FROM transcript WHERE id = ?").bind(id.0).execute(self.lock().await.sql()).await?;
        Ok(())
    }
}
