//! A yes or a no, and which question it answers: the one that its sender was asked last.

use super::context::Context;
use super::stop::{Result, Stop};
use super::{contests, exercises, memos, moves, opening, personal, puzzles, results, tables};
use crate::chat::UserId;
use crate::command::args::{Confirmation, ResultRequest, Seats};
use crate::command::{Address, Command, Name, Talk, Tap};
use crate::lesson::words;
use crate::present::{agreement, board_stamp, question_stamp};
use crate::table::{Action, Ballot, Objection, Player, Question, Table};
use crate::text::say;

pub async fn yes(cx: &mut Context<'_>) -> Result {
    answer(cx, true).await
}

pub async fn no(cx: &mut Context<'_>) -> Result {
    answer(cx, false).await
}

async fn answer(cx: &mut Context<'_>, yes: bool) -> Result {
    let user = cx.actor.user()?;
    if !cx.actor.has_tapped()
        && let Some(offered) = offered(cx).await?
    {
        withdraw_offer(cx).await?;
        return match offered {
            Command::Move(text) if yes => moves::make(cx, text).await,
            Command::Learn(request) if yes => exercises::learn(cx, request).await,
            Command::Puzzle(request) if yes => puzzles::puzzle(cx, request).await,
            Command::League(request) if yes => contests::league(cx, request).await,
            Command::Knockout(request) if yes => contests::knockout(cx, request).await,
            offered => {
                let is_move = matches!(offered.name(), Name::Move | Name::Learn | Name::Puzzle);
                cx.tell(say!(cx.lang(), if is_move { "move-not-made" } else { "withdrawn" }));
                Ok(())
            }
        };
    }
    if cx.table.as_ref().is_some_and(|table| table.kept_for() == Some(user))
        && !personal::is_asked_to_forget(cx, user).await?
    {
        return if yes { opening::join(cx, Seats::TheFreeOne).await } else { opening::decline(cx).await };
    }
    // A crowd may also vote no to what some of its members propose.
    let asking = cx.table.as_ref().filter(|table| table.question().is_some() || table.crowd_of(user).is_some());
    let stamp = asking.map(question_stamp);
    let is_for_table = cx.actor.has_tapped() || asking.is_some_and(|table| asked(table, user).is_some());
    if !is_for_table && personal::is_asked_to_forget(cx, user).await? {
        return personal::forget(cx, Confirmation(Some(yes))).await;
    }
    if !is_for_table && results::is_awaited(cx, yes).await? {
        return results::result(cx, ResultRequest::Answer { yes, claim: None }).await;
    }
    cx.actor.require(stamp)?;
    stamp.ok_or(Objection::NoQuestion)?;
    tables::act(cx, Action::Answer(yes)).await
}

/// `/yes` or `/no`, if plain words answer a question. In a group, a bare `네` counts only just after the asking.
pub async fn given(cx: &mut Context<'_>, talk: &Talk) -> Result<Option<Command>> {
    let question = cx.actor.user().ok().and_then(|user| asked(cx.table.as_ref()?, user));
    let is_agreement = |it: &Question| words(&agreement(cx.lang(), &it.proposal)) == words(&talk.text.typed);
    let agrees = question.is_some_and(is_agreement) && !talk.is_question;
    let is_asked = question.is_some();
    let is_to_bot = talk.address != Address::Overheard;
    let is_opposing = is_to_bot && has_proposal(cx) && talk.leaning == Some(false);
    let leaning = talk.leaning.filter(|_| is_opposing || (is_asked && is_to_bot && talk.text.spoken.is_none()));
    let Some(yes) = talk.answer.or(agrees.then_some(true)).or(leaning) else { return Ok(None) };
    let is_this_answer =
        |it: &&Command| matches!(it, Command::Result(ResultRequest::Answer { yes: its, .. }) if *its == yes);
    if let Some(command) = talk.buttons.iter().map(|button| &button.tap.command).find(is_this_answer) {
        return Ok(Some(command.clone()));
    }
    let replied = talk.buttons.iter().map(|button| &button.tap).find(|tap| tap.command.name() == Name::Yes);
    // A yes to an old question is no yes to the one that has taken its place.
    if replied.is_some_and(|tap| is_asked && tap.stamp != cx.table.as_ref().map(question_stamp)) {
        return Err(Stop::StaleButton);
    }
    if replied.is_some() || (agrees && talk.answer.is_none()) {
        withdraw_offer(cx).await?;
    }
    let is_awaited =
        cx.table.as_ref().is_some_and(|table| table.kept_for().is_some() && table.kept_for() == cx.actor.user().ok());
    let is_answer = match cx.actor.user() {
        _ if replied.is_some() || is_opposing || (is_awaited && is_to_bot) => true,
        Ok(_) if offered(cx).await?.is_some() => true,
        Ok(user) if is_asked => {
            is_to_bot || cx.db.recall(memos::just_asked(cx.chat.place, user), cx.moment.wall).await?.is_some()
        }
        Ok(user) => is_to_bot && personal::is_asked_to_forget(cx, user).await?,
        Err(_) => false,
    };
    Ok(is_answer.then_some(if yes { Command::Yes } else { Command::No }))
}

/// Whether a reply is to a question for its writer, or agrees with a tally, so that it must not meet silence.
pub fn is_expected(cx: &Context<'_>, talk: &Talk) -> bool {
    let (Some(table), Ok(user)) = (&cx.table, cx.actor.user()) else { return false };
    let has_yes = talk.buttons.iter().any(|button| button.tap.command.name() == Name::Yes);
    let is_voting = table.crowd_of(user).is_some_and(|side| table.ballot(side).is_some());
    (has_yes && asked(table, user).is_some()) || (is_voting && talk.leaning == Some(true))
}

/// Whether the actor's crowd is voting on something to which they could say no.
fn has_proposal(cx: &Context<'_>) -> bool {
    let ballot = || cx.table.as_ref().and_then(|table| table.ballot(table.crowd_of(cx.actor.user().ok()?)?));
    ballot().is_some_and(Ballot::has_proposal)
}

pub async fn withdraw_offer(cx: &mut Context<'_>) -> Result {
    let Ok(user) = cx.actor.user() else { return Ok(()) };
    Ok(cx.db.drop_memo(memos::offered_move(cx.chat.place, user)).await?)
}

/// The move that the actor was asked about, unless the game has gone on since.
async fn offered(cx: &mut Context<'_>) -> Result<Option<Command>> {
    let data = cx.db.recall(memos::offered_move(cx.chat.place, cx.actor.user()?), cx.moment.wall).await?;
    let Some(tap) = data.and_then(|data| Tap::read(&data)) else { return Ok(None) };
    let is_current = match tap.table() {
        Some(id) => cx.tables().any(|it| Some(board_stamp(it)) == tap.stamp) && tables::turn_to(cx, id).await?,
        None => true,
    };
    Ok(is_current.then_some(tap.command))
}

/// The open question, if it waits for this person's yes.
fn asked(table: &Table, user: UserId) -> Option<&Question> {
    table.question().filter(|question| table.seats()[question.answerer()] == Some(Player::Person(user)))
}
