//! `/result`: a game that was played elsewhere counts once the opponent confirms it.

use std::time::Duration;

use super::asking::{self, Question, Wording};
use super::context::Context;
use super::matter::{Claim, Matter};
use super::stop::{Result, Stop};
use super::{contest_news, contests, finished_games, members, memos};
use crate::chat::{Html, Person, UserId};
use crate::club::{Contest, Format};
use crate::command::args::{Manner, Reported, ResultRequest};
use crate::janggi::{BySide, Game, Outcome, Position, Reason, Side};
use crate::present::contest_name;
use crate::store::Answerer;
use crate::table::{Finished, Player};
use crate::text::{Lang, label, say};

const WAITS: Duration = Duration::from_hours(24);
/// Of one person, at a time.
const MOST_CLAIMS: usize = 8;

pub async fn result(cx: &mut Context<'_>, request: ResultRequest) -> Result {
    match request {
        _ if cx.chat.venue.kind.is_private() => Err(say!(cx.lang(), "result-needs-group").into()),
        ResultRequest::Claim { opponent, reported, is_casual } if reported.manner != Manner::Forfeit => {
            claim(cx, &opponent, reported, is_casual).await
        }
        ResultRequest::Answer { yes, claim } => answer(cx, yes, claim).await,
        _ => Err(say!(cx.lang(), "result-how").into()),
    }
}

async fn claim(cx: &mut Context<'_>, typed: &str, reported: Reported, is_casual: bool) -> Result {
    let (lang, person, now) = (cx.lang(), cx.actor.person()?.clone(), cx.moment.wall);
    let (against, called) = opponent(cx, typed).await?;
    if against.is(&person) {
        return Err(say!(lang, "result-self").into());
    }
    let mut claim = Claim { has_won: reported.has_won, on_points: reported.manner == Manner::Points, contest: None };
    let mut open = open_claims(cx).await?;
    // Two people who both enter their game have agreed on it.
    let is_theirs =
        |it: &Question| it.asker.map(Answerer::Person).as_ref() == Some(&against) && it.answerer.is(&person);
    if let Some((question, theirs)) = open.iter().find(|(question, _)| is_theirs(question)) {
        let agrees = theirs.has_won == claim.has_won.map(|has_won| !has_won);
        return if agrees {
            answered(cx, question, theirs, true).await
        } else {
            Err(say!(lang, "result-differs").into())
        };
    }
    open.retain(|(question, _)| question.asker == Some(person.id));
    let replaced = open.extract_if(.., |(question, _)| question.answerer == against).next();
    if open.len() >= MOST_CLAIMS {
        return Err(say!(lang, "result-too-many", most = MOST_CLAIMS).into());
    }
    if let Some((question, _)) = &replaced {
        asking::close(cx, question.id).await?;
    }
    let due = match against {
        Answerer::Person(opponent) if !is_casual => due_fixture(cx, &claim, [person.id, opponent]).await?,
        _ => None,
    };
    claim.contest = due.as_ref().map(|(contest, ..)| contest.id);
    let lines = [
        Some(say!(lang, "result-ask", opponent = called, result = wording(lang, &claim, &person.name))),
        due.map(|(contest, ..)| say!(lang, "result-counts", name = contest_name(lang, contest.format))),
        replaced.map(|_| say!(lang, "result-replaces")),
    ];
    let text = Html::lines(lines.into_iter().flatten());
    let question = Question::new(against, Matter::Result(claim), now);
    let question = Question { asker: Some(person.id), lapses: Some(now + WAITS), ..question };
    cx.db.save_name(&person).await?;
    asking::ask(cx, &question, Wording { text, agree: label!(lang, "button-result-yes") }).await
}

/// Whom the words or the message name, and how to call on them.
async fn opponent(cx: &mut Context<'_>, typed: &str) -> Result<(Answerer, Html)> {
    let chat = cx.chat.place.chat;
    let named = cx.actor.named().cloned();
    let seen = cx.db.recall_all(memos::member(chat), cx.moment.wall).await?;
    let mut people = cx.db.people(&Vec::from_iter(seen.iter().map(|member| member.0))).await?;
    people.extend(cx.db.players(chat).await?.into_iter().chain(named.clone()));
    people.sort_by_key(|person| person.id.key());
    people.dedup_by_key(|person| person.id);
    let found = members::find(cx, typed, &people).await?;
    if let Some(person) = people.iter().find(|person| found == [person.id]) {
        let name = label!(cx.lang(), "person", name = person.name);
        return Ok((Answerer::Person(person.id), Html::mention(person.id, &name)));
    }
    match typed.strip_prefix('@').map(str::to_lowercase).filter(|name| members::is_username(name)) {
        Some(name) => Ok((Answerer::Username(name), Html::text(typed))),
        None => Err(say!(cx.lang(), "result-whom", matches = found.len()).into()),
    }
}

/// `/result yes` answers the claim of this number, or else the only one that concerns the actor.
async fn answer(cx: &mut Context<'_>, yes: bool, number: Option<u64>) -> Result {
    let (lang, person) = (cx.lang(), cx.actor.person()?.clone());
    let open = open_claims(cx).await?;
    // Whoever made a claim can only withdraw it.
    let may_answer = |it: &Question| it.answerer.is(&person) || (it.asker == Some(person.id) && !yes);
    let mut meant =
        open.iter().filter(|(it, _)| number.map_or(may_answer(it), |number| number == it.id.0.unsigned_abs()));
    match (meant.next(), meant.next()) {
        (None, _) => Err(say!(lang, "result-none").into()),
        (_, Some(_)) => Err(say!(lang, "result-which").into()),
        (Some((question, claim)), _) if may_answer(question) => answered(cx, question, claim, yes).await,
        _ => Err(say!(lang, "question-not-yours").into()),
    }
}

/// The actor is known to have the right to this answer.
pub async fn answered(cx: &mut Context<'_>, question: &Question, claim: &Claim, yes: bool) -> Result {
    let (lang, person) = (cx.lang(), cx.actor.person()?.clone());
    asking::close(cx, question.id).await?;
    let claimant = cx.db.people(question.asker.as_slice()).await?.pop().ok_or(Stop::QuestionGone)?;
    if yes {
        return enter(cx, claim, [claimant, person]).await;
    }
    cx.tell(say!(lang, "result-dropped", result = wording(lang, claim, &claimant.name)));
    Ok(())
}

/// The claimant takes Cho's place in the list of games. No figure by side counts it.
async fn enter(cx: &mut Context<'_>, claim: &Claim, people: [Person; 2]) -> Result {
    let [claimant, opponent] = &people;
    let winner = claim.has_won.map(|has_won| if has_won { Side::Cho } else { Side::Han });
    let finished = Finished {
        id: cx.db.next_game_id().await?,
        players: BySide { cho: Player::Person(claimant.id), han: Player::Person(opponent.id) },
        game: Game::new(Position::default(), cx.chat.settings.card.rules),
        notes: Vec::new(),
        given: false,
        outcome: Some(Outcome { winner, reason: Reason::Elsewhere }),
        rated: true,
        ended_at: cx.moment.wall,
    };
    cx.db.save_name(opponent).await?;
    finished_games::keep(cx.db, &[cx.chat.place], &finished, &people).await?;
    let result = wording(cx.lang(), claim, &claimant.name);
    let news = say!(cx.lang(), "result-entered", name = opponent.name, result = result);
    let due = due_fixture(cx, claim, [claimant.id, opponent.id])
        .await?
        .filter(|(contest, ..)| Some(contest.id) == claim.contest);
    cx.tell(news);
    let Some((mut contest, fixture, pair)) = due else { return Ok(()) };
    let manner = if claim.on_points { Manner::Points } else { Manner::Outright };
    let verdict = contests::verdict(&contest, fixture, pair, Reported { has_won: claim.has_won, manner });
    contest.correct(fixture, Some(verdict), cx.moment.wall).map_err(|_| Stop::StaleButton)?;
    let line = contest_news::audience(cx, &contest).await?.fixture_line(&contest, fixture);
    contests::conclude(cx, contest, None, line).await
}

/// A fixture that these two still owe and have no table for, and their places among the entrants.
async fn due_fixture(
    cx: &mut Context<'_>,
    claim: &Claim,
    [claimant, opponent]: [UserId; 2],
) -> Result<Option<(Contest, usize, [usize; 2])>> {
    let formats = [Some(Format::League), claim.has_won.map(|_| Format::Knockout)];
    for format in formats.into_iter().flatten() {
        if let Some(contest) = cx.db.latest_contest(cx.chat.place, format).await?
            && let (Ok(first), Ok(second)) = (contest.index_of(claimant), contest.index_of(opponent))
            && let Ok(index) = contest.fixture_between(first, second)
            && contest.fixtures[index].verdict.is_none()
            && contest.fixtures[index].table.is_none()
        {
            return Ok(Some((contest, index, [first, second])));
        }
    }
    Ok(None)
}

fn wording(lang: Lang, claim: &Claim, name: &str) -> Html {
    say!(
        lang,
        match (claim.has_won, claim.on_points) {
            (None, _) => "result-drew",
            (Some(true), false) => "result-won",
            (Some(true), true) => "result-won-points",
            (Some(false), false) => "result-lost",
            (Some(false), true) => "result-lost-points",
        },
        name = name
    )
}

async fn open_claims(cx: &mut Context<'_>) -> Result<Vec<(Question, Claim)>> {
    let with_claim = |question: Question| match question.matter.clone() {
        Some(Matter::Result(claim)) => Some((question, claim)),
        _ => None,
    };
    Ok(cx.db.open_questions(cx.chat.place, cx.moment.wall).await?.into_iter().filter_map(with_claim).collect())
}
