//! `/league` and `/knockout`.

use std::ops::RangeInclusive;

use super::changes::{refusal, require_organiser};
use super::contest::{Contest, Format, Ready, Scoring, Terms};
use super::news::{self, audience};
use super::terms::{contest_command, contest_name, contest_stamp, contest_tap};
use super::{alerts, corrections, entrants, name_only, names, withdrawals, wooden_results};
use crate::bot::prelude::*;
use crate::command::args::{ContestTerms, TitleRequest};
use crate::features::card::changing;
use crate::features::play::opening;
use crate::table::{Kind, Opening, Opponent};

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
    members::refresh_name(cx).await?;
    // Resume paused deadlines, in case the update that said the bot is back in the chat was lost.
    news::resume(cx).await?;
    let sign_up = cx.db.latest_contest(cx.chat.place, format).await?.filter(|it| !it.has_started());
    let started = cx.db.started_contest(cx.chat.place, format).await?;
    let is_started_running = started.as_ref().is_some_and(|it| it.ended_at.is_none());
    if let (Some(sign_up), Some(started), ContestRequest::Leave(_) | ContestRequest::Cancel(_)) =
        (&sign_up, &started, &request)
        && is_started_running
        && cx.actor.stamp().is_none()
    {
        return ask_which(cx, sign_up, started, request).await;
    }
    let Some(mut contest) = meant(cx, sign_up, started, &request)? else {
        return match request {
            ContestRequest::Open(terms) | ContestRequest::New(terms) => open(cx, format, &terms).await,
            ContestRequest::Erase(name) => name_only::erase(cx, format, &name).await,
            _ => Err(say!(lang, "contest-none", name = name, command = command).into()),
        };
    };
    let (user, refuse) = (cx.actor.user()?, refusal(cx, &contest));
    match request {
        ContestRequest::Table => return news::show(cx, &contest).await,
        ContestRequest::Open(terms) | ContestRequest::New(terms) => {
            if terms == ContestTerms::default() {
                return news::show(cx, &contest).await;
            }
            if contest.has_started() || contest.people().any(|it| it != user && !it.is_name_only()) {
                return Err(say!(lang, "contest-terms-agreed", name = name, command = command).into());
            }
            contest.terms = read_terms(cx, &contest.terms.card, &terms)?;
        }
        ContestRequest::Join => {
            if let Some(leaver) = contest.index_of(user).ok().filter(|&it| contest.entrants[it].has_withdrawn) {
                let name = entrants::exactly(&contest, leaver);
                return withdrawals::come_back(cx, contest, &name).await;
            }
            contest.join(user).map_err(refuse)?;
            cx.db.save_name(cx.actor.person()?).await?;
            cx.whisper(say!(lang, "contest-joined"));
        }
        ContestRequest::Add(names) => return name_only::add(cx, contest, &names).await,
        ContestRequest::Erase(name) => return name_only::erase(cx, format, &name).await,
        ContestRequest::Record(names) => return wooden_results::ask(cx, &contest, &names).await,
        ContestRequest::Title(request) => {
            require_organiser(cx, &contest)?;
            let title = match &request {
                TitleRequest::How => {
                    return Err(
                        say!(lang, "contest-title-how", command = command, longest = Card::LONGEST_TITLE).into()
                    );
                }
                TitleRequest::Set(title) => title.as_str(),
                TitleRequest::Remove => "",
            };
            contest.terms.card = contest.terms.card.with_title(title)?;
        }
        ContestRequest::Start => {
            require_organiser(cx, &contest)?;
            if is_started_running && !contest.has_started() {
                return Err(say!(lang, "contest-last-is-open", name = name, command = command).into());
            }
            contest.start(&cx.db.standings(cx.chat.place.chat).await?, news::now(cx)).map_err(refuse)?;
            return news::start(cx, contest).await;
        }
        ContestRequest::Leave(name) => return withdrawals::leave(cx, contest, &name).await,
        ContestRequest::Return(name) => return withdrawals::come_back(cx, contest, &name).await,
        ContestRequest::Forfeit(name) => return withdrawals::forfeit(cx, contest, &name).await,
        ContestRequest::Play(name) => return play(cx, contest, &name).await,
        ContestRequest::Cancel(answer) => return cancel(cx, &contest, answer).await,
        ContestRequest::Correct(names, reported) => return corrections::correct(cx, contest, &names, reported).await,
        ContestRequest::Link(names, game) => return corrections::link(cx, contest, &names, game).await,
        ContestRequest::Unclear => return Err(say!(lang, "contest-result-how", command = command).into()),
    }
    // A newer sheet replaces a queued one, so many people can sign up at once without being rate-limited.
    cx.out.weight = Weight::Urgent;
    news::publish(cx, contest, Html::default()).await
}

/// Picks the contest that a request is about. The one that was started last can still be shown and corrected after it
/// ends, even while the next is taking entries.
fn meant(
    cx: &Context<'_>,
    sign_up: Option<Contest>,
    started: Option<Contest>,
    request: &ContestRequest,
) -> Result<Option<Contest>> {
    use ContestRequest::*;
    let is_bare = *request == Open(ContestTerms::default());
    let reaches_ended = is_bare || matches!(request, Table | Return(_) | Correct(..) | Link(..) | Unclear);
    let started = started.filter(|it| it.ended_at.is_none() || reaches_ended);
    if let Some(stamp) = cx.actor.stamp() {
        let stamped = sign_up.into_iter().chain(started).find(|it| contest_stamp(it) == stamp.unworded());
        return stamped.map(Some).ok_or(Error::StaleButton);
    }
    let is_for_sign_up = matches!(request, Open(_) | New(_) | Join | Add(_) | Title(_) | Start);
    Ok(if is_for_sign_up { sign_up.or(started) } else { started.or(sign_up) })
}

/// Asks which contest is meant. A correction can reopen one while the next is taking entries, and some requests then
/// fit both.
async fn ask_which(cx: &mut Context<'_>, sign_up: &Contest, started: &Contest, request: ContestRequest) -> Result {
    let (lang, name) = (cx.lang(), contest_name(cx.lang(), started.format));
    let request = match (request, cx.actor.named()) {
        (ContestRequest::Leave(typed), Some(named)) if typed.is_empty() || typed == "@" => {
            ContestRequest::Leave(names::exactly(named.id))
        }
        (request, _) => request,
    };
    let options = vec![
        (label!(lang, "contest-the-running", name = name), contest_tap(started, request.clone()).into()),
        (label!(lang, "contest-the-sign-up", name = name), contest_tap(sign_up, request).into()),
    ];
    asking::choose(cx, say!(lang, "contest-which"), options).await
}

async fn open(cx: &mut Context<'_>, format: Format, terms: &ContestTerms) -> Result {
    let mut contest = Contest::new(format, read_terms(cx, &cx.chat.settings.card, terms)?, cx.actor.user()?);
    cx.db.save_name(cx.actor.person()?).await?;
    cx.db.add_contest(cx.chat.place, &mut contest).await?;
    news::publish(cx, contest, Html::default()).await
}

fn read_terms(cx: &Context<'_>, card: &Card, terms: &ContestTerms) -> Result<Terms> {
    let lang = cx.lang();
    let mut card = card.clone();
    card.rules.handicap = Handicap::None;
    let card = changing::changed(lang, &card, &terms.rules)?;
    if card.rules.handicap != Handicap::None {
        return Err(say!(lang, "contest-no-handicap").into());
    }
    let deadline =
        terms.deadline.as_ref().map(|span| span.within(DEADLINES).ok_or_else(|| say!(lang, "contest-deadline-how")));
    let scoring = if terms.federation { Scoring::Federation } else { Scoring::Plain };
    Ok(Terms { card, scoring, deadline: deadline.transpose()?, allows_odds: terms.handicaps })
}

async fn play(cx: &mut Context<'_>, mut contest: Contest, name: &str) -> Result {
    let refuse = refusal(cx, &contest);
    let entrant = contest.index_of(cx.actor.user()?).map_err(&refuse)?;
    let mut ready = Ready::ForAnyone;
    if contest.has_started() && (!name.is_empty() || names::points_at_another(cx)) {
        let Some(opponent) = entrants::find(cx, &contest, name, ContestRequest::Play).await? else { return Ok(()) };
        ready = Ready::For(opponent);
    }
    // The first request to play each game is never refused by the rate limit.
    let weight = if contest.entrants[entrant].ready.is_none() { Weight::Urgent } else { Weight::Aside };
    let Some(fixture) = contest.get_ready(entrant, ready).map_err(refuse)? else {
        let call = audience(cx, &contest).await?.ready_call(&contest, entrant, ready);
        cx.out.weight = weight;
        news::call(cx, call);
        alerts::ready(cx, &contest, entrant, ready).await?;
        return Ok(cx.db.save_contest(&contest).await?);
    };
    let players = contest.players(fixture).ok_or(Error::StaleButton)?;
    let opening = Opening {
        opponent: Opponent::Seated(Player::Person(players.han)),
        kind: match contest.terms.allows_odds {
            true => Kind::FixtureWithOdds { contest: contest.id, is_swapped: false },
            false => Kind::Fixture(contest.id),
        },
        ..Opening::plain(players.cho, contest.terms.card.clone())
    };
    opening::open(cx, opening).await?;
    contest.seat(fixture, cx.table()?.id);
    Ok(cx.db.save_contest(&contest).await?)
}

/// If the last game's players have a knockout replay to play, requests it in place of a casual rematch and returns
/// true.
pub async fn ask_for_replay(cx: &mut Context<'_>, last: &Finished) -> Result<bool> {
    let Some(contest) = cx.db.started_contest(cx.chat.place, Format::Knockout).await? else { return Ok(false) };
    let (user, players) = (cx.actor.user()?, [last.players.cho, last.players.han]);
    let is_replay = |&(fixture, _): &(usize, usize)| {
        let pair = contest.players(fixture).map(|pair| [pair.cho, pair.han].map(Player::Person));
        contest.fixtures[fixture].is_replay && pair.is_some_and(|pair| pair.iter().all(|it| players.contains(it)))
    };
    let owed = contest.index_of(user).ok().and_then(|entrant| contest.opponents(entrant).into_iter().find(is_replay));
    let Some((_, opponent)) = owed else { return Ok(false) };
    let name = entrants::exactly(&contest, opponent);
    play(cx, contest, &name).await?;
    Ok(true)
}

/// Cancels a contest, after confirmation unless nobody else has entered. Games in progress go on, and count only for
/// ratings.
async fn cancel(cx: &mut Context<'_>, contest: &Contest, typed: Confirmation) -> Result {
    let (lang, user) = (cx.lang(), cx.actor.user()?);
    let name = contest_name(lang, contest.format);
    require_organiser(cx, contest)?;
    let question = say!(
        lang,
        if contest.has_started() { "contest-cancel-ask" } else { "contest-cancel-sign-up-ask" },
        name = name,
        count = contest.entrants.len()
    );
    let wording =
        Wording { text: say!(lang, "ask-how", question = question), agree: label!(lang, "button-cancel-contest") };
    let kept = contest_tap(contest, ContestRequest::Cancel(Confirmation(None)));
    let is_shared = contest.has_started() || contest.people().any(|it| it != user);
    if (is_shared || typed.0 == Some(false)) && !asking::confirm(cx, kept, wording, typed).await? {
        return Ok(());
    }
    news::take_down(cx, contest).await?;
    cx.db.remove_contest(contest.id).await?;
    name_only::forget_unused(cx, contest).await?;
    cx.announce(say!(lang, "contest-cancelled", name = name));
    Ok(())
}
