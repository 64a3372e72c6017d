//! Results and ratings, each chat's apart.
//!
//! Ratings follow from a chat's baseline and its games. The `ratings` table caches them, so that a game's end updates
//! two rows, and only a correction goes through the whole history.

use anyhow::Result;
use skillratings::glicko2::Glicko2Rating;

use super::Db;
use super::games::{counted, player};
use crate::chat::{ChatId, DoorId, Timestamp, UserId};
use crate::club::{self, RatedGame, Standing, Tally};
use crate::janggi::{BySide, Side};
use crate::table::Player;

/// The person, their rating with its deviation and volatility, and their wins, losses and draws.
type StandingRow = (i64, f64, f64, f64, u32, u32, u32);

impl Db {
    /// A chat's rated players, in the order of its ranking.
    pub async fn standings(&mut self, chat: ChatId) -> Result<Vec<Standing>> {
        let query = sqlx::query_as(
            "SELECT person, rating, deviation, volatility, wins, losses, draws FROM ratings WHERE chat = ?",
        );
        Ok(club::ranking(query.bind(chat.key()).fetch_all(self.sql()).await?.into_iter().map(standing)))
    }

    /// The same by the rated games since a moment alone.
    pub async fn standings_since(&mut self, chat: ChatId, since: Timestamp) -> Result<Vec<Standing>> {
        Ok(club::season(&self.rated_games(chat, since).await?))
    }

    /// Adds the chat's newest game to its ratings. It reads no earlier game.
    pub async fn rate(&mut self, chat: ChatId, players: BySide<UserId>, winner: Option<Side>) -> Result<()> {
        let mut before = BySide::from_fn(|side| Standing::newcomer(players[side]));
        for side in Side::ALL {
            let query = sqlx::query_as(
                "SELECT person, rating, deviation, volatility, wins, losses, draws FROM ratings
                 WHERE chat = ? AND person = ?",
            );
            let row = query.bind(chat.key()).bind(players[side].key()).fetch_optional(self.sql()).await?;
            before[side] = row.map_or(before[side], standing);
        }
        let after = club::rate(before, winner);
        self.save_standing(chat, &after.cho).await?;
        self.save_standing(chat, &after.han).await
    }

    /// Works out a chat's ratings again from its baseline and all of its games.
    pub(super) async fn rate_again(&mut self, chat: ChatId) -> Result<()> {
        let query = sqlx::query_as(
            "SELECT person, rating, deviation, volatility, wins, losses, draws FROM rating_baselines WHERE chat = ?",
        );
        let baseline = Vec::from_iter(query.bind(chat.key()).fetch_all(self.sql()).await?.into_iter().map(standing));
        let games = self.rated_games(chat, Timestamp(i64::MIN)).await?;
        sqlx::query("DELETE FROM ratings WHERE chat = ?").bind(chat.key()).execute(self.sql()).await?;
        for standing in club::all_time(&baseline, &games) {
            self.save_standing(chat, &standing).await?;
        }
        Ok(())
    }

    /// In the order in which they are rated.
    async fn rated_games(&mut self, chat: ChatId, since: Timestamp) -> Result<Vec<RatedGame>> {
        type Row = (Option<i64>, Option<i64>, String, Option<String>, bool);
        let query = sqlx::query_as(
            "SELECT coalesce(cho, cho_alias), coalesce(han, han_alias), coalesce(winner, 'draw'), ruling, sequence IS NULL
             FROM games WHERE chat = ? AND rated AND ended_at >= ? ORDER BY sequence NULLS FIRST, ended_at, id",
        );
        let rows: Vec<Row> = query.bind(chat.key()).bind(since.0).fetch_all(self.sql()).await?;
        let read = |(cho, han, played, ruling, is_in_baseline): Row| {
            Ok(RatedGame {
                players: BySide { cho: cho.map(UserId::from), han: han.map(UserId::from) },
                played: counted(&played)?,
                counted: counted(ruling.as_ref().unwrap_or(&played))?,
                is_in_baseline,
            })
        };
        rows.into_iter().map(read).collect()
    }

    /// Takes a person out of all games and ratings.
    ///
    /// In each chat their rated games keep one alias, so that their opponents' ratings still follow from those games.
    /// The alias is made from their first seat there. It says nothing about them, and differs from chat to chat.
    pub(super) async fn anonymise_games(&mut self, user: UserId) -> Result<()> {
        let query = sqlx::query_as(
            "SELECT chat, min(2 * id + (han IS ?1)) FROM games WHERE (cho = ?1 OR han = ?1) AND rated GROUP BY chat",
        );
        let first_seats: Vec<(i64, i64)> = query.bind(user.key()).fetch_all(self.sql()).await?;
        for (chat, seat) in first_seats {
            for statement in [
                "UPDATE games SET cho_alias = ? WHERE cho = ? AND chat = ? AND rated",
                "UPDATE games SET han_alias = ? WHERE han = ? AND chat = ? AND rated",
                "UPDATE rating_baselines SET person = ? WHERE person = ? AND chat = ?",
            ] {
                let alias = DoorId::ERASED.user(seat);
                sqlx::query(statement).bind(alias.key()).bind(user.key()).bind(chat).execute(self.sql()).await?;
            }
        }
        for statement in [
            "UPDATE games SET cho = NULL WHERE cho = ?",
            "UPDATE games SET han = NULL WHERE han = ?",
            "DELETE FROM ratings WHERE person = ?",
            "DELETE FROM rating_baselines WHERE person = ?",
        ] {
            sqlx::query(statement).bind(user.key()).execute(self.sql()).await?;
        }
        Ok(())
    }

    /// A person's counted results by opponent and by side, which a game played elsewhere lacks. Solo, cancelled and
    /// voided games are left out.
    pub async fn results(&mut self, chat: ChatId, user: UserId) -> Result<Vec<(Option<Side>, Player, Tally)>> {
        type Row = (Option<bool>, Option<i64>, Option<u8>, Option<bool>, u32, u32, u32);
        let query = sqlx::query_as(
            "SELECT iif(reason = 'elsewhere', NULL, side = 'cho'), opponent, level, crowd,
             sum(result = side), sum(result NOT IN (side, 'draw')), sum(result = 'draw') FROM (
                 SELECT 'cho' AS side, han AS opponent, han_level AS level, han_crowd AS crowd, reason,
                     coalesce(ruling, winner, 'draw') AS result
                 FROM listed_games WHERE cho = ?1 AND chat = ?2
                 UNION ALL
                 SELECT 'han', cho, cho_level, cho_crowd, reason, coalesce(ruling, winner, 'draw')
                 FROM listed_games WHERE han = ?1 AND chat = ?2
             ) WHERE reason IS NOT NULL AND result != 'void' AND opponent IS NOT ?1 GROUP BY 1, 2, 3, 4 ORDER BY 1 DESC",
        );
        let rows: Vec<Row> = query.bind(user.key()).bind(chat.key()).fetch_all(self.sql()).await?;
        let read = |(is_cho, user, level, crowd, wins, losses, draws): Row| {
            let side = is_cho.map(|is_cho| if is_cho { Side::Cho } else { Side::Han });
            (side, player(user, level, crowd), Tally { wins, losses, draws })
        };
        Ok(rows.into_iter().map(read).collect())
    }

    async fn save_standing(&mut self, chat: ChatId, standing: &Standing) -> Result<()> {
        sqlx::query(
            "INSERT OR REPLACE INTO ratings (chat, person, rating, deviation, volatility, wins, losses, draws)
             VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
        )
        .bind(chat.key())
        .bind(standing.user.key())
        .bind(standing.rating.rating)
        .bind(standing.rating.deviation)
        .bind(standing.rating.volatility)
        .bind(standing.tally.wins)
        .bind(standing.tally.losses)
        .bind(standing.tally.draws)
        .execute(self.sql())
        .await?;
        Ok(())
    }
}

fn standing((user, rating, deviation, volatility, wins, losses, draws): StandingRow) -> Standing {
    Standing {
        user: UserId::from(user),
        rating: Glicko2Rating { rating, deviation, volatility },
        tally: Tally { wins, losses, draws },
    }
}
