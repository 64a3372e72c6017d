//! `/guide`: the game in six pictures, or in one minute.

use super::link::Link;
use super::{Reader, Sheet, pictures};
use crate::bot::prelude::*;
use crate::words::pages::{Chapter, GuidePage, Topic};

pub fn guide(reader: Reader, page: GuidePage) -> Sheet {
    match page {
        GuidePage::Start => chapter_sheet(reader, Chapter::Goal),
        GuidePage::Chapter(chapter) => chapter_sheet(reader, chapter),
        GuidePage::Summary => summary(reader),
    }
}

fn chapter_sheet(reader: Reader, chapter: Chapter) -> Sheet {
    let lang = reader.lang;
    let (title, body) = title_and_body(chapter);
    let title = label!(lang, title);
    let heading = say!(lang, "guide-heading", page = chapter.number(), pages = Chapter::ALL.len(), title = title);
    let mut lines = vec![heading, say!(lang, body)];
    let mut links = vec![neighbours(lang, chapter)];
    match chapter {
        Chapter::Setup => links.push(vec![Link::to_topic(lang, Topic::Setup), Link::to_topic(lang, Topic::Notation)]),
        Chapter::Check => {
            lines.push(lang.quote(Key::Bikjang, &reader.rules));
            links.push(Link::ways_to_play(lang).into());
        }
        _ => {}
    }
    links.push(vec![Link::to_guide(lang, GuidePage::Summary), Link::to_menu(lang)]);
    Sheet { text: Html::lines(lines), scene: Some(pictures::of_chapter(reader, chapter, title)), links }
}

fn title_and_body(chapter: Chapter) -> (Message, Message) {
    match chapter {
        Chapter::Goal => (message!("guide-1-title"), message!("guide-1")),
        Chapter::Setup => (message!("guide-2-title"), message!("guide-2")),
        Chapter::FirstPieces => (message!("guide-3-title"), message!("guide-3")),
        Chapter::OtherPieces => (message!("guide-4-title"), message!("guide-4")),
        Chapter::Cannon => (message!("guide-5-title"), message!("guide-5")),
        Chapter::Check => (message!("guide-6-title"), message!("guide-6")),
    }
}

fn neighbours(lang: Lang, chapter: Chapter) -> Vec<Link> {
    let turn = |label, to| Link { label, command: Command::Guide(GuidePage::Chapter(to)) };
    let previous = chapter.previous().map(|to| turn(label!(lang, "guide-previous"), to));
    let next = chapter.next().map(|to| turn(label!(lang, "guide-next"), to));
    previous.into_iter().chain(next).collect()
}

fn summary(reader: Reader) -> Sheet {
    let lang = reader.lang;
    Sheet {
        text: Html::lines([say!(lang, "guide-summary"), lang.quote(Key::Finish, &reader.rules)]),
        scene: Some(pictures::of_topic(reader, Topic::Pieces, label!(lang, "lesson-cover"))),
        links: vec![Link::ways_to_play(lang).into(), vec![Link::to_guide(lang, GuidePage::Start), Link::to_menu(lang)]],
    }
}
