//! `/learn`, and which exercises each person has solved. It never touches a table.

use super::lesson::{self, COURSES, EXERCISES, Reader};
use super::pages;
use crate::bot::Progress;
use crate::bot::prelude::*;
use crate::command::args::{LearnRequest, Numbered};
use crate::explain::Meaning;

/// `/learn` goes on where the person left off, `/learn 3` opens an exercise, and a move after either answers it.
pub async fn learn(cx: &mut Context<'_>, LearnRequest { number, tactics, answer }: LearnRequest) -> Result {
    let user = cx.actor.user()?;
    let solved = solved_exercises(cx.db, user).await?;
    let first = if tactics { COURSES[1].start } else { 0 };
    let index = match (number, open_exercise(cx).await?) {
        (Some(number), _) => {
            number.index(EXERCISES).ok_or_else(|| say!(cx.lang(), "learn-unknown", count = EXERCISES))?
        }
        (None, Some(open)) if answer.is_some() => open,
        (None, _) => (first..EXERCISES).find(|index| !solved.contains(index)).unwrap_or(first),
    };
    let reader = pages::reader(cx);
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
            let praise = pages::sheet(cx, lesson::attempt(reader, index, played).map_err(again)?);
            note_solved(cx.db, user, index).await?;
            progress.is_solved = true;
            cx.show(with_progress(reader.lang, praise, index, &solved));
        }
    }
    tasks::note(cx, Task::Exercise(index), progress).await
}

pub async fn open_exercise(cx: &mut Context<'_>) -> Result<Option<usize>> {
    Ok(match tasks::current(cx).await? {
        Some(Task::Exercise(index)) if index < EXERCISES => Some(index),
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
            diagram.panels.iter_mut().for_each(|panel| panel.marks.extend(explain::marks(&exercise.game, from)));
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

/// Adds the person's progress and a button to the next exercise. At a course's end it suggests what to do next.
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

/// The tap that opens exercise `index` from a message that shows exercise `shown`.
fn open_tap(index: usize, shown: usize) -> Tap {
    Command::Learn(LearnRequest::of(index, None)).tap().about(Numbered::at(shown))
}

async fn solved_exercises(db: &mut Db, user: UserId) -> anyhow::Result<Vec<usize>> {
    let query = sqlx::query_scalar("SELECT exercise FROM solved_exercises WHERE person = ?").bind(user);
    Ok(query.fetch_all(db.sql()).await?.into_iter().map(|index: u16| index.into()).collect())
}

async fn note_solved(db: &mut Db, user: UserId, exercise: usize) -> anyhow::Result<()> {
    let query = sqlx::query("INSERT OR IGNORE INTO solved_exercises (person, exercise) VALUES (?, ?)");
    db.execute(query.bind(user).bind(u16::try_from(exercise)?)).await
}
