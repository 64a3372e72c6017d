use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, BitXor, BitXorAssign, Not};

use super::Point;

/// A set of points: a bitboard, with bit `9 × row + column` for each.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Points(pub u128);

impl Points {
    pub const NONE: Points = Points(0);
    pub const ALL: Points = Points((1 << Point::COUNT) - 1);

    #[inline(always)]
    pub const fn of(point: Point) -> Points {
        SINGLES[point.index()]
    }

    #[inline(always)]
    pub const fn any(self) -> bool {
        self.0 != 0
    }

    #[inline(always)]
    pub const fn has(self, point: Point) -> bool {
        self.0 & Points::of(point).0 != 0
    }

    #[inline(always)]
    pub const fn len(self) -> u32 {
        self.0.count_ones()
    }

    /// The points that pass a test.
    #[inline(always)]
    pub fn those(self, mut test: impl FnMut(Point) -> bool) -> Points {
        self.fold(Points::NONE, |kept, point| if test(point) { kept | Points::of(point) } else { kept })
    }

    /// The nine bits of a row.
    #[inline(always)]
    pub const fn row(self, row: u8) -> usize {
        (self.0 >> (9 * row)) as usize & 0x1ff
    }

    /// The ten bits of a column, top row first.
    #[inline(always)]
    pub const fn column(self, column: u8) -> usize {
        five_down(self.0 as u64 >> column) | five_down((self.0 >> 45) as u64 >> column) << 5
    }
}

/// The first bits of five rows. They lie like a chess board's diagonal, which one multiplication gathers.
#[inline(always)]
const fn five_down(rows: u64) -> usize {
    ((rows & 0x10_0804_0201).wrapping_mul(0x0808_0808_0800_0000) >> 59) as usize
}

/// Looking a bit up is quicker than shifting 128 bits, and a place for every byte spares the bounds check.
static SINGLES: [Points; 256] = {
    let mut table: [Points; 256] = [Points::NONE; 256];
    let mut index: usize = 0;
    while index < Point::COUNT {
        table[index] = Points(1 << index);
        index += 1;
    }
    table
};

impl Iterator for Points {
    type Item = Point;

    #[inline(always)]
    fn next(&mut self) -> Option<Point> {
        (self.0 != 0).then(|| {
            let point: Point = Point::at(self.0.trailing_zeros() as usize);
            self.0 &= self.0 - 1;
            point
        })
    }
}

impl Not for Points {
    type Output = Points;

    #[inline(always)]
    fn not(self) -> Points {
        Points(!self.0)
    }
}

macro_rules! set_operator {
    ($operator:ident $method:ident $assigning:ident $assign:ident) => {
        impl $operator for Points {
            type Output = Points;

            #[inline(always)]
            fn $method(self, other: Points) -> Points {
                Points(self.0.$method(other.0))
            }
        }

        impl $assigning for Points {
            #[inline(always)]
            fn $assign(&mut self, other: Points) {
                self.0 = self.0.$method(other.0);
            }
        }
    };
}

set_operator!(BitAnd bitand BitAndAssign bitand_assign);
set_operator!(BitOr bitor BitOrAssign bitor_assign);
set_operator!(BitXor bitxor BitXorAssign bitxor_assign);
