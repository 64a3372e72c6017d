//! Pieces and marks on a grid. Boards, diagrams and legends all draw through here, so a mark always looks the same.

use super::canvas::Canvas;
use super::geometry::{Area, Xy};
use super::grid::Grid;
use super::palette::Ink;
use super::pen::Pen;
use super::piece;
use super::scene::{Faces, Mark};
use super::stamp::Shape;
use crate::janggi::{Piece, Point, Role, Side};

/// What stands on a grid.
pub struct Layer<'a> {
    pub grid: &'a Grid,
    pub faces: Faces,
    pub pieces: &'a [(Point, Piece)],
    pub marks: &'a [Mark],
    pub last_move: Option<(Point, Point)>,
}

impl Layer<'_> {
    /// Draws from the wood upwards, so that the numbers end on top.
    pub fn draw(&self, canvas: &mut Canvas) {
        let marks: Vec<Mark> = self.marks.iter().copied().filter(|mark| shows(self.grid, *mark)).collect();
        let pieces = || self.pieces.iter().filter(|(point, _)| self.grid.window.holds(*point));
        if let Some((from, to)) = self.last_move {
            self.shaft(canvas, from, to, 7, Ink::Blue);
            self.bead(canvas, from, Ink::Blue);
            self.halo(canvas, to, Ink::Blue);
        }
        marks.iter().for_each(|mark| self.under_pieces(canvas, *mark));
        for (point, piece) in pieces() {
            piece::draw(canvas, *piece, self.faces, self.width_at(*point), self.face_at(*point));
        }
        marks.iter().for_each(|mark| self.over_pieces(canvas, *mark));
        for (point, piece) in pieces() {
            let moved: bool = self.last_move.is_some_and(|(_, to)| to == *point);
            let (ground, ink): (Ink, Ink) = if moved { (Ink::Blue, Ink::White) } else { (Ink::Sand, Ink::Night) };
            self.tag(canvas, *point, ground, ink, if piece.side == Side::Cho { Ink::ChoDark } else { Ink::Line });
        }
        marks.iter().for_each(|mark| self.numbers(canvas, *mark));
    }

    fn under_pieces(&self, canvas: &mut Canvas, mark: Mark) {
        match mark {
            Mark::Subject(point) => self.halo(canvas, point, Ink::Green),
            Mark::Blocker(point) => {
                draw_blocker(canvas, self.grid.place(point), self.width_at(point) + self.grid.percent(20));
            }
            Mark::Check(point) => {
                let width: i32 = self.width_at(point) + self.grid.percent(42);
                canvas.shape(Shape::Burst(width + self.grid.percent(8)), self.grid.place(point), Ink::White);
                canvas.shape(Shape::Burst(width), self.grid.place(point), Ink::Red);
            }
            Mark::Threat(from, to) => self.shaft(canvas, from, to, 10, Ink::Red),
            Mark::Bikjang(from, to) => {
                self.shaft(canvas, from, to, 14, Ink::Violet);
                self.halo(canvas, from, Ink::Violet);
                self.halo(canvas, to, Ink::Violet);
            }
            Mark::Arrow(from, to) => {
                self.shaft(canvas, from, to, 17, Ink::Green);
                self.halo(canvas, from, Ink::Green);
            }
            Mark::Go(_) | Mark::Capture(_) | Mark::Barred(_) => {}
        }
    }

    fn over_pieces(&self, canvas: &mut Canvas, mark: Mark) {
        match mark {
            Mark::Capture(point) => {
                draw_capture(canvas, self.grid.place(point), self.width_at(point) + self.grid.percent(28));
            }
            Mark::Threat(from, to) => self.arrowhead(canvas, from, to, 30, Ink::Red),
            Mark::Arrow(from, to) => {
                self.arrowhead(canvas, from, to, 40, Ink::Green);
                if self.role_at(to).is_none() {
                    self.bead(canvas, to, Ink::Green);
                }
            }
            Mark::Barred(point) if self.role_at(point).is_some() => {
                // At the shoulder, to leave the face readable.
                let aside: i32 = self.width_at(point) * 3 / 10;
                draw_barred(canvas, self.face_at(point).shifted(-aside, -aside), self.grid.percent(40));
            }
            Mark::Barred(point) => {
                if self.grid.numbered {
                    canvas.shape(Shape::Disc(self.grid.percent(46)), self.grid.place(point), Ink::Wood);
                }
                draw_barred(canvas, self.grid.place(point), self.grid.percent(50));
            }
            _ => {}
        }
    }

    fn numbers(&self, canvas: &mut Canvas, mark: Mark) {
        match mark {
            Mark::Go(point) => {
                draw_go(canvas, self.grid.place(point), self.grid.percent(66));
                let pen: Pen = Pen::figures(self.grid.percent(38), Ink::White);
                pen.line(&point.to_string()).write_around(canvas, self.grid.place(point));
            }
            Mark::Capture(point) => self.tag(canvas, point, Ink::Red, Ink::White, Ink::White),
            Mark::Barred(point) if self.role_at(point).is_none() => {
                self.tag(canvas, point, Ink::Grey, Ink::White, Ink::White);
            }
            _ => {}
        }
    }

    /// A point's number at the foot of what stands on it.
    fn tag(&self, canvas: &mut Canvas, point: Point, ground: Ink, ink: Ink, border: Ink) {
        // A large piece needs no larger a tag.
        let size: i32 = self.grid.percent(26).min(40);
        let reach: i32 = self.width_at(point) / 2;
        let centre: Xy = self.grid.place(point).shifted(reach / 2 + size / 2, reach * 2 / 3 + size / 3);
        let plate: Area = Area::around(centre, size * 3 / 2 / 2 * 2, size + 2);
        canvas.plate(plate, size / 3, border);
        canvas.plate(plate.inset(1), size / 3 - 1, ground);
        Pen::figures(size, ink).line(&point.to_string()).write_around(canvas, centre);
    }

    fn halo(&self, canvas: &mut Canvas, point: Point, ink: Ink) {
        if self.role_at(point).is_none() {
            return self.bead(canvas, point, ink);
        }
        // It would hide the check, which matters more.
        if self.marks.contains(&Mark::Check(point)) {
            return;
        }
        let (width, centre): (i32, Xy) = (self.width_at(point), self.grid.place(point));
        canvas.shape(Shape::Octagon(width + self.grid.percent(26)), centre, ink);
        canvas.shape(Shape::Octagon(width + self.grid.percent(10)), centre, Ink::White);
    }

    /// An empty point's number in a ring.
    fn bead(&self, canvas: &mut Canvas, point: Point, ink: Ink) {
        canvas.shape(Shape::Disc(self.grid.percent(60)), self.grid.place(point), ink);
        canvas.shape(Shape::Disc(self.grid.percent(48)), self.grid.place(point), Ink::White);
        self.grid.write_number(canvas, point, ink);
    }

    /// A line between two points that leaves the numbers on its way readable.
    fn shaft(&self, canvas: &mut Canvas, from: Point, to: Point, percent: i32, ink: Ink) {
        let (start, end): (Xy, Xy) = (self.grid.place(from), self.grid.place(to));
        canvas.line(start, end, self.grid.percent(percent), ink);
        let on_the_way = |point: &Point| {
            let place: Xy = self.grid.place(*point);
            start.distance(place) + place.distance(end) - start.distance(end) < 0.5
        };
        if self.grid.numbered {
            for point in Point::all().filter(on_the_way).filter(|point| self.role_at(*point).is_none()) {
                canvas.shape(Shape::Disc(self.grid.percent(44)), self.grid.place(point), Ink::Wood);
                self.grid.write_number(canvas, point, Ink::Line);
            }
        }
    }

    fn arrowhead(&self, canvas: &mut Canvas, from: Point, to: Point, percent: i32, ink: Ink) {
        let (start, end): (Xy, Xy) = (self.grid.place(from), self.grid.place(to));
        let short: i32 = if self.role_at(to).is_some() { self.width_at(to) * 2 / 5 } else { self.grid.percent(26) };
        let (length, rim): (i32, i32) = (self.grid.percent(percent), self.grid.percent(2));
        for (short, length, ink) in [(short - 2 * rim, length + 3 * rim, Ink::White), (short, length, ink)] {
            canvas.arrow(end.towards(start, short + length), end.towards(start, short), 0, length, ink);
        }
    }

    fn role_at(&self, point: Point) -> Option<Role> {
        self.pieces.iter().find(|(at, _)| *at == point).map(|(_, piece)| piece.role)
    }

    /// The width of the piece on a point, or of a small one if there is none.
    fn width_at(&self, point: Point) -> i32 {
        piece::width(self.role_at(point).unwrap_or(Role::Soldier), self.grid.cell)
    }

    /// A face sits a little above its point, so that the whole thickness of the piece is centred.
    fn face_at(&self, point: Point) -> Xy {
        self.grid.place(point).shifted(0, -piece::depth(self.width_at(point)) / 2)
    }
}

/// Whether a mark lies wholly inside the grid's window.
fn shows(grid: &Grid, mark: Mark) -> bool {
    use Mark::*;
    match mark {
        Subject(point) | Go(point) | Capture(point) | Barred(point) | Blocker(point) | Check(point) => {
            grid.window.holds(point)
        }
        Threat(from, to) | Bikjang(from, to) | Arrow(from, to) => grid.window.holds(from) && grid.window.holds(to),
    }
}

pub fn draw_go(canvas: &mut Canvas, centre: Xy, width: i32) {
    canvas.shape(Shape::Disc(width), centre, Ink::White);
    canvas.shape(Shape::Disc(width - (width / 22).max(1) * 2), centre, Ink::Green);
}

pub fn draw_capture(canvas: &mut Canvas, centre: Xy, width: i32) {
    let thickness: i32 = (width / 13).max(5);
    canvas.shape(Shape::Ring(width + 4, thickness + 4), centre, Ink::White);
    canvas.shape(Shape::Ring(width, thickness), centre, Ink::Red);
}

pub fn draw_barred(canvas: &mut Canvas, centre: Xy, width: i32) {
    canvas.shape(Shape::Cross(width + 6, width / 4 + 4), centre, Ink::White);
    canvas.shape(Shape::Cross(width, width / 4), centre, Ink::Grey);
}

pub fn draw_blocker(canvas: &mut Canvas, centre: Xy, width: i32) {
    let plate: Area = Area::around(centre, width, width);
    let border: i32 = (width / 26).max(3);
    canvas.plate(plate, 3 * border, Ink::Night);
    canvas.plate(plate.inset(border), 2 * border, Ink::Gold);
}
