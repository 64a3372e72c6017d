//! What an admin can do to a member of a room.

use super::{opening, own_room, personal_links, require_admin};
use crate::bot::prelude::*;
use crate::bot::{asking, members, tables};
use crate::command::args::{MemberAction, RoomRequest};
use crate::features::club::names;
use crate::features::people::erasing;
use crate::features::play::timers;
use crate::janggi::fold;
use crate::store::{Room, RoomMember};

pub(super) async fn act_on(cx: &mut Context<'_>, action: MemberAction, typed: &str) -> Result {
    let (lang, room) = (cx.lang(), own_room(cx).await?);
    require_admin(cx)?;
    let (present, removed) = (cx.db.room_members(room.id).await?, cx.db.removed_room_members(room.id).await?);
    let member = find(cx, &[&present[..], &removed].concat(), typed)?;
    let (user, name) = (member.person.id, member.person.name.clone());
    let is_actor = user == cx.actor.user()?;
    match action {
        MemberAction::Remove | MemberAction::Admin if removed.contains(&member) => {
            Err(say!(lang, "room-was-removed", name = name).into())
        }
        MemberAction::Remove | MemberAction::Erase if is_actor => Err(say!(lang, "room-not-yourself").into()),
        // A link would let the admin act as that person, whose rights and games reach beyond this room.
        MemberAction::Link | MemberAction::Erase if user.door != DoorId::ROOMS && !is_actor => {
            Err(say!(lang, "room-has-account", name = name).into())
        }
        MemberAction::Link | MemberAction::Erase | MemberAction::Remove
            if cx.db.is_owner(user).await? && !cx.db.is_owner(cx.actor.user()?).await? =>
        {
            Err(say!(lang, "room-is-owner", name = name).into())
        }
        MemberAction::Remove => remove(cx, &room, &member.person).await,
        MemberAction::Erase => erase(cx, &room, member.person, !removed.iter().any(|it| it.person.id == user)).await,
        MemberAction::Link => personal_links::hand_over(cx, &room, member).await,
        MemberAction::Admin => {
            cx.db.add_room_member(&room, &RoomMember { is_admin: true, ..member }, cx.moment.wall).await?;
            cx.out.changed_rooms.push(room.id);
            cx.announce(say!(lang, "room-admin-made", name = name));
            Ok(())
        }
    }
}

/// The one member with this whole name, or, with no name, the one whom the actor's message answers or mentions.
fn find(cx: &Context<'_>, members: &[RoomMember], typed: &str) -> Result<RoomMember> {
    let plain = |name: &str| fold(name).replace(' ', "");
    let whole = plain(typed);
    let wanted = whole.strip_prefix('@').unwrap_or(&whole);
    let fits = |Person { id, name, .. }: &Person| match wanted {
        "" => cx.actor.named().is_some_and(|named| named.id == *id),
        _ if whole == names::exactly(*id) => true,
        _ => [Some(wanted), Some(&whole), wanted.strip_suffix('님')].contains(&Some(&plain(name))),
    };
    match Vec::from_iter(members.iter().filter(|member| fits(&member.person)))[..] {
        [member] => Ok(member.clone()),
        [] if members.is_empty() => Err(say!(cx.lang(), "room-empty").into()),
        [] => {
            let names = Vec::from_iter(members.iter().map(|member| member.person.name.as_str()));
            Err(say!(cx.lang(), "room-whom", names = names.join(", ")).into())
        }
        _ => Err(say!(cx.lang(), "room-namesakes").into()),
    }
}

/// Shuts a member out, and renews the link so that they cannot join again. As when someone leaves a group, their results
/// stay, and an opponent may claim a running game.
async fn remove(cx: &mut Context<'_>, room: &Room, person: &Person) -> Result {
    let lang = cx.lang();
    cx.db.remove_room_member(room.id, person.id).await?;
    cx.out.changed_rooms.push(room.id);
    let has_account = person.id.door != DoorId::ROOMS;
    let erase = Command::Room(RoomRequest::Member(MemberAction::Erase, names::exactly(person.id)));
    let erase = (!has_account).then(|| button(label!(lang, "button-room-erase"), erase.tap()));
    let text = Html::join([say!(lang, "room-removed", name = person.name), opening::renew(cx, room).await?], "\n\n");
    cx.tell(Post::from(text).with_row(erase));
    // Someone with an account can go on playing in the group.
    if has_account && room.home.is_some() {
        return Ok(());
    }
    members::leave(cx, person.id).await?;
    for table in Vec::from_iter(cx.tables().map(|table| table.id)) {
        tables::turn_to(cx, table).await?;
        timers::left_table(cx, person.id).await?;
    }
    Ok(())
}

/// Erases a member as their own `/forget` would, for someone who cannot or will not do that.
async fn erase(cx: &mut Context<'_>, room: &Room, person: Person, is_present: bool) -> Result {
    let lang = cx.lang();
    let kept = Command::Room(RoomRequest::Member(MemberAction::Erase, names::exactly(person.id)));
    let wording =
        Wording { text: say!(lang, "room-erase-ask", name = person.name), agree: label!(lang, "button-forget") };
    if !asking::confirm(cx, kept, wording, Confirmation(None)).await? {
        return Ok(());
    }
    let renewed = if is_present { opening::renew(cx, room).await? } else { Html::default() };
    cx.tell(Html::join([say!(lang, "room-erased"), renewed], "\n\n"));
    erasing::begin_for(cx, person, false).await
}
