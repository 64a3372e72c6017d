//! `/result`: a game that was played elsewhere counts once the opponent confirms it.

use super::changes::{self, conclude};
use super::contest::{Contest, Format, PlayedGame};
use super::names::{self, Directory};
use super::terms::contest_name;
use super::{corrections, news};
use crate::bot::prelude::*;
use crate::bot::{Claim, Effect, Question, start_of_day};
use crate::command::args::{AnswerRequest, CountsFor, Manner, Reported, ResultRequest};
use crate::janggi::fold;
use crate::store::Answerer;

const WAITS: Duration = Duration::from_hours(24);
/// The most claims that one person may have open at a time.
const MOST_CLAIMS: usize = 8;

/// The person against whom a result is claimed.
struct Opponent {
    /// `None` if the claim gives a username that nobody has used here.
    user: Option<UserId>,
    username: Option<String>,
    /// The mention that notifies them.
    called: Html,
}

impl Opponent {
    fn answerer(&self) -> Answerer {
        self.user.map_or_else(|| Answerer::Username(self.username.clone().unwrap_or_default()), Answerer::Person)
    }

    fn must_answer(&self, question: &Question) -> bool {
        question.answerer == self.answerer()
            || Some(&question.answerer) == self.username.clone().map(Answerer::Username).as_ref()
    }

    /// Text that identifies the opponent in a kept command.
    fn exactly(&self) -> String {
        self.user.map_or_else(|| format!("@{}", self.username.as_deref().unwrap_or_default()), names::exactly)
    }
}

/// A fixture that two people have yet to play, and have no table for.
struct Owed {
    contest: Contest,
    fixture: usize,
    /// The claimant's index among the entrants, then the opponent's.
    entrants: [usize; 2],
}

pub async fn result(cx: &mut Context<'_>, request: ResultRequest) -> Result {
    members::refresh_name(cx).await?;
    match request {
        _ if cx.chat.venue.kind.is_private() => Err(say!(cx.lang(), "result-needs-group").into()),
        ResultRequest::Claim { opponent, reported, counts_for } if reported.manner != Manner::Forfeit => {
            claim(cx, &opponent, reported, counts_for).await
        }
        ResultRequest::Answer(yes) => answer(cx, yes).await,
        _ if cx.actor.has_tapped() => Err(Error::StaleButton),
        _ => Err(say!(cx.lang(), "result-how").into()),
    }
}

async fn claim(cx: &mut Context<'_>, typed: &str, reported: Reported, counts_for: CountsFor) -> Result {
    let (lang, person, now) = (cx.lang(), cx.actor.person()?.clone(), cx.moment.wall);
    let command =
        |opponent: String, counts_for| Command::Result(ResultRequest::Claim { opponent, reported, counts_for });
    let Some(opponent) = find_opponent(cx, typed, |name| command(name, counts_for)).await? else { return Ok(()) };
    if opponent.user.is_some_and(UserId::is_name_only) {
        return Err(say!(lang, "result-name-only", who = opponent.called).into());
    }
    if opponent.answerer().is(&person) {
        return Err(say!(lang, "result-self").into());
    }
    let mut owed = owed_fixtures(cx, reported.has_won, person.id, opponent.user).await?;
    let only = |format: Format| if format == Format::League { CountsFor::League } else { CountsFor::Knockout };
    owed.retain(|it| [CountsFor::Owed, only(it.contest.format)].contains(&counts_for));
    let owed = match (&owed[..], counts_for) {
        ([], CountsFor::League | CountsFor::Knockout) => return Err(say!(lang, "result-not-owed").into()),
        ([] | [_], _) => owed.pop(),
        _ => {
            let option = |it: &Owed| {
                let format = it.contest.format;
                (contest_name(lang, format), command(opponent.exactly(), only(format)).into())
            };
            let casual = (label!(lang, "result-casual"), command(opponent.exactly(), CountsFor::Nothing).into());
            let options = owed.iter().map(option).chain([casual]).collect();
            return asking::choose(cx, say!(lang, "result-which-contest"), options).await;
        }
    };
    let on_points = reported.manner == Manner::Points && reported.has_won.is_some();
    let contest = owed.as_ref().map(|it| it.contest.id);
    let mut claim = Claim { has_won: reported.has_won, on_points, contest, follows: None };
    let mut open = open_claims(cx).await?;
    // If both players report the game and every detail matches, the second report confirms the first.
    let is_theirs = |it: &Question| it.asker.is_some() && it.asker == opponent.user && it.answerer.is(&person);
    if let Some((question, theirs)) = open.iter().find(|(question, _)| is_theirs(question)) {
        let mirrored = Claim { has_won: claim.has_won.map(|has_won| !has_won), follows: theirs.follows, ..claim };
        if mirrored != *theirs {
            return Err(say!(lang, "result-differs").into());
        }
        return answered(cx, question, theirs, true).await;
    }
    open.retain(|(question, _)| question.asker == Some(person.id));
    let replaced = open.extract_if(.., |(question, _)| opponent.must_answer(question)).next();
    if open.len() >= MOST_CLAIMS {
        return Err(say!(lang, "result-too-many", most = MOST_CLAIMS).into());
    }
    if let Some((earlier, line)) = game_of_day(cx, person.id, opponent.user, now).await? {
        let lines = vec![line, say!(lang, "ask-how", question = say!(lang, "result-second-ask"))];
        let (again, agree) = (command(opponent.exactly(), counts_for), label!(lang, "button-another-game"));
        if !changes::confirm(cx, again, Stamp::of_game(earlier.id), lines, agree).await? {
            return Ok(());
        }
        claim.follows = Some(earlier.id);
    }
    if let Some((question, _)) = &replaced {
        asking::close(cx, question.id).await?;
    }
    cx.db.save_name(&person).await?;
    // A claim counts as asking to play, unless it admits a loss: that must not earn a win by forfeit.
    if let Some(Owed { mut contest, fixture, entrants }) = owed.filter(|_| claim.has_won != Some(false)) {
        contest.note_claim(fixture, entrants[0]);
        cx.db.save_contest(&contest).await?;
    }
    let notes = [claim.follows.map(|_| say!(lang, "result-second")), replaced.map(|_| say!(lang, "result-replaces"))];
    ask(cx, &person, &opponent, claim, Html::lines(notes.into_iter().flatten())).await
}

/// Asks the opponent whether a claim is right.
async fn ask(cx: &mut Context<'_>, claimant: &Person, opponent: &Opponent, claim: Claim, notes: Html) -> Result {
    let (lang, now) = (cx.lang(), cx.moment.wall);
    let owed = claimed_fixture(cx, &claim, claimant.id, opponent.user).await?;
    let text = Html::lines([
        say!(lang, "result-ask", opponent = opponent.called, result = wording(lang, &claim, &claimant.name)),
        owed.map(|owed| promise(cx, &owed)).unwrap_or_default(),
        notes,
    ]);
    let question = Question::new(opponent.answerer(), Effect::Result(claim), now);
    let question = Question { asker: Some(claimant.id), lapses: Some(now + WAITS), ..question };
    asking::ask(cx, &question, Wording { text, agree: label!(lang, "button-result-yes") }).await
}

/// Says that a claim counts for a fixture, and gives its deadline if that comes before the claim expires.
fn promise(cx: &Context<'_>, Owed { contest, fixture, .. }: &Owed) -> Html {
    let (lang, now) = (cx.lang(), contest.paused_at.unwrap_or(news::now(cx)));
    let left = contest.fixtures[*fixture].due.map(|due| due.since(now)).filter(|&left| left < WAITS);
    let counts = say!(lang, "result-counts", name = contest_name(lang, contest.format));
    Html::lines([counts].into_iter().chain(left.map(|left| say!(lang, "result-counts-until", left = span(lang, left)))))
}

/// Finds the opponent that the text or the message names. Returns `None` if the actor had to be asked.
async fn find_opponent(
    cx: &mut Context<'_>,
    typed: &str,
    command: impl Fn(String) -> Command + Sync,
) -> Result<Option<Opponent>> {
    let (chat, now) = (cx.chat.place.chat, cx.moment.wall);
    let seen = cx.db.members(chat, now).await?;
    let mut people = cx.db.people(&Vec::from_iter(seen.iter().map(|member| member.0))).await?;
    people.extend(cx.db.players(chat).await?.into_iter().chain(cx.actor.named().cloned()));
    people.extend(cx.db.name_only_people(chat).await?);
    let directory = Directory::of(cx, people).await?;
    let found = directory.find(typed);
    if let Some(person) = found.certain() {
        return Ok(Some(known(cx.lang(), person)));
    }
    // An unknown username is accepted, because the chat service can notify its owner even if the bot cannot.
    let username = fold(typed).strip_prefix('@').filter(|name| members::is_username(name)).map(str::to_owned);
    if let Some(name) = username.as_ref().filter(|_| found.fitting.is_empty() || cx.actor.answered.is_some()) {
        let user = cx.db.member_named(chat, name, now).await?;
        return Ok(Some(Opponent { user, username: Some(name.clone()), called: Html::text(typed) }));
    }
    if found.fitting.is_empty() {
        return Err(say!(cx.lang(), "result-whom").into());
    }
    let mut options = names::options(cx, &found.fitting, &command).await?;
    options.extend(username.filter(|name| name.is_ascii()).map(|_| (typed.to_owned(), command(typed.to_owned()))));
    names::ask(cx, options).await.map(|()| None)
}

fn known(lang: Lang, person: &Person) -> Opponent {
    let name = label!(lang, "person", name = person.name);
    let is_out_of_reach = person.id.door == DoorId::GUESTS || person.id.is_name_only();
    let called = if is_out_of_reach { Html::text(&name) } else { Html::mention(person.id, &name) };
    Opponent { user: Some(person.id), username: person.username.clone(), called }
}

/// The latest counted game between two people since the start of `moment`'s day, and a line describing it.
async fn game_of_day(
    cx: &mut Context<'_>,
    claimant: UserId,
    opponent: Option<UserId>,
    moment: Timestamp,
) -> Result<Option<(Finished, Html)>> {
    let (chat, Some(opponent)) = (cx.chat.place.chat, opponent) else { return Ok(None) };
    let Some(game) = cx.db.counted_game_since(chat, [claimant, opponent], start_of_day(moment)).await? else {
        return Ok(None);
    };
    let ruling = cx.db.ruling(chat, game.id).await?;
    let result = cx.game_audience(game.players).await?.counted_result(&game, ruling);
    let line = say!(cx.lang(), "result-same-day", game = GameRef::Played(game.id).to_string(), result = result);
    Ok(Some((game, line)))
}

/// `/result yes` answers the claim that it replies to, or the only one that concerns the actor. Otherwise it asks which.
async fn answer(cx: &mut Context<'_>, yes: bool) -> Result {
    let (lang, person) = (cx.lang(), cx.actor.person()?.clone());
    let mut open = open_claims(cx).await?;
    let replied = cx.actor.reply().and_then(|reply| reply.about.question);
    // Whoever made a claim can only withdraw it.
    let may_answer = |it: &Question| it.answerer.is(&person) || (it.asker == Some(person.id) && !yes);
    open.retain(|(it, _)| may_answer(it) && replied.is_none_or(|id| id == it.id));
    match &open[..] {
        [] => return Err(say!(lang, "result-none").into()),
        [(question, claim)] => return answered(cx, question, claim, yes).await,
        _ => {}
    }
    let mut options = Vec::new();
    for (question, claim) in open.iter().filter(|(it, _)| it.answerer.is(&person)) {
        let command = Command::Answer(AnswerRequest { question: question.id, option: yes.then_some(0) });
        let claimant = cx.db.people(question.asker.as_slice()).await?.pop();
        options.extend(claimant.map(|claimant| (wording(lang, claim, &claimant.name).plain(), command.into())));
    }
    if options.is_empty() {
        return Err(say!(lang, "result-which").into());
    }
    asking::choose(cx, say!(lang, if yes { "result-which-right" } else { "result-which-wrong" }), options).await
}

/// Applies a yes or a no to a claim. The caller has checked that the actor may give this answer.
pub async fn answered(cx: &mut Context<'_>, question: &Question, claim: &Claim, yes: bool) -> Result {
    let (lang, person) = (cx.lang(), cx.actor.person()?.clone());
    asking::close(cx, question.id).await?;
    let claimant = cx.db.people(question.asker.as_slice()).await?.pop().ok_or(Error::QuestionGone)?;
    if !yes {
        cx.announce(say!(lang, "result-dropped", result = wording(lang, claim, &claimant.name)));
        return Ok(());
    }
    match game_of_day(cx, claimant.id, Some(person.id), question.asked_at).await? {
        // The claim may duplicate that game, which the question did not mention, so ask again.
        Some((earlier, line)) if claim.follows != Some(earlier.id) => {
            let notes = Html::lines([line, say!(lang, "result-second-only")]);
            ask(cx, &claimant, &known(lang, &person), Claim { follows: Some(earlier.id), ..claim.clone() }, notes).await
        }
        _ => enter(cx, claim, [claimant, person]).await,
    }
}

/// Stores a confirmed result. The claimant is listed as Cho, but the game is left out of statistics by side.
async fn enter(cx: &mut Context<'_>, claim: &Claim, people: [Person; 2]) -> Result {
    let [claimant, opponent] = &people;
    let winner = claim.has_won.map(|has_won| if has_won { Side::Cho } else { Side::Han });
    let finished = Finished {
        id: cx.db.next_game_id().await?,
        players: BySide { cho: Player::Person(claimant.id), han: Player::Person(opponent.id) },
        game: Game::new(Position::default(), cx.chat.settings.card.rules),
        notes: Vec::new(),
        title: None,
        given: false,
        outcome: Some(Outcome { winner, reason: Reason::Elsewhere }),
        rated: true,
        ended_at: cx.moment.wall,
    };
    cx.db.save_name(opponent).await?;
    cx.db.add_game(&[cx.chat.place], &finished).await?;
    cx.db.rate_game(cx.chat.place.chat, finished.id).await?;
    let result = wording(cx.lang(), claim, &claimant.name);
    let game = GameRef::Played(finished.id).to_string();
    let news = say!(cx.lang(), "result-entered", name = opponent.name, result = result, game = game);
    let owed = claimed_fixture(cx, claim, claimant.id, Some(opponent.id)).await?;
    let Some(Owed { contest, fixture, entrants }) = owed else {
        let too_late = match claim.contest {
            Some(id) => Some(why_too_late(cx, id, [claimant.id, opponent.id]).await?),
            None => None,
        };
        cx.announce(Html::lines([news].into_iter().chain(too_late)));
        return Ok(());
    };
    cx.announce(news);
    let manner = if claim.on_points { Manner::Points } else { Manner::Outright };
    let verdict = corrections::verdict(&contest, fixture, entrants, Reported { has_won: claim.has_won, manner });
    let is_swapped = contest.fixtures[fixture].side_of(entrants[0]) == Some(Side::Han);
    let mut changed = contest.clone();
    changed.played_elsewhere(fixture, verdict, PlayedGame { id: finished.id, is_swapped, leader: None }, news::now(cx));
    let line = news::audience(cx, &changed).await?.fixture_line(&changed, fixture);
    conclude(cx, &contest, changed, line).await
}

/// Explains why a confirmed result came too late to count for the fixture that it was claimed for.
async fn why_too_late(cx: &mut Context<'_>, id: ContestId, [one, other]: [UserId; 2]) -> Result<Html> {
    let lang = cx.lang();
    let Some(contest) = cx.db.contest(id).await? else { return Ok(say!(lang, "result-contest-cancelled")) };
    let index = contest.index_of(one).and_then(|one| contest.fixture_between(one, contest.index_of(other)?));
    Ok(match index {
        Err(_) => say!(lang, "result-pairing-gone"),
        Ok(index) if contest.fixtures[index].table.is_some() => say!(lang, "result-fixture-playing"),
        Ok(index) => {
            let line = news::audience(cx, &contest).await?.fixture_line(&contest, index);
            say!(lang, "result-fixture-decided", line = line)
        }
    })
}

/// The fixture that a claim was made for, if it is still open.
async fn claimed_fixture(
    cx: &mut Context<'_>,
    claim: &Claim,
    claimant: UserId,
    opponent: Option<UserId>,
) -> Result<Option<Owed>> {
    let owed = owed_fixtures(cx, claim.has_won, claimant, opponent).await?;
    Ok(owed.into_iter().find(|it| Some(it.contest.id) == claim.contest))
}

/// The open fixtures that a result could count for. A draw cannot count for a knockout.
async fn owed_fixtures(
    cx: &mut Context<'_>,
    has_won: Option<bool>,
    claimant: UserId,
    opponent: Option<UserId>,
) -> Result<Vec<Owed>> {
    let Some(opponent) = opponent else { return Ok(Vec::new()) };
    let mut owed = Vec::new();
    for format in [Some(Format::League), has_won.map(|_| Format::Knockout)].into_iter().flatten() {
        if let Some(contest) = cx.db.started_contest(cx.chat.place, format).await?
            && let (Ok(first), Ok(second)) = (contest.index_of(claimant), contest.index_of(opponent))
            && let Ok(fixture) = contest.fixture_between(first, second)
            && contest.fixtures[fixture].is_due()
        {
            owed.push(Owed { contest, fixture, entrants: [first, second] });
        }
    }
    Ok(owed)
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
    let with_claim = |question: Question| match question.effect.clone() {
        Some(Effect::Result(claim)) => Some((question, claim)),
        _ => None,
    };
    Ok(cx.db.open_questions(cx.chat.place, cx.moment.wall).await?.into_iter().filter_map(with_claim).collect())
}
