//! Rooms, their links and their members.

use anyhow::Result;

use super::Db;
use super::chats::place;
use crate::chat::{ChatId, DoorId, Person, Place, RoomId, RoomKey, Timestamp, UserId, likeness};
use crate::secret;

/// How many replaced links of a room still lead its members to it.
const FORMER_KEYS_KEPT: u32 = 20;

/// The names that the bot goes by, which no member may take.
const BOTS_NAMES: [&str; 6] = ["장기봇", "봇", "컴퓨터", "janggi bot", "bot", "computer"];

#[derive(Clone, Debug, PartialEq)]
pub struct Room {
    pub id: RoomId,
    /// The key of the present link. `None` while the room is closed.
    pub key: Option<RoomKey>,
    /// Empty if nobody has given it one.
    pub title: String,
    /// The group whose room this is. `None` if it stands alone.
    pub home: Option<Place>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct RoomMember {
    pub person: Person,
    pub is_admin: bool,
}

#[derive(Clone, Copy)]
pub enum FindRoom<'a> {
    Id(RoomId),
    /// By the key of its present link or of a replaced one. A closed room is not found in this way.
    Key(&'a RoomKey),
    /// By its own chat, or by the chat of its group.
    Chat(ChatId),
    /// The oldest room that stands alone.
    First,
}

type Row = (i64, Option<String>, String, Option<ChatId>, i64);

impl Room {
    /// Only the bot's owner gets in beyond this.
    pub const MOST_MEMBERS: usize = 100;

    /// The chat that holds the card, the tables and the standings of this room's members.
    pub fn club(&self) -> ChatId {
        self.home.map_or(self.id.chat(), |home| home.chat)
    }
}

impl Db {
    pub async fn room(&mut self, find: FindRoom<'_>) -> Result<Option<Room>> {
        let query = match find {
            FindRoom::Id(id) => sqlx::query_as("SELECT * FROM rooms WHERE id = ?").bind(id.0),
            FindRoom::Chat(chat) if chat.door == DoorId::ROOMS => {
                sqlx::query_as("SELECT * FROM rooms WHERE id = ?").bind(chat.number)
            }
            FindRoom::Chat(chat) => sqlx::query_as("SELECT * FROM rooms WHERE chat = ?").bind(chat),
            FindRoom::Key(key) => sqlx::query_as(
                "SELECT * FROM rooms WHERE key = ?1
                 OR (id = (SELECT room FROM former_room_keys WHERE key = ?1) AND key IS NOT NULL)",
            )
            .bind(key.0.clone()),
            FindRoom::First => sqlx::query_as("SELECT * FROM rooms WHERE chat IS NULL ORDER BY id LIMIT 1"),
        };
        Ok(query.fetch_optional(self.sql()).await?.map(read))
    }

    /// Every room, the oldest first.
    pub async fn rooms(&mut self) -> Result<Vec<Room>> {
        let rows = sqlx::query_as("SELECT * FROM rooms ORDER BY id").fetch_all(self.sql()).await?;
        Ok(rows.into_iter().map(read).collect())
    }

    pub async fn add_room(&mut self, title: &str, home: Option<Place>) -> Result<Room> {
        let query = sqlx::query_as("INSERT INTO rooms (key, title, chat, topic) VALUES (?, ?, ?, ?) RETURNING *");
        let query = query.bind(secret::token()?).bind(title).bind(home.map(|home| home.chat));
        Ok(read(query.bind(home.map_or(0, |home| home.topic.0)).fetch_one(self.sql()).await?))
    }

    /// Gives a room a new link, which also opens it if it was closed.
    pub async fn renew_room_key(&mut self, room: RoomId) -> Result<RoomKey> {
        self.close_room(room).await?;
        let key = RoomKey(secret::token()?);
        sqlx::query("UPDATE rooms SET key = ? WHERE id = ?").bind(&key.0).bind(room.0).execute(self.sql()).await?;
        Ok(key)
    }

    /// Takes a room's link away, so that nobody reaches the room. Its members stay stored.
    pub async fn close_room(&mut self, room: RoomId) -> Result<()> {
        let query = sqlx::query(
            "INSERT INTO former_room_keys (key, room) SELECT key, id FROM rooms WHERE id = ? AND key IS NOT NULL",
        );
        query.bind(room.0).execute(self.sql()).await?;
        sqlx::query("UPDATE rooms SET key = NULL WHERE id = ?").bind(room.0).execute(self.sql()).await?;
        let query = sqlx::query(
            "DELETE FROM former_room_keys WHERE rowid IN
             (SELECT rowid FROM former_room_keys WHERE room = ? ORDER BY rowid DESC LIMIT -1 OFFSET ?)",
        );
        query.bind(room.0).bind(FORMER_KEYS_KEPT).execute(self.sql()).await?;
        Ok(())
    }

    /// A room's members, in the order of their joining.
    pub async fn room_members(&mut self, room: RoomId) -> Result<Vec<RoomMember>> {
        self.members_where_removed(room, false).await
    }

    pub async fn removed_room_members(&mut self, room: RoomId) -> Result<Vec<RoomMember>> {
        self.members_where_removed(room, true).await
    }

    async fn members_where_removed(&mut self, room: RoomId, is_removed: bool) -> Result<Vec<RoomMember>> {
        let query = sqlx::query_as(
            "SELECT person, name, is_admin FROM room_members JOIN people ON people.id = person
             WHERE room = ? AND is_removed = ? ORDER BY room_members.rowid",
        );
        let rows: Vec<(UserId, String, bool)> = query.bind(room.0).bind(is_removed).fetch_all(self.sql()).await?;
        let member =
            |(id, name, is_admin): (UserId, String, bool)| RoomMember { person: Person::in_room(id, &name), is_admin };
        Ok(rows.into_iter().map(member).collect())
    }

    /// Makes someone a member of a room and of its club. A member who is added again can only gain rights.
    pub async fn add_room_member(&mut self, room: &Room, member: &RoomMember, now: Timestamp) -> Result<()> {
        self.save_name(&member.person).await?;
        self.note_member(room.club(), &member.person, now).await?;
        let query = sqlx::query(
            "INSERT INTO room_members (room, person, is_admin) VALUES (?, ?, ?)
             ON CONFLICT DO UPDATE SET is_admin = is_admin OR excluded.is_admin, is_removed = 0",
        );
        query.bind(room.id.0).bind(member.person.id).bind(member.is_admin).execute(self.sql()).await?;
        Ok(())
    }

    /// Takes away a member's rights, their cookies and their personal links.
    pub async fn remove_room_member(&mut self, room: RoomId, member: UserId) -> Result<()> {
        for statement in [
            "UPDATE room_members SET is_removed = 1, is_admin = 0 WHERE (room, person) = (?, ?)",
            "DELETE FROM room_passes WHERE (room, person) = (?, ?)",
            "DELETE FROM push_subscriptions WHERE person IN (SELECT person FROM room_members WHERE (room, person) = (?, ?))",
        ] {
            sqlx::query(statement).bind(room.0).bind(member).execute(self.sql()).await?;
        }
        Ok(())
    }

    pub async fn set_room_title(&mut self, room: RoomId, title: &str) -> Result<()> {
        sqlx::query("UPDATE rooms SET title = ? WHERE id = ?").bind(title).bind(room.0).execute(self.sql()).await?;
        Ok(())
    }

    /// Whether a name is, or looks like, the name or the username of anyone whom a club knows, or the bot's.
    pub async fn is_name_taken(&mut self, club: ChatId, name: &str) -> Result<bool> {
        let query = sqlx::query_scalar(
            "SELECT name FROM people WHERE id IN (
                 SELECT person FROM members WHERE chat = ?1
                 UNION SELECT person FROM ratings WHERE chat = ?1
                 UNION SELECT person FROM contests JOIN contest_people ON contest = contests.id WHERE chat = ?1
                 UNION SELECT person FROM room_members JOIN rooms ON rooms.id = room WHERE coalesce(chat, 'room:' || room) = ?1)
             UNION SELECT username FROM members WHERE chat = ?1 AND username IS NOT NULL",
        );
        let names: Vec<String> = query.bind(club).fetch_all(self.sql()).await?;
        let wanted = likeness(name);
        // Of someone who has only asked the bot something, no more than a digest of the name is kept.
        let query = sqlx::query_scalar("SELECT EXISTS (SELECT 1 FROM members WHERE chat = ? AND likeness = ?)");
        let is_members: bool = query.bind(club).bind(secret::digest(&wanted)).fetch_one(self.sql()).await?;
        Ok(is_members || names.iter().map(String::as_str).chain(BOTS_NAMES).any(|taken| likeness(taken) == wanted))
    }
}

fn read((id, key, title, chat, topic): Row) -> Room {
    Room { id: RoomId(id), key: key.map(RoomKey), title, home: chat.map(|chat| place(chat, topic)) }
}
