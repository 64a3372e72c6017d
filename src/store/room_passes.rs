//! The cookies and the personal links by which a room knows its members.

use std::time::Duration;

use anyhow::Result;

use super::Db;
use crate::chat::{RoomId, Timestamp, UserId};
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
