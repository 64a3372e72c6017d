//! `/help`, `/guide` and `/learn`. None of them touches the table.

use super::context::Context;
use super::memos::{self, Attention};
use super::moves::{is_meant, judge, picked_piece};
use super::stop::Result;
use crate::chat::Html;
use crate::command::args::{
    ComputerRequest, LearnRequest, MoveText, Numbered, PuzzleRequest, RulesRequest, TableOptions,
};
use crate::command::{Command, Tap};
use crate::janggi::Point;
use crate::lesson::{self, Destination, EXERCISES, GuidePage, HelpPage, Link, Reader, Sheet};
use crate::post::{Button, Media, Post};
use crate::present::{button, picker};
use crate::render::Scene;
use crate::text::{label, say};

pub async fn help(cx: &mut Context<'_>, page: HelpPage) -> Result {
    cx.show(sheet(lesson::help(reader(cx), &page)));
    Ok(())
}

pub async fn guide(cx: &mut Context<'_>, page: GuidePage) -> Result {
    cx.show(sheet(lesson::guide(reader(cx), page)));
    Ok(())
}

/// `/learn` goes on where the person left off, `/learn 3` opens an exercise, and a move after either answers it.
pub async fn learn(cx: &mut Context<'_>, LearnRequest { number, answer }: LearnRequest) -> Result {
    let user = cx.actor.user()?;
    let solved = cx.db.solved_exercises(user).await?;
    let index = match (number, open_exercise(cx).await?) {
        (Some(number), _) => {
            number.index(EXERCISES).ok_or_else(|| say!(cx.lang(), "learn-unknown", count = EXERCISES))?
        }
        (None, Some(open)) if answer.is_some() => open,
        (None, _) => (0..EXERCISES).find(|index| !solved.contains(index)).unwrap_or(0),
    };
    attend(cx, Attention::Exercise(index)).await?;
    let reader = reader(cx);
    let game = lesson::exercise(reader, index).game;
    let picked = answer.as_ref().and_then(|answer| picked_piece(&game, answer));
    let Some(answer) = answer.filter(|_| picked.is_none()) else {
        cx.show(exercise(reader, index, picked, solved.len()));
        return Ok(());
    };
    let again =
        |text: Html| Post::from(text).with_row([button(label!(reader.lang, "button-again"), open_tap(index, index))]);
    let played = judge(reader.lang, &game, &answer).map_err(|refused| again(refused.text))?;
    let praise = sheet(lesson::attempt(reader, index, played).map_err(again)?);
    cx.db.note_solved(user, index).await?;
    cx.show(with_progress(reader, praise, index, &solved));
    Ok(())
}

/// Whether bare text answers the exercise that its writer has just opened.
pub async fn is_answer(cx: &mut Context<'_>, text: &MoveText) -> Result<bool> {
    Ok(open_exercise(cx).await?.is_some_and(|index| is_meant(&lesson::exercise(reader(cx), index).game, text)))
}

pub async fn answer(cx: &mut Context<'_>, text: MoveText) -> Result {
    learn(cx, LearnRequest { number: None, answer: Some(text) }).await
}

/// Notes what the actor is working on.
pub async fn attend(cx: &mut Context<'_>, attention: Attention) -> Result {
    let Ok(user) = cx.actor.user() else { return Ok(()) };
    Ok(cx.db.remember(memos::attention(cx.chat.place, user), attention, cx.moment.wall).await?)
}

pub async fn attention(cx: &mut Context<'_>) -> Result<Option<Attention>> {
    let Ok(user) = cx.actor.user() else { return Ok(None) };
    Ok(cx.db.recall(memos::attention(cx.chat.place, user), cx.moment.wall).await?)
}

async fn open_exercise(cx: &mut Context<'_>) -> Result<Option<usize>> {
    Ok(match attention(cx).await? {
        Some(Attention::Exercise(index)) if index < EXERCISES => Some(index),
        _ => None,
    })
}

fn reader(cx: &Context<'_>) -> Reader {
    Reader { lang: cx.lang(), faces: cx.chat.settings.faces, rules: cx.card().rules }
}

fn exercise(reader: Reader, index: usize, picked: Option<Point>, solved: usize) -> Post {
    let lang = reader.lang;
    let mut exercise = lesson::exercise(reader, index);
    let number = Numbered::at(index);
    let tap =
        |text| Command::Learn(LearnRequest { number: Some(number), answer: Some(text) }).tap().in_place().about(number);
    let go = |label: String, to: usize| button(label, open_tap(to % EXERCISES, index).in_place());
    let (moves, ways) = match (picked, &mut exercise.scene) {
        (Some(from), Scene::Diagram(diagram)) => {
            diagram.panels.iter_mut().for_each(|panel| panel.marks.extend(lesson::marks(&exercise.game, from)));
            (picker::targets(lang, &exercise.game, from, tap), vec![go(label!(lang, "button-other-piece"), index)])
        }
        _ => {
            let previous = go(label!(lang, "button-previous"), index + EXERCISES - 1);
            (picker::pieces(lang, &exercise.game, tap), vec![previous, go(label!(lang, "button-next"), index + 1)])
        }
    };
    let text = Html::lines([exercise.text, say!(lang, "learn-how", done = solved, count = EXERCISES)]);
    Post::picture(exercise.scene, text).with_rows(moves).with_row(ways)
}

/// Adds how far the person has come, now that they have solved this one, and the way to the next.
fn with_progress(reader: Reader, mut post: Post, index: usize, solved_before: &[usize]) -> Post {
    let lang = reader.lang;
    let left: Vec<usize> = (index + 1..EXERCISES).chain(0..index).filter(|it| !solved_before.contains(it)).collect();
    let done = EXERCISES - left.len();
    let progress =
        say!(lang, if left.is_empty() { "learn-finished" } else { "learn-progress" }, done = done, count = EXERCISES);
    post.text = Html::lines([post.text, progress]);
    let next = open_tap(left.first().copied().unwrap_or((index + 1) % EXERCISES), index).in_place();
    let play =
        left.is_empty().then(|| button(label!(lang, "button-ai"), Command::Ai(ComputerRequest::at(Some(1))).tap()));
    post.with_row([button(label!(lang, "button-next-exercise"), next)].into_iter().chain(play))
}

/// Opens one exercise from a message about another.
fn open_tap(index: usize, shown: usize) -> Tap {
    Command::Learn(LearnRequest { number: Some(Numbered::at(index)), answer: None }).tap().about(Numbered::at(shown))
}

fn sheet(sheet: Sheet) -> Post {
    let rows = sheet.links.into_iter().map(|row| row.into_iter().map(link).collect());
    Post { text: sheet.text, media: sheet.scene.map(Box::new).map(Media::Picture), buttons: Vec::new() }.with_rows(rows)
}

fn link(link: Link) -> Button {
    let tap = match link.destination {
        Destination::Help(page) => Command::Help(page).tap().in_place(),
        Destination::Guide(page) => Command::Guide(page).tap().in_place(),
        Destination::Learn => Command::Learn(LearnRequest::default()).tap().in_place(),
        Destination::New => Command::New(TableOptions::default()).tap(),
        Destination::Ai => Command::Ai(ComputerRequest::at(None)).tap(),
        Destination::Puzzle => Command::Puzzle(PuzzleRequest::New(None)).tap(),
        Destination::Rules => Command::Rules(RulesRequest::Show).tap(),
    };
    button(link.label, tap)
}
