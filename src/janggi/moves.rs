use std::fmt;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use super::{Piece, Point, Role, Side};

/// What a side does on its turn. It displays and serialises as engines write it: `i4h4`, `pass` or `bikjang`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Move {
    /// A piece goes to another point.
    Step {
        /// Where it stands.
        from: Point,
        /// Where it goes.
        to: Point,
    },
    /// 한수쉼.
    Pass,
    /// 빅장 받기, which ends the game.
    AcceptBikjang,
}

impl Move {
    /// The two ends of a step.
    pub fn ends(self) -> Option<(Point, Point)> {
        match self {
            Move::Step { from, to } => Some((from, to)),
            Move::Pass | Move::AcceptBikjang => None,
        }
    }

    /// Reads exactly what `Display` writes.
    pub(crate) fn from_uci(text: &str) -> Option<Move> {
        let point = |column: u8, row: &[u8]| match row {
            b"10" => Point::new(0, column.wrapping_sub(b'a')),
            &[row @ b'1'..=b'9'] => Point::new(10 - (row - b'0'), column.wrapping_sub(b'a')),
            _ => None,
        };
        match text.as_bytes() {
            b"pass" => Some(Move::Pass),
            b"bikjang" => Some(Move::AcceptBikjang),
            [column, rest @ ..] => {
                let second: usize = rest.iter().position(u8::is_ascii_lowercase)?;
                Some(Move::Step {
                    from: point(*column, &rest[..second])?,
                    to: point(rest[second], &rest[second + 1..])?,
                })
            }
            [] => None,
        }
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        use fmt::Write;
        match *self {
            Move::Step { from, to } => [from, to].into_iter().try_for_each(|point| {
                f.write_char(char::from(b'a' + point.column()))?;
                match point.row() {
                    0 => f.write_str("10"),
                    row => f.write_char(char::from(b'0' + 10 - row)),
                }
            }),
            Move::Pass => f.write_str("pass"),
            Move::AcceptBikjang => f.write_str("bikjang"),
        }
    }
}

impl Serialize for Move {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl<'de> Deserialize<'de> for Move {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Move, D::Error> {
        Move::from_uci(&String::deserialize(deserializer)?).ok_or_else(|| de::Error::custom("not a move"))
    }
}

/// A move that was played, and what came of it. It displays as records write it: `09차29차장군`, `한수쉼`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Ply {
    /// Who played it.
    pub side: Side,
    /// The move.
    pub played: Move,
    /// The piece that moved, if one did.
    pub role: Option<Role>,
    /// The piece that it captured.
    pub captured: Option<Role>,
    /// Whether it gave check (장군).
    pub check: bool,
}

impl fmt::Display for Ply {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (Some((from, to)), Some(role)) = (self.played.ends(), self.role) else {
            return f.write_str(if self.played == Move::Pass { "한수쉼" } else { "빅장 받기" });
        };
        write!(f, "{from}{}{to}", role.of(self.side).hangul())?;
        if let Some(role) = self.captured {
            write!(f, "{}", Piece { side: !self.side, role }.hangul())?;
        }
        f.write_str(if self.check { "장군" } else { "" })
    }
}
