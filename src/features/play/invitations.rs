//! `/invite`, and its link: a table whose other seat is for someone elsewhere.

use super::{looking, opening, space, suggestions};
use crate::bot::prelude::*;
use crate::command::args::InviteRequest;
use crate::secret;
use crate::store::{Board, Find, Sitting};
use crate::table::Opponent;

pub async fn invite(cx: &mut Context<'_>, request: InviteRequest) -> Result {
    let InviteRequest::Open(options) = request else {
        cx.actor.require(cx.table.as_ref().map(card_stamp))?;
        return turn_away(cx).await;
    };
    if options.solo {
        return Err(say!(cx.lang(), "invitation-not-solo").into());
    }
    let audience = cx.table_audience().await?;
    let open = cx.table.as_ref().and_then(|table| audience.invitation(table));
    if let Some(invitation) = open.filter(|_| options == TableOptions::default()) {
        cx.tell(invitation);
        return Ok(());
    }
    let opening = opening::laid(cx, &options, Opponent::Invited(TableKey(secret::token()?))).await?;
    opening::open(cx, opening).await
}

/// Accepts an invitation for a person in their private chat, or for a group that will vote. That chat shows the table
/// from then on.
pub async fn accept(cx: &mut Context<'_>, key: TableKey) -> Result {
    let user = cx.actor.user()?;
    suggestions::open_table(cx, &key).await?;
    let found = cx.db.board(Find::Key(&key)).await?.filter(|board| board.invitation.as_ref() == Some(&key));
    let Some(Board { sitting: Sitting::Open(mut table), .. }) = found else {
        return Err(say!(cx.lang(), "invitation-ended").into());
    };
    if !chat::is_any_served(cx, &table.places).await? {
        return Err(say!(cx.lang(), "invitation-ended").into());
    }
    let is_for_group = table.voting().is_some() && !cx.chat.venue.kind.is_private();
    let is_own_group = is_for_group && table.places.iter().any(|place| place.chat == cx.chat.place.chat);
    match (table.seat_of(user).is_some() || is_own_group, table.is_full()) {
        (true, true) if tables::turn_to(cx, table.id).await? => return looking::show_table(cx).await,
        (true, true) => return Err(say!(cx.lang(), "already-seated").into()),
        (true, false) => return Err(say!(cx.lang(), "invitation-own").into()),
        (false, true) => return Err(TableRefusal::SeatsTaken.into()),
        (false, false) if !cx.chat.venue.kind.is_private() && !is_for_group => {
            return Err(say!(cx.lang(), "invitation-in-private").into());
        }
        (false, false) => {}
    }
    space::make(cx, user, false).await?;
    cx.db.add_place(table.id, cx.chat.place).await?;
    table.places.push(cx.chat.place);
    cx.table = Some(*table);
    tables::adopt_time(cx).await?;
    if is_for_group {
        return tables::act_as(cx, Player::Crowd(Team::Away), Action::Accept(key)).await;
    }
    tables::act(cx, Action::Accept(key)).await
}

/// Unseats whoever accepted the invitation. They lose the link and their view of the table. A guest is erased.
pub async fn turn_away(cx: &mut Context<'_>) -> Result {
    let taker = cx.table()?.may_turn_away(cx.actor.user()?)?;
    let key = TableKey(secret::token()?);
    tables::act(cx, Action::TurnAway(key.clone())).await?;
    let table = cx.table_mut()?;
    let id = table.id;
    for place in table.places.split_off(1) {
        cx.db.remove_place(id, place).await?;
    }
    cx.db.change_invitation(id, &key).await?;
    if let Some(guest) = taker.user().filter(|user| user.door == DoorId::GUESTS) {
        cx.db.forget(guest).await?;
    }
    Ok(())
}
