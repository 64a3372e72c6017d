//! The bot's notes on its own running: updates seen, its own time, and clearing out what has expired.

use std::collections::HashSet;
use std::time::Duration;

use anyhow::Result;

use super::access::{OWNER_KEYS_KEPT, REQUESTS_KEPT};
use super::members::MEMBERS_KEPT;
use super::room_messages::ROOM_MESSAGES_KEPT;
use super::{Db, Writes, to_json};
use crate::chat::{DoorId, Timestamp, UpdateId};

/// Telegram redelivers for a day, and reuses ids only after a quiet week.
const UPDATES_KEPT: Duration = Duration::from_hours(48);
const SET_ASIDE_KEPT: Duration = Duration::from_hours(30 * 24);

/// This is longer than a question or a board can stay current under the slowest clock.
const QUESTIONS_AND_MESSAGES_KEPT: Duration = Duration::from_hours(30 * 24);

impl Db {
    /// Notes updates, and returns those that are new.
    pub async fn first_sights(&mut self, door: DoorId, ids: &[UpdateId], now: Timestamp) -> Result<HashSet<UpdateId>> {
        let query = sqlx::query_scalar(
            "INSERT INTO seen_updates (door, id, at) SELECT ?4, value, ?2 FROM json_each(?1) WHERE true
             ON CONFLICT DO UPDATE SET at = ?2 WHERE at < ?3 RETURNING id",
        );
        let query = query.bind(to_json(&ids)?).bind(now.0).bind((now - UPDATES_KEPT).0).bind(door);
        Ok(query.fetch_all(self.sql()).await?.into_iter().map(UpdateId).collect())
    }

    /// A door's own time when it last heard from its service.
    pub async fn own_time(&mut self, door: DoorId) -> Result<Option<Timestamp>> {
        let query = sqlx::query_scalar("SELECT heard - lost FROM uptime WHERE door = ?").bind(door);
        Ok(query.fetch_optional(self.sql()).await?.map(Timestamp))
    }

    /// Deletes up to `rows` expired rows of each kind, and returns whether more may be left.
    pub async fn prune(&mut self, now: Timestamp, rows: u32) -> Result<bool> {
        let mut more = false;
        for (statement, before) in [
            (
                "DELETE FROM seen_updates WHERE (door, id) IN (SELECT door, id FROM seen_updates WHERE at < ? LIMIT ?)",
                now - UPDATES_KEPT,
            ),
            ("DELETE FROM set_aside WHERE id IN (SELECT id FROM set_aside WHERE at < ? LIMIT ?)", now - SET_ASIDE_KEPT),
            (
                "DELETE FROM owner_keys WHERE digest IN (SELECT digest FROM owner_keys WHERE made_at < ? LIMIT ?)",
                now - OWNER_KEYS_KEPT,
            ),
            (
                "DELETE FROM admissions WHERE number IN
                 (SELECT number FROM admissions WHERE standing = 'asked' AND coalesce(asked_at, told_at) < ? LIMIT ?)",
                now - REQUESTS_KEPT,
            ),
            (
                "DELETE FROM questions WHERE id IN (SELECT id FROM questions WHERE asked_at < ? LIMIT ?)",
                now - QUESTIONS_AND_MESSAGES_KEPT,
            ),
            (
                "DELETE FROM messages WHERE (chat, id) IN (SELECT chat, id FROM messages WHERE at < ? LIMIT ?)",
                now - QUESTIONS_AND_MESSAGES_KEPT,
            ),
            (
                "DELETE FROM room_messages WHERE first IN
                 (SELECT first FROM room_messages WHERE id < ? AND NOT is_pinned AND +chat GLOB 'room:*' LIMIT ?)",
                now - ROOM_MESSAGES_KEPT,
            ),
            (
                "DELETE FROM former_message_ids WHERE id IN (SELECT id FROM former_message_ids WHERE id < ? LIMIT ?)",
                now - ROOM_MESSAGES_KEPT,
            ),
            (
                "DELETE FROM room_requests WHERE digest IN (SELECT digest FROM room_requests WHERE at < ? LIMIT ?)",
                now - UPDATES_KEPT,
            ),
            (
                "DELETE FROM members WHERE (chat, person) IN (SELECT chat, person FROM members WHERE seen_at < ? LIMIT ?)",
                now - MEMBERS_KEPT,
            ),
            (
                "DELETE FROM memos WHERE (chat, topic, person, name) IN
                 (SELECT chat, topic, person, name FROM memos WHERE expires < ? LIMIT ?)",
                now,
            ),
        ] {
            let erased = sqlx::query(statement).bind(before.0).bind(rows).execute(self.sql()).await?.rows_affected();
            more |= erased == u64::from(rows);
        }
        Ok(more)
    }

    /// Checkpoints and truncates the write-ahead log, which frees its space and takes erased text off the disk. Returns
    /// `false`, without waiting, if a running backup prevents that.
    pub async fn empty_log(&mut self) -> Result<bool> {
        self.run("PRAGMA busy_timeout = 0").await?;
        let blocked = sqlx::query_scalar::<_, bool>("PRAGMA wal_checkpoint(TRUNCATE)").fetch_all(self.sql()).await;
        self.run(super::USUAL_BUSY_TIMEOUT).await?;
        Ok(blocked? == [false])
    }
}

impl Writes {
    pub fn save_own_time(&mut self, door: DoorId, own: Timestamp, wall: Timestamp) -> Result<()> {
        self.add("INSERT OR REPLACE INTO uptime (door, heard, lost) VALUES (?, ?, ?)");
        self.bind(door)?.bind(wall.0)?.bind(wall.0 - own.0).map(drop)
    }
}
