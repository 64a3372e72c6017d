//! `/replay`: stepping through a game in one message, or all of it as an animation.

use super::importing::flaw;
use super::study::{Origin, Source, Study};
use crate::chat::Html;
use crate::host::command::{Command, first_word};
use crate::host::exchange::{Done, Exchange};
use crate::host::outbox::{Outgoing, Slot};
use crate::host::views::button;
use crate::host::{Button, Media, Post};
use crate::janggi::{Game, fold};
use crate::render::{BoardScene, Scene};
use crate::text::{Lang, label, say};

const LONGEST_ANIMATION: usize = 500;
/// In UTF-16 units, leaving room for the rest of a caption.
const LONGEST_COMMENT: usize = 620;

impl Exchange<'_> {
    pub(super) async fn replay(&mut self, args: &str) -> Done {
        if let Some(file) = self.caller.as_ref().and_then(|caller| caller.attachment.clone()) {
            return self.import_file(file);
        }
        let (word, rest): (String, &str) = first_word(args);
        if let Some(file) = Source::file(&word) {
            return self.pick_from_file(file, rest).await;
        }
        let (source, rest): (Option<Source>, &str) = Source::leading(args);
        let wish: String = fold(rest);
        let number: Option<usize> = wish.trim_end_matches(['수', '번']).parse().ok();
        let plies: Option<usize> = match wish.as_str() {
            "" | "first" | "처음" => Some(0),
            "last" | "끝" => Some(usize::MAX),
            "gif" | "움짤" => None,
            _ if number.is_some() => number,
            _ => return self.import_text(args),
        };
        let study: Study = if args.is_empty() { self.current().await? } else { self.meant(source).await? };
        let last: usize = study.game.plies().len();
        match plies {
            Some(_) if number.is_some_and(|number| number > last) => {
                Err(say!(self.lang(), "replay-past-end", last = last).into())
            }
            Some(plies) => self.show_ply(&study, plies.min(last)).await,
            None if last > LONGEST_ANIMATION => {
                Err(say!(self.lang(), "animation-too-long", longest = LONGEST_ANIMATION).into())
            }
            None => {
                self.tell(animation(&study));
                Ok(())
            }
        }
    }

    pub(super) async fn show_ply(&mut self, study: &Study, plies: usize) -> Done {
        let (lang, source, last): (Lang, Source, usize) = (self.lang(), study.source, study.game.plies().len());
        let mut lines: Vec<Html> = vec![
            say!(lang, "replay-heading", pairing = study.pairing(), plies = plies, last = last),
            study.view.plies(&study.game, plies.checked_sub(1)),
        ];
        match &study.origin {
            Origin::Finished(finished) if plies == last => {
                lines.push(Html::text(&study.view.result(finished.outcome)).tagged("b"))
            }
            Origin::Imported(imported) => {
                let comments = imported.comments.iter().filter(|comment| comment.0 == plies);
                let comments: Html =
                    Html::lines(comments.map(|comment| Html::text(&comment.1))).clipped(LONGEST_COMMENT);
                lines.extend((comments != Html::default()).then(|| comments.tagged("blockquote")));
                lines.extend((plies == last).then(|| imported.result().tagged("b")));
                lines.extend(
                    imported
                        .flaw
                        .as_ref()
                        .filter(|_| plies == 0 || plies == last)
                        .map(|it| flaw(lang, source.number(), it)),
                );
            }
            _ => {}
        }
        lines.extend((plies == 0 && last > 0).then(|| say!(lang, "replay-how")));
        let step = |label: &str, to: usize| {
            button(label, Command::Replay.tap(format!("{source} {}", to.min(last))).in_place().about(source))
        };
        let steps: Vec<Button> = vec![
            step("⏮", 0),
            step("−10", plies.saturating_sub(10)),
            step("◀", plies.saturating_sub(1)),
            step("▶", plies + 1),
            step("+10", plies + 10),
            step("⏭", last),
        ];
        let mut more: Vec<Button> =
            vec![button(label!(lang, "button-animation"), Command::Replay.tap(format!("{source} gif")))];
        if !matches!(study.origin, Origin::Running { .. }) {
            more.push(button(label!(lang, "button-review"), Command::Review.tap(source)));
            more.push(button(label!(lang, "button-play-on"), Command::New.tap(format!("{source}:{plies}"))));
        }
        let scene: BoardScene = frame(study, &study.game.rewound(plies));
        // A typed step brings the game's viewer down to where the chat now is.
        if self.tap().is_none() && self.last_viewed().await? == Some(source) {
            self.queue(Outgoing::Remove(Slot::Viewer));
        }
        self.show_as(
            Post::picture(Scene::Board(scene), Html::lines(lines)).with_rows([steps, more]),
            Some(Slot::Viewer),
        );
        self.note_viewed(source).await
    }
}

/// The picture of a studied game as it stood `then`.
pub(super) fn frame(study: &Study, then: &Game) -> BoardScene {
    let (plies, last): (usize, usize) = (then.plies().len(), study.game.plies().len());
    let scene: BoardScene = match &study.origin {
        Origin::Finished(finished) if plies == last => study.view.last_scene(finished),
        _ => study.view.scene(then, study.names.clone()),
    };
    BoardScene { counter: label!(study.view.lang, "counter-of", plies = plies, total = last), ..scene }
}

fn animation(study: &Study) -> Post {
    let mut game: Game = study.game.rewound(0);
    let mut frames: Vec<BoardScene> = vec![frame(study, &game)];
    for ply in study.game.plies() {
        frames.extend(game.replay(ply.played).ok().map(|_| frame(study, &game)));
    }
    Post { text: study.pairing(), media: Some(Media::Animation(frames)), buttons: Vec::new() }
}
