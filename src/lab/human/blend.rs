//! Fits the blend of the network and the search: a logistic choice among each position's candidates.

use crate::engine::human::blend::{Blend, CLUES, Candidate};
use crate::engine::human::network;

const STEPS: usize = 400;
/// The clues are much alike, and this penalty on large weights keeps them from cancelling each other.
const RIDGE: f32 = 1e-4;

/// A position's candidates, and which of them was played.
pub struct Choice {
    pub candidates: Vec<Candidate>,
    pub played: usize,
}

/// Descends the gradient of the cross-entropy with momentum, starting from the network alone.
pub fn fit(choices: &[Choice]) -> Blend {
    let (mut blend, mut speeds) = (Blend(std::array::from_fn(|clue| f32::from(clue == 0))), [0.0; CLUES]);
    for _ in 0..STEPS {
        let mut slopes = [0.0; CLUES];
        for Choice { candidates, played } in choices {
            let mut scores = Vec::from_iter(candidates.iter().map(|candidate| blend.score(candidate)));
            network::normalise(&mut scores);
            for (index, (candidate, score)) in candidates.iter().zip(scores).enumerate() {
                let error = (score.exp() - f32::from(index == *played)) / choices.len() as f32;
                slopes.iter_mut().zip(candidate.clues).for_each(|(slope, clue)| *slope += error * clue);
            }
        }
        for ((weight, speed), slope) in blend.0.iter_mut().zip(&mut speeds).zip(slopes) {
            *speed = 0.95 * *speed - (slope + RIDGE * *weight);
            *weight += *speed;
        }
    }
    blend
}
