use std::fmt;

use serde::{Deserialize, Serialize};

use super::Side;

/// One of the 90 crossings. It displays as players write it: the row from the top (1 to 9, then 0), then the column.
///
/// ```
/// use janggi_bot::janggi::Point;
///
/// let point: Point = Point::from_digits(7, 9).unwrap();
/// assert_eq!((point.to_string(), point.uci()), ("79".into(), "i4".into()));
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "u8", into = "u8")]
pub struct Point(u8);

impl Point {
    pub(crate) const COUNT: usize = 90;

    /// The point in a row (0 to 9 from the top) and a column (0 to 8 from the left).
    pub const fn new(row: u8, column: u8) -> Option<Point> {
        if row < 10 && column < 9 { Some(Point(row * 9 + column)) } else { None }
    }

    /// The point that players write with these two digits.
    pub const fn from_digits(row: u8, column: u8) -> Option<Point> {
        if row > 9 || column == 0 { None } else { Point::new((row + 9) % 10, column - 1) }
    }

    /// Every point, row by row from the top.
    pub fn all() -> impl Iterator<Item = Point> {
        (0..Point::COUNT).map(Point::at)
    }

    /// Its row, 0 to 9 from the top.
    #[inline]
    pub const fn row(self) -> u8 {
        self.0 / 9
    }

    /// Its column, 0 to 8 from the left.
    #[inline]
    pub const fn column(self) -> u8 {
        self.0 % 9
    }

    /// The side whose palace holds it.
    pub const fn palace(self) -> Option<Side> {
        match (self.row(), self.column()) {
            (0..=2, 3..=5) => Some(Side::Han),
            (7..=9, 3..=5) => Some(Side::Cho),
            _ => None,
        }
    }

    /// As engines write it: columns `a` to `i`, rows 1 to 10 from the bottom.
    pub fn uci(self) -> String {
        format!("{}{}", char::from(b'a' + self.column()), 10 - self.row())
    }

    /// The point with this index, which must be below [`Point::COUNT`].
    #[inline]
    pub(crate) const fn at(index: usize) -> Point {
        debug_assert!(index < Point::COUNT);
        Point(index as u8)
    }

    #[inline]
    pub(crate) const fn index(self) -> usize {
        self.0 as usize
    }

    /// The point so many rows down and columns right.
    pub(crate) const fn offset(self, rows: i8, columns: i8) -> Option<Point> {
        Point::new(self.row().wrapping_add_signed(rows), self.column().wrapping_add_signed(columns))
    }

    /// Whether a palace's diagonal runs through it.
    pub(crate) const fn on_diagonal(self) -> bool {
        self.palace().is_some() && (self.column() == 4) == (self.row() == 1 || self.row() == 8)
    }

    /// The next point in a direction, if a drawn line leads there.
    pub(crate) const fn along_line(self, rows: i8, columns: i8) -> Option<Point> {
        match self.offset(rows, columns) {
            Some(next) if rows == 0 || columns == 0 || (self.on_diagonal() && next.on_diagonal()) => Some(next),
            _ => None,
        }
    }
}

impl fmt::Display for Point {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", (self.row() + 1) % 10, self.column() + 1)
    }
}

impl fmt::Debug for Point {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// Reads the two written digits as one number: 79, or 2 for `02`.
impl TryFrom<u8> for Point {
    type Error = &'static str;

    fn try_from(digits: u8) -> Result<Point, Self::Error> {
        Point::from_digits(digits / 10, digits % 10).ok_or("not a point of the board")
    }
}

/// The two written digits as one number.
impl From<Point> for u8 {
    fn from(point: Point) -> u8 {
        (point.row() + 1) % 10 * 10 + point.column() + 1
    }
}
