//! Clocks that start and run out, and players who leave.

use super::context::Context;
use super::stop::Result;
use super::tables;
use crate::present::board_stamp;
use crate::table::{Action, Hold};

pub async fn deadline(cx: &mut Context<'_>) -> Result {
    let Some(table) = &mut cx.table else { return Ok(()) };
    let events = table.ring(cx.moment);
    tables::publish(cx, events).await
}

/// Ends the game if the actor's flag had fallen when they acted, and says whether it did.
pub async fn end_if_late(cx: &mut Context<'_>) -> Result<bool> {
    let user = cx.actor.user().ok();
    match cx.table.as_mut().zip(user).and_then(|(table, user)| table.end_if_late(user, cx.moment)) {
        Some(events) => tables::publish(cx, events).await.map(|()| true),
        None => Ok(false),
    }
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
