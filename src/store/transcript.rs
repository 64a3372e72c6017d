//! The practice chat's messages as earlier releases stored them.

use anyhow::Result;

use super::Db;
use crate::chat::MessageId;

impl Db {
    /// Removes them and returns them, the oldest first.
    pub async fn take_transcript(&mut self) -> Result<Vec<(MessageId, String)>> {
        let query = sqlx::query_as("DELETE FROM transcript RETURNING id, message");
        let mut rows: Vec<(i64, String)> = query.fetch_all(self.sql()).await?;
        rows.sort();
        Ok(rows.into_iter().map(|(id, message)| (MessageId(id), message)).collect())
    }
}
