//! `/rematch`: the last game's players again, under its card.

use super::context::Context;
use super::output::Change;
use super::stop::{Result, Stop};
use super::{chat, membership, opening, tables};
use crate::chat::{DoorId, GameId, Place, TableId, UserId};
use crate::command::{Command, Stamp};
use crate::janggi::{Handicap, Side, TimeControl};
use crate::post::{Envelope, Outgoing, Post};
use crate::present::button;
use crate::store::Find;
use crate::table::{Action, Finished, Objection, Opening, Opponent, Player, Table};
use crate::text::{label, say};

pub async fn ask(cx: &mut Context<'_>) -> Result {
    let Some(last) = cx.db.last_game(cx.chat.place).await? else {
        opening::require_room(cx, cx.actor.user()?)?;
        return Err(Stop::NoPastGame);
    };
    cx.actor.require(Some(Stamp::of_game(last.id)))?;
    rematch(cx, last).await
}

/// It must still be the last game here.
pub async fn of_game(cx: &mut Context<'_>, game: GameId) -> Result {
    let last = cx.db.last_game(cx.chat.place).await?.filter(|last| last.id == game);
    rematch(cx, last.ok_or(Stop::StaleButton)?).await
}

/// Within one chat both are seated at once: each still chooses a setup, and either may cancel before the first move.
async fn rematch(cx: &mut Context<'_>, last: Finished) -> Result {
    let opener = cx.actor.user()?;
    if cx.table.as_ref().and_then(Table::kept_for) == Some(opener) {
        return tables::act(cx, Action::Join).await;
    }
    if cx
        .table
        .as_ref()
        .is_some_and(|table| table.side_of(opener).is_ok() && (table.is_full() || table.kept_for().is_some()))
    {
        return Err(Objection::AlreadySeated.into());
    }
    let was = Side::ALL.into_iter().rev().find(|&side| last.players[side] == Player::Person(opener));
    let was = was.ok_or_else(|| say!(cx.lang(), "rematch-players-only"))?;
    let wanted_by = cx.db.board(Find::Id(TableId(last.id.0))).await?.and_then(|board| board.rematch_wanted_by);
    let mut places = cx.db.places_of_game(last.id).await?;
    cx.out.changes.push(Change { table: TableId(last.id.0), events: Vec::new() });
    if opener.door == DoorId::GUESTS || !membership::is_allowed(cx).await? {
        return pass_on_wish(cx, &last, places[0], opener, wanted_by).await;
    }
    if last.players[!was] == Player::Forgotten {
        places = vec![cx.chat.place];
    }
    for &place in places.iter().filter(|&&place| place != cx.chat.place) {
        if !cx.db.tables_at(place).await?.is_empty() {
            return Err(say!(cx.lang(), "rematch-busy").into());
        }
    }
    let rules = last.game.rules();
    // With no setups to choose, a clock would start at once.
    let is_sudden = last.given && rules.clock != TimeControl::None;
    let is_apart = |user: UserId| places.len() > 1 || user.door == DoorId::GUESTS;
    let must_agree = |user: UserId| is_sudden || (is_apart(user) && wanted_by != Some(user));
    let opening = Opening {
        opener,
        // Han gives the pieces.
        side: if rules.handicap == Handicap::None { !was } else { was },
        opponent: match last.players[!was] {
            Player::Forgotten => Opponent::Anyone,
            Player::Person(user) if user != opener && must_agree(user) => Opponent::Awaited(user),
            player => Opponent::Seated(player),
        },
        given: last.given.then_some(*last.game.start()),
        card: last.card(),
    };
    opening::open_in(cx, opening, places).await?;
    let table = cx.table()?.id;
    Ok(cx.db.note_rematch(last.id, table).await?)
}

/// Someone who may open no table can only ask the chat that invited them, and that is told once.
async fn pass_on_wish(
    cx: &mut Context<'_>,
    last: &Finished,
    host: Place,
    user: UserId,
    wanted_by: Option<UserId>,
) -> Result {
    if wanted_by != Some(user)
        && let Some(chat) = cx.chat_at(host).await?
    {
        cx.db.want_rematch(last.id, user).await?;
        let asker = Player::Person(user);
        let audience = chat.audience(chat::people(cx.db, [asker]).await?);
        let lang = audience.lang;
        let yes = button(label!(lang, "button-rematch"), Command::Rematch.tap().stamped(Stamp::of_game(last.id)));
        let wish = Post::from(say!(lang, "rematch-wanted", who = audience.who(asker))).with_row([yes]);
        let envelope = Envelope::new(host.chat, lang, cx.moment.wall, Outgoing::new_post(wish));
        cx.out.replies.push((host, Envelope { quiet: false, ..envelope }));
    }
    cx.decline(say!(cx.lang(), "rematch-asked").into());
    Ok(())
}
