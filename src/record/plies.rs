//! Words as plies: the records' own notation, and whatever else the bot reads.

use std::borrow::Cow;
use std::iter::Peekable;
use std::str::Chars;

use super::lettered::Lettered;
use super::scanner::{Scanner, Token};
use crate::janggi::{Point, ReadError, Role, Side, Written, attacks};

/// The most words that one move takes, as in `초 졸 79 → 78`.
const MOST_WORDS: usize = 5;

/// How a record numbers the points.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Coordinates {
    /// The row from the top, then the column.
    #[default]
    Usual,
    /// 구좌표: ten for each column to the left, and the row from Cho's side.
    Old,
}

/// A move of a record.
#[derive(Clone, Copy)]
pub enum Noted {
    Plain(Written),
    /// Its rows may count from 0 or from 1.
    Lettered(Lettered),
}

/// Reads the move that starts with `word`, and moves `after` past any more words that it takes.
pub fn read(word: &str, after: &mut Scanner<'_>, coordinates: Coordinates) -> Option<Noted> {
    if let Some(written) = recorded(word, coordinates) {
        return Some(Noted::Plain(written));
    }
    match Lettered::read(word).filter(|it| coordinates == Coordinates::Usual && (after.is_pgn || it.is_unmistakable()))
    {
        Some(lettered) => Some(Noted::Lettered(lettered)),
        None if after.is_pgn && matches!(word, "--" | "@@@@" | "Z0" | "0000") => Some(Noted::Plain(Written::Pass)),
        None => typed(without_victim(word).as_ref(), after, coordinates).map(Noted::Plain),
    }
}

/// `P65xP55` as `P65x55`.
fn without_victim(word: &str) -> Cow<'_, str> {
    let is_capture = |(before, after): &(&str, &str)| {
        before.ends_with(|it: char| it.is_ascii_digit())
            && matches!(after.as_bytes(), [b'A'..=b'Z', b'0'..=b'9', b'0'..=b'9', ..])
    };
    word.split_once('x')
        .filter(is_capture)
        .map_or(word.into(), |(before, after)| format!("{before}x{}", &after[1..]).into())
}

/// A move in any form that a person may type.
fn typed(word: &str, after: &mut Scanner<'_>, coordinates: Coordinates) -> Option<Written> {
    // Prose is passed over without the cost of the full reader.
    if !word.starts_with(['한', '쉼', '패', '빅']) && !word.contains(char::is_numeric) && !is_keyword(word) {
        return None;
    }
    let (mut text, mut ahead): (String, Scanner<'_>) = (word.to_owned(), *after);
    let mut target: Option<Written> = None;
    let mut numbers: usize = usize::from(word.contains(char::is_numeric));
    for words in 1..=MOST_WORDS {
        let is_worth_reading: bool = numbers > 0 || text.contains(['쉼', '기', '스']) || is_english_word(&text);
        match if is_worth_reading { Written::read(&text) } else { Err(ReadError::NotAMove) } {
            Ok(Written::Step { .. } | Written::Target { .. }) if coordinates == Coordinates::Old => return None,
            // `졸 79` may be the start of `졸 79 78`, but `마83 12` is the start of another move.
            Ok(Written::Step { from, to, role: Some(role), .. })
                if target.is_some() && !attacks::sources(role, from).has(to) =>
            {
                break;
            }
            Ok(written @ Written::Target { .. }) if target.is_none() => (target, *after) = (Some(written), ahead),
            Ok(Written::Target { .. }) | Err(_) => {}
            Ok(written) => {
                *after = ahead;
                return Some(written);
            }
        }
        // A move has at most two points, and at most two words before the first.
        if numbers == 2 || (numbers == 0 && words == 3) {
            break;
        }
        match ahead.token() {
            // A second piece begins the next move.
            Some((0, Token::Word(next))) if target.is_some() && starts_with_piece(next) => break,
            Some((0, Token::Word(next))) if !next.ends_with(['.', ')']) || !next.starts_with(char::is_numeric) => {
                numbers += usize::from(next.contains(char::is_numeric));
                text.extend([" ", next]);
            }
            _ => break,
        }
    }
    target
}

/// Whether a word without digits may start a move.
fn is_keyword(word: &str) -> bool {
    let is_letter = |letter: char| Role::from_letter(letter).is_some() || Side::from_letter(letter).is_some();
    let word: String = word.trim_end_matches(|letter: char| !letter.is_alphanumeric()).to_lowercase();
    is_english_word(&word) || Role::from_word(&word).is_some() || (!word.is_empty() && word.chars().all(is_letter))
}

/// Whether it is one of the moves that are an English word.
fn is_english_word(text: &str) -> bool {
    let word: &str = text.trim_end_matches(|letter: char| !letter.is_alphanumeric());
    ["pass", "bikjang"].iter().any(|known| known.eq_ignore_ascii_case(word))
}

/// `차21` and `Ra2` do. `a2` is a point.
fn starts_with_piece(word: &str) -> bool {
    let mut letters = word.chars().map(|letter| letter.to_ascii_lowercase());
    let (Some(first), second) = (letters.next(), letters.next()) else { return false };
    Role::from_letter(first).is_some() && !(matches!(first, 'a'..='i') && second.is_some_and(char::is_numeric))
}

/// `from [side] piece to [타] [captured] [장군]`. Nearly every ply of a file is this, so it allocates nothing.
fn recorded(word: &str, coordinates: Coordinates) -> Option<Written> {
    if word == "한수쉼" {
        return Some(Written::Pass);
    }
    let role = |letter: char| Role::from_letter(letter).filter(|_| !letter.is_ascii());
    let mut letters: Peekable<Chars<'_>> = word.trim_end_matches("장군").trim_end_matches("멍군").chars().peekable();
    let from: Point = point(&mut letters, coordinates)?;
    let side: Option<Side> = letters.next_if(|&letter| Side::from_letter(letter).is_some()).and_then(Side::from_letter);
    let moved: Role = role(letters.next()?)?;
    let to: Point = point(&mut letters, coordinates)?;
    letters.next_if_eq(&'타');
    letters.next_if(|&letter| Side::from_letter(letter).is_some());
    letters.next_if(|&letter| role(letter).is_some());
    letters.next().is_none().then_some(Written::Step { from, to, role: Some(moved), side })
}

fn point(letters: &mut Peekable<Chars<'_>>, coordinates: Coordinates) -> Option<Point> {
    let first: char = letters.next()?;
    let second: Option<u8> = letters.next_if(char::is_ascii_digit).map(|digit| digit as u8 - b'0');
    match (first, coordinates) {
        // Unlike engines, records count these rows from 0.
        ('a'..='i', _) => Point::new(9 - second?, first as u8 - b'a'),
        ('0'..='9', Coordinates::Usual) => Point::from_digits(first as u8 - b'0', second?),
        ('0'..='9', Coordinates::Old) => {
            let first: u8 = first as u8 - b'0';
            let index: u8 = second.map_or(first, |second| 10 * first + second).checked_sub(1)?;
            Point::new(9 - index % 10, index / 10)
        }
        _ => None,
    }
}

/// Tells ply numbers from points.
#[derive(Default)]
pub struct Numbering {
    /// The last number, or 0 before any.
    pub last: usize,
    /// Whether the list has numbers with no dot.
    bare: bool,
}

impl Numbering {
    /// Whether a word starts with the number that is due.
    pub fn is_next(&self, word: &str) -> bool {
        let mut ahead = Numbering { last: self.last, bare: self.bare };
        ahead.strip(word).is_some() && ahead.last == self.last + 1
    }

    /// Takes a leading number, such as `12.` or `12)`, off a word and returns the rest.
    pub fn strip<'a>(&mut self, word: &'a str) -> Option<&'a str> {
        let (digits, marked): (&str, &str) = word.split_at(word.bytes().take_while(u8::is_ascii_digit).count());
        let number: usize = digits.parse().ok().filter(|_| digits.len() <= 4)?;
        let rest: &str = marked.trim_start_matches(['.', ')', ':']);
        let expected: bool = number == self.last + 1 && !digits.starts_with('0');
        let is_number: bool = match marked {
            "" => expected && (number == 1 || self.bare),
            _ if rest.len() == marked.len() => false,
            _ if marked.starts_with("..") => true,
            // `79.78` is a move.
            _ => expected || digits.len() != 2 || rest.bytes().filter(u8::is_ascii_digit).count() != 2,
        };
        if is_number {
            *self = Numbering { last: number, bare: marked.is_empty() };
        }
        is_number.then_some(rest)
    }
}
