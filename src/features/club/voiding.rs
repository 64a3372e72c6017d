//! `/void`: a game is struck from the standings if both of its players agree, or an admin says so.

use super::changes::{self, conclude};
use super::contest::Contest;
use super::terms::contest_name;
use super::{corrections, news};
use crate::bot::prelude::*;
use crate::bot::{Effect, Question};
use crate::command::args::VoidRequest;
use crate::store::Answerer;
use crate::table::Counted;

/// How long the opponent has to agree.
const WAITS: Duration = Duration::from_hours(24);

/// What voiding a game does to the contest that it was played for.
struct Change {
    before: Contest,
    after: Contest,
    fixture: usize,
    /// Whether a later contest has started, so that nothing of this one can be played again.
    is_closed: bool,
}

pub async fn void(cx: &mut Context<'_>, request: VoidRequest) -> Result {
    let lang = cx.lang();
    let game = find(cx, request.game).await?;
    let change = change_of_contest(cx, &game).await?;
    let summary = summary(cx, &game).await?;
    let mut lines = vec![summary.clone(), say!(lang, "void-loses")];
    if let Some(change) = &change {
        lines.extend(lost_in_contest(cx, change).await?);
    }
    let is_settled = match opponent(cx, &game).await?.filter(|_| !request.is_forced) {
        Some(_) if change.as_ref().is_some_and(|it| !it.before.dropped_in(&it.after).is_empty()) => {
            return Err(say!(lang, "void-needs-admin", game = GameRef::Played(game.id).to_string()).into());
        }
        Some(opponent) => have_both_agreed(cx, game.id, opponent, lines).await?,
        None if cx.actor.is_admin(cx.chat.venue.kind)? => {
            lines.insert(0, say!(lang, "ask-how", question = say!(lang, "void-ask")));
            let agree = label!(lang, "button-void");
            changes::confirm(cx, command(game.id, true), Stamp::of_game(game.id), lines, agree).await?
        }
        None => return Err(say!(lang, "void-not-yours").into()),
    };
    if is_settled { strike(cx, game.id, summary, change).await } else { Ok(()) }
}

fn command(game: GameId, is_forced: bool) -> Command {
    Command::Void(VoidRequest { game: Some(GameRef::Played(game)), is_forced })
}

/// Finds the named game, or else the one whose message the actor replies to. Refuses unless its result counts.
async fn find(cx: &mut Context<'_>, name: Option<GameRef>) -> Result<Finished> {
    let (lang, chat) = (cx.lang(), cx.chat.place.chat);
    let reply = cx.actor.reply().copied().unwrap_or_default();
    let file = cx.db.recall(memos::listed_file(cx.chat.place, cx.actor.reader()), cx.moment.wall).await?;
    let game = match name.or(reply.game).or(reply.about.table.map(|table| GameRef::Played(table.into()))) {
        Some(GameRef::Played(id)) if cx.tables().any(|table| table.id == TableId(id.0)) => {
            return Err(say!(lang, "void-running").into());
        }
        Some(GameRef::Played(id)) => cx.db.game(chat, id).await?,
        // A bare number is refused if the list that the actor last saw may be an imported file's.
        Some(GameRef::Listed(number)) if file.is_none() || reply.lists_games => {
            match cx.db.count_games(chat).await?.checked_sub(number) {
                Some(newer) => cx.db.games(chat, newer, 1).await?.pop(),
                None => None,
            }
        }
        _ => return Err(say!(lang, "void-how").into()),
    };
    let game = game.ok_or_else(|| say!(lang, "game-unknown"))?;
    if game.outcome.is_none() || cx.db.ruling(chat, game.id).await? == Some(Counted::Void) {
        return Err(say!(lang, "void-already").into());
    }
    Ok(game)
}

/// The actor's opponent in the game, if that is someone who can be asked here.
async fn opponent(cx: &mut Context<'_>, game: &Finished) -> Result<Option<UserId>> {
    let user = cx.actor.user()?;
    let side = Side::ALL.into_iter().find(|&side| game.players[side] == Player::Person(user));
    let is_played_here = !cx.chat.venue.kind.is_private() && cx.db.places_of_game(game.id).await?.len() == 1;
    let opponent = side.and_then(|side| game.players[!side].user());
    Ok(opponent.filter(|&it| is_played_here && it != user && cx.chat.venue.is_open_to(it)))
}

async fn summary(cx: &mut Context<'_>, game: &Finished) -> Result<Html> {
    let ruling = cx.db.ruling(cx.chat.place.chat, game.id).await?;
    let audience = cx.game_audience(game.players).await?;
    let names = audience.names(game.players);
    Ok(say!(
        cx.lang(),
        "void-game",
        game = GameRef::Played(game.id).to_string(),
        one = names.cho,
        other = names.han,
        result = audience.counted_result(game, ruling),
        date = date(game.ended_at)
    ))
}

/// Says whether the opponent has agreed to void the game, having seen the same losses. If not, asks them.
async fn have_both_agreed(cx: &mut Context<'_>, game: GameId, opponent: UserId, lines: Vec<Html>) -> Result<bool> {
    let (lang, user, now) = (cx.lang(), cx.actor.user()?, cx.moment.wall);
    let lost = Html::lines(lines);
    let stamp = Stamp::of_game(game).worded(lost.markup());
    let effect = Effect::Confirm(KeptCommand { stamp: Some(stamp), ..command(game, false).into() });
    let answered = cx.actor.answered.filter(|it| it.is_confirmed && it.asker == Some(opponent));
    let mut open = open_questions(cx, game).await?;
    open.retain(|question| question.asker.is_some());
    if answered.is_some_and(|it| it.stamp == Some(stamp))
        || open.iter().any(|it| it.asker == Some(opponent) && it.effect.as_ref() == Some(&effect))
    {
        return Ok(true);
    }
    for question in open {
        asking::close(cx, question.id).await?;
    }
    let audience = cx.audience([user, opponent].map(Player::Person)).await?;
    let (who, other) = (audience.who(Player::Person(user)), audience.call(Player::Person(opponent)));
    let text = Html::lines([
        answered.map(|_| say!(lang, "asked-again")).unwrap_or_default(),
        say!(lang, "ask-how", question = say!(lang, "void-ask-opponent", who = who, opponent = other)),
        lost,
    ]);
    let question = Question::new(Answerer::Person(opponent), effect, now);
    let question = Question { asker: Some(user), lapses: Some(now + WAITS), ..question };
    asking::ask(cx, &question, Wording { text, agree: label!(lang, "button-void") }).await?;
    Ok(false)
}

/// The open questions about voiding this game.
async fn open_questions(cx: &mut Context<'_>, game: GameId) -> Result<Vec<Question>> {
    let commands = [false, true].map(|is_forced| Some(command(game, is_forced)));
    let mut questions: Vec<Question> = cx.db.open_questions(cx.chat.place, cx.moment.wall).await?;
    questions.retain(|it| matches!(&it.effect, Some(Effect::Confirm(kept)) if commands.contains(&kept.command())));
    Ok(questions)
}

async fn change_of_contest(cx: &mut Context<'_>, game: &Finished) -> Result<Option<Change>> {
    let places = cx.db.places_of_game(game.id).await?;
    let Some(place) = places.into_iter().find(|place| place.chat == cx.chat.place.chat) else { return Ok(None) };
    let mut found = Vec::new();
    for contest in cx.db.contests_at(place).await? {
        if let Some(fixture) = contest.fixtures.iter().position(|fixture| fixture.has_game(game.id)) {
            found = vec![(contest, fixture)];
            break;
        }
        if let Some(fixture) = fixture_by_result(cx, &contest, game).await? {
            found.push((contest, fixture));
        }
    }
    let Some((before, fixture)) = found.pop().filter(|_| found.is_empty()) else { return Ok(None) };
    if place != cx.chat.place {
        return Err(say!(cx.lang(), "void-other-topic").into());
    }
    let is_closed = cx.db.started_contest(place, before.format).await?.is_none_or(|last| last.id != before.id);
    let mut after = before.clone();
    after.void(fixture, game.id, is_closed, news::now(cx));
    Ok(Some(Change { before, after, fixture, is_closed }))
}

/// Finds a fixture that has no link to its game, if only this game could have given it its result.
async fn fixture_by_result(cx: &mut Context<'_>, contest: &Contest, game: &Finished) -> Result<Option<usize>> {
    let entrant = |side: Side| contest.index_of(game.players[side].user()?).ok();
    let pair = entrant(Side::Cho).zip(entrant(Side::Han));
    let Some(index) = pair.and_then(|(one, other)| contest.fixture_between(one, other).ok()) else { return Ok(None) };
    let fixture = &contest.fixtures[index];
    let winner = fixture.winner().and_then(|entrant| contest.entrants[entrant].user);
    let mut games = corrections::possible_games(cx, contest, index).await?;
    games.retain(|it| it.outcome.and_then(|outcome| it.players[outcome.winner?].user()) == winner);
    let is_played = fixture.verdict.is_some_and(|verdict| verdict.way.is_played());
    Ok((is_played && matches!(&games[..], [only] if only.id == game.id)).then_some(index))
}

impl Change {
    fn alters_fixture(&self) -> bool {
        let [before, after] = [&self.before, &self.after].map(|contest| &contest.fixtures[self.fixture]);
        (before.verdict, before.is_replay) != (after.verdict, after.is_replay)
    }
}

async fn lost_in_contest(cx: &mut Context<'_>, change: &Change) -> Result<Vec<Html>> {
    if !change.alters_fixture() {
        return Ok(Vec::new());
    }
    let Change { before, after, fixture, .. } = change;
    let (lang, line) = (cx.lang(), news::audience(cx, after).await?.fixture_line(after, *fixture));
    let mut lines = vec![say!(lang, "void-loses-fixture", name = contest_name(lang, before.format), line = line)];
    lines.extend(changes::of_change(cx, before, after).await?);
    lines.extend((before.champions() != after.champions()).then(|| say!(lang, "void-loses-title")));
    Ok(lines)
}

async fn strike(cx: &mut Context<'_>, game: GameId, summary: Html, change: Option<Change>) -> Result {
    for question in open_questions(cx, game).await? {
        asking::close(cx, question.id).await?;
    }
    cx.db.count_as(cx.chat.place.chat, game, Counted::Void).await?;
    for place in cx.db.places_of_game(game).await?.into_iter().filter(|place| place.chat == cx.chat.place.chat) {
        for mut contest in cx.db.contests_at(place).await? {
            if contest.let_go_of(game) {
                cx.db.save_contest(&contest).await?;
            }
        }
    }
    cx.announce(Html::lines([say!(cx.lang(), "void-done"), summary]));
    let Some(change) = change else { return Ok(()) };
    if change.is_closed || !change.alters_fixture() {
        return Ok(cx.db.save_contest(&change.after).await?);
    }
    let news = news::audience(cx, &change.after).await?.fixture_line(&change.after, change.fixture);
    conclude(cx, &change.before, change.after, news).await
}
