//! The analysis board's way in.

use std::sync::Arc;

use anyhow::{Context, Result, bail};
use tokio_util::sync::CancellationToken;

use super::admission;
use super::boards::Denied;
use super::jobs::analysis;
use super::state::Shared;
use super::transaction::{Handled, Transaction};
use crate::chat::{Person, Place};
use crate::command::args::GameRef;
use crate::engine::{Analysis, Engine};
use crate::handlers::{Actor, BOARD_COST, Input, Refusal, Settings, Studied, StudyWork, Via, Work};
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

    /// It counts among its chat's background work. There is no analysis if it has become `unwanted` meanwhile.
    pub async fn analyse(
        &self,
        student: &Student,
        game: Game,
        unwanted: CancellationToken,
    ) -> Result<Result<Option<Analysis>, Denied>> {
        let (shared, chat) = (&*self.0, student.place.chat);
        let mut transaction = self.begin(student, Durability::Lazy).await?;
        let work = match admission::has_room_for_one(shared, &mut transaction.db, chat).await? {
            true => Work::Study(StudyWork::Analyse(Box::new(game.clone()))),
            false => Work::Refuse(Refusal::TooManyJobs),
        };
        if let Err(denied) = decide(&mut transaction, student, work).await? {
            return Ok(Err(denied));
        }
        // The database is still held, so no other request can take the same room or allowance.
        let _counted = shared.board_analyses.add(chat);
        student.person.iter().for_each(|person| shared.charge_analysis(person.id, BOARD_COST));
        drop(transaction);
        let search = move |engine: &mut Engine| engine.analyse(&game, analysis::BOARD_NODES);
        analysis::run_until(shared, chat, unwanted, search).await.map(Ok)
    }

    pub async fn post(&self, student: &Student, position: Position) -> Result<Result<(), Denied>> {
        Ok(self.ask(student, StudyWork::Post(Box::new(position))).await?.map(drop))
    }

    async fn ask(&self, student: &Student, work: StudyWork) -> Result<Result<Option<Studied>, Denied>> {
        let durability = if let StudyWork::Post(_) = work { Durability::Synced } else { Durability::Lazy };
        decide(&mut self.begin(student, durability).await?, student, Work::Study(work)).await
    }

    async fn begin(&self, student: &Student, durability: Durability) -> Result<Transaction<'_>> {
        let door = self.0.door(student.place.chat.door).context("its chat's door is not open")?;
        Transaction::begin(&self.0, door, durability).await
    }
}

/// Runs a student's work and commits it.
async fn decide(
    transaction: &mut Transaction<'_>,
    student: &Student,
    work: Work,
) -> Result<Result<Option<Studied>, Denied>> {
    let actor = Actor { person: student.person.clone(), via: Via::Touch(student.lang), ..Actor::default() };
    let input = Input { actor, ..transaction.input(student.place, work) };
    let Handled::Done(toast) = transaction.run(input).await? else { bail!("its handler failed") };
    transaction.commit().await?;
    Ok(match transaction.denial {
        Some(kind) => Err(Denied { kind, reason: toast.unwrap_or_default() }),
        None => Ok(transaction.studied.take()),
    })
}
