//! The bot's owners, the one-time keys that make someone an owner, and how each chat stands with the owner.

use std::time::Duration;

use anyhow::Result;
use serde::de::DeserializeOwned;
use sqlx::SqliteConnection;

use super::{Db, from_json};
use crate::chat::{ChatId, DoorId, Timestamp, UserId};
use crate::secret;

/// How long an owner's link lasts if nobody uses it.
pub const OWNER_KEYS_KEPT: Duration = Duration::from_hours(7 * 24);

/// How long a chat's request waits for the owner's answer.
pub const REQUESTS_KEPT: Duration = Duration::from_hours(30 * 24);

/// How a chat stands with the owner. It decides whether the chat is served, unless the operator has said otherwise.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Standing {
    /// The owner's private chat.
    Owner,
    /// The same, before the owner has written there.
    NewOwner,
    /// The owner has brought the bot here or has allowed the chat, or the chat is older than the owner.
    Served,
    /// The private chat of a member of a served group.
    Member,
    /// The same, before it has been noted as such.
    NewMember,
    Dropped,
    Stranger,
}

impl Standing {
    pub fn is_served(self) -> bool {
        !matches!(self, Standing::Dropped | Standing::Stranger)
    }
}

pub struct Owner {
    pub user: UserId,
    /// Whether the bot may write to their private chat.
    pub is_reachable: bool,
}

impl Db {
    /// Like [`Db::chat`], with the chat's standing. Every update needs both, so this is one statement.
    pub async fn chat_and_standing<T: DeserializeOwned + Default>(
        &mut self,
        chat: ChatId,
    ) -> Result<(ChatId, T, Standing)> {
        let (id, settings, standing) = look_up(self.sql(), chat).await?;
        Ok((id, settings.as_deref().map(from_json).transpose()?.unwrap_or_default(), standing))
    }

    pub async fn standing(&mut self, chat: ChatId) -> Result<Standing> {
        Ok(look_up(self.sql(), chat).await?.2)
    }

    /// The owner among the people of one door. Telegram and the rooms can each have one.
    pub async fn owner_at(&mut self, door: DoorId) -> Result<Option<Owner>> {
        owner_at(self.sql(), door).await
    }

    pub async fn is_owner(&mut self, user: UserId) -> Result<bool> {
        Ok(self.owner_at(user.door).await?.is_some_and(|owner| owner.user == user))
    }

    /// Makes the key of an owner's link. Earlier keys stay good, so a restart strands nobody who is about to use one.
    pub async fn new_owner_key(&mut self, now: Timestamp) -> Result<String> {
        new_owner_key(self.sql(), now).await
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

    /// Makes one key useless, and says whether it was good.
    pub async fn discard_owner_key(&mut self, key: &str) -> Result<bool> {
        let query = sqlx::query("DELETE FROM owner_keys WHERE digest = ?").bind(secret::digest(key));
        Ok(query.execute(self.sql()).await?.rows_affected() > 0)
    }

    pub async fn set_owner_reachable(&mut self, door: DoorId, is_reachable: bool) -> Result<()> {
        let query = sqlx::query("UPDATE owners SET is_reachable = ? WHERE door = ?").bind(is_reachable).bind(door);
        query.execute(self.sql()).await?;
        Ok(())
    }

    /// Whether an owner's link has been printed that may still be used.
    pub async fn has_owner_keys(&mut self) -> Result<bool> {
        Ok(sqlx::query_scalar("SELECT EXISTS (SELECT 1 FROM owner_keys)").fetch_one(self.sql()).await?)
    }
}

pub(super) async fn owner_at(sql: &mut SqliteConnection, door: DoorId) -> Result<Option<Owner>> {
    let query = sqlx::query_as("SELECT person, is_reachable FROM owners WHERE door = ?").bind(door);
    Ok(query.fetch_optional(sql).await?.map(|(user, is_reachable)| Owner { user, is_reachable }))
}

pub(super) async fn new_owner_key(sql: &mut SqliteConnection, now: Timestamp) -> Result<String> {
    let key = secret::token()?;
    let query = sqlx::query("INSERT INTO owner_keys (digest, made_at) VALUES (?, ?)");
    query.bind(secret::digest(&key)).bind(now.0).execute(sql).await?;
    Ok(key)
}

/// A chat's current id, its settings as JSON, and its standing. A private chat has the same id as its person.
pub(super) async fn look_up(sql: &mut SqliteConnection, chat: ChatId) -> Result<(ChatId, Option<String>, Standing)> {
    let query = sqlx::query_as(
        "SELECT now.id, settings, CASE
             WHEN owners.person IS NOT NULL THEN iif(is_reachable, 'owner', 'new owner')
             WHEN own.standing IN ('served', 'dropped') THEN own.standing
             WHEN (SELECT standing FROM admissions WHERE chat = own.through) = 'served'
                 THEN iif(own.standing = 'member', 'member', 'new member')
             WHEN EXISTS (SELECT 1 FROM members CROSS JOIN admissions USING (chat) WHERE person = now.id AND standing = 'served')
                 THEN 'new member'
         END
         FROM (SELECT coalesce((SELECT new FROM migrated_chats WHERE old = ?1), ?1) AS id) AS now
         LEFT JOIN chats USING (id) LEFT JOIN admissions AS own ON own.chat = now.id
         LEFT JOIN owners ON owners.door = ?2 AND owners.person = now.id",
    );
    let (id, settings, standing): (ChatId, Option<String>, Option<String>) =
        query.bind(chat).bind(chat.door).fetch_one(sql).await?;
    let standing = match standing.as_deref() {
        Some("owner") => Standing::Owner,
        Some("new owner") => Standing::NewOwner,
        Some("served") => Standing::Served,
        Some("member") => Standing::Member,
        Some("new member") => Standing::NewMember,
        Some("dropped") => Standing::Dropped,
        _ => Standing::Stranger,
    };
    Ok((id, settings, standing))
}
