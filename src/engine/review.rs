use super::Thought;
use crate::janggi::{Game, Move, Side};

/// How a game went: who stood better when, and the moves that cost the most.
#[derive(Clone, Debug, PartialEq)]
pub struct Review {
    /// Cho's expected score at the start and after each ply.
    pub chances: Vec<f32>,
    /// Up to three, in the order played.
    pub turning_points: Vec<TurningPoint>,
}

/// A move that lowered its player's chances.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct TurningPoint {
    /// Counted from 1.
    pub ply: usize,
    /// What the engine would have played instead.
    pub better: Move,
    /// The mover's chances before the move.
    pub before: f32,
    /// And after it.
    pub after: f32,
}

/// A smaller loss is within what two searches of one position differ by.
const LEAST_LOSS: f32 = 0.03;

impl Review {
    /// `thoughts[n]` is the analysis of the game after `n` plies, or none where the rules had ended it.
    pub fn new(game: &Game, thoughts: &[Option<Thought>]) -> Review {
        let last: usize = game.plies().len();
        let thought = |plies: usize| thoughts.get(plies).copied().flatten();
        let mut chances: Vec<f32> = Vec::with_capacity(last + 1);
        for plies in 0..=last {
            let mover: Side = game.plies().get(plies).map_or(game.position().turn(), |ply| ply.side);
            let result = || game.outcome().map(|it| it.winner.map_or(0.5, |winner| as_seen_by(winner, 1.0)));
            let known: Option<f32> = match thought(plies) {
                Some(thought) => Some(as_seen_by(mover, thought.chances)),
                None if plies == last => result(),
                // A record played under other rules goes on here, so nothing was decided.
                None => None,
            };
            chances.push(known.or(chances.last().copied()).unwrap_or(0.5));
        }

        let turning_point = |index: usize| {
            let (ply, better) = (game.plies()[index], thought(index)?.best);
            let [before, after]: [f32; 2] = [index, index + 1].map(|at| as_seen_by(ply.side, chances[at]));
            let costly: bool = better != ply.played && before - after >= LEAST_LOSS;
            costly.then_some(TurningPoint { ply: index + 1, better, before, after })
        };
        let mut turning_points: Vec<TurningPoint> = (0..last).filter_map(turning_point).collect();
        turning_points.sort_by(|a, b| (b.before - b.after).total_cmp(&(a.before - a.after)));
        turning_points.truncate(3);
        turning_points.sort_by_key(|point| point.ply);
        Review { chances, turning_points }
    }
}

/// Turns Cho's chances into those of `side`, or back.
fn as_seen_by(side: Side, chances: f32) -> f32 {
    if side == Side::Cho { chances } else { 1.0 - chances }
}
