//! Erasing a person, for `/forget` and for a guest. They leave every table first, so that their opponents get the
//! results, and nothing waits for someone who is gone.

use crate::bot::Erasure;
use crate::bot::prelude::*;

/// `/forget`. Its question names the games that the actor would resign, and what else they would lose.
pub async fn forget(cx: &mut Context<'_>, typed: Confirmation, also_at_stake: Option<Html>) -> Result {
    let lang = cx.lang();
    let person = cx.actor.person()?.clone();
    let tables = cx.db.tables_naming(&person).await?;
    let games = tables.iter().filter(|table| table.seat_of(person.id).is_some() && table.has_begun()).count();
    let games = (games > 0).then(|| say!(lang, "forget-games", games = games));
    let at_stake = Vec::from_iter(games.into_iter().chain(also_at_stake));
    // A yes covers only the losses that its question named.
    let stamp = (!at_stake.is_empty()).then(|| Stamp::of_words(Html::lines(at_stake.clone()).markup()));
    let is_in_room = person.id.door == DoorId::ROOMS;
    let question = say!(lang, if is_in_room { "forget-ask-in-room" } else { "forget-ask" }, name = person.name);
    let text = Html::lines([question].into_iter().chain(at_stake));
    let kept = KeptCommand { stamp, ..Command::Forget(Confirmation(None)).into() };
    if !asking::confirm(cx, kept, Wording { text, agree: label!(lang, "button-forget") }, typed).await? {
        return Ok(());
    }
    begin(cx).await
}

/// Erases the actor when the present handler is done, in the same commit.
pub async fn begin(cx: &mut Context<'_>) -> Result {
    let person = cx.actor.person()?.clone();
    begin_for(cx, person, cx.actor.is_in_chat()).await
}

/// Erases anyone in that way. With `is_told`, the actor's window then gets a farewell.
pub async fn begin_for(cx: &mut Context<'_>, person: Person, is_told: bool) -> Result {
    for table in cx.db.tables_naming(&person).await? {
        let place = table.places.iter().find(|place| cx.kind_of(**place).is_some());
        cx.out.erasures.extend(place.map(|&place| (place, Erasure::AtTable(table.id, person.id))));
    }
    cx.out.erasures.push((cx.window(), Erasure::Everywhere { person, is_told }));
    Ok(())
}

/// Takes a person who is being erased off one table. They resign a game that has begun. An unstarted table that seats
/// or awaits them is cleared. A crowd's game goes on without them.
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
    // Post nothing in their private chat, because that would store their id again.
    let own_chat = private_chat(cx, user);
    cx.out.replies.retain(|(place, _)| Some(place.chat) != own_chat);
    Ok(())
}

pub async fn finish(cx: &mut Context<'_>, person: &Person, is_told: bool) -> Result {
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

/// A person's private chat, if their door has such chats. It has the same number as the person.
fn private_chat(cx: &Context<'_>, user: UserId) -> Option<ChatId> {
    let chat = user.door.chat(user.number);
    (cx.kind_of(chat.into()) == Some(ChatKind::Private(user))).then_some(chat)
}

/// Erases the guests of an ended table who have no table or game left from which to erase themselves.
pub async fn erase_stray_guests(cx: &mut Context<'_>, table: &Table) -> Result {
    let seated = Side::ALL.into_iter().filter_map(|side| table.seats()[side]?.user());
    for guest in seated.filter(|user| user.door == DoorId::GUESTS) {
        if !cx.db.has_table_or_game(guest).await? {
            cx.db.forget(guest).await?;
            cx.out.has_erased = true;
        }
    }
    Ok(())
}
