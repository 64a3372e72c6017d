//! Whether one step on a board is the step that a question describes.

use crate::janggi::{Piece, Point, Position, Role, Side, attacks};
use crate::words::{Area, Case, Heading, Other, Part, Shape};

#[derive(Clone, Copy, Debug)]
pub(super) struct Step {
    pub mover: Piece,
    pub from: Point,
    pub to: Point,
    /// Whether the picture is turned round, so that its left is the board's right.
    pub is_mirrored: bool,
}

/// The points that a move passes over, in order.
pub(super) fn steps_between(from: Point, to: Point) -> Vec<Point> {
    let gaps = |to: Point| (from.row().abs_diff(to.row()), from.column().abs_diff(to.column()));
    let (rows, columns) = gaps(to);
    if rows == columns {
        // A learner also tries diagonals that are not drawn.
        let towards = |start: u8, end: u8, steps: u8| if start < end { start + steps } else { start - steps };
        let point =
            |steps| Point::new(towards(from.row(), to.row(), steps), towards(from.column(), to.column(), steps));
        return (1..rows).filter_map(point).collect();
    }
    let mut points = Vec::from_iter(attacks::way(from, to));
    points.sort_by_key(|&point| gaps(point).0 + gaps(point).1);
    points
}

impl Step {
    /// How far it goes forward, and how far to the right.
    fn gains(self) -> (i8, i8) {
        let (down, right) =
            (self.to.row() as i8 - self.from.row() as i8, self.to.column() as i8 - self.from.column() as i8);
        (if self.mover.side == Side::Cho { -down } else { down }, if self.is_mirrored { -right } else { right })
    }

    /// Its length along its longer axis, and along its shorter one.
    fn extent(self) -> (u8, u8) {
        let (rows, columns) = (self.from.row().abs_diff(self.to.row()), self.from.column().abs_diff(self.to.column()));
        (rows.max(columns), rows.min(columns))
    }

    pub fn length(self) -> u8 {
        self.extent().0
    }

    pub fn leaps(self) -> bool {
        matches!(self.mover.role, Role::Horse | Role::Elephant)
    }

    /// Whether a learner could think of it: it runs along a line, or has the shape of some leap.
    pub fn is_plausible(self, case: &Case) -> bool {
        let (long, short) = self.extent();
        let is_leap = self.leaps() && matches!((long, short), (2, 1) | (3, 2));
        long > 0
            && (short == 0
                || short == long
                || is_leap
                || case.shape.is_some()
                || case.to.iter().any(|it| matches!(it, Area::Point(_))))
    }

    /// Whether it is one step straight that way.
    pub fn is_next(self, way: Heading) -> bool {
        self.extent() == (1, 0) && self.heads(way, false)
    }

    /// Whether the distance of a question counts from the piece that is jumped.
    pub fn counts_from_screen(self, case: &Case) -> bool {
        self.mover.role == Role::Cannon && case.path.as_ref().is_some_and(|path| path.len() == 1)
    }

    /// A leap heads the way of its first step. `is_slanted` says that the move is also said to be diagonal.
    fn heads(self, way: Heading, is_slanted: bool) -> bool {
        let (forward, right) = self.gains();
        let (long, short) = self.extent();
        let leads = |gain: i8| gain > 0 && (is_slanted || (gain.unsigned_abs() == long && short < long));
        match way {
            Heading::Forward | Heading::Up => leads(forward),
            Heading::Back | Heading::Down => leads(-forward),
            Heading::Left => leads(-right),
            Heading::Right => leads(right),
            Heading::Sideways => leads(right.abs()),
            Heading::Lengthways => leads(forward.abs()),
            Heading::Straight => short == 0,
            Heading::Diagonal => short == long,
        }
    }

    /// Whether it goes where, which way and as far as the question says.
    pub fn fits_way(self, case: &Case) -> bool {
        let Step { mover, from, to, .. } = self;
        let (long, short) = self.extent();
        // Forward and left together are a quarter of the board.
        let is_slanted = case.ways.contains(&Heading::Diagonal)
            || case.ways.iter().filter(|&&it| it != Heading::Straight).count() > 1;
        let is_drawn = short == 0 || (short == long && attacks::sources(Role::Chariot, from).has(to));
        // "Two points forward" is a straight line, also for a horse.
        let is_at_distance = self.counts_from_screen(case)
            || case.distance.is_none_or(|it| it.holds(long) && (short == 0 || short == long));
        let is_shaped = match case.shape {
            Some(Shape::Leap { long: its_long, short: its_short }) => (long, short) == (its_long, its_short),
            Some(Shape::Bent) => short > 0 && short < long,
            None => true,
        };
        // "From a corner to the centre" stays in one palace.
        let stays = |area: &Area| {
            !matches!(area, Area::Palace { is_own: None, .. })
                || !case.from.iter().any(|it| it.is_palace())
                || from.palace() == to.palace()
        };
        // "Into the palace" starts outside it.
        let enters = |area: &Area| {
            let is_region = matches!(area, Area::Half { .. } | Area::LastRank | Area::Palace { part: Part::Any, .. });
            let stays_home = matches!(mover.role, Role::General | Role::Guard);
            !is_region
                || !case.from.is_empty()
                || case.target.is_some()
                || case.says_more
                || !case.ways.is_empty()
                || stays_home
                || !area.holds(from, mover.side)
        };
        case.from.iter().all(|area| area.holds(from, mover.side))
            && case.to.iter().all(|area| area.holds(to, mover.side) && stays(area) && enters(area))
            && case.ways.iter().all(|&way| self.heads(way, is_slanted))
            && case.on_line.is_none_or(|on_line| on_line == is_drawn)
            && is_at_distance
            && is_shaped
    }

    /// Whether the pieces in its way and on its point are those of the question.
    pub fn fits_pieces(self, case: &Case, position: &Position) -> bool {
        let is = |other: &Other, point: Point| {
            position.piece_at(point).is_some_and(|piece| {
                other.role.is_none_or(|role| role == piece.role)
                    && other.is_friend.is_none_or(|is_friend| is_friend == (piece.side == self.mover.side))
                    && other.areas.iter().all(|area| area.holds(point, self.mover.side))
            })
        };
        let met =
            || steps_between(self.from, self.to).into_iter().zip(1..).filter(|it| position.piece_at(it.0).is_some());
        let is_path = |path: &Vec<Other>| {
            let is_at_distance = |gap: u8| {
                !self.counts_from_screen(case) || case.distance.is_none_or(|it| it.holds(self.length() - gap))
            };
            met().count() == path.len()
                && met().zip(path).all(|((point, gap), other)| {
                    is(other, point) && other.gap.is_none_or(|it| it.holds(gap)) && is_at_distance(gap)
                })
        };
        case.path.as_ref().is_none_or(is_path)
            && case.target.as_ref().is_none_or(|target| is(target, self.to))
            && !(case.is_vacant && position.piece_at(self.to).is_some())
    }
}
