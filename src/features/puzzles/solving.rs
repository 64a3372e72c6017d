//! `/puzzle` (박보). Anyone may answer, the bot defends, and the table is never touched.

use super::daily;
use super::jobs::{Judge, Solve};
use super::posed::{PosedPuzzle, Sequel};
use super::posts::{another, answer_tap, board, give_up, remark, scene};
use crate::bot::prelude::*;
use crate::bot::{Attempt, Progress};
use crate::command::args::PuzzleStep;
use crate::engine::Answer;
use crate::explain::Meaning;

pub async fn puzzle(cx: &mut Context<'_>, request: PuzzleRequest) -> Result {
    let (index, step) = match request {
        PuzzleRequest::New(moves) => {
            // A place's first puzzle is a mate in one, since a child may be the one who asks.
            let is_first = cx.db.recall(latest_puzzle_memo(cx.chat.place), cx.moment.wall).await?.is_none();
            return pose_any(cx, moves.or(is_first.then_some(1)), Html::default()).await;
        }
        PuzzleRequest::Daily(on) => return daily::subscribe(cx, on).await,
        PuzzleRequest::Work { number: Some(number), step } => (number.index(usize::MAX), step),
        PuzzleRequest::Work { number: None, step } => {
            let latest = cx.db.recall(latest_puzzle_memo(cx.chat.place), cx.moment.wall).await?;
            match as_number(cx, latest, &step).await? {
                Some(index) => (Some(index), PuzzleStep::Show),
                None => (latest, step),
            }
        }
    };
    let posed = if let Some(index) = index { find(cx, index).await? } else { None };
    let is_gone = index.is_some_and(|index| index >= PosedPuzzle::FIRST_OWN);
    let posed = posed.ok_or_else(|| say!(cx.lang(), if is_gone { "puzzle-over" } else { "puzzle-how" }))?;
    match attempt(cx, &posed).await? {
        Some(game) => work_on(cx, &posed, game, step).await,
        None if step == PuzzleStep::Show && cx.actor.in_place().is_none() => pose(cx, &posed, Html::default()).await,
        None => Err(remark(cx.lang(), posed.index, say!(cx.lang(), "puzzle-over")).into()),
    }
}

/// Reads two digits as a puzzle's number and returns its index, unless they pick a piece in the open puzzle.
async fn as_number(cx: &mut Context<'_>, latest: Option<usize>, step: &PuzzleStep) -> Result<Option<usize>> {
    let PuzzleStep::Answer(text @ MoveText { point: Some(_), .. }) = step else { return Ok(None) };
    let open = if let Some(index) = latest { tasks::puzzle_game(cx, index).await? } else { None };
    let picks = open.is_some_and(|game| reading::picked_piece(&game, text).is_some());
    Ok(text.typed.parse::<usize>().ok().filter(|_| !picks).and_then(|number| number.checked_sub(1)))
}

pub async fn pose_any(cx: &mut Context<'_>, moves: Option<u8>, heading: Html) -> Result {
    let fits = |&index: &usize| moves.is_none_or(|moves| MatePuzzle::all()[index].moves == moves);
    let fitting: Vec<usize> = (0..MatePuzzle::all().len()).filter(fits).collect();
    let posed = fastrand::choice(fitting).and_then(|index| PosedPuzzle::shipped(index, moves));
    cx.db.remember(puzzle_length_memo(cx.chat.place), moves, cx.moment.wall).await?;
    pose(cx, &posed.ok_or_else(|| say!(cx.lang(), "puzzle-how"))?, heading).await
}

/// Poses a puzzle made from a position or a mistake. A double tap poses it only once.
pub async fn pose_own(cx: &mut Context<'_>, puzzle: Puzzle, start: Game, sequel: Sequel, heading: Html) -> Result {
    let (place, now) = (cx.chat.place, cx.moment.wall);
    let key = start.position().key();
    if !matches!(cx.actor.via, Via::Message { .. }) && cx.db.recall(just_posed_memo(place), now).await? == Some(key) {
        return Err(Error::Silence);
    }
    cx.db.remember(just_posed_memo(place), key, now).await?;
    let index = cx.db.recall(last_own_puzzle_memo(place), now).await?.map_or(PosedPuzzle::FIRST_OWN, |last| last + 1);
    let posed = PosedPuzzle { index, puzzle, start, sequel };
    cx.db.remember(last_own_puzzle_memo(place), index, now).await?;
    cx.db.remember(own_puzzle_memo(place, index), posed.clone(), now).await?;
    pose(cx, &posed, heading).await
}

async fn pose(cx: &mut Context<'_>, posed: &PosedPuzzle, heading: Html) -> Result {
    let (place, now, index) = (cx.chat.place, cx.moment.wall, posed.index);
    cx.tell(board(&audience(cx), posed, &posed.start, heading, None));
    cx.db.remember(latest_puzzle_memo(place), index, now).await?;
    cx.db.remember(memos::attempt(place, index), Attempt(posed.start.clone()), now).await?;
    tasks::note(cx, Task::Puzzle(index), Progress::default()).await
}

async fn work_on(cx: &mut Context<'_>, posed: &PosedPuzzle, mut game: Game, step: PuzzleStep) -> Result {
    let (lang, index) = (cx.lang(), posed.index);
    let own = posed.is_own().then(|| posed.puzzle.clone());
    let answer = match step {
        PuzzleStep::Solution => {
            fair_play::require(cx, Use::Play(&posed.start, None)).await?;
            cx.start(Solve { index, own, asker: cx.actor.person()?.clone() });
            return Ok(());
        }
        PuzzleStep::Show => None,
        PuzzleStep::Answer(text) if text.is_plea() => {
            let hint = say!(lang, if is_mate(posed) { "puzzle-hint" } else { "puzzle-hint-best" });
            return Err(remark(lang, index, hint).with_row([give_up(lang, index)]).into());
        }
        PuzzleStep::Answer(text) => {
            if cx.actor.stamp().is_some() {
                cx.actor.require(Some(Stamp::of_puzzle(index, game.plies().len())))?;
            }
            Some(text)
        }
    };
    let meaning = answer.map(|answer| reading::read(lang, &game, false, &answer)).transpose();
    let meaning = meaning.map_err(|refused| remark(lang, index, refused.text))?;
    let picked = if let Some(Meaning::Piece(from)) = meaning { Some(from) } else { None };
    tasks::note(cx, Task::Puzzle(index), Progress { picked, is_solved: false }).await?;
    let chosen = match meaning {
        Some(Meaning::Certain(chosen)) => chosen,
        Some(Meaning::Unsure(candidates)) => {
            let scene = scene(&audience(cx), posed, &game);
            return reading::ask(cx, &game, scene, &candidates, |text| answer_tap(index, &game, text)).await;
        }
        _ => {
            cx.show(board(&audience(cx), posed, &game, Html::default(), picked));
            return Ok(());
        }
    };
    game.play(chosen).map_err(TableRefusal::Illegal)?;
    cx.start(Judge { index, own, solver: cx.actor.person()?.clone(), game });
    Ok(())
}

pub async fn judged(cx: &mut Context<'_>, index: usize, solver: &Person, mut game: Game, answer: Answer) -> Result {
    let lang = cx.lang();
    let posed = find(cx, index).await?.ok_or(Error::Silence)?;
    let before = game.rewound(game.plies().len().saturating_sub(1));
    // Someone else's answer may have come first.
    attempt(cx, &posed).await?.filter(|open| *open == before).ok_or(Error::Silence)?;
    let played = game.plies().last().map(|ply| lang.ply(ply)).unwrap_or_default();
    let who = say!(lang, "person", name = solver.name);
    match answer {
        Answer::Wrong(_) if needs_checks(&posed) && !game.position().in_check() => {
            cx.tell(remark(lang, index, say!(lang, "puzzle-no-check", who = who, played = played)));
        }
        Answer::Wrong(refutation) => {
            let mut scene = scene(&audience(cx), &posed, &game);
            scene.marks.extend(refutation.and_then(Move::ends).map(|(from, to)| Mark::Arrow(from, to)));
            let reply = refutation.and_then(|reply| game.replay(reply).ok()).map(|reply| lang.ply(&reply));
            let is_mate = is_mate(&posed);
            let reply =
                reply.map(|it| say!(lang, if is_mate { "puzzle-refuted" } else { "puzzle-punished" }, reply = it));
            let verdict =
                say!(lang, if is_mate { "puzzle-wrong" } else { "puzzle-not-best" }, who = who, played = played);
            let text = Html::lines([verdict].into_iter().chain(reply));
            cx.tell(Post { media: Some(Media::Picture(Box::new(Scene::Board(scene)))), ..remark(lang, index, text) });
        }
        Answer::Solved => {
            let has_mated = game.outcome().is_some_and(|outcome| outcome.reason == Reason::Checkmate);
            let praise =
                say!(lang, if has_mated { "puzzle-solved" } else { "puzzle-found" }, who = who, played = played);
            let text = Html::lines([praise].into_iter().chain(has_mated.then(|| explain::why_mate(lang, &game))));
            close(cx, &posed, &game, text).await?;
        }
        Answer::Defence(defence) => {
            let reply = lang.ply(&game.replay(defence).map_err(TableRefusal::Illegal)?);
            let heading = say!(lang, "puzzle-right", who = who, played = played, reply = reply);
            cx.tell(board(&audience(cx), &posed, &game, heading, None));
            cx.db.remember(memos::attempt(cx.chat.place, index), Attempt(game), cx.moment.wall).await?;
        }
    }
    Ok(())
}

pub async fn solved(cx: &mut Context<'_>, index: usize, asker: &Person, line: &[Move]) -> Result {
    let posed = find(cx, index).await?.ok_or(Error::Silence)?;
    attempt(cx, &posed).await?.ok_or(Error::Silence)?;
    let mut game = posed.start.clone();
    for &played in line {
        game.replay(played).map_err(TableRefusal::Illegal)?;
    }
    let moves = audience(cx).plies(&game, posed.start.plies().len()..game.plies().len());
    close(cx, &posed, &game, Html::lines([say!(cx.lang(), "puzzle-solution", name = asker.name), moves])).await
}

/// Treats a move as an answer to the actor's open puzzle. Returns false if they have none open.
pub async fn try_answer(cx: &mut Context<'_>, text: &MoveText) -> Result<bool> {
    let Some(Task::Puzzle(index)) = tasks::current(cx).await? else { return Ok(false) };
    let Some(posed) = find(cx, index).await? else { return Ok(false) };
    let Some(game) = attempt(cx, &posed).await? else { return Ok(false) };
    work_on(cx, &posed, game, PuzzleStep::Answer(text.clone())).await.map(|()| true)
}

async fn find(cx: &mut Context<'_>, index: usize) -> Result<Option<PosedPuzzle>> {
    let (place, now) = (cx.chat.place, cx.moment.wall);
    Ok(match index {
        PosedPuzzle::FIRST_OWN.. => cx.db.recall(own_puzzle_memo(place, index), now).await?,
        _ => PosedPuzzle::shipped(index, cx.db.recall(puzzle_length_memo(place), now).await?.flatten()),
    })
}

async fn attempt(cx: &mut Context<'_>, posed: &PosedPuzzle) -> Result<Option<Game>> {
    Ok(tasks::puzzle_game(cx, posed.index).await?.filter(|game| game.start() == posed.start.start()))
}

async fn close(cx: &mut Context<'_>, posed: &PosedPuzzle, game: &Game, text: Html) -> Result {
    let lang = cx.lang();
    cx.db.drop_memo(memos::attempt(cx.chat.place, posed.index)).await?;
    let offers_daily = !posed.is_own() && !daily::is_on(cx.db, cx.chat.place.chat).await?;
    let daily =
        offers_daily.then(|| button(label!(lang, "button-daily"), Command::Puzzle(PuzzleRequest::Daily(true)).tap()));
    let scene = Scene::Board(scene(&audience(cx), posed, game));
    cx.tell(Post::picture(scene, text).with_row(another(lang, posed).into_iter().chain(daily)));
    Ok(())
}

fn is_mate(posed: &PosedPuzzle) -> bool {
    matches!(posed.puzzle, Puzzle::Mate(_))
}

fn needs_checks(posed: &PosedPuzzle) -> bool {
    matches!(&posed.puzzle, Puzzle::Mate(puzzle) if puzzle.checks_only)
}

/// A puzzle is never flipped, because "left" and "right" in an answer refer to the picture.
fn audience(cx: &Context<'_>) -> Audience {
    cx.chat.audience(Vec::new()).upright()
}

/// The index of the puzzle that was last posed.
fn latest_puzzle_memo(place: Place) -> Memo<usize> {
    Memo::new(place, "puzzle", memos::TWO_WEEKS)
}

/// A puzzle that was made from a position or a mistake.
fn own_puzzle_memo(place: Place, index: usize) -> Memo<PosedPuzzle> {
    Memo::new(place, format!("own-puzzle-{index}"), memos::TWO_WEEKS)
}

/// The index of the place's latest own puzzle. It is kept for years, so that an old button never comes to mean another
/// puzzle.
fn last_own_puzzle_memo(place: Place) -> Memo<usize> {
    Memo::new(place, "own-puzzles", memos::YEAR * 10)
}

/// The position key of the puzzle that was just posed, kept briefly to detect a double tap.
fn just_posed_memo(place: Place) -> Memo<u64> {
    Memo::new(place, "posed", Duration::from_secs(5))
}

/// The length of mate that was last asked for.
fn puzzle_length_memo(place: Place) -> Memo<Option<u8>> {
    Memo::new(place, "length", memos::TWO_WEEKS)
}
