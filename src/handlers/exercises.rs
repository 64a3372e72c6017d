//! `/learn`, and what each person is working on. It never touches the table.

use super::context::Context;
use super::memos::{self, Attention, Progress};
use super::stop::Result;
use super::{reading, sheets};
use crate::chat::Html;
use crate::command::args::{ComputerRequest, LearnRequest, MoveText, Numbered, PuzzleRequest};
use crate::command::{Command, Tap};
use crate::janggi::{BySide, Point};
use crate::lesson::{self, COURSES, EXERCISES, Meaning, Reader};
use crate::post::Post;
use crate::present::{button, picker};
use crate::render::Scene;
use crate::text::{Lang, label, say};

/// `/learn` goes on where the person left off, `/learn 3` opens an exercise, and a move after either answers it.
pub async fn learn(cx: &mut Context<'_>, LearnRequest { number, tactics, answer }: LearnRequest) -> Result {
    let user = cx.actor.user()?;
    let solved = cx.db.solved_exercises(user).await?;
    let first = if tactics { COURSES[1].start } else { 0 };
    let index = match (number, open_exercise(cx).await?) {
        (Some(number), _) => {
            number.index(EXERCISES).ok_or_else(|| say!(cx.lang(), "learn-unknown", count = EXERCISES))?
        }
        (None, Some(open)) if answer.is_some() => open,
        (None, _) => (first..EXERCISES).find(|index| !solved.contains(index)).unwrap_or(first),
    };
    let reader = cx.reader();
    let game = lesson::exercise(reader, index).game;
    let again =
        |text: Html| Post::from(text).with_row([button(label!(reader.lang, "button-again"), open_tap(index, index))]);
    if answer.as_ref().is_some_and(MoveText::is_plea) {
        return Err(again(lesson::exercise_hint(reader, index)).into());
    }
    let meaning = answer.map(|answer| reading::read(reader.lang, &game, false, &answer)).transpose();
    let mut progress = Progress::default();
    match meaning.map_err(|refused| again(refused.text))? {
        None => cx.show(exercise(reader, index, None, &solved)),
        Some(Meaning::Piece(from)) => {
            progress.picked = Some(from);
            cx.show(exercise(reader, index, Some(from), &solved));
        }
        Some(Meaning::Unsure(candidates)) => {
            let scene = cx.chat.audience(Vec::new()).upright().scene(&game, BySide::default());
            reading::ask(cx, &game, scene, &candidates, |text| answer_tap(index, text)).await?;
        }
        Some(Meaning::Certain(played)) => {
            let praise = sheets::sheet(cx, lesson::attempt(reader, index, played).map_err(again)?);
            cx.db.note_solved(user, index).await?;
            progress.is_solved = true;
            cx.show(with_progress(reader.lang, praise, index, &solved));
        }
    }
    attend(cx, Attention::Exercise(index), progress).await
}

/// Notes what the actor is working on.
pub async fn attend(cx: &mut Context<'_>, attention: Attention, progress: Progress) -> Result {
    let Ok(user) = cx.actor.user() else { return Ok(()) };
    cx.db.remember(memos::progress(cx.chat.place, user), progress, cx.moment.wall).await?;
    Ok(cx.db.remember(memos::attention(cx.chat.place, user), attention, cx.moment.wall).await?)
}

pub async fn attention(cx: &mut Context<'_>) -> Result<Option<Attention>> {
    let Ok(user) = cx.actor.user() else { return Ok(None) };
    Ok(cx.db.recall(memos::attention(cx.chat.place, user), cx.moment.wall).await?)
}

pub async fn progress(cx: &mut Context<'_>) -> Result<Progress> {
    Ok(cx.db.recall(memos::progress(cx.chat.place, cx.actor.user()?), cx.moment.wall).await?.unwrap_or_default())
}

pub async fn open_exercise(cx: &mut Context<'_>) -> Result<Option<usize>> {
    Ok(match attention(cx).await? {
        Some(Attention::Exercise(index)) if index < EXERCISES => Some(index),
        _ => None,
    })
}

fn exercise(reader: Reader, index: usize, picked: Option<Point>, solved: &[usize]) -> Post {
    let lang = reader.lang;
    let mut exercise = lesson::exercise(reader, index);
    let tap = |text| answer_tap(index, text);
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
    let course = &COURSES[course_of(index)];
    let done = solved.iter().filter(|index| course.contains(index)).count();
    let text = Html::lines([exercise.text, say!(lang, "learn-how", done = done, count = course.len())]);
    Post::picture(exercise.scene, text).with_rows(moves).with_row(ways)
}

/// Adds how far the person has come in this course, and the way on. A course's end suggests what to do next.
fn with_progress(lang: Lang, mut post: Post, index: usize, solved_before: &[usize]) -> Post {
    let course = &COURSES[course_of(index)];
    let left =
        Vec::from_iter((index + 1..course.end).chain(course.start..index).filter(|it| !solved_before.contains(it)));
    let next = |label: String, to: usize| button(label, open_tap(to, index).in_place());
    let play = |level: u8| button(label!(lang, "button-ai"), Command::Ai(ComputerRequest::at(Some(level))).tap());
    let (progress, ways) = match (left.first(), course_of(index)) {
        (Some(&first), _) => (
            say!(lang, "learn-progress", done = course.len() - left.len(), count = course.len()),
            vec![next(label!(lang, "button-next-exercise"), first)],
        ),
        (None, 0) => (
            say!(lang, "learn-finished", count = course.len()),
            vec![play(1), next(label!(lang, "button-tactics"), COURSES[1].start)],
        ),
        (None, _) => (
            say!(lang, "tactics-finished", count = course.len()),
            vec![play(3), button(label!(lang, "button-puzzle"), Command::Puzzle(PuzzleRequest::New(Some(2))).tap())],
        ),
    };
    post.text = Html::lines([post.text, progress]);
    post.with_row(ways)
}

fn course_of(index: usize) -> usize {
    usize::from(index >= COURSES[1].start)
}

fn answer_tap(index: usize, text: MoveText) -> Tap {
    Command::Learn(LearnRequest::of(index, Some(text))).tap().in_place().about(Numbered::at(index))
}

/// Opens one exercise from a message about another.
fn open_tap(index: usize, shown: usize) -> Tap {
    Command::Learn(LearnRequest::of(index, None)).tap().about(Numbered::at(shown))
}
