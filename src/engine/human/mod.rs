//! The moves that strong amateurs play, learned from their games.
//!
//! A [network] gives each legal move its chance of being played, from a [description] of the position. That is a
//! player's instinct, and the levels below the top draw their ideas from it. The single likeliest move is found by a
//! [blend] of that instinct with a short search.

pub mod blend;
pub mod description;
pub mod facts;
pub mod network;
mod past;
mod tactics;
#[cfg(test)]
mod tests;

use super::{Engine, Finding, Limits};
use crate::janggi::{Game, Move};
use blend::Blend;
use description::Description;
use network::Packed;

/// Each legal move with the logarithm of its chance of being played, the likeliest first.
pub fn instinct(game: &Game, weights: Packed) -> Vec<(Move, f32)> {
    let (moves, mut verdicts) = (game.legal_moves(), Vec::new());
    network::judge(&weights, &Description::new(game, &moves), true, &mut verdicts);
    let mut scores = Vec::from_iter(verdicts.iter().map(|verdict| verdict.score));
    network::normalise(&mut scores);
    let mut ranked = Vec::from_iter(moves.into_iter().zip(scores));
    ranked.sort_by(|one, other| other.1.total_cmp(&one.1));
    ranked
}

impl Engine {
    /// The few moves that a strong amateur would most likely play, the likeliest first. It takes a fixed amount of
    /// work, and so heeds only the `moves`, `lines` and `stop` of the limits.
    pub fn imitate(&mut self, game: &Game, limits: &Limits) -> Vec<Finding> {
        let (blend, mut candidates) = (Blend::embedded(), self.candidates(game, limits, Packed::embedded()));
        candidates.sort_by(|one, other| blend.score(other).total_cmp(&blend.score(one)));
        // The network cannot vouch for accepting bikjang, so that comes first if it wins, and otherwise last.
        candidates.sort_by_key(|it| {
            i8::from(it.finding.best == Move::AcceptBikjang) * if it.finding.value > 0 { -1 } else { 1 }
        });
        candidates.into_iter().take(limits.lines).map(|candidate| candidate.finding).collect()
    }
}
