//! Open tables.

use std::ops::RangeInclusive;

use anyhow::Result;

use super::chats::place;
use super::{Db, from_json, to_json};
use crate::chat::{ChatId, GameId, Place, Timestamp, UserId};
use crate::janggi::Side;
use crate::table::{Player, Table};

impl Db {
    pub async fn table(&mut self, place: Place) -> Result<Option<Table>> {
        let query = sqlx::query_as("SELECT id, state FROM tables WHERE chat = ? AND topic = ?");
        let Some(row): Option<(i64, String)> =
            query.bind(place.chat.0).bind(place.topic.0).fetch_optional(self.sql()).await?
        else {
            return Ok(None);
        };
        let id: i64 = row.0;
        let error: anyhow::Error = match read(row) {
            Ok(table) => return Ok(Some(table)),
            Err(error) => error,
        };
        // Left where it is, it would shut its place for good. Under chat 0 an operator can still look at it.
        tracing::error!(table = id, "setting a table aside: {error}");
        let query =
            sqlx::query("UPDATE tables SET chat = 0, topic = id, cho = NULL, han = NULL, due = NULL WHERE id = ?");
        query.bind(id).execute(self.sql()).await?;
        Ok(None)
    }

    /// The places of a chat that have a table.
    pub async fn table_places(&mut self, chat: ChatId) -> Result<Vec<Place>> {
        let query = sqlx::query_scalar("SELECT topic FROM tables WHERE chat = ?").bind(chat.0);
        Ok(query.fetch_all(self.sql()).await?.into_iter().map(|topic| place(chat.0, topic)).collect())
    }

    /// A chat's tables, and those anywhere at which a person sits.
    pub async fn tables_near(&mut self, chat: ChatId, user: UserId) -> Result<Vec<Table>> {
        let query = sqlx::query_as("SELECT id, state FROM tables WHERE chat = ?1 OR cho = ?2 OR han = ?2");
        query.bind(chat.0).bind(user.0).fetch_all(self.sql()).await?.into_iter().map(read).collect()
    }

    /// Makes room for a table at a free place, and returns its id. [`Db::save_table`] must follow.
    pub async fn add_table(&mut self, place: Place) -> Result<GameId> {
        let query = sqlx::query("INSERT INTO tables (chat, topic, state) VALUES (?, ?, '')");
        Ok(GameId(query.bind(place.chat.0).bind(place.topic.0).execute(self.sql()).await?.last_insert_rowid()))
    }

    pub async fn save_table(&mut self, table: &Table) -> Result<()> {
        let user = |side: Side| table.seats()[side].and_then(Player::user).map(|user| user.0);
        sqlx::query("UPDATE tables SET cho = ?, han = ?, due = ?, state = ? WHERE id = ?")
            .bind(user(Side::Cho))
            .bind(user(Side::Han))
            .bind(table.due().map(|due| due.0))
            .bind(to_json(table)?)
            .bind(table.id.0)
            .execute(self.sql())
            .await?;
        Ok(())
    }

    pub async fn remove_table(&mut self, id: GameId) -> Result<()> {
        sqlx::query("DELETE FROM tables WHERE id = ?").bind(id.0).execute(self.sql()).await?;
        Ok(())
    }

    /// The earliest deadlines, due or not.
    pub async fn deadlines(&mut self, chats: &RangeInclusive<ChatId>, most: u32) -> Result<Vec<(Place, Timestamp)>> {
        let rows: Vec<(i64, i64, i64)> = sqlx::query_as(
            "SELECT chat, topic, due FROM tables INDEXED BY tables_by_due
             WHERE due IS NOT NULL AND chat BETWEEN ? AND ? ORDER BY due LIMIT ?",
        )
        .bind(chats.start().0)
        .bind(chats.end().0)
        .bind(most)
        .fetch_all(self.sql())
        .await?;
        Ok(rows.into_iter().map(|(chat, topic, due)| (place(chat, topic), Timestamp(due))).collect())
    }

    /// Drops a deadline that could not be met, so that it does not come up again and again.
    pub async fn drop_deadline(&mut self, place: Place) -> Result<()> {
        let query = sqlx::query("UPDATE tables SET due = NULL WHERE chat = ? AND topic = ?");
        query.bind(place.chat.0).bind(place.topic.0).execute(self.sql()).await?;
        Ok(())
    }
}

fn read((id, state): (i64, String)) -> Result<Table> {
    let mut table: Table = from_json(&state)?;
    table.id = GameId(id);
    Ok(table)
}
