//! Results and Glicko-2 ratings, each chat's apart.

use std::ops::Add;

use anyhow::Result;
use skillratings::Outcomes;
use skillratings::glicko2::{Glicko2Config, Glicko2Rating, glicko2};

use super::Db;
use super::games::player;
use crate::chat::{ChatId, UserId};
use crate::janggi::Side;
use crate::table::{Finished, Player};

/// A person's rating in a chat, and their results in its rated games.
#[derive(Clone, Copy, Debug)]
pub struct Standing {
    pub user: UserId,
    pub rating: Glicko2Rating,
    pub tally: Tally,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub wins: u32,
    pub losses: u32,
    pub draws: u32,
}

impl Add for Tally {
    type Output = Tally;

    fn add(self, other: Tally) -> Tally {
        Tally { wins: self.wins + other.wins, losses: self.losses + other.losses, draws: self.draws + other.draws }
    }
}

impl Db {
    /// A chat's rated players, the best first.
    pub async fn standings(&mut self, chat: ChatId) -> Result<Vec<Standing>> {
        let rows: Vec<(i64, f64, f64, f64, u32, u32, u32)> = sqlx::query_as(
            "SELECT person, rating, deviation, volatility, wins, losses, draws FROM ratings
             WHERE chat = ? ORDER BY rating DESC, person",
        )
        .bind(chat.0)
        .fetch_all(self.sql())
        .await?;
        let read = |(user, rating, deviation, volatility, wins, losses, draws)| Standing {
            user: UserId(user),
            rating: Glicko2Rating { rating, deviation, volatility },
            tally: Tally { wins, losses, draws },
        };
        Ok(rows.into_iter().map(read).collect())
    }

    /// A person's results on one side, by opponent. Solo and cancelled games are left out.
    pub async fn results(&mut self, chat: ChatId, user: UserId, side: Side) -> Result<Vec<(Player, Tally)>> {
        type Row = (Option<i64>, Option<u8>, u32, u32, u32);
        let rows: Vec<Row> = sqlx::query_as(match side {
            Side::Cho => {
                "SELECT han, han_level, sum(winner IS 'cho'), sum(winner IS 'han'), sum(winner IS NULL) FROM games
                 WHERE cho = ? AND chat = ? AND reason IS NOT NULL AND cho IS NOT han GROUP BY 1, 2"
            }
            Side::Han => {
                "SELECT cho, cho_level, sum(winner IS 'han'), sum(winner IS 'cho'), sum(winner IS NULL) FROM games
                 WHERE han = ? AND chat = ? AND reason IS NOT NULL AND cho IS NOT han GROUP BY 1, 2"
            }
        })
        .bind(user.0)
        .bind(chat.0)
        .fetch_all(self.sql())
        .await?;
        let read = |(user, level, wins, losses, draws)| (player(user, level), Tally { wins, losses, draws });
        Ok(rows.into_iter().map(read).collect())
    }

    pub(super) async fn rate(&mut self, chat: ChatId, game: &Finished) -> Result<()> {
        let (Some(outcome), Some(cho), Some(han)) = (game.outcome, game.players.cho.user(), game.players.han.user())
        else {
            return Ok(());
        };
        let standings: Vec<Standing> = self.standings(chat).await?;
        let before = |user: UserId| standings.iter().find(|it| it.user == user).map(|it| it.rating).unwrap_or_default();
        let result: Outcomes = match outcome.winner {
            Some(Side::Cho) => Outcomes::WIN,
            Some(Side::Han) => Outcomes::LOSS,
            None => Outcomes::DRAW,
        };
        let after: (Glicko2Rating, Glicko2Rating) = glicko2(&before(cho), &before(han), &result, &Glicko2Config::new());
        for (side, user, rating) in [(Side::Cho, cho, after.0), (Side::Han, han, after.1)] {
            sqlx::query(
                "INSERT INTO ratings VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8) ON CONFLICT DO UPDATE SET
                 rating = ?3, deviation = ?4, volatility = ?5, wins = wins + ?6, losses = losses + ?7, draws = draws + ?8",
            )
            .bind(chat.0)
            .bind(user.0)
            .bind(rating.rating)
            .bind(rating.deviation)
            .bind(rating.volatility)
            .bind(outcome.winner == Some(side))
            .bind(outcome.winner == Some(!side))
            .bind(outcome.winner.is_none())
            .execute(self.sql())
            .await?;
        }
        Ok(())
    }
}
