//! Cuts a text into the words of the lexicon, whether or not it has its spaces. Of all the ways to cut it, the one with
//! the fewest words and the fewest oddities wins. What fits nowhere is an unknown word, from one space to the next.

use unicode_normalization::UnicodeNormalization;

use super::hangul::{Stem, is_final, sound_alike};
use super::idiom;
use super::lexicon::{Entry, Follows, Node, Vocabulary, lexicon};
use super::word::{Ending, Label, Word};
use crate::janggi::{Point, fold};

/// A longer text, in characters, is not read.
const LONGEST: usize = 500;

const WORD: u32 = 10;
const MISSING_SPACE: u32 = 6;
const SPACE_BEFORE_PARTICLE: u32 = 8;
const SPACE_BEFORE_ENDING: u32 = 3;
const MISSPELT: u32 = 12;
/// Of two ways to cut a text that are otherwise as good, the one that drops no meaning wins.
const SAYS_NOTHING: u32 = 3;
/// A sentence of more meanings is not read, which bounds the work of fitting idioms to it.
const MOST_WORDS: usize = 60;
const UNKNOWN: u32 = 1000;
/// A shorter English word is too near to other words for a typo in it to be mended.
const LEAST_MENDED: usize = 6;

/// A text as meanings.
#[derive(Clone, Debug, Default)]
pub struct Sentence {
    pub words: Vec<Word>,
    /// The text of each [`Word::Unknown`] and [`Word::Digits`], in order.
    pub unread: Vec<String>,
    pub has_question_mark: bool,
    pub is_english: bool,
}

/// The last word so far: what may be attached to it.
#[derive(Clone, Copy, PartialEq)]
enum After {
    Nothing,
    Noun,
    Ending,
    Stem(Stem),
}

const STATES: [After; 6] = [
    After::Nothing,
    After::Noun,
    After::Ending,
    After::Stem(Stem::Plain),
    After::Stem(Stem::Linked),
    After::Stem(Stem::Joined),
];

/// The cheapest way to reach a place in the text in one state.
#[derive(Clone, Copy)]
struct Step {
    cost: u32,
    /// The place and the state before the last word.
    from: (usize, usize),
    read: Read,
}

#[derive(Clone, Copy)]
enum Read {
    Entry(&'static Entry),
    Digits,
    Unknown,
}

struct Scanner {
    /// Jamo and other letters, with one space between words and one at the end.
    letters: Vec<char>,
    vocabulary: Vocabulary,
    best: Vec<[Option<Step>; STATES.len()]>,
}

impl Sentence {
    pub fn read(text: &str, vocabulary: Vocabulary) -> Sentence {
        let has_question_mark = text.contains(['?', '？']);
        if text.chars().nth(LONGEST).is_some() {
            let unread = vec![text.chars().take(LONGEST).collect()];
            return Sentence { words: vec![Word::Unknown], unread, has_question_mark, is_english: false };
        }
        let letters = letters(text);
        let is_english = letters.iter().all(char::is_ascii);
        let mut scanner = Scanner { best: vec![[None; STATES.len()]; letters.len() + 1], letters, vocabulary };
        scanner.best[0][0] = Some(Step { cost: 0, from: (0, 0), read: Read::Unknown });
        (0..scanner.letters.len()).for_each(|at| scanner.go_on(at));
        let mut sentence = Sentence { has_question_mark, is_english, ..scanner.sentence() };
        if sentence.words.len() > MOST_WORDS && vocabulary != Vocabulary::Count {
            (sentence.words, sentence.unread) = (vec![Word::Unknown], vec![text.to_owned()]);
        }
        // No question is read from a text with an unknown word, and most chatter has one.
        if sentence.is_whole() || vocabulary != Vocabulary::Case {
            idiom::rewrite(&mut sentence.words, vocabulary, is_english);
        }
        sentence
    }

    /// Whether every word is in the lexicon.
    pub fn is_whole(&self) -> bool {
        self.unread.is_empty()
    }

    pub fn has(&self, word: Word) -> bool {
        self.words.contains(&word)
    }
}

/// Drops punctuation and laughter, and takes syllables apart.
fn letters(text: &str) -> Vec<char> {
    let text = text.replace("ㅇㅋ", "오케이").replace(['ㅋ', 'ㅎ', 'ㅠ', 'ㅜ'], " ").replace('ㄱ', "기역");
    let text = fold(&text).replace('’', "'").replace("it's", "it is").replace('\'', "").replace('됬', "됐");
    let words = text.split(|letter: char| !letter.is_alphanumeric()).filter(|word| !word.is_empty());
    words.flat_map(|word| word.nfd().chain([' '])).collect()
}

impl Scanner {
    /// Tries every word that starts at a place.
    fn go_on(&mut self, at: usize) {
        if self.best[at].iter().all(Option::is_none) {
            return;
        }
        let starts_word = at == 0 || self.letters[at - 1] == ' ';
        let run = |belongs: fn(&char) -> bool| at + self.letters[at..].iter().take_while(|it| belongs(it)).count();
        let (digits, whole) = (run(char::is_ascii_digit), run(|it| *it != ' '));
        let may_mend = matches!(self.vocabulary, Vocabulary::Case | Vocabulary::Card)
            && run(char::is_ascii_alphabetic) - at >= LEAST_MENDED;
        let mut found = Vec::new();
        self.follow(lexicon(self.vocabulary), at, 0, false, &mut found);
        if found.is_empty() && may_mend {
            self.follow(lexicon(self.vocabulary), at, 0, true, &mut found);
            found.retain(|&(_, end, _)| end == whole);
            // A typo that could be either of two words is not mended.
            if found.windows(2).any(|pair| pair[0].0.meaning != pair[1].0.meaning) {
                found.clear();
            }
        }
        for (state, &after) in STATES.iter().enumerate() {
            let Some(Step { cost, .. }) = self.best[at][state] else { continue };
            for &(entry, end, misspelt) in &found {
                let Some(extra) = self.cost(entry, after, starts_word, at..end) else { continue };
                let next = match (entry.stem, entry.follows) {
                    (Some(stem), _) => After::Stem(stem),
                    // In `못가`, 가 is no particle.
                    (None, Follows::Nothing) if matches!(entry.meaning, [Word::Not | Word::Cannot]) => After::Nothing,
                    // 두, 세 and 네 take no particle, so `두고` is not "two and".
                    (None, _) if matches!(entry.meaning, [Word::Number(2..=4)]) && end - at == 2 => After::Nothing,
                    (None, Follows::Nothing | Follows::Noun) => After::Noun,
                    (None, Follows::AnyWord) if after == After::Noun => After::Noun,
                    _ => After::Ending,
                };
                let step = Step { cost: cost + misspelt + extra, from: (at, state), read: Read::Entry(entry) };
                self.reach(end, next, step);
            }
            if is_complete(after) && digits > at {
                self.reach(digits, After::Noun, Step { cost: cost + WORD, from: (at, state), read: Read::Digits });
            }
            if is_complete(after) && starts_word {
                self.reach(
                    whole,
                    After::Nothing,
                    Step { cost: cost + UNKNOWN, from: (at, state), read: Read::Unknown },
                );
            }
        }
    }

    /// Collects the entries that the text spells from `at`, each with its end and the cost of its misspellings.
    fn follow(
        &self,
        node: &'static Node,
        at: usize,
        cost: u32,
        may_mend: bool,
        found: &mut Vec<(&'static Entry, usize, u32)>,
    ) {
        let Some(&letter) = self.letters.get(at) else { return };
        let splits_latin = at > 0 && letter.is_ascii_alphabetic() && self.letters[at - 1].is_ascii_alphabetic();
        if !splits_latin {
            found.extend(node.entries(self.vocabulary).map(|entry| (entry, at, cost)));
        }
        for (its, next) in &node.next {
            if *its == letter {
                self.follow(next, at + 1, cost, may_mend, found);
            } else if *its == ' ' {
                self.follow(next, at, cost, may_mend, found);
            } else if cost == 0 && !letter.is_ascii() && sound_alike(*its, letter) {
                self.follow(next, at + 1, MISSPELT, may_mend, found);
            } else if may_mend && at > 0 && self.letters[at - 1] != ' ' {
                // A letter is missing here, or has changed places with the next one.
                self.follow(next, at, MISSPELT, false, found);
                let swapped = next.next.iter().find(|it| it.0 == letter && self.letters.get(at + 1) == Some(its));
                swapped.into_iter().for_each(|it| self.follow(&it.1, at + 2, MISSPELT, false, found));
            }
        }
        if may_mend && at > 0 && self.letters[at - 1] == letter {
            self.follow(node, at + 1, MISSPELT, false, found);
        }
    }

    /// What an entry costs after the word before it, if it can stand there at all.
    fn cost(&self, entry: &Entry, after: After, starts_word: bool, span: std::ops::Range<usize>) -> Option<u32> {
        let ends_word = self.letters[span.end] == ' ';
        let extra = match entry.follows {
            // A filler of one syllable could otherwise swallow a part of any word.
            Follows::Nothing if entry.meaning.is_empty() && entry.stem.is_none() && span.len() <= 3 => {
                (is_complete(after) && starts_word && ends_word).then_some(0)?
            }
            Follows::Nothing => is_complete(after).then_some(if starts_word { 0 } else { MISSING_SPACE })?,
            Follows::Noun => (after == After::Noun).then_some(u32::from(starts_word) * SPACE_BEFORE_PARTICLE)?,
            Follows::AnyWord => (is_complete(after) && after != After::Nothing)
                .then_some(1 + u32::from(starts_word) * SPACE_BEFORE_PARTICLE)?,
            Follows::Stem(stem) => (after == After::Stem(stem) && !(starts_word && is_final(self.letters[span.start])))
                .then_some(u32::from(starts_word) * SPACE_BEFORE_ENDING)?,
        };
        let says_nothing =
            matches!(entry.meaning, [] | [Word::Label(Label("<quality>"))]) && entry.follows == Follows::Nothing;
        Some(WORD + extra + u32::from(says_nothing) * SAYS_NOTHING)
    }

    fn reach(&mut self, end: usize, after: After, step: Step) {
        let end = end + usize::from(self.letters[end] == ' ');
        let state = STATES.iter().position(|&it| it == after).unwrap_or_default();
        let best = &mut self.best[end][state];
        if best.is_none_or(|best| step.cost < best.cost) {
            *best = Some(step);
        }
    }

    /// Walks back along the cheapest way.
    fn sentence(&self) -> Sentence {
        let mut at = self.letters.len();
        let ends = (0..STATES.len()).filter(|&state| is_complete(STATES[state]));
        let cheapest = ends.filter_map(|state| Some((self.best[at][state]?.cost, state))).min();
        let mut state = cheapest.map_or(0, |(_, state)| state);
        let mut sentence = Sentence::default();
        let mut has_ending = false;
        while let Some(step) = self.best[at][state].filter(|_| at > 0) {
            let text = || String::from_iter(self.letters[step.from.0..at].iter().copied().nfc()).trim().to_owned();
            // 잡아 is a stem, and also a whole verb.
            if STATES[state] == After::Stem(Stem::Joined) && !has_ending {
                sentence.words.push(Word::Ending(Ending::Plain));
            }
            let words = match step.read {
                Read::Entry(entry) => entry.meaning.to_vec(),
                Read::Digits if self.vocabulary == Vocabulary::Count => vec![Word::Digits],
                Read::Digits if self.vocabulary == Vocabulary::Card => {
                    vec![text().parse().map_or(Word::Digits, Word::Amount)]
                }
                Read::Digits => digits(&text(), sentence.words.last()),
                Read::Unknown => vec![Word::Unknown],
            };
            if matches!(words[..], [Word::Unknown | Word::Digits]) {
                sentence.unread.push(text());
            }
            has_ending = matches!(step.read, Read::Entry(Entry { follows: Follows::Stem(_), .. }));
            sentence.words.extend(words.into_iter().rev());
            (at, state) = step.from;
        }
        sentence.words.reverse();
        sentence.unread.reverse();
        sentence
    }
}

fn is_complete(after: After) -> bool {
    !matches!(after, After::Stem(Stem::Plain | Stem::Linked))
}

/// One digit is a count, two are a point, and four are two points.
fn digits(text: &str, next: Option<&Word>) -> Vec<Word> {
    let point = |digits: &str| digits.parse::<u8>().ok().and_then(|it| Point::try_from(it).ok()).map(Word::Point);
    let is_count = text.len() == 1 || matches!(next, Some(Word::Steps | Word::Items));
    let words = match text.len() {
        _ if is_count => text.parse().ok().map(|number| vec![Word::Number(number)]),
        2 => point(text).map(|point| vec![point]),
        4 => point(&text[..2]).zip(point(&text[2..])).map(|(from, to)| vec![from, to]),
        _ => None,
    };
    words.unwrap_or_else(|| vec![Word::Digits])
}
