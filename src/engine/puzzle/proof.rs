use std::cmp::Reverse;
use std::collections::HashMap;

use crate::janggi::{Course, Game, Move, Position, Rules};

/// An exhaustive search for forced checkmates. It prunes nothing and evaluates nothing.
///
/// It lets the defender repeat positions, which only makes a mate harder to prove. The attacker never passes, as the
/// defender would end the game by passing too.
pub struct Prover {
    rules: Rules,
    /// Whether the attacker must give check with every move (연장군), which lets a proof go far deeper.
    checks_only: bool,
    /// The moves that it may still try. Once they are used up, nothing more is proved.
    fuel: u64,
    /// By position and number of moves: whether the side to move mates.
    known: HashMap<(u64, u8), bool>,
    /// By the attacker's moves left: the defence that last held, which is tried first.
    saviours: HashMap<u8, Move>,
}

/// A position, with what the rules remember of the way to it.
#[derive(Clone, Copy)]
pub struct Stand {
    position: Position,
    course: Course,
}

impl Stand {
    pub fn after(&self, played: Move) -> Stand {
        let mut next = *self;
        let captures = next.position.play_unchecked(played).is_some();
        next.course.advance(played, !captures && !next.position.in_check());
        next
    }
}

impl From<&Game> for Stand {
    fn from(game: &Game) -> Stand {
        Stand { position: *game.position(), course: game.course() }
    }
}

impl Prover {
    pub fn new(rules: Rules, checks_only: bool, fuel: u64) -> Prover {
        Prover { rules, checks_only, fuel, known: HashMap::new(), saviours: HashMap::new() }
    }

    /// Every first move that forces checkmate within `moves`, which must be at least 1. Checks come first.
    pub fn keys(&mut self, stand: &Stand, moves: u8) -> impl Iterator<Item = Move> {
        let mut steps = if self.fuel > 0 { self.steps(&stand.position) } else { Vec::new() };
        self.fuel = self.fuel.saturating_sub(steps.len() as u64);
        let checks = |step: Move| stand.position.after(step).in_check();
        if moves == 1 || self.checks_only {
            steps.retain(|&step| checks(step));
        } else {
            steps.sort_by_cached_key(|&step| !checks(step));
        }
        steps.into_iter().filter(move |&step| self.is_lost(&stand.after(step), moves - 1))
    }

    /// The reply that puts checkmate off longest, if every reply is mated within `moves`.
    pub fn longest_defence(&mut self, stand: &Stand, moves: u8) -> Option<Move> {
        if !self.is_lost(stand, moves) {
            return None;
        }
        // Among equals a capture looks the most like a defence, and a pass the least.
        self.defences(&stand.position).into_iter().max_by_key(|&defence| {
            let next = stand.after(defence);
            let lasts = (1..moves).find(|&sooner| self.mates(&next, sooner)).unwrap_or(moves);
            (lasts, booty(&stand.position, defence))
        })
    }

    /// A reply that is not mated within `moves`. A capture shows that best, and a pass worst.
    pub fn refutation(&mut self, stand: &Stand, moves: u8) -> Option<Move> {
        let mut defences = self.defences(&stand.position);
        defences.sort_by_key(|&defence| Reverse(booty(&stand.position, defence)));
        defences.into_iter().find(|&defence| moves == 0 || !self.mates(&stand.after(defence), moves))
    }

    /// One whole line, from a key that mates in `moves` to checkmate, against the longest defence.
    pub fn line(&mut self, stand: &Stand, key: Move, moves: u8) -> Vec<Move> {
        let (mut line, mut stand) = (vec![key], stand.after(key));
        for left in (1..moves).rev() {
            let Some(defence) = self.longest_defence(&stand, left) else { break };
            stand = stand.after(defence);
            let Some(attack) = (1..=left).find_map(|moves| self.keys(&stand, moves).next()) else { break };
            stand = stand.after(attack);
            line.extend([defence, attack]);
        }
        line
    }

    pub fn refuel(&mut self, fuel: u64) {
        self.fuel = fuel;
    }

    /// Whether the side to move forces checkmate within `moves`.
    pub fn mates(&mut self, stand: &Stand, moves: u8) -> bool {
        if stand.course.ending(&self.rules, &stand.position).is_some() {
            return false;
        }
        if let Some(&known) = self.known.get(&(stand.position.key(), moves)) {
            return known;
        }
        let mates = self.keys(stand, moves).next().is_some();
        self.known.insert((stand.position.key(), moves), mates);
        mates
    }

    /// Whether the side to move is checkmated, or will be within `moves` whatever it does.
    fn is_lost(&mut self, stand: &Stand, moves: u8) -> bool {
        let position = &stand.position;
        if position.is_checkmate() {
            return true;
        }
        if moves == 0 || self.rules.is_bikjang(position) || stand.course.ending(&self.rules, position).is_some() {
            return false;
        }
        let mut defences = self.defences(position);
        if let Some(place) = defences.iter().position(|defence| self.saviours.get(&moves) == Some(defence)) {
            defences.swap(0, place);
        }
        let saviour = defences.iter().copied().find(|&defence| !self.mates(&stand.after(defence), moves));
        self.saviours.extend(saviour.map(|saviour| (moves, saviour)));
        saviour.is_none() && !defences.is_empty()
    }

    fn defences(&self, position: &Position) -> Vec<Move> {
        let mut defences = self.steps(position);
        let may_pass = !position.in_check() && self.rules.allows_pass(!defences.is_empty());
        defences.extend(may_pass.then_some(Move::Pass));
        defences
    }

    fn steps(&self, position: &Position) -> Vec<Move> {
        position.steps(self.rules.is_bikjang(position))
    }
}

/// For a step, the value of what it takes, if anything.
fn booty(position: &Position, played: Move) -> Option<Option<u8>> {
    played.ends().map(|(_, to)| position.piece_at(to).map(|piece| piece.role.value()))
}
