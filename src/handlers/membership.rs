//! The bot's place in a chat: being allowed there, added, removed, and moved to a supergroup.

use super::context::Context;
use super::stop::{Result, Stop};
use super::{chat, contest_news, finished_games, invitations, looking, opening, tables};
use crate::chat::{ChatId, ChatKind, Place, UserId};
use crate::command::args::{StartRequest, TableOptions};
use crate::command::{Command, Name, Request};
use crate::post::Post;
use crate::present::{Offer, button};
use crate::table::{Card, Event, Opening, Player, Table};
use crate::text::{Lang, label, say};

/// A supergroup keeps the permission that it had as a group.
pub async fn is_allowed(cx: &mut Context<'_>) -> Result<bool> {
    let chat = cx.chat.place.chat;
    let allowed = cx.surroundings.allowed_chats(chat.door);
    Ok(allowed.is_empty()
        || allowed.contains(&chat)
        || cx.db.former_id(chat).await?.is_some_and(|old| allowed.contains(&old)))
}

/// Whether a chat that is not served may have this all the same: an invitation admits to its table and nothing else.
pub async fn is_invited_to(cx: &mut Context<'_>, request: &Request) -> Result<bool> {
    let is_seated = cx.table.as_ref().is_some_and(|table| table.places.len() > 1);
    let command = match request {
        Request::Command(Command::Start(StartRequest::Accept(_))) => return Ok(true),
        Request::Command(command) => command.name(),
        _ => return Ok(is_seated && cx.table.as_ref().is_some_and(Table::is_full)),
    };
    Ok(match command {
        Name::Join
        | Name::Setup
        | Name::Move
        | Name::Pass
        | Name::Bikjang
        | Name::Undo
        | Name::Draw
        | Name::Resign
        | Name::Cancel
        | Name::Claim
        | Name::Pause
        | Name::Resume
        | Name::Hint
        | Name::Board
        | Name::Flip
        | Name::Moves
        | Name::Score
        | Name::Fen
        | Name::Rules
        | Name::Note
        | Name::Tables
        | Name::Decline
        | Name::Lang => is_seated,
        Name::Rematch => match cx.db.last_game(cx.chat.place).await? {
            Some(last) => cx.db.places_of_game(last.id).await?.len() > 1,
            None => false,
        },
        // Whoever has given a name can take it back.
        Name::Forget | Name::Yes | Name::No | Name::Answer => {
            !chat::people(cx.db, [Player::Person(cx.actor.user()?)]).await?.is_empty()
        }
        _ => false,
    })
}

pub fn not_allowed(cx: &Context<'_>) -> Stop {
    say!(cx.lang(), "chat-not-allowed", id = cx.chat.place.chat.to_string()).into()
}

pub async fn start(cx: &mut Context<'_>, request: StartRequest) -> Result {
    match request {
        StartRequest::Accept(key) => invitations::accept(cx, key).await,
        StartRequest::Rules(rules) => {
            let card = Card { rules, notes: Vec::new() };
            opening::open(cx, Opening::plain(cx.actor.user()?, card)).await
        }
        StartRequest::Greet(lang) => {
            cx.chat.settings.lang = lang.unwrap_or(cx.lang());
            cx.tell(greeting(cx.lang(), cx.chat.venue.kind.is_private()));
            Ok(())
        }
    }
}

pub async fn added(cx: &mut Context<'_>) -> Result {
    // A private chat is opened with `/start`, which greets or refuses by itself.
    if cx.chat.venue.kind.is_private() {
        return Ok(());
    }
    if !is_allowed(cx).await? {
        return Err(not_allowed(cx));
    }
    cx.tell(greeting(cx.lang(), false));
    contest_news::resume(cx).await?;
    contest_news::show_running(cx).await
}

fn greeting(lang: Lang, is_private: bool) -> Post {
    let solo = Command::New(TableOptions { solo: true, ..TableOptions::default() });
    let first = if is_private { button(label!(lang, "button-solo"), solo.tap()) } else { Offer::NewTable.button(lang) };
    let other = lang.pick([Lang::Ko, Lang::En]);
    Post::from(say!(lang, if is_private { "welcome-private" } else { "welcome" }))
        .with_row([first].into_iter().chain(is_private.then(|| Offer::Invite.button(lang))))
        .with_row([Offer::Computer, Offer::Guide, Offer::Help].map(|offer| offer.button(lang)))
        .with_row([button(label!(other, "language"), Command::Start(StartRequest::Greet(Some(other))).tap())])
}

pub async fn removed(cx: &mut Context<'_>) -> Result {
    contest_news::pause(cx).await?;
    Ok(cx.db.set_daily_puzzle(cx.chat.place, None).await?)
}

pub async fn left(cx: &mut Context<'_>, user: UserId) -> Result {
    Ok(cx.db.drop_member(cx.chat.place.chat, user).await?)
}

/// A player who also has the table in a private chat can go on there.
pub async fn left_table(cx: &mut Context<'_>, user: UserId) -> Result {
    let places = cx.table()?.places.clone();
    if places.into_iter().any(|place| cx.kind_of(place) == Some(ChatKind::Private(user))) {
        return Ok(());
    }
    let wall = cx.moment.wall;
    let events = cx.table_mut()?.note_departure(user, wall);
    tables::publish(cx, events).await
}

pub async fn absence(cx: &mut Context<'_>, back: bool) -> Result {
    let Some(table) = &mut cx.table else { return Ok(()) };
    if table.door == cx.chat.place.chat.door {
        table.suspend(cx.moment.now);
    }
    if back && is_allowed(cx).await? { looking::show_table(cx).await } else { Ok(()) }
}

/// The news comes up to three times, and the first does the work.
pub async fn migrated(cx: &mut Context<'_>, new: ChatId) -> Result {
    let here = cx.chat.place;
    if here.chat == new {
        return Ok(());
    }
    let there = Place { chat: new, ..here };
    if cx.table.is_some() {
        clear_place(cx, there).await?;
    }
    cx.db.move_chat(here.chat, new, cx.moment.wall).await?;
    cx.out.moved_chats = vec![here.chat, new];
    cx.chat.place = there;
    // The old board's buttons and replies stay behind in the old chat.
    for id in Vec::from_iter(cx.tables().map(|table| table.id)) {
        tables::turn_to(cx, id).await?;
        if let Some(table) = &mut cx.table {
            table.places.iter_mut().filter(|place| **place == here).for_each(|place| *place = there);
        }
        absence(cx, true).await?;
    }
    contest_news::show_running(cx).await
}

/// A game that was opened in the new chat before the news came makes way, and its record is kept.
async fn clear_place(cx: &mut Context<'_>, place: Place) -> Result {
    for mut table in cx.db.tables_at(place).await? {
        if let Some(Event::Finished(finished)) = table.cancel(cx.moment.wall).pop() {
            let people = chat::people(cx.db, [finished.players.cho, finished.players.han]).await?;
            finished_games::keep(cx.db, &table.places, &finished, &people).await?;
        }
        cx.db.remove_table(&table).await?;
        contest_news::free_fixture(cx, &table).await?;
    }
    Ok(())
}
