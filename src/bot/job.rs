//! Slow work that a handler asks for. It is stored with the handler's commit, done outside any transaction, and done
//! again after a kill.

use std::sync::Arc;

use serde::de::DeserializeOwned;

use super::prelude::*;
use crate::chat::FileId;
use crate::shares::Shares;
use crate::store::Store;

/// One kind of slow work. `dispatch::jobs` lists all kinds.
///
/// A job waits in the database as JSON. A new field therefore needs a default, and a renamed one needs a migration.
#[async_trait]
pub trait Job: Serialize + DeserializeOwned + Send + Sync + 'static {
    /// The name under which it is stored.
    const NAME: &'static str;
    type Outcome: Send + Sync;

    fn terms(&self) -> JobTerms {
        JobTerms::BACKGROUND
    }

    /// What the job asks the engine, for the fair play check. It may be `None` if the handler has done that check.
    fn engine_use(&self) -> Option<Use<'_>>;

    async fn work(&self, workshop: &dyn Workshop) -> anyhow::Result<Self::Outcome>;

    /// Acts on the outcome, in the transaction that removes the job.
    async fn done(&self, cx: &mut Context<'_>, outcome: &Self::Outcome) -> Result;

    /// Runs if [`Job::work`] or [`Job::done`] has failed.
    async fn failed(&self, cx: &mut Context<'_>) -> Result {
        Err(say!(cx.lang(), "job-failed").into())
    }
}

/// What the runtime must know of a job to admit and to finish it.
#[derive(Clone, Copy)]
pub struct JobTerms {
    /// Whether no game waits for it. A chat may have only a few such jobs at a time.
    pub is_background: bool,
    /// How many messages it will lead to.
    pub messages: usize,
    /// How much of the requester's analysis allowance the job uses.
    pub analysis_cost: u32,
    /// The table at which its outcome is handled.
    pub table: Option<TableId>,
    /// Whether the job may delete large stored files, whose data should then be erased soon.
    pub drops_files: bool,
}

impl JobTerms {
    pub const BACKGROUND: JobTerms =
        JobTerms { is_background: true, messages: 1, analysis_cost: 0, table: None, drops_files: false };
}

/// What a job can use while it works.
#[async_trait]
pub trait Workshop: Sync {
    fn chat(&self) -> ChatId;
    fn store(&self) -> &Store;
    fn shares(&self) -> &Shares;
    fn wall(&self) -> Timestamp;
    /// Whether the computer takes a moment before it replies, as a person would.
    fn takes_its_time(&self) -> bool;
    /// Fetches a file of at most `limit` bytes from the chat service, with a few retries.
    async fn download(&self, file: &FileId, limit: usize) -> Option<Vec<u8>>;
    /// Runs a step, such as a progress report, in the place where the job was started, and commits it.
    async fn run(&self, step: Arc<dyn Step>) -> anyhow::Result<()>;
}

/// A handler together with its arguments. The runtime can run it without knowing its feature.
#[async_trait]
pub trait Step: Send + Sync {
    async fn run(&self, cx: &mut Context<'_>) -> Result;
}

/// A [`Job`] of any kind.
#[async_trait]
pub trait AnyJob: Send + Sync {
    fn stored(&self) -> serde_json::Result<(&'static str, serde_json::Value)>;
    fn terms(&self) -> JobTerms;
    fn engine_use(&self) -> Option<Use<'_>>;
    /// Does the work, and returns the step that acts on its outcome.
    async fn work(self: Arc<Self>, workshop: &dyn Workshop) -> anyhow::Result<Arc<dyn Step>>;
    fn failure(self: Arc<Self>) -> Arc<dyn Step>;
}

#[async_trait]
impl<J: Job> AnyJob for J {
    fn stored(&self) -> serde_json::Result<(&'static str, serde_json::Value)> {
        Ok((J::NAME, serde_json::to_value(self)?))
    }

    fn terms(&self) -> JobTerms {
        Job::terms(self)
    }

    fn engine_use(&self) -> Option<Use<'_>> {
        Job::engine_use(self)
    }

    async fn work(self: Arc<Self>, workshop: &dyn Workshop) -> anyhow::Result<Arc<dyn Step>> {
        let outcome = Job::work(&*self, workshop).await?;
        Ok(Arc::new(Ended(self, Some(outcome))))
    }

    fn failure(self: Arc<Self>) -> Arc<dyn Step> {
        Arc::new(Ended(self, None))
    }
}

/// A job with its outcome, or with none if it has failed.
struct Ended<J: Job>(Arc<J>, Option<J::Outcome>);

#[async_trait]
impl<J: Job> Step for Ended<J> {
    async fn run(&self, cx: &mut Context<'_>) -> Result {
        match &self.1 {
            Some(outcome) => self.0.done(cx, outcome).await,
            None => self.0.failed(cx).await,
        }
    }
}
