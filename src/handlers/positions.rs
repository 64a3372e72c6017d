//! `/position` and `/pose`: a position that is set up, and what can be done with it.

use super::context::Context;
use super::job::Job;
use super::problem::Sequel;
use super::stop::Result;
use super::{analysis, puzzles, study, study_buttons};
use crate::chat::Person;
use crate::command::Command;
use crate::command::args::PositionRequest;
use crate::engine::{Puzzle, Riddle};
use crate::janggi::{Position, Side};
use crate::post::Post;
use crate::present::{button, sign};
use crate::render::Scene;
use crate::text::{label, say};

/// What the touch board's editor starts from.
const TWO_GENERALS: &str = "9/4k4/9/9/9/9/9/9/4K4/9 w";

pub async fn set_up(cx: &mut Context<'_>, request: PositionRequest) -> Result {
    let lang = cx.lang();
    if request == PositionRequest::Unsaid {
        let empty = study::keep(cx, TWO_GENERALS.parse().map_err(anyhow::Error::from)?).await?;
        let editor = study_buttons::editor(cx, empty).await?;
        cx.tell(Post::from(say!(lang, "position-how")).with_row(editor));
        return Ok(());
    }
    let (source, plies) = analysis::meant(cx, request).await?;
    let position = *source.game.rewound(plies).position();
    let name = study::keep(cx, position).await?;
    let study = study::named(cx, name).await?;
    study::note_viewed(cx, name, Some(0)).await?;
    let side = position.turn();
    let text = say!(lang, "position-set", sign = sign(side), side = side, fen = position.to_string());
    let post = Post::picture(Scene::Board(study.frame(&study.game)), text);
    let pose = button(label!(lang, "button-pose"), Command::Pose(PositionRequest::of(name, 0)).tap());
    let plays = Side::ALL.map(|side| study_buttons::play_computer(lang, name, side));
    let board = study_buttons::board(cx, &study, 0).await?;
    cx.tell(post.with_row([study_buttons::analyse(lang, name, 0), pose]).with_row(plays).with_row(board));
    Ok(())
}

pub async fn pose(cx: &mut Context<'_>, request: PositionRequest) -> Result {
    let Some((_, game)) = analysis::for_engine(cx, request).await? else { return Ok(()) };
    cx.start(Job::Pose { position: *game.position(), setter: cx.actor.person()?.clone() });
    Ok(())
}

pub async fn posed(cx: &mut Context<'_>, position: Position, setter: &Person, riddle: Option<Riddle>) -> Result {
    let lang = cx.lang();
    let riddle = riddle.ok_or_else(|| say!(lang, "analysis-over"))?;
    let heading =
        say!(lang, if matches!(riddle, Riddle::Mate(_)) { "posed" } else { "posed-no-mate" }, name = setter.name);
    puzzles::pose_own(cx, riddle, Puzzle::start(position), Sequel::Nothing, heading).await
}
