//! Words grouped into phrases and verbs. Both languages come out in Korean order, with each verb after its phrases.

use super::word::{Ending, Mark, Owner, Verb, Word};
use crate::janggi::{Role, Side};

#[derive(Clone, Debug)]
pub enum Item {
    Phrase(Phrase),
    Verb(Predicate),
}

/// A piece with the words that say where it is, or else a place or a manner.
#[derive(Clone, Debug, Default)]
pub struct Phrase {
    pub piece: Option<Noun>,
    pub words: Vec<Word>,
    pub mark: Option<Mark>,
    pub is_only: bool,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Noun {
    pub role: Option<Role>,
    /// 말 is a horse if it moves, and any piece if it does not.
    pub may_be_horse: bool,
    pub is_pronoun: bool,
    pub owner: Option<Owner>,
    pub named: Option<Side>,
    pub count: Option<u8>,
    /// "That horse", which was named before.
    pub is_that: bool,
    pub is_another: bool,
}

#[derive(Clone, Copy, Debug)]
pub struct Predicate {
    pub verb: Verb,
    pub is_negated: bool,
    pub is_past: bool,
    pub ending: Ending,
}

impl Phrase {
    pub fn has(&self, word: Word) -> bool {
        self.words.contains(&word)
    }

    /// Whether it says where something is from the point of view of a piece: "behind", "in the way".
    pub fn is_relative(&self) -> bool {
        let is_located = self.piece.is_some() || !matches!(self.mark, Some(Mark::To | Mark::From));
        let is_way = |word: &Word| matches!(word, Word::Way(_) | Word::Near);
        self.words.iter().any(|word| matches!(word, Word::Path | Word::Beyond | Word::Screen | Word::Goal))
            || (is_located && self.words.iter().any(is_way) && !self.words.iter().any(|&word| is_zone(word)))
    }

    /// Whether it names a side of something, and no more: `앞으로`, `바로 옆 빈칸에`.
    pub fn has_side(&self) -> bool {
        use super::word::Heading::*;
        let is_side = |word: &Word| matches!(word, Word::Way(Forward | Back | Sideways | Down | Up));
        self.words.iter().any(is_side) && !self.words.iter().any(|&word| is_zone(word))
    }

    /// Whether it is no more than a number of things.
    pub fn count(&self) -> Option<u8> {
        match self.words[..] {
            _ if self.piece.is_some() => None,
            [Word::Number(count)] | [Word::Number(count), Word::Items] => Some(count),
            [Word::Several, Word::Items] => Some(2),
            _ => None,
        }
    }

    pub fn is_circumstance(&self) -> bool {
        self.words.first().is_some_and(|&word| word.stands_alone())
    }

    pub fn is_empty(&self) -> bool {
        self.piece.is_none() && self.words.is_empty()
    }

    /// Whether a word belongs to it, and does not begin the next phrase.
    pub fn takes(&self, word: Word, next: Option<Word>) -> bool {
        let is_count = |word: Word| matches!(word, Word::Number(_) | Word::Several);
        match word {
            _ if self.is_empty() => true,
            Word::Named(_) | Word::EachOther => true,
            _ if self.piece.is_some() || self.is_circumstance() || word.stands_alone() => false,
            _ if self.has(Word::Items) => is_noun(word),
            _ if is_count(word) && next != Some(Word::Steps) => next.is_some_and(is_noun),
            _ => !(self.has(Word::Steps) && (is_zone(word) || is_count(word))),
        }
    }

    pub fn add(&mut self, word: Word) {
        match word {
            Word::Named(side) => self.piece.iter_mut().for_each(|piece| piece.named = Some(side)),
            _ if is_noun(word) => {
                let role = if let Word::Piece(role) = word { Some(role) } else { None };
                let (may_be_horse, is_pronoun) = (word == Word::HorseOrPiece, matches!(word, Word::It | Word::Speaker));
                let owner = (word == Word::Speaker).then_some(Owner::Mine);
                let mut noun = Noun { role, may_be_horse, is_pronoun, owner, ..Noun::default() };
                while let Some(&last) = self.words.last() {
                    match last {
                        Word::Owner(owner) if noun.owner.is_none_or(|it| it == owner || it == Owner::Own) => {
                            noun.owner = Some(owner);
                        }
                        Word::That => noun.is_that = true,
                        Word::Another => noun.is_another = true,
                        Word::Items => {}
                        Word::Number(count) if noun.count.is_none() => noun.count = Some(count),
                        Word::Several if noun.count.is_none() => noun.count = Some(2),
                        _ => break,
                    }
                    self.words.pop();
                }
                self.piece = Some(noun);
            }
            _ => self.words.push(word),
        }
    }

    /// `상대를 잡아` and `내 앞에` name a piece by its owner alone.
    pub fn finished(mut self) -> Option<Phrase> {
        match self.words[..] {
            _ if self.is_empty() => None,
            [.., Word::Owner(_)] if self.piece.is_none() => {
                self.add(Word::AnyPiece);
                Some(self)
            }
            [Word::Owner(Owner::Mine | Owner::Own), Word::Way(_) | Word::Near, ..]
                if !self.words.iter().any(|&word| is_zone(word)) =>
            {
                self.words.remove(0);
                Some(self)
            }
            _ => Some(self),
        }
    }
}

pub fn is_noun(word: Word) -> bool {
    matches!(word, Word::Piece(_) | Word::HorseOrPiece | Word::AnyPiece | Word::It | Word::Speaker)
}

pub fn is_zone(word: Word) -> bool {
    use Word::*;
    matches!(word, Palace | Outside | Centre | Corner | Flank | Edge | LastRank | Half | Board | River | Point(_))
}

/// The items of a Korean sentence from which the asking has been cut off.
pub fn korean(words: &[Word]) -> Option<Vec<Item>> {
    let mut items = Vec::new();
    let mut open = Phrase::default();
    let mut is_negated = false;
    let close = |open: &mut Phrase, items: &mut Vec<Item>| {
        items.extend(std::mem::take(open).finished().map(Item::Phrase));
    };
    let mut words = words.iter().copied().peekable();
    while let Some(word) = words.next() {
        match word {
            Word::Verb(verb) => {
                close(&mut open, &mut items);
                let mut predicate = Predicate { verb, is_negated, is_past: false, ending: Ending::Plain };
                is_negated = false;
                while let Some(word) = words.next_if(|it| matches!(it, Word::Not | Word::Past | Word::Want)) {
                    predicate.is_negated ^= word == Word::Not;
                    predicate.is_past |= word == Word::Past;
                }
                if let Some(Word::Ending(ending)) = words.next_if(|it| matches!(it, Word::Ending(_))) {
                    predicate.ending = ending;
                }
                while words.next_if(|it| matches!(it, Word::Mark(_))).is_some() {}
                items.push(Item::Verb(predicate));
            }
            Word::Not if matches!(words.peek(), Some(Word::Verb(_))) => is_negated = true,
            // 의 only joins two nouns.
            Word::Mark(Mark::Of) => {}
            Word::Mark(mark) if !open.is_empty() => {
                open.mark = Some(mark);
                close(&mut open, &mut items);
            }
            Word::Mark(Mark::Topic) => {}
            Word::Only if !open.is_empty() => open.is_only = true,
            Word::Only => last_phrase(&mut items)?.is_only = true,
            _ if belongs_in_phrase(word) => {
                if open.is_only || !open.takes(word, words.peek().copied()) {
                    close(&mut open, &mut items);
                }
                open.add(word);
            }
            _ => return None,
        }
    }
    close(&mut open, &mut items);
    Some(items)
}

pub fn last_phrase(items: &mut [Item]) -> Option<&mut Phrase> {
    if let Item::Phrase(phrase) = items.last_mut()? { Some(phrase) } else { None }
}

pub fn belongs_in_phrase(word: Word) -> bool {
    use Word::*;
    !matches!(
        word,
        Verb(_) | May | Not | Cannot | Past | Want | Favour | Mark(_) | Ending(_) | If | Which | Without | Hearsay
    )
}
