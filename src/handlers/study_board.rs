//! What is asked on the analysis board.

use super::actor::Via;
use super::context::Context;
use super::fair_play::{self, Use};
use super::output::Studied;
use super::stop::{Result, Stop};
use super::study::{self, Origin};
use super::work::StudyWork;
use super::{analysis, membership, memos, positions};
use crate::chat::ChatKind;
use crate::command::args::{GameRef, PositionRequest};
use crate::janggi::{Position, Side};
use crate::text::say;

pub async fn serve(cx: &mut Context<'_>, work: StudyWork) -> Result {
    match work {
        StudyWork::Open(name) => open(cx, name).await,
        StudyWork::Analyse(game) => analysis::admit(cx, &game, analysis::BOARD_COST).await,
        StudyWork::Post(position) => post(cx, *position).await,
    }
}

async fn open(cx: &mut Context<'_>, name: GameRef) -> Result {
    let study = study::named(cx, name).await?;
    if let Origin::Running { .. } = study.origin {
        return Err(say!(cx.lang(), "study-running").into());
    }
    let review = match fair_play::require(cx, Use::Review(&study.game, name)).await {
        Ok(()) => cx.db.recall(memos::review(cx.chat.place.chat, name), cx.moment.wall).await?,
        Err(Stop::Refused(_)) => None,
        Err(fault) => return Err(fault),
    };
    let own = match (&study.origin, cx.actor.user()) {
        (Origin::Finished(game), Ok(user)) => {
            Side::ALL.into_iter().find(|&side| game.players[side].user() == Some(user))
        }
        _ => None,
    };
    cx.out.studied = Some(Studied { game: study.game, names: study.names, review, faces: cx.chat.settings.faces, own });
    Ok(())
}

/// A link may have been passed on, so only someone of the chat can post there.
async fn post(cx: &mut Context<'_>, position: Position) -> Result {
    let user = cx.actor.user()?;
    let is_member = match cx.chat.venue.kind {
        ChatKind::Private(owner) => owner == user,
        ChatKind::Group => cx.db.is_member(cx.chat.place.chat, user, cx.moment.wall).await?,
    };
    if !is_member || !membership::is_allowed(cx).await? {
        return Err(say!(cx.lang(), "study-not-member").into());
    }
    let name = study::keep(cx, position).await?;
    // The chat reads it in its own language, and not in the page's.
    cx.actor.via = Via::Touch(cx.chat.settings.lang);
    positions::set_up(cx, PositionRequest::of(name, 0)).await
}
