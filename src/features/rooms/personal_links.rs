//! A personal link lets one browser into a room as a certain person, so only the one who asked for it may see it.

use super::{key_of, link, own_room};
use crate::bot::prelude::*;
use crate::chat::RoomId;
use crate::command::args::StartRequest;
use crate::post::ButtonAction;
use crate::store::{FindRoom, PERSONAL_LINK_LASTS, Room, RoomMember};

/// A link that was asked for in a group, and waits until it is fetched in private.
#[derive(Serialize, Deserialize)]
struct Wanted {
    room: RoomId,
    member: UserId,
    is_admin: bool,
}

/// Lets a member of a group into its room under their own name, with their games, their rating and their rights.
pub(super) async fn for_actor(cx: &mut Context<'_>) -> Result {
    let room = own_room(cx).await?;
    let member = RoomMember { person: cx.actor.person()?.clone(), is_admin: cx.actor.is_admin(cx.chat.venue.kind)? };
    hand_over(cx, &room, member).await
}

/// Gives the actor a link for this member, who joins the room by that if they are not in it.
pub(super) async fn hand_over(cx: &mut Context<'_>, room: &Room, member: RoomMember) -> Result {
    let (lang, asker) = (cx.lang(), cx.actor.person()?.clone());
    let room_link = link(cx, key_of(cx, room)?)?;
    let is_in_room = cx.window().chat.door == DoorId::ROOMS;
    if !is_in_room && !cx.chat.venue.kind.is_private() {
        let start = cx.chat.venue.links.private_start.as_ref().ok_or(Error::Silence)?;
        let action = ButtonAction::Link(format!("{start}{}", StartRequest::RoomLink));
        let wanted = Wanted { room: room.id, member: member.person.id, is_admin: member.is_admin };
        cx.db.remember(wanted_memo(asker.id), wanted, cx.moment.wall).await?;
        let fetch = Button { label: label!(lang, "button-room-fetch"), action };
        cx.tell(Post::from(say!(lang, "room-fetch", name = asker.name)).with_row([fetch]));
        return Ok(());
    }
    let present = cx.db.room_members(room.id).await?;
    let is_new = present.iter().all(|it| it.person.id != member.person.id);
    if is_new && present.len() >= Room::MOST_MEMBERS && !cx.db.is_owner(member.person.id).await? {
        return Err(say!(lang, "joining-full", most = Room::MOST_MEMBERS).into());
    }
    cx.db.add_room_member(room, &member, cx.moment.wall).await?;
    cx.out.changed_rooms.push(room.id);
    let token = cx.db.new_room_token(room.id, member.person.id, cx.moment.wall).await?;
    let (personal, lasts) = (format!("{room_link}#pass={token}"), span(lang, PERSONAL_LINK_LASTS));
    let text = match member.person.id == asker.id {
        true => say!(lang, "room-own-link", lasts = lasts, link = personal),
        false => say!(lang, "room-members-link", name = member.person.name, lasts = lasts, link = personal),
    };
    if is_in_room {
        cx.whisper(text);
    } else {
        cx.tell(text);
        if room.home.is_none() {
            cx.tell(say!(lang, "room-link", link = room_link));
        }
    }
    Ok(())
}

pub(super) async fn fetch(cx: &mut Context<'_>) -> Result {
    let (lang, asker) = (cx.lang(), cx.actor.person()?.clone());
    let nothing = || say!(lang, "room-fetch-nothing");
    let wanted = cx.db.recall(wanted_memo(asker.id), cx.moment.wall).await?.ok_or_else(nothing)?;
    let room = cx.db.room(FindRoom::Id(wanted.room)).await?.ok_or_else(nothing)?;
    // They may have left the group since they asked.
    if let Some(home) = room.home
        && !cx.db.is_member(home.chat, asker.id, cx.moment.wall).await?
    {
        return Err(nothing().into());
    }
    let person = match wanted.member == asker.id {
        true => asker.clone(),
        false => Person::in_room(wanted.member, &cx.db.people(&[wanted.member]).await?.pop().ok_or_else(nothing)?.name),
    };
    cx.db.drop_memo(wanted_memo(asker.id)).await?;
    hand_over(cx, &room, RoomMember { person, is_admin: wanted.is_admin }).await
}

/// It is kept with the asker's private chat, which has their number.
fn wanted_memo(asker: UserId) -> Memo<Wanted> {
    Memo::new(asker.door.chat(asker.number).into(), "room-link", Duration::from_mins(10)).of(asker)
}
