//! People who have used the bot in a group.

use std::time::Duration;

use anyhow::Result;

use super::Db;
use crate::chat::{ChatId, Person, Timestamp, UserId};

/// How long someone stays a member after they last used the bot.
pub(super) const MEMBERS_KEPT: Duration = Duration::from_hours(90 * 24);

impl Db {
    pub async fn note_member(&mut self, chat: ChatId, person: &Person, now: Timestamp) -> Result<()> {
        let query = sqlx::query("INSERT OR REPLACE INTO members (chat, person, username, seen_at) VALUES (?, ?, ?, ?)");
        query.bind(chat).bind(person.id).bind(&person.username).bind(now.0).execute(self.sql()).await?;
        Ok(())
    }

    /// Notes that someone has left a group. They are a member again once they use the bot there.
    pub async fn drop_member(&mut self, chat: ChatId, user: UserId) -> Result<()> {
        let query = sqlx::query("DELETE FROM members WHERE chat = ? AND person = ?");
        query.bind(chat).bind(user).execute(self.sql()).await?;
        Ok(())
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

    /// Each member, with the username that they last had.
    pub async fn members(&mut self, chat: ChatId, now: Timestamp) -> Result<Vec<(UserId, Option<String>)>> {
        let query = sqlx::query_as("SELECT person, username FROM members WHERE chat = ? AND seen_at > ?");
        Ok(query.bind(chat).bind((now - MEMBERS_KEPT).0).fetch_all(self.sql()).await?)
    }
}
