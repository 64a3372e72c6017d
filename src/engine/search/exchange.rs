//! What a move wins or loses once both sides have captured on its target for as long as it pays.

use crate::engine::value::{PROVEN, Value, worth};
use crate::janggi::{Board, Move, Point, Points, Position, Role, Side, attacks};

const CHEAPEST_FIRST: [Role; 7] =
    [Role::Soldier, Role::Elephant, Role::Guard, Role::Horse, Role::Cannon, Role::Chariot, Role::General];

/// The material that a move gains. Pins are ignored.
pub fn gain(position: &Position, chosen: Move) -> Value {
    let Some((from, to)) = chosen.ends() else { return 0 };
    let board: &Board = position.board();
    let occupied: Points = board.occupied() & !(Points::of(from) | Points::of(to));
    let reply = |role: Role| recapture(position, to, role, !position.turn(), occupied);
    board.role_at(to).map_or(0, worth) - board.role_at(from).map_or(0, reply)
}

/// Whether a move gains at least `least`.
#[inline(always)]
pub fn gains(position: &Position, chosen: Move, least: Value) -> bool {
    let value = |point: Point| position.board().role_at(point).map_or(0, worth);
    chosen.ends().is_some_and(|(from, to)| value(to) - value(from) >= least) || gain(position, chosen) >= least
}

/// What `side` can gain from the `victim` on `target`, with only the `occupied` points' pieces left.
fn recapture(position: &Position, target: Point, victim: Role, side: Side, occupied: Points) -> Value {
    let board: &Board = position.board();
    let cannons: Points = board.role(Role::Cannon) & occupied;
    let mut suspects: Points = position.suspects(target, side) & occupied;
    if victim == Role::Cannon {
        suspects &= !cannons;
    }
    let court: Points = (board.role(Role::Guard) | board.role(Role::General)) & board.side(side) & occupied;
    let attackers: Points =
        position.strikers(target, side, suspects, occupied, cannons) | (court & attacks::palace_step(target));
    if !attackers.any() {
        return 0;
    }
    if victim == Role::General {
        return PROVEN;
    }
    let cheapest = CHEAPEST_FIRST.into_iter().find_map(|role| Some((role, (attackers & board.role(role)).next()?)));
    cheapest.map_or(0, |(role, from)| {
        (worth(victim) - recapture(position, target, role, !side, occupied ^ Points::of(from))).max(0)
    })
}
