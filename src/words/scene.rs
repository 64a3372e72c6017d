//! All that a question about a move says, before its pieces have been matched with each other.

use super::phrase::{Noun, Predicate, is_zone};
use super::word::{Heading, Mark, Owner, Verb, Word};
use crate::janggi::Role;

#[derive(Debug, Default)]
pub struct Scene {
    /// Each time that a piece is named. Other fields refer to these by their index.
    pub mentions: Vec<Mention>,
    /// The verbs of action, in order.
    pub acts: Vec<Act>,
    /// The places that are said to be empty.
    pub empty: Vec<Spot>,
    /// The places that are said with no subject, as in `궁성 안이야`.
    pub settings: Vec<Spot>,
    /// What holds of the move as a whole, such as "now", "on the first move" and "in check".
    pub notes: Vec<Word>,
    pub is_supposed: bool,
    /// See [`Case::says_more`](super::Case::says_more).
    pub says_more: bool,
}

/// A place or a manner.
#[derive(Clone, Debug, Default)]
pub struct Spot {
    pub words: Vec<Word>,
    /// The pieces from which it is seen: 마 in `마 앞에`.
    pub anchors: Vec<usize>,
    pub mark: Option<Mark>,
    pub is_only: bool,
}

#[derive(Clone, Debug)]
pub struct Mention {
    pub noun: Noun,
    pub part: Part,
    pub mark: Option<Mark>,
    /// Where it is said to be.
    pub spots: Vec<Spot>,
    pub is_guarded: Option<bool>,
    pub is_checking: bool,
    pub is_only: bool,
    /// Whether it was added after the question.
    pub is_afterthought: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Part {
    /// It stands before the act with this index, and has no part yet.
    Before(usize),
    Mover,
    Jumped,
    Taken,
    /// It is only said to be somewhere, to be protected or to give check.
    Standing,
    Blocker,
    /// Another place is seen from it.
    Anchor,
    /// It protects a piece or attacks a point.
    Guard,
    /// The general that is said to be in check.
    Checked,
    /// It is said not to be there.
    Absent,
    /// It cannot change whether the move is allowed: it is what the move is made for.
    Purpose,
    /// It is the same piece as this other mention.
    Same(usize),
}

#[derive(Clone, Debug)]
pub struct Act {
    pub predicate: Predicate,
    pub spots: Vec<Spot>,
    /// Whether it is the one that is asked about.
    pub is_main: bool,
}

impl Scene {
    pub fn has(&self, note: Word) -> bool {
        self.notes.contains(&note)
    }

    /// Whether an act has this verb, and is not negated.
    pub fn does(&self, verb: Verb) -> bool {
        self.acts.iter().any(|act| act.predicate.verb == verb && !act.predicate.is_negated)
    }

    pub fn does_not(&self, verb: Verb) -> bool {
        self.acts.iter().any(|act| act.predicate.verb == verb && act.predicate.is_negated)
    }

    pub fn add(&mut self, noun: Noun, part: Part) -> usize {
        self.mentions.push(Mention {
            noun,
            part,
            mark: None,
            spots: Vec::new(),
            is_guarded: None,
            is_checking: false,
            is_only: false,
            is_afterthought: false,
        });
        self.mentions.len() - 1
    }

    /// The indices of the mentions that pass a test.
    pub fn those(&self, test: impl Fn(&Mention) -> bool) -> Vec<usize> {
        Vec::from_iter((0..self.mentions.len()).filter(|&id| test(&self.mentions[id])))
    }

    /// The mention that holds all that is known of a piece.
    pub fn root(&self, id: usize) -> usize {
        if let Part::Same(other) = self.mentions[id].part { self.root(other) } else { id }
    }

    /// Makes one piece of two mentions.
    pub fn merge(&mut self, kept: usize, merged: usize) {
        let other = self.mentions[merged].clone();
        self.mentions[merged].part = Part::Same(kept);
        let it = &mut self.mentions[kept];
        it.noun = Noun {
            role: it.noun.role.or(other.noun.role),
            owner: it.noun.owner.or(other.noun.owner),
            named: it.noun.named.or(other.noun.named),
            count: it.noun.count.or(other.noun.count),
            may_be_horse: it.noun.may_be_horse || other.noun.may_be_horse,
            is_pronoun: it.noun.is_pronoun && other.noun.is_pronoun,
            ..it.noun
        };
        it.spots.extend(other.spots);
        it.is_guarded = it.is_guarded.or(other.is_guarded);
        it.is_checking |= other.is_checking;
    }
}

impl Spot {
    pub fn of(words: &[Word]) -> Spot {
        Spot { words: words.to_vec(), ..Spot::default() }
    }

    pub fn has(&self, word: Word) -> bool {
        self.words.contains(&word)
    }

    pub fn has_zone(&self) -> bool {
        self.words.iter().any(|&word| is_zone(word))
    }

    /// Whether it is a point that a move passes over.
    pub fn is_on_way(&self) -> bool {
        let is_point = (self.has(Word::Steps) || self.has(Word::Spot)) && !self.has(Word::Beyond);
        let is_step = |word: &Word| matches!(word, Word::Nth(_)) && is_point;
        self.words.iter().any(|word| matches!(word, Word::Path | Word::Screen) || is_step(word))
    }

    pub fn is_behind(&self) -> bool {
        self.has(Word::Beyond) || self.has(Word::Way(Heading::Back))
    }
}

impl Mention {
    pub fn is_at(&self, word: Word) -> bool {
        self.spots.iter().any(|spot| spot.has(word))
    }

    pub fn is_enemy(&self) -> bool {
        self.noun.owner == Some(Owner::Enemy)
    }

    pub fn is_friend(&self) -> bool {
        matches!(self.noun.owner, Some(Owner::Mine | Owner::Own))
    }

    pub fn is_in_way(&self) -> bool {
        self.part == Part::Blocker || self.spots.iter().any(Spot::is_on_way)
    }

    /// Whether it is said to be somewhere, and nothing is done to it.
    pub fn is_idle(&self) -> bool {
        matches!(self.part, Part::Standing | Part::Blocker)
    }

    /// Its kind, if it is the piece that moves.
    pub fn moving_role(&self) -> Option<Role> {
        self.noun.role.or((self.noun.may_be_horse && !self.noun.is_another).then_some(Role::Horse))
    }

    /// Whether nothing that is said of the two tells them apart.
    pub fn may_be(&self, other: &Mention) -> bool {
        let (one, two) = (self.noun, other.noun);
        one.role.zip(two.role).is_none_or(|(one, two)| one == two)
            && one.count.zip(two.count).is_none_or(|(one, two)| one == two)
            && (one.owner.is_none() || two.owner.is_none() || self.is_enemy() == other.is_enemy())
            && one.named.zip(two.named).is_none_or(|(one, two)| one == two)
            && one.is_another == two.is_another
    }
}

pub fn stays_home(role: Option<Role>) -> bool {
    matches!(role, Some(Role::General | Role::Guard))
}

pub fn slides(role: Option<Role>) -> bool {
    matches!(role, Some(Role::Chariot | Role::Cannon))
}

pub fn leaps(role: Option<Role>) -> bool {
    matches!(role, Some(Role::Horse | Role::Elephant))
}
