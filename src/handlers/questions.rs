//! `/resign`, `/draw`, `/undo`, `/cancel`, and the answers to them.

use std::time::Duration;

use super::context::Context;
use super::stop::Result;
use super::{personal, tables};
use crate::chat::UserId;
use crate::command::args::{Confirmation, Consent};
use crate::present::question_stamp;
use crate::table::{Action, Objection, Player, Proposal, Table};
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

pub async fn yes(cx: &mut Context<'_>) -> Result {
    answer(cx, true).await
}

pub async fn no(cx: &mut Context<'_>) -> Result {
    answer(cx, false).await
}

async fn propose(cx: &mut Context<'_>, proposal: Proposal) -> Result {
    cx.require_present_board()?;
    tables::act(cx, Action::Propose(proposal)).await
}

async fn answer(cx: &mut Context<'_>, yes: bool) -> Result {
    let user = cx.actor.user()?;
    let asking = cx.table.as_ref().filter(|table| table.question().is_some());
    let stamp = asking.map(question_stamp);
    let is_for_table = cx.actor.has_tapped() || asking.is_some_and(|table| is_asked(table, user));
    if !is_for_table && personal::is_asked_to_forget(cx, user).await? {
        return personal::forget(cx, Confirmation(Some(yes))).await;
    }
    cx.actor.require(stamp)?;
    stamp.ok_or(Objection::NoQuestion)?;
    tables::act(cx, Action::Answer(yes)).await
}

/// Whether the open question waits for this person's yes.
fn is_asked(table: &Table, user: UserId) -> bool {
    table.question().is_some_and(|question| table.seats()[question.answerer()] == Some(Player::Person(user)))
}
