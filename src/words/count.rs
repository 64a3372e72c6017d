//! Lists of pieces: those that are left on a wooden board, or those that have been captured.

use super::lexicon::Vocabulary;
use super::scan::Sentence;
use super::word::{Mark, Owner, Tally, Word};
use crate::janggi::{Armies, BySide, Piece, Role, Side};

/// A word of a list of pieces.
#[derive(Clone, Debug, PartialEq)]
pub enum Listed {
    Side(Side),
    Role(Role),
    /// Its digits, since `05` is a point and `5` is not.
    Number(String),
    Tally(Tally),
    /// The side before it is the one that acts: `초가`.
    Subject,
    Turn,
}

#[derive(Clone, Debug, PartialEq)]
pub enum CountError {
    Unread(String),
    /// A piece or a number that belongs to nothing.
    Loose,
    SideMissing(Side),
    TooMany(Piece),
    GeneralTaken,
}

/// A side, the pieces that follow it, and what is said of them.
struct Section {
    side: Side,
    is_subject: bool,
    tally: Option<Tally>,
    pieces: Vec<Listed>,
}

/// The error is the first word that it cannot read.
pub fn list(text: &str) -> Result<Vec<Listed>, String> {
    let sentence = Sentence::read(text, Vocabulary::Count);
    let mut unread = sentence.unread.iter().cloned();
    let mut listed = Vec::new();
    for (at, &word) in sentence.words.iter().enumerate() {
        let next = sentence.words.get(at + 1);
        listed.push(match word {
            Word::Owner(Owner::Han) if next == Some(&Word::Items) => Listed::Number("1".to_owned()),
            Word::Owner(owner) if let Some(side) = owner.side() => Listed::Side(side),
            Word::Piece(role) => Listed::Role(role),
            Word::HorseOrPiece => Listed::Role(Role::Horse),
            // "a" is the guard's letter, unless a piece follows.
            Word::That if matches!(next, Some(Word::Piece(_))) => Listed::Number("1".to_owned()),
            Word::That => Listed::Role(Role::Guard),
            Word::Number(number) => Listed::Number(number.to_string()),
            Word::Digits => Listed::Number(unread.next().unwrap_or_default()),
            Word::Tally(tally) => Listed::Tally(tally),
            Word::Mark(Mark::Subject | Mark::Topic) if matches!(listed.last(), Some(Listed::Side(_))) => {
                Listed::Subject
            }
            Word::Turn => Listed::Turn,
            Word::Unknown => return Err(unread.next().unwrap_or_default()),
            _ => continue,
        });
    }
    Ok(listed)
}

/// The pieces that a list leaves on the board.
pub fn count(text: &str) -> Result<Armies, CountError> {
    let sections = sections(list(text).map_err(CountError::Unread)?).ok_or(CountError::Loose)?;
    // For each side: whether its list is of the pieces that are gone, and the list.
    let mut lists: BySide<Option<(bool, [u32; 7])>> = BySide::default();
    let mut tallies: BySide<Option<Tally>> = BySide::default();
    for section in &sections {
        let tally = section.tally.unwrap_or(Tally::Left);
        let side = if tally == Tally::Took { !section.side } else { section.side };
        // What one side took and what the other lost may be the same pieces.
        if tallies[side].replace(tally).is_some_and(|before| before != tally) {
            return Err(CountError::Loose);
        }
        add(&mut lists[side].get_or_insert((tally != Tally::Left, [0; 7])).1, &section.pieces, text.is_ascii())?;
    }
    let has_losses = Side::ALL.into_iter().any(|side| lists[side].is_some_and(|(are_gone, _)| are_gone));
    if let Some(side) = Side::ALL.into_iter().find(|&side| lists[side].is_none() && !has_losses) {
        return Err(CountError::SideMissing(side));
    }
    let listed = |piece: Piece| {
        lists[piece.side].map_or((true, 0), |(are_gone, counts)| (are_gone, counts[piece.role as usize]))
    };
    let mut pieces = Side::ALL.into_iter().flat_map(|side| Role::ALL.map(|role| role.of(side)));
    match pieces.find(|&piece| listed(piece).1 > piece.role.in_army()) {
        Some(piece) => Err(CountError::TooMany(piece)),
        None if Side::ALL.into_iter().any(|side| listed(Role::General.of(side)) == (true, 1)) => {
            Err(CountError::GeneralTaken)
        }
        None => Ok(Armies::from_fn(|piece| match listed(piece) {
            (true, gone) => piece.role.in_army() - gone,
            (false, left) => left,
        })),
    }
}

/// Splits a list at each side, and works out which word says what of which section.
fn sections(words: Vec<Listed>) -> Option<Vec<Section>> {
    let mut sections: Vec<Section> = Vec::new();
    // A word before a side heads all that follows: `잡힌 기물 초 … 한 …`.
    let mut heading = None;
    let mut words = words.into_iter().peekable();
    while let Some(word) = words.next() {
        let heads_next = matches!(words.peek(), Some(Listed::Side(_)));
        // In `초 차를 한이 잡았어`, the pieces come before the side that took them.
        if let [.., owner, taker] = &mut sections[..]
            && word == Listed::Tally(Tally::Took)
            && taker.is_subject
            && taker.pieces.is_empty()
            && (owner.side, owner.is_subject, owner.tally) == (!taker.side, false, None)
            && (heads_next || words.peek().is_none())
        {
            owner.tally = Some(Tally::Lost);
            sections.pop();
            continue;
        }
        match (word, sections.last_mut()) {
            // In `초가 한 차 잡음` and "cho took han's chariot", the second side only says whose the pieces were.
            (Listed::Side(side), Some(last))
                if side != last.side
                    && last.pieces.is_empty()
                    && (last.is_subject || last.tally == Some(Tally::Took)) =>
            {
                last.tally.is_none_or(|it| it == Tally::Took).then_some(())?;
                last.is_subject = false;
                last.pieces.push(Listed::Side(side));
            }
            (Listed::Side(side), _) => {
                sections.push(Section { side, is_subject: false, tally: None, pieces: Vec::new() })
            }
            (Listed::Subject, Some(last)) => last.is_subject = true,
            (Listed::Tally(tally), None) => heading = Some(if tally == Tally::Captured { Tally::Lost } else { tally }),
            (Listed::Tally(tally), Some(last)) => {
                let tally = match tally {
                    Tally::Captured if last.pieces.is_empty() => Tally::Took,
                    Tally::Captured => Tally::Lost,
                    tally => tally,
                };
                // After a heading, a second one could end this section or head the next.
                (last.tally.is_none_or(|it| it == tally) && !(heads_next && heading.is_some_and(|it| it != tally)))
                    .then_some(())?;
                last.tally = Some(tally);
            }
            (word @ (Listed::Role(_) | Listed::Number(_)), Some(last)) => last.pieces.push(word),
            _ => return None,
        }
    }
    // 한 is also "one", as it may be in `초 한 차` and `초 차 한 마 한 포`.
    let hans = Vec::from_iter(sections.iter().filter(|it| it.side == Side::Han));
    let is_empty = |(at, it): (usize, &Section)| {
        it.pieces.is_empty() && (at + 1 < sections.len() || it.tally == Some(Tally::Took))
    };
    if (hans.len() > 1 && hans.iter().any(|it| it.tally.is_none())) || sections.iter().enumerate().any(is_empty) {
        return None;
    }
    // One word may serve both sides: `초 차 한 포 잡힘`, "cho lost a chariot, han a cannon".
    let mut said = Vec::from_iter(sections.iter().filter_map(|it| it.tally));
    said.dedup();
    let shared = heading.or(said.first().copied());
    for section in &mut sections {
        (section.tally.is_some() || heading.is_some() || said.len() < 2).then_some(())?;
        section.tally = section.tally.or(shared);
        if let Some(&Listed::Side(owner)) = section.pieces.first() {
            (section.tally == Some(Tally::Took) && owner != section.side).then(|| section.pieces.remove(0))?;
        }
    }
    (!sections.is_empty()).then_some(sections)
}

/// A number stands before its piece in English, and in any list that starts with one. Otherwise it stands after.
fn add(counts: &mut [u32; 7], words: &[Listed], is_english: bool) -> Result<(), CountError> {
    if matches!(words, [Listed::Number(zero)] if zero == "0") {
        return Ok(());
    }
    let is_number = |word: &Listed| matches!(word, Listed::Number(_));
    let mut words = words.to_vec();
    if !words.last().is_some_and(is_number) && (is_english || words.first().is_some_and(is_number)) {
        words.reverse();
    }
    for entry in words.chunk_by(|_, next| is_number(next)) {
        let (role, count) = match entry {
            [Listed::Role(role)] => (role, 1),
            [Listed::Role(role), Listed::Number(digits)] => (role, digits.parse().unwrap_or(u32::MAX)),
            _ => return Err(CountError::Loose),
        };
        counts[*role as usize] = counts[*role as usize].saturating_add(count);
    }
    Ok(())
}
