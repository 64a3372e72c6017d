//! Web Push: the bot's key, people's subscriptions, and the notifications that wait to be sent.

use anyhow::Result;

use super::{Db, Store};
use crate::chat::{Timestamp, UserId};

/// The most browsers in which one person gets notifications. A further one takes the place of the oldest.
const MOST_SUBSCRIPTIONS: u32 = 5;

/// Where and how a browser can be reached. It has no `Debug`, so that none of it can stray into a log.
pub struct Subscription {
    pub endpoint: String,
    pub public_key: Vec<u8>,
    pub auth: Vec<u8>,
}

/// A notification that waits to be sent.
pub struct Push {
    pub to: Subscription,
    pub topic: String,
    pub payload: String,
    pub at: Timestamp,
}

impl Store {
    /// Waits until a push may have been added. Its transaction is over by the time that the database can be locked.
    pub async fn push_added(&self) {
        self.pushed.notified().await;
    }
}

impl Db {
    /// The bot's private key. The first call stores `new` as that key.
    pub async fn push_key(&mut self, new: &[u8]) -> Result<Vec<u8>> {
        sqlx::query("INSERT OR IGNORE INTO push_key (id, secret) VALUES (1, ?)").bind(new).execute(self.sql()).await?;
        Ok(sqlx::query_scalar("SELECT secret FROM push_key").fetch_one(self.sql()).await?)
    }

    /// Adds a subscription or brings it up to date, unless the person has just been erased.
    pub async fn subscribe(&mut self, user: UserId, subscription: &Subscription, lang: &str) -> Result<()> {
        let query = sqlx::query(
            "INSERT INTO push_subscriptions (person, endpoint, public_key, auth, lang)
             SELECT id, ?2, ?3, ?4, ?5 FROM people WHERE id = ?1
             ON CONFLICT DO UPDATE SET (public_key, auth, lang) = (?3, ?4, ?5)",
        );
        let query = query.bind(user).bind(&subscription.endpoint).bind(&subscription.public_key);
        query.bind(&subscription.auth).bind(lang).execute(self.sql()).await?;
        let query = sqlx::query(
            "DELETE FROM push_subscriptions WHERE id IN
             (SELECT id FROM push_subscriptions WHERE person = ? ORDER BY id DESC LIMIT -1 OFFSET ?)",
        );
        query.bind(user).bind(MOST_SUBSCRIPTIONS).execute(self.sql()).await?;
        Ok(())
    }

    /// Drops a browser's subscription for everyone who uses it, along with what waits to be sent to it.
    pub async fn unsubscribe(&mut self, endpoint: &str) -> Result<()> {
        sqlx::query("DELETE FROM push_subscriptions WHERE endpoint = ?").bind(endpoint).execute(self.sql()).await?;
        Ok(())
    }

    /// The id and the language code of each of a person's subscriptions.
    pub async fn subscriptions_of(&mut self, user: UserId) -> Result<Vec<(i64, String)>> {
        let query = sqlx::query_as("SELECT id, lang FROM push_subscriptions WHERE person = ?");
        Ok(query.bind(user).fetch_all(self.sql()).await?)
    }

    /// The key of the link to a member's room. `None` if the room is closed, or they are not in one.
    pub async fn room_key_of(&mut self, user: UserId) -> Result<Option<String>> {
        let query = sqlx::query_scalar(
            "SELECT key FROM room_members JOIN rooms ON rooms.id = room
             WHERE person = ? AND NOT is_removed AND key IS NOT NULL",
        );
        Ok(query.bind(user).fetch_optional(self.sql()).await?)
    }

    /// Queues a notification, in the place of any on the same topic that has not been sent.
    pub async fn add_push(&mut self, subscription: i64, topic: &str, payload: &str, now: Timestamp) -> Result<()> {
        let query = sqlx::query("INSERT OR REPLACE INTO pushes (subscription, topic, payload, at) VALUES (?, ?, ?, ?)");
        query.bind(subscription).bind(topic).bind(payload).bind(now.0).execute(self.sql()).await?;
        self.0.pushed.notify_one();
        Ok(())
    }

    /// Drops a person's unsent notifications on a topic.
    pub async fn withdraw_pushes(&mut self, user: UserId, topic: &str) -> Result<()> {
        let query = sqlx::query(
            "DELETE FROM pushes WHERE subscription IN (SELECT id FROM push_subscriptions WHERE person = ?) AND topic = ?",
        );
        query.bind(user).bind(topic).execute(self.sql()).await?;
        Ok(())
    }

    /// The id and the endpoint of each push whose id is above `after`, the oldest first.
    pub async fn pushes_after(&mut self, after: i64) -> Result<Vec<(i64, String)>> {
        let query = sqlx::query_as(
            "SELECT pushes.id, endpoint FROM pushes JOIN push_subscriptions ON push_subscriptions.id = subscription
             WHERE pushes.id > ? ORDER BY pushes.id",
        );
        Ok(query.bind(after).fetch_all(self.sql()).await?)
    }

    /// `None` if the push has been replaced or withdrawn, or its subscription is gone.
    pub async fn push(&mut self, id: i64) -> Result<Option<Push>> {
        type Row = (String, Vec<u8>, Vec<u8>, String, String, i64);
        let query = sqlx::query_as(
            "SELECT endpoint, public_key, auth, topic, payload, at
             FROM pushes JOIN push_subscriptions ON push_subscriptions.id = subscription WHERE pushes.id = ?",
        );
        let read = |(endpoint, public_key, auth, topic, payload, at): Row| Push {
            to: Subscription { endpoint, public_key, auth },
            topic,
            payload,
            at: Timestamp(at),
        };
        Ok(query.bind(id).fetch_optional(self.sql()).await?.map(read))
    }

    pub async fn remove_push(&mut self, id: i64) -> Result<()> {
        sqlx::query("DELETE FROM pushes WHERE id = ?").bind(id).execute(self.sql()).await?;
        Ok(())
    }
}
