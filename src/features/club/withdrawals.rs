//! Forfeiting a fixture, leaving a contest, and coming back to it.

use super::changes::{self, conclude, refusal, require_organiser};
use super::contest::{Contest, ContestRefusal, Fixture, Format, Verdict, Way, WithdrawnBy};
use super::news::{self, audience};
use super::terms::{contest_command, contest_name};
use super::{entrants, name_only, names};
use crate::bot::prelude::*;

/// For this long after a contest's end, someone who has left it can still come back by themselves.
const SECOND_THOUGHTS: Duration = Duration::from_hours(24);

/// Forfeits the actor's fixture against the named person, or else the one in progress, or else the only one.
pub async fn forfeit(cx: &mut Context<'_>, contest: Contest, typed: &str) -> Result {
    let (lang, refuse) = (cx.lang(), refusal(cx, &contest));
    let entrant = contest.index_of(cx.actor.user()?).map_err(&refuse)?;
    let Some(opponent) = forfeited_to(cx, &contest, entrant, typed).await? else { return Ok(()) };
    let index = contest.fixture_between(entrant, opponent).map_err(&refuse)?;
    let fixture = &contest.fixtures[index];
    if fixture.verdict.is_some() {
        return Err(refuse(ContestRefusal::NoSuchFixture));
    }
    let running = cx.tables().find(|table| Some(table.id) == fixture.table && table.has_begun()).map(|table| table.id);
    let audience = audience(cx, &contest).await?;
    let (who, name) = (audience.entrant(&contest, opponent), contest_name(lang, contest.format));
    let question =
        say!(lang, if running.is_some() { "forfeit-running-ask" } else { "forfeit-ask" }, who = who, name = name);
    let request = ContestRequest::Forfeit(entrants::exactly(&contest, opponent));
    if !changes::confirm_request(cx, &contest, request, question, Vec::new(), label!(lang, "button-resign")).await? {
        return Ok(());
    }
    if let Some(table) = running {
        if !tables::turn_to(cx, table).await? {
            return Err(Error::QuestionGone);
        }
        return if tables::end_if_late(cx).await? { Ok(()) } else { tables::act(cx, Action::Resign).await };
    }
    let mut changed = contest.clone();
    let verdict = Verdict { winner: fixture.side_of(opponent), way: Way::Forfeit };
    changed.correct(index, Some(verdict), news::now(cx)).map_err(refuse)?;
    let news = audience.fixture_line(&changed, index);
    conclude(cx, &contest, changed, news).await
}

/// Finds the opponent to forfeit to. Returns `None` if the actor had to be asked whom they mean.
async fn forfeited_to(cx: &mut Context<'_>, contest: &Contest, entrant: usize, typed: &str) -> Result<Option<usize>> {
    if !contest.has_started() {
        return Err(refusal(cx, contest)(ContestRefusal::NotStarted));
    }
    if !typed.is_empty() || names::points_at_another(cx) {
        return entrants::find(cx, contest, typed, ContestRequest::Forfeit).await;
    }
    let playing = |fixture: &Fixture| fixture.seats[!fixture.side_of(entrant)?].filter(|_| fixture.table.is_some());
    if let Some(opponent) = contest.fixtures.iter().find_map(playing) {
        return Ok(Some(opponent));
    }
    let mut open = Vec::from_iter(contest.opponents(entrant).into_iter().map(|(_, opponent)| opponent));
    open.sort_unstable();
    match open[..] {
        [] => Err(refusal(cx, contest)(ContestRefusal::NothingToPlay)),
        [opponent] => Ok(Some(opponent)),
        _ if open.len() > names::MOST_OPTIONS => {
            Err(say!(cx.lang(), "contest-forfeit-whom", command = contest_command(cx.lang(), contest.format)).into())
        }
        _ => entrants::ask(cx, contest, &open, ContestRequest::Forfeit).await.map(|()| None),
    }
}

/// Takes the actor out, or someone else if the actor is the organiser or an admin. It asks for confirmation, except
/// when people leave a sign-up themselves, which loses nothing.
pub async fn leave(cx: &mut Context<'_>, contest: Contest, typed: &str) -> Result {
    let lang = cx.lang();
    let Some(entrant) = named_or_own(cx, &contest, typed, ContestRequest::Leave).await? else { return Ok(()) };
    let is_own = contest.index_of(cx.actor.user()?) == Ok(entrant);
    if !is_own {
        require_organiser(cx, &contest)?;
    }
    let mut changed = contest.clone();
    let by = if is_own { WithdrawnBy::Themselves } else { WithdrawnBy::Organiser };
    changed.withdraw(entrant, by, news::now(cx)).map_err(refusal(cx, &contest))?;
    let who = audience(cx, &contest).await?.entrant(&contest, entrant);
    if contest.has_started() || !is_own {
        let name = contest_name(lang, contest.format);
        let question = say!(lang, if is_own { "leave-own-ask" } else { "leave-ask" }, who = who, name = name);
        let lost = lost_by_leaving(cx, &contest, &changed, entrant).await?;
        let request = ContestRequest::Leave(entrants::exactly(&contest, entrant));
        let agree = label!(lang, if is_own { "button-leave" } else { "button-take-out" });
        if !changes::confirm_request(cx, &contest, request, question, lost, agree).await? {
            return Ok(());
        }
    }
    let can_return = contest.has_started() && contest.entrants[entrant].user.is_some();
    let command = contest_command(lang, contest.format);
    let way_back = can_return.then(|| say!(lang, "contest-return-how", command = command, number = entrant + 1));
    let news = Html::lines([say!(lang, "contest-left", who = who)].into_iter().chain(way_back));
    conclude(cx, &contest, changed, news).await?;
    name_only::forget_unused(cx, &contest).await
}

async fn lost_by_leaving(cx: &mut Context<'_>, before: &Contest, after: &Contest, entrant: usize) -> Result<Vec<Html>> {
    if !before.has_started() {
        return Ok(Vec::new());
    }
    let (lang, audience) = (cx.lang(), audience(cx, before).await?);
    let own = (0..before.fixtures.len()).filter(|&index| before.fixtures[index].side_of(entrant).is_some());
    let (decided, unplayed): (Vec<usize>, Vec<usize>) = own.partition(|&it| before.fixtures[it].verdict.is_some());
    let mut lines = match before.format {
        Format::Knockout => vec![say!(lang, "loses-place")],
        Format::League if after.is_struck(entrant) => {
            let struck = decided.iter().map(|&it| say!(lang, "loses-result", line = audience.fixture_line(before, it)));
            [say!(lang, "loses-all")].into_iter().chain(struck).collect()
        }
        Format::League => vec![say!(lang, "loses-unplayed", count = unplayed.len())],
    };
    lines.extend(changes::of_change(cx, before, after).await?);
    Ok(lines)
}

/// Undoes a withdrawal. This needs the organiser or an admin, unless entrants undo their own withdrawal, in time and
/// without dropping anyone's result or game.
pub async fn come_back(cx: &mut Context<'_>, contest: Contest, typed: &str) -> Result {
    let lang = cx.lang();
    let Some(entrant) = named_or_own(cx, &contest, typed, ContestRequest::Return).await? else { return Ok(()) };
    let mut changed = contest.clone();
    changed.reinstate(entrant, news::now(cx)).map_err(refusal(cx, &contest))?;
    let leaver = contest.entrants[entrant];
    let is_own_choice = leaver.user == Some(cx.actor.user()?) && leaver.withdrawn_by == Some(WithdrawnBy::Themselves);
    let is_in_time = contest.ended_at.is_none_or(|end| cx.moment.wall.since(end) < SECOND_THOUGHTS);
    if !(is_own_choice && is_in_time && contest.dropped_in(&changed).is_empty()) {
        require_organiser(cx, &contest)?;
    }
    let audience = audience(cx, &contest).await?;
    let who = audience.entrant(&contest, entrant);
    let lost = changes::of_change(cx, &contest, &changed).await?;
    if !lost.is_empty() {
        let request = ContestRequest::Return(entrants::exactly(&contest, entrant));
        let question = say!(lang, "return-ask", who = who);
        if !changes::confirm_request(cx, &contest, request, question, lost, label!(lang, "button-return")).await? {
            return Ok(());
        }
    }
    let mut news = vec![say!(lang, "contest-returned", who = who)];
    for (index, (was, is)) in contest.fixtures.iter().zip(&changed.fixtures).enumerate() {
        if was.interrupted.is_some() && is.interrupted.is_none() && was.seats == is.seats {
            news.push(match is.table {
                Some(_) => say!(lang, "fixture-counts-again"),
                None => say!(lang, "fixture-counts-after-all", line = audience.fixture_line(&changed, index)),
            });
        }
    }
    conclude(cx, &contest, changed, Html::lines(news)).await
}

async fn named_or_own(
    cx: &mut Context<'_>,
    contest: &Contest,
    typed: &str,
    request: fn(String) -> ContestRequest,
) -> Result<Option<usize>> {
    if typed.is_empty() && !names::points_at_another(cx) {
        return contest.index_of(cx.actor.user()?).map(Some).map_err(refusal(cx, contest));
    }
    entrants::find(cx, contest, typed, request).await
}

/// The line that tells the actor how many contests they would leave by being erased.
pub async fn at_stake(cx: &mut Context<'_>) -> Result<Option<Html>> {
    let contests = cx.db.count_running_contests_of(cx.actor.user()?).await?;
    Ok((contests > 0).then(|| say!(cx.lang(), "forget-contests", contests = contests)))
}

pub async fn erase(cx: &mut Context<'_>, user: UserId) -> Result {
    Ok(cx.db.forget_entries(user, cx.moment.wall).await?)
}
