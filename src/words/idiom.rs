//! `idioms.txt`: roundabout ways to say a thing, rewritten into the plain way that the grammars read. The head of that
//! file describes its format.

use std::mem::discriminant;
use std::sync::LazyLock;

use super::lexicon::{Vocabulary, meaning_named, named};
use super::word::Word;

/// One word of each kind that a pattern can name as a whole, as in `piece:`.
const KINDS: [&str; 13] = [
    "amount:1",
    "piece:horse",
    "owner:own",
    "named:cho",
    "way:left",
    "number:1",
    "nth:1",
    "like:horse",
    "verb:go",
    "mark:to",
    "ending:if",
    "open:why",
    "wish:undo",
];

struct Idiom {
    vocabularies: Vec<Vocabulary>,
    /// Absent if it is for both languages.
    is_english: Option<bool>,
    pattern: Vec<Piece>,
    replacement: Vec<Output>,
}

enum Piece {
    Words {
        choices: Vec<Choice>,
        is_negated: bool,
        least: usize,
        most: usize,
    },
    /// A bracket. Groups do not nest, so brackets open and close in turn.
    Bracket,
    Start,
    End,
}

enum Choice {
    Exactly(Word),
    /// Any word of the same kind as this one.
    Kind(Word),
}

enum Output {
    Word(Word),
    Group(usize),
}

/// Applies each idiom in turn, wherever it fits.
pub fn rewrite(words: &mut Vec<Word>, vocabulary: Vocabulary, is_english: bool) {
    static IDIOMS: LazyLock<Vec<Idiom>> = LazyLock::new(|| load(include_str!("idioms.txt")));
    static OF_CARDS: LazyLock<Vec<Idiom>> = LazyLock::new(|| load(include_str!("card/idioms.txt")));
    let idioms = if vocabulary == Vocabulary::Card { &OF_CARDS } else { &IDIOMS };
    let applies =
        |it: &&Idiom| it.vocabularies.contains(&vocabulary) && it.is_english.is_none_or(|its| its == is_english);
    for idiom in idioms.iter().filter(applies) {
        let mut at = 0;
        while at < words.len() {
            let mut brackets = Vec::new();
            let Some(end) = fit(&idiom.pattern, words, at, &mut brackets).filter(|&end| end > at) else {
                at += 1;
                continue;
            };
            let replacement = Vec::from_iter(idiom.replacement.iter().flat_map(|output| match *output {
                Output::Word(word) => vec![word],
                Output::Group(group) => words[brackets[2 * group - 2]..brackets[2 * group - 1]].to_vec(),
            }));
            let length = replacement.len();
            words.splice(at..end, replacement);
            at += length;
        }
    }
}

/// Where a pattern ends if it fits at a place. Each of its pieces takes as many words as it can.
fn fit(pattern: &[Piece], words: &[Word], at: usize, brackets: &mut Vec<usize>) -> Option<usize> {
    let Some((first, rest)) = pattern.split_first() else { return Some(at) };
    match first {
        Piece::Start => (at == 0).then(|| fit(rest, words, at, brackets))?,
        Piece::End => (at == words.len()).then(|| fit(rest, words, at, brackets))?,
        Piece::Bracket => {
            brackets.push(at);
            fit(rest, words, at, brackets).or_else(|| brackets.pop().and(None))
        }
        Piece::Words { choices, is_negated, least, most } => {
            let is_chosen = |word: &Word| {
                choices.iter().any(|choice| match choice {
                    Choice::Exactly(its) => its == word,
                    Choice::Kind(its) => discriminant(its) == discriminant(word),
                })
            };
            let run = words[at..].iter().take(*most).take_while(|word| is_chosen(word) != *is_negated).count();
            (*least..=run).rev().find_map(|count| fit(rest, words, at + count, brackets))
        }
    }
}

/// The file is a part of the program and every test loads it, so a mistake in it panics.
fn load(file: &str) -> Vec<Idiom> {
    let (mut idioms, mut names) = (Vec::new(), Vec::<(String, String)>::new());
    let (mut vocabularies, mut is_english) = (Vec::new(), None);
    for line in file.replace("\n    ", " ").lines().filter(|line| !line.is_empty() && !line.starts_with('#')) {
        let expanded = |text: &str| names.iter().fold(text.to_owned(), |text, (name, its)| text.replace(name, its));
        if let Some(heading) = line.strip_prefix('[').and_then(|line| line.strip_suffix(']')) {
            let (kinds, language) = heading.split_once(", ").unwrap_or((heading, ""));
            vocabularies = kinds.split(' ').map(named::<Vocabulary>).collect();
            is_english = (!language.is_empty()).then_some(language == "english");
        } else if let Some((pattern, replacement)) = line.split_once(" =>") {
            let pattern = expanded(pattern).replace('(', "( ").replace(')', " )");
            let output = |name: &str| match name.strip_prefix('$').and_then(|group| group.parse().ok()) {
                Some(group) => Output::Group(group),
                None => Output::Word(meaning_named(name)),
            };
            idioms.push(Idiom {
                vocabularies: vocabularies.clone(),
                is_english,
                pattern: pattern.split_whitespace().map(piece).collect(),
                replacement: replacement.split_whitespace().map(output).collect(),
            });
        } else {
            let (name, text) = line.split_once(" = ").unwrap_or_else(|| panic!("`{line}` is no idiom"));
            let text = expanded(text);
            names.push((name.to_owned(), text));
            // A name may be the start of a longer one.
            names.sort_by_key(|(name, _)| std::cmp::Reverse(name.len()));
        }
    }
    idioms
}

fn piece(text: &str) -> Piece {
    let (least, most) = match text.chars().last() {
        Some('(' | ')') => return Piece::Bracket,
        Some('^') => return Piece::Start,
        Some('$') => return Piece::End,
        Some('?') => (0, 1),
        Some('*') => (0, usize::MAX),
        Some('+') => (1, usize::MAX),
        _ => (1, 1),
    };
    let choice = |name: &str| match KINDS.into_iter().find(|word| name.ends_with(':') && word.starts_with(name)) {
        Some(word) => Choice::Kind(meaning_named(word)),
        None => Choice::Exactly(meaning_named(name)),
    };
    let names = text.trim_end_matches(['?', '*', '+']).trim_start_matches(['!', '.']);
    let choices = names.split('|').filter(|name| !name.is_empty()).map(choice).collect();
    Piece::Words { choices, is_negated: text.starts_with(['!', '.']), least, most }
}
