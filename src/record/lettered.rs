//! Moves with a letter for the column, as engines and chess programs write them: `c4d4`, `Pcd4`, `Cfxf10`.

use super::Cause;
use crate::janggi::{Move, Point, Points, Position, Role, attacks};

/// In the order of [`Role`].
const LETTERS: [char; 7] = ['K', 'A', 'R', 'C', 'H', 'E', 'P'];

/// The number of Cho's back row. Most programs count from 1, and WinBoard from 0.
#[derive(Clone, Copy, PartialEq)]
pub struct FirstRow(u8);

impl FirstRow {
    pub const ALL: [FirstRow; 2] = [FirstRow(1), FirstRow(0)];

    fn row(self, number: u8) -> Option<u8> {
        9_u8.checked_sub(number.checked_sub(self.0)?)
    }
}

/// A move as it is written, with its rows still numbers.
#[derive(Clone, Copy)]
pub struct Lettered {
    role: Option<Role>,
    from_column: Option<u8>,
    from_row: Option<u8>,
    to_column: u8,
    to_row: u8,
}

impl Lettered {
    pub fn read(word: &str) -> Option<Lettered> {
        let word = word.is_ascii().then(|| word.trim_end_matches(['+', '#', '!', '?']))?;
        let role = word
            .chars()
            .next()
            .filter(char::is_ascii_uppercase)
            .and_then(|it| Role::from_letter(it.to_ascii_lowercase()));
        let (rest, to_row) = last_number(&word[usize::from(role.is_some())..]);
        let (rest, to_column) = last_column(rest);
        let (rest, from_row) = last_number(rest.strip_suffix(['x', '-']).unwrap_or(rest));
        let (rest, from_column) = last_column(rest);
        rest.is_empty().then_some(Lettered { role, from_column, from_row, to_column: to_column?, to_row: to_row? })
    }

    /// Whether it is a move even outside PGN, where `d4` may be prose and `Ri1` the start of `Ri1 i4`.
    pub fn is_unmistakable(self) -> bool {
        match self.role {
            Some(_) => self.from_column.or(self.from_row).is_some(),
            None => self.from_column.and(self.from_row).is_some(),
        }
    }

    /// A pass comes as a step of the general to its own point.
    pub fn resolve(self, position: &Position, first: FirstRow) -> Result<Move, Cause> {
        let point =
            |column: u8, row: u8| first.row(row).and_then(|row| Point::new(row, column)).ok_or(Cause::Unreadable);
        let to = point(self.to_column, self.to_row)?;
        if let Some((column, row)) = self.from_column.zip(self.from_row) {
            let from = point(column, row)?;
            let is_other = self.role.zip(position.board().role_at(from)).is_some_and(|(named, found)| named != found);
            return if is_other { Err(Cause::WrongPiece) } else { Ok(Move::Step { from, to }) };
        }
        let role = self.role.unwrap_or(Role::Soldier);
        if role == Role::General && position.general(position.turn()) == to {
            return Ok(Move::Step { from: to, to });
        }
        let fitting = movers(position, role, to).those(|from| {
            self.from_column.is_none_or(|column| column == from.column())
                && self.from_row.is_none_or(|row| first.row(row) == Some(from.row()))
        });
        only_step(position, fitting, to)
    }

    /// The points that the move may start from: the one that it names, or else those from which its horse or elephant
    /// could come.
    pub fn origins(self, first: FirstRow) -> Points {
        let point = |column: u8, row: u8| Point::new(first.row(row)?, column);
        match (self.from_column.zip(self.from_row), self.role) {
            (Some((column, row)), _) => point(column, row).map(Points::of),
            (None, Some(role @ (Role::Horse | Role::Elephant))) => {
                point(self.to_column, self.to_row).map(|to| attacks::sources(role, to))
            }
            _ => None,
        }
        .unwrap_or(Points::NONE)
    }
}

/// The step to a point, if just one of the pieces on the `fitting` points can be meant.
pub fn only_step(position: &Position, mut fitting: Points, to: Point) -> Result<Move, Cause> {
    // When the generals face, the program that wrote the move did not count a piece whose move would leave them facing.
    if fitting.len() > 1 && position.generals_face() {
        fitting = fitting.those(|from| position.ends_facing(from, to));
    }
    match (fitting.next(), fitting.next()) {
        (Some(from), None) => Ok(Move::Step { from, to }),
        (None, _) => Err(Cause::WrongPiece),
        _ => Err(Cause::Unreadable),
    }
}

/// A move in the short algebraic notation of pychess, with rows from 1.
pub fn write(position: &Position, played: Move) -> String {
    let general = position.general(position.turn());
    let (from, to) = played.ends().unwrap_or((general, general));
    let role = position.board().role_at(from).unwrap_or(Role::General);
    let column = |point: Point| char::from(b'a' + point.column()).to_string();
    let row = |point: Point| (10 - point.row()).to_string();
    let rivals = Vec::from_iter(movers(position, role, to).filter(|&rival| rival != from));
    let origin = match &rivals[..] {
        [] => String::new(),
        _ if rivals.iter().all(|rival| rival.column() != from.column()) => column(from),
        _ if rivals.iter().all(|rival| rival.row() != from.row()) => row(from),
        _ => column(from) + &row(from),
    };
    let capture = if from != to && position.piece_at(to).is_some() { "x" } else { "" };
    let check = match position.after(played) {
        after if after.is_checkmate() => "#",
        after if after.in_check() => "+",
        _ => "",
    };
    format!("{}{origin}{capture}{}{}{check}", LETTERS[role as usize], column(to), row(to))
}

/// The pieces of a role that can go to a point, by movement and check alone.
pub fn movers(position: &Position, role: Role, to: Point) -> Points {
    let piece = role.of(position.turn());
    let near = position.board().all(piece) & attacks::sources(role, to);
    near.those(|from| position.targets(from, piece).has(to) && position.judge_step(from, to).is_ok())
}

fn last_number(text: &str) -> (&str, Option<u8>) {
    let rest = text.trim_end_matches(|letter: char| letter.is_ascii_digit());
    match text[rest.len()..].parse() {
        Ok(number @ 0..=10) => (rest, Some(number)),
        _ => (text, None),
    }
}

fn last_column(text: &str) -> (&str, Option<u8>) {
    match text.bytes().last() {
        Some(letter @ b'a'..=b'i') => (&text[..text.len() - 1], Some(letter - b'a')),
        _ => (text, None),
    }
}
