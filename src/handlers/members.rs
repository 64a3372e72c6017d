//! Who has been seen in a group, which lets them vote and be named.

use std::collections::HashSet;

use super::context::Context;
use super::memos;
use super::output::{Change, Weight};
use super::stop::Result;
use crate::chat::{Person, Timestamp, UserId};
use crate::janggi::{BySide, Side, fold};
use crate::store::Db;
use crate::table::Table;

/// Notes that the actor is here. A player's move says nothing new.
pub async fn note(cx: &mut Context<'_>) -> Result {
    let Some(person) = cx.actor.person.as_ref().filter(|_| cx.actor.is_in_chat() && !cx.chat.venue.kind.is_private())
    else {
        return Ok(());
    };
    let has_moved = cx.out.weight == Weight::Play
        && cx.table.as_ref().is_some_and(|table| table.has_begun() && table.voting().is_none());
    if has_moved || cx.out.has_erased {
        return Ok(());
    }
    let memo = || memos::member(cx.chat.place.chat).of(person.id);
    if cx.db.recall(memo(), cx.moment.wall).await?.is_none() {
        // Their touch board may let them vote now.
        let voted = cx.table.iter().chain(&cx.others).filter(|table| table.voting().is_some());
        cx.out.changes.extend(voted.map(|table| Change { table: table.id, events: Vec::new() }));
    }
    Ok(cx.db.remember(memo(), person.username.clone(), cx.moment.wall).await?)
}

/// For each side that a chat plays, those who have been seen there.
pub async fn crowds(db: &mut Db, table: &Table, now: Timestamp) -> anyhow::Result<BySide<HashSet<UserId>>> {
    let mut crowds: BySide<HashSet<UserId>> = BySide::default();
    for &place in &table.places {
        let Some(side) = table.crowd_at(place) else { continue };
        crowds[side].extend(db.recall_all(memos::member(place.chat), now).await?.into_iter().map(|member| member.0));
    }
    Ok(crowds)
}

/// Lets the actor take a seat that is kept for their username, and act for their chat.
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

/// The member who has this username.
pub async fn by_username(cx: &mut Context<'_>, username: &str) -> Result<Option<UserId>> {
    let members = cx.db.recall_all(memos::member(cx.chat.place.chat), cx.moment.wall).await?;
    let mut fitting = members.into_iter().filter(|member| member.1.as_deref() == Some(username));
    // If two have had it, nothing says whose it is now.
    Ok(fitting.next().filter(|_| fitting.next().is_none()).map(|member| member.0))
}

/// Those of these people whom the words may mean: by a mention, a username, a name or else a part of one.
pub async fn find(cx: &mut Context<'_>, typed: &str, among: &[Person]) -> Result<Vec<UserId>> {
    let typed = fold(typed);
    let name = typed.trim_start_matches('@');
    let named = match name {
        "" => cx.actor.named().map(|person| person.id),
        _ => by_username(cx, name).await?.filter(|_| typed.starts_with('@')),
    };
    let fitting = |fits: &dyn Fn(&Person) -> bool| {
        Vec::from_iter(among.iter().filter(|person| fits(person)).map(|person| person.id))
    };
    if named.is_some() || name.is_empty() {
        return Ok(fitting(&|person| Some(person.id) == named));
    }
    let exact = fitting(&|person| fold(&person.name) == name);
    Ok(if exact.is_empty() { fitting(&|person| fold(&person.name).contains(name)) } else { exact })
}
