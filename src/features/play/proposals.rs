//! `/resign`, `/draw`, `/undo`, `/pause`, `/resume` and `/cancel`.

use crate::bot::prelude::*;
use crate::command::args::Consent;

pub async fn resign(cx: &mut Context<'_>) -> Result {
    propose(cx, Proposal::Resign).await
}

pub async fn draw(cx: &mut Context<'_>) -> Result {
    propose(cx, Proposal::Draw).await
}

pub async fn undo(cx: &mut Context<'_>) -> Result {
    propose(cx, Proposal::Undo).await
}

pub async fn pause(cx: &mut Context<'_>) -> Result {
    propose(cx, Proposal::Pause).await
}

pub async fn resume(cx: &mut Context<'_>) -> Result {
    cx.require_present_board()?;
    tables::act(cx, Action::Resume).await
}

/// `/cancel`. A player needs the opponent's consent, even if they are an admin, unless they say `force`. Anyone who
/// clears a game that is not theirs alone must first confirm.
pub async fn cancel(cx: &mut Context<'_>, consent: Consent) -> Result {
    cx.require_present_board()?;
    let user = cx.actor.user()?;
    let table = cx.table()?;
    let is_idle = table.protection(cx.moment.now) == Some(Duration::ZERO);
    // Everyone is an admin of their private chat, but that must not let them force an opponent in another chat.
    let must_ask = consent == Consent::Ask || cx.chat.venue.kind.is_private() && !table.is_alone(user);
    let is_under_way = table.has_begun() || table.ballot_closes().is_some();
    let is_member = table.side_of(user).is_ok();
    let is_own = table.seat_of(user).is_some() && (table.is_alone(user) || !is_under_way);
    if is_own || (is_member && is_under_way && must_ask && !is_idle) {
        return propose(cx, Proposal::Cancel).await;
    }
    if !(is_idle || (is_member && must_ask) || cx.actor.is_admin(cx.chat.venue.kind)?) {
        return Err(say!(cx.lang(), "cancel-not-yours").into());
    }
    if !is_clearing_confirmed(cx, consent).await? {
        return Ok(());
    }
    let wall = cx.moment.wall;
    let events = cx.table_mut()?.cancel(wall);
    tables::publish(cx, events).await
}

async fn is_clearing_confirmed(cx: &mut Context<'_>, consent: Consent) -> Result<bool> {
    let lang = cx.lang();
    let audience = cx.table_audience().await?;
    let table = cx.table()?;
    let plies = table.play().map_or(0, |play| play.game.plies().len());
    let question = say!(lang, "cancel-confirm", pairing = audience.seats(table), plies = plies);
    let wording = Wording { text: say!(lang, "ask-how", question = question), agree: label!(lang, "agree-cancel") };
    let kept = Command::Cancel(consent).tap().stamped(board_stamp(table));
    asking::confirm(cx, kept, wording, Confirmation(None)).await
}

async fn propose(cx: &mut Context<'_>, proposal: Proposal) -> Result {
    cx.require_present_board()?;
    tables::act(cx, Action::Propose(proposal)).await
}
