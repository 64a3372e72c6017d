//! A group and its room are two windows on one club. Handlers work in the group's place, wherever someone has acted, and
//! [`spread`] then hands each of their replies to the windows that it is for.

use super::audience::{BoardLink, Links};
use super::buttons::board_button;
use super::context::Surroundings;
use super::prelude::*;
use crate::chat::{RoomId, TableKey};
use crate::post::{BoardPost, ButtonAction, Lingering};
use crate::store::FindRoom;

/// The group whose room has this chat, or `None` if it is no room or stands alone.
pub async fn home_of(db: &mut Db, chat: ChatId) -> anyhow::Result<Option<Place>> {
    if chat.door != DoorId::ROOMS {
        return Ok(None);
    }
    Ok(db.room(FindRoom::Chat(chat)).await?.and_then(|room| room.home))
}

/// The open room that shows a group's place, if this process serves rooms.
pub async fn room_of(db: &mut Db, surroundings: &dyn Surroundings, place: Place) -> anyhow::Result<Option<RoomId>> {
    let is_group = || surroundings.venue(place.chat).is_some_and(|venue| !venue.kind.is_private());
    if place.chat.door == DoorId::ROOMS || surroundings.own_time(DoorId::ROOMS).is_none() || !is_group() {
        return Ok(None);
    }
    let room = db.room(FindRoom::Chat(place.chat)).await?;
    Ok(room.filter(|room| room.key.is_some() && room.home == Some(place)).map(|room| room.id))
}

/// Replaces the context's replies by those of each window. The actor's jobs go to the actor's window, so that their
/// results are shown there.
pub async fn spread(cx: &mut Context<'_>) -> Result {
    let (here, window) = (cx.chat.place, cx.window());
    cx.out.jobs.iter_mut().filter(|(place, _)| *place == here).for_each(|(place, _)| *place = window);
    let mut known = (here, cx.chat.room);
    for (place, reply) in std::mem::take(&mut cx.out.replies) {
        if place != known.0 {
            known = (place, room_of(cx.db, cx.surroundings, place).await?);
        }
        let is_from_room = place == here && window != here;
        let (is_for_group, is_for_room) = match reply.reach {
            // A message's id is valid only in the chat for which its deletion was queued.
            _ if matches!(reply.what, Outgoing::Delete(_)) => (true, false),
            Reach::Everyone | Reach::RoomFirst => (true, true),
            Reach::Room => (known.1.is_none(), true),
            Reach::Asker => (!is_from_room, is_from_room),
            Reach::Others => (is_from_room, !is_from_room),
        };
        let Some(room) = known.1 else {
            cx.out.replies.extend(is_for_group.then_some((place, reply)));
            continue;
        };
        if is_for_room {
            let copy = for_room(cx.surroundings, place.chat, room.chat(), reply.clone());
            cx.out.replies.push((room.chat().into(), if is_from_room { copy } else { detached(copy) }));
        }
        if is_for_group {
            let copy = for_group(reply, place == here && !is_from_room && cx.actor.is_in_chat());
            cx.out.replies.push((place, if is_from_room { detached(copy) } else { copy }));
        }
    }
    Ok(())
}

/// A reply for the window in which the actor is not. It can neither answer nor edit a message of theirs.
fn detached(mut reply: Envelope) -> Envelope {
    if let Outgoing::Post { target, slot, .. } = &mut reply.what {
        *target = match *target {
            Target::Message(_) => slot.map_or(Target::New, Target::Slot),
            Target::Reply(_) => Target::New,
            other => other,
        };
    }
    Envelope { hold: None, ..reply }
}

/// The group's copy. What concerns only the room's members makes no sound. Their boards are held back, so that a newer one
/// replaces them, unless the board `is_awaited` by someone who has just acted in the group.
fn for_group(reply: Envelope, is_awaited: bool) -> Envelope {
    let mut called = reply.what.post().into_iter().flat_map(|post| post.text.mentioned()).peekable();
    let calls_only_room = called.peek().is_some() && called.all(|user| user.door == DoorId::ROOMS);
    drop(called);
    let is_rooms = reply.reach == Reach::RoomFirst;
    let is_held = is_rooms && !is_awaited && matches!(reply.what, Outgoing::Board(BoardPost { last: false, .. }));
    let lingering = if is_held { Some(Lingering::default()) } else { reply.lingering };
    Envelope { quiet: reply.quiet || is_rooms || calls_only_room, lingering, ..reply }
}

/// The room's copy. It goes out at once, and starts no clock, since the player may be waiting for the group's copy.
fn for_room(surroundings: &dyn Surroundings, group: ChatId, room: ChatId, mut reply: Envelope) -> Envelope {
    if let Outgoing::Board(board) = &mut reply.what {
        board.timed = false;
    }
    if let Outgoing::Post { post, .. } | Outgoing::Board(BoardPost { post, .. }) = &mut reply.what
        && let Some((group, room)) = surroundings.venue(group).zip(surroundings.venue(room))
    {
        post.buttons.iter_mut().flatten().for_each(|button| relink(button, &group.links, &room.links, reply.lang));
    }
    Envelope { origin: room, lingering: None, ..reply }
}

/// Makes a button that opens a board from the group open it from the room, where everyone can play on it.
fn relink(button: &mut Button, group: &Links, room: &Links, lang: Lang) {
    let (ButtonAction::Link(address) | ButtonAction::App(address), Some(link)) = (&button.action, &room.board) else {
        return;
    };
    let (start, label) = match &group.board {
        Some(BoardLink::App(start) | BoardLink::Link(start)) => (Some(start), button.label.clone()),
        None => (group.web.as_ref(), label!(lang, "button-touch")),
    };
    if let Some(key) = start.and_then(|start| address.strip_prefix(start)) {
        *button = board_button(label, link, &TableKey(key.to_owned()));
    }
}
