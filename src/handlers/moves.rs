//! Moves, however they come.

use super::context::Context;
use super::output::Weight;
use super::stop::{Result, Stop};
use super::tables;
use crate::chat::Html;
use crate::command::args::MoveText;
use crate::command::{Command, Stamp};
use crate::janggi::{Game, Move, Point, ReadError, Written, fold};
use crate::lesson::{self, Refused};
use crate::post::{Button, Outgoing, Post, Slot};
use crate::present::{board_stamp, button};
use crate::table::{Action, Objection, Proposal};
use crate::text::{Lang, label, say};

/// Plays a move, or picks the piece if the text is one point.
pub async fn make(cx: &mut Context<'_>, text: MoveText) -> Result {
    cx.require_present_board()?;
    let user = cx.actor.user()?;
    let table = cx.table()?;
    let play = match table.on_turn(user) {
        Err(objection @ Objection::OtherTurn(_)) => return Err(out_of_turn(cx, objection, &text).await?.into()),
        play => play?,
    };
    if let Some(from) = picked_piece(&play.game, &text) {
        return pick(cx, from).await;
    }
    let chosen = judge(cx.lang(), &play.game, &text).map_err(|Refused { text, piece }| {
        Post::from(text).with_row(piece.map(|from| moves_button(cx.lang(), from, board_stamp(table))))
    })?;
    let may_be_slip = cx.actor.has_tapped() && chosen == Move::Pass && play.loses_by(chosen);
    tables::act(cx, if may_be_slip { Action::Propose(Proposal::Pass) } else { Action::Move(chosen) }).await
}

pub async fn pass(cx: &mut Context<'_>) -> Result {
    make(cx, Move::Pass.into()).await
}

pub async fn accept_bikjang(cx: &mut Context<'_>) -> Result {
    make(cx, Move::AcceptBikjang.into()).await
}

async fn pick(cx: &mut Context<'_>, from: Point) -> Result {
    let user = cx.actor.user()?;
    cx.table_mut()?.pick(user, Some(from))?;
    let audience = cx.table_audience().await?;
    let table = cx.table()?;
    let post = audience.board(table, table.play()?, None, cx.moment.now);
    if cx.actor.has_tapped() {
        // The tap shows that the board is there, even if the service never said so.
        let version = table.versions().board;
        let acted = cx.moment.acted;
        cx.table_mut()?.board_arrived(version, acted);
        cx.show_in(Some(Slot::Board), post);
    } else {
        cx.queue(Outgoing::Board(audience.board_post(table, post)));
    }
    cx.out.weight = Weight::Play;
    Ok(())
}

/// Says whose turn it is, and where the piece that was meant could go.
async fn out_of_turn(cx: &mut Context<'_>, objection: Objection, text: &MoveText) -> Result<Post> {
    let audience = cx.table_audience().await?;
    let table = cx.table()?;
    let game = &table.play()?.game;
    let whose_turn = audience.objection(objection, Some(table), game.rules());
    Ok(match text.written {
        Ok(Written::Step { from, .. }) if game.position().board().side(!game.position().turn()).has(from) => {
            let text = Html::lines([whose_turn, lesson::reach(audience.lang, game, from)]);
            Post::from(text).with_row([moves_button(audience.lang, from, board_stamp(table))])
        }
        _ => whose_turn.into(),
    })
}

/// Words that may be a misspelt move get an answer only if they come from the player on turn.
pub async fn interpret(cx: &mut Context<'_>, text: MoveText) -> Result {
    let game = game_on_turn(cx).ok_or(Stop::Silence)?;
    match fold(&text.typed) == "빅장" {
        true if game.is_bikjang() => Err(say!(cx.lang(), "bikjang-how").into()),
        true => Err(Stop::Silence),
        false => make(cx, text).await,
    }
}

/// In a group, bare text counts only where it can hardly be anything but a move.
pub async fn overhear(cx: &mut Context<'_>, text: MoveText) -> Result {
    let is_for_bot = cx.chat.venue.kind.is_private() && cx.actor.person.is_some();
    if is_for_bot || game_on_turn(cx).is_some_and(|game| is_meant(game, &text)) {
        make(cx, text).await
    } else {
        Err(Stop::Silence)
    }
}

fn game_on_turn<'a>(cx: &'a Context<'_>) -> Option<&'a Game> {
    Some(&cx.table.as_ref()?.on_turn(cx.actor.user().ok()?).ok()?.game)
}

/// The button to the picture of where a piece can go.
fn moves_button(lang: Lang, from: Point, stamp: Stamp) -> Button {
    button(label!(lang, "button-moves", from = from), Command::Moves(from.into()).tap().stamped(stamp))
}

pub fn judge(lang: Lang, game: &Game, text: &MoveText) -> std::result::Result<Move, Refused> {
    lesson::judge(lang, game, text.written.clone(), &text.typed)
}

/// The point that a text names, if a piece there can move.
pub fn picked_piece(game: &Game, text: &MoveText) -> Option<Point> {
    text.point.filter(|&from| !game.legal_targets(from).is_empty())
}

/// Whether bare text takes a piece of the side on turn to another point, or is exactly a pass or an acceptance.
pub fn is_meant(game: &Game, text: &MoveText) -> bool {
    match text.written {
        Ok(Written::Step { from, to, .. }) => {
            from != to && game.position().board().side(game.position().turn()).has(from)
        }
        Ok(written @ Written::Target { .. }) => !matches!(game.resolve(written), Err(ReadError::NoneFits { .. })),
        Ok(Written::Pass | Written::AcceptBikjang) => {
            ["한수쉼", "빅장받기"].contains(&fold(&text.typed).replace(' ', "").as_str())
        }
        Err(_) => false,
    }
}
