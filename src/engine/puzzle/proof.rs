use std::cmp::Reverse;
use std::collections::HashMap;

use crate::engine::Pause;
use crate::janggi::{Course, Game, Move, Position, Rules};

/// An exhaustive search for forced checkmates. It prunes nothing and evaluates nothing.
///
/// The quickest mate repeats no position, so the repetition rule matters only for positions that the game has already
/// had twice. The attacker never passes, as the defender would end the game by passing too.
pub struct Prover<'a> {
    rules: Rules,
    /// Whether the attacker must give check with every move (연장군), which lets a proof go far deeper.
    checks_only: bool,
    /// How many more moves it may try. Once they are used up, nothing more is proved.
    fuel: u64,
    /// The keys of the positions that the game has had twice, if the repetition rule applies.
    stale: Vec<u64>,
    known: HashMap<u64, Known>,
    /// By the attacker's moves left: the defence that last held, which is tried first.
    saviours: HashMap<u8, Move>,
    pause: Option<&'a mut Pause<'a>>,
}

/// What has been proved of a position with the attacker to move.
#[derive(Clone, Copy, Default)]
struct Known {
    /// There is no mate within so many moves.
    not_within: u8,
    /// There is a mate within so many.
    within: Option<u8>,
}

/// A position, with as much of its history as the rules need.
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

impl<'a> Prover<'a> {
    pub fn new(rules: Rules, checks_only: bool, fuel: u64) -> Prover<'a> {
        let (known, saviours) = (HashMap::new(), HashMap::new());
        Prover { rules, checks_only, fuel, stale: Vec::new(), known, saviours, pause: None }
    }

    /// Makes proofs start at the end of this game, whose earlier positions count for the repetition rule.
    pub fn continuing(self, game: &Game) -> Prover<'a> {
        let keys = if self.rules.repetition { game.keys() } else { &[] };
        let repeats = keys.iter().enumerate().filter(|&(at, key)| keys[..at].contains(key));
        Prover { stale: repeats.map(|(_, &key)| key).collect(), ..self }
    }

    /// It calls `pause` often, and gives up if that says so.
    pub fn pausing(self, pause: &'a mut Pause<'a>) -> Prover<'a> {
        Prover { pause: Some(pause), ..self }
    }

    /// Every first move that forces checkmate within `moves`, which must be at least 1. Checks come first.
    pub fn keys(&mut self, stand: &Stand, moves: u8) -> impl Iterator<Item = Move> {
        if self.pause.as_mut().is_some_and(|pause| pause().is_break()) {
            self.fuel = 0;
        }
        let mut steps = if self.fuel > 0 { self.steps(&stand.position) } else { Vec::new() };
        self.fuel = self.fuel.saturating_sub(steps.len() as u64);
        let checks = |step: Move| stand.position.after(step).in_check();
        if moves == 1 || self.checks_only {
            steps.retain(|&step| checks(step));
        } else {
            steps.sort_by_cached_key(|&step| !checks(step));
        }
        steps.into_iter().filter(move |&step| {
            let next = stand.after(step);
            !self.ends_by_repetition(&next.position) && self.is_lost(&next, moves - 1)
        })
    }

    /// The reply that puts checkmate off longest, if every reply is mated within `moves`.
    pub fn longest_defence(&mut self, stand: &Stand, moves: u8) -> Option<Move> {
        if !self.is_lost(stand, moves) {
            return None;
        }
        // Of equally long defences, a capture is preferred and a pass comes last, since that looks most natural.
        self.defences(&stand.position).into_iter().max_by_key(|&defence| {
            let lasts = (1..moves).find(|&sooner| !self.holds(stand, defence, sooner)).unwrap_or(moves);
            (lasts, booty(&stand.position, defence))
        })
    }

    /// A reply that is not mated within `moves`. A capture shows that best, and a pass worst.
    pub fn refutation(&mut self, stand: &Stand, moves: u8) -> Option<Move> {
        let mut defences = self.defences(&stand.position);
        defences.sort_by_key(|&defence| Reverse(booty(&stand.position, defence)));
        defences.into_iter().find(|&defence| moves == 0 || self.holds(stand, defence, moves))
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
        let moves = stand.course.moves_left(&self.rules).map_or(moves, |left| left.min(moves.into()) as u8);
        let key = stand.position.key();
        let known = self.known.get(&key).copied().unwrap_or_default();
        if known.within.is_some_and(|within| within <= moves) || moves <= known.not_within {
            return moves > known.not_within;
        }
        let mates = self.keys(stand, moves).next().is_some();
        match self.known.entry(key).or_default() {
            known if mates => known.within = Some(known.within.map_or(moves, |within| within.min(moves))),
            known if self.fuel > 0 => known.not_within = moves,
            _ => {}
        }
        mates
    }

    /// Whether a defence escapes checkmate for so many of the attacker's moves.
    fn holds(&mut self, stand: &Stand, defence: Move, moves: u8) -> bool {
        let next = stand.after(defence);
        self.ends_by_repetition(&next.position) || !self.mates(&next, moves)
    }

    /// Whether a move to this position ends the game.
    fn ends_by_repetition(&self, reached: &Position) -> bool {
        self.stale.contains(&reached.key()) && reached.scores_are_low()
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
        // Most attacks fail, so finding a defence that holds early saves fuel for deeper lines.
        let last_saviour = self.saviours.get(&moves).copied();
        defences.sort_by_cached_key(|&defence| {
            let held_for = self.known.get(&position.key_after(defence)).map_or(0, |known| known.not_within);
            Reverse((held_for, booty(position, defence), Some(defence) == last_saviour))
        });
        let saviour = defences.iter().copied().find(|&defence| self.holds(stand, defence, moves));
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
        let mut steps = position.steps(self.rules.is_bikjang(position));
        let is_fresh = |step: &Move| !self.stale.contains(&position.key_after(*step));
        if !self.stale.is_empty() && position.may_bar_repetition() && steps.iter().any(is_fresh) {
            steps.retain(is_fresh);
        }
        steps
    }
}

/// For a step, the value of what it takes, if anything.
fn booty(position: &Position, played: Move) -> Option<Option<u8>> {
    played.ends().map(|(_, to)| position.piece_at(to).map(|piece| piece.role.value()))
}
