//! The analysis board's way in.

use std::sync::Arc;

use anyhow::{Context, Result, bail};

use super::boards::Denied;
use super::jobs::analysis;
use super::state::Shared;
use super::transaction::{Handled, Transaction};
use crate::chat::{Person, Place};
use crate::command::args::GameRef;
use crate::engine::Analysis;
use crate::handlers::{Actor, Input, Settings, Studied, StudyWork, Via, Work};
use crate::janggi::{Game, Position};
use crate::store::Durability;
use crate::text::Lang;

#[derive(Clone)]
pub struct Studies(pub(super) Arc<Shared>);

/// Where a game is studied, and by whom.
pub struct Student {
    pub place: Place,
    pub person: Option<Person>,
    pub lang: Lang,
}

impl Studies {
    /// What a key opens, and its chat's language.
    pub async fn find(&self, key: &str) -> Result<Option<(Place, GameRef, Lang)>> {
        let mut db = self.0.store.lock().await;
        let Some((place, name)) = db.studied(key).await? else { return Ok(None) };
        let (chat, settings): (_, Settings) = db.chat(place.chat).await?;
        Ok(GameRef::read(&name).map(|game| (Place { chat, ..place }, game, settings.lang)))
    }

    pub async fn open(&self, student: &Student, game: GameRef) -> Result<Result<Studied, Denied>> {
        Ok(match self.ask(student, StudyWork::Open(game)).await? {
            Ok(studied) => Ok(studied.context("nothing was opened")?),
            Err(denied) => Err(denied),
        })
    }

    pub async fn analyse(&self, student: &Student, game: Game) -> Result<Result<Analysis, Denied>> {
        if let Err(denied) = self.ask(student, StudyWork::Analyse(Box::new(game.clone()))).await? {
            return Ok(Err(denied));
        }
        analysis::run(&self.0, student.place.chat, move |engine| Ok(engine.analyse(&game, analysis::BOARD_NODES))).await
    }

    pub async fn post(&self, student: &Student, position: Position) -> Result<Result<(), Denied>> {
        Ok(self.ask(student, StudyWork::Post(Box::new(position))).await?.map(drop))
    }

    async fn ask(&self, student: &Student, work: StudyWork) -> Result<Result<Option<Studied>, Denied>> {
        let door = self.0.door(student.place.chat.door).context("its chat's door is not open")?;
        let durability = if let StudyWork::Post(_) = work { Durability::Synced } else { Durability::Lazy };
        let mut transaction = Transaction::begin(&self.0, door, durability).await?;
        let actor = Actor { person: student.person.clone(), via: Via::Touch(student.lang), ..Actor::default() };
        let input = Input { actor, ..transaction.input(student.place, Work::Study(work)) };
        let Handled::Done(toast) = transaction.run(input).await? else { bail!("its handler failed") };
        transaction.commit().await?;
        Ok(match transaction.denial {
            Some(kind) => Err(Denied { kind, reason: toast.unwrap_or_default() }),
            None => Ok(transaction.studied.take()),
        })
    }
}
