//! The kinds of fact that the network of human moves can be told. Each fact is the number of a weight row, so any
//! change here calls for new weights.

use std::sync::LazyLock;

use super::tactics::ACTIVITIES;
use crate::engine::value::{POINT, Value};
use crate::janggi::{Point, Points, Role, Side, attacks};

/// A kind of fact with `N` particulars, each of which is a number below its size.
#[derive(Clone, Copy)]
pub struct Kind<const N: usize> {
    first: usize,
    sizes: [usize; N],
}

impl<const N: usize> Kind<N> {
    #[inline(always)]
    pub fn fact(self, particulars: [usize; N]) -> u16 {
        let mut number = 0;
        for (particular, size) in particulars.into_iter().zip(self.sizes) {
            debug_assert!(particular < size, "{particulars:?} exceeds {:?}", self.sizes);
            number = number * size + particular;
        }
        (self.first + number) as u16
    }

    const fn then<const M: usize>(self, sizes: [usize; M]) -> Kind<M> {
        Kind { first: self.end(), sizes }
    }

    const fn end(self) -> usize {
        let (mut count, mut at) = (1, 0);
        while at < N {
            count *= self.sizes[at];
            at += 1;
        }
        self.first + count
    }
}

const ROLES: usize = 7;
/// The mover's roles, then the other side's.
pub const PIECES: usize = 2 * ROLES;
/// The points of the five columns on the left, where every move starts as it is seen.
const LEFT_POINTS: usize = 50;
const ROUTES: usize = 2560;
const AMOUNTS: usize = 24;
const GAINS: usize = 7;
const OFFSETS: usize = 9 * 9;

// Facts about the whole board.

/// A piece and its point.
pub const PLACEMENT: Kind<2> = Kind { first: 0, sizes: [PIECES, Point::COUNT] };
/// A side and a fact of its activity.
pub const ACTIVITY: Kind<2> = PLACEMENT.then([2, ACTIVITIES]);
/// A piece that can be won.
pub const HANGING: Kind<1> = ACTIVITY.then([PIECES]);
/// How well the mover stands after the best move.
pub const OUTLOOK: Kind<1> = HANGING.then([2 * AMOUNTS]);
/// The mover's side, whether it is in check, and whether the generals face each other.
pub const STATE: Kind<3> = OUTLOOK.then([2, 2, 2]);
/// For each of the last two plies, the point that it left.
pub const LAST_ORIGIN: Kind<2> = STATE.then([2, Point::COUNT]);
/// For each of them, the point that it reached.
pub const LAST_TARGET: Kind<2> = LAST_ORIGIN.then([2, Point::COUNT]);
/// For each of the last four, the role that moved, if any did, and whether it was quiet, captured or checked.
pub const LAST_DEED: Kind<3> = LAST_TARGET.then([4, ROLES + 1, 3]);
pub const BOARD_FACTS: usize = LAST_DEED.end();

// Facts about either end of a move: 0 is its origin before it, and 1 its target after it. Each has the mover's role.

/// The role of the cheapest attacker, if there is one, and the number of defenders.
pub const COVER: Kind<4> = Kind { first: 0, sizes: [2, ROLES, ROLES + 1, 3] };
/// A direction, the first piece that way or the edge, and whether it is adjacent.
pub const NEIGHBOUR: Kind<5> = COVER.then([2, ROLES, 4, PIECES + 1, 2]);
/// A direction and the second piece that way.
pub const BEYOND: Kind<4> = NEIGHBOUR.then([2, ROLES, 4, PIECES]);
/// A diagonal direction and the piece next to it that way.
pub const CORNER: Kind<4> = BEYOND.then([2, ROLES, 4, PIECES]);
/// A piece that it attacks or defends, and whether that could be won before the move.
pub const CONTACT: Kind<4> = CORNER.then([2, ROLES, PIECES, 2]);
/// The columns and the rows to the enemy general.
pub const APPROACH: Kind<4> = CONTACT.then([2, ROLES, 6, 10]);

// Facts about the piece that moves.

/// Its role and point.
pub const DEPARTURE: Kind<2> = APPROACH.then([ROLES, LEFT_POINTS]);
/// The mover's side, and whether the view is mirrored. Players favour one wing.
pub const WING: Kind<2> = DEPARTURE.then([2, 2]);
/// Its role, whether it can be won, and its number of moves that lose nothing.
pub const FREEDOM: Kind<3> = WING.then([ROLES, 2, 6]);
/// Its role and the number of pieces left.
pub const PHASE: Kind<2> = FREEDOM.then([ROLES, 9]);

// Facts about the move.

/// A pass or an accepted bikjang: whether the generals face each other, and whether the mover leads.
pub const STAY: Kind<2> = PHASE.then([2, 2]);
/// The role and its target.
pub const ARRIVAL: Kind<2> = STAY.then([ROLES, Point::COUNT]);
/// The role and both ends, as [`route`] numbers them.
pub const ROUTE: Kind<1> = ARRIVAL.then([ROUTES]);
/// The role, its victim if it has one, and whether the exchange there loses, is even or wins.
pub const CAPTURE: Kind<3> = ROUTE.then([ROLES, ROLES + 1, 3]);
/// The role, and whether the exchange loses, is even or wins, for a move that checks.
pub const CHECK: Kind<2> = CAPTURE.then([ROLES, 3]);
/// Whether the mover leads, for a move that leaves the generals facing each other.
pub const FACING: Kind<1> = CHECK.then([2]);
/// Whether it captures, and how far it falls short of the best move once the captures are over.
pub const SHORTFALL: Kind<2> = FACING.then([2, AMOUNTS]);
/// The number of moves that are better by that measure.
pub const RANK: Kind<1> = SHORTFALL.then([16]);
/// How it changes the evaluation at once.
pub const CHANGE: Kind<1> = RANK.then([2 * AMOUNTS]);
/// A side, and what its best capture wins before the move and after it.
pub const THREAT: Kind<3> = CHANGE.then([2, GAINS, GAINS]);
/// A piece that can now be won (0), or no longer (1), and whether it is the one that moves.
pub const PERIL: Kind<3> = THREAT.then([2, PIECES, 2]);
/// A fact of activity that is gained (0) or lost (1), and its side.
pub const SHIFT: Kind<3> = PERIL.then([2, 2, ACTIVITIES]);

// Facts about a piece or its move that need the game's last plies.

/// An end of the move, one of the last two plies, and where that ply's target lies from there.
pub const NEARNESS: Kind<3> = SHIFT.then([2, 2, OFFSETS]);
/// The role, and how many turns ago the piece last moved.
pub const REST: Kind<2> = NEARNESS.then([ROLES, 6]);
/// An end of the move, the role, and whether the enemy who moved last attacks it there and is attacked from there.
pub const DUEL: Kind<4> = REST.then([2, ROLES, 2, 2]);
/// The role, whether it captures, and for how many turns this move has been on offer.
pub const OFFER: Kind<3> = DUEL.then([ROLES, 2, 5]);
/// The role, and which of the last plies left the point that it goes to.
pub const VACANCY: Kind<2> = OFFER.then([ROLES, 6]);
/// Whether the position that it leads to has occurred once or more often.
pub const REPETITION: Kind<1> = VACANCY.then([2]);
/// A piece that the last ply put in peril and this move saves (0), or that was in peril before that too (1).
pub const RESCUE: Kind<2> = REPETITION.then([2, ROLES]);
pub const MOVE_FACTS: usize = RESCUE.end();

/// The board as the mover sees it from its seat, or the mirror image of that.
#[derive(Clone, Copy)]
pub struct View {
    pub side: Side,
    pub is_mirrored: bool,
}

impl View {
    /// The view in which a step starts on the left, or goes there from the middle. A move and its mirror image then
    /// share their weights.
    pub fn of_step(side: Side, from: Point, to: Point) -> View {
        let plain = View { side, is_mirrored: false };
        View { side, is_mirrored: (plain.point(from).column(), plain.point(to).column()) > (4, 4) }
    }

    /// Where a point appears. Seeing it twice gives the point back.
    #[inline(always)]
    pub fn point(self, point: Point) -> Point {
        let (rows, columns) = self.signs();
        let row = if rows < 0 { 9 - point.row() } else { point.row() };
        let column = if columns < 0 { 8 - point.column() } else { point.column() };
        Point::at(usize::from(9 * row + column))
    }

    /// Which way the view's rows and columns run on the board.
    #[inline(always)]
    pub fn signs(self) -> (i8, i8) {
        let is_turned = self.side == Side::Han;
        (if is_turned { -1 } else { 1 }, if is_turned != self.is_mirrored { -1 } else { 1 })
    }

    /// Where `other` lies from `point`, up to four rows and columns away.
    pub fn offset(self, point: Point, other: Point) -> usize {
        let (point, other) = (self.point(point), self.point(other));
        let gap = |from: u8, to: u8| usize::from((to + 4).saturating_sub(from).min(8));
        gap(point.row(), other.row()) * 9 + gap(point.column(), other.column())
    }
}

/// The number of a point that is seen on the left.
pub fn left_point(seen: Point) -> usize {
    usize::from(5 * seen.row() + seen.column())
}

/// The number of a step, with both ends as they are seen.
pub fn route(role: Role, from: Point, to: Point) -> usize {
    /// For each role and origin, the number of its first route and the targets that it has on some board.
    static ORIGINS: LazyLock<Vec<(usize, Points)>> = LazyLock::new(|| {
        let mut count = 0;
        let origins = Role::ALL.into_iter().flat_map(|role| {
            let like = if role == Role::Cannon { Role::Chariot } else { role };
            let left = Point::all().filter(|from| from.column() <= 4);
            left.map(move |from| attacks::reach(like.of(Side::Cho), from, Points::NONE, Points::NONE))
        });
        Vec::from_iter(origins.map(|targets| {
            count += targets.len() as usize;
            (count - targets.len() as usize, targets)
        }))
    });
    let (first, targets) = ORIGINS[role as usize * LEFT_POINTS + left_point(from)];
    first + (targets & Points(Points::of(to).0 - 1)).len() as usize
}

/// Grades a value that is not negative, the more finely the smaller it is.
pub fn amount(value: Value) -> usize {
    (((value as f32).sqrt() * 0.7) as usize).min(AMOUNTS - 1)
}

pub fn signed_amount(value: Value) -> usize {
    if value < 0 { AMOUNTS - 1 - amount(-value) } else { AMOUNTS + amount(value) }
}

/// Grades the material that a capture wins.
pub fn gain(value: Value) -> usize {
    [1, 2, 3, 5, 7, 10].into_iter().filter(|&points| value >= points * POINT).count()
}
