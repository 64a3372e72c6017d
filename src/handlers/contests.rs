//! `/league` and `/knockout`.

use std::ops::RangeInclusive;
use std::time::Duration;

use super::asking::{self, Wording};
use super::contest_news::{self, audience};
use super::context::Context;
use super::output::Weight;
use super::stop::{Result, Stop};
use super::{card, members, opening, tables};
use crate::chat::{Html, TableId};
use crate::club::{Contest, Format, Foul, Ready, Scoring, Terms, Verdict, Way};
use crate::command::args::{Confirmation, ContestRequest, ContestTerms, Manner, Reported};
use crate::janggi::Handicap;
use crate::present::{contest_command, contest_name, contest_stamp, contest_tap, foul};
use crate::table::{Card, Finished, Kind, Opening, Opponent, Player};
use crate::text::{label, say};

const DEADLINES: RangeInclusive<Duration> = Duration::from_mins(10)..=Duration::from_hours(365 * 24);

pub async fn league(cx: &mut Context<'_>, request: ContestRequest) -> Result {
    serve(cx, Format::League, request).await
}

pub async fn knockout(cx: &mut Context<'_>, request: ContestRequest) -> Result {
    serve(cx, Format::Knockout, request).await
}

async fn serve(cx: &mut Context<'_>, format: Format, request: ContestRequest) -> Result {
    let lang = cx.lang();
    let (name, command) = (contest_name(lang, format), contest_command(lang, format));
    if cx.chat.venue.kind.is_private() {
        return Err(say!(lang, "contest-needs-group", name = name).into());
    }
    // Only a result can still be changed once it is over.
    let is_correction = matches!(request, ContestRequest::Correct(..));
    let latest = cx.db.latest_contest(cx.chat.place, format).await?.filter(|it| it.ended_at.is_none() || is_correction);
    if cx.actor.stamp().is_some() {
        cx.actor.require(latest.as_ref().map(contest_stamp))?;
    }
    let Some(mut contest) = latest else {
        let ContestRequest::Open(terms) = request else {
            return Err(say!(lang, "contest-none", name = name, command = command).into());
        };
        return open(cx, format, &terms).await;
    };
    let user = cx.actor.user()?;
    let refusal = |it: Foul| Stop::from(foul(lang, format, it));
    let news = match request {
        ContestRequest::Open(terms) if terms == ContestTerms::default() => {
            return contest_news::show(cx, &contest).await;
        }
        ContestRequest::Open(terms) if !contest.has_started() && contest.people().all(|it| it == user) => {
            contest.terms = read_terms(cx, &contest.terms.card, &terms)?;
            Html::default()
        }
        ContestRequest::Open(_) => {
            return Err(say!(lang, "contest-terms-agreed", name = name, command = command).into());
        }
        ContestRequest::Join => {
            contest.join(user).map_err(refusal)?;
            cx.db.save_name(cx.actor.person()?).await?;
            cx.whisper(say!(lang, "contest-joined"));
            Html::default()
        }
        ContestRequest::Leave(name) => return leave(cx, contest, &name).await,
        ContestRequest::Start => {
            require_organiser(cx, &contest)?;
            contest.start(&cx.db.standings(cx.chat.place.chat).await?, cx.moment.wall).map_err(refusal)?;
            return contest_news::start(cx, contest).await;
        }
        ContestRequest::Play(name) => return play(cx, contest, &name).await,
        ContestRequest::Forfeit(name) => return forfeit(cx, contest, &name).await,
        ContestRequest::Cancel(answer) => return cancel(cx, &contest, answer).await,
        ContestRequest::Correct(names, reported) => return correct(cx, contest, &names, reported).await,
        ContestRequest::Unclear => return Err(say!(lang, "contest-result-how", command = command).into()),
    };
    // Sheets overtake each other, so a whole family can sign up at once.
    cx.out.weight = Weight::Urgent;
    contest_news::publish(cx, contest, news).await
}

async fn open(cx: &mut Context<'_>, format: Format, terms: &ContestTerms) -> Result {
    let mut contest = Contest::new(format, read_terms(cx, &cx.chat.settings.card, terms)?, cx.actor.user()?);
    cx.db.save_name(cx.actor.person()?).await?;
    cx.db.add_contest(cx.chat.place, &mut contest).await?;
    contest_news::show(cx, &contest).await
}

fn read_terms(cx: &Context<'_>, card: &Card, terms: &ContestTerms) -> Result<Terms> {
    let lang = cx.lang();
    let mut card = card.clone();
    card.rules.handicap = Handicap::None;
    let card = card::changed(lang, &card, &terms.rules)?;
    if card.rules.handicap != Handicap::None {
        return Err(say!(lang, "contest-no-handicap").into());
    }
    let deadline =
        terms.deadline.as_ref().map(|span| span.within(DEADLINES).ok_or_else(|| say!(lang, "contest-deadline-how")));
    let scoring = if terms.federation { Scoring::Federation } else { Scoring::Plain };
    Ok(Terms { card, scoring, deadline: deadline.transpose()? })
}

/// The organiser or an admin may also take someone else out.
async fn leave(cx: &mut Context<'_>, mut contest: Contest, name: &str) -> Result {
    let lang = cx.lang();
    let format = contest.format;
    let own = contest.index_of(cx.actor.user()?);
    let entrant =
        if name.is_empty() { own.map_err(|it| foul(lang, format, it))? } else { find(cx, &contest, name).await? };
    if own != Ok(entrant) {
        require_organiser(cx, &contest)?;
    }
    let who = audience(cx, &contest).await?.entrant(&contest, entrant);
    let table = contest.fixtures.iter().filter(|it| it.side_of(entrant).is_some()).find_map(|it| it.table);
    contest.withdraw(entrant, cx.moment.wall).map_err(|it| foul(lang, format, it))?;
    conclude(cx, contest, table, say!(lang, "contest-left", who = who)).await
}

async fn play(cx: &mut Context<'_>, mut contest: Contest, name: &str) -> Result {
    let lang = cx.lang();
    let format = contest.format;
    let user = cx.actor.user()?;
    let entrant = contest.index_of(user).map_err(|it| foul(lang, format, it))?;
    let is_named =
        !name.is_empty() || cx.actor.named().is_some_and(|it| it.id != user && contest.index_of(it.id).is_ok());
    let ready = if is_named { Ready::For(find(cx, &contest, name).await?) } else { Ready::ForAnyone };
    // Asking once for each game is never refused.
    let weight = if contest.entrants[entrant].ready.is_none() { Weight::Urgent } else { Weight::Aside };
    let Some(fixture) = contest.get_ready(entrant, ready).map_err(|it| foul(lang, format, it))? else {
        let call = audience(cx, &contest).await?.ready_call(&contest, entrant, ready);
        cx.out.weight = weight;
        contest_news::call(cx, call);
        return Ok(cx.db.save_contest(&contest).await?);
    };
    let players = contest.players(fixture).ok_or(Stop::StaleButton)?;
    let opening = Opening {
        opponent: Opponent::Seated(Player::Person(players.han)),
        kind: Kind::Fixture(contest.id),
        ..Opening::plain(players.cho, contest.terms.card.clone())
    };
    opening::open(cx, opening).await?;
    contest.seat(fixture, cx.table()?.id);
    Ok(cx.db.save_contest(&contest).await?)
}

/// Says whether these two owe a knockout's replay, and if so asks for that in place of a casual rematch.
pub async fn ask_for_replay(cx: &mut Context<'_>, last: &Finished) -> Result<bool> {
    let Some(contest) = cx.db.latest_contest(cx.chat.place, Format::Knockout).await? else { return Ok(false) };
    let (user, players) = (cx.actor.user()?, [last.players.cho, last.players.han]);
    let is_replay = |&(fixture, _): &(usize, usize)| {
        let pair = contest.players(fixture).map(|pair| [pair.cho, pair.han].map(Player::Person));
        contest.fixtures[fixture].is_replay && pair.is_some_and(|pair| pair.iter().all(|it| players.contains(it)))
    };
    let owed = contest.index_of(user).ok().and_then(|entrant| contest.opponents(entrant).into_iter().find(is_replay));
    let Some((_, opponent)) = owed else { return Ok(false) };
    play(cx, contest, &format!("#{}", opponent + 1)).await?;
    Ok(true)
}

/// Gives up one fixture that has not been started.
async fn forfeit(cx: &mut Context<'_>, mut contest: Contest, name: &str) -> Result {
    let lang = cx.lang();
    let format = contest.format;
    let entrant = contest.index_of(cx.actor.user()?).map_err(|it| foul(lang, format, it))?;
    let mut open = contest.opponents(entrant);
    if name.is_empty() && open.len() > 1 && cx.actor.named().is_none() {
        return Err(say!(lang, "contest-forfeit-whom", command = contest_command(lang, format)).into());
    }
    if !name.is_empty() || open.len() > 1 {
        let opponent = find(cx, &contest, name).await?;
        open.retain(|it| it.1 == opponent);
    }
    let &[(fixture, opponent)] = &open[..] else { return Err(foul(lang, format, Foul::NoSuchFixture).into()) };
    let verdict = Verdict { winner: contest.fixtures[fixture].side_of(opponent), way: Way::Forfeit };
    contest.correct(fixture, Some(verdict), cx.moment.wall).map_err(|it| foul(lang, format, it))?;
    let news = audience(cx, &contest).await?.fixture_line(&contest, fixture);
    conclude(cx, contest, None, news).await
}

async fn correct(cx: &mut Context<'_>, mut contest: Contest, names: &str, reported: Option<Reported>) -> Result {
    let lang = cx.lang();
    let format = contest.format;
    require_organiser(cx, &contest)?;
    let [first, second] = find_two(cx, &contest, names).await?;
    let fixture = contest.fixture_between(first, second).map_err(|it| foul(lang, format, it))?;
    let table = contest.fixtures[fixture].table;
    let is_new = contest.fixtures[fixture].verdict.is_none() && reported.is_some();
    let verdict = reported.map(|reported| verdict(&contest, fixture, [first, second], reported));
    contest.correct(fixture, verdict, cx.moment.wall).map_err(|it| foul(lang, format, it))?;
    let line = audience(cx, &contest).await?.fixture_line(&contest, fixture);
    let by = say!(lang, "person", name = cx.actor.person()?.name);
    let news = say!(lang, if is_new { "contest-entered" } else { "contest-corrected" }, who = by, line = line);
    conclude(cx, contest, table, news).await
}

/// `reported` is the result of the first of the two.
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

/// Tells the news. The table of a fixture that no longer needs one is cleared, unless it has moves to lose.
pub async fn conclude(cx: &mut Context<'_>, contest: Contest, table: Option<TableId>, mut news: Html) -> Result {
    cx.db.save_contest(&contest).await?;
    if let Some(table) = table
        && tables::turn_to(cx, table).await?
    {
        let has_begun = cx.table()?.has_begun();
        news = Html::lines([news, say!(cx.lang(), if has_begun { "fixture-goes-on" } else { "fixture-cleared" })]);
        if !has_begun {
            let wall = cx.moment.wall;
            let events = cx.table_mut()?.cancel(wall);
            tables::publish(cx, events).await?;
        }
    }
    cx.out.weight = cx.out.weight.max(Weight::Urgent);
    contest_news::publish(cx, contest, news).await
}

/// Once it has results, it asks first. Games that are being played go on, and count for nothing but ratings.
async fn cancel(cx: &mut Context<'_>, contest: &Contest, typed: Confirmation) -> Result {
    let lang = cx.lang();
    let name = contest_name(lang, contest.format);
    require_organiser(cx, contest)?;
    let has_results = contest.fixtures.iter().any(|it| it.verdict.is_some_and(|verdict| verdict.way != Way::Bye));
    let question = say!(lang, "ask-how", question = say!(lang, "contest-cancel-ask", name = name));
    let wording = Wording { text: question, agree: label!(lang, "button-cancel-contest") };
    let deed = contest_tap(contest, ContestRequest::Cancel(Confirmation(None)));
    if (has_results || typed.0 == Some(false)) && !asking::confirm(cx, deed, wording, typed).await? {
        return Ok(());
    }
    cx.db.remove_contest(contest.id).await?;
    contest_news::take_down(cx, contest);
    cx.tell(say!(lang, "contest-cancelled", name = name));
    Ok(())
}

fn require_organiser(cx: &Context<'_>, contest: &Contest) -> Result {
    if contest.organiser == Some(cx.actor.user()?) || cx.actor.is_admin(cx.chat.venue.kind)? {
        return Ok(());
    }
    Err(say!(cx.lang(), "contest-organiser-only").into())
}

/// An entrant by their number in the picture, or else as [`members::find`] does.
async fn find(cx: &mut Context<'_>, contest: &Contest, typed: &str) -> Result<usize> {
    let number = typed.trim_start_matches('#').trim_end_matches('번').parse::<usize>().ok();
    if let Some(index) = number.and_then(|number| number.checked_sub(1)).filter(|&index| index < contest.entrants.len())
    {
        return Ok(index);
    }
    let mut people = audience(cx, contest).await?.people;
    people.retain(|person| contest.index_of(person.id).is_ok());
    let found = members::find(cx, typed, &people).await?;
    let only = if let [user] = found[..] { contest.index_of(user).ok() } else { None };
    Ok(only.ok_or_else(|| say!(cx.lang(), "contest-name-unknown", matches = found.len()))?)
}

/// Names may have spaces, so it tries each place to part them.
async fn find_two(cx: &mut Context<'_>, contest: &Contest, names: &str) -> Result<[usize; 2]> {
    const MOST_WORDS: usize = 8;
    let words = Vec::from_iter(names.split_whitespace());
    for split in 1..words.len().min(MOST_WORDS) {
        match (find(cx, contest, &words[..split].join(" ")).await, find(cx, contest, &words[split..].join(" ")).await) {
            (Ok(first), Ok(second)) => return Ok([first, second]),
            (Err(fault @ Stop::Fault(_)), _) | (_, Err(fault @ Stop::Fault(_))) => return Err(fault),
            _ => {}
        }
    }
    Err(say!(cx.lang(), "contest-result-how", command = contest_command(cx.lang(), contest.format)).into())
}
