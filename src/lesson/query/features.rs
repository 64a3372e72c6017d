//! A question as the signs that tell what it is about.

use std::hash::{DefaultHasher, Hash, Hasher};

use unicode_normalization::UnicodeNormalization;

use super::grammar::{mentions, roles};
use super::topic::Topic;
use super::words::words;

/// Stands for the name of any piece, so that what is learnt of one serves for all.
const PIECE: &str = "◎";

/// Each sign's hash and its strength. The strengths' squares add up to one.
pub fn features(text: &str) -> Vec<(u64, f32)> {
    let mut words = words(text);
    let mut signs = Signs::default();
    let found = mentions(&words);
    if let Some((actor, other)) = roles(&words, &found) {
        signs.add(("actor", actor, other.is_some()), 1.5);
        signs.add(("pieces", found.len()), 1.5);
    }
    let joined = words.concat();
    for topic in Topic::all().filter(|topic| !matches!(topic, Topic::Piece(_))) {
        let is_said = |name: &str| match name.is_ascii() {
            true => words.iter().any(|word| word.trim_end_matches('s') == name.trim_end_matches('s')),
            false => name.chars().nth(1).is_some() && joined.contains(name),
        };
        if topic.names().any(is_said) {
            signs.add(("name", topic), 2.5);
        }
    }
    for mention in found.iter().rev() {
        let word = &mut words[mention.word];
        signs.add(("piece", &word[mention.span.clone()]), 1.0);
        word.replace_range(mention.span.clone(), PIECE);
    }
    for word in &words {
        signs.add(("word", word), 1.0);
        let lengths = if word.is_ascii() { 4..=5 } else { 1..=2 };
        lengths.for_each(|length| signs.add(("start", String::from_iter(word.chars().take(length))), 1.0));
    }
    if joined.is_ascii() {
        words.windows(2).for_each(|pair| signs.add(("pair", pair), 0.8));
        signs.add_runs(&words.join(" "), 4, 0.4);
    } else {
        // Runs across words need no spaces, and runs of sounds outlast a typo or another ending.
        let joined = words.concat();
        [(1, 0.6), (2, 1.0), (3, 0.6)]
            .into_iter()
            .for_each(|(length, strength)| signs.add_runs(&joined, length, strength));
        [4, 5].into_iter().for_each(|length| signs.add_runs(&sounds(&joined), length, 0.45));
    }
    signs.normalised()
}

#[derive(Default)]
struct Signs(Vec<(u64, f32)>);

impl Signs {
    fn add(&mut self, sign: impl Hash, strength: f32) {
        let mut hasher = DefaultHasher::new();
        sign.hash(&mut hasher);
        self.0.push((hasher.finish(), strength));
    }

    fn add_runs(&mut self, text: &str, length: usize, strength: f32) {
        Vec::from_iter(text.chars()).windows(length).for_each(|run| self.add(run, strength));
    }

    fn normalised(mut self) -> Vec<(u64, f32)> {
        self.0.sort_by_key(|sign| sign.0);
        self.0.dedup_by_key(|sign| sign.0);
        let length = self.0.iter().map(|sign| sign.1 * sign.1).sum::<f32>().sqrt();
        self.0.into_iter().map(|(sign, strength)| (sign, strength / length)).collect()
    }
}

/// Its jamo, with those that people mix up made one.
fn sounds(text: &str) -> String {
    let plain = |jamo: char| match jamo {
        // The tense consonants are each one after their plain ones.
        'ᄁ' | 'ᄄ' | 'ᄈ' | 'ᄊ' | 'ᄍ' => char::from_u32(u32::from(jamo) - 1).unwrap_or(jamo),
        'ᅢ' | 'ᅤ' | 'ᅨ' => 'ᅦ',
        'ᅫ' | 'ᅰ' => 'ᅬ',
        'ᆻ' => 'ᆺ',
        _ => jamo,
    };
    text.nfd().map(plain).collect()
}
