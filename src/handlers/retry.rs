//! `/retry`: a reviewed game's mistakes, one after another, as puzzles.

use super::context::Context;
use super::fair_play::{self, Use};
use super::problem::Sequel;
use super::stop::Result;
use super::study::{self, Origin, Study};
use super::{memos, puzzles, replay};
use crate::command::Command;
use crate::command::args::{RetryRequest, ReviewRequest};
use crate::engine::{Review, Riddle};
use crate::janggi::Side;
use crate::post::{Button, Post};
use crate::present::{button, numbered};
use crate::text::{label, say};

pub async fn retry(cx: &mut Context<'_>, request: RetryRequest) -> Result {
    let lang = cx.lang();
    if request.game.is_none() && replay::open_attached(cx)? {
        return Ok(());
    }
    let study = study::meant(cx, request.game).await?;
    if let Origin::Running { .. } = study.origin {
        return Err(say!(lang, "review-running").into());
    }
    fair_play::require(cx, Use::Review(&study.game, study.name)).await?;
    let Some(review) = cx.db.recall(memos::review(cx.chat.place.chat, study.name), cx.moment.wall).await? else {
        if cx.db.recall(memos::reviewing(cx.chat.place), cx.moment.wall).await?.is_some() {
            return Err(say!(lang, "review-busy").into());
        }
        let review = button(label!(lang, "button-review"), Command::Review(ReviewRequest(Some(study.name))).tap());
        return Err(Post::from(say!(lang, "retry-unreviewed")).with_row([review]).into());
    };
    let Some(side) = request.side.or(own_side(cx, &study)) else {
        let offers = buttons(&study, &review);
        let text = say!(lang, if offers.is_empty() { "retry-none" } else { "retry-whose" });
        return Err(Post::from(text).with_row(offers).into());
    };
    let own = Vec::from_iter(review.marked().map(|(slip, _)| slip).filter(|slip| slip.side == side));
    let Some((number, slip)) = (1_usize..).zip(&own).find(|(_, slip)| slip.ply > request.after) else {
        cx.tell(say!(lang, if own.is_empty() { "retry-none" } else { "retry-finished" }));
        return Ok(());
    };
    let index = slip.ply - 1;
    let played = numbered(lang, &study.game, index);
    let heading = say!(lang, "retry-heading", number = number, count = own.len(), played = played);
    let riddle = Riddle::BestMove { best: slip.better, played: study.game.plies()[index].played };
    puzzles::pose_own(cx, riddle, study.game.rewound(index), Sequel::Mistake(study.name), heading).await
}

/// One for each side that has something to retry.
pub fn buttons(study: &Study, review: &Review) -> Vec<Button> {
    let offer = |side: Side| {
        let request = RetryRequest { game: Some(study.name), side: Some(side), after: 0 };
        button(label!(study.audience.lang, "button-retry", side = side), Command::Retry(request).tap())
    };
    Side::ALL.into_iter().filter(|&side| review.marked().any(|(slip, _)| slip.side == side)).map(offer).collect()
}

/// The side that the actor played, if they played just one.
fn own_side(cx: &Context<'_>, study: &Study) -> Option<Side> {
    let (Origin::Finished(finished), Ok(user)) = (&study.origin, cx.actor.user()) else { return None };
    let is_own = |side: Side| finished.players[side].user() == Some(user);
    Side::ALL.into_iter().find(|&side| is_own(side) && !is_own(!side))
}
