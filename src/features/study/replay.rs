//! `/replay`: stepping through a game in one message, or all of it as an animation.

use super::buttons;
use super::review::review_memo;
use super::wording::grade_name;
use crate::bot::prelude::*;
use crate::command::args::ReplayStep;
use crate::engine::Review;
use crate::features::records::import::{self, ImportJob};
use crate::features::records::lists;

const LONGEST_ANIMATION: usize = 500;
/// In UTF-16 units, leaving room for the rest of a caption.
const LONGEST_COMMENT: usize = 560;
/// This many characters fit in one message, even if each takes two UTF-16 units.
const LETTERS_A_MESSAGE: usize = 2_000;

pub async fn replay(cx: &mut Context<'_>, request: ReplayRequest) -> Result {
    if let Some(file) = cx.actor.attachment().cloned() {
        return import::fetch(cx, file);
    }
    let (study, step) = match request {
        ReplayRequest::Game { game: None, step: None } => (games::current(cx).await?, None),
        ReplayRequest::Game { game, step } => (games::meant(cx, game).await?, step),
        ReplayRequest::File { file, number: Some(number) } => {
            (games::named(cx, GameRef::Imported { file, number }).await?, None)
        }
        ReplayRequest::File { file, number: None } => {
            return lists::file_page(cx, file, 1).await.map(|post| cx.show(post));
        }
        ReplayRequest::Paste(text) => return cx.actor.require(None).map(|()| cx.start(ImportJob::Paste(text))),
    };
    let last = study.game.plies().len();
    match step.unwrap_or(ReplayStep::Ply(0)) {
        ReplayStep::Ply(plies) if plies > last => Err(say!(cx.lang(), "replay-past-end", last = last).into()),
        ReplayStep::Ply(plies) => show_ply(cx, &study, plies).await,
        ReplayStep::Comments(plies) => {
            let text = Vec::from_iter(comments(&study).filter(|it| it.0 == plies).flat_map(|it| it.1.chars()));
            if text.is_empty() {
                return Err(say!(cx.lang(), "replay-no-comment").into());
            }
            text.chunks(LETTERS_A_MESSAGE).for_each(|part| cx.tell(Html::text(&String::from_iter(part))));
            Ok(())
        }
        ReplayStep::Last => show_ply(cx, &study, last).await,
        ReplayStep::Animation if last > LONGEST_ANIMATION => {
            Err(say!(cx.lang(), "animation-too-long", longest = LONGEST_ANIMATION).into())
        }
        ReplayStep::Animation => {
            cx.tell(animation(&study));
            Ok(())
        }
    }
}

pub async fn show_ply(cx: &mut Context<'_>, study: &Study, plies: usize) -> Result {
    // For a typed step, remove the actor's old viewer, so that the new one appears at the bottom of the chat.
    if !cx.actor.has_tapped()
        && games::last_viewed(cx).await?.is_some_and(|it| it.game == study.name && it.plies.is_some())
    {
        cx.queue(Outgoing::Remove(Slot::Viewer));
    }
    let scene = Scene::Board(study.frame(&study.game.rewound(plies)));
    let review = cx.db.recall(review_memo(cx.chat.place.chat, study.name), cx.moment.wall).await?;
    let post = Post::picture(scene, caption(study, plies, review.as_ref()))
        .with_row(steps(study, plies))
        .with_row(to_comments(study, plies))
        .with_row(ways_on(study, plies))
        .with_row(buttons::play_on(study, plies))
        .with_row(buttons::board(cx, study, plies).await?);
    cx.show_in(Some(Slot::Viewer), post);
    games::note_viewed(cx, study.name, Some(plies)).await
}

/// An imported game's comments, each with the number of plies before it.
fn comments(study: &Study) -> impl Iterator<Item = &(usize, String)> {
    let Origin::Imported { record, .. } = &study.origin else { return [].iter() };
    record.comments.iter()
}

/// Buttons to read the whole of a clipped comment, and to go to the next ply that has a comment.
fn to_comments(study: &Study, plies: usize) -> impl Iterator<Item = Button> {
    let lang = study.audience.lang;
    let tap = |step: ReplayStep| Command::Replay(ReplayRequest::of(study.name, Some(step))).tap();
    let is_cut = comments(study).any(|it| it.0 == plies && Html::text(&it.1).units() > LONGEST_COMMENT);
    let whole = is_cut.then(|| button(label!(lang, "button-whole-comment"), tap(ReplayStep::Comments(plies))));
    let next = comments(study).map(|it| it.0).filter(|&at| at > plies).min().map(|at| {
        button(label!(lang, "button-next-comment", ply = at), tap(ReplayStep::Ply(at)).in_place().about(study.name))
    });
    whole.into_iter().chain(next)
}

fn caption(study: &Study, plies: usize, review: Option<&Review>) -> Html {
    let lang = study.audience.lang;
    let last = study.game.plies().len();
    let mut lines = vec![
        say!(lang, "replay-heading", pairing = study.pairing(), plies = plies, last = last),
        study.audience.plies(&study.game, plies.checked_sub(1)),
    ];
    if let Some((slip, grade)) = review.and_then(|review| review.marked().find(|it| it.0.ply == plies))
        && let Ok(better) = study.game.rewound(plies - 1).replay(slip.better)
    {
        let name = grade_name(lang, grade);
        lines.push(say!(lang, "replay-slip", mark = grade.mark(), name = name, better = lang.ply(&better)));
    }
    match &study.origin {
        Origin::Finished(finished) if plies == last => {
            lines.push(Html::text(&study.audience.result(finished.outcome)).tagged("b"));
        }
        Origin::Imported { number, record } => {
            let comments = comments(study).filter(|comment| comment.0 == plies);
            let comments = Html::lines(comments.map(|comment| Html::text(&comment.1))).clipped(LONGEST_COMMENT);
            lines.extend((comments != Html::default()).then(|| comments.tagged("blockquote")));
            lines.extend((plies == last).then(|| record.result().tagged("b")));
            lines.extend((plies == 0 && record.is_start_inferred).then(|| say!(lang, "start-inferred")));
            let flaw = record.flaw.as_ref().filter(|_| plies == 0 || plies == last);
            lines.extend(flaw.map(|flaw| flaw.describe(lang, *number as usize)));
        }
        _ => {}
    }
    lines.extend((plies == 0 && last > 0).then(|| say!(lang, "replay-how")));
    Html::lines(lines)
}

fn steps(study: &Study, plies: usize) -> [Button; 6] {
    let last = study.game.plies().len();
    let step = |label: &str, to: usize| {
        let request = ReplayRequest::of(study.name, Some(ReplayStep::Ply(to.min(last))));
        button(label, Command::Replay(request).tap().in_place().about(study.name))
    };
    [
        step("⏮", 0),
        step("−10", plies.saturating_sub(10)),
        step("◀", plies.saturating_sub(1)),
        step("▶", plies + 1),
        step("+10", plies + 10),
        step("⏭", last),
    ]
}

fn ways_on(study: &Study, plies: usize) -> Vec<Button> {
    let lang = study.audience.lang;
    let animate = Command::Replay(ReplayRequest::of(study.name, Some(ReplayStep::Animation)));
    let mut buttons = vec![button(label!(lang, "button-animation"), animate.tap())];
    if !matches!(study.origin, Origin::Running { .. }) {
        buttons.push(button(label!(lang, "button-review"), Command::Review(ReviewRequest(Some(study.name))).tap()));
        buttons.push(buttons::analyse(lang, study.name, plies));
    }
    buttons
}

fn animation(study: &Study) -> Post {
    let mut game = study.game.rewound(0);
    let mut frames = vec![study.frame(&game)];
    for ply in study.game.plies() {
        frames.extend(game.replay(ply.played).ok().map(|_| study.frame(&game)));
    }
    Post { text: study.pairing(), media: Some(Media::Animation(frames)), buttons: Vec::new() }
}
