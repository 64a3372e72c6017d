//! Results and ratings, each chat's apart.

use anyhow::Result;
use skillratings::glicko2::Glicko2Rating;

use super::Db;
use super::games::player;
use crate::chat::{ChatId, Timestamp, UserId};
use crate::club::{self, Standing, Tally};
use crate::janggi::{BySide, Side};
use crate::table::Player;

impl Db {
    /// A chat's rated players, the best first.
    pub async fn standings(&mut self, chat: ChatId) -> Result<Vec<Standing>> {
        let rows: Vec<(i64, f64, f64, f64, u32, u32, u32)> = sqlx::query_as(
            "SELECT person, rating, deviation, volatility, wins, losses, draws FROM ratings
             WHERE chat = ? ORDER BY rating DESC, person",
        )
        .bind(chat.key())
        .fetch_all(self.sql())
        .await?;
        let read = |(user, rating, deviation, volatility, wins, losses, draws)| Standing {
            user: UserId::from(user),
            rating: Glicko2Rating { rating, deviation, volatility },
            tally: Tally { wins, losses, draws },
        };
        Ok(rows.into_iter().map(read).collect())
    }

    /// The same by the rated games since a moment alone.
    pub async fn standings_since(&mut self, chat: ChatId, since: Timestamp) -> Result<Vec<Standing>> {
        let query = sqlx::query_as(
            "SELECT cho, han, winner = 'cho' FROM games WHERE chat = ? AND rated AND ended_at >= ? ORDER BY ended_at, id",
        );
        let rows: Vec<(Option<i64>, Option<i64>, Option<bool>)> =
            query.bind(chat.key()).bind(since.0).fetch_all(self.sql()).await?;
        Ok(club::season(rows.into_iter().map(|(cho, han, has_cho_won)| {
            let players = BySide { cho: cho.map(UserId::from), han: han.map(UserId::from) };
            (players, has_cho_won.map(|has_won| if has_won { Side::Cho } else { Side::Han }))
        })))
    }

    /// A person's results by opponent and by side, which a game played elsewhere lacks. Solo and cancelled games are
    /// left out.
    pub async fn results(&mut self, chat: ChatId, user: UserId) -> Result<Vec<(Option<Side>, Player, Tally)>> {
        type Row = (Option<bool>, Option<i64>, Option<u8>, Option<bool>, u32, u32, u32);
        let query = sqlx::query_as(
            "SELECT iif(reason = 'elsewhere', NULL, side = 'cho'), opponent, level, crowd,
             sum(winner IS side), sum(winner IS NOT NULL AND winner IS NOT side), sum(winner IS NULL) FROM (
                 SELECT 'cho' AS side, han AS opponent, han_level AS level, han_crowd AS crowd, winner, reason
                 FROM listed_games WHERE cho = ?1 AND chat = ?2
                 UNION ALL
                 SELECT 'han', cho, cho_level, cho_crowd, winner, reason FROM listed_games WHERE han = ?1 AND chat = ?2
             ) WHERE reason IS NOT NULL AND opponent IS NOT ?1 GROUP BY 1, 2, 3, 4 ORDER BY 1 DESC",
        );
        let rows: Vec<Row> = query.bind(user.key()).bind(chat.key()).fetch_all(self.sql()).await?;
        let read = |(is_cho, user, level, crowd, wins, losses, draws): Row| {
            let side = is_cho.map(|is_cho| if is_cho { Side::Cho } else { Side::Han });
            (side, player(user, level, crowd), Tally { wins, losses, draws })
        };
        Ok(rows.into_iter().map(read).collect())
    }

    pub async fn save_standing(&mut self, chat: ChatId, standing: &Standing) -> Result<()> {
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
