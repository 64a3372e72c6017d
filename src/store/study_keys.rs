//! The keys that open a chat's game or position on the analysis board.

use anyhow::Result;

use super::Db;
use super::chats::place;
use crate::chat::Place;

impl Db {
    /// A game keeps the key that it was first given.
    pub async fn study_key(&mut self, place: Place, game: &str) -> Result<String> {
        let query = sqlx::query_scalar(
            "INSERT INTO study_keys (key, chat, topic, game) VALUES (?, ?, ?, ?)
             ON CONFLICT (chat, topic, game) DO UPDATE SET game = game RETURNING key",
        );
        let query = query.bind(crate::secret::token()?).bind(place.chat.key()).bind(place.topic.0).bind(game);
        Ok(query.fetch_one(self.sql()).await?)
    }

    /// The place and the game's name.
    pub async fn studied(&mut self, key: &str) -> Result<Option<(Place, String)>> {
        let query = sqlx::query_as("SELECT chat, topic, game FROM study_keys WHERE key = ?").bind(key);
        Ok(query.fetch_optional(self.sql()).await?.map(|(chat, topic, game)| (place(chat, topic), game)))
    }
}
