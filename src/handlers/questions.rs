//! `/resign`, `/draw`, `/undo` and `/cancel`.

use std::time::Duration;

use super::context::Context;
use super::stop::Result;
use super::tables;
use crate::command::args::Consent;
use crate::table::{Action, Proposal};
use crate::text::say;

pub async fn resign(cx: &mut Context<'_>) -> Result {
    propose(cx, Proposal::Resign).await
}

pub async fn draw(cx: &mut Context<'_>) -> Result {
    propose(cx, Proposal::Draw).await
}

pub async fn undo(cx: &mut Context<'_>) -> Result {
    propose(cx, Proposal::Undo).await
}

/// A player asks their opponent, even a player who is an admin, unless they say `force`.
pub async fn cancel(cx: &mut Context<'_>, consent: Consent) -> Result {
    cx.require_present_board()?;
    let user = cx.actor.user()?;
    let table = cx.table()?;
    if table.protection(cx.moment.now) != Some(Duration::ZERO) {
        // Everyone is the admin of their own chat, which gives no power over someone in another.
        let must_ask = consent == Consent::Ask || cx.chat.venue.kind.is_private() && !table.is_alone(user);
        if table.side_of(user).is_ok() && must_ask {
            return propose(cx, Proposal::Cancel).await;
        }
        if !cx.actor.is_admin(cx.chat.venue.kind)? {
            return Err(say!(cx.lang(), "cancel-not-yours").into());
        }
    }
    let wall = cx.moment.wall;
    let events = cx.table_mut()?.cancel(wall);
    tables::publish(cx, events).await
}

async fn propose(cx: &mut Context<'_>, proposal: Proposal) -> Result {
    cx.require_present_board()?;
    tables::act(cx, Action::Propose(proposal)).await
}
