//! A long search of one position, in turns with other chats.

use std::ops::ControlFlow;

use anyhow::{Context, Result};
use tokio_util::sync::CancellationToken;

use crate::chat::ChatId;
use crate::engine::Engine;
use crate::runtime::state::{Chore, Shared};

/// Searches are measured in nodes and not in time, so that a busy bot gives the same answers.
pub const CHAT_NODES: u64 = 1_500_000;
pub const BOARD_NODES: u64 = 300_000;

pub async fn run<T: Send + 'static>(
    shared: &Shared,
    chat: ChatId,
    work: impl FnOnce(&mut Engine) -> T + Send + 'static,
) -> Result<T> {
    run_until(shared, chat, CancellationToken::new(), work).await?.context("nothing calls this search off")
}

/// There is no result once it is `unwanted`: it then leaves the line, or stops searching.
pub async fn run_until<T: Send + 'static>(
    shared: &Shared,
    chat: ChatId,
    unwanted: CancellationToken,
    work: impl FnOnce(&mut Engine) -> T + Send + 'static,
) -> Result<Option<T>> {
    let waiting = async { (shared.analyses.take(chat).await, shared.background.slices(Chore::Analysis, chat).await) };
    let Some((_turn, mut slices)) = unwanted.run_until_cancelled(waiting).await else { return Ok(None) };
    let watched = unwanted.clone();
    let pause = move || {
        slices.pause();
        if watched.is_cancelled() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    };
    let found = shared.engines.lend(move |engine| engine.pausing(pause, work)).await?;
    Ok(Some(found).filter(|_| !unwanted.is_cancelled()))
}
