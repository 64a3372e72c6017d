//! A long search of one position, in turns with other chats.

use anyhow::Result;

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
    let _turn = shared.analyses.take(chat).await;
    let mut slices = shared.background.slices(Chore::Analysis, chat).await;
    shared.engines.lend(move |engine| engine.pausing(move || slices.pause(), work)).await
}
