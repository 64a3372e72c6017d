//! People who play in a browser. Every secret here is a digest.

use anyhow::Result;

use super::Db;
use crate::chat::{Timestamp, UserId};

impl Db {
    pub async fn add_guest(&mut self, guest: UserId, secret: &str) -> Result<()> {
        let query = sqlx::query("INSERT INTO guests (id, secret) VALUES (?, ?)");
        query.bind(guest.key()).bind(secret).execute(self.sql()).await?;
        Ok(())
    }

    pub async fn guests_secret(&mut self, guest: UserId) -> Result<Option<String>> {
        let query = sqlx::query_scalar("SELECT secret FROM guests WHERE id = ?").bind(guest.key());
        Ok(query.fetch_optional(self.sql()).await?)
    }

    /// It takes the place of any earlier one.
    pub async fn offer_transfer(&mut self, guest: UserId, transfer: &str, expires: Timestamp) -> Result<()> {
        let query = sqlx::query("UPDATE guests SET transfer = ?, transfer_expires = ? WHERE id = ?");
        query.bind(transfer).bind(expires.0).bind(guest.key()).execute(self.sql()).await?;
        Ok(())
    }

    /// Gives a guest a new secret, and says whether that transfer was still on offer.
    pub async fn take_transfer(&mut self, guest: UserId, transfer: &str, secret: &str, now: Timestamp) -> Result<bool> {
        let query = sqlx::query(
            "UPDATE guests SET secret = ?, transfer = NULL WHERE id = ? AND transfer = ? AND transfer_expires > ?",
        );
        let query = query.bind(secret).bind(guest.key()).bind(transfer).bind(now.0);
        Ok(query.execute(self.sql()).await?.rows_affected() == 1)
    }
}
