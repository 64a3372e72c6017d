//! Results and ratings, each chat's apart.
//!
//! Ratings follow from a chat's baseline and its games. The `ratings` table caches them, so that a game's end updates
//! two rows, and only a correction goes through the whole history.

use anyhow::Result;
use skillratings::glicko2::Glicko2Rating;

use super::rating::{self, RatedGame, Standing, Tally};
use crate::bot::prelude::*;
use crate::store::{counted, player, read_game};
use crate::table::Counted;

/// The person, their rating with its deviation and volatility, and their wins, losses and draws.
type StandingRow = (UserId, f64, f64, f64, u32, u32, u32);

impl Db {
    /// A chat's rated players, in the order of its ranking.
    pub async fn standings(&mut self, chat: ChatId) -> Result<Vec<Standing>> {
        let query = sqlx::query_as(
            "SELECT person, rating, deviation, volatility, wins, losses, draws FROM ratings WHERE chat = ?",
        );
        Ok(rating::ranking(query.bind(chat).fetch_all(self.sql()).await?.into_iter().map(standing)))
    }

    /// A chat's ranking, computed only from the rated games since the given time.
    pub(super) async fn standings_since(&mut self, chat: ChatId, since: Timestamp) -> Result<Vec<Standing>> {
        Ok(rating::season(&self.rated_games(chat, since).await?))
    }

    /// Adds the chat's newest game to its ratings, if it was stored as rated. It reads no earlier game.
    pub(super) async fn rate_game(&mut self, chat: ChatId, game: GameId) -> Result<()> {
        let query =
            sqlx::query_as("SELECT cho, han, winner = 'cho' FROM games WHERE id = ? AND rated AND reason NOT NULL");
        let row: Option<(UserId, UserId, Option<bool>)> = query.bind(game.0).fetch_optional(self.sql()).await?;
        let Some((cho, han, has_cho_won)) = row else { return Ok(()) };
        let players = BySide { cho, han };
        let winner = has_cho_won.map(|has_cho_won| if has_cho_won { Side::Cho } else { Side::Han });
        let mut before = BySide::from_fn(|side| Standing::newcomer(players[side]));
        for side in Side::ALL {
            let query = sqlx::query_as(
                "SELECT person, rating, deviation, volatility, wins, losses, draws FROM ratings
                 WHERE chat = ? AND person = ?",
            );
            let row = query.bind(chat).bind(players[side]).fetch_optional(self.sql()).await?;
            before[side] = row.map_or(before[side], standing);
        }
        let after = rating::rate(before, winner);
        self.save_standing(chat, &after.cho).await?;
        self.save_standing(chat, &after.han).await
    }

    /// Works out a chat's ratings again from its baseline and all of its games.
    pub(super) async fn rate_again(&mut self, chat: ChatId) -> Result<()> {
        let query = sqlx::query_as(
            "SELECT person, rating, deviation, volatility, wins, losses, draws FROM rating_baselines WHERE chat = ?",
        );
        let baseline = Vec::from_iter(query.bind(chat).fetch_all(self.sql()).await?.into_iter().map(standing));
        let games = self.rated_games(chat, Timestamp(i64::MIN)).await?;
        sqlx::query("DELETE FROM ratings WHERE chat = ?").bind(chat).execute(self.sql()).await?;
        for standing in rating::all_time(&baseline, &games) {
            self.save_standing(chat, &standing).await?;
        }
        Ok(())
    }

    /// A chat's rated games since the given time, in the order in which they are rated.
    async fn rated_games(&mut self, chat: ChatId, since: Timestamp) -> Result<Vec<RatedGame>> {
        type Row = (Option<UserId>, Option<UserId>, String, Option<String>, bool);
        let query = sqlx::query_as(
            "SELECT coalesce(cho, cho_alias), coalesce(han, han_alias), coalesce(winner, 'draw'), ruling, sequence IS NULL
             FROM games WHERE chat = ? AND rated AND ended_at >= ? ORDER BY sequence NULLS FIRST, ended_at, id",
        );
        let rows: Vec<Row> = query.bind(chat).bind(since.0).fetch_all(self.sql()).await?;
        let read = |(cho, han, played, ruling, is_in_baseline): Row| {
            Ok(RatedGame {
                players: BySide { cho, han },
                played: counted(&played)?,
                counted: counted(ruling.as_ref().unwrap_or(&played))?,
                is_in_baseline,
            })
        };
        rows.into_iter().map(read).collect()
    }

    /// A person's results, grouped by side and opponent. The side is `None` for games played elsewhere. Solo, cancelled
    /// and voided games are left out.
    pub(super) async fn results(&mut self, chat: ChatId, user: UserId) -> Result<Vec<(Option<Side>, Player, Tally)>> {
        type Row = (Option<bool>, Option<UserId>, Option<u8>, Option<bool>, u32, u32, u32);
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
        let rows: Vec<Row> = query.bind(user).bind(chat).fetch_all(self.sql()).await?;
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
        .bind(chat)
        .bind(standing.user)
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

    /// Sets the result that a game counts as in a chat, and recomputes the ratings if that changes anything.
    pub(super) async fn count_as(&mut self, chat: ChatId, id: GameId, result: Counted) -> Result<()> {
        let name = match result {
            Counted::Won(side) => side.name(),
            Counted::Drawn => "draw",
            Counted::Void => "void",
        };
        let mut changed = 0;
        for statement in [
            "UPDATE games SET ruling = nullif(?1, coalesce(winner, 'draw'))
             WHERE id = ?2 AND chat = ?3 AND coalesce(ruling, winner, 'draw') != ?1",
            "UPDATE game_places SET ruling = ?1 WHERE game = ?2 AND chat = ?3 AND ruling IS NOT ?1",
        ] {
            let query = sqlx::query(statement).bind(name).bind(id.0).bind(chat);
            changed += query.execute(self.sql()).await?.rows_affected();
        }
        if changed > 0 {
            self.rate_again(chat).await?;
        }
        Ok(())
    }

    /// The latest game between two people that ended since the given time and has a result that counts.
    pub(super) async fn counted_game_since(
        &mut self,
        chat: ChatId,
        [one, other]: [UserId; 2],
        since: Timestamp,
    ) -> Result<Option<Finished>> {
        let query = sqlx::query(
            "SELECT * FROM games WHERE chat = ?1 AND ended_at >= ?2 AND (cho, han) IN (VALUES (?3, ?4), (?4, ?3))
             AND reason NOT NULL AND ruling IS NOT 'void' ORDER BY ended_at DESC, id DESC LIMIT 1",
        );
        let query = query.bind(chat).bind(since.0).bind(one).bind(other);
        query.fetch_optional(self.sql()).await?.as_ref().map(read_game).transpose()
    }
}

fn standing((user, rating, deviation, volatility, wins, losses, draws): StandingRow) -> Standing {
    Standing { user, rating: Glicko2Rating { rating, deviation, volatility }, tally: Tally { wins, losses, draws } }
}
