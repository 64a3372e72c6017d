//! What the engine's thoughts about a running game lead to: its move, its answer to a draw offer, a hint.

use super::context::Context;
use super::job::Purpose;
use super::stop::{Result, Stop};
use super::tables;
use crate::engine::Thought;
use crate::table::{Action, Table, Versions};
use crate::text::say;

/// After so many plies it takes a draw when it stands level, and before that only when it stands worse.
const LONG_GAME: usize = 80;
const LEVEL_CHANCES: f32 = 0.55;
const WORSE_CHANCES: f32 = 0.35;

pub async fn hint(cx: &mut Context<'_>) -> Result {
    cx.require_present_board()?;
    let table = cx.table()?.clone();
    table.may_hint(cx.actor.user()?)?;
    cx.whisper(say!(cx.lang(), "thinking"));
    tables::think(cx, &table, Purpose::Hint);
    Ok(())
}

/// A thought that a move, an undo, a pause or the game's end has overtaken is dropped.
pub async fn thought(cx: &mut Context<'_>, purpose: Purpose, versions: Versions, thought: Thought) -> Result {
    let is_awaited = |table: &&mut Table| table.versions().board == versions.board && table.pause().is_none();
    let table = cx.table.as_mut().filter(is_awaited).ok_or(Stop::Silence)?;
    match purpose {
        Purpose::Move(_) => make_move(cx, thought).await,
        Purpose::Hint => {
            let events = table.give_hint(thought.best)?;
            tables::publish(cx, events).await
        }
        Purpose::DrawOffer if table.question().is_some() && table.versions() == versions => {
            answer_offer(cx, thought).await
        }
        Purpose::DrawOffer => Ok(()),
    }
}

async fn make_move(cx: &mut Context<'_>, thought: Thought) -> Result {
    let table = cx.table()?;
    let play = table.play()?;
    let computer = play.players[play.turn()];
    // Its move would clear an offer that it has not answered yet.
    if table.question().is_some_and(|question| play.players[question.answerer()] == computer) {
        answer_offer(cx, thought).await?;
    }
    if cx.table.is_some() { tables::act_as(cx, computer, Action::Move(thought.best)).await } else { Ok(()) }
}

async fn answer_offer(cx: &mut Context<'_>, thought: Thought) -> Result {
    let table = cx.table()?;
    let play = table.play()?;
    let side = table.question().ok_or(Stop::Silence)?.answerer();
    let chances = if play.turn() == side { thought.chances } else { 1.0 - thought.chances };
    let agrees = chances < if play.game.plies().len() >= LONG_GAME { LEVEL_CHANCES } else { WORSE_CHANCES };
    tables::act_as(cx, play.players[side], Action::Answer(agrees)).await
}
