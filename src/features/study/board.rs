//! Requests from the analysis board's web page.

use std::sync::{Arc, Mutex};

use super::analysis;
use super::review::review_memo;
use crate::bot::Step;
use crate::bot::prelude::*;
use crate::engine::Review;
use crate::shares::locked;

pub enum BoardRequest {
    /// Loads a game, and hands it back through the mutex.
    Open(GameRef, Arc<Mutex<Option<Studied>>>),
    /// Checks that the actor may analyse the position at this game's end.
    Analyse(Box<Game>),
    /// Shows a position in the chat.
    Post(Box<Position>),
}

#[async_trait]
impl Step for BoardRequest {
    async fn run(&self, cx: &mut Context<'_>) -> Result {
        match self {
            BoardRequest::Open(name, cell) => open(cx, *name).await.map(|studied| *locked(cell) = Some(studied)),
            BoardRequest::Analyse(game) => analysis::admit(cx, game, analysis::BOARD_COST).await,
            BoardRequest::Post(position) => post(cx, **position).await,
        }
    }
}

async fn open(cx: &mut Context<'_>, name: GameRef) -> Result<Studied> {
    let study = games::named(cx, name).await?;
    if let Origin::Running { .. } = study.origin {
        return Err(say!(cx.lang(), "study-running").into());
    }
    let review = match fair_play::require(cx, Use::Review(&study.game, name)).await {
        Ok(()) => cx.db.recall(review_memo(cx.chat.place.chat, name), cx.moment.wall).await?,
        Err(Error::Refusal(_)) => None,
        Err(fault) => return Err(fault),
    };
    let own = match (&study.origin, cx.actor.user()) {
        (Origin::Finished(game), Ok(user)) => {
            Side::ALL.into_iter().find(|&side| game.players[side].user() == Some(user))
        }
        _ => None,
    };
    Ok(Studied { game: study.game, names: study.names, review, faces: cx.chat.settings.faces, own })
}

/// Posts a position in the chat. Only its members may, because the page's link may have been forwarded.
async fn post(cx: &mut Context<'_>, position: Position) -> Result {
    let user = cx.actor.user()?;
    let is_member = match cx.chat.venue.kind {
        ChatKind::Private(owner) => owner == user,
        ChatKind::Group => cx.db.is_member(cx.chat.place.chat, user, cx.moment.wall).await?,
    };
    if !is_member || !chat::is_allowed(cx).await? {
        return Err(say!(cx.lang(), "study-not-member").into());
    }
    let name = games::keep(cx, position).await?;
    // Word the post in the chat's language, not the page's.
    cx.actor.via = Via::Touch(cx.chat.settings.lang);
    analysis::set_up(cx, PositionRequest::of(name, 0)).await
}

/// A game as the analysis board opens it.
pub struct Studied {
    pub game: Game,
    pub names: BySide<String>,
    pub review: Option<Review>,
    pub faces: Faces,
    /// The side that the actor played in it.
    pub own: Option<Side>,
}
