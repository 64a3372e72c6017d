//! Finished games. Every query names the chat, so that nothing from one shows in another.

use anyhow::Result;
use serde::de::DeserializeOwned;
use sqlx::Row;
use sqlx::sqlite::SqliteRow;

use super::{Db, from_json, to_json};
use crate::chat::{ChatId, GameId, Person, Place, Timestamp, UserId};
use crate::engine::Level;
use crate::janggi::{BySide, Outcome, Reason, Side};
use crate::table::{Finished, Player, stored};

impl Db {
    /// Keeps a game and counts its result. Someone who was forgotten during it stays forgotten, and it is unrated.
    pub async fn add_game(&mut self, place: Place, game: &Finished) -> Result<()> {
        let seated: Vec<UserId> = game.players.cho.user().into_iter().chain(game.players.han.user()).collect();
        let known: Vec<Person> = self.people(&seated).await?;
        let user = |side: Side| known.iter().find(|it| Some(it.id) == game.players[side].user()).map(|it| it.id.0);
        let rated: bool = game.rated && known.len() == seated.len();
        let level = |side: Side| game.players[side].level().map(Level::get);
        sqlx::query("INSERT INTO games VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)")
            .bind(game.id.0)
            .bind(place.chat.0)
            .bind(place.topic.0)
            .bind(user(Side::Cho))
            .bind(user(Side::Han))
            .bind(level(Side::Cho))
            .bind(level(Side::Han))
            .bind(game.given)
            .bind(game.outcome.and_then(|outcome| outcome.winner).map(Side::name))
            .bind(game.outcome.map(|outcome| outcome.reason.name()))
            .bind(rated)
            .bind(game.ended_at.0)
            .bind(game.game.start().to_string())
            .bind(game.game.rules().to_string())
            .bind(to_json(&game.notes)?)
            .bind(stored::moves(&game.game))
            .execute(self.sql())
            .await?;
        if rated { self.rate(place.chat, game).await } else { Ok(()) }
    }

    pub async fn game(&mut self, chat: ChatId, id: GameId) -> Result<Option<Finished>> {
        let query = sqlx::query("SELECT * FROM games WHERE id = ? AND chat = ?").bind(id.0).bind(chat.0);
        query.fetch_optional(self.sql()).await?.as_ref().map(read).transpose()
    }

    pub async fn last_game(&mut self, place: Place) -> Result<Option<Finished>> {
        let query =
            sqlx::query("SELECT * FROM games WHERE chat = ? AND topic = ? ORDER BY ended_at DESC, id DESC LIMIT 1");
        query.bind(place.chat.0).bind(place.topic.0).fetch_optional(self.sql()).await?.as_ref().map(read).transpose()
    }

    pub async fn count_games(&mut self, chat: ChatId) -> Result<u32> {
        Ok(sqlx::query_scalar("SELECT count(*) FROM games WHERE chat = ?").bind(chat.0).fetch_one(self.sql()).await?)
    }

    /// Some of a chat's games, the newest first.
    pub async fn games(&mut self, chat: ChatId, skip: u32, most: u32) -> Result<Vec<Finished>> {
        let query = sqlx::query("SELECT * FROM games WHERE chat = ? ORDER BY ended_at DESC, id DESC LIMIT ? OFFSET ?");
        query.bind(chat.0).bind(most).bind(skip).fetch_all(self.sql()).await?.iter().map(read).collect()
    }
}

fn read(row: &SqliteRow) -> Result<Finished> {
    let seat = |user: &str, level: &str| anyhow::Ok(player(row.try_get(user)?, row.try_get(level)?));
    let (winner, reason): (Option<Side>, Option<Reason>) = (named(row, "winner")?, named(row, "reason")?);
    let (start, rules): (&str, &str) = (row.try_get("start")?, row.try_get("rules")?);
    Ok(Finished {
        id: GameId(row.try_get("id")?),
        players: BySide { cho: seat("cho", "cho_level")?, han: seat("han", "han_level")? },
        game: stored::game(start.parse()?, rules.parse()?, row.try_get("moves")?)?,
        notes: from_json(row.try_get("notes")?)?,
        given: row.try_get("given")?,
        outcome: reason.map(|reason| Outcome { winner, reason }),
        rated: row.try_get("rated")?,
        ended_at: Timestamp(row.try_get("ended_at")?),
    })
}

pub(super) fn player(user: Option<i64>, level: Option<u8>) -> Player {
    let computer: Option<Player> = level.and_then(Level::new).map(Player::Computer);
    user.map(|user| Player::Person(UserId(user))).or(computer).unwrap_or(Player::Forgotten)
}

/// The value whose name stands in a column.
fn named<T: DeserializeOwned>(row: &SqliteRow, column: &str) -> Result<Option<T>> {
    Ok(serde_json::from_value(row.try_get::<Option<String>, &str>(column)?.into())?)
}
