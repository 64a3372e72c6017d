//! `/result`: a game that was played elsewhere counts once the opponent confirms it.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::context::Context;
use super::stop::{Result, Stop};
use super::{contest_news, contests, finished_games, members, memos};
use crate::chat::{ContestId, Html, Person, Timestamp, UserId};
use crate::club::{Contest, Format};
use crate::command::Command;
use crate::command::args::{Manner, Reported, ResultRequest};
use crate::janggi::{BySide, Game, Outcome, Position, Reason, Side};
use crate::post::Post;
use crate::present::{button, contest_name};
use crate::store::Memo;
use crate::table::{Finished, Player};
use crate::text::{Lang, label, say};

const WAITS: Duration = Duration::from_hours(24);
/// Of one person, at a time.
const MOST_CLAIMS: usize = 8;

/// A result that waits for the opponent. It is stored.
#[derive(Clone, Serialize, Deserialize)]
struct Claim {
    number: u64,
    made_at: Timestamp,
    by: UserId,
    against: Opponent,
    /// Absent for a draw.
    has_won: Option<bool>,
    on_points: bool,
    /// The league or knockout that the opponent was told it counts for.
    contest: Option<ContestId>,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Opponent {
    User(UserId),
    /// Of someone who has not used the bot yet.
    Username(String),
}

impl Claim {
    /// Its maker can only withdraw it.
    fn takes(&self, person: &Person, yes: bool) -> bool {
        self.against.is(person) || (self.by == person.id && !yes)
    }
}

impl Opponent {
    fn is(&self, person: &Person) -> bool {
        match self {
            Opponent::User(user) => *user == person.id,
            Opponent::Username(name) => person.username.as_ref() == Some(name),
        }
    }
}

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

/// Whether the actor can give this answer to a result that waits.
pub async fn is_awaited(cx: &mut Context<'_>, yes: bool) -> Result<bool> {
    let claims = open_claims(cx).await?;
    Ok(cx.actor.person.as_ref().is_some_and(|person| claims.iter().any(|claim| claim.takes(person, yes))))
}

async fn claim(cx: &mut Context<'_>, typed: &str, reported: Reported, is_casual: bool) -> Result {
    let (lang, person) = (cx.lang(), cx.actor.person()?.clone());
    let (against, called) = opponent(cx, typed).await?;
    if against.is(&person) {
        return Err(say!(lang, "result-self").into());
    }
    let mut claim = Claim {
        number: 0,
        made_at: cx.moment.wall,
        by: person.id,
        against,
        has_won: reported.has_won,
        on_points: reported.manner == Manner::Points,
        contest: None,
    };
    let mut claims = open_claims(cx).await?;
    // Two people who both enter their game have agreed on it.
    if let Some(theirs) = claims.iter().find(|it| claim.against == Opponent::User(it.by) && it.against.is(&person)) {
        let agrees = theirs.has_won == claim.has_won.map(|has_won| !has_won);
        return if agrees {
            answer(cx, true, Some(theirs.number)).await
        } else {
            Err(say!(lang, "result-differs").into())
        };
    }
    claim.number = claims.iter().map(|it| it.number + 1).fold(cx.moment.wall.0.unsigned_abs(), u64::max);
    claims.retain(|it| it.by == person.id);
    let replaces = claims.extract_if(.., |it| it.against == claim.against).count() > 0;
    if claims.len() >= MOST_CLAIMS {
        return Err(say!(lang, "result-too-many", most = MOST_CLAIMS).into());
    }
    let due = match claim.against {
        Opponent::User(opponent) if !is_casual => due_fixture(cx, &claim, opponent).await?,
        _ => None,
    };
    claim.contest = due.as_ref().map(|(contest, ..)| contest.id);
    let lines = [
        Some(say!(lang, "result-ask", opponent = called, result = wording(lang, &claim, &person.name))),
        due.map(|(contest, ..)| say!(lang, "result-counts", name = contest_name(lang, contest.format))),
        replaces.then(|| say!(lang, "result-replaces")),
    ];
    let tap = |yes: bool| Command::Result(ResultRequest::Answer { yes, claim: Some(claim.number) }).tap();
    let answers = [button(label!(lang, "button-result-yes"), tap(true)), button(label!(lang, "button-no"), tap(false))];
    contest_news::call(cx, Post::from(Html::lines(lines.into_iter().flatten())).with_row(answers));
    claims.push(claim);
    cx.db.save_name(&person).await?;
    Ok(cx.db.remember(claims_memo(cx).of(person.id), claims, cx.moment.wall).await?)
}

/// Whom the words or the message name, and how to call on them.
async fn opponent(cx: &mut Context<'_>, typed: &str) -> Result<(Opponent, Html)> {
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
        return Ok((Opponent::User(person.id), Html::mention(person.id, &name)));
    }
    match typed.strip_prefix('@').map(str::to_lowercase).filter(|name| members::is_username(name)) {
        Some(name) => Ok((Opponent::Username(name), Html::text(typed))),
        None => Err(say!(cx.lang(), "result-whom", matches = found.len()).into()),
    }
}

async fn answer(cx: &mut Context<'_>, yes: bool, number: Option<u64>) -> Result {
    let (lang, person) = (cx.lang(), cx.actor.person()?.clone());
    let mut claims = open_claims(cx).await?;
    let may_answer = |claim: &Claim| claim.takes(&person, yes);
    let mut meant = claims.iter().filter(|claim| number.map_or(may_answer(claim), |it| it == claim.number));
    let claim = meant.next().ok_or_else(|| say!(lang, "result-none"))?.clone();
    if meant.next().is_some() {
        return Err(say!(lang, "result-which").into());
    }
    if !may_answer(&claim) {
        return Err(say!(lang, "result-not-yours").into());
    }
    claims.retain(|other| other.by == claim.by && other.number != claim.number);
    cx.db.remember(claims_memo(cx).of(claim.by), claims, cx.moment.wall).await?;
    let claimant = cx.db.people(&[claim.by]).await?.pop().ok_or(Stop::StaleButton)?;
    if yes {
        return enter(cx, &claim, [claimant, person]).await;
    }
    cx.tell(say!(lang, "result-dropped", result = wording(lang, &claim, &claimant.name)));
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
    let due = due_fixture(cx, claim, opponent.id).await?.filter(|(contest, ..)| Some(contest.id) == claim.contest);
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
    opponent: UserId,
) -> Result<Option<(Contest, usize, [usize; 2])>> {
    let formats = [Some(Format::League), claim.has_won.map(|_| Format::Knockout)];
    for format in formats.into_iter().flatten() {
        if let Some(contest) = cx.db.latest_contest(cx.chat.place, format).await?
            && let (Ok(first), Ok(second)) = (contest.index_of(claim.by), contest.index_of(opponent))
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

/// With a person: the claims that they have made here.
fn claims_memo(cx: &Context<'_>) -> Memo<Vec<Claim>> {
    Memo::new(cx.chat.place, "results", WAITS)
}

async fn open_claims(cx: &mut Context<'_>) -> Result<Vec<Claim>> {
    let all = cx.db.recall_all(claims_memo(cx), cx.moment.wall).await?.into_iter().flat_map(|(_, claims)| claims);
    Ok(all.filter(|claim| cx.moment.wall.since(claim.made_at) < WAITS).collect())
}
