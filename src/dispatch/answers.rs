//! Finds the question that a yes or a no answers. A tap or a reply identifies its question. Any other answer is for the
//! last question that its sender was asked, and answers nothing if that one has closed.

use crate::bot::prelude::*;
use crate::bot::{Answered, Effect, Question, question_stamp};
use crate::chat::QuestionId;
use crate::command::args::{AnswerRequest, Seats};
use crate::command::{Address, Talk};
use crate::features::club::results;
use crate::features::play::opening;
use crate::features::play::posts::question::agreement;
use crate::store::Answerer;
use crate::table::{self, Ballot};
use crate::words::pages::words;

/// For this long after a table's question or one about a move, a group's `네` answers it without being a reply.
const JUST_ASKED: Duration = Duration::from_mins(3);

/// An answer to a question may still arrive for this long after that has closed.
const ON_ITS_WAY: Duration = Duration::from_mins(1);

pub async fn yes(cx: &mut Context<'_>) -> Result {
    answer(cx, true).await
}

pub async fn no(cx: &mut Context<'_>) -> Result {
    answer(cx, false).await
}

pub async fn by_number(cx: &mut Context<'_>, AnswerRequest { question, option }: AnswerRequest) -> Result {
    let question = stored(cx, question).await?;
    settle(cx, question, option).await
}

async fn answer(cx: &mut Context<'_>, yes: bool) -> Result {
    let reply = cx.actor.reply().copied().unwrap_or_default();
    if let Some(stamp) = cx.actor.stamp().or(reply.table_question) {
        return answer_table(cx, stamp, yes).await;
    }
    cx.actor.require(None)?;
    let question = match reply.about.question.or(raised_by_replied(cx).await?) {
        Some(id) => stored(cx, id).await?,
        None => match last_asked(cx, yes).await? {
            Some(question) => question,
            None => return answer_nothing(cx, yes).await,
        },
    };
    if yes && matches!(&question.effect, Some(Effect::Choice(commands)) if commands.len() > 1) {
        return Err(say!(cx.lang(), "answer-by-choice").into());
    }
    settle(cx, question, yes.then_some(0)).await
}

async fn stored(cx: &mut Context<'_>, id: QuestionId) -> Result<Question> {
    cx.db.question(cx.chat.place, id, cx.moment.wall).await?.ok_or(Error::QuestionGone)
}

/// If the actor replies to a person's message, finds the question that this message caused the bot to ask.
async fn raised_by_replied(cx: &mut Context<'_>) -> Result<Option<QuestionId>> {
    let Some(message) = cx.actor.reply_to_person() else { return Ok(None) };
    let questions = candidates(cx).await?;
    Ok(questions.iter().find(|question| question.raised_by == Some(message)).map(|question| question.id))
}

/// The questions that an answer could be for if it names none, newest first. A reply to a table's message can only be
/// for that table's questions.
async fn candidates(cx: &mut Context<'_>) -> Result<Vec<Question>> {
    let person = cx.actor.person()?.clone();
    let mut questions = cx.db.questions_around(cx.chat.place, &person, cx.moment.wall).await?;
    questions.retain(|question: &Question| cx.actor.table().is_none_or(|table| question.table == Some(table)));
    Ok(questions)
}

/// The open question that an answer is for if it names none. A no may instead withdraw its sender's own later request.
async fn last_asked(cx: &mut Context<'_>, yes: bool) -> Result<Option<Question>> {
    let person = cx.actor.person()?.clone();
    let questions = candidates(cx).await?;
    let mut put_to_them = questions.iter().filter(|question| is_put_to(cx, question, &person));
    let (last, earlier) = (put_to_them.next(), put_to_them.next());
    let own = questions.iter().find(|question| question.asker == Some(person.id));
    let own = own.filter(|own| !yes && own.effect.is_some() && last.is_none_or(|last| last.id < own.id));
    let is_unclear = match (last.filter(|last| last.effect.is_some()), own) {
        (None, own) => return Ok(own.cloned()),
        (Some(_), Some(_)) => true,
        // The actor replies to someone other than the person who asked.
        (Some(last), None)
            if cx.actor.reply_to_person().is_some() && cx.actor.named().map(|it| it.id) != last.asker =>
        {
            true
        }
        (Some(last), None) => {
            let was_waiting =
                earlier.is_some_and(|it| it.closed_at.is_none_or(|closed| closed + ON_ITS_WAY >= last.asked_at));
            // A question that follows from their own command is no surprise to them.
            let is_others = last.asker.map_or(last.effect == Some(Effect::Seat), |asker| asker != person.id);
            was_waiting && is_others && has_crossed(cx, last).await?
        }
    };
    if is_unclear { Err(say!(cx.lang(), "answer-which").into()) } else { Ok(last.cloned()) }
}

/// Whether the actor sent their answer before this question could be seen.
async fn has_crossed(cx: &mut Context<'_>, question: &Question) -> Result<bool> {
    let Via::Message { id, .. } = cx.actor.via else { return Ok(false) };
    match cx.db.message_of_question(cx.window(), question.id).await? {
        Some(asked_in) => Ok(id < asked_in),
        None if question.is_sent && cx.actor.can_wait => Err(Error::NeedsDelivery),
        None => Ok(true),
    }
}

fn is_put_to(cx: &Context<'_>, question: &Question, person: &Person) -> bool {
    let Answerer::Voters = question.answerer else { return question.answerer.is(person) };
    let table = cx.tables().find(|table| Some(table.id) == question.table);
    question.asker != Some(person.id) && table.is_none_or(|table| table.crowd_of(person.id).is_some())
}

/// Handles an answer that has no open question. A voter's no opposes their crowd's proposal; the rest are refused.
async fn answer_nothing(cx: &mut Context<'_>, yes: bool) -> Result {
    let person = cx.actor.person()?.clone();
    if !yes && let Some(stamp) = opposed(cx, person.id).map(question_stamp) {
        return answer_table(cx, stamp, false).await;
    }
    let questions = candidates(cx).await?;
    let mut put_to_them = questions.iter().filter(|question| is_put_to(cx, question, &person));
    let others = cx.table.as_ref().and_then(Table::question).map(|question| question.answerer());
    Err(match others {
        _ if put_to_them.any(|question| question.effect.is_some()) => say!(cx.lang(), "answer-earlier").into(),
        _ if !yes && questions.iter().any(|it| it.asker == Some(person.id) && it.effect.is_some()) => {
            say!(cx.lang(), "withdraw-by-button").into()
        }
        Some(side) if cx.table()?.side_of(person.id) != Ok(side) => TableRefusal::OthersQuestion(side).into(),
        _ => TableRefusal::NoQuestion.into(),
    })
}

/// The one table at which a voter has something to vote against.
fn opposed<'a>(cx: &'a Context<'_>, user: UserId) -> Option<&'a Table> {
    let has_proposal = |table: &&Table| {
        let is_open = |side| table.question().is_some() || table.ballot(side).is_some_and(Ballot::has_proposal);
        table.crowd_of(user).is_some_and(is_open) && cx.actor.table().is_none_or(|pointed| pointed == table.id)
    };
    let mut tables = cx.tables().filter(has_proposal);
    tables.next().filter(|_| tables.next().is_none())
}

/// Answers one version of a table's own question.
async fn answer_table(cx: &mut Context<'_>, stamp: Stamp, yes: bool) -> Result {
    let user = cx.actor.user()?;
    let is_open = |table: &Table| table.question().is_some() || (!yes && table.crowd_of(user).is_some());
    if !tables::turn_to(cx, stamp.table()).await? || question_stamp(cx.table()?) != stamp || !is_open(cx.table()?) {
        return Err(Error::QuestionGone);
    }
    if tables::end_if_late(cx).await? {
        return Ok(());
    }
    tables::act(cx, Action::Answer(yes)).await
}

/// Carries out the chosen option of a question. `None` is a no.
async fn settle(cx: &mut Context<'_>, question: Question, option: Option<usize>) -> Result {
    let person = cx.actor.person()?.clone();
    let effect = question.effect.clone().ok_or(Error::QuestionGone)?;
    let table = question.table.unwrap_or_default();
    let yes = option.is_some();
    if let Effect::Table(number) = effect {
        return answer_table(cx, Stamp::of_table(table, number), yes).await;
    }
    if !question.answerer.is(&person) && (yes || question.asker != Some(person.id)) {
        return Err(say!(cx.lang(), "question-not-yours").into());
    }
    let is_confirmed = matches!(effect, Effect::Confirm(_));
    let is_move = matches!(effect, Effect::Move(_));
    let commands = match effect {
        Effect::Table(_) | Effect::Seat => return answer_seat(cx, &question, yes).await,
        Effect::Result(claim) => return results::answered(cx, &question, &claim, yes).await,
        Effect::Move(kept) | Effect::Confirm(kept) => vec![kept],
        Effect::Choice(commands) => commands,
    };
    asking::close(cx, question.id).await?;
    let Some(option) = option else {
        let text = say!(cx.lang(), if is_move { "move-not-made" } else { "nothing-done" });
        if question.asker.is_some() {
            cx.announce(text)
        } else {
            cx.tell(text)
        }
        return Ok(());
    };
    let kept = commands.get(option).ok_or(Error::QuestionGone)?;
    run_next(cx, kept, Answered { stamp: kept.stamp, is_confirmed, asker: question.asker }).await
}

async fn answer_seat(cx: &mut Context<'_>, question: &Question, yes: bool) -> Result {
    if !tables::turn_to(cx, question.table.unwrap_or_default()).await? {
        return Err(Error::QuestionGone);
    }
    cx.actor.answered = Some(Answered { stamp: None, is_confirmed: false, asker: None });
    if yes { opening::join(cx, Seats::TheFreeOne).await } else { opening::decline(cx).await }
}

async fn run_next(cx: &mut Context<'_>, kept: &KeptCommand, answered: Answered) -> Result {
    match kept.table {
        Some(table) if !tables::turn_to(cx, table).await? => return Err(Error::QuestionGone),
        Some(_) if tables::end_if_late(cx).await? => return Ok(()),
        _ => {}
    }
    cx.next = Some(kept.command().ok_or(Error::QuestionGone)?);
    cx.actor.answered = Some(answered);
    Ok(())
}

/// Returns `/yes` or `/no` if these words, which have no command, answer a question.
pub async fn given(cx: &mut Context<'_>, talk: &Talk) -> Result<Option<Command>> {
    let Ok(user) = cx.actor.user() else { return Ok(None) };
    let reply = cx.actor.reply().copied().unwrap_or_default();
    let is_to_bot = talk.address != Address::Overheard;
    let asked = cx.table.as_ref().and_then(|table| asked_at(table, user));
    let is_agreement = |it: &table::Question| words(&agreement(cx.lang(), &it.proposal)) == words(&talk.text.typed);
    let agreed_at = cx.table.as_ref().filter(|_| asked.is_some_and(is_agreement) && !talk.is_question).map(|it| it.id);
    let is_opposing = is_to_bot && opposed(cx, user).is_some() && talk.leaning == Some(false);
    let is_at_table = asked.is_some() && is_to_bot && talk.text.spoken.is_none();
    let plain = talk.answer.or(agreed_at.map(|_| true));
    let Some(yes) = plain.or(talk.leaning.filter(|_| is_opposing || is_at_table)) else { return Ok(None) };
    let command = Some(if yes { Command::Yes } else { Command::No });
    if reply.table_question.is_some() || (reply.about.question.is_some() && talk.answer.is_some()) || is_opposing {
        return Ok(command);
    }
    // A reply to a person can only answer a question that this person's message caused.
    if cx.actor.reply_to_person().is_some() {
        return Ok(command
            .filter(|_| talk.answer.is_some())
            .zip(raised_by_replied(cx).await?)
            .map(|(command, _)| command));
    }
    // A reply to an unrelated message of the bot's, such as a help page, answers no question.
    if cx.actor.reply().is_some() && cx.actor.table().is_none() {
        return Ok(None);
    }
    let person = cx.actor.person()?.clone();
    let Some(last) = candidates(cx).await?.into_iter().find(|it| is_put_to(cx, it, &person)) else { return Ok(None) };
    let is_heard = is_to_bot || cx.moment.wall.since(last.asked_at) < JUST_ASKED;
    let is_answer = match last.effect {
        None => false,
        // Words other than a plain yes or no count only for a question at the actor's own table.
        Some(Effect::Table(_)) if talk.answer.is_none() => is_heard && last.table == cx.table.as_ref().map(|it| it.id),
        _ if talk.answer.is_none() => false,
        Some(Effect::Table(_) | Effect::Move(_)) => is_heard && (is_to_bot || last.answerer != Answerer::Voters),
        // For an irreversible action, a plain word counts only in private, and not as a reply to another message.
        Some(Effect::Confirm(_) | Effect::Result(_)) => talk.address == Address::Private && cx.actor.reply().is_none(),
        // These are asked of someone who has just said as much in plain words, and so is likely to answer in them.
        Some(Effect::Choice(ref options)) if let [only] = &options[..] => {
            let is_mild = |it: Command| matches!(it, Command::Undo | Command::Draw | Command::Agree(_));
            is_to_bot || (is_heard && only.command().is_some_and(is_mild))
        }
        Some(Effect::Seat | Effect::Choice(_)) => is_to_bot,
    };
    Ok(command.filter(|_| is_answer))
}

/// Whether a reply is to a question for its writer, or agrees with a tally, so that the bot must not ignore it.
pub fn is_expected(cx: &Context<'_>, talk: &Talk) -> bool {
    let (Some(table), Ok(user)) = (&cx.table, cx.actor.user()) else { return false };
    let has_yes = talk.buttons.iter().any(|button| button.tap.command.name() == Name::Yes);
    let is_voting = table.crowd_of(user).is_some_and(|side| table.ballot(side).is_some());
    (has_yes && asked_at(table, user).is_some()) || (is_voting && talk.leaning == Some(true))
}

/// A table's open question, if it waits for this person's yes.
fn asked_at(table: &Table, user: UserId) -> Option<&table::Question> {
    table.question().filter(|question| table.seats()[question.answerer()] == Some(Player::Person(user)))
}
