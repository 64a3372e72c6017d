//! A question's conditions, set up on boards and put to the referee.
//!
//! What the question does not say is ordinary: the way is clear, a cannon has a piece to jump, and nobody is in check.
//! The player is free to choose the rest, so a move is allowed if any position that fits allows it. The answer is "it
//! depends" where something that was left unsaid decides: the palace, the piece, the cannon's screen, or the check.

use std::mem::discriminant;

use super::fit::Step;
use super::staging::{Trial, can_stand, set_up, stays_home, steps, tried};
use super::threats::{checking, threatened, uncovering};
use crate::janggi::{Board, BySide, Handicap, Move, Point, Position, Refusal, Role, Setup, Side};
use crate::words::{Area, Case, Danger, Deed, Heading, Part};

/// Of the ways to add a check or a guard to a position, it tries so many.
const MOST_THREATS: usize = 200;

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

/// Absent if no position fits the conditions, or if the question's readings have different answers. The mover is Cho's,
/// whichever side was named: see [`Trial::for_han`].
pub fn rule(case: &Case) -> Option<Ruling> {
    let answer = |case: &Case| {
        let is_move = matches!(case.deed, Deed::Move | Deed::Check | Deed::Threat);
        rule_reading(case).filter(|it| match it {
            Ruling::Refused(trial) => is_move && trial.shows(case),
            Ruling::Allowed(trial) | Ruling::Depends { allowed: trial, .. } => {
                is_move && trial.shows(case) && !case.says_more
            }
        })
    };
    let ruling = answer(case)?;
    let agrees = |rival: &Case| match rival.deed {
        Deed::Foreign(_) => matches!(ruling, Ruling::Refused(_)),
        deed => {
            (deed == Deed::Threat) == (case.deed == Deed::Threat)
                && answer(rival).is_some_and(|it| discriminant(&it) == discriminant(&ruling))
        }
    };
    case.rivals.iter().all(agrees).then_some(ruling)
}

fn rule_reading(case: &Case) -> Option<Ruling> {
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
        // What the piece can never do, it cannot do at first either, even if no setup has such a case to show.
        let never = || {
            rule_for(&Case { is_first_move: false, ..case.clone() }, role).filter(|it| matches!(it, Ruling::Refused(_)))
        };
        return match first_move(case, role) {
            Some(Ruling::Refused(trial))
                if matches!(trial.judged, Err(Refusal::WrongShape | Refusal::NoDiagonal)) && case.path.is_some() =>
            {
                never().or(Some(Ruling::Refused(trial)))
            }
            ruling => ruling.or_else(never),
        };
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
        // A step that the piece never makes shows nothing, if one that it does make fits and could not be set up.
        let is_by_shape = matches!(
            refused.judged,
            Err(Refusal::WrongShape | Refusal::NoDiagonal | Refusal::LeavesPalace | Refusal::SoldierBackward)
        );
        let is_free = case.path.as_ref().is_none_or(Vec::is_empty)
            && case.target.as_ref().is_none_or(|it| !it.role.is_some_and(stays_home));
        if is_by_shape && is_free && role != Role::Cannon {
            let is_legal = |&step: &Step| set_up(&Case::default(), step).is_some_and(|it| it.judged.is_ok());
            (!steps.iter().any(is_legal)).then_some(())?;
        }
        // The refusal must not come from where the neighbour can stand.
        if case.neighbour.is_some() && !matches!(refused.judged, Err(Refusal::GeneralExposed { .. })) {
            matches!(rule_for(&Case { neighbour: None, ..case.clone() }, role)?, Ruling::Refused(_)).then_some(())?;
        }
        // The piece's own way of moving refuses it, whatever else is on the board.
        return Some(Ruling::Refused(
            threatened(case, case.danger, refused).find(|it| it.judged == refused.judged).unwrap_or(refused),
        ));
    };
    let ordinary = if case.gives_check && case.danger.is_none() && case.is_guarded.is_none() {
        trials().filter(|it| it.judged.is_ok()).find_map(checking)?
    } else {
        ordinary
    };
    let ordinary =
        if case.uncovers_check { trials().filter(|it| it.judged.is_ok()).find_map(uncovering)? } else { ordinary };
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
    let allowed =
        match if case.danger.is_some() || case.is_guarded == Some(true) { with(case.danger) } else { Some(ordinary) } {
            Some(trial) => trial,
            // A soldier's check cannot be blocked, but otherwise the example may have another piece that guards or checks.
            None if matches!(case.danger, Some(Danger::BlocksCheck | Danger::AnswersCheck)) => return None,
            None => return case.attacker.and_then(|_| rule_for(&Case { attacker: None, ..case.clone() }, role)),
        };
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

impl Trial {
    /// Whether the board and the move are as the question says. It is judged from the finished board alone, so that a
    /// condition that the set-up has lost leaves no verdict.
    fn shows(&self, case: &Case) -> bool {
        let Trial { ref position, from, to, judged } = *self;
        let Some(mover) = position.piece_at(from) else { return false };
        let step = Step { mover, from, to, is_mirrored: false };
        let is_in_check = case.danger.is_some_and(|it| it != Danger::Exposed);
        let is_first =
            Setup::ALL.into_iter().any(|it| *position == Position::start(BySide { cho: it, han: it }, Handicap::None));
        // A move that is refused anyway need not be shown in check, or in the first position.
        let is_staged = judged.is_err()
            || (case.is_first_move == is_first
                && (!is_in_check || position.in_check())
                && !matches!(case.danger, Some(Danger::IgnoresCheck | Danger::Exposed))
                && !(mover.role == Role::General && case.is_guarded == Some(true)));
        case.mover.role.is_none_or(|role| role == mover.role)
            && step.fits_way(case)
            && step.fits_pieces(case, position)
            && is_staged
    }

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
    // A question that says that the way is clear has chosen its setup.
    let is_clear = case.path.as_ref().is_some_and(Vec::is_empty);
    match (found(true), found(false)) {
        (Some(allowed), _) if is_clear => Some(Ruling::Allowed(allowed)),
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

/// Whether the answer holds only on the lines that are drawn in the palace.
pub(super) fn needs_line(case: &Case) -> bool {
    let is_exact = |it: &Area| matches!(it, Area::Palace { part: Part::Centre | Part::Corner | Part::Diagonal, .. });
    case.deed != Deed::Pass
        && case.ways.contains(&Heading::Diagonal)
        && case.on_line.is_none()
        && !case.from.iter().any(is_exact)
}
