//! Finished games. Every query names the chat, so that nothing from one shows in another.

use anyhow::{Context, Result, bail};
use serde::de::DeserializeOwned;
use sqlx::Row;
use sqlx::sqlite::SqliteRow;

use super::chats::place;
use super::{Db, from_json, to_json};
use crate::chat::{ChatId, GameId, Place, Timestamp, UserId};
use crate::engine::Level;
use crate::janggi::{BySide, Outcome, Side};
use crate::table::{Counted, Finished, Player, Team, stored};

impl Db {
    /// Keeps a game in each chat that showed it.
    pub async fn add_game(&mut self, places: &[Place], game: &Finished) -> Result<()> {
        let (place, others) = places.split_first().context("a game was shown nowhere")?;
        let user = |side: Side| game.players[side].user();
        let level = |side: Side| game.players[side].level().map(Level::get);
        let is_away = |side: Side| game.players[side].team().map(|team| team == Team::Away);
        sqlx::query(
            "INSERT INTO games (id, chat, topic, cho, han, cho_level, han_level, given, winner, reason, rated, ended_at,
             start, rules, notes, moves, cho_crowd, han_crowd, title, sequence)
             VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?,
             (SELECT coalesce(max(sequence), 0) + 1 FROM games WHERE sequence IS NOT NULL))",
        )
            .bind(game.id.0)
            .bind(place.chat)
            .bind(place.topic.0)
            .bind(user(Side::Cho))
            .bind(user(Side::Han))
            .bind(level(Side::Cho))
            .bind(level(Side::Han))
            .bind(game.given)
            .bind(game.outcome.and_then(|outcome| outcome.winner).map(Side::name))
            .bind(game.outcome.map(|outcome| outcome.reason.name()))
            .bind(game.rated)
            .bind(game.ended_at.0)
            .bind(game.game.start().to_string())
            .bind(game.game.rules().to_string())
            .bind(to_json(&game.notes)?)
            .bind(stored::moves(&game.game))
            .bind(is_away(Side::Cho))
            .bind(is_away(Side::Han))
        .bind(&game.title)
            .execute(self.sql())
            .await?;
        for other in others.iter().filter(|other| other.chat != place.chat) {
            let query = sqlx::query("INSERT OR IGNORE INTO game_places (game, chat, topic) VALUES (?, ?, ?)");
            query.bind(game.id.0).bind(other.chat).bind(other.topic.0).execute(self.sql()).await?;
        }
        Ok(())
    }

    /// An id for a game that had no table. Games share theirs with tables.
    pub async fn next_game_id(&mut self) -> Result<GameId> {
        let query = sqlx::query("INSERT INTO tables (door, state) VALUES ('', '')");
        let id = query.execute(self.sql()).await?.last_insert_rowid();
        sqlx::query("DELETE FROM tables WHERE id = ?").bind(id).execute(self.sql()).await?;
        Ok(GameId(id))
    }

    /// A person's games that have moves, the oldest first.
    pub async fn game_ids_of(&mut self, chat: ChatId, user: UserId) -> Result<Vec<GameId>> {
        let query = sqlx::query_scalar(
            "SELECT id FROM listed_games WHERE chat = ? AND ? IN (cho, han) AND reason IS NOT 'elsewhere'
             ORDER BY ended_at, id",
        );
        Ok(query.bind(chat).bind(user).fetch_all(self.sql()).await?.into_iter().map(GameId).collect())
    }

    pub async fn game(&mut self, chat: ChatId, id: GameId) -> Result<Option<Finished>> {
        let query = sqlx::query("SELECT * FROM listed_games WHERE id = ? AND chat = ?").bind(id.0).bind(chat);
        query.fetch_optional(self.sql()).await?.as_ref().map(read_game).transpose()
    }

    /// The result that a game counts as in a chat, if a ruling has overridden the result that was played.
    pub async fn ruling(&mut self, chat: ChatId, id: GameId) -> Result<Option<Counted>> {
        let query = sqlx::query_scalar("SELECT ruling FROM listed_games WHERE id = ? AND chat = ? AND ruling NOT NULL");
        let ruling: Option<String> = query.bind(id.0).bind(chat).fetch_optional(self.sql()).await?;
        ruling.as_deref().map(counted).transpose()
    }

    /// The places that showed a game, first the one at which it was opened.
    pub async fn places_of_game(&mut self, id: GameId) -> Result<Vec<Place>> {
        let query = sqlx::query_as("SELECT chat, topic FROM listed_games WHERE id = ?").bind(id.0);
        Ok(query.fetch_all(self.sql()).await?.into_iter().map(|(chat, topic)| place(chat, topic)).collect())
    }

    pub async fn last_game(&mut self, place: Place) -> Result<Option<Finished>> {
        let query = sqlx::query(
            "SELECT * FROM listed_games WHERE chat = ? AND topic = ? AND reason IS NOT 'elsewhere'
             ORDER BY ended_at DESC, id DESC LIMIT 1",
        );
        query.bind(place.chat).bind(place.topic.0).fetch_optional(self.sql()).await?.as_ref().map(read_game).transpose()
    }

    pub async fn last_game_of(&mut self, place: Place, user: UserId) -> Result<Option<Finished>> {
        let query = sqlx::query(
            "SELECT * FROM listed_games WHERE chat = ? AND topic = ? AND ? IN (cho, han) AND reason IS NOT 'elsewhere'
             ORDER BY ended_at DESC, id DESC LIMIT 1",
        );
        let query = query.bind(place.chat).bind(place.topic.0).bind(user);
        query.fetch_optional(self.sql()).await?.as_ref().map(read_game).transpose()
    }

    /// Whether a place has ever held a contest, whose games run side by side.
    pub async fn has_contests(&mut self, at: Place) -> Result<bool> {
        let query = sqlx::query_scalar("SELECT EXISTS (SELECT 1 FROM contests WHERE chat = ? AND topic = ?)");
        Ok(query.bind(at.chat).bind(at.topic.0).fetch_one(self.sql()).await?)
    }

    pub async fn count_games(&mut self, chat: ChatId) -> Result<u32> {
        Ok(sqlx::query_scalar("SELECT count(*) FROM listed_games WHERE chat = ?")
            .bind(chat)
            .fetch_one(self.sql())
            .await?)
    }

    /// Some of a chat's games, the newest first.
    pub async fn games(&mut self, chat: ChatId, skip: u32, most: u32) -> Result<Vec<Finished>> {
        let query =
            sqlx::query("SELECT * FROM listed_games WHERE chat = ? ORDER BY ended_at DESC, id DESC LIMIT ? OFFSET ?");
        query.bind(chat).bind(most).bind(skip).fetch_all(self.sql()).await?.iter().map(read_game).collect()
    }
}

pub fn read_game(row: &SqliteRow) -> Result<Finished> {
    let seat = |[user, level, crowd]: [&str; 3]| {
        anyhow::Ok(player(row.try_get(user)?, row.try_get(level)?, row.try_get(crowd)?))
    };
    let winner = named(row, "winner")?;
    let reason = named(row, "reason")?;
    let start: String = row.try_get("start")?;
    let rules: String = row.try_get("rules")?;
    Ok(Finished {
        id: GameId(row.try_get("id")?),
        players: BySide {
            cho: seat(["cho", "cho_level", "cho_crowd"])?,
            han: seat(["han", "han_level", "han_crowd"])?,
        },
        game: stored::game(start.parse()?, rules.parse()?, row.try_get("moves")?)?,
        notes: from_json(row.try_get("notes")?)?,
        title: row.try_get("title")?,
        given: row.try_get("given")?,
        outcome: reason.map(|reason| Outcome { winner, reason }),
        rated: row.try_get("rated")?,
        ended_at: Timestamp(row.try_get("ended_at")?),
    })
}

pub fn counted(name: &str) -> Result<Counted> {
    Ok(match name {
        "cho" => Counted::Won(Side::Cho),
        "han" => Counted::Won(Side::Han),
        "draw" => Counted::Drawn,
        "void" => Counted::Void,
        _ => bail!("a stored result is unreadable"),
    })
}

pub fn player(user: Option<UserId>, level: Option<u8>, is_away: Option<bool>) -> Player {
    let crowd = is_away.map(|is_away| Player::Crowd(if is_away { Team::Away } else { Team::Home }));
    let computer = level.and_then(Level::new).map(Player::Computer);
    user.map(Player::Person).or(computer).or(crowd).unwrap_or(Player::Forgotten)
}

/// Reads an enum value from a column that holds its name.
fn named<T: DeserializeOwned>(row: &SqliteRow, column: &str) -> Result<Option<T>> {
    Ok(serde_json::from_value(row.try_get::<Option<String>, &str>(column)?.into())?)
}
