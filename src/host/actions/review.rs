//! `/review`: who stood better when, and the moves that changed the most.

use std::time::Duration;

use super::replay::frame;
use super::study::{Origin, Source, Study};
use crate::chat::Html;
use crate::engine::{Review, TurningPoint};
use crate::host::command::Command;
use crate::host::exchange::{Done, Exchange, Stop};
use crate::host::jobs::Task;
use crate::host::outbox::{Outgoing, Slot, Target};
use crate::host::views::{button, numbered, sign};
use crate::host::{Button, Post};
use crate::janggi::{BySide, Game, Ply, Position};
use crate::render::{BoardScene, GraphScene, Mark, Scene};
use crate::store::Memo;
use crate::table::Table;
use crate::text::{Lang, label, say};

/// How long a review keeps another from starting, should its end never be reported.
const BUSY: Duration = Duration::from_mins(2);

impl Exchange<'_> {
    pub(super) async fn review(&mut self, args: &str) -> Done {
        let (lang, study): (Lang, Study) = (self.lang(), self.meant(Source::leading(args).0).await?);
        if self.is_being_played(&study).await? {
            return Err(say!(lang, "review-running").into());
        }
        if study.game.plies().is_empty() {
            return Err(say!(lang, "review-no-moves").into());
        }
        if self.db.recall(&self.reviewing(), self.moment.wall).await?.unwrap_or(false) {
            return Err(say!(lang, "review-busy").into());
        }
        self.db.remember(&self.reviewing(), &true, self.moment.wall + BUSY).await?;
        self.queue(Outgoing::Post { post: progress(lang, 0), target: Target::New, slot: Some(Slot::Review) });
        self.start(Task::Review { source: study.source.to_string(), game: study.game });
        Ok(())
    }

    /// Whether a game is still running, also if it comes back as an imported record, here or in the caller's other chats.
    async fn is_being_played(&mut self, study: &Study) -> Done<bool> {
        let Origin::Imported(_) = study.origin else { return Ok(matches!(study.origin, Origin::Running { .. })) };
        let tables: Vec<Table> = self.db.tables_near(self.place.chat, self.user()?).await?;
        let is_copy_of = |running: &Game| {
            let shared: usize = running.plies().len().min(study.game.plies().len());
            let then: Position = *running.rewound(shared).position();
            running.position() == study.game.position()
                || (shared > 0 && then == *study.game.rewound(shared).position())
        };
        Ok(tables.iter().filter_map(|table| table.play().ok()).any(|play| is_copy_of(&play.game)))
    }

    pub(super) fn review_progress(&mut self, percent: usize) -> Done {
        self.queue(Outgoing::Post {
            post: progress(self.lang(), percent),
            target: Target::Slot(Slot::Review),
            slot: Some(Slot::Review),
        });
        Ok(())
    }

    pub(super) async fn reviewed(&mut self, source: &str, review: &Review) -> Done {
        let (lang, study): (Lang, Study) = (self.lang(), self.study(Source::read(source).ok_or(Stop::Silence)?).await?);
        self.db.drop_memo(&self.reviewing()).await?;
        self.queue(Outgoing::Remove(Slot::Review));
        let graph: GraphScene = GraphScene {
            title: label!(lang, "review-title"),
            halves: BySide::from_fn(|side| label!(lang, "review-better", side = side)),
            axis: label!(lang, "review-axis"),
            chances: review.chances.clone(),
            turning_points: review.turning_points.iter().map(|point| point.ply).collect(),
        };
        let summary: Html =
            say!(lang, "review-summary", pairing = study.pairing(), count = review.turning_points.len());
        self.tell(Post::picture(Scene::Graph(graph), summary));
        for post in (1..).zip(&review.turning_points).filter_map(|(number, point)| turning_point(&study, number, point))
        {
            self.tell(post);
        }
        Ok(())
    }

    fn reviewing(&self) -> Memo {
        self.memo(None, "reviewing")
    }
}

fn progress(lang: Lang, percent: usize) -> Post {
    let bar: String = (0..10).map(|tenth| if tenth * 10 < percent { '▰' } else { '▱' }).collect();
    say!(lang, "review-progress", bar = bar, percent = percent).into()
}

/// The position before a costly move, with the better one as an arrow.
fn turning_point(study: &Study, number: usize, point: &TurningPoint) -> Option<Post> {
    let (lang, before): (Lang, usize) = (study.view.lang, point.ply.checked_sub(1)?);
    let mut game: Game = study.game.rewound(before);
    let mut scene: BoardScene = frame(study, &game);
    scene.marks.extend(point.better.ends().map(|(from, to)| Mark::Arrow(from, to)));
    let better: Ply = game.replay(point.better).ok()?;
    let percent = |chances: f32| (100.0 * chances).round() as u8;
    let text: Html = say!(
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
    let buttons: Vec<Button> = vec![
        button(label!(lang, "button-replay"), Command::Replay.tap(format!("{} {}", study.source, point.ply))),
        button(label!(lang, "button-play-on"), Command::New.tap(format!("{}:{before}", study.source))),
    ];
    Some(Post::picture(Scene::Board(scene), text).with_rows([buttons]))
}
