use super::{Game, Move, Points, Position, Rules, Shuttle};
use crate::cpu;

impl Game {
    /// Counts the sequences of `depth` legal plies from here, passes and accepted bikjang included.
    ///
    /// ```
    /// use janggi_bot::janggi::{Game, Position, Rules};
    ///
    /// assert_eq!(Game::new(Position::default(), Rules::default()).perft(2), 1024);
    /// ```
    pub fn perft(&self, depth: u8) -> u64 {
        if depth == 0 {
            return 1;
        }
        if self.history_matters(depth) {
            let count = |chosen: Move| {
                let mut next: Game = self.clone();
                next.replay(chosen).map_or(0, |_| next.perft(depth - 1))
            };
            return self.legal_moves().into_iter().map(count).sum();
        }
        let passed: bool = self.plies().last().is_some_and(|ply| ply.played == Move::Pass);
        if self.outcome().is_some() { 0 } else { count(self.position(), self.rules(), passed, depth) }
    }

    /// Whether a rule that looks at earlier plies could bite within `depth` plies.
    fn history_matters(&self, depth: u8) -> bool {
        let (keys, depth): (&[u64], usize) = (self.keys(), depth.into());
        // A position recurs after four plies at the soonest.
        let no_third: bool =
            keys.len() + depth < 9 || (depth < 5 && (1..keys.len()).all(|at| !keys[..at].contains(&keys[at])));
        let limited: bool = self.rules().limit.is_some_and(|limit| self.plies().len() + depth > limit.into());
        let may_shuttle = self.rules().shuttle == Shuttle::Barred && self.plies().len() + depth > 8;
        limited || may_shuttle || self.rules().floor.is_some() || (self.rules().repetition && !no_third)
    }
}

fn count(position: &Position, rules: &Rules, passed: bool, depth: u8) -> u64 {
    cpu::at_best(
        #[inline(always)]
        || if depth == 1 { count_moves(position, rules) } else { count_lines(position, rules, passed, depth) },
    )
}

#[inline(always)]
fn count_lines(position: &Position, rules: &Rules, passed: bool, depth: u8) -> u64 {
    let bikjang = rules.is_bikjang(position);
    let mut pieces = [(position.general(position.turn()), Points::NONE); 16];
    let mut used = 0;
    position.each_legal(
        bikjang,
        #[inline(always)]
        |from, targets| {
            pieces[used & 15] = (from, targets);
            used += usize::from(targets.any());
        },
    );
    let mut lines = 0;
    for &(from, targets) in &pieces[..used] {
        for to in targets {
            // In place, since `after` would copy it twice.
            let mut next = *position;
            next.play_unchecked(Move::Step { from, to });
            lines += if depth == 2 { count_moves(&next, rules) } else { count(&next, rules, false, depth - 1) };
        }
    }
    if !passed && !bikjang && rules.allows_pass(used > 0) && !position.in_check() {
        lines += count(&position.after(Move::Pass), rules, true, depth - 1);
    }
    lines
}

#[inline(always)]
fn count_moves(position: &Position, rules: &Rules) -> u64 {
    let bikjang = rules.is_bikjang(position);
    let mut steps = 0;
    let is_check = position.each_legal(
        bikjang,
        #[inline(always)]
        |_, targets| steps += targets.len(),
    );
    let has_other =
        if bikjang { steps > 0 || !position.is_checkmate() } else { !is_check && rules.allows_pass(steps > 0) };
    u64::from(steps) + u64::from(has_other)
}
