//! A room's life: it is opened, named, given a new link, and closed.

use super::{key_of, link, own_room, personal_links, require_admin};
use crate::bot::prelude::*;
use crate::bot::{Settings, asking, tables};
use crate::chat::{RoomId, one_line};
use crate::command::args::RoomRequest;
use crate::features::club::news;
use crate::features::people::membership;
use crate::features::play::looking;
use crate::store::{FindRoom, Room, RoomMember};

const LONGEST_TITLE: usize = 30;

/// How many rooms the owner's list shows, the newest first.
const MOST_LISTED: usize = 20;

/// Gives the room's link. In a group that has no open room, it first opens one.
pub(super) async fn show(cx: &mut Context<'_>) -> Result {
    let (lang, is_in_room) = (cx.lang(), cx.window().chat.door == DoorId::ROOMS);
    if !is_in_room {
        require_admin(cx)?;
    }
    let (room, is_new) = match cx.db.room(FindRoom::Chat(cx.chat.place.chat)).await? {
        Some(room) if room.key.is_some() || is_in_room => (room, false),
        Some(closed) => (reopen(cx, closed).await?, true),
        None => (cx.db.add_room("", Some(cx.chat.place)).await?, true),
    };
    let names = Vec::from_iter(cx.db.room_members(room.id).await?.into_iter().map(|member| member.person.name));
    let parts = [
        Some(say!(lang, if is_new { "room-opened" } else { "room-link" }, link = link(cx, key_of(cx, &room)?)?)),
        (!names.is_empty()).then(|| say!(lang, "room-members", count = names.len(), names = names.join(", "))),
        room.home.map(|_| say!(lang, "room-shows")),
        Some(say!(lang, "room-commands")),
    ];
    let me = (!is_in_room).then(|| button(label!(lang, "button-room-me"), Command::Room(RoomRequest::Me(None)).tap()));
    cx.tell(Post::from(Html::join(parts.into_iter().flatten(), "\n\n")).with_row(me));
    if is_new { furnish(cx, room.id).await } else { Ok(()) }
}

/// Opens a closed room under a new link. A group's room follows the topic in which it is opened.
async fn reopen(cx: &mut Context<'_>, room: Room) -> Result<Room> {
    let key = cx.db.renew_room_key(room.id).await?;
    let home = room.home.map(|_| cx.chat.place);
    move_to_topic(cx.db, room.id, home).await?;
    for member in cx.db.room_members(room.id).await? {
        cx.db.add_room_member(&room, &member, cx.moment.wall).await?;
    }
    cx.out.changed_rooms.push(room.id);
    Ok(Room { key: Some(key), home, ..room })
}

async fn move_to_topic(db: &mut Db, room: RoomId, home: Option<Place>) -> anyhow::Result<()> {
    let query = sqlx::query("UPDATE rooms SET topic = ? WHERE id = ?");
    query.bind(home.map_or(0, |home| home.topic.0)).bind(room.0).execute(db.sql()).await?;
    Ok(())
}

/// Greets a group's new room, and shows it the tables and the contests that are under way.
async fn furnish(cx: &mut Context<'_>, room: RoomId) -> Result {
    cx.chat.room = Some(room);
    let first = cx.out.replies.len();
    cx.tell(membership::greeting(cx.lang(), false));
    news::show_running(cx).await?;
    for table in Vec::from_iter(cx.tables().map(|table| table.id)) {
        tables::turn_to(cx, table).await?;
        looking::show_table(cx).await?;
    }
    cx.reach_since(first, Reach::Others);
    Ok(())
}

pub(super) async fn reset(cx: &mut Context<'_>) -> Result {
    let room = own_room(cx).await?;
    require_admin(cx)?;
    key_of(cx, &room)?;
    let renewed = renew(cx, &room).await?;
    cx.tell(renewed);
    Ok(())
}

/// Replaces an open room's link, and returns the words that give the new one.
pub(super) async fn renew(cx: &mut Context<'_>, room: &Room) -> Result<Html> {
    if room.key.is_none() {
        return Ok(Html::default());
    }
    let key = cx.db.renew_room_key(room.id).await?;
    cx.out.changed_rooms.push(room.id);
    Ok(say!(cx.lang(), "room-renewed", link = link(cx, &key)?))
}

pub(super) async fn close(cx: &mut Context<'_>) -> Result {
    let (lang, room) = (cx.lang(), own_room(cx).await?);
    require_admin(cx)?;
    key_of(cx, &room)?;
    // Someone who closes the room that they are in may have no way to open it again.
    if cx.window().chat.door == DoorId::ROOMS {
        let text = say!(lang, if room.home.is_some() { "room-close-ask" } else { "room-close-alone-ask" });
        let wording = Wording { text, agree: label!(lang, "button-room-close") };
        if !asking::confirm(cx, Command::Room(RoomRequest::Close), wording, Confirmation(None)).await? {
            return Ok(());
        }
    }
    shut(cx).await?;
    cx.announce(say!(lang, if room.home.is_some() { "room-closed" } else { "room-closed-alone" }));
    Ok(())
}

/// Closes this chat's room, if it has one. Its members, their games and their cookies are kept.
pub async fn shut(cx: &mut Context<'_>) -> Result {
    let Some(room) = cx.db.room(FindRoom::Chat(cx.chat.place.chat)).await? else { return Ok(()) };
    cx.chat.room = None;
    cx.out.changed_rooms.push(room.id);
    Ok(cx.db.close_room(room.id).await?)
}

/// Someone who has left a group is no longer themselves in its room.
pub async fn member_left(cx: &mut Context<'_>, user: UserId) -> Result {
    let Some(room) = cx.db.room(FindRoom::Chat(cx.chat.place.chat)).await? else { return Ok(()) };
    cx.out.changed_rooms.push(room.id);
    Ok(cx.db.remove_room_member(room.id, user).await?)
}

pub(super) async fn set_title(cx: &mut Context<'_>, typed: &str) -> Result {
    let room = own_room(cx).await?;
    require_admin(cx)?;
    let title = read_title(cx.lang(), typed)?;
    cx.db.set_room_title(room.id, &title).await?;
    cx.out.changed_rooms.push(room.id);
    cx.tell(say!(cx.lang(), "room-titled", title = title));
    Ok(())
}

fn read_title(lang: Lang, typed: &str) -> Result<String> {
    let title = one_line(typed);
    if !(1..=LONGEST_TITLE).contains(&title.chars().count()) {
        return Err(say!(lang, "room-title-how", longest = LONGEST_TITLE).into());
    }
    Ok(title)
}

/// The owner opens a room that belongs to no group, and is its first admin.
pub(super) async fn open_alone(cx: &mut Context<'_>, typed: &str) -> Result {
    require_owner(cx).await?;
    let title = if typed.is_empty() { String::new() } else { read_title(cx.lang(), typed)? };
    let room = cx.db.add_room(&title, None).await?;
    let (chat, lang) = (room.id.chat(), cx.lang());
    cx.db.save_settings(chat, &Settings { lang, ..Settings::default() }).await?;
    let greeting = Outgoing::new_post(membership::greeting(lang, false));
    cx.out.replies.push((chat.into(), Envelope::new(chat, lang, cx.moment.wall, greeting)));
    enter(cx, room).await
}

/// Lets the owner into a room that stands alone, and opens it again if it was closed.
pub(super) async fn enter_as_owner(cx: &mut Context<'_>, room: RoomId) -> Result {
    require_owner(cx).await?;
    let room = cx.db.room(FindRoom::Id(room)).await?.filter(|room| room.home.is_none());
    let room = room.ok_or_else(|| say!(cx.lang(), "room-unknown"))?;
    let room = if room.key.is_some() { room } else { reopen(cx, room).await? };
    enter(cx, room).await
}

async fn enter(cx: &mut Context<'_>, room: Room) -> Result {
    let owner = RoomMember { person: cx.actor.person()?.clone(), is_admin: true };
    personal_links::hand_over(cx, &room, owner).await
}

async fn require_owner(cx: &mut Context<'_>) -> Result {
    if cx.db.is_owner(cx.actor.user()?).await? { Ok(()) } else { Err(say!(cx.lang(), "room-owner-only").into()) }
}

/// In a private chat: the owner's rooms that stand alone, or else the advice to ask in a group.
pub(super) async fn list(cx: &mut Context<'_>) -> Result {
    let lang = cx.lang();
    if !cx.db.is_owner(cx.actor.user()?).await? {
        return Err(say!(lang, "room-in-group").into());
    }
    let mut rooms = cx.db.rooms().await?;
    rooms.retain(|room| room.home.is_none());
    let row = |room: &Room| {
        let title = if room.title.is_empty() { label!(lang, "room-untitled") } else { room.title.clone() };
        let label = label!(
            lang,
            if room.key.is_some() { "room-row" } else { "room-row-closed" },
            number = room.id.to_string(),
            title = title
        );
        vec![button(label, Command::Room(RoomRequest::Me(Some(room.id))).tap())]
    };
    let listed = (!rooms.is_empty()).then(|| say!(lang, "room-list", count = rooms.len()));
    let text = Html::lines([say!(lang, "room-in-group"), say!(lang, "room-new-how")].into_iter().chain(listed));
    cx.tell(Post::from(text).with_rows(rooms.iter().rev().take(MOST_LISTED).map(row)));
    Ok(())
}
