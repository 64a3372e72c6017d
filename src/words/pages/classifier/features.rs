//! A question as the signs that tell what it is about.

use xxhash_rust::xxh3::xxh3_64_with_seed;

use super::super::grammar::{Mention, mentions, roles};
use super::super::term::{sounds, stem};
use super::super::topic::Topic;
use super::super::words::words;
use crate::janggi::Role;

/// The hash of something that a question holds. It is the same on every machine, since the weights are stored by it.
pub type Sign = u32;

/// Stands for the name of any piece, so that what is learnt of one serves for all.
const PIECE: &str = "◎";

/// What a sign is. Its number seeds the hash.
#[derive(Clone, Copy)]
enum Kind {
    KnownWord,
    Actor,
    PieceCount,
    PieceName,
    TopicName,
    Cue,
    Word,
    Start,
    Pair,
    Run,
}

/// Each sign with its strength. The strengths' squares add up to one.
pub fn features(text: &str) -> Vec<(Sign, f32)> {
    let mut words = words(text);
    let mut signs = Signs::default();
    let found = pieces(&words);
    if let Some((actor, other)) = roles(&words, &found) {
        signs.add(Kind::Actor, &format!("{} {}", actor.name(), other.is_some()), 1.5);
        signs.add(Kind::PieceCount, &found.len().to_string(), 1.5);
    }
    signs.add_names(&words);
    for mention in found.iter().rev() {
        let word = &mut words[mention.word];
        signs.add(Kind::PieceName, &word[mention.span.clone()], 1.0);
        word.replace_range(mention.span.clone(), PIECE);
    }
    for word in &words {
        signs.add(Kind::Word, stem(word), 1.0);
        for length in if word.is_ascii() { 4..=5 } else { 1..=2 } {
            signs.add(Kind::Start, &String::from_iter(word.chars().take(length)), 1.0);
        }
    }
    if words.iter().all(|word| word.is_ascii() || word == PIECE) {
        words.windows(2).for_each(|pair| signs.add(Kind::Pair, &pair.join(" "), 0.8));
        signs.add_runs(&words.join(" "), 4, 0.4);
    } else {
        // Runs across words need no spaces, and runs of sounds outlast a typo or another ending.
        let joined = words.concat();
        for (length, strength) in [(1, 0.6), (2, 1.0), (3, 0.6)] {
            signs.add_runs(&joined, length, strength);
        }
        [4, 5].into_iter().for_each(|length| signs.add_runs(&sounds(&joined), length, 0.45));
    }
    signs.normalised()
}

/// The piece that a question is about, if it names one.
pub fn named_piece(text: &str) -> Option<Role> {
    let words = words(text);
    roles(&words, &pieces(&words)).map(|(actor, _)| actor)
}

/// The sign by which the weights list a word as known.
pub fn word_sign(stem: &str) -> Sign {
    sign(Kind::KnownWord, stem)
}

/// `말` is left out. It means any piece more often than the horse, and the other words tell which.
fn pieces(words: &[String]) -> Vec<Mention> {
    mentions(words).into_iter().filter(|it| &words[it.word][it.span.clone()] != "말").collect()
}

fn sign(kind: Kind, text: &str) -> Sign {
    xxh3_64_with_seed(text.as_bytes(), kind as u64) as Sign
}

#[derive(Default)]
struct Signs(Vec<(Sign, f32)>);

impl Signs {
    fn add(&mut self, kind: Kind, text: &str, strength: f32) {
        self.0.push((sign(kind, text), strength));
    }

    /// The topics that it names, and the groups of `cues.txt` that it has a word of.
    fn add_names(&mut self, words: &[String]) {
        let (joined, spaced) = (words.concat(), format!(" {} ", words.join(" ")));
        let is_said = |name: &str| match name.is_ascii() {
            true => spaced.contains(&format!(" {name} ")) || spaced.contains(&format!(" {name}s ")),
            false => name.chars().nth(1).is_some() && joined.contains(name),
        };
        for topic in Topic::all().filter(|topic| !matches!(topic, Topic::Piece(_)) && topic.names().any(is_said)) {
            self.add(Kind::TopicName, &topic.to_string(), 2.5);
        }
        let is_cue = |cue: &str| match cue.contains('_') || cue.is_ascii() {
            true => spaced.contains(&format!("{}{}", if cue.is_ascii() { " " } else { "" }, cue.replace('_', " "))),
            false => joined.contains(cue),
        };
        for (group, cues) in include_str!("cues.txt").lines().filter_map(|line| line.split_once(": ")) {
            if !group.starts_with('#') && cues.split(' ').any(is_cue) {
                self.add(Kind::Cue, group, 2.5);
            }
        }
    }

    fn add_runs(&mut self, text: &str, length: usize, strength: f32) {
        let bounds = Vec::from_iter(text.char_indices().map(|(at, _)| at).chain([text.len()]));
        bounds.windows(length + 1).for_each(|run| self.add(Kind::Run, &text[run[0]..run[length]], strength));
    }

    fn normalised(mut self) -> Vec<(Sign, f32)> {
        self.0.sort_by_key(|sign| sign.0);
        self.0.dedup_by_key(|sign| sign.0);
        let length = self.0.iter().map(|sign| sign.1 * sign.1).sum::<f32>().sqrt();
        self.0.into_iter().map(|(sign, strength)| (sign, strength / length)).collect()
    }
}
