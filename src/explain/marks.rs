//! The referee's verdicts as marks on a board.

use crate::janggi::{Game, Move, Point, Points, Position, Refusal, Role, attacks};
use crate::render::Mark;

/// Where the piece on a point can go, and where it is stopped. An empty point has no marks.
pub fn marks(game: &Game, from: Point) -> Vec<Mark> {
    if game.position().piece_at(from).is_none() {
        return Vec::new();
    }
    let prospects: Prospects = Prospects::of(game, from);
    let mut marks: Vec<Mark> = vec![Mark::Subject(from)];
    marks.extend(prospects.free.into_iter().map(Mark::Go));
    marks.extend(prospects.captures.into_iter().map(Mark::Capture));
    for (to, refusal) in prospects.barred {
        marks.push(Mark::Barred(to));
        marks.extend(refusal.blocker().map(Mark::Blocker));
    }
    merged(marks)
}

/// Marks for check and bikjang. At checkmate they also show what prevents each of the general's steps.
pub fn situation(game: &Game) -> Vec<Mark> {
    let position: &Position = game.position();
    let general: Point = position.general(position.turn());
    let mut marks: Vec<Mark> = position.checkers().map(|attacker| Mark::Threat(attacker, general)).collect();
    if position.in_check() {
        marks.push(Mark::Check(general));
    }
    if game.position().is_checkmate() {
        let escapes: Vec<(Point, Option<Point>)> = escapes(position);
        marks.extend(escapes.iter().map(|&(to, attacker)| attacker.map_or(Mark::Blocker(to), |_| Mark::Barred(to))));
        let threats: Vec<(Point, Point)> = escapes.iter().filter_map(|&(to, attacker)| Some((attacker?, to))).collect();
        // Skip an arrow if a longer arrow from the same piece already runs through its end point.
        let is_passed = |from: Point, to: Point| {
            let ends = threats.iter().filter(|threat| threat.0 == from).map(|threat| threat.1);
            ends.chain(position.checkers().has(from).then_some(general)).any(|end| attacks::way(from, end).has(to))
        };
        marks.extend(threats.iter().filter(|it| !is_passed(it.0, it.1)).map(|it| Mark::Threat(it.0, it.1)));
    } else if game.is_bikjang() {
        marks.push(Mark::Bikjang(general, position.general(!position.turn())));
    }
    marks
}

/// What one piece can do.
#[derive(Default)]
pub struct Prospects {
    pub free: Vec<Point>,
    pub captures: Vec<Point>,
    /// The points that a learner would expect it to reach, and why it does not.
    pub barred: Vec<(Point, Refusal)>,
}

impl Prospects {
    pub fn of(game: &Game, from: Point) -> Prospects {
        let position: &Position = game.position();
        let mut prospects: Prospects = Prospects::default();
        if game.outcome().is_some() {
            return prospects;
        }
        for to in Point::all() {
            match (verdict(game, from, to), position.board().role_at(to)) {
                (Ok(()), None) => prospects.free.push(to),
                // A piece whose side is not on turn may be giving check, but a general is never captured.
                (Ok(()), Some(Role::General)) => {}
                (Ok(()), Some(_)) => prospects.captures.push(to),
                (Err(refusal), _) if is_worth_a_cross(position, from, to, refusal) => {
                    prospects.barred.push((to, refusal));
                }
                (Err(_), _) => {}
            }
        }
        prospects
    }
}

/// Judges a step. A piece whose side is not on turn is judged as if it were, but only by movement and check, because
/// bikjang and repetition depend on the opponent's move in between.
pub fn verdict(game: &Game, from: Point, to: Point) -> Result<(), Refusal> {
    let position: &Position = game.position();
    if is_waiting(position, from) {
        return position.after(Move::Pass).judge_step(from, to);
    }
    position.judge_step(from, to)?;
    game.judge(Move::Step { from, to })
}

pub fn is_waiting(position: &Position, from: Point) -> bool {
    position.board().side(!position.turn()).has(from)
}

/// Each step of a checkmated general, with the piece that attacks that point, or `None` if its own piece is there.
pub fn escapes(position: &Position) -> Vec<(Point, Option<Point>)> {
    let general: Point = position.general(position.turn());
    let attacker = |to: Point| match position.judge_step(general, to) {
        Err(Refusal::GeneralExposed { attacker }) => Some(attacker),
        _ => None,
    };
    attacks::palace_step(general).map(|to| (to, attacker(to))).collect()
}

/// Removes duplicate marks, and `Barred` or `Blocker` marks on points that a piece can move from or to.
pub fn merged(marks: Vec<Mark>) -> Vec<Mark> {
    let is_live =
        |point: Point| [Mark::Go, Mark::Capture, Mark::Subject].iter().any(|mark| marks.contains(&mark(point)));
    let mut kept: Vec<Mark> = Vec::new();
    for &mark in &marks {
        let contradicts: bool = matches!(mark, Mark::Barred(point) | Mark::Blocker(point) if is_live(point));
        if !contradicts && !kept.contains(&mark) {
            kept.push(mark);
        }
    }
    kept
}

/// Whether to mark a refused step with a cross. Marking every unreachable point would clutter the board, so a blocked
/// line gets only one cross.
fn is_worth_a_cross(position: &Position, from: Point, to: Point, refusal: Refusal) -> bool {
    let is_just_behind = |blocker: Point| !attacks::way(blocker, to).any();
    let friends: Points = position.piece_at(from).map_or(Points::NONE, |piece| position.board().side(piece.side));
    match refusal {
        Refusal::PathBlocked { blocker } => friends.has(blocker) && is_just_behind(blocker) && !friends.has(to),
        Refusal::ScreenIsCannon { screen } => is_just_behind(screen),
        Refusal::OwnPiece => position.board().role_at(from) != Some(Role::Chariot),
        Refusal::LegBlocked { .. }
        | Refusal::CannonTakesCannon
        | Refusal::GeneralExposed { .. }
        | Refusal::BikjangStands
        | Refusal::Repetition
        | Refusal::Shuttle => true,
        _ => false,
    }
}
