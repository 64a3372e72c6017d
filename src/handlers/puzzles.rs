//! `/puzzle` (박보). Anyone may answer, the bot defends, and the table is never touched.

use std::time::Duration;

use super::context::Context;
use super::job::Job;
use super::memos::{self, Attempt, Attention, Progress};
use super::stop::{Result, Stop};
use super::{exercises, membership, reading};
use crate::chat::{Html, Person};
use crate::command::args::{MoveText, Numbered, PuzzleRequest, PuzzleStep};
use crate::command::{Command, Stamp, Tap};
use crate::engine::{Answer, Puzzle};
use crate::janggi::{BySide, Game, Move, Point};
use crate::lesson::{self, Meaning};
use crate::post::{Button, Media, Post};
use crate::present::{Audience, button, picker, sign};
use crate::render::{BoardScene, Mark, Scene};
use crate::table::Objection;
use crate::text::{Lang, label, say};

const DAY: Duration = Duration::from_hours(24);

pub async fn puzzle(cx: &mut Context<'_>, request: PuzzleRequest) -> Result {
    let (number, step) = match request {
        PuzzleRequest::New(moves) => return pose_any(cx, moves, Html::default()).await,
        PuzzleRequest::Daily(on) => return subscribe(cx, on).await,
        PuzzleRequest::Work { number: Some(number), step } => (Some(number), step),
        PuzzleRequest::Work { number: None, step } => {
            (cx.db.recall(memos::latest_puzzle(cx.chat.place), cx.moment.wall).await?.map(Numbered::at), step)
        }
    };
    let index = number.and_then(|number| number.index(Puzzle::all().len()));
    let index = index.ok_or_else(|| say!(cx.lang(), "puzzle-how"))?;
    match open_game(cx, index).await? {
        Some(game) => work_on(cx, index, game, step).await,
        None if step == PuzzleStep::Show && cx.actor.in_place().is_none() => pose(cx, index, Html::default()).await,
        None => Err(remark(cx.lang(), index, say!(cx.lang(), "puzzle-over")).into()),
    }
}

pub async fn daily(cx: &mut Context<'_>) -> Result {
    if membership::is_allowed(cx).await? {
        pose_any(cx, None, say!(cx.lang(), "puzzle-of-the-day")).await
    } else {
        Ok(())
    }
}

async fn subscribe(cx: &mut Context<'_>, on: bool) -> Result {
    let was_on = cx.db.has_daily_puzzle(cx.chat.place.chat).await?;
    cx.db.set_daily_puzzle(cx.chat.place, on.then_some(cx.moment.wall + DAY)).await?;
    cx.tell(say!(cx.lang(), if on { "puzzle-daily-on" } else { "puzzle-daily-off" }));
    if on && !was_on && !cx.actor.has_tapped() { daily(cx).await } else { Ok(()) }
}

async fn pose_any(cx: &mut Context<'_>, moves: Option<u8>, heading: Html) -> Result {
    let fits = |&index: &usize| moves.is_none_or(|moves| Puzzle::all()[index].moves == moves);
    let fitting: Vec<usize> = (0..Puzzle::all().len()).filter(fits).collect();
    let index = fastrand::choice(fitting).ok_or_else(|| say!(cx.lang(), "puzzle-how"))?;
    pose(cx, index, heading).await
}

async fn pose(cx: &mut Context<'_>, index: usize, heading: Html) -> Result {
    let game = Puzzle::all()[index].game();
    cx.tell(board(&audience(cx), index, &game, heading, None));
    cx.db.remember(memos::latest_puzzle(cx.chat.place), index, cx.moment.wall).await?;
    cx.db.remember(memos::attempt(cx.chat.place, index), Attempt(game), cx.moment.wall).await?;
    exercises::attend(cx, Attention::Puzzle(index), Progress::default()).await
}

async fn work_on(cx: &mut Context<'_>, index: usize, mut game: Game, step: PuzzleStep) -> Result {
    let answer = match step {
        PuzzleStep::Solution => {
            cx.start(Job::Solution { index, asker: cx.actor.person()?.clone() });
            return Ok(());
        }
        PuzzleStep::Show => None,
        PuzzleStep::Answer(text) if text.is_plea() => {
            let give_up = button(label!(cx.lang(), "button-solution"), tap(index, PuzzleStep::Solution));
            return Err(remark(cx.lang(), index, say!(cx.lang(), "puzzle-hint")).with_row([give_up]).into());
        }
        PuzzleStep::Answer(text) => {
            if cx.actor.tap().is_some_and(|tap| tap.stamp.is_some()) {
                cx.actor.require(Some(Stamp::of_puzzle(index, game.plies().len())))?;
            }
            Some(text)
        }
    };
    let meaning = answer.map(|answer| reading::read(cx.lang(), &game, false, &answer)).transpose();
    let meaning = meaning.map_err(|refused| remark(cx.lang(), index, refused.text))?;
    let picked = if let Some(Meaning::Piece(from)) = meaning { Some(from) } else { None };
    exercises::attend(cx, Attention::Puzzle(index), Progress { picked, is_solved: false }).await?;
    let chosen = match meaning {
        Some(Meaning::Certain(chosen)) => chosen,
        Some(Meaning::Unsure(candidates)) => {
            let scene = scene(&audience(cx), index, &game);
            return reading::ask(cx, &game, scene, &candidates, |text| answer_tap(index, &game, text)).await;
        }
        _ => {
            cx.show(board(&audience(cx), index, &game, Html::default(), picked));
            return Ok(());
        }
    };
    game.play(chosen).map_err(Objection::Illegal)?;
    cx.start(Job::Puzzle { index, solver: cx.actor.person()?.clone(), game });
    Ok(())
}

pub async fn judged(cx: &mut Context<'_>, index: usize, solver: &Person, mut game: Game, answer: Answer) -> Result {
    let lang = cx.lang();
    let before = game.rewound(game.plies().len().saturating_sub(1));
    // Someone else's answer may have come first.
    open_game(cx, index).await?.filter(|open| *open == before).ok_or(Stop::Silence)?;
    let played = game.plies().last().map(|ply| lang.ply(ply)).unwrap_or_default();
    let who = say!(lang, "person", name = solver.name);
    match answer {
        Answer::Wrong(refutation) => {
            let mut scene = scene(&audience(cx), index, &game);
            scene.marks.extend(refutation.and_then(Move::ends).map(|(from, to)| Mark::Arrow(from, to)));
            let reply = refutation.and_then(|reply| game.replay(reply).ok());
            let reply = reply.map(|reply| say!(lang, "puzzle-refuted", reply = lang.ply(&reply)));
            let text = Html::lines([say!(lang, "puzzle-wrong", who = who, played = played)].into_iter().chain(reply));
            cx.tell(Post { media: Some(Media::Picture(Box::new(Scene::Board(scene)))), ..remark(lang, index, text) });
        }
        Answer::Mate => {
            let praise = say!(lang, "puzzle-solved", who = who, played = played);
            close(cx, index, &game, Html::lines([praise, lesson::why_mate(lang, &game)])).await?;
        }
        Answer::Defence(defence) => {
            let reply = lang.ply(&game.replay(defence).map_err(Objection::Illegal)?);
            let heading = say!(lang, "puzzle-right", who = who, played = played, reply = reply);
            cx.tell(board(&audience(cx), index, &game, heading, None));
            cx.db.remember(memos::attempt(cx.chat.place, index), Attempt(game), cx.moment.wall).await?;
        }
    }
    Ok(())
}

pub async fn solved(cx: &mut Context<'_>, index: usize, asker: &Person, line: &[Move]) -> Result {
    let mut game = open_game(cx, index).await?.ok_or(Stop::Silence)?.rewound(0);
    for &played in line {
        game.replay(played).map_err(Objection::Illegal)?;
    }
    let moves = audience(cx).plies(&game, 0..line.len());
    close(cx, index, &game, Html::lines([say!(cx.lang(), "puzzle-solution", name = asker.name), moves])).await
}

/// The position that waits for an answer, if this puzzle is open here.
pub async fn open_game(cx: &mut Context<'_>, index: usize) -> Result<Option<Game>> {
    let attempt = cx.db.recall(memos::attempt(cx.chat.place, index), cx.moment.wall).await?;
    let is_current = |game: &Game| Puzzle::all().get(index).is_some_and(|puzzle| puzzle.position == *game.start());
    Ok(attempt.map(|Attempt(game)| game).filter(is_current))
}

async fn close(cx: &mut Context<'_>, index: usize, game: &Game, text: Html) -> Result {
    let lang = cx.lang();
    cx.db.drop_memo(memos::attempt(cx.chat.place, index)).await?;
    let has_daily = cx.db.has_daily_puzzle(cx.chat.place.chat).await?;
    let daily =
        (!has_daily).then(|| button(label!(lang, "button-daily"), Command::Puzzle(PuzzleRequest::Daily(true)).tap()));
    let scene = Scene::Board(scene(&audience(cx), index, game));
    cx.tell(Post::picture(scene, text).with_row([another(lang, index)].into_iter().chain(daily)));
    Ok(())
}

fn board(audience: &Audience, index: usize, game: &Game, heading: Html, picked: Option<Point>) -> Post {
    let lang = audience.lang;
    let side = game.position().turn();
    let left = usize::from(Puzzle::all()[index].moves).saturating_sub(game.plies().len() / 2);
    let task = say!(lang, "puzzle-task", number = index + 1, sign = sign(side), side = side, moves = left);
    let mut scene = scene(audience, index, game);
    let answer = |text| answer_tap(index, game, text);
    let (moves, ways) = match picked {
        Some(from) => {
            scene.marks.extend(lesson::marks(game, from));
            let back = button(label!(lang, "button-other-piece"), tap(index, PuzzleStep::Show).in_place());
            (picker::targets(lang, game, from, answer), vec![back])
        }
        None => {
            let give_up = button(label!(lang, "button-solution"), tap(index, PuzzleStep::Solution));
            (picker::pieces(lang, game, answer), vec![give_up, another(lang, index)])
        }
    };
    Post::picture(Scene::Board(scene), Html::lines([heading, task])).with_rows(moves).with_row(ways)
}

fn scene(audience: &Audience, index: usize, game: &Game) -> BoardScene {
    let lang = audience.lang;
    let solver = game.start().turn();
    let names =
        BySide::from_fn(|side| label!(lang, if side == solver { "puzzle-attacker" } else { "puzzle-defender" }));
    let counter = label!(lang, "puzzle-counter", moves = Puzzle::all()[index].moves);
    BoardScene { counter, ..audience.scene_with_result(game, names, game.outcome()) }
}

/// Words about a puzzle. Their button makes a reply to them the puzzle's, and not the game's.
fn remark(lang: Lang, index: usize, text: Html) -> Post {
    Post::from(text).with_row([button(label!(lang, "button-again"), tap(index, PuzzleStep::Show))])
}

/// A puzzle is shown the same way up in every chat, since its words for left and right go by the picture.
fn audience(cx: &Context<'_>) -> Audience {
    cx.chat.audience(Vec::new()).upright()
}

fn answer_tap(index: usize, game: &Game, text: MoveText) -> Tap {
    tap(index, PuzzleStep::Answer(text)).stamped(Stamp::of_puzzle(index, game.plies().len()))
}

fn tap(index: usize, step: PuzzleStep) -> Tap {
    let number = Numbered::at(index);
    Command::Puzzle(PuzzleRequest::Work { number: Some(number), step }).tap().about(number)
}

fn another(lang: Lang, index: usize) -> Button {
    button(
        label!(lang, "button-next-puzzle"),
        Command::Puzzle(PuzzleRequest::New(None)).tap().about(Numbered::at(index)),
    )
}
