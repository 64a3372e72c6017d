//! Weighs the likeliest moves' chances against what a short search makes of them, since people also calculate.

use serde::{Deserialize, Serialize};

use super::network::Packed;
use crate::engine::value::{self, Value};
use crate::engine::{Engine, Finding, Limits};
use crate::janggi::{Game, Move};

const MOST_CANDIDATES: usize = 5;
/// A move is no candidate if the logarithm of its chance is this far below the likeliest one's.
const WIDEST_GAP: f32 = 2.5;
/// The depths at which the candidates' values are compared.
const DEPTHS: [u8; 4] = [2, 4, 6, 8];
/// The search stops here even if it is not that deep, which bounds the time of a move.
const MOST_NODES: u64 = 30_000;
/// The network's score, and three measures of the move's shortfall at each depth.
pub const CLUES: usize = 1 + 3 * DEPTHS.len();

pub struct Candidate {
    pub finding: Finding,
    pub clues: [f32; CLUES],
}

/// A weight for each clue.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Blend(pub [f32; CLUES]);

impl Blend {
    /// The weights that ship.
    pub fn embedded() -> Blend {
        serde_json::from_str(include_str!("blend.json")).expect("the embedded blend has a weight for each clue")
    }

    pub fn score(&self, candidate: &Candidate) -> f32 {
        self.0.iter().zip(candidate.clues).map(|(weight, clue)| weight * clue).sum()
    }
}

impl Engine {
    /// Searches the moves that the network likes best. Earlier searches have no bearing on the result.
    pub fn candidates(&mut self, game: &Game, limits: &Limits, weights: Packed) -> Vec<Candidate> {
        let mut ranked = super::instinct(game, weights);
        if ranked.iter().any(|(chosen, _)| limits.moves.contains(chosen)) {
            ranked.retain(|(chosen, _)| limits.moves.contains(chosen));
        }
        // The games that were learned from never record an accepted bikjang, so its chance means nothing.
        ranked.sort_by_key(|&(chosen, _)| chosen == Move::AcceptBikjang);
        let is_candidate = |&(rank, &(chosen, score)): &(usize, &(Move, f32))| {
            (rank < MOST_CANDIDATES && score > ranked[0].1 - WIDEST_GAP) || chosen == Move::AcceptBikjang
        };
        let moves = Vec::from_iter(ranked.iter().enumerate().filter(is_candidate).map(|(_, it)| it.0));
        let depth = DEPTHS[if moves.len() > 1 { DEPTHS.len() - 1 } else { 0 }];
        let (lines, stop) = (moves.len(), limits.stop.clone());
        let limits = Limits { depth, nodes: MOST_NODES, lines, moves, stop, ..Limits::default() };

        // A depth that is not reached has the findings of the deepest one that is.
        let mut rounds: [Vec<Finding>; DEPTHS.len()] = Default::default();
        self.remembered = None;
        let last = self.lines(game, &limits, |findings| {
            let deeper = rounds.iter_mut().zip(DEPTHS).filter(|(_, depth)| findings[0].depth <= *depth);
            deeper.for_each(|(round, _)| *round = findings.to_vec());
        });
        let candidate = |&(chosen, score): &(Move, f32)| {
            let find = |findings: &[Finding]| findings.iter().find(|finding| finding.best == chosen).cloned();
            let mut clues = [score; CLUES];
            for (clues, round) in clues[1..].as_chunks_mut().0.iter_mut().zip(&rounds) {
                *clues = shortfalls(round[0].value, find(round)?.value);
            }
            Some(Candidate { finding: find(&last)?, clues })
        };
        ranked.iter().filter_map(candidate).collect()
    }
}

/// How far a value falls short of the best: on two scales of material, and in the expected score.
fn shortfalls(best: Value, value: Value) -> [f32; 3] {
    let gap = (best - value) as f32;
    [gap / (gap + 30.0), gap / (gap + 300.0), value::chances(best) - value::chances(value)]
}
