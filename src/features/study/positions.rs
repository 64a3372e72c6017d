//! `/position`: a position that someone sets up, and what can be done with it.

use super::{analysis, buttons};
use crate::bot::{Context, Result, button, games, sign};
use crate::command::Command;
use crate::command::args::PositionRequest;
use crate::janggi::Side;
use crate::post::Post;
use crate::render::Scene;
use crate::text::{label, say};

/// What the touch board's editor starts from.
const TWO_GENERALS: &str = "9/4k4/9/9/9/9/9/9/4K4/9 w";

pub async fn set_up(cx: &mut Context<'_>, request: PositionRequest) -> Result {
    let lang = cx.lang();
    if request == PositionRequest::Unsaid {
        let empty = games::keep(cx, TWO_GENERALS.parse().map_err(anyhow::Error::from)?).await?;
        let editor = buttons::editor(cx, empty).await?;
        cx.tell(Post::from(say!(lang, "position-how")).with_row(editor));
        return Ok(());
    }
    let (source, plies) = analysis::meant(cx, request).await?;
    let position = *source.game.rewound(plies).position();
    let name = games::keep(cx, position).await?;
    let study = games::named(cx, name).await?;
    games::note_viewed(cx, name, Some(0)).await?;
    let side = position.turn();
    let text = say!(lang, "position-set", sign = sign(side), side = side, fen = position.to_string());
    let post = Post::picture(Scene::Board(study.frame(&study.game)), text);
    let pose = button(label!(lang, "button-pose"), Command::Pose(PositionRequest::of(name, 0)).tap());
    let plays = Side::ALL.map(|side| buttons::play_computer(lang, name, side));
    let board = buttons::board(cx, &study, 0).await?;
    cx.tell(post.with_row([buttons::analyse(lang, name, 0), pose]).with_row(plays).with_row(board));
    Ok(())
}
