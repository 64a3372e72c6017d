//! A move in everyday words, before a position gives it meaning.

use super::case::{Pieces, Rank};
use super::lexicon::Vocabulary;
use super::scan::Sentence;
use super::word::{Ending, Heading, Mark, Owner, Verb, Word};
use crate::janggi::{Point, Role};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Spoken {
    pub mover: Pieces,
    /// Present if the move is said to capture.
    pub victim: Option<Pieces>,
    pub from: Option<Point>,
    pub to: Option<Point>,
    /// A point with no particle, which may be either.
    pub point: Option<Point>,
    pub headings: Vec<Heading>,
    pub steps: Option<u8>,
    pub checks: bool,
    /// Whether it goes to the point in front of the general, as 면포 does.
    pub is_to_face: bool,
    /// Whether it may be no order at all: one of its words was not understood, and might be a "don't", or it only
    /// says what its speaker means to capture, as in `차 잡는다`. Such a move is never certain.
    pub has_gaps: bool,
}

/// A piece in a sentence, with the particle or preposition that marks it.
struct Mention {
    pieces: Pieces,
    mark: Option<Mark>,
    is_after_verb: bool,
}

impl Spoken {
    /// Absent unless it tells a piece to go somewhere, or singles one out. What has happened, or must not, is no move.
    pub fn read(text: &str) -> Option<Spoken> {
        let sentence = Sentence::read(text, Vocabulary::Move);
        let mut words = sentence.words.clone();
        words.retain(|&word| word != Word::Unknown);
        let mut spoken = Spoken { has_gaps: !sentence.is_whole(), ..Spoken::default() };
        let (mut mentions, mut described) = (Vec::new(), 0);
        let (mut captures, mut withdraws) = (false, false);
        for (at, &word) in words.iter().enumerate() {
            let after = &words[at + 1..];
            // English puts its marks before a phrase, and Korean after it.
            let beside = if sentence.is_english {
                words[..at - described].last()
            } else {
                after.iter().find(|it| !matches!(it, Word::Named(_)))
            };
            let mark = if let Some(&Word::Mark(mark)) = beside { Some(mark) } else { None };
            match word {
                Word::Piece(_) | Word::HorseOrPiece => {
                    let end = at + 1 + usize::from(matches!(after.first(), Some(Word::Named(_))));
                    let pieces = pieces(&words[at - std::mem::take(&mut described)..end])?;
                    mentions.push(Mention { pieces, mark, is_after_verb: captures });
                }
                // In `졸 앞에 병`, the 병 is in front of the 졸, and not the foremost of its kind.
                Word::Way(heading)
                    if at > 0 && is_piece(words[at - 1]) && mark == Some(Mark::At) && leads_to_piece(after) =>
                {
                    spoken.headings.push(heading);
                }
                _ if described > 0 || (starts_description(word) && leads_to_piece(after)) => described += 1,
                // `상 옆에 둬` puts something beside the table.
                Word::Way(_) if mark == Some(Mark::At) => return None,
                Word::Way(heading) => spoken.headings.push(heading),
                Word::Point(point) => spoken.note_point(point, mark)?,
                Word::Number(count) if after.first() == Some(&Word::Steps) || sentence.is_english => {
                    spoken.steps.replace(count).is_none().then_some(())?;
                }
                Word::Verb(Verb::Capture) => captures = true,
                Word::Verb(Verb::GiveCheck) | Word::Check => spoken.checks = true,
                Word::Mark(Mark::And | Mark::By) => return None,
                // The piece that is jumped and "all the way" are not checked against the board, so the move is asked about.
                Word::Verb(Verb::Jump) | Word::Far => spoken.has_gaps = true,
                // `차 빼` takes a piece away to anywhere, and `차 빼 줘` asks for a car to be moved.
                Word::Verb(Verb::Flee) if !sentence.has(Word::Favour) => withdraws = true,
                Word::Face => spoken.is_to_face = true,
                Word::Ending(
                    Ending::Plain
                    | Ending::State
                    | Ending::Will
                    | Ending::Lets
                    | Ending::Order
                    | Ending::And
                    | Ending::Purpose,
                ) => {}
                Word::Ending(Ending::Nominal) if after.is_empty() => {}
                Word::Verb(Verb::Go) | Word::Steps | Word::Mark(_) | Word::Named(_) | Word::Favour | Word::Speaker => {}
                _ => return None,
            }
        }
        // `차가 졸 먹는다` may only tell what is going to happen.
        spoken.has_gaps |=
            sentence.has(Word::Ending(Ending::State)) && mentions.iter().any(|it| it.mark == Some(Mark::Subject));
        spoken.cast(mentions, captures, sentence.is_english)?;
        let is_order = |word: &Word| {
            !matches!(word, Word::Ending(Ending::State | Ending::Will | Ending::Lets | Ending::And | Ending::Purpose))
        };
        spoken.has_gaps |= spoken.mover.role.is_none() && !spoken.singles_out() && !words.iter().all(is_order);
        let is_one_slip = sentence.unread.len() == 1 && spoken.is_directed() && spoken.singles_out();
        let is_bare_order = withdraws && spoken.mover.role.is_some() && words.iter().all(is_order);
        spoken.has_gaps |= withdraws && !spoken.is_directed();
        ((spoken.says_enough() || is_bare_order) && (sentence.is_whole() || is_one_slip)).then_some(spoken)
    }

    /// Whether a text holds nothing but digits and the words of a move, so that it may be a mistyped one.
    pub fn may_be_mistyped(text: &str) -> bool {
        let is_slip = |word: &String| word.is_ascii() && word.contains(|letter: char| letter.is_ascii_digit());
        Sentence::read(text, Vocabulary::Move).unread.iter().all(is_slip)
    }

    fn note_point(&mut self, point: Point, mark: Option<Mark>) -> Option<()> {
        let slot = match mark {
            Some(Mark::From) => &mut self.from,
            Some(Mark::To) => &mut self.to,
            _ if self.from.or(self.point).is_some() => &mut self.to,
            _ => &mut self.point,
        };
        slot.replace(point).is_none().then_some(())
    }

    /// Decides which piece moves, and which is captured.
    fn cast(&mut self, mut mentions: Vec<Mention>, captures: bool, is_english: bool) -> Option<()> {
        let acts = |it: &Mention| match it.mark {
            Some(Mark::To | Mark::With | Mark::Subject) => true,
            _ => !captures || (is_english && !it.is_after_verb),
        };
        let first_of_two = || mentions.iter().position(|it| mentions.len() > 1 && it.mark != Some(Mark::Object));
        if let Some(index) = mentions.iter().position(acts).or_else(first_of_two) {
            self.mover = mentions.remove(index).pieces;
        }
        self.victim = captures.then(|| mentions.pop().map(|it| it.pieces).unwrap_or_default());
        let takes_own = self.victim.as_ref().is_some_and(|it| matches!(it.owner, Some(Owner::Mine | Owner::Own)));
        (mentions.is_empty() && self.mover.owner != Some(Owner::Enemy) && !takes_own).then_some(())
    }

    /// Whether it says anything of where the piece goes.
    pub fn is_directed(&self) -> bool {
        self.to.is_some()
            || self.victim.is_some()
            || self.steps.is_some()
            || self.checks
            || self.is_to_face
            || !self.headings.is_empty()
    }

    /// Whether it names one piece by its point or its place, as people do only when they mean the board.
    pub fn singles_out(&self) -> bool {
        self.from.or(self.point).is_some() || !self.mover.rank.is_empty() || self.is_to_face
    }

    /// Whether people also say this of cars and dinners: it gives no way to go, or no piece that goes.
    pub fn is_everyday(&self) -> bool {
        !self.is_directed() || (self.mover.role.is_none() && !self.singles_out())
    }

    fn says_enough(&self) -> bool {
        let names_victim = self.victim.as_ref().is_some_and(|it| it.role.is_some());
        match self.mover.role {
            Some(_) => self.is_directed() || self.singles_out(),
            None => names_victim || (self.singles_out() && self.is_directed()),
        }
    }
}

impl Pieces {
    /// Pieces named by themselves, as after `/moves`: `빨간 마`, `내 왼쪽 차`, `82`.
    pub fn read(text: &str) -> Option<Pieces> {
        let sentence = Sentence::read(text, Vocabulary::Move);
        let mut words = sentence.words.clone();
        words.retain(|&word| {
            !matches!(
                word,
                Word::Path | Word::Open(_) | Word::Verb(Verb::Go) | Word::Ending(Ending::Plain | Ending::Ask)
            )
        });
        pieces(&words)
    }
}

/// One noun phrase, and nothing else.
pub fn pieces(words: &[Word]) -> Option<Pieces> {
    let mut pieces = Pieces::default();
    for &word in words {
        let is_new = match word {
            Word::Piece(role) => pieces.role.replace(role).is_none(),
            Word::HorseOrPiece => pieces.role.replace(Role::Horse).is_none(),
            Word::Named(side) => pieces.named.replace(side).is_none(),
            Word::Owner(owner) => pieces.owner.replace(owner).is_none(),
            Word::Point(point) => pieces.point.replace(point).is_none(),
            Word::Mark(_) | Word::Spot | Word::Verb(Verb::Exist) | Word::Ending(Ending::Relative) => true,
            _ => {
                pieces.rank.push(match word {
                    Word::Way(heading) => Rank::Way(heading),
                    Word::Centre => Rank::Middle,
                    Word::Edge => Rank::Edge,
                    Word::Nth(nth) => Rank::Nth(nth),
                    _ => return None,
                });
                true
            }
        };
        is_new.then_some(())?;
    }
    (pieces.role.is_some() || pieces.point.is_some()).then_some(pieces)
}

fn is_piece(word: Word) -> bool {
    matches!(word, Word::Piece(_) | Word::HorseOrPiece | Word::Named(_))
}

fn starts_description(word: Word) -> bool {
    matches!(word, Word::Way(_) | Word::Centre | Word::Edge | Word::Nth(_) | Word::Owner(_))
}

/// Whether only words of place stand between here and a piece, as in `왼쪽에서 두 번째 졸`.
fn leads_to_piece(words: &[Word]) -> bool {
    let describes = |word: &&Word| {
        starts_description(**word)
            || matches!(word, Word::Mark(Mark::From | Mark::At | Mark::Of) | Word::Spot)
            || matches!(word, Word::Verb(Verb::Exist) | Word::Ending(Ending::Relative))
    };
    words.iter().find(|word| !describes(word)).is_some_and(|&word| is_piece(word))
}
