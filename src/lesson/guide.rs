//! `/guide`: the game in six pictures, or in one minute.

use super::help::link;
use super::topic::Topic;
use super::{Link, Reader, Sheet, pictures};
use crate::chat::Html;
use crate::janggi::{Key, fold};
use crate::text::{Lang, label, say};

const PAGES: usize = 6;

/// A page by its number, or the summary. Anything else is the first page.
pub fn guide(reader: Reader, page: &str) -> Sheet {
    let (lang, asked): (Lang, String) = (reader.lang, fold(page));
    if asked.contains("summary") || asked.contains("요약") {
        return summary(reader);
    }
    let page: usize = asked.trim_end_matches('쪽').parse().ok().filter(|page| (1..=PAGES).contains(page)).unwrap_or(1);
    let title: String = label!(lang, format!("guide-{page}-title"));
    let mut lines: Vec<Html> = vec![
        say!(lang, "guide-heading", page = page, pages = PAGES, title = title),
        say!(lang, format!("guide-{page}")),
    ];
    let turn = |key: &str, to: usize| Link { label: label!(lang, key), command: format!("guide {to}") };
    let previous: Option<Link> = (page > 1).then(|| turn("guide-previous", page - 1));
    let next: Option<Link> = (page < PAGES).then(|| turn("guide-next", page + 1));
    let mut links: Vec<Vec<Link>> = vec![previous.into_iter().chain(next).collect()];
    match page {
        2 => links.push(vec![link(lang, Topic::Setup), link(lang, Topic::Notation)]),
        PAGES => {
            lines.push(lang.quote(Key::Bikjang, &reader.rules));
            links.push(ways_to_play(lang));
        }
        _ => {}
    }
    links.push(vec![Link::to(lang, "guide summary"), Link::to(lang, "help")]);
    Sheet { text: Html::lines(lines), scene: Some(pictures::of_page(reader, page, title)), links }
}

fn summary(reader: Reader) -> Sheet {
    let lang: Lang = reader.lang;
    Sheet {
        text: Html::lines([say!(lang, "guide-summary"), lang.quote(Key::Finish, &reader.rules)]),
        scene: Some(pictures::of_topic(reader, Topic::Pieces, label!(lang, "lesson-cover"))),
        links: vec![ways_to_play(lang), vec![Link::to(lang, "guide"), Link::to(lang, "help")]],
    }
}

fn ways_to_play(lang: Lang) -> Vec<Link> {
    ["learn", "new", "ai"].map(|command| Link::to(lang, command)).into()
}
