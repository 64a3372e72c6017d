//! `/review`: who stood better when, and the moves that changed the most.

use super::context::Context;
use super::job::Job;
use super::stop::Result;
use super::study::{self, Origin, Study};
use super::{memos, replay};
use crate::command::Command;
use crate::command::args::{GameRef, ReplayRequest, ReplayStep, ReviewRequest};
use crate::engine::{Review, TurningPoint};
use crate::janggi::{BySide, Game};
use crate::post::{Outgoing, Post, Slot, Target};
use crate::present::{button, numbered, sign};
use crate::render::{GraphScene, Mark, Scene};
use crate::text::{Lang, label, say};

pub async fn review(cx: &mut Context<'_>, ReviewRequest(name): ReviewRequest) -> Result {
    let lang = cx.lang();
    let study = study::meant(cx, name).await?;
    if is_being_played(cx, &study).await? {
        return Err(say!(lang, "review-running").into());
    }
    if study.game.plies().is_empty() {
        return Err(say!(lang, "review-no-moves").into());
    }
    if cx.db.recall(memos::reviewing(cx.chat.place), cx.moment.wall).await?.unwrap_or(false) {
        return Err(say!(lang, "review-busy").into());
    }
    cx.db.remember(memos::reviewing(cx.chat.place), true, cx.moment.wall).await?;
    cx.queue(progress_bar(lang, 0, Target::New));
    cx.start(Job::Review { source: study.name, game: study.game });
    Ok(())
}

/// Whether a game is still running, also if it comes back as an imported record, here or in the actor's other chats.
pub async fn is_being_played(cx: &mut Context<'_>, study: &Study) -> Result<bool> {
    let Origin::Imported { .. } = study.origin else { return Ok(matches!(study.origin, Origin::Running { .. })) };
    let tables = cx.db.tables_near(cx.chat.place.chat, cx.actor.user()?).await?;
    let is_copy_of = |running: &Game| {
        let shared = running.plies().len().min(study.game.plies().len());
        let began_alike = shared > 0 && running.rewound(shared).position() == study.game.rewound(shared).position();
        began_alike || running.position() == study.game.position()
    };
    Ok(tables.iter().filter_map(|table| table.play().ok()).any(|play| is_copy_of(&play.game)))
}

pub fn progress(cx: &mut Context<'_>, percent: usize) -> Result {
    cx.queue(progress_bar(cx.lang(), percent, Target::Slot(Slot::Review)));
    Ok(())
}

pub async fn done(cx: &mut Context<'_>, name: GameRef, review: &Review) -> Result {
    let lang = cx.lang();
    let study = study::named(cx, name).await?;
    cx.db.drop_memo(memos::reviewing(cx.chat.place)).await?;
    cx.queue(Outgoing::Remove(Slot::Review));
    let graph = GraphScene {
        title: label!(lang, "review-title"),
        halves: BySide::from_fn(|side| label!(lang, "review-better", side = side)),
        axis: label!(lang, "review-axis"),
        chances: review.chances.clone(),
        turning_points: review.turning_points.iter().map(|point| point.ply).collect(),
    };
    let summary = say!(lang, "review-summary", pairing = study.pairing(), count = review.turning_points.len());
    cx.tell(Post::picture(Scene::Graph(graph), summary));
    for post in (1..).zip(&review.turning_points).filter_map(|(number, point)| turning_point(&study, number, point)) {
        cx.tell(post);
    }
    Ok(())
}

fn progress_bar(lang: Lang, percent: usize, target: Target) -> Outgoing {
    let bar: String = (0..10).map(|tenth| if tenth * 10 < percent { '▰' } else { '▱' }).collect();
    let post = say!(lang, "review-progress", bar = bar, percent = percent).into();
    Outgoing::Post { post, target, slot: Some(Slot::Review) }
}

/// The position before a costly move, with the better one as an arrow.
fn turning_point(study: &Study, number: usize, point: &TurningPoint) -> Option<Post> {
    let lang = study.audience.lang;
    let before = point.ply.checked_sub(1)?;
    let mut game = study.game.rewound(before);
    let mut scene = study.frame(&game);
    scene.marks.extend(point.better.ends().map(|(from, to)| Mark::Arrow(from, to)));
    let better = game.replay(point.better).ok()?;
    let percent = |chances: f32| (100.0 * chances).round() as u8;
    let text = say!(
        lang,
        "review-point",
        number = number,
        sign = sign(better.side),
        side = better.side,
        played = numbered(lang, &study.game, before),
        better = lang.ply(&better),
        before = percent(point.before),
        after = percent(point.after),
    );
    let view = Command::Replay(ReplayRequest::of(study.name, Some(ReplayStep::Ply(point.ply))));
    let buttons = [button(label!(lang, "button-replay"), view.tap()), replay::play_on(study, before)];
    Some(Post::picture(Scene::Board(scene), text).with_row(buttons))
}
