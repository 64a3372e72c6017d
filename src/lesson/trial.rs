//! A question's conditions, set up on boards and put to the referee.
//!
//! What the question does not say is ordinary: the way is clear, a cannon has a piece to jump, and nobody is in check.
//! The player is free to choose the rest, so a move is allowed if any position that fits allows it. The answer is "it
//! depends" where something that was left unsaid decides: the palace, the piece, the cannon's screen, or the check.

use super::fit::{Step, steps_between};
use crate::janggi::{
    Board, BySide, Handicap, Move, Piece, Point, Points, Position, Refusal, Role, Setup, Side, attacks,
};
use crate::words::{Area, Case, Danger, Deed, Heading, Other, Part};

/// Of the ways to add a check or a guard to a position, it tries so many.
const MOST_THREATS: usize = 200;

/// One move in one position, and the referee's word on it.
#[derive(Clone, Copy, Debug)]
pub struct Trial {
    pub position: Position,
    pub from: Point,
    pub to: Point,
    pub judged: Result<(), Refusal>,
}

#[derive(Clone, Debug)]
pub enum Ruling {
    Allowed(Trial),
    Refused(Trial),
    Depends { on: Factor, allowed: Trial, refused: Box<Trial> },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Factor {
    Palace,
    Piece,
    Screen,
    Check,
    Way,
    Setup,
}

/// Absent if no position fits the conditions. The mover is Cho's, whichever side was named: see [`Trial::for_han`].
pub fn rule(case: &Case) -> Option<Ruling> {
    // From inside the enemy's palace, "the front" may be the mover's or the palace's, and those are opposite.
    let is_row = |area: &Area| matches!(area, Area::Palace { part: Part::Front | Part::Rear, .. });
    let mut goals = case.to.iter().chain(case.target.iter().flat_map(|target| &target.areas));
    let is_in_enemys_palace = case.from.iter().any(|it| matches!(it, Area::Palace { is_own: Some(false), .. }));
    if is_in_enemys_palace && goals.any(is_row) {
        return None;
    }
    if let Some(role) = case.mover.role {
        return rule_for(case, role);
    }
    if case.makes_bikjang {
        return rule_for(case, Role::General);
    }
    // "My piece" does not get into check by itself, so the general is not among those that it means.
    let roles = [Role::Chariot, Role::Horse, Role::Soldier, Role::Cannon, Role::Elephant];
    let at_home = [Role::Guard, Role::General].into_iter().filter(|_| case.danger.is_none());
    let rulings = Vec::from_iter(roles.into_iter().chain(at_home).filter_map(|role| rule_for(case, role)));
    let allowed = rulings.iter().find_map(|it| if let Ruling::Allowed(trial) = it { Some(*trial) } else { None });
    let refused = rulings.iter().find_map(|it| if let Ruling::Refused(trial) = it { Some(*trial) } else { None });
    match (allowed, refused) {
        (Some(allowed), Some(refused)) => {
            Some(Ruling::Depends { on: Factor::Piece, allowed, refused: Box::new(refused) })
        }
        _ => rulings.iter().find(|it| matches!(it, Ruling::Depends { .. })).or(rulings.first()).cloned(),
    }
}

fn rule_for(case: &Case, role: Role) -> Option<Ruling> {
    if case.is_first_move {
        return first_move(case, role);
    }
    let steps = steps(case, role);
    let trials = || steps.iter().filter_map(|&step| set_up(case, step));
    let Some(ordinary) = trials().find(|it| it.judged.is_ok()) else {
        let refused = telling(trials())?;
        // Only a slanted step could be set up, though the question asks for none, so its refusal shows nothing.
        let may_slant = case.ways.contains(&Heading::Diagonal)
            || case.shape.is_some()
            || case.on_line.is_some()
            || (!case.from.is_empty() && !case.to.is_empty());
        (may_slant || refused.judged != Err(Refusal::NoDiagonal)).then_some(())?;
        // The refusal must not come from where the neighbour can stand.
        if case.neighbour.is_some() {
            matches!(rule_for(&Case { neighbour: None, ..case.clone() }, role)?, Ruling::Refused(_)).then_some(())?;
        }
        // The piece's own way of moving refuses it, whatever else is on the board.
        return Some(Ruling::Refused(
            threatened(case, case.danger, refused).find(|it| it.judged == refused.judged).unwrap_or(refused),
        ));
    };
    let ordinary =
        if case.gives_check { trials().filter(|it| it.judged.is_ok()).find_map(checking)? } else { ordinary };
    let with = |danger: Option<Danger>| {
        let allowed = trials().filter(|it| it.judged.is_ok());
        let tried = Vec::from_iter(allowed.flat_map(|it| threatened(case, danger, it).take(8)).take(MOST_THREATS));
        tried.iter().find(|it| it.judged.is_ok()).or(tried.first()).copied()
    };
    if case.danger == Some(Danger::InCheck) && role != Role::General {
        let answer = if case.target.is_some() { Danger::TakesChecker } else { Danger::BlocksCheck };
        let allowed = with(Some(answer)).filter(|it| it.judged.is_ok())?;
        return Some(Ruling::Depends {
            on: Factor::Check,
            allowed,
            refused: Box::new(with(Some(Danger::IgnoresCheck))?),
        });
    }
    let allowed = if case.danger.is_some() || case.is_guarded == Some(true) { with(case.danger)? } else { ordinary };
    if allowed.judged.is_err() {
        return Some(Ruling::Refused(allowed));
    }
    let depends = |on: Factor, case: &Case, test: &dyn Fn(&Trial) -> bool| {
        let refused = steps.iter().filter_map(|&step| set_up(case, step)).find(|it| it.judged.is_err() && test(it))?;
        Some(Ruling::Depends { on, allowed, refused: Box::new(refused) })
    };
    let names_palace = case
        .from
        .iter()
        .chain(&case.to)
        .chain(case.path.iter().flatten().flat_map(|it| &it.areas))
        .any(|it| it.is_palace());
    let is_located = case.distance.is_some() || case.is_vacant || (case.target.is_some() && !case.ways.is_empty());
    let doubt =
        if case.ways.contains(&Heading::Diagonal) && !names_palace && case.on_line.is_none() && !stays_home(role) {
            depends(Factor::Palace, case, &|it| it.judged == Err(Refusal::NoDiagonal) && it.from.palace().is_none())
        } else if role == Role::Cannon && case.path.is_none() && is_located && (!names_palace || case.is_vacant) {
            depends(Factor::Screen, &Case { path: Some(Vec::new()), ..case.clone() }, &|it| {
                it.judged == Err(Refusal::NoScreen)
            })
        } else if case.beside.is_some() && case.ways.is_empty() {
            depends(Factor::Way, case, &|it| {
                it.judged.is_err_and(|it| it.blocker().is_some() || it == Refusal::OwnPiece)
            })
        } else {
            None
        };
    // A soldier never gets back to its own palace, so nothing is allowed there.
    doubt.or((role != Role::Soldier || can_stand(Role::Soldier.of(Side::Cho), allowed.from))
        .then_some(Ruling::Allowed(allowed)))
}

/// The same legal move, with the enemy's general where the move checks it.
fn checking(Trial { position, from, to, .. }: Trial) -> Option<Trial> {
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

impl Trial {
    /// The same move with the sides exchanged, so that it is Han's. Left and right stay as they are.
    pub(super) fn for_han(self) -> Option<Trial> {
        let mirrored = |point: Point| Point::new(9 - point.row(), point.column());
        let mut board = Board::EMPTY;
        for (point, piece) in Point::all().filter_map(|point| Some((point, self.position.piece_at(point)?))) {
            board.put(mirrored(point)?, piece.role.of(!piece.side));
        }
        let waited = || Position::checked(board, Side::Cho).ok().map(|it| it.after(Move::Pass));
        let position = Position::checked(board, Side::Han).ok().or_else(waited)?;
        Some(tried(position, mirrored(self.from)?, mirrored(self.to)?))
    }
}

/// A position in which the side that is to move would like to pass.
pub(super) fn pass(case: &Case) -> Option<Position> {
    if case.danger.is_none() {
        return Some(Position::default());
    }
    let trial = steps(&Case::default(), Role::General).into_iter().find_map(|step| set_up(&Case::default(), step))?;
    threatened(case, case.danger, trial).next().map(|trial| trial.position)
}

/// The game's first move, from each setup.
fn first_move(case: &Case, role: Role) -> Option<Ruling> {
    (case.danger.is_none() && case.is_guarded.is_none() && case.beside.is_none()).then_some(())?;
    let steps = steps(case, role);
    let best = Setup::ALL.map(|setup| {
        let position = Position::start(BySide { cho: setup, han: setup }, Handicap::None);
        let starts = steps.iter().filter(|step| position.piece_at(step.from) == Some(role.of(Side::Cho)));
        let trials =
            starts.filter(|step| step.fits_pieces(case, &position)).map(|step| tried(position, step.from, step.to));
        trials.clone().find(|it| it.judged.is_ok()).or_else(|| telling(trials))
    });
    let found = |is_allowed: bool| best.into_iter().flatten().find(|it| it.judged.is_ok() == is_allowed);
    match (found(true), found(false)) {
        (Some(allowed), Some(refused)) => {
            Some(Ruling::Depends { on: Factor::Setup, allowed, refused: Box::new(refused) })
        }
        (allowed, refused) => allowed.map(Ruling::Allowed).or(refused.map(Ruling::Refused)),
    }
}

/// The refusal that says most: one that comes from the conditions, and not from a step that the piece never makes.
pub(super) fn telling(trials: impl Iterator<Item = Trial>) -> Option<Trial> {
    trials.min_by_key(|trial| match trial.judged {
        Err(Refusal::SoldierBackward) => 4,
        Err(Refusal::LeavesPalace) => 3,
        Err(Refusal::WrongShape) => 2,
        Err(Refusal::NoDiagonal) => 1,
        _ => 0,
    })
}

/// Every step that fits the words of place and direction, the plainest example first.
fn steps(case: &Case, role: Role) -> Vec<Step> {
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

fn stays_home(role: Role) -> bool {
    matches!(role, Role::General | Role::Guard)
}

/// Whether a game can bring a piece to a point.
fn can_stand(piece: Piece, point: Point) -> bool {
    match (piece.role, piece.side) {
        (Role::General | Role::Guard, side) => point.palace() == Some(side),
        (Role::Soldier, Side::Cho) => point.row() <= 6,
        (Role::Soldier, Side::Han) => point.row() >= 3,
        _ => true,
    }
}

/// Puts the pieces of the question on a board, and the generals out of the way.
fn set_up(case: &Case, step: Step) -> Option<Trial> {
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
        let axis = if *way == Heading::Forward { Heading::Lengthways } else { *way };
        // A piece has its front towards the other side.
        let faces = |point: Point| match other.is_friend {
            Some(is_friend) if *way == Heading::Forward => is_friend == (point.row() > to.row()),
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
fn put(board: &mut Board, point: Point, other: &Other, usual: Side) -> Option<()> {
    let sides = [usual, !usual].into_iter().filter(|&side| other.is_friend.is_none_or(|it| it == (side == Side::Cho)));
    let roles = other.role.map_or(vec![Role::Soldier, Role::Horse, Role::Elephant], |role| vec![role]);
    let mut pieces = sides.flat_map(|side| roles.iter().map(move |role| role.of(side)));
    let piece = pieces.find(|&piece| can_stand(piece, point) && board.all(piece).len() < piece.role.in_army())?;
    board.at(point).is_none().then(|| board.put(point, piece))
}

/// Where a side's general may be put, the back corners first. If it is on the board already, it stays.
fn homes(board: &Board, side: Side, kept_clear: Points) -> Vec<Point> {
    if let Some(point) = board.all(Role::General.of(side)).next() {
        return vec![point];
    }
    let digits: [u8; 9] =
        if side == Side::Cho { [6, 4, 5, 96, 94, 95, 86, 84, 85] } else { [14, 16, 15, 24, 26, 25, 34, 36, 35] };
    let free = |point: &Point| !(board.occupied() | kept_clear).has(*point);
    digits.into_iter().filter_map(|digits| Point::try_from(digits).ok()).filter(free).collect()
}

fn crowned(mut board: Board, cho: Point, han: Point) -> Option<Position> {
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
    let is_calm = |it: &Position| is_calm(it) || (jumps_general && it.checkers() == Points::of(to));
    positions.find(|it| is_calm(it) && !it.generals_face() && (!must_face || faces_after(it)))
}

fn tried(position: Position, from: Point, to: Point) -> Trial {
    Trial { position, from, to, judged: position.judge_step(from, to) }
}

/// The same move, with enemy pieces added that guard its point or threaten the general as the question says.
fn threatened(case: &Case, danger: Option<Danger>, trial: Trial) -> impl Iterator<Item = Trial> {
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
                        Danger::BlocksCheck => attacks::way(at, home).has(to),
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

/// Whether the answer holds only on the lines that are drawn in the palace.
pub(super) fn needs_line(case: &Case) -> bool {
    let is_exact = |it: &Area| matches!(it, Area::Palace { part: Part::Centre | Part::Corner | Part::Diagonal, .. });
    case.deed != Deed::Pass
        && case.ways.contains(&Heading::Diagonal)
        && case.on_line.is_none()
        && !case.from.iter().any(is_exact)
}
