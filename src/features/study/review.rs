//! `/review`: who stood better when, and the moves that changed the most.

use std::ops::{Range, RangeInclusive};
use std::sync::Arc;

use super::wording::grade_name;
use super::{buttons, openings};
use crate::bot::prelude::*;
use crate::bot::{Step, numbered};
use crate::command::args::ReplayStep;
use crate::engine::{Formation, Grade, Review, Slip, Thought};
use crate::features::records::import;
use crate::render::GraphScene;
use crate::shares::Chore;

/// In UTF-16 units. Only a game of many hundreds of mistakes fills it.
const LONGEST_REPORT: usize = 4_000;

pub async fn review(cx: &mut Context<'_>, ReviewRequest(name): ReviewRequest) -> Result {
    if name.is_none() && import::open_attached(cx)? {
        return Ok(());
    }
    let lang = cx.lang();
    let study = games::meant(cx, name).await?;
    if let Origin::Running { .. } = study.origin {
        return Err(say!(lang, "review-running").into());
    }
    if study.game.plies().is_empty() {
        return Err(say!(lang, "review-no-moves").into());
    }
    if cx.db.recall(reviewing_memo(cx.chat.place), cx.moment.wall).await?.unwrap_or(false) {
        return Err(say!(lang, "review-busy").into());
    }
    cx.db.remember(reviewing_memo(cx.chat.place), true, cx.moment.wall).await?;
    cx.queue(progress_bar(lang, 0, Target::New));
    cx.start(ReviewJob { source: study.name, game: study.game });
    Ok(())
}

async fn show(cx: &mut Context<'_>, name: GameRef, review: &Review) -> Result {
    let lang = cx.lang();
    let study = match games::named(cx, name).await {
        // The game's imported file was dropped while the review ran.
        Err(Error::Refusal(post)) => return give_up(cx, *post).await,
        found => found?,
    };
    clear(cx).await?;
    cx.db.remember(review_memo(cx.chat.place.chat, name), review.clone(), cx.moment.wall).await?;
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
    let (departure, to_opening) = openings::departure(&study).unzip();
    let sides = Html::lines(Side::ALL.map(|side| side_report(&study, review, side)).into_iter().chain(departure));
    let whole = Html::lines([summary.clone(), sides.clone()]);
    let fits = whole.units() <= cx.chat.venue.longest_caption;
    let post = Post::picture(Scene::Graph(graph), if fits { whole } else { summary });
    let board = buttons::board(cx, &study, turning_points.first().map_or(0, |it| it.ply - 1)).await?;
    cx.tell(post.with_row(buttons::retry_buttons(&study, review)).with_row(to_opening).with_row(board));
    if !fits {
        cx.tell(sides.clipped(LONGEST_REPORT));
    }
    for post in (1..).zip(&turning_points).filter_map(|(number, point)| turning_point(&study, number, point)) {
        cx.tell(post);
    }
    Ok(())
}

/// Ends a failed review. The reason is posted, because returning it as a refusal would roll back the clean-up.
async fn give_up(cx: &mut Context<'_>, why: Post) -> Result {
    clear(cx).await?;
    cx.tell(why);
    Ok(())
}

async fn clear(cx: &mut Context<'_>) -> Result {
    cx.queue(Outgoing::Remove(Slot::Review));
    Ok(cx.db.drop_memo(reviewing_memo(cx.chat.place)).await?)
}

/// A side's accuracy and formation, and the numbers of its marked plies.
fn side_report(study: &Study, review: &Review, side: Side) -> Html {
    let lang = study.audience.lang;
    let Some(accuracy) = review.accuracy[side] else { return Html::default() };
    let formation =
        Formation::of(&study.game, side).map(|it| say!(lang, "review-formation", name = lang.pick(it.names())));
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
    let buttons = [button(label!(lang, "button-replay"), view.tap()), buttons::analyse(lang, study.name, before)];
    Some(Post::picture(Scene::Board(scene), text).with_row(buttons).with_row(buttons::play_on(study, before)))
}

#[derive(Serialize, Deserialize)]
pub struct ReviewJob {
    source: GameRef,
    #[serde(with = "stored")]
    game: Game,
}

#[async_trait]
impl Job for ReviewJob {
    const NAME: &'static str = "review";
    type Outcome = Review;

    fn terms(&self) -> JobTerms {
        JobTerms { messages: 5, ..JobTerms::BACKGROUND }
    }

    fn engine_use(&self) -> Option<Use<'_>> {
        Some(Use::Review(&self.game, self.source))
    }

    async fn work(&self, workshop: &dyn Workshop) -> anyhow::Result<Review> {
        Ok(Review::new(&self.game, &search(workshop, &self.game, 0..self.game.plies().len() + 1, true).await?))
    }

    async fn done(&self, cx: &mut Context<'_>, review: &Review) -> Result {
        show(cx, self.source, review).await
    }

    async fn failed(&self, cx: &mut Context<'_>) -> Result {
        give_up(cx, say!(cx.lang(), "job-failed").into()).await
    }
}

struct PercentDone(usize);

#[async_trait]
impl Step for PercentDone {
    async fn run(&self, cx: &mut Context<'_>) -> Result {
        cx.queue(progress_bar(cx.lang(), self.0, Target::Slot(Slot::Review)));
        Ok(())
    }
}

/// A review is measured in positions searched and not in time, so that a busy bot finds the same mistakes.
const REVIEW_NODES: u64 = 8_000_000;
const NODES_A_PLY: RangeInclusive<u64> = 30_000..=100_000;
/// Progress is reported only from this many positions up. A shorter review ends before it could be read.
const REPORTED_FROM: usize = 16;

/// Searches the position after each number of plies in `range`. With `reports`, it posts its progress.
pub async fn search(
    workshop: &dyn Workshop,
    game: &Game,
    range: Range<usize>,
    reports: bool,
) -> anyhow::Result<Vec<Option<Thought>>> {
    let positions = range.len();
    let share = REVIEW_NODES / positions as u64;
    let nodes = share.clamp(*NODES_A_PLY.start(), *NODES_A_PLY.end());
    let chore = if nodes > share { Chore::LongReview } else { Chore::Review };
    let mut thoughts = Vec::with_capacity(positions);
    let mut slice = None;
    for plies in range {
        if slice.is_none() {
            slice = Some(workshop.shares().background.take(chore, workshop.chat()).await);
        }
        let then = game.rewound(plies);
        let found = workshop.shares().engines.lend(move |engine| engine.ponder(&then, nodes)).await?;
        thoughts.push(found.map(Thought::from));
        let is_reported = reports && positions >= REPORTED_FROM && [positions / 3, positions * 2 / 3].contains(&plies);
        slice.take_if(|slice| is_reported || slice.is_used_up());
        if is_reported {
            workshop.run(Arc::new(PercentDone(100 * plies / positions))).await?;
        }
    }
    Ok(thoughts)
}

pub fn review_memo(chat: ChatId, game: GameRef) -> Memo<Review> {
    Memo::new(chat.into(), format!("reviewed-{game}"), memos::TWO_WEEKS)
}

/// Set while a review runs, to keep another from starting. It expires in case the end is never reported.
pub fn reviewing_memo(place: Place) -> Memo<bool> {
    Memo::new(place, "reviewing", Duration::from_mins(2))
}
