//! Becoming the owner by a one-time link, and what is noted for the owner's list of chats.

use super::{admitting, gate, posts, store};
use crate::bot::chat;
use crate::bot::prelude::*;
use crate::command::args::StartRequest;
use crate::store::Standing;

/// `/start o_KEY`. In a group it also brings the bot there. The owner may use a spent link for that again.
pub async fn claim(cx: &mut Context<'_>, key: &str) -> Result {
    let (lang, chat, is_private) = (cx.lang(), cx.chat.place.chat, cx.chat.venue.kind.is_private());
    // A quota must not undo this, since the whole group has now read the key.
    cx.out.weight = Weight::Urgent;
    let user = cx.actor.user().ok();
    let (is_new, is_exposed) = match user {
        Some(user) => (cx.db.spend_owner_key(key, user).await?, false),
        None => (false, cx.db.discard_owner_key(key).await?),
    };
    if !is_new && !is_exposed && !is_owner_here(cx).await? {
        return Err(say!(lang, "owner-link-spent").into());
    }
    if is_exposed {
        cx.tell(say!(lang, "owner-anonymous"));
    }
    if let Some(user) = user.filter(|_| is_new) {
        let is_behind_this_door = user.door == chat.door;
        cx.tell(posts::new_owner(lang, &cx.chat.venue, is_behind_this_door && gate::is_private(cx)));
        store::withdraw_request(cx.db, user.door.chat(user.number)).await?;
        for group in store::waiting_groups_of(cx.db, user).await? {
            if group.chat != chat {
                admitting::admit(cx, group).await?;
            }
        }
    }
    if is_private {
        cx.standing = cx.db.standing(chat).await?;
        cx.next = chat::is_allowed(cx).await?.then_some(Command::Start(StartRequest::Greet(None)));
        return Ok(());
    }
    admitting::admit(cx, cx.chat.place).await
}

/// Whether the actor is the owner who decides about this door's chats.
pub async fn is_owner_here(cx: &mut Context<'_>) -> Result<bool> {
    match cx.actor.user() {
        Ok(user) if user.door == cx.chat.place.chat.door => Ok(cx.db.is_owner(user).await?),
        _ => Ok(false),
    }
}

/// Runs after each piece of work. Once a chat has been noted, a move there costs no statement here.
pub async fn note(cx: &mut Context<'_>) -> Result {
    if !cx.actor.is_in_chat() {
        return Ok(());
    }
    let chat = cx.chat.place.chat;
    match cx.standing {
        Standing::NewOwner if cx.chat.venue.kind.is_private() => {
            cx.db.set_owner_reachable(chat.door, true).await?;
            if gate::is_private(cx) && store::count_waiting(cx.db, chat.door).await? > 0 {
                let list = admitting::list(cx, 1).await?;
                cx.tell(list);
            }
        }
        Standing::NewMember if gate::is_private(cx) => store::note_member(cx.db, chat, title(cx)).await?,
        Standing::Served | Standing::Member if cx.out.weight != Weight::Play && !cx.actor.has_tapped() => {
            if let Some(title) = title(cx).filter(|_| gate::is_private(cx)) {
                store::retitle(cx.db, chat, &title).await?;
            }
        }
        _ => {}
    }
    Ok(())
}

/// What the owner knows this chat by, if the present update tells.
pub fn title(cx: &Context<'_>) -> Option<String> {
    if cx.chat.venue.kind.is_private() {
        cx.actor.person.as_ref().map(posts::full_name)
    } else {
        cx.actor.chat_title.as_deref().map(posts::short_title)
    }
}
