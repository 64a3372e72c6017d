//! The cookies and the personal links by which a room knows its members.

use std::time::Duration;

use anyhow::Result;

use super::{Db, FindRoom, Room, Writes, to_json};
use crate::chat::{Person, RoomId, RoomKey, Timestamp, UserId};
use crate::secret;

/// How long a personal link can be opened.
pub const PERSONAL_LINK_LASTS: Duration = Duration::from_hours(24);

impl Db {
    /// Makes the token of a link that lets one browser in as this member. Their earlier links stop working.
    pub async fn new_room_token(&mut self, room: RoomId, member: UserId, now: Timestamp) -> Result<String> {
        let query = sqlx::query("DELETE FROM room_passes WHERE (room, person) = (?, ?) AND expires IS NOT NULL");
        query.bind(room.0).bind(member).execute(self.sql()).await?;
        let token = secret::token()?;
        let query = sqlx::query("INSERT INTO room_passes (digest, room, person, expires) VALUES (?, ?, ?, ?)");
        let query = query.bind(secret::digest(&token)).bind(room.0).bind(member);
        query.bind((now + PERSONAL_LINK_LASTS).0).execute(self.sql()).await?;
        Ok(token)
    }
}

/// A member's oldest cookies stop working once they have more than this many.
const MOST_COOKIES: u32 = 10;

/// A cookie of a room's member.
#[derive(Clone, Debug)]
pub struct RoomCookie {
    pub digest: String,
    pub member: UserId,
    /// Whether it came from a personal link and has not been used yet. The link works until then.
    pub is_unused: bool,
}

impl Db {
    pub async fn room_cookies(&mut self, room: RoomId) -> Result<Vec<RoomCookie>> {
        let query = sqlx::query_as(
            "SELECT digest, person, token IS NOT NULL FROM room_passes WHERE room = ? AND expires IS NULL",
        );
        let rows: Vec<(String, UserId, bool)> = query.bind(room.0).fetch_all(self.sql()).await?;
        Ok(rows.into_iter().map(|(digest, member, is_unused)| RoomCookie { digest, member, is_unused }).collect())
    }

    /// The open rooms in which any of these cookies proves someone, each with that person.
    pub async fn rooms_of_cookies(&mut self, cookies: &[&str]) -> Result<Vec<(Room, Person)>> {
        let query = sqlx::query_as(
            "SELECT room, person, name FROM room_passes JOIN people ON people.id = person
             WHERE digest IN (SELECT value FROM json_each(?)) AND expires IS NULL",
        );
        let digests = Vec::from_iter(cookies.iter().map(|cookie| secret::digest(cookie)));
        let rows: Vec<(i64, UserId, String)> = query.bind(to_json(&digests)?).fetch_all(self.sql()).await?;
        let mut found = Vec::new();
        for (room, user, name) in rows {
            let room = self.room(FindRoom::Id(RoomId(room))).await?.filter(|room| room.key.is_some());
            found.extend(room.map(|room| (room, Person::in_room(user, &name))));
        }
        Ok(found)
    }

    /// Stores a member's new cookie. If a personal link's `token` gave it, it replaces that token's unused cookie.
    pub async fn add_room_cookie(
        &mut self,
        room: RoomId,
        member: UserId,
        cookie: &str,
        token: Option<&str>,
    ) -> Result<()> {
        let token = token.map(secret::digest);
        let mut writes = Writes::default();
        writes.add("DELETE FROM room_passes WHERE (room, person, token) = (?, ?, ?)");
        writes.bind(room.0)?.bind(member)?.bind(token.clone())?;
        writes.add("INSERT INTO room_passes (digest, room, person, token) VALUES (?, ?, ?, ?)");
        writes.bind(secret::digest(cookie))?.bind(room.0)?.bind(member)?.bind(token)?;
        writes.add(
            "DELETE FROM room_passes WHERE rowid IN (SELECT rowid FROM room_passes
             WHERE (room, person) = (?, ?) AND expires IS NULL ORDER BY rowid DESC LIMIT -1 OFFSET ?)",
        );
        writes.bind(room.0)?.bind(member)?.bind(MOST_COOKIES)?;
        self.write(writes).await.map(drop)
    }

    /// Ends all of a member's cookies and their personal link.
    pub async fn sign_out(&mut self, room: RoomId, member: UserId) -> Result<()> {
        self.execute(sqlx::query("DELETE FROM room_passes WHERE (room, person) = (?, ?)").bind(room.0).bind(member))
            .await
    }

    /// The member whom a personal link's token lets into a room, if it still works.
    pub async fn member_of_token(&mut self, room: RoomId, token: &str, now: Timestamp) -> Result<Option<UserId>> {
        let query = sqlx::query_scalar("SELECT person FROM room_passes WHERE digest = ? AND room = ? AND expires > ?");
        Ok(query.bind(secret::digest(token)).bind(room.0).bind(now.0).fetch_optional(self.sql()).await?)
    }

    /// Ends the personal link that gave a cookie, since the cookie has arrived.
    pub async fn note_cookie_used(&mut self, cookie: &RoomCookie) -> Result<()> {
        for statement in [
            "DELETE FROM room_passes WHERE digest = (SELECT token FROM room_passes WHERE digest = ?)",
            "UPDATE room_passes SET token = NULL WHERE digest = ?",
        ] {
            sqlx::query(statement).bind(&cookie.digest).execute(self.sql()).await?;
        }
        Ok(())
    }

    /// Lets a spent owner's link lead its members to a room, as a replaced link does.
    pub async fn add_former_room_key(&mut self, room: RoomId, key: &RoomKey) -> Result<()> {
        let query = sqlx::query("INSERT OR IGNORE INTO former_room_keys (key, room) VALUES (?, ?)");
        query.bind(&key.0).bind(room.0).execute(self.sql()).await?;
        Ok(())
    }

    /// Notes the address at which rooms are served, for `janggi-bot owner`. It ends in a slash.
    pub async fn save_room_address(&mut self, address: &str) -> Result<()> {
        let query = sqlx::query("INSERT OR REPLACE INTO room_address (id, address) VALUES (1, ?)");
        query.bind(address).execute(self.sql()).await?;
        Ok(())
    }
}
