//! Guests, who play in a browser. Secrets and transfer tokens are stored and passed here only as digests.

use anyhow::Result;

use super::Db;
use crate::chat::{Timestamp, UserId};

pub struct Guest {
    pub id: UserId,
    pub secret: String,
    /// Whether this secret was issued by a transfer and has not been used in a request yet.
    pub is_moving: bool,
}

impl Db {
    pub async fn add_guest(&mut self, guest: UserId, secret: &str) -> Result<()> {
        let query = sqlx::query("INSERT INTO guests (id, secret) VALUES (?, ?)");
        query.bind(guest).bind(secret).execute(self.sql()).await?;
        Ok(())
    }

    pub async fn guest(&mut self, id: UserId) -> Result<Option<Guest>> {
        let query = sqlx::query_as("SELECT secret, transfer_taken FROM guests WHERE id = ?").bind(id);
        Ok(query.fetch_optional(self.sql()).await?.map(|(secret, is_moving)| Guest { id, secret, is_moving }))
    }

    /// Offers a transfer of a guest's seat, replacing any earlier offer.
    pub async fn offer_transfer(&mut self, guest: UserId, transfer: &str, expires: Timestamp) -> Result<()> {
        let query =
            sqlx::query("UPDATE guests SET transfer = ?, transfer_expires = ?, transfer_taken = 0 WHERE id = ?");
        query.bind(transfer).bind(expires.0).bind(guest).execute(self.sql()).await?;
        Ok(())
    }

    /// Gives a guest a new secret, and says whether that transfer was still on offer.
    ///
    /// It stays on offer until the new secret is used, since the answer that carries that may be lost.
    pub async fn take_transfer(&mut self, guest: UserId, transfer: &str, secret: &str, now: Timestamp) -> Result<bool> {
        let query = sqlx::query(
            "UPDATE guests SET secret = ?, transfer_taken = 1
             WHERE id = ? AND transfer = ? AND (transfer_expires > ? OR transfer_taken)",
        );
        let query = query.bind(secret).bind(guest).bind(transfer).bind(now.0);
        Ok(query.execute(self.sql()).await?.rows_affected() == 1)
    }

    pub async fn finish_transfer(&mut self, guest: &Guest) -> Result<()> {
        let query = sqlx::query(
            "UPDATE guests SET transfer = NULL, transfer_taken = 0 WHERE id = ? AND secret = ? AND transfer_taken",
        );
        query.bind(guest.id).bind(&guest.secret).execute(self.sql()).await?;
        Ok(())
    }
}
