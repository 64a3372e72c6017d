//! People who have used the bot in a group, and guests, who play in a browser. Every secret here is a digest.

use std::time::Duration;

use anyhow::Result;

use super::Db;
use crate::chat::{ChatId, Person, Timestamp, UserId, likeness};
use crate::secret;

/// How long someone stays a member after they last used the bot.
pub const MEMBERS_KEPT: Duration = Duration::from_hours(90 * 24);

impl Db {
    pub async fn note_member(&mut self, chat: ChatId, person: &Person, now: Timestamp) -> Result<()> {
        let query = sqlx::query(
            "INSERT OR REPLACE INTO members (chat, person, username, seen_at, likeness) VALUES (?, ?, ?, ?, ?)",
        );
        let looks_like = secret::digest(&likeness(&person.name));
        self.execute(query.bind(chat).bind(person.id).bind(&person.username).bind(now.0).bind(looks_like)).await
    }

    /// Removes one member of a group, or all of them.
    pub async fn drop_members(&mut self, chat: ChatId, user: Option<UserId>) -> Result<()> {
        let query = sqlx::query("DELETE FROM members WHERE chat = ? AND person = coalesce(?, person)");
        self.execute(query.bind(chat).bind(user)).await
    }

    pub async fn is_member(&mut self, chat: ChatId, user: UserId, now: Timestamp) -> Result<bool> {
        let query =
            sqlx::query_scalar("SELECT EXISTS (SELECT 1 FROM members WHERE chat = ? AND person = ? AND seen_at > ?)");
        Ok(query.bind(chat).bind(user).bind((now - MEMBERS_KEPT).0).fetch_one(self.sql()).await?)
    }

    /// The member with this lower-case username. `None` if several have had it, since its present owner is unknown.
    pub async fn member_named(&mut self, chat: ChatId, username: &str, now: Timestamp) -> Result<Option<UserId>> {
        let query = sqlx::query_scalar("SELECT person FROM members WHERE chat = ? AND username = ? AND seen_at > ?");
        let users: Vec<UserId> =
            query.bind(chat).bind(username).bind((now - MEMBERS_KEPT).0).fetch_all(self.sql()).await?;
        Ok(if let [user] = users[..] { Some(user) } else { None })
    }

    /// The groups that someone is a member of, starting with the one in which they last used the bot.
    pub async fn groups_of(&mut self, user: UserId, now: Timestamp, most: u32) -> Result<Vec<ChatId>> {
        let query = sqlx::query_scalar(
            "SELECT chat FROM members WHERE person = ? AND seen_at > ? ORDER BY seen_at DESC LIMIT ?",
        );
        Ok(query.bind(user).bind((now - MEMBERS_KEPT).0).bind(most).fetch_all(self.sql()).await?)
    }

    /// Each member, with the username that they last had.
    pub async fn members(&mut self, chat: ChatId, now: Timestamp) -> Result<Vec<(UserId, Option<String>)>> {
        let query = sqlx::query_as("SELECT person, username FROM members WHERE chat = ? AND seen_at > ?");
        Ok(query.bind(chat).bind((now - MEMBERS_KEPT).0).fetch_all(self.sql()).await?)
    }
}

pub struct Guest {
    pub id: UserId,
    pub secret: String,
    /// Whether this secret was issued by a transfer and has not been used in a request yet.
    pub is_moving: bool,
}

impl Db {
    pub async fn add_guest(&mut self, guest: UserId, secret: &str) -> Result<()> {
        let query = sqlx::query("INSERT INTO guests (id, secret) VALUES (?, ?)");
        self.execute(query.bind(guest).bind(secret)).await
    }

    pub async fn guest(&mut self, id: UserId) -> Result<Option<Guest>> {
        let query = sqlx::query_as("SELECT secret, transfer_taken FROM guests WHERE id = ?").bind(id);
        Ok(query.fetch_optional(self.sql()).await?.map(|(secret, is_moving)| Guest { id, secret, is_moving }))
    }

    /// Offers a transfer of a guest's seat, replacing any earlier offer.
    pub async fn offer_transfer(&mut self, guest: UserId, transfer: &str, expires: Timestamp) -> Result<()> {
        let query =
            sqlx::query("UPDATE guests SET transfer = ?, transfer_expires = ?, transfer_taken = 0 WHERE id = ?");
        self.execute(query.bind(transfer).bind(expires.0).bind(guest)).await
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
        self.execute(query.bind(guest.id).bind(&guest.secret)).await
    }
}
