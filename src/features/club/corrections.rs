//! `/league result` and `/knockout result`: the organiser sets a fixture's result, which also changes how its game
//! counts.

use super::changes::{self, conclude, refusal, require_organiser};
use super::contest::{Contest, ContestRefusal, PlayedGame, Verdict, Way};
use super::news::{self, audience};
use super::terms::contest_tap;
use super::{entrants, names};
use crate::bot::prelude::*;
use crate::command::args::{Manner, Reported};

/// Sets the result between two named entrants. `reported` is the first one's result, and `None` reopens their fixture.
pub async fn correct(cx: &mut Context<'_>, contest: Contest, typed: &str, reported: Option<Reported>) -> Result {
    let lang = cx.lang();
    let request = |names: String| ContestRequest::Correct(names, reported);
    let Some((index, pair)) = find_fixture(cx, &contest, typed, request).await? else { return Ok(()) };
    let names = pair.map(|entrant| entrants::exactly(&contest, entrant)).join(" ");
    let mut changed = contest.clone();
    let verdict = reported.map(|reported| verdict(&contest, index, pair, reported));
    changed.correct(index, verdict, news::now(cx)).map_err(refusal(cx, &contest))?;
    let line = audience(cx, &contest).await?.fixture_line(&changed, index);
    let lost = changes::of_change(cx, &contest, &changed).await?;
    if !lost.is_empty() {
        let (question, agree) = (say!(lang, "correct-ask", line = line), label!(lang, "button-correct"));
        if !changes::confirm_request(cx, &contest, request(names.clone()), question, lost, agree).await? {
            return Ok(());
        }
    }
    count_games(cx, &changed, index).await?;
    let by = say!(lang, "person", name = cx.actor.person()?.name);
    let is_new = contest.fixtures[index].verdict.is_none() && reported.is_some();
    let news = match pair.into_iter().find(|&entrant| changed.is_struck(entrant)) {
        Some(leaver) => {
            let leaver = audience(cx, &contest).await?.entrant(&contest, leaver);
            say!(lang, "contest-noted-struck", who = by, line = line, leaver = leaver)
        }
        None => say!(lang, if is_new { "contest-entered" } else { "contest-corrected" }, who = by, line = line),
    };
    conclude(cx, &contest, changed, news).await?;
    ask_for_game(cx, &contest, index, &names).await
}

/// Turns a result, as reported from the first entrant's point of view, into the fixture's verdict.
pub fn verdict(contest: &Contest, fixture: usize, [first, second]: [usize; 2], reported: Reported) -> Verdict {
    let winner =
        reported.has_won.and_then(|has_won| contest.fixtures[fixture].side_of(if has_won { first } else { second }));
    let way = match reported.manner {
        Manner::Outright => Way::Full,
        Manner::Points => Way::Points,
        Manner::Forfeit => Way::Forfeit,
    };
    Verdict { winner, way }
}

/// Finds two named entrants and their fixture. Returns `None` if the actor had to be asked whom they mean.
async fn find_fixture(
    cx: &mut Context<'_>,
    contest: &Contest,
    typed: &str,
    request: impl Fn(String) -> ContestRequest,
) -> Result<Option<(usize, [usize; 2])>> {
    require_organiser(cx, contest)?;
    if !contest.has_started() {
        return Err(refusal(cx, contest)(ContestRefusal::NotStarted));
    }
    let Some(pair) = entrants::find_two(cx, contest, typed, request).await? else { return Ok(None) };
    Ok(Some((contest.fixture_between(pair[0], pair[1]).map_err(refusal(cx, contest))?, pair)))
}

async fn count_games(cx: &mut Context<'_>, contest: &Contest, index: usize) -> Result {
    for (game, counted) in contest.fixtures[index].counted_games() {
        cx.db.count_as(cx.chat.place.chat, game, counted).await?;
    }
    Ok(())
}

/// The stored games that may have decided a fixture that has no link to its game.
pub async fn possible_games(cx: &mut Context<'_>, contest: &Contest, index: usize) -> Result<Vec<Finished>> {
    let Some(players) = contest.players(index).filter(|_| contest.fixtures[index].is_game_unknown) else {
        return Ok(Vec::new());
    };
    let mut games = cx.db.unlinked_games(contest.id, [players.cho, players.han]).await?;
    let contests = cx.db.contests_at(cx.chat.place).await?;
    games.retain(|game| !contests.iter().flat_map(|it| &it.fixtures).any(|fixture| fixture.has_game(game.id)));
    Ok(games)
}

async fn ask_for_game(cx: &mut Context<'_>, contest: &Contest, index: usize, names: &str) -> Result {
    let mut options = Vec::new();
    for game in possible_games(cx, contest, index).await?.into_iter().take(names::MOST_OPTIONS) {
        let result = cx.game_audience(game.players).await?.counted_result(&game, None);
        let label = format!("{} · {} · {result}", GameRef::Played(game.id), date(game.ended_at));
        options.push((label, contest_tap(contest, ContestRequest::Link(names.to_owned(), game.id)).into()));
    }
    if options.is_empty() { Ok(()) } else { asking::choose(cx, say!(cx.lang(), "correct-which-game"), options).await }
}

/// Links a fixture to the game that the organiser has chosen, and makes that game count as its result.
pub async fn link(cx: &mut Context<'_>, mut contest: Contest, typed: &str, id: GameId) -> Result {
    let request = |names: String| ContestRequest::Link(names, id);
    let Some((index, _)) = find_fixture(cx, &contest, typed, request).await? else { return Ok(()) };
    let game = possible_games(cx, &contest, index).await?.into_iter().find(|game| game.id == id);
    let game = game.ok_or_else(|| say!(cx.lang(), "correct-not-that-game"))?;
    let first_seat = contest.fixtures[index].seats.cho.and_then(|entrant| contest.entrants[entrant].user);
    let fixture = &mut contest.fixtures[index];
    fixture.game = Some(PlayedGame { id, is_swapped: game.players.cho.user() != first_seat, leader: None });
    fixture.is_game_unknown = false;
    cx.db.save_contest(&contest).await?;
    count_games(cx, &contest, index).await?;
    let line = audience(cx, &contest).await?.fixture_line(&contest, index);
    cx.announce(say!(cx.lang(), "correct-linked", game = Html::code(&GameRef::Played(id).to_string()), line = line));
    Ok(())
}
