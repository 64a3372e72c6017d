//! Tables as the touch board finds them: by a key, and also once they are over.

use anyhow::Result;

use super::{Db, tables};
use crate::chat::{DoorId, GameId, Place, TableId, TableKey, UserId};
use crate::table::{Finished, Table};

#[derive(Clone, Copy)]
pub enum Find<'a> {
    /// By the table's own key or its invitation's key.
    Key(&'a TableKey),
    Id(TableId),
}

pub struct Board {
    pub id: TableId,
    pub key: TableKey,
    pub invitation: Option<TableKey>,
    pub sitting: Sitting,
    /// The places that show the table, starting with the one where it was opened. There is at least one.
    pub places: Vec<Place>,
    /// The table's position version, which rises with each setup, ply and undo.
    pub version: u32,
    pub rematch: Option<TableKey>,
    /// The rematch's table, while its other seat is still free.
    pub waiting_rematch: Option<Box<Table>>,
    /// A player who has asked for a rematch but cannot open a table themselves.
    pub rematch_wanted_by: Option<UserId>,
}

pub enum Sitting {
    Open(Box<Table>),
    Over(Box<Finished>),
}

impl Board {
    /// Whether `key` is the table's key or its current invitation's. An invitation's key can be revoked.
    pub fn has_key(&self, key: &TableKey) -> bool {
        self.key == *key || self.invitation.as_ref() == Some(key)
    }
}

impl Db {
    pub async fn board(&mut self, find: Find<'_>) -> Result<Option<Board>> {
        type Row =
            (i64, String, Option<String>, u32, Option<String>, Option<UserId>, Option<DoorId>, Option<String>, String);
        let query = sqlx::query_as(
            "SELECT own.table_id, own.key, own.invitation, own.version, next.key, own.rematch_wanted_by, door, state,
             (SELECT json_group_array(json_array(chat, topic) ORDER BY rowid) FROM table_places WHERE table_id = id)
             FROM boards AS own LEFT JOIN boards AS next ON next.table_id = own.rematch LEFT JOIN tables ON id = own.table_id
             WHERE own.table_id = ?1 OR own.key = ?2 OR own.invitation = ?2",
        );
        let (id, key) = match find {
            Find::Key(key) => (None, Some(&key.0)),
            Find::Id(id) => (Some(id.0), None),
        };
        let row: Option<Row> = query.bind(id).bind(key).fetch_optional(self.sql()).await?;
        let Some((id, key, invitation, last_version, rematch, wanted_by, door, state, places)) = row else {
            return Ok(None);
        };
        let (sitting, places, version) = if let Some((door, state)) = door.zip(state) {
            let table = tables::read((id, door, state, key.clone(), places))?;
            let (places, version) = (table.places.clone(), table.versions().position);
            (Sitting::Open(Box::new(table)), places, version)
        } else {
            let places = self.places_of_game(GameId(id)).await?;
            let Some(place) = places.first() else { return Ok(None) };
            let Some(game) = self.game(place.chat, GameId(id)).await? else { return Ok(None) };
            (Sitting::Over(Box::new(game)), places, last_version)
        };
        let waiting_rematch = match &rematch {
            Some(key) => self.open_table(key).await?.filter(|table| !table.is_full()).map(Box::new),
            None => None,
        };
        Ok((!places.is_empty()).then(|| Board {
            id: TableId(id),
            key: TableKey(key),
            invitation: invitation.map(TableKey),
            sitting,
            places,
            version,
            rematch: rematch.map(TableKey),
            waiting_rematch,
            rematch_wanted_by: wanted_by,
        }))
    }

    async fn open_table(&mut self, key: &str) -> Result<Option<Table>> {
        let query = sqlx::query_as("SELECT * FROM open_tables WHERE id = (SELECT table_id FROM boards WHERE key = ?)");
        query.bind(key).fetch_optional(self.sql()).await?.map(tables::read).transpose()
    }

    /// The table of the game whose rematch this is.
    pub async fn table_before(&mut self, rematch: TableId) -> Result<Option<TableId>> {
        let query = sqlx::query_scalar("SELECT table_id FROM boards WHERE rematch = ?").bind(rematch.0);
        Ok(query.fetch_optional(self.sql()).await?.map(TableId))
    }

    /// A person's games in a place whose other player has asked for a rematch, the latest first.
    pub async fn rematches_wanted_of(&mut self, place: Place, user: UserId) -> Result<Vec<GameId>> {
        let query = sqlx::query_scalar(
            "SELECT id FROM boards JOIN listed_games ON id = boards.table_id
             WHERE rematch_wanted_by IS NOT NULL AND rematch_wanted_by != ?1 AND ?1 IN (cho, han) AND chat = ?2 AND topic = ?3
             ORDER BY id DESC",
        );
        let query = query.bind(user).bind(place.chat).bind(place.topic.0);
        Ok(query.fetch_all(self.sql()).await?.into_iter().map(GameId).collect())
    }

    pub(super) async fn add_board(&mut self, table: &Table) -> Result<()> {
        let query = sqlx::query("INSERT INTO boards (table_id, key, invitation) VALUES (?, ?, ?)");
        let invitation = table.invitation().map(|invitation| &invitation.key.0);
        self.execute(query.bind(table.id.0).bind(&table.key.0).bind(invitation)).await
    }

    /// Replaces the invitation's key, so that the earlier key stops finding the table.
    pub async fn change_invitation(&mut self, table: TableId, key: &TableKey) -> Result<()> {
        let query = sqlx::query("UPDATE boards SET invitation = ? WHERE table_id = ?");
        self.execute(query.bind(&key.0).bind(table.0)).await
    }

    /// Stores a closed table's last version. Its keys are deleted unless its game was saved.
    pub(super) async fn close_board(&mut self, table: &Table) -> Result<()> {
        for statement in [
            "UPDATE boards SET version = ?2 WHERE table_id = ?1",
            "DELETE FROM boards WHERE table_id = ?1 AND version = ?2 AND NOT EXISTS (SELECT 1 FROM games WHERE id = ?1)",
        ] {
            sqlx::query(statement).bind(table.id.0).bind(table.versions().position).execute(self.sql()).await?;
        }
        Ok(())
    }

    pub async fn note_rematch(&mut self, game: GameId, rematch: TableId) -> Result<()> {
        let query = sqlx::query("UPDATE boards SET rematch = ?, rematch_wanted_by = NULL WHERE table_id = ?");
        self.execute(query.bind(rematch.0).bind(game.0)).await
    }

    /// Records who wants a rematch of a game. `None` clears the request.
    pub async fn want_rematch(&mut self, game: GameId, user: Option<UserId>) -> Result<()> {
        let query = sqlx::query("UPDATE boards SET rematch_wanted_by = ? WHERE table_id = ?");
        self.execute(query.bind(user).bind(game.0)).await
    }
}
