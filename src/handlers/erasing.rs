//! Erasing a person, for `/forget` and for a guest. They leave every table first, so that their opponents get the
//! results, and nothing waits for someone who is gone.

use super::context::Context;
use super::output::Erasure;
use super::stop::Result;
use super::tables;
use crate::chat::{ChatId, ChatKind, Html, Person, UserId};
use crate::table::{Action, Player};
use crate::text::say;

/// Erases the actor when the present handler is done, in the same commit.
pub async fn begin(cx: &mut Context<'_>) -> Result {
    let person = cx.actor.person()?.clone();
    for table in cx.db.tables_naming(&person).await? {
        let place = table.places.iter().find(|place| cx.kind_of(**place).is_some());
        cx.out.erasures.extend(place.map(|&place| (place, Erasure::AtTable(table.id, person.id))));
    }
    cx.out.erasures.push((cx.chat.place, Erasure::Everywhere { person, is_told: cx.actor.is_in_chat() }));
    Ok(())
}

/// A line for the games that the actor would resign, and one for the contests that they would leave.
pub async fn at_stake(cx: &mut Context<'_>) -> Result<Vec<Html>> {
    let (person, lang) = (cx.actor.person()?.clone(), cx.lang());
    let tables = cx.db.tables_naming(&person).await?;
    let games = tables.iter().filter(|table| table.seat_of(person.id).is_some() && table.has_begun()).count();
    let contests = cx.db.count_running_contests_of(person.id).await?;
    let games = (games > 0).then(|| say!(lang, "forget-games", games = games));
    let contests = (contests > 0).then(|| say!(lang, "forget-contests", contests = contests));
    Ok(games.into_iter().chain(contests).collect())
}

/// They resign a game that has begun, and a table that waits for them or with them is cleared. A chat's game by vote
/// goes on without them.
pub async fn at_table(cx: &mut Context<'_>, user: UserId) -> Result {
    cx.out.unnamed = Some(user);
    let wall = cx.moment.wall;
    let Some(table) = &mut cx.table else { return Ok(()) };
    let is_seated = table.seat_of(user).is_some();
    if is_seated && table.has_begun() {
        tables::act_as(cx, Player::Person(user), Action::Resign).await?;
    } else if is_seated || !table.is_full() {
        let events = table.cancel(wall);
        tables::publish(cx, events).await?;
    } else {
        let events = table.forget_voter(user);
        tables::publish(cx, events).await?;
    }
    // What is posted in their own chat would be noted under their id again.
    let own_chat = private_chat(cx, user);
    cx.out.replies.retain(|(place, _)| Some(place.chat) != own_chat);
    Ok(())
}

pub async fn finish(cx: &mut Context<'_>, person: &Person, is_told: bool) -> Result {
    cx.db.forget_entries(person.id, cx.moment.wall).await?;
    if let Some(chat) = private_chat(cx, person.id) {
        cx.db.forget_chat(chat).await?;
    }
    cx.db.forget(person.id).await?;
    if let Some(username) = &person.username {
        cx.db.forget_username(person.id.door, username).await?;
    }
    cx.out.has_erased = true;
    if is_told {
        cx.tell(say!(cx.lang(), "forgotten"));
    }
    Ok(())
}

/// A door that has private chats numbers each as its person.
fn private_chat(cx: &Context<'_>, user: UserId) -> Option<ChatId> {
    let chat = user.door.chat(user.number);
    (cx.kind_of(chat.into()) == Some(ChatKind::Private(user))).then_some(chat)
}
