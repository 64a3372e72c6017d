//! Clocks that start and run out, and what happens to a table when a player or the bot leaves its chat.

use super::looking;
use crate::bot::prelude::*;
use crate::table::Hold;

pub async fn deadline(cx: &mut Context<'_>) -> Result {
    let Some(table) = &mut cx.table else { return Ok(()) };
    let events = table.ring(cx.moment);
    tables::publish(cx, events).await
}

pub fn delivered(cx: &mut Context<'_>, board: Option<u32>, hold: Option<Hold>) -> Result {
    let Some(table) = &mut cx.table else { return Ok(()) };
    if let Some(hold) = hold {
        table.release_clock(hold, cx.moment.acted);
    }
    if let Some(version) = board {
        table.board_arrived(version, cx.moment.acted);
    }
    Ok(())
}

pub async fn claim(cx: &mut Context<'_>) -> Result {
    cx.actor.require_owner(board_stamp(cx.table()?))?;
    tables::act(cx, Action::Claim).await
}

/// Handles a player leaving the chat. Nothing changes if they can go on playing in their private chat.
pub async fn left_table(cx: &mut Context<'_>, user: UserId) -> Result {
    let places = cx.table()?.places.clone();
    if places.into_iter().any(|place| cx.kind_of(place) == Some(ChatKind::Private(user))) {
        return Ok(());
    }
    let wall = cx.moment.wall;
    let events = cx.table_mut()?.note_departure(user, wall);
    tables::publish(cx, events).await
}

pub async fn absence(cx: &mut Context<'_>, back: bool) -> Result {
    let Some(table) = &mut cx.table else { return Ok(()) };
    if table.door == cx.chat.place.chat.door {
        table.suspend(cx.moment.now);
    }
    if back && chat::is_allowed(cx).await? { looking::show_table(cx).await } else { Ok(()) }
}

/// The owner has dropped the chat, or has allowed it `back`. Unlike an absence, this also stops a guest's clock, since
/// their page no longer takes moves.
pub async fn admission(cx: &mut Context<'_>, back: bool) -> Result {
    let Some(table) = &mut cx.table else { return Ok(()) };
    table.suspend(cx.moment.now);
    if back { looking::show_table(cx).await } else { Ok(()) }
}
