//! Adds to a board the checks and the protection that a question speaks of.

use super::fit::steps_between;
use super::staging::{Trial, can_stand, crowned, homes, put, tried};
use crate::janggi::{Board, Move, Point, Points, Position, Role, Side, attacks};
use crate::words::{Case, Danger, Other};

/// The same legal move, with the enemy's general where the move checks it.
pub(super) fn checking(Trial { position, from, to, .. }: Trial) -> Option<Trial> {
    let mut board = *position.board();
    let kept_clear = attacks::way(from, to) | Points::of(to);
    if !kept_clear.has(position.general(Side::Han)) {
        board.take(position.general(Side::Han));
    }
    let homes = homes(&board, Side::Han, kept_clear).into_iter();
    let positions = homes.filter_map(|han| crowned(board, position.general(Side::Cho), han));
    let checks = |it: &Trial| it.judged.is_ok() && it.position.after(Move::Step { from, to }).in_check();
    positions.map(|it| tried(it, from, to)).find(checks)
}

/// The same legal move, made from between a chariot and the enemy's general.
pub(super) fn uncovering(Trial { position, from, to, .. }: Trial) -> Option<Trial> {
    let (own, enemy) = (position.general(Side::Cho), position.general(Side::Han));
    let is_free = |point: &Point| !(position.board().occupied() | attacks::way(from, to) | Points::of(to)).has(*point);
    let behind = Point::all().filter(is_free).filter(|&point| attacks::way(point, enemy).has(from));
    let positions = behind.filter_map(|point| {
        let mut board = *position.board();
        board.put(point, Role::Chariot.of(Side::Cho));
        crowned(board, own, enemy)
    });
    let checks = |it: &Trial| it.judged.is_ok() && it.position.after(Move::Step { from, to }).in_check();
    positions.map(|it| tried(it, from, to)).find(checks)
}

/// The same move, with enemy pieces added that guard its point or threaten the general as the question says.
pub(super) fn threatened(case: &Case, danger: Option<Danger>, trial: Trial) -> impl Iterator<Item = Trial> {
    let Trial { position, from, to, .. } = trial;
    let kept_clear = attacks::way(from, to) | Points::of(to);
    let role = case.attacker.unwrap_or(Role::Chariot);
    let is_general = position.general(Side::Cho) == from;
    let is_named = |it: &Other| it.role == Some(Role::General);
    let may_shift = !is_general && !case.path.iter().flatten().chain(&case.target).any(is_named) && danger.is_some();
    let guarded: Vec<Board> = match case.is_guarded {
        Some(true) => {
            let role = if danger.is_some() { Role::Chariot } else { role };
            let boards = aimed(*position.board(), role, to, kept_clear, Points::NONE).into_iter().map(|it| it.1);
            let is_calm = |board: &Board| {
                Position::checked(*board, Side::Cho).is_ok_and(|it| it.checkers() == position.checkers())
            };
            boards.filter(is_calm).collect()
        }
        _ => vec![*position.board()],
    };
    let boards = guarded.into_iter().flat_map(move |mut board| {
        if may_shift {
            board.take(position.general(Side::Cho));
        }
        homes(&board, Side::Cho, kept_clear).into_iter().flat_map(move |home| {
            let mut board = board;
            if board.at(home).is_none() {
                board.put(home, Role::General.of(Side::Cho));
            }
            match danger {
                None => vec![board],
                Some(Danger::TakesChecker) => Vec::from_iter(screened(board, to, home, kept_clear)),
                Some(danger) => {
                    let passed = if danger == Danger::Exposed { Points::of(from) } else { Points::NONE };
                    let fits = |at: Point| match danger {
                        Danger::BlocksCheck | Danger::AnswersCheck => attacks::way(at, home).has(to),
                        Danger::Exposed => attacks::way(at, home).has(from) && !attacks::way(at, home).has(to),
                        Danger::IgnoresCheck if is_general => true,
                        _ => !attacks::way(at, home).has(to),
                    };
                    aimed(board, role, home, kept_clear, passed)
                        .into_iter()
                        .filter(|it| fits(it.0))
                        .map(|it| it.1)
                        .collect()
                }
            }
        })
    });
    let steps_into_guard = is_general && case.is_guarded == Some(true);
    let is_as_said = move |it: &Trial| match danger {
        // A piece that was added for the check has come to stand in the guard's way.
        _ if steps_into_guard && it.judged.is_ok() => false,
        None => true,
        Some(Danger::Exposed) => !it.position.in_check() && it.judged.is_err(),
        Some(Danger::TakesChecker) => it.position.checkers().has(to),
        Some(Danger::IgnoresCheck) => it.position.in_check() && it.judged.is_err(),
        Some(_) => it.position.in_check(),
    };
    boards
        .filter_map(|board| Position::checked(board, Side::Cho).ok())
        .map(move |it| tried(it, from, to))
        .filter(is_as_said)
}

/// Each way to add an enemy piece that attacks a point, with where it stands. The nearest that is not next to it comes
/// first. Its way may lead over the `passed` points.
fn aimed(board: Board, role: Role, at: Point, kept_clear: Points, passed: Points) -> Vec<(Point, Board)> {
    let piece = role.of(Side::Han);
    let stands = |&from: &Point| {
        let is_clear = !(attacks::way(from, at) & (board.occupied() ^ passed)).any();
        let reaches = role != Role::Soldier || attacks::soldier(Side::Han, from).has(at);
        !(board.occupied() | kept_clear).has(from) && can_stand(piece, from) && is_clear && reaches
    };
    let mut points = Vec::from_iter(attacks::sources(role, at).filter(stands));
    points.sort_by_key(|&from| attacks::way(from, at).len().abs_diff(3));
    let add = |from: Point| {
        let mut board = board;
        board.put(from, piece);
        Some((from, screened(board, from, at, kept_clear)?))
    };
    points.into_iter().filter_map(add).collect()
}

/// Gives a cannon on `from` a piece to jump on its way to `at`. Any other piece needs none.
fn screened(mut board: Board, from: Point, at: Point, kept_clear: Points) -> Option<Board> {
    if board.role_at(from) == Some(Role::Cannon) {
        let point = steps_between(from, at).into_iter().find(|&point| !(board.occupied() | kept_clear).has(point))?;
        put(&mut board, point, &Other::default(), Side::Han)?;
    }
    Some(board)
}
