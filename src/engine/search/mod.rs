//! Iterative deepening at the root. The tree below it is searched in [`tree`].

mod exchange;
mod history;
mod line;
mod picker;
mod table;
mod tree;

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use super::eval::Network;
use super::value::{self, DECISION, INFINITE, MATE, Value};
use crate::janggi::{Game, Move, Points};
use history::History;
use line::Line;
use picker::Picker;
use table::Table;

/// No line is followed further than this.
const MAX_PLY: usize = 100;
const MAX_DEPTH: u8 = 64;
/// People find an idle pass rude, so one must be this much better than a step.
const PASS_RELUCTANCE: Value = 12;

/// When a search stops, and what it may not see. The first depth is always finished.
#[derive(Clone, Debug)]
pub struct Limits {
    pub depth: u8,
    pub nodes: u64,
    pub time: Option<Duration>,
    /// No new depth is begun after this long.
    pub enough_time: Option<Duration>,
    /// Nor after this many nodes.
    pub enough_nodes: u64,
    /// Ends the search from another thread.
    pub stop: Arc<AtomicBool>,
    /// The moves to choose among. If none of them is legal, all legal moves are.
    pub moves: Vec<Move>,
    /// The enemy pieces whose next move goes unnoticed.
    pub overlooked: Points,
    /// Each move gets a random bonus of up to this.
    pub whim: Value,
    pub seed: u64,
}

/// The result of a search so far.
#[derive(Clone, Copy, Debug)]
pub struct Finding {
    pub best: Move,
    pub value: Value,
    pub depth: u8,
    pub nodes: u64,
}

/// What one search hands on to the next in the same game.
pub struct Memory {
    table: Table,
    history: History,
}

/// One search of one position.
pub struct Search<'a> {
    limits: &'a Limits,
    table: &'a mut Table,
    history: &'a mut History,
    line: Line<'a>,
    /// One for each ply.
    pickers: Vec<Picker>,
    started: Instant,
    depth: u8,
    nodes: u64,
    stopped: bool,
}

/// A move at the root, and its bonus.
#[derive(Clone, Copy)]
struct Candidate {
    chosen: Move,
    bonus: Value,
}

impl<'a> Search<'a> {
    pub fn new(game: &Game, limits: &'a Limits, network: &'a Network, memory: &'a mut Memory) -> Search<'a> {
        memory.table.age();
        Search {
            limits,
            table: &mut memory.table,
            history: &mut memory.history,
            line: Line::new(game, network),
            pickers: Vec::new(),
            started: Instant::now(),
            depth: 0,
            nodes: 0,
            stopped: false,
        }
    }

    /// Finds the best of the `legal` moves, if there are any.
    pub fn run(mut self, legal: Vec<Move>, mut report: impl FnMut(&Finding)) -> Option<Finding> {
        let mut candidates: Vec<Candidate> = self.candidates(legal);
        let mut finding: Finding = Finding { best: candidates.first()?.chosen, value: 0, depth: 0, nodes: 0 };
        for depth in 1..=self.limits.depth.clamp(1, MAX_DEPTH) {
            self.depth = depth;
            finding.value = self.aspire(&mut candidates, finding.value);
            finding = Finding { best: candidates[0].chosen, depth, nodes: self.nodes, ..finding };
            report(&finding);
            let plies_to_end: Value =
                if finding.value.abs() > DECISION { MATE } else { DECISION } - finding.value.abs();
            let enough: bool = self.nodes >= self.limits.enough_nodes
                || self.limits.enough_time.is_some_and(|time| self.started.elapsed() >= time)
                || Value::from(depth) > 2 * plies_to_end + 4;
            if self.stopped || enough {
                break;
            }
        }
        Some(finding)
    }

    fn candidates(&mut self, mut legal: Vec<Move>) -> Vec<Candidate> {
        if legal.iter().any(|chosen| self.limits.moves.contains(chosen)) {
            legal.retain(|chosen| self.limits.moves.contains(chosen));
        }
        let known: Option<Move> = self.table.get(self.line.key(), 0).and_then(|entry| entry.best);
        legal.sort_by_cached_key(|&chosen| {
            (
                Some(chosen) != known,
                -exchange::gain(self.line.position(), chosen),
                -self.history.quiet(&self.line, chosen),
            )
        });
        let mut rng: fastrand::Rng = fastrand::Rng::with_seed(self.limits.seed);
        let mut bonus = |chosen: Move| match chosen {
            Move::Step { .. } => rng.i32(0..=self.limits.whim),
            Move::Pass => -PASS_RELUCTANCE,
            Move::AcceptBikjang => 0,
        };
        legal.into_iter().map(|chosen| Candidate { chosen, bonus: bonus(chosen) }).collect()
    }

    /// Searches one depth in a window around the `expected` value, widening it until the value lies inside.
    fn aspire(&mut self, candidates: &mut [Candidate], mut expected: Value) -> Value {
        let mut margin: Value = if self.depth < 4 || value::is_proven(expected) { 2 * INFINITE } else { 20 };
        let centre: Value = expected + candidates[0].bonus;
        let (mut alpha, mut beta): (Value, Value) = ((centre - margin).max(-INFINITE), (centre + margin).min(INFINITE));
        let mut depth: i32 = self.depth.into();
        loop {
            let found: Value = self.root(candidates, alpha, beta, depth);
            if found > alpha {
                expected = if value::is_proven(found) { found } else { found - candidates[0].bonus };
            }
            if self.stopped || (alpha < found && found < beta) {
                return expected;
            }
            margin *= 2;
            if found <= alpha {
                (alpha, depth) = ((found - margin).max(-INFINITE), self.depth.into());
            } else {
                beta = (found + margin).min(INFINITE);
                depth -= i32::from(depth + 2 > self.depth.into() && !value::is_proven(found));
            }
        }
    }

    /// Moves each candidate that beats `alpha` to the front, and returns the best value with its bonus.
    fn root(&mut self, candidates: &mut [Candidate], mut alpha: Value, beta: Value, depth: i32) -> Value {
        let mut best: Value = -INFINITE;
        self.estimate(None);
        for index in 0..candidates.len() {
            let Candidate { chosen, bonus } = candidates[index];
            // A known result gets no bonus, or a whim could put off a win for ever.
            let shift = |value: Value, by: Value| if value::is_proven(value) { value } else { value + by };
            let late: bool = index > 2 && depth > 2 && self.line.captured_by(chosen).is_none();
            let reduction: i32 = if late { tree::lateness(depth, index) / 1024 - 1 } else { 0 };
            self.line.push(chosen);
            let window: (Value, Value) = (shift(alpha, -bonus), shift(beta, -bonus));
            let found: Value = shift(self.child(window, depth - 1, reduction, index == 0, false), bonus);
            self.line.pop();
            if self.stopped {
                break;
            }
            best = best.max(found);
            if found > alpha {
                alpha = found;
                candidates[..=index].rotate_right(1);
            }
            if found >= beta {
                break;
            }
        }
        best
    }

    /// Counts a node, and says whether the search must stop.
    #[inline]
    fn tick(&mut self) -> bool {
        self.nodes += 1;
        if self.nodes.is_multiple_of(128) && self.depth > 1 {
            self.stopped |= self.nodes >= self.limits.nodes
                || self.limits.stop.load(Ordering::Relaxed)
                || self.limits.time.is_some_and(|time| self.started.elapsed() >= time);
        }
        self.stopped
    }
}

impl Memory {
    pub fn new(hash_megabytes: usize) -> Memory {
        Memory { table: Table::new(hash_megabytes), history: History::new() }
    }

    pub fn forget(&mut self) {
        self.table.forget();
        self.history.forget();
    }
}

/// No limit at all.
impl Default for Limits {
    fn default() -> Limits {
        Limits {
            depth: MAX_DEPTH,
            nodes: u64::MAX,
            time: None,
            enough_time: None,
            enough_nodes: u64::MAX,
            stop: Arc::default(),
            moves: Vec::new(),
            overlooked: Points::NONE,
            whim: 0,
            seed: 0,
        }
    }
}
