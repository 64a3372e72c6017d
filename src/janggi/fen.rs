use std::fmt::{self, Write};
use std::str::FromStr;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use super::{Board, Move, Piece, Point, Position, PositionError, Role, Side};

/// Why a text is not the FEN of a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum FenError {
    /// It has this many rows, not ten.
    #[error("a FEN has 10 rows, not {0}")]
    Rows(usize),
    /// This row, counted from 1 at the top, does not hold nine points.
    #[error("row {0} of the FEN does not hold 9 points")]
    RowLength(usize),
    /// This character is no piece.
    #[error("{0:?} is not a piece")]
    Letter(char),
    /// The side to move is missing, or neither `w` nor `b`.
    #[error("the rows must be followed by the side to move, w or b")]
    Turn,
    /// The position is impossible.
    #[error(transparent)]
    Impossible(#[from] PositionError),
}

/// Reads a FEN, upper case for Cho. `h` and `e` may stand for `n` and `b`; fields after the side are ignored.
impl FromStr for Position {
    type Err = FenError;

    fn from_str(text: &str) -> Result<Position, FenError> {
        let (board, turn): (Board, Side) = read(text)?;
        Ok(Position::checked(board, turn)?)
    }
}

fn read(text: &str) -> Result<(Board, Side), FenError> {
    let mut fields = text.split_whitespace();
    let placement: &str = fields.next().unwrap_or_default();
    let rows: usize = placement.split('/').count();
    if rows != 10 {
        return Err(FenError::Rows(rows));
    }
    let mut board: Board = Board::EMPTY;
    for (row, letters) in (0..).zip(placement.split('/')) {
        let wrong_length: FenError = FenError::RowLength(usize::from(row) + 1);
        let mut column: u8 = 0;
        for letter in letters.chars() {
            if let '1'..='9' = letter {
                column = column.saturating_add(letter as u8 - b'0');
                continue;
            }
            let role: Option<Role> = Role::from_letter(letter.to_ascii_lowercase()).filter(|_| letter.is_ascii());
            let side: Side = if letter.is_ascii_uppercase() { Side::Cho } else { Side::Han };
            let role: Role = role.ok_or(FenError::Letter(letter))?;
            board.put(Point::new(row, column).ok_or(wrong_length)?, role.of(side));
            column += 1;
        }
        if column != 9 {
            return Err(wrong_length);
        }
    }
    let turn: Side = match fields.next() {
        Some("w" | "W" | "r") => Side::Cho,
        Some("b" | "B") => Side::Han,
        _ => return Err(FenError::Turn),
    };
    Ok((board, turn))
}

/// Writes the placement and the side to move.
impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut empty: u8 = 0;
        for point in Point::all() {
            let letter: Option<char> = self.piece_at(point).map(Piece::latin);
            empty += u8::from(letter.is_none());
            if empty > 0 && (letter.is_some() || point.column() == 8) {
                f.write_char(char::from(b'0' + std::mem::take(&mut empty)))?;
            }
            letter.into_iter().try_for_each(|letter| f.write_char(letter))?;
            if point.column() == 8 && point.row() < 9 {
                f.write_char('/')?;
            }
        }
        f.write_str(if self.turn() == Side::Cho { " w" } else { " b" })
    }
}

impl Serialize for Position {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

/// Reads back any position that a game can reach. That is one more kind than a game can start from: a side that
/// accepts bikjang while in check is left in check, and not to move.
impl<'de> Deserialize<'de> for Position {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Position, D::Error> {
        let (board, turn): (Board, Side) = read(&String::deserialize(deserializer)?).map_err(de::Error::custom)?;
        Position::checked(board, turn).or_else(|error| match Position::checked(board, !turn) {
            Ok(before) if before.generals_face() => Ok(before.after(Move::AcceptBikjang)),
            _ => Err(de::Error::custom(error)),
        })
    }
}
