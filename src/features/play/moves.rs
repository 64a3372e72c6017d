//! Making moves, whether they are typed, described in words or tapped.

use crate::bot::prelude::*;
use crate::explain::{Meaning, MoveRefusal};
use crate::features::card::changing;
use crate::janggi::Written;
use crate::table::Play;

/// Plays a move, or picks the piece if the text is one point.
pub async fn make(cx: &mut Context<'_>, text: MoveText) -> Result {
    cx.require_present_board()?;
    let user = cx.actor.user()?;
    // Only a move described in words, such as "left", depends on which way the board faces.
    let flipped = text.spoken.is_some() && cx.table_audience().await?.flipped;
    let table = cx.table()?;
    let play = match table.on_turn(user) {
        Err(refusal @ TableRefusal::OtherTurn(_)) => return Err(out_of_turn(cx, refusal, &text).await?.into()),
        play => play?,
    };
    let meaning = reading::read(cx.lang(), &play.game, flipped, &text).map_err(|MoveRefusal { text, piece }| {
        Post::from(text).with_row(piece.map(|from| moves_button(cx.lang(), from, board_stamp(table))))
    })?;
    let chosen = match meaning {
        Meaning::Certain(chosen) => chosen,
        Meaning::Piece(from) => return pick(cx, from).await,
        Meaning::Unsure(candidates) => return ask_which(cx, &candidates).await,
    };
    let may_be_slip = cx.actor.has_tapped() && chosen == Move::Pass && play.loses_by(chosen);
    if !changing::make_way_for_move(cx, chosen).await? {
        return Ok(());
    }
    tables::act(cx, if may_be_slip { Action::Propose(Proposal::Pass) } else { Action::Move(chosen) }).await
}

pub async fn pass(cx: &mut Context<'_>) -> Result {
    make(cx, Move::Pass.into()).await
}

pub async fn accept_bikjang(cx: &mut Context<'_>) -> Result {
    make(cx, Move::AcceptBikjang.into()).await
}

async fn ask_which(cx: &mut Context<'_>, candidates: &[Move]) -> Result {
    let audience = cx.table_audience().await?;
    let table = cx.table()?.clone();
    let play = table.play()?;
    let scene = audience.play_scene(play, cx.moment.now);
    cx.out.weight = Weight::Urgent;
    reading::ask(cx, &play.game, scene, candidates, |text| Command::Move(text).tap().stamped(board_stamp(&table))).await
}

async fn pick(cx: &mut Context<'_>, from: Point) -> Result {
    let user = cx.actor.user()?;
    if cx.table()?.crowd_of(user).is_some() {
        return pick_as_voter(cx, from).await;
    }
    cx.table_mut()?.pick(user, Some(from))?;
    let audience = cx.table_audience().await?;
    let table = cx.table()?;
    let post = audience.board(table, table.play()?, None, cx.moment.now);
    if cx.actor.in_place().is_some() {
        // The tap proves that the board arrived, even if the chat service never confirmed it.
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

/// Shows a voter's picked piece and its targets in a separate message, because all voters share one board.
async fn pick_as_voter(cx: &mut Context<'_>, from: Point) -> Result {
    let person = cx.actor.person()?.clone();
    let audience = cx.table_audience().await?;
    let table = cx.table()?;
    let post = audience.voters_pick(table, table.play()?, from, &person, cx.moment.now);
    let (memo, version) = (memos::picked(cx.chat.place, table.id).of(person.id), table.versions().board);
    cx.db.remember(memo, (version, from), cx.moment.wall).await?;
    cx.queue(Outgoing::Post { post, target: Target::New, slot: Some(Slot::Pick) });
    cx.out.weight = Weight::Urgent;
    Ok(())
}

/// Says whose turn it is, and where the piece that was meant could go.
async fn out_of_turn(cx: &mut Context<'_>, refusal: TableRefusal, text: &MoveText) -> Result<Post> {
    let audience = cx.table_audience().await?;
    let table = cx.table()?;
    let game = &table.play()?.game;
    let whose_turn = audience.refusal(refusal, Some(table), game.rules());
    Ok(match text.written {
        Ok(Written::Step { from, .. }) if game.position().board().side(!game.position().turn()).has(from) => {
            let text = Html::lines([whose_turn, explain::reach(audience.lang, game, from)]);
            Post::from(text).with_row([moves_button(audience.lang, from, board_stamp(table))])
        }
        _ => whose_turn.into(),
    })
}

/// The piece that the actor has picked. Each voter has their own.
pub async fn picked(cx: &mut Context<'_>) -> Result<Option<Point>> {
    let (Some(table), Ok(user)) = (&cx.table, cx.actor.user()) else { return Ok(None) };
    if table.crowd_of(user).is_none() {
        return Ok(play_on_turn(cx).and_then(|play| play.picked));
    }
    let own = cx.db.recall(memos::picked(cx.chat.place, table.id).of(user), cx.moment.wall).await?;
    Ok(own.filter(|&(version, _)| version == table.versions().board).map(|(_, from)| from))
}

pub fn play_on_turn<'a>(cx: &'a Context<'_>) -> Option<&'a Play> {
    cx.table.as_ref()?.on_turn(cx.actor.user().ok()?).ok()
}

/// A button that shows where a piece can go.
fn moves_button(lang: Lang, from: Point, stamp: Stamp) -> Button {
    button(label!(lang, "button-moves", from = from), Command::Moves(from.into()).tap().stamped(stamp))
}
