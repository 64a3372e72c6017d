//! `/help`: the menu, the pieces and the topics.

use super::topic::Topic;
use super::{Link, Reader, Sheet, pictures};
use crate::chat::{Html, one_line};
use crate::janggi::{Key, Role};
use crate::text::{Lang, label, say};

/// The pieces in the order in which they are taught.
const PIECES: [Role; 7] =
    [Role::Chariot, Role::Cannon, Role::Horse, Role::Elephant, Role::Soldier, Role::General, Role::Guard];

/// The page about a piece or a topic. With no query it is the menu, and with an unknown one the nearest topics.
pub fn help(reader: Reader, query: &str) -> Sheet {
    let lang: Lang = reader.lang;
    if query.trim().is_empty() {
        return menu(reader);
    }
    let Some(topic) = Topic::find(query) else { return unknown(reader, query) };
    let body: Html = match topic {
        Topic::Piece(role) => say!(lang, format!("topic-{}", role.name()), value = role.value()),
        _ => say!(lang, format!("topic-{}", topic.slug())),
    };
    let quotes = house_rules(topic).iter().map(|&key| lang.quote(key, &reader.rules));
    Sheet {
        text: Html::lines([body].into_iter().chain(quotes)),
        scene: Some(pictures::of_topic(reader, topic, name(lang, topic))),
        links: links(lang, topic),
    }
}

/// The button to a topic.
pub(super) fn link(lang: Lang, topic: Topic) -> Link {
    Link { label: name(lang, topic), command: format!("help {}", topic.slug()) }
}

fn name(lang: Lang, topic: Topic) -> String {
    label!(lang, format!("topic-{}-name", topic.slug()))
}

fn menu(reader: Reader) -> Sheet {
    let lang: Lang = reader.lang;
    let links: Vec<Vec<Link>> = vec![
        vec![Link::to(lang, "guide"), Link::to(lang, "learn")],
        vec![link(lang, Topic::Pieces), link(lang, Topic::Index), link(lang, Topic::Commands)],
        vec![Link::to(lang, "new"), Link::to(lang, "ai")],
    ];
    Sheet { text: say!(lang, "lesson-menu"), scene: Some(pictures::cover(reader)), links }
}

fn unknown(reader: Reader, query: &str) -> Sheet {
    let lang: Lang = reader.lang;
    let nearest: Vec<Link> = Topic::nearest(query).into_iter().take(3).map(|topic| link(lang, topic)).collect();
    let topics: String = nearest.iter().map(|link| link.label.as_str()).collect::<Vec<&str>>().join(", ");
    Sheet {
        text: say!(lang, "lesson-unknown", word = Html::text(&one_line(query)).clipped(30), topics = topics),
        scene: Some(pictures::cover(reader)),
        links: vec![nearest, vec![link(lang, Topic::Index), Link::to(lang, "help")]],
    }
}

/// The lines of the card that bear on a topic.
fn house_rules(topic: Topic) -> &'static [Key] {
    match topic {
        Topic::Pass => &[Key::Pass, Key::Finish],
        Topic::Bikjang => &[Key::Bikjang, Key::Finish],
        Topic::Repetition => &[Key::Repetition],
        Topic::Computer => &[Key::Hints],
        Topic::Limit => &[Key::Limit, Key::Finish],
        Topic::Score => &[Key::Finish],
        Topic::Advantage => &[Key::Handicap, Key::Finish],
        Topic::Rules => &[Key::Undo, Key::Hints, Key::Clock, Key::Handicap],
        _ => &[],
    }
}

fn links(lang: Lang, topic: Topic) -> Vec<Vec<Link>> {
    use Topic::*;
    let related: Vec<Topic> = match topic {
        Piece(_) | Pieces => PIECES.map(Piece).into_iter().filter(|&other| other != topic).collect(),
        Index => vec![
            Pieces, Board, Notation, Setup, Check, Checkmate, Block, Diagonals, Pass, Bikjang, Repetition, Limit,
            Score, Advantage, Rules, First, Tips, Ending, Computer, Replay, Commands,
        ],
        Board => vec![Diagonals, Notation, Setup],
        Notation => vec![Board, Pieces, Commands],
        Setup | Block => vec![Piece(Role::Horse), Piece(Role::Elephant)],
        Check => vec![Checkmate, Bikjang],
        Checkmate => vec![Check, Piece(Role::General)],
        Diagonals | First => [Role::Chariot, Role::Cannon, Role::Soldier].map(Piece).into(),
        Pass | Bikjang | Repetition | Limit | Advantage => vec![Score, Rules],
        Score => vec![Advantage, Limit],
        Rules => vec![Pass, Bikjang, Repetition],
        Tips => vec![First, Piece(Role::Cannon)],
        Commands => vec![Notation, Rules],
        Computer | Ending | Replay => vec![Commands],
    };
    let width: usize = if topic == Pieces { 4 } else { 3 };
    let mut rows: Vec<Vec<Link>> =
        related.chunks(width).map(|row| row.iter().map(|&other| link(lang, other)).collect()).collect();
    let onward: Option<Link> = match topic {
        Index => None,
        Computer => Some(Link::to(lang, "ai")),
        Rules => Some(Link::to(lang, "rules")),
        Checkmate => Some(Link::to(lang, "puzzle")),
        First | Tips => Some(Link::to(lang, "learn")),
        Piece(Role::Horse | Role::Elephant) => Some(link(lang, Block)),
        _ => Some(link(lang, Index)),
    };
    rows.push(onward.into_iter().chain([Link::to(lang, "help")]).collect());
    rows
}
