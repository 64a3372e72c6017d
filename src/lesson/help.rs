//! `/help`: the menu, the pieces and the topics.

use super::spelling::nearest_topics;
use super::{Destination, GuidePage, HelpPage, Link, Reader, Sheet, Topic, pictures, topic_text};
use crate::chat::{Html, one_line};
use crate::janggi::{Key, Role};
use crate::text::{Lang, say};

/// The pieces in the order in which they are taught.
const PIECES: [Role; 7] =
    [Role::Chariot, Role::Cannon, Role::Horse, Role::Elephant, Role::Soldier, Role::General, Role::Guard];

pub fn help(reader: Reader, page: &HelpPage) -> Sheet {
    match page {
        HelpPage::Menu => menu(reader),
        HelpPage::Topic(topic) => about(reader, *topic),
        HelpPage::Unknown(query) => unknown(reader, query),
    }
}

fn about(reader: Reader, topic: Topic) -> Sheet {
    let lang = reader.lang;
    let quotes = house_rules(topic).iter().map(|&key| lang.quote(key, &reader.rules));
    Sheet {
        text: Html::lines([topic_text::body(lang, topic)].into_iter().chain(quotes)),
        scene: Some(pictures::of_topic(reader, topic, topic_text::name(lang, topic))),
        links: links(lang, topic),
    }
}

fn menu(reader: Reader) -> Sheet {
    let lang = reader.lang;
    let links = vec![
        vec![Link::to(lang, Destination::Guide(GuidePage::Start)), Link::to(lang, Destination::Learn)],
        vec![
            Link::to_topic(lang, Topic::Pieces),
            Link::to_topic(lang, Topic::Index),
            Link::to_topic(lang, Topic::Commands),
        ],
        vec![Link::to(lang, Destination::New), Link::to(lang, Destination::Ai)],
    ];
    Sheet { text: say!(lang, "lesson-menu"), scene: Some(pictures::cover(reader)), links }
}

fn unknown(reader: Reader, query: &str) -> Sheet {
    let lang = reader.lang;
    let nearest: Vec<Link> =
        nearest_topics(query).into_iter().take(3).map(|topic| Link::to_topic(lang, topic)).collect();
    let topics = nearest.iter().map(|link| link.label.as_str()).collect::<Vec<&str>>().join(", ");
    Sheet {
        text: say!(lang, "lesson-unknown", word = Html::text(&one_line(query)).clipped(30), topics = topics),
        scene: Some(pictures::cover(reader)),
        links: vec![nearest, vec![Link::to_topic(lang, Topic::Index), Link::to_menu(lang)]],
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
    let width = if topic == Pieces { 4 } else { 3 };
    let mut rows: Vec<Vec<Link>> =
        related.chunks(width).map(|row| row.iter().map(|&other| Link::to_topic(lang, other)).collect()).collect();
    let onward = match topic {
        Index => None,
        Computer => Some(Link::to(lang, Destination::Ai)),
        Rules => Some(Link::to(lang, Destination::Rules)),
        Checkmate => Some(Link::to(lang, Destination::Puzzle)),
        First | Tips => Some(Link::to(lang, Destination::Learn)),
        Piece(Role::Horse | Role::Elephant) => Some(Link::to_topic(lang, Block)),
        _ => Some(Link::to_topic(lang, Index)),
    };
    rows.push(onward.into_iter().chain([Link::to_menu(lang)]).collect());
    rows
}
