//! Sets up a board that shows a question: the steps that fit it, its pieces, and the generals out of the way.

use super::fit::{Step, steps_between};
use crate::janggi::{Board, Move, Piece, Point, Points, Position, Refusal, Role, Side, attacks};
use crate::words::{Area, Case, Heading, Other};

/// One move in one position, and the referee's word on it.
#[derive(Clone, Copy, Debug)]
pub struct Trial {
    pub position: Position,
    pub from: Point,
    pub to: Point,
    pub judged: Result<(), Refusal>,
}

/// Every step that fits the words of place and direction, the plainest example first.
pub(super) fn steps(case: &Case, role: Role) -> Vec<Step> {
    let mover = role.of(Side::Cho);
    let is_handed = case
        .ways
        .iter()
        .chain(case.beside.iter().map(|it| &it.0))
        .any(|way| matches!(way, Heading::Left | Heading::Right));
    let has_point = case.mover.point.is_some() || case.to.iter().any(|it| matches!(it, Area::Point(_)));
    let is_start = |from: &Point| {
        case.mover.point.is_none_or(|point| point == *from)
            && case.from.iter().all(|area| area.holds(*from, Side::Cho))
            && (!stays_home(role) || from.palace() == Some(Side::Cho))
            && (is_handed || has_point || from.column() <= 4)
    };
    let mut starts = Vec::from_iter(Point::all().filter(is_start));
    if starts.iter().any(|&from| can_stand(mover, from)) {
        starts.retain(|&from| can_stand(mover, from));
    }
    let all =
        starts.into_iter().flat_map(|from| Point::all().map(move |to| Step { mover, from, to, is_mirrored: false }));
    let mut steps = Vec::from_iter(all.filter(|step| step.is_plausible(case) && step.fits_way(case)));
    let usual = match role {
        Role::Chariot | Role::Cannon | Role::Elephant => 3,
        Role::Horse => 2,
        _ => 1,
    };
    steps.sort_by_key(|step| {
        let off_centre = |point: Point| {
            point.column().abs_diff(4) + (2 * point.row()).abs_diff(if stays_home(role) { 16 } else { 10 })
        };
        let is_slanted = step.from.row() != step.to.row() && step.from.column() != step.to.column();
        (
            step.length().abs_diff(usual),
            is_slanted != step.leaps(),
            step.to.row() >= step.from.row(),
            off_centre(step.from) + off_centre(step.to),
        )
    });
    steps
}

pub(super) fn stays_home(role: Role) -> bool {
    matches!(role, Role::General | Role::Guard)
}

/// Whether a game can bring a piece to a point.
pub(super) fn can_stand(piece: Piece, point: Point) -> bool {
    match (piece.role, piece.side) {
        (Role::General | Role::Guard, side) => point.palace() == Some(side),
        (Role::Soldier, Side::Cho) => point.row() <= 6,
        (Role::Soldier, Side::Han) => point.row() >= 3,
        _ => true,
    }
}

/// Puts the pieces of the question on a board, and the generals out of the way.
pub(super) fn set_up(case: &Case, step: Step) -> Option<Trial> {
    let Step { mover, from, to, .. } = step;
    let mut board = Board::EMPTY;
    board.put(from, mover);
    if let Some(target) = &case.target {
        // A guard that is named as a target stays in its palace, wherever the mover comes from.
        put(&mut board, to, target, Side::Han)?;
    }
    if let Some((way, other)) = &case.beside {
        let point = Point::all().find(|&to| {
            to != from && Step { to, ..step }.is_next(*way) && (attacks::way(from, step.to).has(to) || step.to == to)
        });
        let point = point.or_else(|| Point::all().find(|&to| Step { to, ..step }.is_next(*way)))?;
        put(&mut board, point, other, Side::Cho)?;
    }
    if let Some((way, other)) = &case.neighbour {
        let axis = if *way == Heading::Sideways { *way } else { Heading::Lengthways };
        // A piece has its front towards the other side.
        let faces = |point: Point| match other.is_friend {
            Some(is_friend) if *way != Heading::Sideways => {
                (is_friend == (point.row() > to.row())) == (*way == Heading::Forward)
            }
            _ => true,
        };
        let is_next = |&at: &Point| Step { from: to, to: at, ..step }.is_next(axis) && !attacks::way(from, to).has(at);
        let mut points = Vec::from_iter(Point::all().filter(is_next).filter(|&point| faces(point)));
        points.sort_by_key(|point| point.column().abs_diff(4));
        points.into_iter().find_map(|point| put(&mut board, point, other, Side::Cho))?;
    }
    let screen = [Other::default()];
    let needs_screen = mover.role == Role::Cannon
        && attacks::way(from, to).any()
        && !(attacks::way(from, to) & board.occupied()).any();
    let mut between = steps_between(from, to).into_iter().zip(1..);
    for other in case.path.as_deref().unwrap_or(if needs_screen { &screen } else { &[] }) {
        between.find(|&(point, gap)| {
            let is_there =
                other.gap.is_none_or(|it| it.holds(gap)) && other.areas.iter().all(|it| it.holds(point, Side::Cho));
            // A distance counts from the piece that a cannon jumps.
            let is_at_distance =
                !step.counts_from_screen(case) || case.distance.is_none_or(|it| it.holds(step.length() - gap));
            is_there && is_at_distance && put(&mut board, point, other, Side::Cho).is_some()
        })?;
    }
    let position = with_generals(board, step, case.makes_bikjang)?;
    (case.path.is_none() || step.fits_pieces(case, &position)).then(|| tried(position, from, to))
}

/// Puts a piece of the question on a point, as the plainest piece that can stand there.
pub(super) fn put(board: &mut Board, point: Point, other: &Other, usual: Side) -> Option<()> {
    let sides = [usual, !usual].into_iter().filter(|&side| other.is_friend.is_none_or(|it| it == (side == Side::Cho)));
    let roles = other.role.map_or(vec![Role::Soldier, Role::Horse, Role::Elephant], |role| vec![role]);
    let mut pieces = sides.flat_map(|side| roles.iter().map(move |role| role.of(side)));
    let piece = pieces.find(|&piece| can_stand(piece, point) && board.all(piece).len() < piece.role.in_army())?;
    board.at(point).is_none().then(|| board.put(point, piece))
}

/// Where a side's general may be put, the back corners first. If it is on the board already, it stays.
pub(super) fn homes(board: &Board, side: Side, kept_clear: Points) -> Vec<Point> {
    if let Some(point) = board.all(Role::General.of(side)).next() {
        return vec![point];
    }
    let digits: [u8; 9] =
        if side == Side::Cho { [6, 4, 5, 96, 94, 95, 86, 84, 85] } else { [14, 16, 15, 24, 26, 25, 34, 36, 35] };
    let free = |point: &Point| !(board.occupied() | kept_clear).has(*point);
    digits.into_iter().filter_map(|digits| Point::try_from(digits).ok()).filter(free).collect()
}

pub(super) fn crowned(mut board: Board, cho: Point, han: Point) -> Option<Position> {
    for (point, side) in [(cho, Side::Cho), (han, Side::Han)] {
        if board.at(point).is_none() {
            board.put(point, Role::General.of(side));
        }
    }
    Position::checked(board, Side::Cho).ok()
}

fn with_generals(board: Board, Step { mover, from, to, .. }: Step, must_face: bool) -> Option<Position> {
    let kept_clear = attacks::way(from, to) | Points::of(to);
    let (own, enemy) = (homes(&board, Side::Cho, kept_clear), homes(&board, Side::Han, kept_clear));
    let sweeps_palace = mover.role == Role::Chariot && u8::from(from) == 25;
    if board.all(Role::General.of(Side::Han)).any() || sweeps_palace {
        // Han's general is in check if the question names it as the target, or puts a chariot in the centre of its
        // palace. Such a position can only be built on Han's turn.
        let crowned = |&cho: &Point| {
            let mut board = board;
            if board.at(*enemy.first()?).is_none() {
                board.put(enemy[0], Role::General.of(Side::Han));
            }
            if board.at(cho).is_none() {
                board.put(cho, Role::General.of(Side::Cho));
            }
            Position::checked(board, Side::Han).ok().map(|it| it.after(Move::Pass))
        };
        return own.iter().find_map(crowned);
    }
    let mut positions = own.iter().flat_map(|&cho| enemy.iter().filter_map(move |&han| crowned(board, cho, han)));
    // A general may be in check from the very piece that it captures.
    let is_calm = |it: &Position| {
        mover.role == Role::General
            || (!it.in_check() && !matches!(it.judge_step(from, to), Err(Refusal::GeneralExposed { .. })))
    };
    let faces_after =
        |it: &Position| it.judge_step(from, to).is_ok() && it.after(Move::Step { from, to }).generals_face();
    // So may one that is jumped.
    let jumps_general = (attacks::way(from, to) & board.all(Role::General.of(Side::Cho))).any();
    let is_calm =
        |it: &Position| is_calm(it) || ((jumps_general || stays_home(mover.role)) && it.checkers() == Points::of(to));
    positions.find(|it| is_calm(it) && !it.generals_face() && (!must_face || faces_after(it)))
}

pub(super) fn tried(position: Position, from: Point, to: Point) -> Trial {
    Trial { position, from, to, judged: position.judge_step(from, to) }
}
