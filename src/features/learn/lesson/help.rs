//! `/help`: the menu, the pieces and the topics.

use super::link::Link;
use super::{Reader, Sheet, pictures, topic_text};
use crate::bot::prelude::*;
use crate::chat::one_line;
use crate::command::args::LearnRequest;
use crate::words::pages::{Choice, GuidePage, HelpPage, Topic};

/// The pieces in the order in which they are taught.
pub const PIECES: [Role; 7] =
    [Role::Chariot, Role::Cannon, Role::Horse, Role::Elephant, Role::Soldier, Role::General, Role::Guard];

pub fn help(reader: Reader, page: &HelpPage) -> Sheet {
    match page {
        HelpPage::Menu => menu(reader),
        HelpPage::Topic(topic) => about(reader, *topic),
        HelpPage::Question(question) => match &question.choice {
            Choice::Page { topic, .. } => about(reader, *topic),
            Choice::Unsure(nearest) => unsure(reader, &question.typed, nearest),
            Choice::UnknownWord(word) => {
                no_page(reader, say!(reader.lang, "lesson-unknown-word", word = quoted(word)), &[Topic::Terms])
            }
            Choice::OffTopic => no_page(reader, say!(reader.lang, "lesson-no-page"), &[]),
        },
    }
}

fn about(reader: Reader, topic: Topic) -> Sheet {
    let lang = reader.lang;
    let quote = house_rule(topic).map(|key| lang.quote(key, &reader.rules));
    Sheet {
        text: Html::lines([topic_text::body(reader, topic)].into_iter().chain(quote)),
        scene: Some(pictures::of_topic(
            reader,
            topic,
            topic_text::name(lang, topic) + topic_text::hanja(reader, topic),
        )),
        links: links(lang, topic),
    }
}

fn menu(reader: Reader) -> Sheet {
    let lang = reader.lang;
    let [learn, new, computer] = Link::ways_to_play(lang);
    let links = vec![
        vec![Link::to_guide(lang, GuidePage::Start), learn],
        vec![
            Link::to_topic(lang, Topic::Pieces),
            Link::to_topic(lang, Topic::Index),
            Link::to_topic(lang, Topic::Commands),
        ],
        vec![new, computer],
    ];
    Sheet { text: say!(lang, "lesson-menu"), scene: Some(pictures::cover(reader)), links }
}

fn unsure(reader: Reader, question: &str, nearest: &[Topic]) -> Sheet {
    no_page(reader, say!(reader.lang, "lesson-unknown", word = quoted(question)), nearest)
}

/// The reply when no page fits. Suggested pages are named only on buttons, so that the text is not mistaken for one of
/// them.
fn no_page(reader: Reader, text: Html, offered: &[Topic]) -> Sheet {
    let lang = reader.lang;
    let offered: Vec<Link> = offered.iter().map(|&topic| Link::to_topic(lang, topic)).collect();
    let rows = [offered, vec![Link::to_topic(lang, Topic::Index), Link::to_menu(lang)]];
    Sheet {
        text,
        scene: Some(pictures::cover(reader)),
        links: rows.into_iter().filter(|row| !row.is_empty()).collect(),
    }
}

fn quoted(words: &str) -> Html {
    Html::text(&one_line(words)).clipped(30)
}

/// The house rule that is most relevant to a topic.
fn house_rule(topic: Topic) -> Option<Key> {
    match topic {
        Topic::Pass => Some(Key::Pass),
        Topic::Bikjang => Some(Key::Bikjang),
        Topic::Repetition => Some(Key::Repetition),
        Topic::Hint => Some(Key::Hints),
        Topic::Undo | Topic::TouchMove => Some(Key::Undo),
        Topic::Clock => Some(Key::Clock),
        Topic::Handicap | Topic::Advantage => Some(Key::Handicap),
        Topic::Limit => Some(Key::Limit),
        Topic::Score | Topic::Draw => Some(Key::Finish),
        _ => None,
    }
}

fn links(lang: Lang, topic: Topic) -> Vec<Vec<Link>> {
    use Topic::*;
    let related: Vec<Topic> = match topic {
        Piece(_) => PIECES.map(Piece).into_iter().filter(|&other| other != topic).collect(),
        Pieces => PIECES.map(Piece).into_iter().chain([Capturing]).collect(),
        Index => vec![
            Pieces,
            Board,
            Notation,
            Setup,
            Check,
            Checkmate,
            Block,
            Diagonals,
            Pass,
            Bikjang,
            Repetition,
            Limit,
            Score,
            Advantage,
            Rules,
            Kakao,
            First,
            Tips,
            Formations,
            Fork,
            Pin,
            DoubleCheck,
            Terms,
            Chess,
            Manners,
            New,
            Invite,
            Club,
            Study,
            Computer,
            Undo,
            Hint,
            Draw,
            Ending,
            Clock,
            Handicap,
            Faces,
            Flip,
            Marks,
            Stats,
            Replay,
            Commands,
        ],
        Board => vec![Layout, Diagonals, Notation],
        Notation => vec![Board, Pieces, Commands],
        Setup | Block => vec![Piece(Role::Horse), Piece(Role::Elephant)],
        Check => vec![Checkmate, Calling, Bikjang],
        Checkmate => vec![Check, Yeonjanggun, Puzzles],
        Diagonals | First => [Role::Chariot, Role::Cannon, Role::Soldier].map(Piece).into(),
        Pass | Bikjang | Repetition | Limit | Advantage => vec![Score, Rules],
        Score => vec![Advantage, Limit, Wooden],
        Rules => vec![Pass, Bikjang, Repetition],
        Kakao => vec![Score, Limit, Rules],
        Club => vec![New, Stats],
        Study => vec![Replay, Notation],
        Tips => vec![Formations, Exchanges, Endgame, Fork, Pin, Nongpo],
        Commands => vec![Notation, Rules, Groups, Language, Privacy],
        Computer | Replay | Groups | Language | Privacy => vec![Commands],
        Chess => vec![Promotion, Castling, Drops, Xiangqi],
        Xiangqi => vec![River, Bikjang, Chess],
        River => vec![Xiangqi, Piece(Role::Elephant)],
        Promotion => vec![Piece(Role::Soldier), Chess],
        Castling => vec![Piece(Role::General), Chess],
        Drops => vec![Capturing, Score],
        Capturing => vec![Pieces, Drops, Exchanges],
        Layout => vec![Setup, Board],
        Manners => vec![TouchMove, Calling, History],
        TouchMove => vec![Undo, Manners],
        Calling => vec![Check, Manners],
        History => vec![Chess, Xiangqi],
        Exchanges | Endgame => vec![Score, Tips],
        Yeonjanggun | Puzzles => vec![Checkmate, Repetition],
        Nongpo => vec![Piece(Role::Cannon), Myeonsang],
        Terms => vec![Formations, Nongpo, Yeonjanggun],
        Wooden => vec![Layout, Score, Stats],
        Ending => vec![Draw, Undo],
        New => vec![Invite, Rules, Handicap],
        Invite => vec![New],
        Undo | Hint | Clock | Handicap => vec![Rules],
        Draw => vec![Ending, Bikjang],
        Faces | Flip => vec![Pieces, Board],
        Marks => vec![Block, Check],
        Stats => vec![Replay],
        Formations => vec![Gwima, Wonangma, Myeonsang, Yanggwima, Yanggwisang, Myeonpo],
        Gwima | Wonangma | Myeonsang | Yanggwima | Yanggwisang | Myeonpo => vec![Formations, Setup],
        DoubleCheck | Fork | Pin => [Fork, Pin, DoubleCheck].into_iter().filter(|&other| other != topic).collect(),
    };
    let width = if topic == Pieces { 4 } else { 3 };
    let mut rows: Vec<Vec<Link>> =
        related.chunks(width).map(|row| row.iter().map(|&other| Link::to_topic(lang, other)).collect()).collect();
    rows.push(onward(lang, topic).into_iter().chain([Link::to_menu(lang)]).collect());
    rows
}

/// The link to what a reader of this topic is likely to want next.
fn onward(lang: Lang, topic: Topic) -> Option<Link> {
    use Topic::*;
    let [learn, new, computer] = Link::ways_to_play(lang);
    let tactics = LearnRequest { tactics: true, ..LearnRequest::default() };
    let rule = |key: Key| {
        (label!(lang, "lesson-link-rule", name = lang.rule_name(key)), Command::Rules(RulesRequest::Choices(key)))
    };
    let (label, command) = match topic {
        Index => return None,
        First | Tips => return Some(learn),
        New => return Some(new),
        Computer => return Some(computer),
        Piece(Role::Horse | Role::Elephant) => return Some(Link::to_topic(lang, Block)),
        Rules | Kakao => (label!(lang, "lesson-link-rules"), Command::Rules(RulesRequest::Show)),
        Checkmate | Puzzles | Yeonjanggun => {
            (label!(lang, "lesson-link-puzzle"), Command::Puzzle(PuzzleRequest::New(None)))
        }
        DoubleCheck | Fork | Pin => (label!(lang, "lesson-link-tactics"), Command::Learn(tactics)),
        Invite => (label!(lang, "lesson-link-invite"), Name::Invite.with("")),
        Undo => (label!(lang, "lesson-link-undo"), Command::Undo),
        Hint => (label!(lang, "lesson-link-hint"), Command::Hint),
        Draw => (label!(lang, "lesson-link-draw"), Command::Draw),
        Ending => (label!(lang, "lesson-link-resign"), Command::Resign),
        Clock => rule(Key::Clock),
        Handicap => rule(Key::Handicap),
        Faces => (label!(lang, "lesson-link-settings"), Name::Settings.with("")),
        Formations => (label!(lang, "button-openings"), Name::Opening.with("")),
        Gwima | Wonangma | Myeonsang | Yanggwima | Yanggwisang => {
            (label!(lang, "button-step-through"), Name::Opening.with(&topic_text::name(lang, topic)))
        }
        Flip => (label!(lang, "lesson-link-flip"), Command::Flip),
        Stats => (label!(lang, "lesson-link-stats"), Name::Stats.with("")),
        Replay => (label!(lang, "lesson-link-games"), Name::Games.with("")),
        _ => return Some(Link::to_topic(lang, Index)),
    };
    Some(Link { label, command })
}
