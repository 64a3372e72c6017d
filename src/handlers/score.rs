//! `/score`: of a game here, or of the pieces on a wooden board.

use super::context::Context;
use super::output::Weight;
use super::stop::{Result, Stop};
use super::{memos, study};
use crate::chat::Html;
use crate::command::args::{CountError, ScoreRequest};
use crate::janggi::Armies;
use crate::post::{Outgoing, Post, Slot, Target};
use crate::present::score;
use crate::text::{Lang, say};

pub async fn score(cx: &mut Context<'_>, request: ScoreRequest) -> Result {
    let lang = cx.lang();
    match request {
        ScoreRequest::Game => of_game(cx).await,
        ScoreRequest::List { left, .. } => {
            let left = left.map_err(|error| refusal(lang, error))?;
            cx.tell(score::counted(lang, &left, &cx.card().rules));
            Ok(())
        }
        ScoreRequest::Counter(left) => show_counter(cx, left, Target::New).await,
        ScoreRequest::Fewer(piece) => {
            let left = cx.db.recall(memos::counted(cx.chat.place), cx.moment.wall).await?.ok_or(Stop::StaleButton)?;
            let fewer = left.count(piece).checked_sub(1).unwrap_or(piece.role.in_army());
            // Counters overtake each other, so quick taps cost the chat little.
            cx.out.weight = if cx.actor.in_place().is_some() { Weight::Urgent } else { Weight::Aside };
            let left = Armies::from_fn(|other| if other == piece { fewer } else { left.count(other) });
            show_counter(cx, left, Target::Slot(Slot::Counter)).await
        }
    }
}

async fn of_game(cx: &mut Context<'_>) -> Result {
    match study::current(cx).await {
        Ok(study) => cx.tell(score::of_game(study.audience.lang, &study.game, &study.names, cx.table.is_none())),
        Err(Stop::NoPastGame) => show_counter(cx, Armies::whole(), Target::New).await?,
        Err(stop) => return Err(stop),
    }
    Ok(())
}

async fn show_counter(cx: &mut Context<'_>, left: Armies, target: Target) -> Result {
    let post = score::counter(cx.lang(), &left, &cx.card().rules);
    cx.queue(Outgoing::Post { post, target, slot: Some(Slot::Counter) });
    Ok(cx.db.remember(memos::counted(cx.chat.place), left, cx.moment.wall).await?)
}

fn refusal(lang: Lang, error: CountError) -> Post {
    let cause = match error {
        CountError::Unread(word) => say!(lang, "pieces-unread", word = Html::text(&word).clipped(30)),
        CountError::Loose => say!(lang, "count-loose"),
        CountError::SideMissing(side) => say!(lang, "count-side-missing", side = side),
        CountError::TooMany(piece) => {
            say!(lang, "count-too-many", side = piece.side, piece = piece, most = piece.role.in_army())
        }
        CountError::GeneralTaken => say!(lang, "count-general"),
    };
    Post::from(Html::lines([cause, say!(lang, "count-how")])).with_row([score::counter_button(lang, Armies::whole())])
}
