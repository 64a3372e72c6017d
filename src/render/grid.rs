//! A rectangle of the board laid out in pixels: its wood, lines and numbers.

use std::ops::RangeInclusive;

use super::mask::Stamp;
use super::prelude::*;

#[derive(Clone, Debug)]
pub struct Grid {
    pub window: Window,
    /// Where the window's top left point lies.
    pub origin: Xy,
    /// The distance between rows. Pieces and marks are sized by it.
    pub cell: i32,
    pub column_step: i32,
    /// Whether empty points have their two digits beside them too. A piece always has.
    pub numbered: bool,
    /// Whether it is seen from Han's seat. Points keep their numbers.
    pub flipped: bool,
}

/// The rows and columns shown.
#[derive(Clone, Debug)]
pub struct Window {
    pub rows: RangeInclusive<u8>,
    pub columns: RangeInclusive<u8>,
}

impl Window {
    /// From any two opposite corners.
    pub fn between((a, b): (Point, Point)) -> Window {
        let span = |a: u8, b: u8| a.min(b)..=a.max(b);
        Window { rows: span(a.row(), b.row()), columns: span(a.column(), b.column()) }
    }

    pub fn holds(&self, point: Point) -> bool {
        self.rows.contains(&point.row()) && self.columns.contains(&point.column())
    }

    /// How many columns and rows it has.
    pub fn size(&self) -> Xy {
        xy(self.columns.len() as i32, self.rows.len() as i32)
    }
}

impl Grid {
    pub fn place(&self, point: Point) -> Xy {
        let columns = i32::from(point.column()) - i32::from(*self.window.columns.start());
        let rows = i32::from(point.row()) - i32::from(*self.window.rows.start());
        let last = self.window.size().shifted(-1, -1);
        let (columns, rows) = if self.flipped { (last.x - columns, last.y - rows) } else { (columns, rows) };
        self.origin.shifted(columns * self.column_step, rows * self.cell)
    }

    /// Whether a place lies on or between the window's outermost lines.
    pub fn spans(&self, place: Xy) -> bool {
        let points = self.window.size();
        let from = self.origin;
        let to = from.shifted((points.x - 1) * self.column_step, (points.y - 1) * self.cell);
        (from.x..=to.x).contains(&place.x) && (from.y..=to.y).contains(&place.y)
    }

    /// A length in hundredths of a cell, made even so that shapes centre on a point.
    pub fn percent(&self, percent: i32) -> i32 {
        ((self.cell * percent + 100) / 200 * 2).max(2)
    }

    /// Lightens what the window shows of the palaces, for those who do not yet know them by their diagonals.
    pub fn draw_palaces(&self, canvas: &mut Canvas) {
        for corner in self.points().filter(|point| point.palace().is_some()) {
            let is_inside = |point: &Point| self.window.holds(*point) && point.palace() == corner.palace();
            if Point::all().filter(is_inside).any(|it| it.row() > corner.row() && it.column() > corner.column()) {
                let place = self.place(corner);
                canvas.fill(area(place.x, place.y, self.column_step, self.cell), Ink::Palace);
            }
        }
    }

    /// Draws the lines. Those that go on beyond the window run a little way out of it.
    pub fn draw_lines(&self, canvas: &mut Canvas) {
        for point in self.points() {
            for (rows, columns) in [(0, 1), (1, 0), (1, 1), (1, -1), (0, -1), (-1, 0), (-1, -1), (-1, 1)] {
                let Some(next) = point.along_line(rows, columns) else { continue };
                let from = self.place(point);
                let to = self.place(next);
                let in_palace = point.palace().is_some() && next.palace().is_some();
                let width = self.percent(2) + i32::from(in_palace);
                if !self.window.holds(next) {
                    canvas.line(from, from.towards(to, from.distance(to) as i32 * 2 / 5), width, Ink::Line);
                } else if point < next {
                    canvas.line(from, to, width, Ink::Line);
                }
            }
        }
    }

    /// Writes each row's digit at each of `xs`, and each column's at each of `ys`.
    pub fn write_edges(&self, canvas: &mut Canvas, size: i32, xs: &[i32], ys: &[i32]) {
        let pen = Pen::figures(size, Ink::Night);
        for point in self.points() {
            let digits = point.to_string();
            let place = self.place(point);
            if place.x == self.origin.x {
                xs.iter().for_each(|x| pen.line(&digits[..1]).write_around(canvas, xy(*x, place.y)));
            }
            if place.y == self.origin.y {
                ys.iter().for_each(|y| pen.line(&digits[1..]).write_around(canvas, xy(place.x, *y)));
            }
        }
    }

    pub fn points(&self) -> impl Iterator<Item = Point> {
        Point::all().filter(|point| self.window.holds(*point))
    }
}

/// Draws a slab of straight-grained wood. Every row of the grain is the same, which costs a PNG almost nothing.
pub fn draw_wood(canvas: &mut Canvas, slab: Area, radius: i32) {
    const GRAIN: [(Ink, usize); 6] = [
        (Ink::Wood, 22),
        (Ink::WoodLight, 22),
        (Ink::Wood, 9),
        (Ink::WoodDark, 14),
        (Ink::WoodVein, 2),
        (Ink::WoodDark, 4),
    ];
    let grained = area(slab.left + radius, slab.top, (slab.width - 2 * radius).max(0), slab.height);
    let mut random = fastrand::Rng::with_seed(9);
    let mut row = Vec::new();
    for (ink, widest) in GRAIN.into_iter().cycle() {
        if row.len() >= grained.width as usize {
            break;
        }
        row.resize(row.len() + usize::from(random.u8(0..=widest as u8)), ink as u8);
    }
    row.truncate(grained.width as usize);
    canvas.plate(slab, radius, Ink::Wood);
    let grain = Stamp::new((0..grained.height).map(|y| (xy(0, y), row.as_slice())));
    canvas.stamp(grain.into(), xy(grained.left, grained.top));
}
