//! The one check that keeps the engine's evaluations from people who are playing the position.
//!
//! Every job is checked after its handler has run. The analysis board and stored reviews show evaluations without a
//! job, so they call the check themselves.

use super::prelude::*;

/// Opening positions are not protected, because many games share their first plies.
const OPENING_PLIES: usize = 10;
/// A review is also checked against this many plies before the current position, since they give it away.
const RECENT_PLIES: usize = 4;

/// What the engine is asked about.
#[derive(Clone, Copy)]
pub enum Use<'a> {
    /// The last position of this game, for study.
    Analysis(&'a Game),
    /// What people played from the last position of this game. A running game's is protected from its first move on.
    Counts(&'a Game),
    /// The current position of this table. It is protected even in the opening.
    Present(TableId),
    /// The last position of this game, for a move or a hint at the given table, or else in a puzzle.
    Play(&'a Game, Option<TableId>),
    /// Every move of a game.
    Review(&'a Game, GameRef),
}

/// Checks all the jobs that a handler has asked for.
pub async fn check_jobs(cx: &mut Context<'_>) -> Result {
    let jobs = std::mem::take(&mut cx.out.jobs);
    for asked in jobs.iter().filter_map(|(_, job)| job.engine_use()) {
        require(cx, asked).await?;
    }
    cx.out.jobs = jobs;
    Ok(())
}

/// Refuses what would tell the players of a running game about their position. An analysis at a table that allows
/// hints is let through, and counts as a hint there.
pub async fn require(cx: &mut Context<'_>, asked: Use<'_>) -> Result {
    let (Some(user), lang) = (cx.actor.reader(), cx.lang()) else { return Ok(()) };
    let mut tables = cx.db.tables_around(user).await?;
    tables.retain(|table| table.seat_of(user).is_some() || table.voting().is_some());
    if cx.actor.is_in_chat() {
        tables.extend(cx.db.tables_of_chat(cx.chat.place.chat).await?);
    }
    for table in tables.iter().filter(|table| tells_of(table, asked)) {
        let is_player = table.seat_of(user).is_some() || table.voting().is_some();
        let here = cx.table.as_mut().filter(|here| here.id == table.id);
        let is_analysis = matches!(asked, Use::Analysis(_) | Use::Counts(_) | Use::Present(_));
        match (asked, here) {
            _ if is_analysis && !table.card().rules.hints => return Err(say!(lang, "analysis-barred").into()),
            // Allow a spectator's analysis only if the game cannot be rated. The players would read it, and a spectator
            // must not be able to make their game unrated.
            _ if is_analysis && !is_player && !table.may_be_rated() => {}
            (_, Some(here)) if is_analysis && is_player => here.take_advice(user)?,
            (Use::Review(_, GameRef::Imported { .. }), _) => return Err(say!(lang, "review-running").into()),
            _ if table.is_opposed() => return Err(say!(lang, "engine-barred").into()),
            _ => {}
        }
    }
    Ok(())
}

fn tells_of(table: &Table, asked: Use<'_>) -> bool {
    let Ok(running) = table.play().map(|play| &play.game) else { return false };
    let opening = if table.given().is_some() { 0 } else { OPENING_PLIES + 1 };
    let (plies, present) = (running.plies().len(), running.position());
    match asked {
        Use::Present(own) => own == table.id,
        Use::Counts(game) => plies > 0 && present.turn() == game.position().turn() && is_same(present, game.position()),
        // The table's own card decides about its own hints.
        Use::Play(_, Some(own)) if own == table.id => false,
        Use::Review(_, GameRef::Played(own)) if own == table.id.into() => false,
        // Someone may copy the running position into a new game to get advice on it. That is refused even in the opening.
        Use::Play(game, _) | Use::Review(game, _)
            if !is_same(running.start(), present) && is_same(game.start(), present) =>
        {
            true
        }
        _ if plies < opening => {
            matches!(asked, Use::Review(game, GameRef::Imported { .. }) if game.position() == present)
        }
        Use::Analysis(game) | Use::Play(game, _) => {
            let ahead = running.legal_moves().into_iter().map(|next| present.after(next));
            let mut own = positions(running).skip(opening).chain(ahead);
            own.any(|position| is_same(&position, game.position()))
                || positions(game).any(|position| is_same(&position, present))
        }
        Use::Review(game, _) => {
            let recent = Vec::from_iter(positions(running).skip(opening.max(plies.saturating_sub(RECENT_PLIES))));
            positions(game).any(|position| recent.iter().any(|recent| is_same(&position, recent)))
        }
    }
}

/// Whether two positions have the same pieces, also if one is mirrored or has the sides changed.
fn is_same(one: &Position, other: &Position) -> bool {
    let is_image = |mirrors: bool, changes_sides: bool| {
        Point::all().all(|point| {
            let row = if changes_sides { 9 - point.row() } else { point.row() };
            let column = if mirrors { 8 - point.column() } else { point.column() };
            let image = Point::new(row, column).and_then(|image| other.board().at(image));
            one.board().at(point) == image.map(|it| if changes_sides { Piece { side: !it.side, ..it } } else { it })
        })
    };
    [false, true].into_iter().any(|mirrors| is_image(mirrors, false) || is_image(mirrors, true))
}

/// Every position of a game, from the start to the current one.
fn positions(game: &Game) -> impl Iterator<Item = Position> {
    let mut plies = game.plies().iter();
    std::iter::successors(Some(*game.start()), move |position| plies.next().map(|ply| position.after(ply.played)))
}
