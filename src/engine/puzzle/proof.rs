use std::cmp::Reverse;
use std::collections::HashMap;

use crate::janggi::{Move, Position, Rules};

/// An exhaustive search for forced checkmates. It prunes nothing and evaluates nothing.
///
/// Four moves are too few for a third repetition. The attacker never passes, as the defender would end the game by
/// passing too.
pub struct Prover {
    rules: Rules,
    /// By position and number of moves: whether the side to move mates.
    known: HashMap<(u64, u8), bool>,
    /// By the attacker's moves left: the defence that last held, which is tried first.
    saviours: HashMap<u8, Move>,
}

impl Prover {
    pub fn new(rules: Rules) -> Prover {
        Prover { rules, known: HashMap::new(), saviours: HashMap::new() }
    }

    /// Every first move that forces checkmate within `moves`, which must be at least 1. Checks come first.
    pub fn keys(&mut self, position: &Position, moves: u8) -> impl Iterator<Item = Move> {
        let mut steps: Vec<Move> = self.steps(position);
        if moves > 1 {
            steps.sort_by_cached_key(|&step| !position.after(step).in_check());
        }
        steps.into_iter().filter(move |&step| self.is_lost(&position.after(step), moves - 1))
    }

    /// The reply that puts checkmate off longest, if every reply is mated within `moves`.
    pub fn longest_defence(&mut self, position: &Position, moves: u8) -> Option<Move> {
        if !self.is_lost(position, moves) {
            return None;
        }
        // Among equals a capture looks the most like a defence, and a pass the least.
        self.defences(position).into_iter().max_by_key(|&defence| {
            let next: Position = position.after(defence);
            let lasts: u8 = (1..moves).find(|&sooner| self.mates(&next, sooner)).unwrap_or(moves);
            (lasts, defence.ends().map(|(_, to)| position.piece_at(to).map(|piece| piece.role.value())))
        })
    }

    /// A reply that is not mated within `moves`. A capture shows that best, and a pass worst.
    pub fn refutation(&mut self, position: &Position, moves: u8) -> Option<Move> {
        let mut defences = self.defences(position);
        defences
            .sort_by_key(|it| Reverse(it.ends().map(|(_, to)| position.piece_at(to).map(|piece| piece.role.value()))));
        defences.into_iter().find(|&defence| moves == 0 || !self.mates(&position.after(defence), moves))
    }

    /// Whether the side to move forces checkmate within `moves`.
    pub fn mates(&mut self, position: &Position, moves: u8) -> bool {
        if let Some(&known) = self.known.get(&(position.key(), moves)) {
            return known;
        }
        let mates: bool = self.keys(position, moves).next().is_some();
        self.known.insert((position.key(), moves), mates);
        mates
    }

    /// Whether the side to move is checkmated, or will be within `moves` whatever it does.
    fn is_lost(&mut self, position: &Position, moves: u8) -> bool {
        if position.is_checkmate() {
            return true;
        }
        if moves == 0 || self.rules.is_bikjang(position) {
            return false;
        }
        let mut defences: Vec<Move> = self.defences(position);
        if let Some(place) = defences.iter().position(|defence| self.saviours.get(&moves) == Some(defence)) {
            defences.swap(0, place);
        }
        let saviour: Option<Move> = defences.into_iter().find(|&defence| !self.mates(&position.after(defence), moves));
        self.saviours.extend(saviour.map(|saviour| (moves, saviour)));
        saviour.is_none()
    }

    fn defences(&self, position: &Position) -> Vec<Move> {
        let mut defences: Vec<Move> = self.steps(position);
        defences.extend((!position.in_check()).then_some(Move::Pass));
        defences
    }

    fn steps(&self, position: &Position) -> Vec<Move> {
        position.steps(self.rules.is_bikjang(position))
    }
}
