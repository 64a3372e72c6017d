//! `/room`: opening and closing rooms, their links, and what an admin can do to a member. The rooms themselves are
//! served by their door, and `bot::windows` shows a group's club in its room.

mod members;
pub mod opening;
mod personal_links;
#[cfg(test)]
mod tests;

use crate::bot::prelude::*;
use crate::chat::RoomKey;
use crate::command::args::RoomRequest;
use crate::store::{FindRoom, Room};

pub async fn room(cx: &mut Context<'_>, request: RoomRequest) -> Result {
    link_start(cx)?;
    match request {
        RoomRequest::Show if cx.chat.venue.kind.is_private() => opening::list(cx).await,
        RoomRequest::Show => opening::show(cx).await,
        RoomRequest::Reset => opening::reset(cx).await,
        RoomRequest::Close => opening::close(cx).await,
        RoomRequest::Title(title) => opening::set_title(cx, &title).await,
        RoomRequest::New(title) => opening::open_alone(cx, &title).await,
        RoomRequest::Me(None) => personal_links::for_actor(cx).await,
        RoomRequest::Me(Some(room)) => opening::enter_as_owner(cx, room).await,
        RoomRequest::Fetch => personal_links::fetch(cx).await,
        RoomRequest::Member(action, name) => members::act_on(cx, action, &name).await,
    }
}

/// What every room's link begins with. It refuses if this bot serves no rooms.
fn link_start(cx: &Context<'_>) -> Result<String> {
    let venue = cx.surroundings.venue(DoorId::ROOMS.chat(0));
    venue.and_then(|venue| venue.links.rooms).ok_or_else(|| say!(cx.lang(), "room-no-address").into())
}

fn link(cx: &Context<'_>, key: &RoomKey) -> Result<String> {
    Ok(format!("{}{}", link_start(cx)?, key.0))
}

/// This chat's room, which may be closed.
async fn own_room(cx: &mut Context<'_>) -> Result<Room> {
    let missing = say!(cx.lang(), if cx.chat.venue.kind.is_private() { "room-in-group" } else { "room-none" });
    Ok(cx.db.room(FindRoom::Chat(cx.chat.place.chat)).await?.ok_or(missing)?)
}

/// Refuses unless the room is open, and returns the key of its link.
fn key_of<'a>(cx: &Context<'_>, room: &'a Room) -> Result<&'a RoomKey> {
    Ok(room.key.as_ref().ok_or_else(|| say!(cx.lang(), "room-none"))?)
}

fn require_admin(cx: &Context<'_>) -> Result {
    if cx.actor.is_admin(cx.chat.venue.kind)? { Ok(()) } else { Err(say!(cx.lang(), "room-admins-only").into()) }
}
