//! What the analysis board asks of the bot.

use std::sync::Arc;

use anyhow::{Context, Result};
use tokio_util::sync::CancellationToken;

use crate::bot::Settings;
use crate::chat::Place;
use crate::command::args::GameRef;
use crate::engine::Analysis;
use crate::features::study::analysis::{BOARD_COST, BOARD_NODES};
use crate::features::study::board::{BoardRequest, Studied};
use crate::features::study::buttons::studied;
use crate::janggi::{Game, Position};
use crate::runtime::{PageRefusal, Visitor, Visits};
use crate::shares::locked;
use crate::store::Durability;
use crate::text::Lang;

pub struct Studies(pub Visits);

impl Studies {
    /// What a key opens, and its chat's language.
    pub async fn find(&self, key: &str) -> Result<Option<(Place, GameRef, Lang)>> {
        let mut db = self.0.store().lock().await;
        let Some((place, name)) = studied(&mut db, key).await? else { return Ok(None) };
        let (chat, settings): (_, Settings) = db.chat(place.chat).await?;
        Ok(GameRef::read(&name).map(|game| (Place { chat, ..place }, game, settings.lang)))
    }

    pub async fn open(&self, visitor: &Visitor, game: GameRef) -> Result<Result<Studied, PageRefusal>> {
        let cell = Arc::default();
        Ok(match self.0.run(visitor, BoardRequest::Open(game, Arc::clone(&cell)), Durability::Lazy).await? {
            Ok(()) => Ok(locked(&cell).take().context("nothing was opened")?),
            Err(refusal) => Err(refusal),
        })
    }

    /// There is no analysis if it has become `unwanted` meanwhile.
    pub async fn analyse(
        &self,
        visitor: &Visitor,
        game: Game,
        unwanted: CancellationToken,
    ) -> Result<Result<Option<Analysis>, PageRefusal>> {
        let check = BoardRequest::Analyse(Box::new(game.clone()));
        self.0.search(visitor, (check, BOARD_COST), unwanted, move |engine| engine.analyse(&game, BOARD_NODES)).await
    }

    pub async fn post(&self, visitor: &Visitor, position: Position) -> Result<Result<(), PageRefusal>> {
        self.0.run(visitor, BoardRequest::Post(Box::new(position)), Durability::Synced).await
    }
}
