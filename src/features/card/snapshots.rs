//! Shared cards: each is a copy of a card as it was when it was shared, under a key that cannot be guessed.

use anyhow::Result;

use crate::bot::Chat;
use crate::bot::prelude::*;
use crate::chat::CardKey;
use crate::secret;

/// How many snapshots a chat may have.
pub const MOST: u32 = 200;
/// For this long after it was last shared, a snapshot does not make room for a new one.
pub const SAFE_DAYS: u64 = 30;

/// All that a snapshot shows, but for the names.
#[derive(Serialize, Deserialize)]
pub struct Snapshot {
    pub card: Card,
    pub lang: Lang,
    pub faces: Faces,
}

/// Returns the key of this card with these signers, and stores it if the chat has not shared it before. Returns `None`
/// if the chat has no room for it.
///
/// Other signers get another key, because messengers remember the preview of an address.
pub async fn store(
    db: &mut Db,
    chat: &Chat,
    card: &Card,
    signers: &[Person],
    now: Timestamp,
) -> Result<Option<CardKey>> {
    let snapshot = Snapshot { card: card.clone(), lang: chat.settings.lang, faces: chat.settings.faces };
    let (chat, content) = (chat.place.chat, serde_json::to_string(&snapshot)?);
    let query = sqlx::query_scalar("SELECT key FROM shared_cards WHERE chat = ? AND content = ? ORDER BY rowid DESC");
    let alike: Vec<String> = query.bind(chat).bind(&content).fetch_all(db.sql()).await?;
    for key in alike.into_iter().map(CardKey) {
        let theirs = signers_of(db, &key).await?;
        if theirs.iter().map(|person| person.id).eq(signers.iter().map(|person| person.id)) {
            let query = sqlx::query("UPDATE shared_cards SET shared_at = ? WHERE key = ?");
            query.bind(now.0).bind(&key.0).execute(db.sql()).await?;
            return Ok(Some(key));
        }
    }
    if !make_room(db, chat, now).await? {
        return Ok(None);
    }
    let key = secret::token()?;
    let query = sqlx::query("INSERT INTO shared_cards (key, chat, content, shared_at) VALUES (?, ?, ?, ?)");
    query.bind(&key).bind(chat).bind(&content).bind(now.0).execute(db.sql()).await?;
    for person in signers {
        let query = sqlx::query("INSERT INTO shared_signatures (key, person) VALUES (?, ?)");
        query.bind(&key).bind(person.id).execute(db.sql()).await?;
    }
    Ok(Some(CardKey(key)))
}

/// Says whether the chat may store one more snapshot. At its limit, the one that was shared longest ago is deleted, if
/// that is old enough.
async fn make_room(db: &mut Db, chat: ChatId, now: Timestamp) -> Result<bool> {
    let query = sqlx::query_scalar("SELECT count(*) FROM shared_cards WHERE chat = ?");
    let count: u32 = query.bind(chat).fetch_one(db.sql()).await?;
    if count < MOST {
        return Ok(true);
    }
    let query = sqlx::query(
        "DELETE FROM shared_cards WHERE key =
         (SELECT key FROM shared_cards WHERE chat = ? AND shared_at < ? ORDER BY shared_at, rowid LIMIT 1)",
    );
    let safe_since = now - Duration::from_hours(SAFE_DAYS * 24);
    Ok(query.bind(chat).bind(safe_since.0).execute(db.sql()).await?.rows_affected() > 0)
}

pub async fn find(db: &mut Db, key: &CardKey) -> Result<Option<Snapshot>> {
    let query = sqlx::query_scalar("SELECT content FROM shared_cards WHERE key = ?");
    let content: Option<String> = query.bind(&key.0).fetch_optional(db.sql()).await?;
    Ok(content.as_deref().map(serde_json::from_str).transpose()?)
}

/// Those who had agreed to a shared card, in the order of signing and with their present names.
pub async fn signers_of(db: &mut Db, key: &CardKey) -> Result<Vec<Person>> {
    let query = sqlx::query_as(
        "SELECT person, name FROM shared_signatures JOIN people ON people.id = person
         WHERE key = ? ORDER BY shared_signatures.rowid",
    );
    let rows: Vec<(UserId, String)> = query.bind(&key.0).fetch_all(db.sql()).await?;
    Ok(rows.into_iter().map(|(id, name)| Person { id, name, username: None }).collect())
}

/// Takes a person's name off every card that a chat has shared, and says whether it was on any.
pub async fn withdraw(db: &mut Db, chat: ChatId, person: UserId) -> Result<bool> {
    let query = sqlx::query(
        "DELETE FROM shared_signatures WHERE person = ? AND key IN (SELECT key FROM shared_cards WHERE chat = ?)",
    );
    Ok(query.bind(person).bind(chat).execute(db.sql()).await?.rows_affected() > 0)
}
