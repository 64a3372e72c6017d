//! Keeping the engine's views from those who are playing the position.

use super::context::Context;
use super::stop::Result;
use crate::janggi::{Game, Position};
use crate::table::{Play, Table};
use crate::text::say;

/// Many games share their first plies, and those tell nothing about one of them.
const OPENING_PLIES: usize = 10;
/// A review of the positions just before the present one tells of that too.
const RECENT_PLIES: usize = 4;

/// Refuses a position of a running game without hints after its opening, or one a move on from its present one.
/// Where hints are allowed, the game at hand is then one that had a hint.
pub async fn require_may_analyse(cx: &mut Context<'_>, game: &Game) -> Result {
    let shows = |table: &Table| {
        let Ok(Play { game: running, .. }) = table.play() else { return false };
        let opening = if table.given().is_some() { 0 } else { OPENING_PLIES + 1 };
        let present = running.position();
        let ahead = running.legal_moves().into_iter().map(|next| present.after(next));
        let mut own = positions(running).skip(opening).chain(ahead.filter(|_| running.plies().len() >= opening));
        own.any(|position| position.board() == game.position().board())
            || (running.plies().len() >= opening && positions(game).any(|position| position == *present))
    };
    if tables_at_stake(cx).await?.iter().any(|table| !table.card().rules.hints && shows(table)) {
        return Err(say!(cx.lang(), "analysis-barred").into());
    }
    let user = cx.actor.user()?;
    if let Some(table) = cx.table.as_mut().filter(|table| shows(table)) {
        // A spectator's question is no hint.
        table.take_advice(user).ok();
    }
    Ok(())
}

/// Whether a review of this record would tell players about their present position.
pub async fn tells_of_running_game(cx: &mut Context<'_>, record: &Game) -> Result<bool> {
    let tells = |table: &Table| {
        let Ok(Play { game: running, .. }) = table.play() else { return false };
        let opening = if table.given().is_some() { 0 } else { OPENING_PLIES + 1 };
        let first = opening.max(running.plies().len().saturating_sub(RECENT_PLIES));
        let recent = Vec::from_iter(positions(running).skip(first));
        record.position() == running.position() || positions(record).any(|position| recent.contains(&position))
    };
    Ok(tables_at_stake(cx).await?.iter().any(tells))
}

/// Those at which the actor plays or may vote, and those whose players would read an answer in this chat.
async fn tables_at_stake(cx: &mut Context<'_>) -> Result<Vec<Table>> {
    let user = cx.actor.user()?;
    let mut tables = cx.db.tables_around(user).await?;
    tables.retain(|table| table.seat_of(user).is_some() || table.voting().is_some());
    if cx.actor.is_in_chat() {
        tables.extend(cx.db.tables_near(cx.chat.place.chat, user).await?);
    }
    Ok(tables)
}

/// From the start to the present one.
fn positions(game: &Game) -> impl Iterator<Item = Position> {
    let mut plies = game.plies().iter();
    std::iter::successors(Some(*game.start()), move |position| plies.next().map(|ply| position.after(ply.played)))
}
