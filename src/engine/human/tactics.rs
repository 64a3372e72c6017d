//! What a player sees at a glance: who attacks a point, what can be won, and how the captures would end.
//!
//! None of it depends on the house rules, since the games that were learned from had many.

use crate::engine::eval::inputs::{self, PLACEMENTS, Reaches, Stakes};
use crate::engine::eval::{Network, Sums};
use crate::engine::search::exchange;
use crate::engine::value::{INFINITE, MATE, Value};
use crate::janggi::{BySide, Move, Point, Points, Position, Role, Side, attacks};

/// A run of captures is followed for so many plies.
const LONGEST_RUN: u8 = 6;
/// A capture is not followed if it falls short by more than this.
const MARGIN: Value = 150;

/// The captures by which the side to move would win material.
#[derive(Clone, Copy, Default)]
pub struct Threats {
    pub victims: Points,
    /// What the best of them wins.
    pub gain: Value,
}

impl Threats {
    pub fn new(position: &Position) -> Threats {
        let mut threats = Threats::default();
        each_capture(position, |chosen, victim| {
            let gain = exchange::gain(position, chosen);
            if gain > 0 {
                threats = Threats { victims: threats.victims | Points::of(victim), gain: threats.gain.max(gain) };
            }
        });
        threats
    }
}

/// The number of different facts in an [`Activity`].
pub const ACTIVITIES: usize = inputs::COUNT - PLACEMENTS;

/// The set of facts that the evaluation is told about one side's activity.
#[derive(Clone, Copy, Default)]
pub struct Activity([u64; ACTIVITIES.div_ceil(64)]);

impl Activity {
    /// That of `side`, then the other's.
    pub fn of_both(position: &Position, side: Side) -> [Activity; 2] {
        let reaches = BySide::from_fn(|side| Reaches::new(position, side));
        [side, !side].map(|side| {
            let mut activity = Activity::default();
            inputs::each_activity(position, side, &reaches, Stakes::USUAL, |input| {
                activity.0[(input - PLACEMENTS) / 64] |= 1 << ((input - PLACEMENTS) % 64);
            });
            activity
        })
    }

    /// Visits each fact that `other` lacks.
    pub fn each_beyond(self, other: Activity, mut visit: impl FnMut(usize)) {
        for word in 0..self.0.len() {
            let mut bits = self.0[word] & !other.0[word];
            while bits != 0 {
                visit(64 * word + bits.trailing_zeros() as usize);
                bits &= bits - 1;
            }
        }
    }
}

/// The pieces of one side that attack or defend the piece on a point.
pub fn bearing_on(position: &Position, point: Point, by: Side) -> Points {
    let board = position.board();
    let court = (board.role(Role::Guard) | board.role(Role::General)) & board.side(by) & attacks::palace_step(point);
    let barred = if board.role_at(point) == Some(Role::Cannon) { board.role(Role::Cannon) } else { Points::NONE };
    (position.attackers(point, by) | court) & !barred
}

/// A position with the evaluation's sums for it.
#[derive(Clone, Copy)]
pub struct Glance<'a> {
    pub position: Position,
    network: &'a Network,
    sums: Sums,
}

impl<'a> Glance<'a> {
    pub fn new(position: &Position, network: &'a Network) -> Glance<'a> {
        Glance { position: *position, network, sums: network.sums(position) }
    }

    pub fn after(&self, played: Move) -> Glance<'a> {
        let mut next = *self;
        if let Some((from, to)) = played.ends() {
            self.network.step(&mut next.sums, &self.position, from, to);
        }
        next.position.play_unchecked(played);
        next
    }

    /// The value for the side to move, as the pieces stand.
    pub fn standing(&self) -> Value {
        self.network.evaluate(&self.position, &self.sums, Stakes::USUAL)
    }

    /// The value for the side to move once checks are answered and sound captures are made.
    pub fn settled(&self) -> Value {
        self.settle(-INFINITE, INFINITE, LONGEST_RUN)
    }

    fn settle(&self, alpha: Value, beta: Value, plies: u8) -> Value {
        let is_check = plies > 0 && self.position.in_check();
        let mut best = if is_check { -MATE } else { self.standing() };
        if plies == 0 || best >= beta {
            return best;
        }
        let mut tries: Vec<(Value, Move)> = Vec::new();
        let mut note = |chosen: Move| {
            let gain = exchange::gain(&self.position, chosen);
            if is_check || (gain >= 0 && best + gain + MARGIN > alpha) {
                tries.push((gain, chosen));
            }
        };
        if is_check {
            self.position.steps(false).into_iter().for_each(note);
        } else {
            each_capture(&self.position, |chosen, _| note(chosen));
        }
        tries.sort_by_key(|&(gain, _)| -gain);
        for (_, chosen) in tries.into_iter().take(3) {
            best = best.max(-self.after(chosen).settle(-beta, -alpha.max(best), plies - 1));
            if best >= beta {
                break;
            }
        }
        best
    }
}

/// Visits each legal capture with its target. A general is never one, even if the turn was handed over in check.
fn each_capture(position: &Position, mut visit: impl FnMut(Move, Point)) {
    let prey = position.board().occupied() & !position.board().role(Role::General);
    position.each_legal_onto(prey, false, |from, targets| targets.for_each(|to| visit(Move::Step { from, to }, to)));
}
