//! `/board`, `/flip` and `/fen`: the running game, or else the last one.

use super::computer;
use crate::bot::prelude::*;
use crate::features::card::changing;

pub async fn board(cx: &mut Context<'_>) -> Result {
    if cx.actor.in_place().is_some() {
        return put_piece_down(cx).await;
    }
    if let (Some(table), Ok(user)) = (&mut cx.table, cx.actor.user()) {
        // Put down the picked piece. This does nothing unless it is the actor's turn.
        table.pick(user, None).ok();
    }
    if let Some(table) = cx.table.clone() {
        // Retry the computer's search in case it failed. If it is still running, the later result is dropped.
        computer::ask_for_move(cx, &table);
        return show_table(cx).await;
    }
    let last = games::last(cx).await?.ok_or(Error::NoTable)?;
    let audience = cx.game_audience(last.players).await?;
    cx.tell(audience.ending(&last));
    Ok(())
}

/// Flips the boards shown in this place, until the next `/flip`.
pub async fn flip(cx: &mut Context<'_>) -> Result {
    let topic = cx.chat.place.topic;
    let flipped = &mut cx.chat.settings.flipped;
    if !flipped.remove(&topic) {
        flipped.insert(topic);
    }
    match &cx.table {
        Some(table) if table.is_full() => show_table(cx).await,
        None if cx.db.last_game(cx.chat.place).await?.is_some() => board(cx).await,
        _ => {
            cx.tell(say!(cx.lang(), "flipped"));
            Ok(())
        }
    }
}

/// Shows the table again after the language or a name has changed.
pub async fn redraw(cx: &mut Context<'_>) -> Result {
    changing::redraw(cx).await?;
    if cx.table.as_ref().is_some_and(Table::is_full) { show_table(cx).await } else { Ok(()) }
}

/// Posts the setups or the board in place of the one before, or the card while a seat is free.
pub async fn show_table(cx: &mut Context<'_>) -> Result {
    let audience = cx.table_audience().await?;
    match audience.table(cx.table()?, None, cx.moment.now) {
        Some(board) => _ = cx.queue(Outgoing::Board(board)),
        None => changing::show_rules(cx).await?,
    }
    if let Some(tally) = audience.own_tally(cx.table()?, cx.moment.now) {
        cx.queue(Outgoing::Remove(Slot::Tally));
        cx.queue(tally);
    }
    Ok(())
}

/// Goes back from a picked piece's targets to all pieces.
async fn put_piece_down(cx: &mut Context<'_>) -> Result {
    cx.require_present_board()?;
    let user = cx.actor.user()?;
    cx.table_mut()?.pick(user, None)?;
    let audience = cx.table_audience().await?;
    let table = cx.table()?;
    let post = audience.board(table, table.play()?, None, cx.moment.now);
    cx.out.weight = Weight::Play;
    cx.show_in(Some(Slot::Board), post);
    Ok(())
}

pub async fn fen(cx: &mut Context<'_>) -> Result {
    let game = games::current(cx).await?.game;
    cx.tell(Html::code(&format!("{} - - 0 {}", game.position(), game.plies().len() / 2 + 1)));
    Ok(())
}
