//! Work for someone on a page that shows no table, such as the analysis board.

use std::sync::Arc;

use anyhow::{Context, Result, bail};
use tokio_util::sync::CancellationToken;

use super::boards::PageRefusal;
use crate::bot::{Actor, RuntimeRefusal, Step, Via};
use crate::chat::{Person, Place};
use crate::dispatch::{Input, Work};
use crate::engine::Engine;
use crate::runtime::admission;
use crate::runtime::shared::Shared;
use crate::runtime::transaction::{Handled, Transaction};
use crate::store::{Durability, Store};
use crate::text::Lang;

#[derive(Clone)]
pub struct Visits(pub Arc<Shared>);

/// Someone on a page, and the place whose game the page shows.
pub struct Visitor {
    pub place: Place,
    pub person: Option<Person>,
    pub lang: Lang,
}

impl Visits {
    pub fn store(&self) -> &Store {
        &self.0.store
    }

    /// Runs a step as the visitor, and commits it.
    pub async fn run(
        &self,
        visitor: &Visitor,
        step: impl Step + 'static,
        durability: Durability,
    ) -> Result<Result<(), PageRefusal>> {
        decide(&mut self.begin(visitor, durability).await?, visitor, Work::Step(Arc::new(step))).await
    }

    /// If `check` allows it, runs a search as part of the chat's background work and charges the visitor `cost`. The
    /// result is `None` if `unwanted` is cancelled meanwhile.
    pub async fn search<T: Send + 'static>(
        &self,
        visitor: &Visitor,
        (check, cost): (impl Step + 'static, u32),
        unwanted: CancellationToken,
        search: impl FnOnce(&mut Engine) -> T + Send + 'static,
    ) -> Result<Result<Option<T>, PageRefusal>> {
        let (shared, chat) = (&*self.0, visitor.place.chat);
        let mut transaction = self.begin(visitor, Durability::Lazy).await?;
        let work = match admission::has_room_for_one(shared, &mut transaction.db, chat).await? {
            true => Work::Step(Arc::new(check)),
            false => Work::Refuse(RuntimeRefusal::TooManyJobs),
        };
        if let Err(refusal) = decide(&mut transaction, visitor, work).await? {
            return Ok(Err(refusal));
        }
        // The database is still locked, so no other request can pass the same checks before this one is counted.
        let _counted = shared.shares.board_analyses.add(chat);
        visitor.person.iter().for_each(|person| shared.charge_analysis(person.id, cost));
        drop(transaction);
        shared.shares.search_until(chat, unwanted, search).await.map(Ok)
    }

    async fn begin(&self, visitor: &Visitor, durability: Durability) -> Result<Transaction<'_>> {
        let door = self.0.door(visitor.place.chat.door).context("its chat's door is not open")?;
        Transaction::begin(&self.0, door, durability).await
    }
}

async fn decide(transaction: &mut Transaction<'_>, visitor: &Visitor, work: Work) -> Result<Result<(), PageRefusal>> {
    let actor = Actor { person: visitor.person.clone(), via: Via::Touch(visitor.lang), ..Actor::default() };
    let input = Input { actor, ..transaction.input(visitor.place, work) };
    let Handled::Done(toast) = transaction.run(input).await? else { bail!("its handler failed") };
    transaction.commit().await?;
    Ok(transaction.refusal_kind.map_or(Ok(()), |kind| Err(PageRefusal { kind, reason: toast.unwrap_or_default() })))
}
