//! `lexicon.txt` as a tree of letters. The head of that file describes its format.

use std::sync::LazyLock;

use serde::Deserialize;
use serde_json::{Value, json};

use super::hangul::{Stem, conjugate, jamo};
use super::word::{Label, Word};
use crate::janggi::Point;

/// Each kind of sentence has its own words, so that 사이 is "between" in a question and the point 42 in a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Vocabulary {
    /// Whether a piece may do something, or where it can go.
    Case,
    /// Any other question about Janggi or the bot.
    Topic,
    Now,
    Move,
    Request,
    Answer,
    /// One of several numbered things.
    Choice,
    Count,
    /// House rules. Its words are in the folder `card`.
    Card,
}

/// What a spelling must follow.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Follows {
    Nothing,
    Noun,
    AnyWord,
    Stem(Stem),
}

#[derive(Clone, Debug)]
pub struct Entry {
    pub meaning: &'static [Word],
    pub follows: Follows,
    /// Present if it is a verb's stem, which waits for an ending.
    pub stem: Option<Stem>,
    vocabularies: u16,
}

#[derive(Default)]
pub struct Node {
    pub next: Vec<(char, Node)>,
    entries: Vec<Entry>,
}

pub fn lexicon(vocabulary: Vocabulary) -> &'static Node {
    static LEXICON: LazyLock<Node> = LazyLock::new(|| Node::load(include_str!("lexicon.txt")));
    static OF_CARDS: LazyLock<Node> = LazyLock::new(|| Node::load(include_str!("card/lexicon.txt")));
    if vocabulary == Vocabulary::Card { &OF_CARDS } else { &LEXICON }
}

impl Node {
    /// The spellings that end here, in the order of the file.
    pub fn entries(&self, vocabulary: Vocabulary) -> impl Iterator<Item = &Entry> {
        self.entries.iter().filter(move |entry| entry.vocabularies & 1 << vocabulary as u8 != 0)
    }

    /// The file is a part of the program and every test loads it, so a mistake in it panics.
    fn load(file: &str) -> Node {
        let mut root = Node::default();
        let mut vocabularies = 0;
        for line in file.replace("\n    ", " ").lines().filter(|line| !line.is_empty() && !line.starts_with('#')) {
            if let Some(names) = line.strip_prefix('[') {
                let named = names.trim_end_matches(']').split(' ').map(named::<Vocabulary>);
                vocabularies = named.map(|vocabulary| 1 << vocabulary as u8).sum();
                continue;
            }
            let (meaning, spellings) = line.split_once(" = ").unwrap_or_else(|| panic!("no ` = ` in `{line}`"));
            let meaning = Vec::from_iter(meaning.split(' ').filter(|&name| name != "_").map(meaning_named)).leak();
            for spelling in spellings.split(',').flat_map(alternatives) {
                root.add(&spelling, meaning, vocabularies);
            }
        }
        for point in Point::all() {
            let meaning = vec![Word::Point(point)].leak();
            spoken_names(point).iter().for_each(|name| root.add(name, meaning, 1 << Vocabulary::Move as u8));
        }
        root
    }

    fn add(&mut self, spelling: &str, meaning: &'static [Word], vocabularies: u16) {
        let spelling = spelling.trim();
        let follows = match spelling.chars().next() {
            Some('@') => Follows::Noun,
            Some('^') => Follows::AnyWord,
            Some('-') => Follows::Stem(Stem::Plain),
            Some('~') => Follows::Stem(Stem::Linked),
            Some('+') => Follows::Stem(Stem::Joined),
            _ => Follows::Nothing,
        };
        let spelling = spelling.trim_start_matches(['@', '^', '-', '~', '+']).trim_start();
        let shapes = match spelling.split_once('-') {
            Some((stem, irregular)) => {
                // An irregular shape replaces as many syllables as it has.
                let kept = stem.chars().count().saturating_sub(irregular.chars().count());
                let joined = (!irregular.is_empty()).then(|| String::from_iter(stem.chars().take(kept)) + irregular);
                conjugate(stem, joined.as_deref()).into_iter().map(|(stem, letters)| (Some(stem), letters)).collect()
            }
            None => vec![(None, jamo(spelling))],
        };
        for (stem, letters) in shapes {
            let node = letters.into_iter().fold(&mut *self, Node::child);
            node.entries.push(Entry { meaning, follows, stem, vocabularies });
        }
    }

    fn child(&mut self, letter: char) -> &mut Node {
        let at = self.next.iter().position(|(its, _)| *its == letter).unwrap_or_else(|| {
            self.next.push((letter, Node::default()));
            self.next.len() - 1
        });
        &mut self.next[at].1
    }
}

/// A name in angle brackets is a label.
pub fn meaning_named(name: &str) -> Word {
    if name.starts_with('<') { Word::Label(Label(name.to_owned().leak())) } else { named(name) }
}

pub fn named<T: for<'a> Deserialize<'a>>(name: &str) -> T {
    let value = match name.split_once(':') {
        Some((kind, value)) => json!({ kind: value.parse::<Value>().unwrap_or_else(|_| json!(value)) }),
        None => json!(name),
    };
    serde_json::from_value(value).unwrap_or_else(|error| panic!("`{name}` in the lexicon: {error}"))
}

/// `(왼|오른)쪽` as 왼쪽 and 오른쪽.
fn alternatives(pattern: &str) -> Vec<String> {
    let Some((before, (choices, after))) = pattern.split_once('(').and_then(|(a, b)| Some((a, b.split_once(')')?)))
    else {
        return vec![Vec::from_iter(pattern.split_whitespace()).join(" ")];
    };
    choices.split('|').flat_map(|choice| alternatives(&format!("{before}{choice}{after}"))).collect()
}

/// 79 as people say it: 칠구, 칠십구, "seven nine" and "seventy nine".
fn spoken_names(point: Point) -> Vec<String> {
    const KOREAN: [&str; 10] = ["(영|공)", "일", "이", "삼", "사", "오", "(육|륙)", "칠", "팔", "구"];
    const ENGLISH: [&str; 10] = ["(zero|oh)", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine"];
    const TENS: [&str; 8] = ["twenty", "thirty", "forty", "fifty", "sixty", "seventy", "eighty", "ninety"];
    let (row, column) = (usize::from(u8::from(point) / 10), usize::from(u8::from(point) % 10));
    let mut names = vec![format!("{}{}", KOREAN[row], KOREAN[column]), format!("{} {}", ENGLISH[row], ENGLISH[column])];
    match row {
        0 => {}
        1 => names.push(format!("십{}", KOREAN[column])),
        _ => names
            .extend([format!("{}십{}", KOREAN[row], KOREAN[column]), format!("{} {}", TENS[row - 2], ENGLISH[column])]),
    }
    names.iter().flat_map(|name| alternatives(name)).collect()
}
