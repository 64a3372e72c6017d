//! The tables of one place: whether another may be opened, and `/tables`.

use super::looking;
use crate::bot::prelude::*;
use crate::command::args::{Consent, Setting, TablesRequest};

/// Clears the table that a new one replaces, if any. A person's open invitation is replaced without asking only by
/// another invitation of theirs.
pub async fn make(cx: &mut Context<'_>, user: UserId, for_invitation: bool) -> Result {
    let is_own_invitation =
        |table: &&Table| for_invitation && table.open_invitation().is_some_and(|it| it.inviter == user);
    let own = counted(cx).find(is_own_invitation).map(|table| table.id);
    let replaced = if own.is_some() { own } else { require(cx, user)? };
    if let Some(id) = replaced
        && tables::turn_to(cx, id).await?
    {
        let wall = cx.moment.wall;
        let events = cx.table_mut()?.make_way(wall);
        tables::publish(cx, events).await?;
    }
    tables::leave(cx).await
}

/// Refuses unless this person may open a table here. Returns the table that the new one would replace, if any.
pub fn require(cx: &Context<'_>, user: UserId) -> Result<Option<TableId>> {
    let unstarted = || counted(cx).filter(|table| !table.has_begun());
    if let Some(own) = unstarted().find(|table| table.is_alone(user) && table.open_invitation().is_none()) {
        return Ok(Some(own.id));
    }
    let allowed = cx.chat.settings.side_tables + 1;
    let Some(table) = counted(cx).next().filter(|_| counted(cx).count() >= allowed.into()) else { return Ok(None) };
    let is_idle = |table: &&Table| table.protection(cx.moment.now) == Some(Duration::ZERO);
    if let Some(idle) = unstarted().find(is_idle) {
        return Ok(Some(idle.id));
    }
    let lang = cx.lang();
    let table = counted(cx).find(is_idle).unwrap_or(table);
    let (text, may_clear) = match table.protection(cx.moment.now) {
        _ if table.open_invitation().is_some() => (say!(lang, "table-invited"), table.side_of(user).is_ok()),
        Some(left) if table.is_open_to_all() => (say!(lang, "table-waiting", left = span(lang, left)), false),
        Some(Duration::ZERO) => (say!(lang, "table-abandoned"), true),
        _ if table.seat_of(user).is_some() => (say!(lang, "table-yours"), true),
        _ => (say!(lang, "table-busy"), false),
    };
    let raise = (allowed < Setting::MOST_TABLES).then(|| say!(lang, "tables-raise", more = allowed + 1));
    let clear = button(label!(lang, "button-cancel"), Command::Cancel(Consent::Ask).tap().stamped(board_stamp(table)));
    let post = Post::from(Html::lines([text].into_iter().chain(raise)));
    Err(post.with_row([Offer::Board.button(lang)].into_iter().chain(may_clear.then_some(clear))).into())
}

/// Whether another place could show one more table.
pub async fn has_space(cx: &mut Context<'_>, place: Place) -> Result<bool> {
    let allowed = cx.chat_at(place).await?.map_or(0, |chat| chat.settings.side_tables);
    Ok(cx.db.tables_at(place).await?.iter().filter(|table| table.contest().is_none()).count() <= allowed.into())
}

/// The lowest table number that is not in use here.
pub fn free_number(cx: &Context<'_>) -> u8 {
    number_beside(&cx.others)
}

pub fn number_beside(tables: &[Table]) -> u8 {
    (1..u8::MAX).find(|&number| tables.iter().all(|table| table.number != number)).unwrap_or(u8::MAX)
}

/// The tables that count towards the chat's limit: all but a contest's. The current table comes first.
fn counted<'a>(cx: &'a Context<'_>) -> impl Iterator<Item = &'a Table> {
    cx.tables().filter(|table| table.contest().is_none())
}

pub async fn list(cx: &mut Context<'_>, TablesRequest(number): TablesRequest) -> Result {
    let lang = cx.lang();
    let mut shown = Vec::from_iter(cx.tables().cloned());
    shown.sort_by_key(|table| table.number);
    if let Some(number) = number {
        let table = shown.iter().find(|table| table.number == number);
        tables::turn_to(cx, table.ok_or_else(|| say!(lang, "table-unknown", number = number))?.id).await?;
        return looking::board(cx).await;
    }
    let buttons = shown.iter().map(|table| {
        button(label!(lang, "table-number", number = table.number), Command::Board.tap().stamped(board_stamp(table)))
    });
    let buttons = rows(buttons.collect(), 4);
    if cx.chat.venue.kind.is_private() {
        let user = cx.actor.user()?;
        let mut own = cx.db.tables_around(user).await?;
        own.retain(|table| table.seat_of(user).is_some());
        shown.extend(own.into_iter().filter(|table| !table.places.contains(&cx.chat.place)));
    }
    if shown.is_empty() {
        return Err(Error::NoTable);
    }
    let mut parts = vec![say!(lang, "tables-heading", count = shown.len())];
    for table in &shown {
        let now = cx.surroundings.own_time(table.door).unwrap_or(cx.moment.now);
        let is_here = table.places.contains(&cx.chat.place);
        parts.push(cx.audience_of(table).await?.table_status(table, is_here, now));
    }
    cx.tell(Post::from(Html::join(parts, "\n\n")).with_rows(buttons));
    Ok(())
}
