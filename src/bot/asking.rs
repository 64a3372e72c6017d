//! Asks questions. Each is stored with who must answer it and what a yes does, for `dispatch::answers` to find.

use super::alerts::{self, Alert, Topic};
use super::effect::Effect;
use super::prelude::*;
use crate::chat::{About, QuestionId};
use crate::command::args::AnswerRequest;
use crate::post::Notice;
use crate::store::{self, Answerer};

pub type Question = store::Question<Effect>;

/// How long a question about a person's own command stays open.
const OWN_QUESTION_LASTS: Duration = Duration::from_mins(10);

/// The text of a yes-or-no question.
pub struct Wording {
    /// The question itself, which should say what a yes will lose.
    pub text: Html,
    /// The label of the yes button.
    pub agree: String,
}

/// What words with no command have come to.
pub enum Heard {
    As(Command),
    /// Their meaning is not certain, and their writer has been asked.
    Asked,
}

impl Heard {
    pub fn command(self) -> Option<Command> {
        if let Heard::As(command) = self { Some(command) } else { None }
    }
}

/// Says whether the actor has confirmed this command, and asks them if not. Their yes runs the command again, and this
/// call then returns `true`, so the command must name its target by id or by stamp. `typed` is a yes or a no after the
/// command, as in `/forget yes`. It counts only once they have been asked.
///
/// A yes covers only the stamp that it was given for. If the command's stamp has changed since, they are asked again.
pub async fn confirm(
    cx: &mut Context<'_>,
    kept: impl Into<KeptCommand>,
    mut wording: Wording,
    typed: Confirmation,
) -> Result<bool> {
    let kept: KeptCommand = kept.into();
    if let Some(answered) = cx.actor.answered.as_mut().filter(|answered| answered.is_confirmed) {
        if kept.stamp.is_none() || answered.stamp == kept.stamp {
            return Ok(true);
        }
        answered.is_confirmed = false;
        wording.text = Html::lines([say!(cx.lang(), "asked-again"), wording.text]);
    }
    let effect = Effect::Confirm(kept.clone());
    let person = cx.actor.person()?.clone();
    let mut asked = cx.db.open_questions::<Effect>(cx.chat.place, cx.moment.wall).await?;
    asked.retain(|it| it.answerer.is(&person) && it.asker.is_none() && it.effect.as_ref() == Some(&effect));
    for question in &asked {
        close(cx, question.id).await?;
    }
    match typed.0 {
        Some(true) if !asked.is_empty() => return Ok(true),
        Some(false) if asked.is_empty() => return Err(Error::QuestionGone),
        Some(false) => cx.tell(say!(cx.lang(), "nothing-done")),
        _ => {
            let question = Question { table: kept.table, ..own_question(cx, effect)? };
            ask(cx, &question, wording).await?;
        }
    }
    Ok(false)
}

/// Asks which of several things the actor meant, with a button for each label. Only one of them is ever done.
pub async fn choose(cx: &mut Context<'_>, text: Html, options: Vec<(String, KeptCommand)>) -> Result {
    let (labels, commands): (Vec<String>, Vec<KeptCommand>) = options.into_iter().unzip();
    let id = store(cx, cx.chat.place, &own_question(cx, Effect::Choice(commands))?).await?;
    let rows = labels.into_iter().enumerate().map(|(option, label)| vec![answer_button(label, id, Some(option))]);
    post(cx, id, None, Post::from(text).with_rows(rows), false);
    Ok(())
}

/// Posts a question about a move, which has its own buttons. A yes makes this move.
pub async fn offer_move(cx: &mut Context<'_>, question: Post, kept: impl Into<KeptCommand>) -> Result {
    let kept: KeptCommand = kept.into();
    let stored = Question { table: kept.table, ..own_question(cx, Effect::Move(kept))? };
    let id = store(cx, cx.chat.place, &stored).await?;
    post(cx, id, Some(&stored), question, false);
    Ok(())
}

/// Stores a question, and posts it with yes and no buttons. To ask for someone else's consent to a command, use
/// [`Effect::Confirm`] and set the asker. A yes then runs the command as the answerer, with `Answered::asker` set.
pub async fn ask(cx: &mut Context<'_>, question: &Question, Wording { text, agree }: Wording) -> Result {
    let id = store(cx, cx.chat.place, question).await?;
    let answers = [answer_button(agree, id, Some(0)), answer_button(label!(cx.lang(), "button-no"), id, None)];
    post(cx, id, Some(question), Post::from(text).with_row(answers), true);
    let (&Answerer::Person(user), Some(asker)) = (&question.answerer, question.asker.map(Player::Person)) else {
        return Ok(());
    };
    let words = |to: &Audience| Alert {
        title: say!(to.lang, "alert-asked", who = to.who(asker)),
        body: say!(to.lang, "alert-answer-in-room"),
    };
    alerts::send(cx, user, Topic::Question, None, &[asker], words).await
}

/// Closes a question, and takes its message down.
pub async fn close(cx: &mut Context<'_>, id: QuestionId) -> Result {
    for place in [Some(cx.chat.place), cx.chat.room.map(|room| room.chat().into())].into_iter().flatten() {
        if let Some(message) = cx.db.message_of_question(place, id).await? {
            let deletion = Envelope::new(place.chat, cx.lang(), cx.moment.wall, Outgoing::Delete(message));
            cx.out.replies.push((place, deletion));
        }
    }
    Ok(cx.db.close_question(id, cx.moment.wall).await?)
}

/// Stores a question with the id of the actor's message, so that a reply to that message also answers it.
async fn store(cx: &mut Context<'_>, place: Place, question: &Question) -> Result<QuestionId> {
    let raised_by = cx.actor.message().filter(|_| place == cx.chat.place);
    Ok(cx.db.add_question(place, &Question { raised_by, ..question.clone() }).await?)
}

fn own_question(cx: &Context<'_>, effect: Effect) -> Result<Question> {
    let now = cx.moment.wall;
    Ok(Question {
        lapses: Some(now + OWN_QUESTION_LASTS),
        ..Question::new(Answerer::Person(cx.actor.user()?), effect, now)
    })
}

fn answer_button(label: String, question: QuestionId, option: Option<usize>) -> Button {
    button(label, Command::Answer(AnswerRequest { question, option }).tap())
}

fn post(cx: &mut Context<'_>, id: QuestionId, question: Option<&Question>, post: Post, sound: bool) {
    let table = question.and_then(|question| question.table);
    // A question about a game is never held back by the limit on replies.
    if table.is_some() {
        cx.out.weight = cx.out.weight.max(Weight::Urgent);
    }
    let is_for_another =
        question.is_some_and(|it| !cx.actor.person.as_ref().is_some_and(|actor| it.answerer.is(actor)));
    let envelope = cx.queue(Notice { what: Outgoing::new_post(post), sound });
    if is_for_another {
        envelope.reach = Reach::Everyone;
    }
    envelope.about = About { table, board: None, question: Some(id) };
}

/// Opens and closes stored questions to match a table's own question and its reserved seat. Returns the id that a new
/// question has in each place.
pub async fn follow(cx: &mut Context<'_>, table: &Table, events: &[Event]) -> Result<Vec<(Place, QuestionId)>> {
    let now = cx.moment.wall;
    let closes =
        |event: &Event| event.is_end() || matches!(event, Event::QuestionClosed | Event::Seated | Event::TurnedAway);
    if events.iter().any(closes) {
        cx.db.close_tables_questions(table.id, now).await?;
    }
    let Some(question) = events.iter().find_map(|event| opened_by(event, table, now)) else { return Ok(Vec::new()) };
    let mut ids = Vec::new();
    for &place in &table.places {
        let is_askers_crowd = table.question().is_some_and(|asked| table.crowd_at(place) == Some(asked.asker));
        if !(question.answerer == Answerer::Voters && is_askers_crowd) {
            ids.push((place, store(cx, place, &question).await?));
        }
    }
    Ok(ids)
}

fn opened_by(event: &Event, table: &Table, now: Timestamp) -> Option<Question> {
    let question = match event {
        Event::Opened => {
            let by_name = table.challenged_name().map(|name| Answerer::Username(name.to_owned()));
            let answerer = table.kept_for().map(Answerer::Person).or(by_name)?;
            // The card's message asks this question, so no other message is sent.
            Question { is_sent: true, ..Question::new(answerer, Effect::Seat, now) }
        }
        Event::Asked { question, .. } => {
            let players = table.players()?;
            let answerer = match players[question.answerer()] {
                Player::Person(user) => Answerer::Person(user),
                Player::Crowd(_) => Answerer::Voters,
                Player::Computer(_) | Player::Forgotten => return None,
            };
            let effect = Effect::Table(table.versions().question);
            Question { asker: players[question.asker].user(), ..Question::new(answerer, effect, now) }
        }
        _ => return None,
    };
    Some(Question { table: Some(table.id), ..question })
}
