//! What follows `/score`.

use std::fmt;

use super::piece_words::{self, Word};
use super::{Args, first_word};
use crate::janggi::{Armies, BySide, Piece, Role, Side};

#[derive(Clone, Debug, PartialEq)]
pub enum ScoreRequest {
    Game,
    List {
        typed: String,
        left: Result<Armies, CountError>,
    },
    /// The buttons for counting, which start from these pieces.
    Counter(Armies),
    /// One of those buttons.
    Fewer(Piece),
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

impl Args for ScoreRequest {
    fn read(text: &str) -> ScoreRequest {
        let (first, rest) = first_word(text);
        match first.as_str() {
            "" => ScoreRequest::Game,
            "count" | "세기" if rest.is_empty() => ScoreRequest::Counter(Armies::whole()),
            "count" if let Some(armies) = from_digits(rest) => ScoreRequest::Counter(armies),
            "fewer" if let Some(piece) = all_pieces().find(|&piece| name(piece) == rest) => ScoreRequest::Fewer(piece),
            _ => ScoreRequest::List { typed: text.to_owned(), left: count(text) },
        }
    }
}

impl fmt::Display for ScoreRequest {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            ScoreRequest::Game => Ok(()),
            ScoreRequest::List { typed, .. } => f.write_str(typed),
            ScoreRequest::Counter(armies) => {
                write!(f, "count {}", String::from_iter(all_pieces().map(|piece| armies.count(piece).to_string())))
            }
            ScoreRequest::Fewer(piece) => write!(f, "fewer {}", name(*piece)),
        }
    }
}

fn all_pieces() -> impl Iterator<Item = Piece> {
    Side::ALL.into_iter().flat_map(|side| Role::ALL.map(|role| role.of(side)))
}

fn name(piece: Piece) -> String {
    format!("{} {}", piece.side.name(), piece.role.name())
}

fn from_digits(text: &str) -> Option<Armies> {
    let counts: Vec<u32> = text.chars().map(|digit| digit.to_digit(10)).collect::<Option<_>>()?;
    let count = |piece: Piece| counts[piece.side as usize * Role::ALL.len() + piece.role as usize];
    (counts.len() == all_pieces().count()).then(|| Armies::from_fn(count))
}

/// The pieces that a list leaves on the board.
fn count(text: &str) -> Result<Armies, CountError> {
    let mut words = piece_words::read(text).map_err(CountError::Unread)?;
    let (has_took, has_lost) = (words.contains(&Word::Took), words.contains(&Word::Lost));
    if (has_took && has_lost) || words.contains(&Word::Turn) {
        return Err(CountError::Loose);
    }
    words.retain(|word| !matches!(word, Word::Took | Word::Lost));
    let mut listed: BySide<Option<[u32; 7]>> = BySide::default();
    for section in words.chunk_by(|_, next| !matches!(next, Word::Side(_))) {
        let [Word::Side(side), pieces @ ..] = section else { return Err(CountError::Loose) };
        add(listed[if has_took { !*side } else { *side }].get_or_insert_default(), pieces)?;
    }
    let are_gone = has_took || has_lost;
    if let Some(side) = Side::ALL.into_iter().find(|&side| listed[side].is_none() && !are_gone) {
        return Err(CountError::SideMissing(side));
    }
    let count = |piece: Piece| listed[piece.side].map_or(0, |counts| counts[piece.role as usize]);
    match all_pieces().find(|&piece| count(piece) > piece.role.in_army()) {
        Some(piece) => Err(CountError::TooMany(piece)),
        None if are_gone && Side::ALL.into_iter().any(|side| count(Role::General.of(side)) > 0) => {
            Err(CountError::GeneralTaken)
        }
        None => Ok(Armies::from_fn(|it| if are_gone { it.role.in_army() - count(it) } else { count(it) })),
    }
}

/// A number stands before its piece or after it. If a side's list starts with one, they all stand before.
fn add(counts: &mut [u32; 7], words: &[Word]) -> Result<(), CountError> {
    if matches!(words, [Word::Number(zero)] if zero == "0") {
        return Ok(());
    }
    let is_number = |word: &Word| matches!(word, Word::Number(_));
    let mut words = words.to_vec();
    if words.first().is_some_and(is_number) {
        words.reverse();
    }
    for entry in words.chunk_by(|_, next| is_number(next)) {
        let (role, count) = match entry {
            [Word::Role(role)] => (role, 1),
            [Word::Role(role), Word::Number(digits)] => (role, digits.parse().unwrap_or(u32::MAX)),
            _ => return Err(CountError::Loose),
        };
        counts[*role as usize] = counts[*role as usize].saturating_add(count);
    }
    Ok(())
}
