//! Who has been seen in a group, which lets them vote and be named.

use std::collections::HashSet;

use super::output::{Change, RefusalKind};
use super::prelude::*;
use crate::store::MEMBERS_KEPT;

/// Updates the actor's stored name, if they have one. [`note`] does this after every request except a move, so a
/// handler needs to call it only before it shows or looks up names.
pub async fn refresh_name(cx: &mut Context<'_>) -> Result {
    let Some(person) = cx.actor.person.as_ref().filter(|_| cx.actor.is_in_chat()) else { return Ok(()) };
    Ok(cx.db.refresh_name(person).await?)
}

/// Records the actor's name and that they are in this group. A seated player's move is skipped, as it adds nothing.
pub async fn note(cx: &mut Context<'_>) -> Result {
    let has_moved = cx.out.weight == Weight::Play
        && cx.table.as_ref().is_some_and(|table| table.has_begun() && table.voting().is_none());
    // A second tap on the button that has erased someone must not store them again.
    if has_moved || cx.out.refusal_kind == Some(RefusalKind::Stale) {
        return Ok(());
    }
    refresh_name(cx).await?;
    let Some(person) = cx.actor.person.as_ref().filter(|_| cx.actor.is_in_chat() && !cx.chat.venue.kind.is_private())
    else {
        return Ok(());
    };
    if !cx.db.is_member(cx.chat.place.chat, person.id, cx.moment.wall).await? {
        if cx.actor.has_tapped() && cx.db.recall(left_memo(cx, person.id), cx.moment.wall).await?.is_some() {
            return Ok(());
        }
        // A new member may be entitled to vote, so refresh the touch boards of tables that play by vote.
        let voted = cx.table.iter().chain(&cx.others).filter(|table| table.voting().is_some());
        cx.out.changes.extend(voted.map(|table| Change { table: table.id, events: Vec::new() }));
    }
    // Only a chat service knows the username of someone who has an account, so a room must not overwrite it.
    if cx.actor.room.is_some() && person.id.door != DoorId::ROOMS {
        return Ok(());
    }
    Ok(cx.db.note_member(cx.chat.place.chat, person, cx.moment.wall).await?)
}

/// Notes that someone has left this group. They may still see its old buttons, so only a message makes them a member again.
pub async fn leave(cx: &mut Context<'_>, user: UserId) -> Result {
    let (memo, chat, now) = (left_memo(cx, user), cx.chat.place.chat, cx.moment.wall);
    if cx.db.is_member(chat, user, now).await? {
        cx.db.remember(memo, true, now).await?;
    }
    Ok(cx.db.drop_members(chat, Some(user)).await?)
}

fn left_memo(cx: &Context<'_>, user: UserId) -> Memo<bool> {
    Memo::new(cx.chat.place.chat.into(), "left", MEMBERS_KEPT).of(user)
}

/// For each side that a crowd plays, the people who have been seen in its chat.
pub async fn crowds(db: &mut Db, table: &Table, now: Timestamp) -> anyhow::Result<BySide<HashSet<UserId>>> {
    let mut crowds: BySide<HashSet<UserId>> = BySide::default();
    for &place in &table.places {
        let Some(side) = table.crowd_at(place) else { continue };
        crowds[side].extend(db.members(place.chat, now).await?.into_iter().map(|member| member.0));
    }
    Ok(crowds)
}

/// Lets the actor take a seat that is reserved for their username, and vote with their chat's crowd.
pub async fn admit(cx: &mut Context<'_>, table: &mut Table) -> Result {
    let Some(person) = &cx.actor.person else { return Ok(()) };
    table.recognise(person);
    let seen: Vec<Side> = match table.voting() {
        None => return Ok(()),
        Some(_) if cx.actor.is_in_chat() => table.crowd_at(cx.chat.place).into_iter().collect(),
        Some(_) => {
            let crowds = crowds(cx.db, table, cx.moment.wall).await?;
            Side::ALL.into_iter().filter(|&side| crowds[side].contains(&person.id)).collect()
        }
    };
    table.admit_voter(person.id, &seen);
    Ok(())
}

pub fn is_username(text: &str) -> bool {
    (1..=32).contains(&text.chars().count()) && text.chars().all(|it| it.is_alphanumeric() || it == '_')
}
