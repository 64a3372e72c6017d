//! `/learn`: one-move exercises, in two courses.

use std::ops::Range;

use super::diagram::{View, diagram};
use super::task::{Goal, Task};
use super::{Reader, Sheet, first_course, tactics};
use crate::chat::Html;
use crate::explain::{piece_on, why_mate};
use crate::janggi::{Game, Key, Move, Side};
use crate::render::{Mark, Scene};
use crate::text::{Lang, label, message, say};

/// How many exercises there are.
pub const EXERCISES: usize = first_course::TASKS.len() + tactics::TASKS.len();
/// The range of exercise indices in each course.
pub const COURSES: [Range<usize>; 2] = [0..first_course::TASKS.len(), first_course::TASKS.len()..EXERCISES];

/// An exercise as it is shown to the learner.
#[derive(Clone, Debug)]
pub struct Exercise {
    pub game: Game,
    /// Its number, title and task.
    pub text: Html,
    pub scene: Scene,
}

/// The exercise at this index, counted from 0. An index past the end gives the last one.
pub fn exercise(reader: Reader, index: usize) -> Exercise {
    let lang = reader.lang;
    let index = index.min(EXERCISES - 1);
    let task = task(index);
    let game = task.game(reader.rules);
    let title = label!(lang, task.title);
    let text = Html::lines([
        match COURSES[0].contains(&index) {
            true => say!(lang, "exercise-heading", number = index + 1, count = COURSES[0].end, title = title),
            false => say!(lang, "tactics-heading", number = index + 1, title = title),
        },
        say!(lang, task.instruction),
        if task.goal != Goal::EndBikjang || *game.rules() == reader.rules {
            Html::default()
        } else {
            say!(lang, "exercise-other-rules")
        },
    ]);
    let subjects = task.goal.role().into_iter().flat_map(|role| game.position().board().all(role.of(Side::Cho)));
    let view = View::of(game.clone())
        .situation()
        .marked(subjects.map(Mark::Subject))
        .label(message!("legend-view-cho-to-move"));
    Exercise { game, text, scene: diagram(reader, title, vec![view]) }
}

/// Judges a legal move. Returns praise and the new board, or else why the move misses the goal, with a hint.
pub fn attempt(reader: Reader, index: usize, played: Move) -> Result<Sheet, Html> {
    let lang = reader.lang;
    let task = task(index);
    let mut game = task.game(reader.rules);
    let start = game.clone();
    let missed = |why: Html| Html::lines([why, say!(lang, "exercise-nudge", nudge = nudge(lang, task, &start))]);
    let ply = game.play(played).map_err(|_| missed(say!(lang, "exercise-miss-illegal")))?;
    if let Some(why) = task.goal.miss(lang, &ply, &game) {
        return Err(missed(why));
    }
    let text = Html::lines([
        say!(lang, "exercise-solved", played = lang.ply(&ply)),
        say!(lang, task.praise),
        why_mate(lang, &game),
        if task.goal == Goal::EndBikjang { lang.quote(Key::Bikjang, &reader.rules) } else { Html::default() },
    ]);
    let view = View::of(game).situation().marked(played.ends().map(|(from, to)| Mark::Arrow(from, to)));
    Ok(Sheet { text, scene: Some(diagram(reader, label!(lang, "exercise-well-done"), vec![view])), links: Vec::new() })
}

fn task(index: usize) -> &'static Task {
    let all = || first_course::TASKS.iter().chain(&tactics::TASKS);
    all().nth(index).unwrap_or(&tactics::TASKS[tactics::TASKS.len() - 1])
}

/// The hint that is shown after a wrong move.
pub fn exercise_hint(reader: Reader, index: usize) -> Html {
    let task = task(index);
    say!(reader.lang, "exercise-nudge", nudge = nudge(reader.lang, task, &task.game(reader.rules)))
}

fn nudge(lang: Lang, task: &Task, game: &Game) -> Html {
    if let Some(nudge) = task.nudge {
        return say!(lang, nudge);
    }
    let solves = |&step: &Move| {
        let mut after = game.clone();
        after.play(step).is_ok_and(|ply| task.goal.miss(lang, &ply, &after).is_none())
    };
    let key = game.legal_moves().into_iter().find(solves).and_then(Move::ends);
    key.map(|(from, _)| say!(lang, "tactics-nudge", piece = piece_on(lang, game.position(), from))).unwrap_or_default()
}
