//! Puzzles that a chat makes for itself: `/pose` makes one of a position, and `/retry` of each mistake in a reviewed game.

use super::posed::Sequel;
use super::solving;
use crate::bot::numbered;
use crate::bot::prelude::*;
use crate::command::args::RetryRequest;
use crate::features::records::import;
use crate::features::study::analysis;
use crate::features::study::buttons::retry_buttons;
use crate::features::study::review::{review_memo, reviewing_memo};

pub async fn retry(cx: &mut Context<'_>, request: RetryRequest) -> Result {
    let lang = cx.lang();
    if request.game.is_none() && import::open_attached(cx)? {
        return Ok(());
    }
    let study = games::meant(cx, request.game).await?;
    if let Origin::Running { .. } = study.origin {
        return Err(say!(lang, "review-running").into());
    }
    fair_play::require(cx, Use::Review(&study.game, study.name)).await?;
    let Some(review) = cx.db.recall(review_memo(cx.chat.place.chat, study.name), cx.moment.wall).await? else {
        if cx.db.recall(reviewing_memo(cx.chat.place), cx.moment.wall).await?.is_some() {
            return Err(say!(lang, "review-busy").into());
        }
        let review = button(label!(lang, "button-review"), Command::Review(ReviewRequest(Some(study.name))).tap());
        return Err(Post::from(say!(lang, "retry-unreviewed")).with_row([review]).into());
    };
    let Some(side) = request.side.or(own_side(cx, &study)) else {
        let offers = retry_buttons(&study, &review);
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
    let puzzle = Puzzle::BestMove { best: slip.better, played: study.game.plies()[index].played };
    solving::pose_own(cx, puzzle, study.game.rewound(index), Sequel::Mistake(study.name), heading).await
}

/// The side that the actor played, if they played just one.
fn own_side(cx: &Context<'_>, study: &Study) -> Option<Side> {
    let (Origin::Finished(finished), Ok(user)) = (&study.origin, cx.actor.user()) else { return None };
    let is_own = |side: Side| finished.players[side].user() == Some(user);
    Side::ALL.into_iter().find(|&side| is_own(side) && !is_own(!side))
}

pub async fn pose(cx: &mut Context<'_>, request: PositionRequest) -> Result {
    let Some((_, game)) = analysis::for_engine(cx, request).await? else { return Ok(()) };
    cx.start(Pose { position: *game.position(), setter: cx.actor.person()?.clone() });
    Ok(())
}

/// The job that makes a puzzle from a position: a mate if there is one, or else the best move.
#[derive(Serialize, Deserialize)]
pub struct Pose {
    position: Position,
    setter: Person,
}

#[async_trait]
impl Job for Pose {
    const NAME: &'static str = "pose";
    type Outcome = Option<Puzzle>;

    fn terms(&self) -> JobTerms {
        JobTerms { analysis_cost: analysis::CHAT_COST, ..JobTerms::BACKGROUND }
    }

    fn engine_use(&self) -> Option<Use<'_>> {
        None
    }

    async fn work(&self, workshop: &dyn Workshop) -> anyhow::Result<Option<Puzzle>> {
        let position = self.position;
        workshop.shares().search(workshop.chat(), move |engine| engine.pose(position)).await
    }

    async fn done(&self, cx: &mut Context<'_>, puzzle: &Option<Puzzle>) -> Result {
        let lang = cx.lang();
        let puzzle = puzzle.clone().ok_or_else(|| say!(lang, "analysis-over"))?;
        let heading = say!(
            lang,
            if matches!(puzzle, Puzzle::Mate(_)) { "posed" } else { "posed-no-mate" },
            name = self.setter.name
        );
        solving::pose_own(cx, puzzle, MatePuzzle::start(self.position), Sequel::Nothing, heading).await?;
        cx.reach_since(0, Reach::Everyone);
        Ok(())
    }
}
