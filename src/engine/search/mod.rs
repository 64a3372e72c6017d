//! Iterative deepening at the root. The tree below it is searched in [`tree`].

pub(super) mod exchange;
mod history;
mod path;
mod picker;
mod table;
mod tree;

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use super::Pause;
use super::eval::Network;
use super::value::{self, INFINITE, Value};
use crate::janggi::{Game, Move};
use history::History;
use path::Path;
use picker::Picker;
use table::Table;

/// No line is followed further than this.
const MAX_PLY: usize = 100;
const MAX_DEPTH: u8 = 64;
/// People find an idle pass rude, so one must be this much better than a step.
const PASS_RELUCTANCE: Value = 12;

/// When a search stops, and which moves it favours. The first depth is always finished.
#[derive(Clone, Debug)]
pub struct Limits {
    pub depth: u8,
    pub nodes: u64,
    pub time: Option<Duration>,
    /// No new depth is begun after this long.
    pub enough_time: Option<Duration>,
    /// No new depth is begun after this many nodes.
    pub enough_nodes: u64,
    /// Ends the search from another thread.
    pub stop: Arc<AtomicBool>,
    /// The moves to choose among. If none of them is legal, all legal moves are.
    pub moves: Vec<Move>,
    /// Moves that get a fixed bonus.
    pub leanings: Vec<(Move, Value)>,
    /// Each move gets a random bonus of up to this.
    pub whim: Value,
    pub seed: u64,
    /// How many of the best moves are wanted, each with its own value.
    pub lines: usize,
}

/// The result of a search so far.
#[derive(Clone, Debug)]
pub struct Finding {
    pub best: Move,
    /// How the game is expected to go on after it.
    pub sequel: Vec<Move>,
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
    path: Path<'a>,
    /// One for each ply.
    pickers: Vec<Picker>,
    pause: &'a mut Pause<'a>,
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
    pub fn new(
        game: &Game,
        limits: &'a Limits,
        network: &'a Network,
        memory: &'a mut Memory,
        pause: &'a mut Pause<'a>,
    ) -> Search<'a> {
        memory.table.begin(limits.time.filter(|_| limits.nodes == u64::MAX));
        Search {
            limits,
            table: &mut memory.table,
            history: &mut memory.history,
            path: Path::new(game, network),
            pickers: Vec::new(),
            pause,
            started: Instant::now(),
            depth: 0,
            nodes: 0,
            stopped: false,
        }
    }

    /// Finds the best of the `legal` moves, the very best first.
    pub fn run(mut self, legal: Vec<Move>, mut report: impl FnMut(&[Finding])) -> Vec<Finding> {
        let mut candidates = self.candidates(legal);
        let wanted = self.limits.lines.min(candidates.len());
        let mut findings: Vec<Finding> = Vec::new();
        for depth in (1..=self.limits.depth.clamp(1, MAX_DEPTH)).take_while(|_| wanted > 0) {
            self.depth = depth;
            let mut deeper = Vec::from_iter((0..wanted).map(|rank| {
                let value = self.aspire(&mut candidates[rank..], findings.get(rank).map_or(0, |it| it.value));
                let best = candidates[rank].chosen;
                Finding { best, sequel: self.sequel(best, value), value, depth, nodes: self.nodes }
            }));
            // Values from an unfinished depth cannot be ranked.
            if self.stopped && wanted > 1 {
                break;
            }
            deeper.sort_by_key(|finding| -finding.value);
            findings = deeper;
            report(&findings);
            let enough = self.nodes >= self.limits.enough_nodes
                || self.limits.enough_time.is_some_and(|time| self.started.elapsed() >= time)
                || findings.iter().all(Finding::is_final);
            if self.stopped || enough {
                break;
            }
        }
        findings
    }

    /// The moves that the table holds best after a first one, as far as they were searched.
    fn sequel(&mut self, first: Move, value: Value) -> Vec<Move> {
        let length = if value::is_proven(value) { value::plies_to_end(value) } else { self.depth.max(2).into() };
        let mut sequel = Vec::new();
        self.path.push(first);
        while (self.path.ply() as Value) < length && self.path.result().is_none() {
            let known = self.table.get(self.path.key(), self.path.ply()).and_then(|entry| entry.best);
            let Some(next) = known.filter(|&next| self.path.is_legal(next)) else { break };
            self.path.push(next);
            sequel.push(next);
        }
        (0..=sequel.len()).for_each(|_| self.path.pop());
        sequel
    }

    fn candidates(&mut self, mut legal: Vec<Move>) -> Vec<Candidate> {
        if legal.iter().any(|chosen| self.limits.moves.contains(chosen)) {
            legal.retain(|chosen| self.limits.moves.contains(chosen));
        }
        let known: Option<Move> = self.table.get(self.path.key(), 0).and_then(|entry| entry.best);
        legal.sort_by_cached_key(|&chosen| {
            (
                Some(chosen) != known,
                -exchange::gain(self.path.position(), chosen),
                -self.history.quiet(&self.path, chosen),
            )
        });
        let mut rng: fastrand::Rng = fastrand::Rng::with_seed(self.limits.seed);
        let mut bonus = |chosen: Move| match chosen {
            Move::Step { .. } => rng.i32(0..=self.limits.whim),
            Move::Pass => -PASS_RELUCTANCE,
            Move::AcceptBikjang => 0,
        };
        let leaning = |chosen: Move| self.limits.leanings.iter().find(|it| it.0 == chosen).map_or(0, |it| it.1);
        legal.into_iter().map(|chosen| Candidate { chosen, bonus: bonus(chosen) + leaning(chosen) }).collect()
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
            // A known result gets no random bonus, since that could put off a win for ever.
            let shift = |value: Value, by: Value| if value::is_proven(value) { value } else { value + by };
            let late: bool = index > 2 && depth > 2 && self.path.captured_by(chosen).is_none();
            let reduction: i32 = if late { tree::lateness(depth, index) / 1024 - 1 } else { 0 };
            self.path.push(chosen);
            let window: (Value, Value) = (shift(alpha, -bonus), shift(beta, -bonus));
            let found: Value = shift(self.child(window, depth - 1, reduction, index == 0, false), bonus);
            self.path.pop();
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
            self.stopped |= (self.pause)().is_break()
                || self.nodes >= self.limits.nodes
                || self.limits.stop.load(Ordering::Relaxed)
                || self.limits.time.is_some_and(|time| self.started.elapsed() >= time);
        }
        self.stopped
    }
}

impl Finding {
    pub fn moves(&self) -> impl Iterator<Item = Move> {
        [self.best].into_iter().chain(self.sequel.iter().copied())
    }

    /// Whether a deeper search could find no quicker end.
    fn is_final(&self) -> bool {
        Value::from(self.depth) > 2 * value::plies_to_end(self.value) + 4
    }
}

impl Memory {
    pub fn new(hash_megabytes: usize) -> Memory {
        Memory { table: Table::new(hash_megabytes), history: History::new() }
    }

    /// Resets it to its state when it was new.
    pub fn clear(&mut self) {
        self.table.clear();
        self.history.forget();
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
            leanings: Vec::new(),
            whim: 0,
            seed: 0,
            lines: 1,
        }
    }
}
