//! A move in everyday words, before a position gives it meaning.

use super::move_words::{self, Heading, Word};
use super::words::{holds, words};
use crate::janggi::{Point, Role, fold};

/// The longest text, in characters, that is read as a move.
const LONGEST: usize = 64;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Spoken {
    pub mover: Described,
    /// Present if the move is said to capture.
    pub victim: Option<Described>,
    pub from: Option<Point>,
    pub to: Option<Point>,
    /// A point with no particle, which may be either.
    pub point: Option<Point>,
    pub headings: Vec<Heading>,
    pub steps: Option<u8>,
    pub checks: bool,
    /// Whether any of its words was not understood. That one might be a "don't".
    pub has_gaps: bool,
}

/// A piece by its kind and its place among those of that kind.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Described {
    pub role: Option<Role>,
    /// `Way`, `Middle`, `Edge` or `Nth`.
    pub place: Vec<Word>,
}

/// A piece in a sentence, with the particle or preposition that marks it.
struct Mention {
    piece: Described,
    mark: Option<Word>,
    is_after_verb: bool,
}

impl Spoken {
    /// Absent unless it says both something of a piece and something of where that goes, and does not forbid it.
    pub fn read(text: &str) -> Option<Spoken> {
        if text.chars().nth(LONGEST).is_some() || holds(&words(text), "지마,지말,dont,do not") {
            return None;
        }
        let text = fold(text);
        let mut words = move_words::read(&text);
        words.retain(|&word| word != Word::Filler);
        let mut spoken = Spoken::default();
        let mut mentions = Vec::new();
        let mut place = Vec::new();
        let mut captures = false;
        for (index, &word) in words.iter().enumerate() {
            let before = words[..index - place.len().min(index)].last().copied();
            let after = &words[index + 1..];
            // English puts its marks before a word, and Korean after it.
            let mark = if text.is_ascii() { before } else { after.first().copied() };
            match word {
                Word::Piece(role) => {
                    let piece = Described { role: Some(role), place: std::mem::take(&mut place) };
                    mentions.push(Mention { piece, mark, is_after_verb: captures });
                }
                Word::Way(_) | Word::Middle | Word::Edge | Word::Nth(_) if leads_to_piece(after) => place.push(word),
                Word::Way(heading) => spoken.headings.push(heading),
                Word::Point(point) => spoken.note_point(point, mark),
                Word::Number(count) => spoken.has_gaps |= spoken.steps.replace(count).is_some(),
                Word::Capture => captures = true,
                Word::Check => spoken.checks = true,
                Word::Middle | Word::Edge | Word::Nth(_) | Word::Unknown => spoken.has_gaps = true,
                _ => {}
            }
        }
        spoken.cast(mentions, captures, text.is_ascii());
        spoken.says_enough().then_some(spoken)
    }

    fn note_point(&mut self, point: Point, mark: Option<Word>) {
        let slot = match mark {
            Some(Word::From) => &mut self.from,
            Some(Word::Towards) => &mut self.to,
            _ if self.from.or(self.point).is_some() => &mut self.to,
            _ => &mut self.point,
        };
        self.has_gaps |= slot.replace(point).is_some();
    }

    /// Decides which piece moves, and which is captured.
    fn cast(&mut self, mut mentions: Vec<Mention>, captures: bool, is_english: bool) {
        let acts = |it: &Mention| match it.mark {
            Some(Word::Towards | Word::With | Word::Subject) => true,
            _ => !captures || (is_english && !it.is_after_verb),
        };
        let first_of_two = || mentions.iter().position(|it| mentions.len() > 1 && it.mark != Some(Word::Object));
        if let Some(index) = mentions.iter().position(acts).or_else(first_of_two) {
            self.mover = mentions.remove(index).piece;
        }
        self.victim = captures.then(|| mentions.pop().map(|it| it.piece).unwrap_or_default());
        self.has_gaps |= !mentions.is_empty();
    }

    /// Whether it says anything of where the piece goes.
    pub fn is_directed(&self) -> bool {
        self.to.is_some() || self.victim.is_some() || self.steps.is_some() || self.checks || !self.headings.is_empty()
    }

    fn says_enough(&self) -> bool {
        let has_point = self.from.or(self.point).is_some();
        let names_victim = self.victim.as_ref().is_some_and(|it| it.role.is_some());
        match self.mover.role {
            Some(_) => self.is_directed() || has_point || !self.mover.place.is_empty(),
            None => names_victim || (has_point && self.is_directed()),
        }
    }
}

/// Whether only words of place stand between here and a piece, as in `왼쪽에서 두 번째 졸`.
fn leads_to_piece(words: &[Word]) -> bool {
    let is_place = |word: &&Word| matches!(word, Word::Way(_) | Word::Middle | Word::Edge | Word::Nth(_) | Word::From);
    matches!(words.iter().find(|word| !is_place(word)), Some(Word::Piece(_)))
}
