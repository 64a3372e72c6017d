//! Pieces and marks on a grid. Boards, diagrams and legends all draw through here, so a mark always looks the same.

use super::grid::Grid;
use super::numbers;
use super::prelude::*;
use super::route::Route;
use crate::janggi::attacks;

/// The width of an arrow's shaft and the length of its head, in hundredths of a cell.
const ARROW: (i32, i32) = (16, 40);
const ALTERNATIVE: (i32, i32) = (9, 30);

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
        for point in self.grid.points().filter(|&point| self.grid.numbered && self.role_at(point).is_none()) {
            if self.tag_ink(point, &marks).is_none() && !self.holds_its_number(point, &marks) {
                numbers::write_at_crossing(canvas, self.grid, point, |next| self.role_at(next).is_some());
            }
        }
        let last_route = self.last_move.map(|(from, to)| Route::between(self.grid, from, to));
        last_route.iter().for_each(|route| self.shaft(canvas, route, 7, Ink::Blue));
        if let Some((from, to)) = self.last_move {
            self.bead(canvas, from, Ink::Blue);
            self.halo(canvas, to, Ink::Blue);
        }
        marks.iter().for_each(|mark| self.lines(canvas, *mark, &marks));
        let is_crossed = |place: Xy| {
            marks.iter().any(|mark| self.may_cross(*mark, place))
                || last_route.as_ref().is_some_and(|route| route.passes(place))
        };
        for &(point, _) in pieces().filter(|(point, _)| self.tag_ink(*point, &marks).is_none()) {
            numbers::clear_beside(canvas, self.grid, point, self.width_at(point), is_crossed);
        }
        marks.iter().for_each(|mark| self.under_pieces(canvas, *mark));
        marks.iter().for_each(|mark| self.arrow_shaft(canvas, *mark));
        for (point, piece) in pieces() {
            piece::draw(canvas, *piece, self.faces, self.width_at(*point), self.face_at(*point));
        }
        marks.iter().for_each(|mark| self.over_pieces(canvas, *mark));
        marks.iter().for_each(|mark| self.discs(canvas, *mark));
        for point in self.grid.points() {
            match (self.tag_ink(point, &marks), self.role_at(point)) {
                (Some(ink), Some(_)) => numbers::tag(canvas, self.grid, point, self.width_at(point), ink),
                (Some(ink), None) => numbers::tag(canvas, self.grid, point, self.grid.percent(56), ink),
                (None, Some(_)) => numbers::write_beside(canvas, self.grid, point, self.width_at(point)),
                (None, None) => {}
            }
        }
    }

    fn lines(&self, canvas: &mut Canvas, mark: Mark, shown: &[Mark]) {
        match mark {
            Mark::Threat(from, to) => self.shaft(canvas, &Route::between(self.grid, from, to), 10, Ink::Red),
            Mark::Bikjang(from, to) => self.shaft(canvas, &Route::between(self.grid, from, to), 14, Ink::Violet),
            Mark::Alternative(from, to) => {
                let route = self.arrow(from, to).shortened(self.grid.percent(ALTERNATIVE.1));
                route.draw(canvas, self.grid.percent(ALTERNATIVE.0 + 5), Ink::White);
                self.shaft(canvas, &route, ALTERNATIVE.0, Ink::Violet);
            }
            // A blocked leap is traced, or nothing would tie the ✕ to the piece in its way.
            Mark::Subject(from) => {
                for to in Point::all().filter(|to| shown.contains(&Mark::Barred(*to)) && self.is_leap(from, *to)) {
                    if shown.iter().any(|it| matches!(it, Mark::Blocker(leg) if attacks::way(from, to).has(*leg))) {
                        self.shaft(canvas, &Route::between(self.grid, from, to), 7, Ink::Grey);
                    }
                }
            }
            _ => {}
        }
    }

    /// Whether a mark's line may run through a place.
    fn may_cross(&self, mark: Mark, place: Xy) -> bool {
        match mark {
            Mark::Threat(from, to) => Route::between(self.grid, from, to).passes(place),
            _ => matches!(mark, Mark::Alternative(..) | Mark::Subject(_)),
        }
    }

    fn under_pieces(&self, canvas: &mut Canvas, mark: Mark) {
        match mark {
            Mark::Subject(point) | Mark::Arrow(point, _) => self.halo(canvas, point, Ink::Green),
            Mark::Blocker(point) => {
                draw_blocker(canvas, self.grid.place(point), self.width_at(point) + self.grid.percent(20));
            }
            Mark::Check(point) => {
                let width = self.width_at(point) + self.grid.percent(38);
                canvas.shape(Shape::Burst(width + self.grid.percent(6)), self.grid.place(point), Ink::White);
                canvas.shape(Shape::Burst(width), self.grid.place(point), Ink::Red);
            }
            Mark::Bikjang(from, to) => {
                self.halo(canvas, from, Ink::Violet);
                self.halo(canvas, to, Ink::Violet);
            }
            Mark::Barred(point) if !self.has_just_moved(point) && !self.marks.contains(&Mark::Blocker(point)) => {
                self.halo(canvas, point, Ink::Grey);
            }
            Mark::Go(_) | Mark::Capture(_) | Mark::Barred(_) | Mark::Threat(..) | Mark::Alternative(..) => {}
        }
    }

    /// It lies over the halos, since a short arrow has no length to spare.
    fn arrow_shaft(&self, canvas: &mut Canvas, mark: Mark) {
        let Mark::Arrow(from, to) = mark else { return };
        let route = self.arrow(from, to).shortened(self.grid.percent(ARROW.1));
        route.draw(canvas, self.grid.percent(ARROW.0 + 5), Ink::White);
        self.shaft(canvas, &route, ARROW.0, Ink::Green);
        if self.role_at(from).is_none() {
            self.bead(canvas, from, Ink::Green);
        }
    }

    fn over_pieces(&self, canvas: &mut Canvas, mark: Mark) {
        match mark {
            Mark::Capture(point) => {
                draw_capture(canvas, self.grid.place(point), self.width_at(point) + self.grid.percent(28));
            }
            // A ✕ ends the line as clearly, and there is no room for both.
            Mark::Threat(from, to) if !self.marks.contains(&Mark::Barred(to)) => {
                let route = Route::between(self.grid, from, to).shortened(self.clearance(to));
                self.arrowhead(canvas, &route, (10, 30), Ink::Red);
            }
            Mark::Arrow(from, to) => {
                self.arrowhead(canvas, &self.arrow(from, to), ARROW, Ink::Green);
                if self.role_at(to).is_none() && !self.ends_on_its_point(from, to) {
                    self.bead(canvas, to, Ink::Green);
                }
            }
            Mark::Alternative(from, to) => self.arrowhead(canvas, &self.arrow(from, to), ALTERNATIVE, Ink::Violet),
            Mark::Barred(point) if self.role_at(point).is_some() => {
                // At the shoulder, to leave the face readable.
                let aside = self.width_at(point) * 2 / 5;
                draw_barred(canvas, self.face_at(point).shifted(-aside, -aside), self.grid.percent(54));
            }
            Mark::Barred(point) => draw_barred(canvas, self.grid.place(point), self.grid.percent(50)),
            _ => {}
        }
    }

    fn discs(&self, canvas: &mut Canvas, mark: Mark) {
        match mark {
            Mark::Go(point) => {
                draw_go(canvas, self.grid.place(point), self.grid.percent(66));
                let pen = Pen::figures(self.grid.percent(38), Ink::White);
                pen.line(&point.to_string()).write_around(canvas, self.grid.place(point));
            }
            Mark::Subject(point) if self.role_at(point).is_none() => self.bead(canvas, point, Ink::Green),
            _ => {}
        }
    }

    /// The colour of the plate under a point's number, if a mark lies around the point. The most telling mark decides.
    fn tag_ink(&self, point: Point, shown: &[Mark]) -> Option<Ink> {
        let has_piece = self.role_at(point).is_some();
        let ranked = |mark: &Mark| match *mark {
            Mark::Capture(at) | Mark::Check(at) if at == point => Some((0, Ink::Red)),
            Mark::Barred(at) if at == point => Some((2, Ink::Grey)),
            Mark::Arrow(from, to) if to == point && self.ends_on_its_point(from, to) => Some((3, Ink::Green)),
            Mark::Subject(at) | Mark::Arrow(at, _) if at == point && has_piece => Some((3, Ink::Green)),
            Mark::Blocker(at) if at == point => Some((4, Ink::Gold)),
            Mark::Bikjang(one, other) if has_piece && [one, other].contains(&point) => Some((4, Ink::Violet)),
            _ => None,
        };
        let moved = self.has_just_moved(point).then_some((1, Ink::Blue));
        shown.iter().filter_map(ranked).chain(moved).min_by_key(|ranked| ranked.0).map(|ranked| ranked.1)
    }

    /// Whether an empty point has a disc or a ring with its number in it.
    fn holds_its_number(&self, point: Point, shown: &[Mark]) -> bool {
        let is_on_it = |mark: &Mark| match *mark {
            Mark::Go(at) | Mark::Subject(at) => at == point,
            Mark::Arrow(from, to) => from == point || to == point,
            _ => false,
        };
        shown.iter().any(is_on_it) || self.last_move.is_some_and(|(from, _)| from == point)
    }

    fn halo(&self, canvas: &mut Canvas, point: Point, ink: Ink) {
        // A check or a capture matters more, and takes the same room.
        let is_taken = [Mark::Check, Mark::Capture].iter().any(|mark| self.marks.contains(&mark(point)));
        if is_taken || self.role_at(point).is_none() {
            return;
        }
        let width = self.width_at(point);
        let centre = self.grid.place(point);
        // Green alone is lost around Cho's green pieces.
        let (outer, inner, lining) = if ink == Ink::Green { (28, 21, Ink::Lime) } else { (26, 10, Ink::White) };
        canvas.shape(Shape::Octagon(width + self.grid.percent(outer)), centre, ink);
        canvas.shape(Shape::Octagon(width + self.grid.percent(inner)), centre, lining);
    }

    /// An empty point's number in a ring.
    fn bead(&self, canvas: &mut Canvas, point: Point, ink: Ink) {
        canvas.shape(Shape::Disc(self.grid.percent(60)), self.grid.place(point), ink);
        canvas.shape(Shape::Disc(self.grid.percent(48)), self.grid.place(point), Ink::White);
        Pen::figures(self.grid.percent(31), ink).line(&point.to_string()).write_around(canvas, self.grid.place(point));
    }

    fn shaft(&self, canvas: &mut Canvas, route: &Route, percent: i32, ink: Ink) {
        route.draw(canvas, self.grid.percent(percent), ink);
    }

    /// An arrow's way, up to its tip.
    fn arrow(&self, from: Point, to: Point) -> Route {
        let jumps = self.pieces.iter().any(|(point, _)| attacks::way(from, to).has(*point));
        let short = if self.ends_on_its_point(from, to) { -self.grid.percent(20) } else { self.clearance(to) };
        let taken: Vec<Xy> = self.pieces.iter().map(|(point, _)| self.grid.place(*point)).collect();
        if jumps { Route::arch(self.grid, from, to, &taken) } else { Route::between(self.grid, from, to) }
            .shortened(short)
    }

    /// Whether an arrow is too short to stop before a ring, and so covers its empty point.
    fn ends_on_its_point(&self, from: Point, to: Point) -> bool {
        let is_one_step = from.row().abs_diff(to.row()) + from.column().abs_diff(to.column()) == 1;
        is_one_step && self.role_at(to).is_none() && !self.marks.contains(&Mark::Go(to))
    }

    /// How far before a point an arrowhead stops, to leave what is there readable.
    fn clearance(&self, point: Point) -> i32 {
        if self.role_at(point).is_some() { self.width_at(point) * 2 / 5 } else { self.grid.percent(30) }
    }

    fn arrowhead(&self, canvas: &mut Canvas, route: &Route, (shaft, head): (i32, i32), ink: Ink) {
        let length = self.grid.percent(head);
        let rim = self.grid.percent(2);
        let neck = route.shortened(length).end();
        let tip = route.end();
        let back = |pixels: i32| tip.towards(neck, pixels);
        canvas.arrow(back(length + rim), back(-2 * rim), 0, length + 3 * rim, Ink::White);
        canvas.arrow(back(length + 2 * rim), tip, self.grid.percent(shaft), length, ink);
    }

    /// Whether the piece on `from` is a horse or an elephant, and `to` lies a leap of its own away.
    fn is_leap(&self, from: Point, to: Point) -> bool {
        let area = from.row().abs_diff(to.row()) * from.column().abs_diff(to.column());
        matches!((self.role_at(from), area), (Some(Role::Horse), 2) | (Some(Role::Elephant), 6))
    }

    fn has_just_moved(&self, point: Point) -> bool {
        self.last_move.is_some_and(|(_, to)| to == point)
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
        Threat(from, to) | Bikjang(from, to) | Arrow(from, to) | Alternative(from, to) => {
            grid.window.holds(from) && grid.window.holds(to)
        }
    }
}

pub fn draw_go(canvas: &mut Canvas, centre: Xy, width: i32) {
    canvas.shape(Shape::Disc(width), centre, Ink::White);
    canvas.shape(Shape::Disc(width - (width / 22).max(1) * 2), centre, Ink::Green);
}

pub fn draw_capture(canvas: &mut Canvas, centre: Xy, width: i32) {
    let thickness = (width / 13).max(5);
    canvas.shape(Shape::Ring(width + 4, thickness + 4), centre, Ink::White);
    canvas.shape(Shape::Ring(width, thickness), centre, Ink::Red);
}

pub fn draw_barred(canvas: &mut Canvas, centre: Xy, width: i32) {
    canvas.shape(Shape::Cross(width + 6, width / 4 + 4), centre, Ink::White);
    canvas.shape(Shape::Cross(width, width / 4), centre, Ink::Grey);
}

pub fn draw_blocker(canvas: &mut Canvas, centre: Xy, width: i32) {
    let plate = Area::around(centre, width, width);
    let border = (width / 26).max(3);
    canvas.plate(plate, 3 * border, Ink::Night);
    canvas.plate(plate.inset(border), 2 * border, Ink::Gold);
}
