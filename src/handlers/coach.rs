//! `/why`: how a piece or the game was lost, and what would have saved it.

use super::context::Context;
use super::job::Job;
use super::stop::{Result, Stop};
use super::study::{self, Origin, Study};
use super::{replay, study_buttons};
use crate::chat::Html;
use crate::command::args::{GameRef, ReviewRequest};
use crate::engine::{Loss, Mistake};
use crate::janggi::{Game, Move, Reason, Side};
use crate::lesson;
use crate::post::Post;
use crate::present::{numbered, sign};
use crate::render::{Mark, Scene};
use crate::table::Player;
use crate::text::say;

pub async fn why(cx: &mut Context<'_>, ReviewRequest(name): ReviewRequest) -> Result {
    let lang = cx.lang();
    let user = cx.actor.user()?;
    if name.is_none() && replay::open_attached(cx)? {
        return Ok(());
    }
    let study = match name {
        Some(_) => study::meant(cx, name).await?,
        None => study::current(cx).await?,
    };
    let (loser, players) = match &study.origin {
        Origin::Running { .. } => {
            cx.table_mut()?.take_advice(user)?;
            (None, cx.table()?.players())
        }
        Origin::Finished(finished) => (finished.outcome.and_then(|it| it.winner).map(|it| !it), Some(finished.players)),
        Origin::Imported { .. } | Origin::Set => (study.game.outcome().and_then(|it| it.winner).map(|it| !it), None),
    };
    // Of someone who plays both sides or neither, it is the latest capture that is asked about.
    let is_theirs = |side: Side| players.is_some_and(|players| players[side] == Player::Person(user));
    let is_asked_about = |victim: Side| is_theirs(victim) || !is_theirs(!victim);
    let capture = study.game.plies().iter().rposition(|ply| ply.captured.is_some() && is_asked_about(!ply.side));
    let loss = loser.map(Loss::Game).or(capture.map(Loss::Piece)).ok_or_else(|| say!(lang, "why-nothing"))?;
    cx.whisper(say!(lang, "thinking"));
    cx.start(Job::Blame { source: study.name, loss, game: study.game });
    Ok(())
}

/// The game is as it was when they asked, whatever has been undone since.
pub async fn done(
    cx: &mut Context<'_>,
    (name, game): (GameRef, Box<Game>),
    loss: Loss,
    mistake: Option<Mistake>,
) -> Result {
    let study = Study { game: *game, ..study::named(cx, name).await? };
    cx.tell(what_happened(&study, loss, mistake).ok_or(Stop::Silence)?);
    if let Some(post) = mistake.and_then(|mistake| what_was_better(&study, loss, mistake)) {
        cx.tell(post);
    }
    Ok(())
}

fn what_happened(study: &Study, loss: Loss, mistake: Option<Mistake>) -> Option<Post> {
    let lang = study.audience.lang;
    let game = &study.game;
    let (plies, arrow, text) = match loss {
        Loss::Piece(index) => {
            let ply = game.plies().get(index)?;
            let (_, at) = ply.played.ends()?;
            let piece = ply.captured?.of(!ply.side);
            let taken = say!(lang, "why-piece", piece = piece, at = at, played = numbered(lang, game, index));
            let cause = match mistake {
                None => say!(lang, "why-no-mistake"),
                Some(_) if lesson::lost_for_nothing(&game.rewound(index + 1)).is_some() => say!(lang, "why-unguarded"),
                Some(_) => say!(lang, "why-bad-trade"),
            };
            (index, Some(ply.played), Html::lines([taken, cause]))
        }
        Loss::Game(loser) => {
            let heading = say!(lang, "why-game", sign = sign(loser), side = loser);
            let ending = match &study.origin {
                Origin::Finished(finished) => finished.outcome.map(|outcome| study.audience.why(finished, outcome)),
                _ => game.outcome().filter(|it| it.reason == Reason::Checkmate).map(|_| lesson::why_mate(lang, game)),
            };
            let verdict = mistake.is_none().then(|| say!(lang, "why-no-single-move"));
            (game.plies().len(), None, Html::lines([heading].into_iter().chain(ending).chain(verdict)))
        }
    };
    Some(picture(study, plies, arrow, text))
}

fn what_was_better(study: &Study, loss: Loss, mistake: Mistake) -> Option<Post> {
    let lang = study.audience.lang;
    let game = &study.game;
    let mut instead = game.rewound(mistake.index);
    let better = lang.ply(&instead.replay(mistake.better).ok()?);
    let played = numbered(lang, game, mistake.index);
    let punishment = mistake.punishment.and_then(|reply| game.rewound(mistake.index + 1).replay(reply).ok());
    let cause = match punishment {
        Some(reply) => say!(lang, "why-allowed", played = played, reply = lang.ply(&reply)),
        None => say!(lang, "why-ended", played = played),
    };
    let victim = if let Loss::Piece(index) = loss { game.plies().get(index)?.captured } else { None };
    let is_saved = victim.is_some_and(|role| lesson::is_safe(instead.position(), role));
    let remedy = say!(lang, if is_saved { "why-saved" } else { "why-better" }, better = better);
    let post = picture(study, mistake.index, Some(mistake.better), Html::lines([cause, remedy]));
    Some(post.with_row(study_buttons::play_on(study, mistake.index)))
}

fn picture(study: &Study, plies: usize, arrow: Option<Move>, text: Html) -> Post {
    let mut scene = study.frame(&study.game.rewound(plies));
    scene.marks.extend(arrow.and_then(Move::ends).map(|(from, to)| Mark::Arrow(from, to)));
    Post::picture(Scene::Board(scene), text)
}
