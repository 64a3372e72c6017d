//! The bot's membership of a chat: greeting the chat, and handling its migration to a new id.

use crate::bot::prelude::*;
use crate::features::play::{telling, timers};

pub fn greeting(lang: Lang, is_private: bool) -> Post {
    let solo = Command::New(TableOptions { solo: true, ..TableOptions::default() });
    let first = if is_private { button(label!(lang, "button-solo"), solo.tap()) } else { Offer::NewTable.button(lang) };
    let other = lang.pick([Lang::Ko, Lang::En]);
    Post::from(say!(lang, if is_private { "welcome-private" } else { "welcome" }))
        .with_row([first].into_iter().chain(is_private.then(|| Offer::Invite.button(lang))))
        .with_row([Offer::Computer, Offer::Guide, Offer::Help].map(|offer| offer.button(lang)))
        .with_row([button(label!(other, "language"), Command::Start(StartRequest::Greet(Some(other))).tap())])
}

pub async fn greet(cx: &mut Context<'_>) -> Result {
    if !chat::is_allowed(cx).await? {
        return Err(chat::not_allowed(cx));
    }
    cx.tell(greeting(cx.lang(), cx.chat.venue.kind.is_private()));
    Ok(())
}

/// Migrates all of a chat's data to its new id, and returns the tables that were cleared there to make room.
pub async fn migrate(cx: &mut Context<'_>, new: ChatId) -> Result<Vec<Table>> {
    let here = cx.chat.place;
    let there = Place { chat: new, ..here };
    let cleared = if cx.table.is_some() { clear_place(cx, there).await? } else { Vec::new() };
    cx.db.migrate_chat(here.chat, new, cx.moment.wall).await?;
    cx.out.migrated_chats = vec![here.chat, new];
    cx.chat.place = there;
    // Each board is posted again, since the old one's buttons stay behind in the old chat.
    for id in Vec::from_iter(cx.tables().map(|table| table.id)) {
        tables::turn_to(cx, id).await?;
        if let Some(table) = &mut cx.table {
            table.places.iter_mut().filter(|place| **place == here).for_each(|place| *place = there);
        }
        timers::absence(cx, true).await?;
    }
    Ok(cleared)
}

/// Cancels the games opened under the new id before the bot heard of the migration, and keeps their records.
async fn clear_place(cx: &mut Context<'_>, place: Place) -> Result<Vec<Table>> {
    let mut tables = cx.db.tables_at(place).await?;
    for table in &mut tables {
        if let Some(Event::Finished(finished)) = table.cancel(cx.moment.wall).pop() {
            let people = chat::people(cx.db, [finished.players.cho, finished.players.han]).await?;
            telling::keep_game(cx.db, &table.places, &finished, &people).await?;
        }
        cx.db.remove_table(table).await?;
    }
    Ok(tables)
}
