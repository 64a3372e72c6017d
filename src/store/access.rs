//! The bot's owners, and the one-time keys that make someone an owner.
#![allow(dead_code)]

use std::time::Duration;

use anyhow::Result;

use super::Db;
use crate::chat::{DoorId, Timestamp, UserId};
use crate::secret;

/// How long an owner's link lasts if nobody uses it.
pub const OWNER_KEYS_KEPT: Duration = Duration::from_hours(7 * 24);

pub struct Owner {
    pub user: UserId,
    /// Whether the bot may write to their private chat.
    pub is_reachable: bool,
}

impl Db {
    pub async fn has_owner(&mut self) -> Result<bool> {
        Ok(sqlx::query_scalar("SELECT EXISTS (SELECT 1 FROM owners)").fetch_one(self.sql()).await?)
    }

    /// The owner among the people of one door. Telegram and the rooms can each have one.
    pub async fn owner_at(&mut self, door: DoorId) -> Result<Option<Owner>> {
        let query = sqlx::query_as("SELECT person, is_reachable FROM owners WHERE door = ?").bind(door);
        Ok(query.fetch_optional(self.sql()).await?.map(|(user, is_reachable)| Owner { user, is_reachable }))
    }

    pub async fn is_owner(&mut self, user: UserId) -> Result<bool> {
        Ok(self.owner_at(user.door).await?.is_some_and(|owner| owner.user == user))
    }

    /// Makes the key of an owner's link. Earlier keys stay good, so a restart strands nobody who is about to use one.
    pub async fn new_owner_key(&mut self, now: Timestamp) -> Result<String> {
        let key = secret::token()?;
        let query = sqlx::query("INSERT INTO owner_keys (digest, made_at) VALUES (?, ?)");
        query.bind(secret::digest(&key)).bind(now.0).execute(self.sql()).await?;
        Ok(key)
    }

    pub async fn is_owner_key(&mut self, key: &str) -> Result<bool> {
        let query = sqlx::query_scalar("SELECT EXISTS (SELECT 1 FROM owner_keys WHERE digest = ?)");
        Ok(query.bind(secret::digest(key)).fetch_one(self.sql()).await?)
    }

    /// If the key is good, makes someone the owner at their door in place of any other, and spends every key that is out.
    pub async fn spend_owner_key(&mut self, key: &str, user: UserId) -> Result<bool> {
        if !self.is_owner_key(key).await? {
            return Ok(false);
        }
        sqlx::query("DELETE FROM owner_keys").execute(self.sql()).await?;
        let query = sqlx::query(
            "INSERT INTO owners (door, person, is_reachable) VALUES (?, ?, 0)
             ON CONFLICT DO UPDATE SET person = excluded.person, is_reachable = is_reachable AND person = excluded.person",
        );
        query.bind(user.door).bind(user).execute(self.sql()).await?;
        Ok(true)
    }
}
