use crate::cpu;
use crate::engine::eval::inputs::Stakes;
use crate::engine::eval::{Network, Sums};
use crate::engine::value::{DECISION, MATE, Value};
use crate::janggi::{Course, Game, Move, Pass, Point, Points, Position, Role, Rules, Settle};

/// The moves from the root to the node being searched. It is the search's referee, and must agree with [`Game`].
pub struct Path<'a> {
    rules: Rules,
    stakes: Stakes,
    network: &'a Network,
    /// The plies from the root to the move limit.
    plies_left: usize,
    nodes: Vec<Node>,
    /// The network's sums for the first nodes. Those of later nodes are made when an evaluation needs them.
    sums: Vec<Sums>,
    /// The game's keys, then those of the nodes.
    keys: Vec<u64>,
}

#[derive(Clone, Copy)]
pub struct Node {
    position: Position,
    /// The move that led here. There is none after a skipped turn.
    pub played: Option<Move>,
    /// The role that made that move and where it went, as one number.
    pub arrival: Option<usize>,
    pub check: bool,
    pub bikjang: bool,
    /// The evaluation, if the mover is neither in check nor under bikjang.
    pub estimate: Option<Value>,
    /// Whether the players or a rule have called for a decision.
    decided: bool,
    course: Course,
    /// Where in `keys` the positions that could recur begin.
    since: usize,
    /// Whether one of those has occurred twice.
    repeated: bool,
}

/// Within this many plies of the move limit, a position's value depends on how many are left.
const LIMIT_HORIZON: usize = 24;

impl<'a> Path<'a> {
    pub fn new(game: &Game, network: &'a Network) -> Path<'a> {
        let (position, rules, keys): (Position, Rules, &[u64]) = (*game.position(), *game.rules(), game.keys());
        let root: Node = Node {
            position,
            played: game.plies().last().map(|ply| ply.played),
            arrival: None,
            check: position.in_check(),
            bikjang: game.is_bikjang(),
            estimate: None,
            decided: game.course().ending(&rules, &position).is_some(),
            course: game.course(),
            since: 0,
            repeated: rules.repetition && (1..keys.len()).any(|at| keys[..at].contains(&keys[at])),
        };
        Path {
            rules,
            stakes: Stakes::new(&rules, game.plies().len()),
            network,
            plies_left: rules.limit.map_or(usize::MAX, usize::from).saturating_sub(game.plies().len()),
            nodes: vec![root],
            sums: vec![network.sums(&position)],
            keys: keys.to_vec(),
        }
    }

    #[inline(always)]
    pub fn ply(&self) -> usize {
        self.nodes.len() - 1
    }

    #[inline(always)]
    pub fn node(&self) -> &Node {
        &self.nodes[self.ply()]
    }

    /// The node so many plies back.
    #[inline(always)]
    pub fn earlier(&self, plies: usize) -> Option<&Node> {
        self.nodes.get(self.ply().wrapping_sub(plies))
    }

    #[inline(always)]
    pub fn position(&self) -> &Position {
        &self.node().position
    }

    /// Whether the mover has a check or a bikjang to answer.
    #[inline(always)]
    pub fn is_forced(&self) -> bool {
        self.node().check || self.node().bikjang
    }

    #[inline(always)]
    pub fn captured_by(&self, chosen: Move) -> Option<Role> {
        self.position().board().role_at(chosen.ends()?.1)
    }

    /// A hash of the position and of what else its value depends on.
    #[inline(always)]
    pub fn key(&self) -> u64 {
        self.position().key() ^ self.circumstances(self.ply(), self.node().played == Some(Move::Pass))
    }

    /// The key that a move will lead to.
    #[inline(always)]
    pub fn key_after(&self, chosen: Move) -> u64 {
        self.position().key_after(chosen) ^ self.circumstances(self.ply() + 1, chosen == Move::Pass)
    }

    #[inline(always)]
    fn circumstances(&self, ply: usize, has_passed: bool) -> u64 {
        let left = self.plies_left.saturating_sub(ply).min(LIMIT_HORIZON);
        (2 * left as u64 + u64::from(has_passed)).wrapping_mul(0x9e37_79b9_7f4a_7c15)
    }

    #[inline(always)]
    pub fn push(&mut self, chosen: Move) {
        self.advance(Some(chosen));
    }

    /// Hands the turn over without the consequences of a pass.
    pub fn skip_turn(&mut self) {
        self.advance(None);
    }

    #[inline(always)]
    pub fn pop(&mut self) {
        self.nodes.pop();
        self.keys.pop();
        self.sums.truncate(self.nodes.len());
    }

    /// The value if the game is over here, or if the mover can end it and win.
    #[inline(always)]
    pub fn result(&self) -> Option<Value> {
        let node: &Node = self.node();
        if !(node.decided || (self.may_end() && self.decision() > 0)) {
            return None;
        }
        Some(if node.check { self.without_moves() } else { self.decision() })
    }

    /// Whether the mover can call for a decision at will.
    #[inline(always)]
    pub fn may_end(&self) -> bool {
        let node: &Node = self.node();
        let is_unsettled = || {
            self.rules.settle == Settle::Quiet
                && !node.check
                && node.course.reached(&self.rules, &node.position).is_some()
        };
        node.bikjang || (self.rules.pass == Pass::Free && (node.played == Some(Move::Pass) || is_unsettled()))
    }

    /// The value of a game that ends here: by checkmate if that is what this is, or else by a decision.
    pub fn without_moves(&self) -> Value {
        if self.position().is_checkmate() { self.ply() as Value - MATE } else { self.decision() }
    }

    #[inline(always)]
    pub fn decision(&self) -> Value {
        let won: Value = DECISION - self.ply() as Value;
        self.rules
            .decision(self.position())
            .map_or(0, |winner| if winner == self.position().turn() { won } else { -won })
    }

    /// Fills `steps` with each piece's legal targets, and returns the pass or acceptance that is legal beside them.
    #[inline(always)]
    pub fn options(&self, steps: &mut Vec<(Point, Points)>) -> Option<Move> {
        let node: &Node = self.node();
        steps.clear();
        node.position.each_legal(node.bikjang, |from, targets| steps.push((from, targets)));
        let repeats = node.repeated && node.position.may_bar_repetition();
        let shuttle = node.course.shuttle(&self.rules, &node.position);
        if repeats || shuttle.is_some() {
            self.bar_stale_steps(steps, repeats, shuttle);
        }
        let can_step: bool = steps.iter().any(|step| step.1.any());
        if node.bikjang {
            (can_step || !node.position.is_checkmate()).then_some(Move::AcceptBikjang)
        } else {
            (!node.check && self.rules.allows_pass(can_step)).then_some(Move::Pass)
        }
    }

    pub fn is_legal(&self, chosen: Move) -> bool {
        let mut steps = Vec::new();
        let other = self.options(&mut steps);
        let is_among = |(from, to): (Point, Point)| steps.iter().any(|step| step.0 == from && step.1.has(to));
        other == Some(chosen) || chosen.ends().is_some_and(is_among)
    }

    /// Fills `steps` with the legal captures, which no repetition bars.
    #[inline(always)]
    pub fn captures(&self, steps: &mut Vec<(Point, Points)>) {
        let node: &Node = self.node();
        steps.clear();
        node.position.each_legal_onto(node.position.board().occupied(), node.bikjang, |from, targets| {
            if targets.any() {
                steps.push((from, targets));
            }
        });
    }

    pub fn evaluate(&mut self) -> Value {
        cpu::at_best(
            #[inline(always)]
            || self.update_and_evaluate(),
        )
    }

    #[inline(always)]
    fn update_and_evaluate(&mut self) -> Value {
        for ply in self.sums.len()..self.nodes.len() {
            self.sums.extend_from_within(ply - 1..);
            if let Some(Move::Step { from, to }) = self.nodes[ply].played {
                self.network.step(&mut self.sums[ply], &self.nodes[ply - 1].position, from, to);
            }
        }
        self.network.evaluate(self.position(), &self.sums[self.ply()], self.stakes)
    }

    #[inline(always)]
    pub fn note_estimate(&mut self, estimate: Option<Value>) {
        let ply: usize = self.ply();
        self.nodes[ply].estimate = estimate;
    }

    #[inline(always)]
    fn advance(&mut self, played: Option<Move>) {
        let ply: usize = self.nodes.len();
        self.nodes.extend_from_within(ply - 1..);
        let node: &mut Node = &mut self.nodes[ply];
        node.decided = played == Some(Move::AcceptBikjang) || (played == Some(Move::Pass) && node.played == played);
        node.played = played;
        node.arrival = played.and_then(|chosen| arrival(&node.position, chosen));
        let captures = node.position.play_unchecked(played.unwrap_or(Move::Pass)).is_some();
        if captures || played.is_none() {
            (node.since, node.repeated) = (self.keys.len(), false);
        }
        node.check = node.position.in_check();
        node.course.advance(played.unwrap_or(Move::Pass), !captures && !node.check);
        node.decided |= node.course.ending(&self.rules, &node.position).is_some();
        node.bikjang = self.rules.is_bikjang(&node.position);
        let key: u64 = node.position.key();
        if self.rules.repetition {
            let before: usize = occurrences(&self.keys[node.since..], key);
            node.repeated |= before > 0;
            node.decided |= before > 1 && node.position.scores_are_low();
        }
        self.keys.push(key);
    }

    #[cold]
    fn bar_stale_steps(&self, steps: &mut [(Point, Points)], repeats: bool, shuttle: Option<(Point, Point)>) {
        let keys: &[u64] = &self.keys[self.node().since..];
        let barred = |from: Point, targets: Points| {
            targets.those(|to| {
                shuttle == Some((from, to))
                    || (repeats && occurrences(keys, self.position().key_after(Move::Step { from, to })) > 1)
            })
        };
        if steps.iter().any(|&(from, targets)| barred(from, targets) != targets) {
            steps.iter_mut().for_each(|(from, targets)| *targets ^= barred(*from, *targets));
        }
    }
}

/// The number of different arrivals.
pub const ARRIVALS: usize = 7 * Point::COUNT;

/// The role that a step moves and where it goes, as one number.
#[inline(always)]
pub fn arrival(position: &Position, chosen: Move) -> Option<usize> {
    let (from, to): (Point, Point) = chosen.ends()?;
    Some(position.board().role_at(from)? as usize * Point::COUNT + to.index())
}

/// How often the position that follows `keys` is among them.
#[inline(always)]
fn occurrences(keys: &[u64], key: u64) -> usize {
    keys.rchunks_exact(2).filter(|pair| pair[0] == key).count()
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;
    use crate::janggi::Reason;
    use crate::janggi::tests::random_game;

    #[test]
    fn the_answer_to_a_check_is_never_barred_and_the_next_check_is() {
        let (game, network) = (crate::janggi::tests::endless_checks("standard"), Network::embedded());
        let [answer, check] = ["e9e10", "a9a10"].map(|text| Move::from_uci(text).unwrap());
        for searched_from in [0, 7] {
            let mut path = Path::new(&game.rewound(searched_from), &network);
            game.plies()[searched_from..].iter().for_each(|ply| path.push(ply.played));
            assert!(path.is_legal(answer));
            path.push(answer);
            assert!(!path.is_legal(check));
        }
    }

    #[test]
    fn agrees_with_the_referee_and_with_a_fresh_evaluation() {
        let (network, mut reasons) = (Network::embedded(), Vec::new());
        for seed in 0..120 {
            let whole = random_game(seed, |_| {});
            let mut game = whole.rewound(seed as usize % whole.plies().len());
            let mut path = Path::new(&game, &network);
            for ply in &whole.plies()[game.plies().len()..] {
                let mut steps = Vec::new();
                let other = path.options(&mut steps);
                let steps =
                    steps.into_iter().flat_map(|(from, targets)| targets.map(move |to| Move::Step { from, to }));
                assert_eq!(steps.chain(other).collect::<HashSet<_>>(), HashSet::from_iter(game.legal_moves()));
                assert!(path.result().is_none() || path.may_end(), "seed {seed}");
                let expected = path.key_after(ply.played);
                path.push(ply.played);
                assert_eq!(path.key(), expected);
                game.play(ply.played).unwrap();
            }
            assert_eq!(path.evaluate(), network.evaluate(game.position(), &network.sums(game.position()), path.stakes));
            if let Some(outcome) = game.outcome() {
                let expected = outcome.winner.map_or(0, |side| if side == game.position().turn() { 1 } else { -1 });
                let value = match outcome.reason {
                    Reason::Checkmate | Reason::NoMove => path.without_moves(),
                    _ => path.result().unwrap(),
                };
                assert_eq!(value.signum(), expected, "seed {seed}");
                reasons.push(outcome.reason);
            }
        }
        assert!([Reason::Checkmate, Reason::MoveLimit, Reason::DoublePass].iter().all(|it| reasons.contains(it)));
    }
}
