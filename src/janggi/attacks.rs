//! Where each piece reaches, from tables built while compiling. A reach includes pieces of either side.

use super::{Piece, Point, Points, Role, Side};

/// The points that `piece` reaches from `from`.
#[inline(always)]
pub(crate) fn reach(piece: Piece, from: Point, occupied: Points, cannons: Points) -> Points {
    match piece.role {
        Role::General | Role::Guard => palace_step(from),
        Role::Chariot => chariot(from, occupied),
        Role::Cannon => cannon(from, occupied, cannons),
        Role::Horse => horse(from, occupied),
        Role::Elephant => elephant(from, occupied),
        Role::Soldier => soldier(piece.side, from),
    }
}

#[inline(always)]
pub(crate) fn palace_step(from: Point) -> Points {
    around(from).palace_step
}

#[inline(always)]
pub(crate) fn soldier(side: Side, from: Point) -> Points {
    around(from).soldier[side as usize]
}

#[inline(always)]
pub(crate) fn chariot(from: Point, occupied: Points) -> Points {
    let around = around(from);
    let (row, column): (u8, u8) = (around.row, around.column);
    let mut reach = around.spread(slide(column, occupied.row(row)).run, slide(row, occupied.column(column)).run);
    if around.diagonal_step.any() {
        reach |= around.diagonal_step;
        if !(around.diagonal_step & occupied).any() {
            reach |= around.far_corner;
        }
    }
    reach
}

#[inline(always)]
pub(crate) fn cannon(from: Point, occupied: Points, cannons: Points) -> Points {
    cannon_fire(from, occupied, cannons) & !cannons
}

/// A cannon's reach, and the cannons on whose points it would reach any other piece.
#[inline(always)]
pub(crate) fn cannon_fire(from: Point, occupied: Points, cannons: Points) -> Points {
    let around = around(from);
    let (row, column): (u8, u8) = (around.row, around.column);
    // A chariot's run among the cannons alone ends at the first of them, which no cannon passes.
    let across: u16 = slide(column, occupied.row(row)).jump & slide(column, cannons.row(row)).run;
    let along: u16 = slide(row, occupied.column(column)).jump & slide(row, cannons.column(column)).run;
    let mut reach = around.spread(across, along);
    if (around.diagonal_step & occupied & !cannons).any() {
        reach |= around.far_corner;
    }
    reach
}

#[inline(always)]
pub(crate) fn horse(from: Point, occupied: Points) -> Points {
    Window::of(occupied, from).horse().at(from) & around(from).horse_reach
}

#[inline(always)]
pub(crate) fn elephant(from: Point, occupied: Points) -> Points {
    Window::of(occupied, from).elephant().at(from) & around(from).elephant_reach
}

/// The points from which a piece of this role could reach `to` on some board. For a soldier it is a superset.
#[inline(always)]
pub(crate) const fn sources(role: Role, to: Point) -> Points {
    let around = around(to);
    match role {
        Role::General | Role::Guard => around.palace_step,
        Role::Chariot | Role::Cannon => around.lines,
        Role::Horse => around.horse_reach,
        Role::Elephant => around.elephant_reach,
        Role::Soldier => Points(around.soldier[0].0 | around.soldier[1].0 | around.diagonal_step.0),
    }
}

/// The [`sources`] of all points of a side's palace.
#[inline(always)]
pub(crate) fn palace_sources(role: Role, side: Side) -> Points {
    PALACE_SOURCES[side as usize][role as usize]
}

/// The points that a move passes over: those between the ends of a line, or the legs of a horse or an elephant.
#[inline(always)]
pub(crate) fn way(from: Point, to: Point) -> Points {
    WAYS[from.index()][to.index()]
}

#[inline(always)]
const fn around(point: Point) -> &'static Around {
    &AROUND[point.index() & 127]
}

#[inline(always)]
fn slide(place: u8, line: usize) -> Slide {
    SLIDES[usize::from(place)][line & 0x3ff]
}

const DIRECTIONS: [(i8, i8); 8] = [(-1, 0), (1, 0), (0, -1), (0, 1), (-1, -1), (-1, 1), (1, -1), (1, 1)];

/// The points near a piece, which stands on bit 32. Leaps look the same from everywhere in it, but wrap at the edges.
#[derive(Clone, Copy)]
struct Window(u64);

impl Window {
    #[inline(always)]
    fn of(points: Points, centre: Point) -> Window {
        Window((points.0 << 32 >> centre.index()) as u64)
    }

    /// It is repeated every 64 points, which is quicker than a shift. The piece's reach masks the repeats.
    #[inline(always)]
    fn at(self, centre: Point) -> Points {
        let turned = u128::from(self.0.rotate_left(centre.index() as u32 + 32));
        Points(turned << 64 | turned)
    }

    /// A horse's targets among these occupied points.
    #[inline(always)]
    fn horse(self) -> Window {
        Window(HORSE_LEAPS[Window(!self.0).first_legs()])
    }

    /// An elephant goes on from each empty target of a horse.
    #[inline(always)]
    fn elephant(self) -> Window {
        Window(ELEPHANT_LEAPS[Window(self.horse().0 & !self.0).second_legs()])
    }

    /// A number for each set of the four neighbours. The factor is one that happens to keep all the sets apart.
    #[inline(always)]
    const fn first_legs(self) -> usize {
        ((self.0 & 0x0202_8080_0000).wrapping_mul(0xe000_9100_2012_0000) >> 60) as usize
    }

    /// Likewise for each set of a horse's eight targets.
    #[inline(always)]
    const fn second_legs(self) -> usize {
        ((self.0 & 0x000a_0880_0220_a000).wrapping_mul(0xc110_1020_0402_1008) >> 56) as usize
    }
}

/// The fixed geometry around one point.
#[derive(Clone, Copy)]
struct Around {
    row: u8,
    column: u8,
    whole_row: Points,
    whole_column: Points,
    lines: Points,
    palace_step: Points,
    diagonal_step: Points,
    far_corner: Points,
    soldier: [Points; 2],
    horse_reach: Points,
    elephant_reach: Points,
}

impl Around {
    /// The bits of this point's row and of its column, as points.
    #[inline(always)]
    fn spread(&self, across: u16, along: u16) -> Points {
        ROWS[usize::from(across) & 0x1ff] & self.whole_row | COLUMNS[usize::from(along) & 0x3ff] & self.whole_column
    }
}

/// Where a chariot and a cannon get along a line of ten points.
#[derive(Clone, Copy)]
struct Slide {
    run: u16,
    jump: u16,
}

/// `for`, which constant functions lack.
macro_rules! each {
    ($index:ident < $end:expr, $body:block) => {
        let mut next: usize = 0;
        while next < $end {
            let $index: usize = next;
            next += 1;
            $body
        }
    };
}

const fn bit(point: Option<Point>) -> u128 {
    match point {
        Some(point) => Points::of(point).0,
        None => 0,
    }
}

/// The three points of an elephant's way in one of its eight directions. A horse stops at the second.
const fn leap(from: Point, direction: usize) -> [Option<Point>; 3] {
    let (rows, columns): (i8, i8) = DIRECTIONS[direction / 2];
    let turn: i8 = if direction.is_multiple_of(2) { -1 } else { 1 };
    let (out_rows, out_columns): (i8, i8) = if rows == 0 { (turn, columns) } else { (rows, turn) };
    [
        from.offset(rows, columns),
        from.offset(rows + out_rows, columns + out_columns),
        from.offset(rows + 2 * out_rows, columns + 2 * out_columns),
    ]
}

const fn survey(from: Point) -> Around {
    const NONE: Points = Points::NONE;
    let mut it: Around = Around {
        row: from.row(),
        column: from.column(),
        whole_row: Points(0x1ff << (9 * from.row())),
        whole_column: Points(FIRST_COLUMN << from.column()),
        lines: NONE,
        palace_step: NONE,
        diagonal_step: NONE,
        far_corner: NONE,
        soldier: [NONE; 2],
        horse_reach: NONE,
        elephant_reach: NONE,
    };
    each!(direction < 8, {
        let [_, second, third] = leap(from, direction);
        it.horse_reach.0 |= bit(second);
        it.elephant_reach.0 |= bit(third);

        let (rows, columns): (i8, i8) = DIRECTIONS[direction];
        let Some(step) = from.along_line(rows, columns) else { continue };
        let stepped: u128 = Points::of(step).0;
        if from.palace().is_some() && step.palace().is_some() {
            it.palace_step.0 |= stepped;
        }
        if rows <= 0 {
            it.soldier[Side::Cho as usize].0 |= stepped;
        }
        if rows >= 0 {
            it.soldier[Side::Han as usize].0 |= stepped;
        }
        if direction >= 4 {
            it.diagonal_step.0 |= stepped;
            it.far_corner.0 |= bit(step.along_line(rows, columns));
        }
        let mut next: Option<Point> = Some(step);
        while let Some(point) = next {
            it.lines.0 |= bit(next);
            next = point.along_line(rows, columns);
        }
    });
    it
}

/// A place for every bit of a set spares the bounds check.
static AROUND: [Around; 128] = {
    let mut table = [survey(Point::at(0)); 128];
    each!(index < Point::COUNT, {
        table[index] = survey(Point::at(index));
    });
    table
};

static PALACE_SOURCES: [[Points; Role::ALL.len()]; 2] = {
    let mut table = [[Points::NONE; Role::ALL.len()]; 2];
    each!(index < Point::COUNT, {
        let Some(side) = Point::at(index).palace() else { continue };
        each!(place < Role::ALL.len(), {
            let role = Role::ALL[place];
            table[side as usize][role as usize].0 |= sources(role, Point::at(index)).0;
        });
    });
    table
};

/// For a set of directions, the first, second and third points of their leaps, as windows.
const fn leaps(directions: usize) -> [u64; 3] {
    const CENTRE: Point = Point::at(40);
    let mut windows: [u64; 3] = [0; 3];
    each!(direction < 8, {
        each!(stage < 3, {
            if directions >> direction & 1 != 0 {
                windows[stage] |= (bit(leap(CENTRE, direction)[stage]) >> (CENTRE.index() - 32)) as u64;
            }
        });
    });
    windows
}

/// By the free first legs.
static HORSE_LEAPS: [u64; 16] = {
    let mut table: [u64; 16] = [0; 16];
    each!(directions < 256, {
        let [first, second, _] = leaps(directions);
        table[Window(first).first_legs()] |= second;
    });
    table
};

/// By the free second legs.
static ELEPHANT_LEAPS: [u64; 256] = {
    let mut table: [u64; 256] = [0; 256];
    each!(directions < 256, {
        let [_, second, third] = leaps(directions);
        table[Window(second).second_legs()] = third;
    });
    table
};

static WAYS: [[Points; Point::COUNT]; Point::COUNT] = {
    let mut table: [[Points; Point::COUNT]; Point::COUNT] = [[Points::NONE; Point::COUNT]; Point::COUNT];
    each!(from < Point::COUNT, {
        each!(direction < 8, {
            let [first, second, third] = leap(Point::at(from), direction);
            if let Some(to) = second {
                table[from][to.index()].0 = bit(first);
            }
            if let Some(to) = third {
                table[from][to.index()].0 = bit(first) | bit(second);
            }
            let (rows, columns): (i8, i8) = DIRECTIONS[direction];
            let (mut last, mut passed): (Point, u128) = (Point::at(from), 0);
            while let Some(to) = last.along_line(rows, columns) {
                table[from][to.index()].0 = passed;
                passed |= Points::of(to).0;
                last = to;
            }
        });
    });
    table
};

/// By the mover's place on the line, then by the line's occupied points.
static SLIDES: [[Slide; 1024]; 10] = {
    let mut table: [[Slide; 1024]; 10] = [[Slide { run: 0, jump: 0 }; 1024]; 10];
    each!(place < 10, {
        each!(line < 1024, {
            each!(way < 2, {
                let step: isize = 2 * way as isize - 1;
                let (mut at, mut passed): (isize, usize) = (place as isize + step, 0);
                while at >= 0 && at < 10 && passed < 2 {
                    if passed == 0 {
                        table[place][line].run |= 1 << at;
                    } else {
                        table[place][line].jump |= 1 << at;
                    }
                    passed += line >> at & 1;
                    at += step;
                }
            });
        });
    });
    table
};

const FIRST_COLUMN: u128 = Points::ALL.0 / 0x1ff;

/// Nine bits laid along every row.
static ROWS: [Points; 512] = {
    let mut table = [Points::NONE; 512];
    each!(line < 512, {
        table[line].0 = line as u128 * FIRST_COLUMN;
    });
    table
};

/// Ten bits laid down every column.
static COLUMNS: [Points; 1024] = {
    let mut table = [Points::NONE; 1024];
    each!(line < 1024, {
        each!(row < 10, {
            table[line].0 |= ((line as u128 >> row & 1) * 0x1ff) << (9 * row);
        });
    });
    table
};
