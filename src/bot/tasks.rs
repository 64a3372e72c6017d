//! The exercise or the puzzle that a person is working on. It takes the moves that they type with no command.

use super::prelude::*;

/// The exercise or the puzzle, by its index, that receives the moves which a person types with no command.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Task {
    Exercise(usize),
    Puzzle(usize),
}

/// A person's progress on their current task.
#[derive(Clone, Copy, Default, Serialize, Deserialize)]
pub struct Progress {
    pub picked: Option<Point>,
    pub is_solved: bool,
}

/// How far a place has got with a puzzle.
#[derive(Serialize, Deserialize)]
pub struct Attempt(#[serde(with = "stored")] pub Game);

/// Notes what the actor is working on.
pub async fn note(cx: &mut Context<'_>, task: Task, progress: Progress) -> Result {
    let Ok(user) = cx.actor.user() else { return Ok(()) };
    cx.db.remember(memos::progress(cx.chat.place, user), progress, cx.moment.wall).await?;
    Ok(cx.db.remember(memos::task(cx.chat.place, user), task, cx.moment.wall).await?)
}

pub async fn current(cx: &mut Context<'_>) -> Result<Option<Task>> {
    let Ok(user) = cx.actor.user() else { return Ok(None) };
    Ok(cx.db.recall(memos::task(cx.chat.place, user), cx.moment.wall).await?)
}

pub async fn progress(cx: &mut Context<'_>) -> Result<Progress> {
    Ok(cx.db.recall(memos::progress(cx.chat.place, cx.actor.user()?), cx.moment.wall).await?.unwrap_or_default())
}

/// The position that waits for an answer, if this puzzle is open here.
pub async fn puzzle_game(cx: &mut Context<'_>, index: usize) -> Result<Option<Game>> {
    Ok(cx.db.recall(memos::attempt(cx.chat.place, index), cx.moment.wall).await?.map(|Attempt(game)| game))
}
