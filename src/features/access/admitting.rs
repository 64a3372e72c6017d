//! Bringing the bot to a chat, and `/chats`, by which the owner allows and drops chats.

use super::store::{self, State};
use super::{gate, owning, posts};
use crate::bot::AdmissionStep;
use crate::bot::prelude::*;
use crate::chat::RoomKey;
use crate::command::Request;
use crate::command::args::{ChatsRequest, StartRequest};
use crate::store::{FindRoom, Standing};

const CHATS_A_PAGE: u32 = 10;

pub async fn chats(cx: &mut Context<'_>, request: ChatsRequest) -> Result {
    let (lang, door) = (cx.lang(), cx.chat.place.chat.door);
    if !cx.chat.venue.kind.is_private() || !matches!(cx.standing, Standing::Owner | Standing::NewOwner) {
        return Err(say!(lang, "chats-owner-only").into());
    }
    if !gate::is_private(cx) {
        return Err(say!(lang, "chats-by-setting").into());
    }
    if cx.standing == Standing::NewOwner {
        // Otherwise the waiting requests would be listed a second time, as news.
        cx.db.set_owner_reachable(door, true).await?;
        cx.standing = Standing::Owner;
    }
    let (number, is_allowed) = match request {
        ChatsRequest::List(page) => {
            let list = list(cx, page).await?;
            cx.show(list);
            return Ok(());
        }
        ChatsRequest::Allow(number) => (number, true),
        ChatsRequest::Drop(number) => (number, false),
    };
    // The owner may answer any number of requests in a row.
    cx.out.weight = Weight::Urgent;
    let entry = store::numbered(cx.db, door, number).await?;
    let entry = entry.ok_or_else(|| say!(lang, "chats-no-such", number = number.to_string()))?;
    let was_served = cx.db.standing(entry.place.chat).await?.is_served();
    match (is_allowed, was_served) {
        (true, false) => admit(cx, entry.place).await?,
        (true, true) => drop(store::decide(cx.db, entry.place.chat, State::Served, None).await?),
        (false, _) => drop_chat(cx, entry.place.chat).await?,
    }
    let name = posts::name(cx, &entry).await?;
    cx.show(posts::decision(lang, &entry, name, is_allowed));
    Ok(())
}

/// One page of the chats, starting with those that wait. A page past the end shows the last.
pub async fn list(cx: &mut Context<'_>, page: u32) -> Result<Post> {
    let door = cx.chat.place.chat.door;
    let pages = store::count(cx.db, door).await?.div_ceil(CHATS_A_PAGE).max(1);
    let page = page.min(pages);
    let mut named = Vec::new();
    for entry in store::page(cx.db, door, (page - 1) * CHATS_A_PAGE, CHATS_A_PAGE).await? {
        named.push((posts::name(cx, &entry).await?, entry));
    }
    Ok(posts::list(cx.lang(), &named, page, pages))
}

/// Serves the group if it was the owner who added the bot.
pub async fn bot_added(cx: &mut Context<'_>) -> Result {
    if owning::is_owner_here(cx).await? {
        // The caller welcomes the group, and the runtime then shows its tables.
        let steps = serve(cx, cx.chat.place).await?;
        cx.out.admissions.extend(steps);
    }
    Ok(())
}

/// Serves the group if the request is the owner's `/start`, which a link sends to a group that has the bot already.
pub async fn is_brought_by(cx: &mut Context<'_>, request: &Request) -> Result<bool> {
    let Request::Command(Command::Start(StartRequest::Greet(_) | StartRequest::Card(_))) = request else {
        return Ok(false);
    };
    if !gate::is_shut(cx) || cx.actor.has_tapped() || !owning::is_owner_here(cx).await? {
        return Ok(false);
    }
    admit(cx, cx.chat.place).await?;
    // The command's own answer is the greeting.
    is_greeting_due(cx).await?;
    Ok(true)
}

/// Serves a chat, and has it greeted at this place.
pub async fn admit(cx: &mut Context<'_>, place: Place) -> Result {
    let was_served = cx.db.standing(place.chat).await?.is_served();
    let steps = serve(cx, place).await?;
    cx.out.admissions.push((place, AdmissionStep::Welcome));
    if !was_served {
        let tables = at_tables(cx, place.chat, true).await?;
        cx.out.admissions.extend(tables);
    }
    cx.out.admissions.extend(steps);
    Ok(())
}

/// Stores that a chat is served. Returns the steps that offer it the card which it asked for, and that let its members'
/// private games go on.
async fn serve(cx: &mut Context<'_>, place: Place) -> Result<Vec<(Place, AdmissionStep)>> {
    let is_here = place.chat == cx.chat.place.chat;
    let returning = shut_members(cx, place.chat).await?;
    let title = owning::title(cx).filter(|_| is_here);
    let card = store::decide(cx.db, place.chat, State::Served, title).await?;
    if is_here {
        cx.standing = Standing::Served;
    }
    if let Some(key) = cx.db.recall(closed_room_memo(place.chat), cx.moment.wall).await? {
        cx.db.drop_memo(closed_room_memo(place.chat)).await?;
        store::reopen_room(cx.db, place.chat, &RoomKey(key)).await?;
        cx.out.changed_rooms.extend(cx.db.room(FindRoom::Chat(place.chat)).await?.map(|room| room.id));
    }
    let mut steps = Vec::from_iter(card.map(|card| (place, AdmissionStep::OfferCard(card))));
    for member in returning {
        steps.extend(at_tables(cx, member, true).await?);
    }
    Ok(steps)
}

/// Stops serving a chat. Nothing of it is deleted, so it goes on where it stood if it is allowed again.
async fn drop_chat(cx: &mut Context<'_>, chat: ChatId) -> Result {
    store::decide(cx.db, chat, State::Dropped, None).await?;
    cx.db.drop_memo(greeted_memo(chat)).await?;
    cx.out.admissions.push((chat.into(), AdmissionStep::Pause));
    for shut in shut_members(cx, chat).await?.into_iter().chain([chat]) {
        let tables = at_tables(cx, shut, false).await?;
        cx.out.admissions.extend(tables);
    }
    if let Some(room) = cx.db.room(FindRoom::Chat(chat)).await?
        && let Some(key) = room.key
    {
        cx.db.remember(closed_room_memo(chat), key.0, cx.moment.wall).await?;
        cx.db.close_room(room.id).await?;
        cx.out.changed_rooms.push(room.id);
    }
    Ok(())
}

/// The private chats that depend on a group, and that are not served now.
async fn shut_members(cx: &mut Context<'_>, group: ChatId) -> Result<Vec<ChatId>> {
    let mut shut = Vec::new();
    for member in store::members_of(cx.db, group).await? {
        if cx.db.standing(member).await? == Standing::Stranger {
            shut.push(member);
        }
    }
    Ok(shut)
}

async fn at_tables(cx: &mut Context<'_>, chat: ChatId, back: bool) -> Result<Vec<(Place, AdmissionStep)>> {
    let tables = cx.db.tables_in(chat).await?.into_iter();
    Ok(tables.map(|(table, place)| (place, AdmissionStep::AtTable { table, back })).collect())
}

/// Says whether the chat has not just been greeted, and notes that it now is. The owner's link both adds the bot and
/// sends `/start`, in either order, and one greeting is enough.
pub async fn is_greeting_due(cx: &mut Context<'_>) -> Result<bool> {
    let (chat, now) = (cx.chat.place.chat, cx.moment.wall);
    let is_due = cx.db.recall(greeted_memo(chat), now).await?.is_none();
    cx.db.remember(greeted_memo(chat), true, now).await?;
    Ok(is_due)
}

pub async fn bot_removed(cx: &mut Context<'_>) -> Result {
    let chat = cx.chat.place.chat;
    if cx.standing == Standing::Owner {
        cx.db.set_owner_reachable(chat.door, false).await?;
    }
    Ok(cx.db.drop_memo(greeted_memo(chat)).await?)
}

/// Someone who leaves a group loses the private chat that they had through it.
pub async fn member_left(cx: &mut Context<'_>, user: UserId) -> Result {
    let own = user.door.chat(user.number);
    if store::drop_member(cx.db, own, cx.chat.place.chat).await?
        && gate::is_private(cx)
        && !cx.db.standing(own).await?.is_served()
    {
        let tables = at_tables(cx, own, false).await?;
        cx.out.admissions.extend(tables);
    }
    Ok(())
}

fn greeted_memo(chat: ChatId) -> Memo<bool> {
    Memo::new(chat.into(), "greeted", Duration::from_mins(1))
}

/// The key that a group's room had when the group was dropped.
fn closed_room_memo(chat: ChatId) -> Memo<String> {
    Memo::new(chat.into(), "room-key", Duration::from_hours(365 * 24))
}
