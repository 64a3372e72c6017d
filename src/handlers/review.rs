//! `/review`: who stood better when, and the moves that changed the most.

use super::context::Context;
use super::job::Job;
use super::stop::{Result, Stop};
use super::study::{self, Origin, Study};
use super::{memos, replay, retry, study_buttons};
use crate::chat::Html;
use crate::command::Command;
use crate::command::args::{GameRef, ReplayRequest, ReplayStep, ReviewRequest};
use crate::engine::{Grade, Review, Slip};
use crate::janggi::{BySide, Side};
use crate::lesson::{self, Topic};
use crate::post::{Outgoing, Post, Slot, Target};
use crate::present::{button, grade_name, numbered, sign};
use crate::render::{GraphScene, Mark, Scene};
use crate::text::{Lang, label, say};

/// In UTF-16 units. Only a game of many hundreds of mistakes fills it.
const LONGEST_REPORT: usize = 4_000;

pub async fn review(cx: &mut Context<'_>, ReviewRequest(name): ReviewRequest) -> Result {
    if name.is_none() && replay::open_attached(cx)? {
        return Ok(());
    }
    let lang = cx.lang();
    let study = study::meant(cx, name).await?;
    if let Origin::Running { .. } = study.origin {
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

pub fn progress(cx: &mut Context<'_>, percent: usize) -> Result {
    cx.queue(progress_bar(cx.lang(), percent, Target::Slot(Slot::Review)));
    Ok(())
}

pub async fn done(cx: &mut Context<'_>, name: GameRef, review: &Review) -> Result {
    let lang = cx.lang();
    let study = match study::named(cx, name).await {
        // Its file was dropped meanwhile.
        Err(Stop::Refused(post)) => return failed(cx, *post).await,
        found => found?,
    };
    clear(cx).await?;
    cx.db.remember(memos::review(cx.chat.place.chat, name), review.clone(), cx.moment.wall).await?;
    let turning_points = review.turning_points();
    let plies_of = |grade: Grade| review.marked().filter(|it| it.1 == grade).map(|it| it.0.ply).collect();
    let graph = GraphScene {
        title: label!(lang, "review-title"),
        halves: BySide::from_fn(|side| label!(lang, "review-better", side = side)),
        axis: label!(lang, "review-axis"),
        chances: review.chances.clone(),
        turning_points: turning_points.iter().map(|point| point.ply).collect(),
        slips: Grade::ALL.map(|grade| (grade_name(lang, grade), plies_of(grade))),
    };
    let summary = say!(lang, "review-summary", pairing = study.pairing(), count = turning_points.len());
    let sides = Html::lines(Side::ALL.map(|side| side_report(&study, review, side)));
    let whole = Html::lines([summary.clone(), sides.clone()]);
    let fits = whole.units() <= cx.chat.venue.longest_caption;
    let post = Post::picture(Scene::Graph(graph), if fits { whole } else { summary });
    let board = study_buttons::board(cx, &study, turning_points.first().map_or(0, |it| it.ply - 1)).await?;
    cx.tell(post.with_row(retry::buttons(&study, review)).with_row(board));
    if !fits {
        cx.tell(sides.clipped(LONGEST_REPORT));
    }
    for post in (1..).zip(&turning_points).filter_map(|(number, point)| turning_point(&study, number, point)) {
        cx.tell(post);
    }
    Ok(())
}

/// It is told and not returned as a refusal, which would undo the clearing.
pub async fn failed(cx: &mut Context<'_>, why: Post) -> Result {
    clear(cx).await?;
    cx.tell(why);
    Ok(())
}

async fn clear(cx: &mut Context<'_>) -> Result {
    cx.queue(Outgoing::Remove(Slot::Review));
    Ok(cx.db.drop_memo(memos::reviewing(cx.chat.place)).await?)
}

/// A side's accuracy and formation, and the numbers of its marked plies.
fn side_report(study: &Study, review: &Review, side: Side) -> Html {
    let lang = study.audience.lang;
    let Some(accuracy) = review.accuracy[side] else { return Html::default() };
    let formation = lesson::formation(&study.game, side).map(|topic| {
        label!(
            lang,
            match topic {
                Topic::Wonangma => "topic-wonangma-name",
                Topic::Myeonsang => "topic-myeonsang-name",
                Topic::Yanggwima => "topic-yanggwima-name",
                Topic::Yanggwisang => "topic-yanggwisang-name",
                _ => "topic-gwima-name",
            }
        )
    });
    let formation = formation.map(|name| say!(lang, "review-formation", name = name));
    let heading = say!(lang, "review-side", sign = sign(side), side = side, accuracy = accuracy);
    let marked = Grade::ALL.into_iter().rev().filter_map(|grade| {
        let own = review.marked().filter(|(slip, its)| slip.side == side && *its == grade);
        let plies = Vec::from_iter(own.map(|(slip, _)| slip.ply.to_string())).join(", ");
        let name = grade_name(lang, grade);
        (!plies.is_empty()).then(|| say!(lang, "review-marked", mark = grade.mark(), name = name, plies = plies))
    });
    Html::lines([Html::join([heading].into_iter().chain(formation), " · ")].into_iter().chain(marked))
}

fn progress_bar(lang: Lang, percent: usize, target: Target) -> Outgoing {
    let bar: String = (0..10).map(|tenth| if tenth * 10 < percent { '▰' } else { '▱' }).collect();
    let post = say!(lang, "review-progress", bar = bar, percent = percent).into();
    Outgoing::Post { post, target, slot: Some(Slot::Review) }
}

/// The position before a costly move, with the better one as an arrow.
fn turning_point(study: &Study, number: usize, point: &Slip) -> Option<Post> {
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
        played = numbered(lang, &study.game, before) + point.grade().map_or("", Grade::mark),
        better = lang.ply(&better),
        before = percent(point.before),
        after = percent(point.after),
    );
    let view = Command::Replay(ReplayRequest::of(study.name, Some(ReplayStep::Ply(point.ply))));
    let buttons = [button(label!(lang, "button-replay"), view.tap()), study_buttons::analyse(lang, study.name, before)];
    Some(Post::picture(Scene::Board(scene), text).with_row(buttons).with_row(study_buttons::play_on(study, before)))
}
