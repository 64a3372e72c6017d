//! The table `admissions`: the chats that are served, that wait, or that the owner has dropped.

use anyhow::Result;

use super::posts;
use crate::chat::{CardKey, ChatId, DoorId, Person, Place, RoomKey, Timestamp, UserId};
use crate::store::{Db, place};

/// The most strangers' chats that are stored. The oldest makes room for a new one.
pub const MOST_REQUESTS: u32 = 500;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum State {
    Waiting,
    Served,
    /// The private chat of a group's member.
    Member,
    Dropped,
}

pub struct Entry {
    pub number: u32,
    /// The chat, with the topic in which it asked.
    pub place: Place,
    /// `None` for a chat that has asked for nothing, and has only been told that a link is no good.
    pub state: Option<State>,
    pub title: Option<String>,
    pub asker_name: Option<String>,
    pub told_at: Option<Timestamp>,
}

/// A stranger's request to be served.
pub struct Knock<'a> {
    pub place: Place,
    pub title: Option<String>,
    /// Who asks for a group.
    pub asker: Option<&'a Person>,
    /// Whether they have just added the bot to that group.
    pub is_adding: bool,
    pub card: Option<CardKey>,
}

type Row = (u32, ChatId, i64, Option<String>, Option<String>, Option<String>, Option<i64>);

fn read((number, chat, topic, state, title, asker_name, told_at): Row) -> Entry {
    let state = state.map(|state| match state.as_str() {
        "served" => State::Served,
        "member" => State::Member,
        "dropped" => State::Dropped,
        _ => State::Waiting,
    });
    Entry { number, place: place(chat, topic), state, title, asker_name, told_at: told_at.map(Timestamp) }
}

pub async fn of_chat(db: &mut Db, chat: ChatId) -> Result<Option<Entry>> {
    let query = sqlx::query_as(
        "SELECT number, chat, topic, iif(standing = 'asked' AND asked_at IS NULL, NULL, standing), title, asker_name, told_at
         FROM admissions WHERE chat = ?",
    );
    Ok(query.bind(chat).fetch_optional(db.sql()).await?.map(read))
}

pub async fn numbered(db: &mut Db, door: DoorId, number: u32) -> Result<Option<Entry>> {
    let query = sqlx::query_as(
        "SELECT number, chat, topic, standing, title, asker_name, told_at FROM listed_chats WHERE chat GLOB ? AND number = ?",
    );
    Ok(query.bind(door.chats()).bind(number).fetch_optional(db.sql()).await?.map(read))
}

/// Those that wait come first, the newest on top. Then come the served groups, the private chats and the dropped.
pub async fn page(db: &mut Db, door: DoorId, skip: u32, most: u32) -> Result<Vec<Entry>> {
    let query = sqlx::query_as(
        "SELECT number, chat, topic, standing, title, asker_name, told_at FROM listed_chats WHERE chat GLOB ?
         ORDER BY standing != 'asked', standing = 'dropped', asked_at DESC, instr(chat, ':-') = 0, number LIMIT ? OFFSET ?",
    );
    Ok(query.bind(door.chats()).bind(most).bind(skip).fetch_all(db.sql()).await?.into_iter().map(read).collect())
}

pub async fn count(db: &mut Db, door: DoorId) -> Result<u32> {
    let query = sqlx::query_scalar("SELECT count(*) FROM listed_chats WHERE chat GLOB ?");
    Ok(query.bind(door.chats()).fetch_one(db.sql()).await?)
}

pub async fn count_waiting(db: &mut Db, door: DoorId) -> Result<u32> {
    let query = sqlx::query_scalar("SELECT count(*) FROM listed_chats WHERE standing = 'asked' AND chat GLOB ?");
    Ok(query.bind(door.chats()).fetch_one(db.sql()).await?)
}

/// How many strangers' chats have asked or been told since then.
pub async fn count_told_since(db: &mut Db, since: Timestamp) -> Result<u32> {
    let query = sqlx::query_scalar(
        "SELECT count(*) FROM admissions WHERE standing = 'asked' AND (told_at > ?1 OR asked_at > ?1)",
    );
    Ok(query.bind(since.0).fetch_one(db.sql()).await?)
}

/// Serves or drops a chat, and returns the shared card that it asked for while it waited.
pub async fn decide(db: &mut Db, chat: ChatId, state: State, title: Option<String>) -> Result<Option<CardKey>> {
    let query = sqlx::query_scalar("SELECT card FROM admissions WHERE chat = ?").bind(chat);
    let card: Option<Option<String>> = query.fetch_optional(db.sql()).await?;
    add(db, chat).await?;
    let query = sqlx::query(
        "UPDATE admissions SET standing = ?, title = coalesce(?, title), topic = 0,
         (added_by, asker, asker_name, card, asked_at, told_at) = (NULL, NULL, NULL, NULL, NULL, NULL) WHERE chat = ?",
    );
    let standing = if state == State::Dropped { "dropped" } else { "served" };
    query.bind(standing).bind(title).bind(chat).execute(db.sql()).await?;
    Ok(card.flatten().map(CardKey))
}

/// Gives a chat a row if it has none. An upsert would use up a number each time, and the owner has to type these.
async fn add(db: &mut Db, chat: ChatId) -> Result<bool> {
    let query = sqlx::query(
        "INSERT INTO admissions (chat, standing) SELECT ?1, 'asked' WHERE NOT EXISTS (SELECT 1 FROM admissions WHERE chat = ?1)",
    );
    Ok(query.bind(chat).execute(db.sql()).await?.rows_affected() > 0)
}

async fn add_stranger(db: &mut Db, chat: ChatId) -> Result<()> {
    if add(db, chat).await? {
        let query = sqlx::query(
            "DELETE FROM admissions WHERE number IN
             (SELECT number FROM admissions WHERE standing = 'asked' ORDER BY number DESC LIMIT -1 OFFSET ?)",
        );
        query.bind(MOST_REQUESTS).execute(db.sql()).await?;
    }
    Ok(())
}

/// Stores a request, or adds to the one that waits. The first asker stays, and so does the time of asking.
pub async fn note_request(db: &mut Db, knock: Knock<'_>, now: Timestamp) -> Result<()> {
    let Knock { place, title, asker, is_adding, card } = knock;
    add_stranger(db, place.chat).await?;
    let query = sqlx::query(
        "UPDATE admissions SET standing = 'asked', title = coalesce(?2, title), asker_name = iif(asker IS NULL, ?4, asker_name),
         asker = coalesce(asker, ?3), added_by = iif(?5, ?3, added_by), topic = iif(?5, topic, ?6), card = coalesce(?7, card),
         asked_at = coalesce(asked_at, ?8) WHERE chat = ?1",
    );
    let query = query.bind(place.chat).bind(title).bind(asker.map(|it| it.id)).bind(asker.map(posts::full_name));
    query.bind(is_adding).bind(place.topic.0).bind(card.map(|card| card.0)).bind(now.0).execute(db.sql()).await?;
    Ok(())
}

pub async fn note_told(db: &mut Db, chat: ChatId, now: Timestamp) -> Result<()> {
    add_stranger(db, chat).await?;
    sqlx::query("UPDATE admissions SET told_at = ? WHERE chat = ?").bind(now.0).bind(chat).execute(db.sql()).await?;
    Ok(())
}

pub async fn withdraw_request(db: &mut Db, chat: ChatId) -> Result<()> {
    sqlx::query("DELETE FROM admissions WHERE chat = ? AND standing = 'asked'").bind(chat).execute(db.sql()).await?;
    Ok(())
}

/// The groups to which someone has added the bot, and which still wait.
pub async fn waiting_groups_of(db: &mut Db, user: UserId) -> Result<Vec<Place>> {
    let query = sqlx::query_as("SELECT chat, topic FROM admissions WHERE standing = 'asked' AND added_by = ?");
    let rows: Vec<(ChatId, i64)> = query.bind(user).fetch_all(db.sql()).await?;
    Ok(rows.into_iter().map(|(chat, topic)| place(chat, topic)).collect())
}

/// Ties a private chat to a served group of its person's. The tie outlasts their row in `members`, so someone who plays
/// only in private for months keeps their chat.
pub async fn note_member(db: &mut Db, chat: ChatId, title: Option<String>) -> Result<()> {
    add(db, chat).await?;
    let query = sqlx::query(
        "UPDATE admissions SET standing = 'member', title = ?2, (card, asked_at, told_at) = (NULL, NULL, NULL),
         through = coalesce((
             SELECT chat FROM members CROSS JOIN admissions AS theirs USING (chat)
             WHERE person = ?1 AND theirs.standing = 'served' ORDER BY seen_at DESC
         ), through) WHERE chat = ?1",
    );
    query.bind(chat).bind(title).execute(db.sql()).await?;
    Ok(())
}

/// Cuts a private chat's tie to a group, and says whether it had one.
pub async fn drop_member(db: &mut Db, chat: ChatId, group: ChatId) -> Result<bool> {
    let query = sqlx::query("DELETE FROM admissions WHERE chat = ? AND through = ? AND standing = 'member'");
    let deleted = query.bind(chat).bind(group).execute(db.sql()).await?.rows_affected();
    let query = sqlx::query("UPDATE admissions SET through = NULL WHERE chat = ? AND through = ?");
    Ok(deleted + query.bind(chat).bind(group).execute(db.sql()).await?.rows_affected() > 0)
}

/// The private chats that are tied to a group.
pub async fn members_of(db: &mut Db, group: ChatId) -> Result<Vec<ChatId>> {
    Ok(sqlx::query_scalar("SELECT chat FROM admissions WHERE through = ?").bind(group).fetch_all(db.sql()).await?)
}

pub async fn retitle(db: &mut Db, chat: ChatId, title: &str) -> Result<()> {
    let query = sqlx::query("UPDATE admissions SET title = ?2 WHERE chat = ?1 AND title IS NOT ?2");
    query.bind(chat).bind(title).execute(db.sql()).await?;
    Ok(())
}

/// Gives a group's room its key back, unless it has been opened with another since.
pub async fn reopen_room(db: &mut Db, group: ChatId, key: &RoomKey) -> Result<()> {
    let query = sqlx::query("UPDATE rooms SET key = ? WHERE chat = ? AND key IS NULL").bind(&key.0).bind(group);
    if query.execute(db.sql()).await?.rows_affected() > 0 {
        sqlx::query("DELETE FROM former_room_keys WHERE key = ?").bind(&key.0).execute(db.sql()).await?;
    }
    Ok(())
}
