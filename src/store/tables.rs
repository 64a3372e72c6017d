//! Open tables, and the places that show them.

use anyhow::Result;

use super::chats::place;
use super::{Db, from_json, to_json};
use crate::chat::{ChatId, DoorId, Person, Place, TableId, TableKey, Timestamp, UserId};
use crate::janggi::Side;
use crate::table::{Player, Table};

/// A row of `open_tables`: a table's id, door, state and key, and its places as JSON.
pub(super) type Row = (i64, DoorId, String, String, String);

/// When a table's next timed event, such as a warning or a loss on time, is due.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Deadline {
    pub table: TableId,
    pub due: Timestamp,
}

impl Db {
    /// The tables that a place shows, the oldest first.
    pub async fn tables_at(&mut self, place: Place) -> Result<Vec<Table>> {
        let query = sqlx::query_as(
            "SELECT * FROM open_tables WHERE id IN (SELECT table_id FROM table_places WHERE chat = ? AND topic = ?) ORDER BY id",
        );
        let rows = query.bind(place.chat).bind(place.topic.0).fetch_all(self.sql()).await?;
        self.read_tables(rows).await
    }

    /// The tables of all of a chat's topics.
    pub async fn tables_of_chat(&mut self, chat: ChatId) -> Result<Vec<Table>> {
        let query =
            sqlx::query_as("SELECT * FROM open_tables WHERE id IN (SELECT table_id FROM table_places WHERE chat = ?1)");
        let rows = query.bind(chat).fetch_all(self.sql()).await?;
        self.read_tables(rows).await
    }

    /// The tables that have ever named a person, and those of the groups in which the person has been seen.
    pub async fn tables_around(&mut self, user: UserId) -> Result<Vec<Table>> {
        let query = sqlx::query_as(
            "SELECT * FROM open_tables WHERE id IN (SELECT table_id FROM table_people WHERE person = ?1
                 UNION SELECT table_id FROM table_places WHERE chat IN (SELECT chat FROM members WHERE person = ?1))",
        );
        let rows = query.bind(user).fetch_all(self.sql()).await?;
        self.read_tables(rows).await
    }

    /// The tables that hold a person's id, or keep a seat for their username.
    pub async fn tables_naming(&mut self, person: &Person) -> Result<Vec<Table>> {
        let query = sqlx::query_as(
            "SELECT * FROM open_tables WHERE id IN (SELECT table_id FROM table_people WHERE person = ?1
                 UNION SELECT table_id FROM questions WHERE username = ?2 AND effect IS NOT NULL)",
        );
        let rows = query.bind(person.id).bind(&person.username).fetch_all(self.sql()).await?;
        let is_challenged = |table: &Table| {
            let is_their_door =
                table.places.iter().any(|place| [place.chat.door, DoorId::ROOMS].contains(&person.id.door));
            is_their_door && table.challenged_name().is_some_and(|name| Some(name) == person.username.as_deref())
        };
        let mut tables = self.read_tables(rows).await?;
        tables.retain(|table| table.named().contains(&Player::Person(person.id)) || is_challenged(table));
        Ok(tables)
    }

    /// Notes whom a table names now, beside those that it has named before.
    pub async fn note_people_at(&mut self, table: &Table) -> Result<()> {
        let people = Vec::from_iter(table.named().into_iter().filter_map(Player::user));
        let query =
            sqlx::query("INSERT OR IGNORE INTO table_people (person, table_id) SELECT value, ? FROM json_each(?)");
        self.execute(query.bind(table.id.0).bind(to_json(&people)?)).await
    }

    /// Parses tables. An unreadable one would block its places for good, so it is removed from them. Its row is kept.
    async fn read_tables(&mut self, rows: Vec<Row>) -> Result<Vec<Table>> {
        let mut tables = Vec::new();
        for row in rows {
            let id = TableId(row.0);
            match read(row) {
                Ok(table) => tables.push(table),
                Err(error) => {
                    tracing::error!(table = id.0, "setting a table aside: {error}");
                    self.remove_places(id).await?;
                    let query = sqlx::query("UPDATE tables SET cho = NULL, han = NULL, due = NULL WHERE id = ?");
                    query.bind(id.0).execute(self.sql()).await?;
                }
            }
        }
        Ok(tables)
    }

    /// Each table of a chat, with the place that shows it.
    pub async fn tables_in(&mut self, chat: ChatId) -> Result<Vec<(TableId, Place)>> {
        let query = sqlx::query_as("SELECT table_id, topic FROM table_places WHERE chat = ?").bind(chat);
        let rows: Vec<(i64, i64)> = query.fetch_all(self.sql()).await?;
        Ok(rows.into_iter().map(|(table, topic)| (TableId(table), place(chat, topic))).collect())
    }

    /// Where a table is shown, first the place at which it was opened.
    pub async fn places_of(&mut self, table: TableId) -> Result<Vec<Place>> {
        let query = sqlx::query_as("SELECT chat, topic FROM table_places WHERE table_id = ? ORDER BY rowid");
        let rows = query.bind(table.0).fetch_all(self.sql()).await?;
        Ok(rows.into_iter().map(|(chat, topic)| place(chat, topic)).collect())
    }

    /// Stores a new table, and gives it its id and its key.
    pub async fn add_table(&mut self, table: &mut Table) -> Result<()> {
        let query = sqlx::query("INSERT INTO tables (door, state) VALUES ('', '')");
        table.id = TableId(query.execute(self.sql()).await?.last_insert_rowid());
        table.key = TableKey(crate::secret::token()?);
        self.add_board(table).await?;
        for &place in &table.places {
            self.add_place(table.id, place).await?;
        }
        self.save_table(table).await
    }

    pub async fn add_place(&mut self, table: TableId, place: Place) -> Result<()> {
        let query = sqlx::query("INSERT OR IGNORE INTO table_places (table_id, chat, topic) VALUES (?, ?, ?)");
        self.execute(query.bind(table.0).bind(place.chat).bind(place.topic.0)).await
    }

    pub async fn remove_place(&mut self, table: TableId, place: Place) -> Result<()> {
        let query = sqlx::query("DELETE FROM table_places WHERE (table_id, chat, topic) = (?, ?, ?)");
        self.execute(query.bind(table.0).bind(place.chat).bind(place.topic.0)).await
    }

    /// Saves all but its places.
    pub async fn save_table(&mut self, table: &Table) -> Result<()> {
        let user = |side: Side| table.seats()[side].and_then(Player::user);
        sqlx::query("UPDATE tables SET door = ?, cho = ?, han = ?, due = ?, state = ? WHERE id = ?")
            .bind(table.door)
            .bind(user(Side::Cho))
            .bind(user(Side::Han))
            .bind(table.due().map(|due| due.0))
            .bind(to_json(table)?)
            .bind(table.id.0)
            .execute(self.sql())
            .await?;
        Ok(())
    }

    /// Deletes a table. If its game is to be kept, that must have been stored first.
    pub async fn remove_table(&mut self, table: &Table) -> Result<()> {
        sqlx::query("DELETE FROM tables WHERE id = ?").bind(table.id.0).execute(self.sql()).await?;
        sqlx::query("DELETE FROM table_people WHERE table_id = ?").bind(table.id.0).execute(self.sql()).await?;
        self.close_board(table).await?;
        self.remove_places(table.id).await
    }

    async fn remove_places(&mut self, table: TableId) -> Result<()> {
        self.execute(sqlx::query("DELETE FROM table_places WHERE table_id = ?").bind(table.0)).await
    }

    /// The earliest deadlines in a door's own time, due or not.
    pub async fn deadlines(&mut self, door: DoorId, most: u32) -> Result<Vec<Deadline>> {
        let query =
            sqlx::query_as("SELECT id, due FROM tables WHERE due IS NOT NULL AND door = ? ORDER BY due LIMIT ?");
        let rows = query.bind(door).bind(most).fetch_all(self.sql()).await?;
        Ok(rows.into_iter().map(|(table, due)| Deadline { table: TableId(table), due: Timestamp(due) }).collect())
    }

    /// Clears a deadline whose handling failed, so that it does not fire again and again.
    pub async fn drop_deadline(&mut self, table: TableId) -> Result<()> {
        self.execute(sqlx::query("UPDATE tables SET due = NULL WHERE id = ?").bind(table.0)).await
    }
}

pub(super) fn read((id, door, state, key, places): Row) -> Result<Table> {
    let mut table: Table = from_json(&state)?;
    let places: Vec<(ChatId, i64)> = from_json(&places)?;
    table.id = TableId(id);
    table.key = TableKey(key);
    table.door = door;
    table.places = places.into_iter().map(|(chat, topic)| place(chat, topic)).collect();
    Ok(table)
}
