//! Alpha-beta below the root: principal variation search, its pruning, and quiescence.

use std::sync::LazyLock;

use super::picker::{self, Picker, Wanted};
use super::table::{Bound, Transposition};
use super::{MAX_PLY, Search, exchange};
use crate::cpu;
use crate::engine::value::{self, INFINITE, MATE, PROVEN, Value, worth};
use crate::janggi::{Move, Role};

/// What is asked of a node.
#[derive(Clone, Copy)]
struct Task {
    alpha: Value,
    beta: Value,
    depth: i32,
    /// Whether a move is expected to reach `beta`.
    cut: bool,
    /// A move to leave out, to learn whether it is the only good one.
    without: Option<Move>,
}

/// What is known of a node before its moves are tried.
#[derive(Clone, Copy)]
struct Outlook {
    entry: Option<Transposition>,
    /// The network's evaluation, as the table keeps it.
    raw: Option<Value>,
    /// Whether the mover stands better than at its last turn.
    improving: bool,
}

impl Task {
    /// Asks only whether the value reaches `beta`.
    fn scout(beta: Value, depth: i32, cut: bool) -> Task {
        Task { alpha: beta - 1, beta, depth, cut, without: None }
    }

    fn is_principal(&self) -> bool {
        self.beta - self.alpha > 1
    }
}

impl Search<'_> {
    /// Returns the value of the move just pushed, for its player. Every move but the `first` gets a full search only if
    /// a quick one shows promise.
    pub(super) fn child(
        &mut self,
        window: (Value, Value),
        depth: i32,
        reduction: i32,
        first: bool,
        cut: bool,
    ) -> Value {
        let (alpha, beta): (Value, Value) = window;
        let principal: bool = beta - alpha > 1;
        if !first {
            let reduced: i32 = (depth - reduction).max(1).min(depth);
            let mut found: Value = -self.node(Task::scout(-alpha, reduced, reduced < depth || !cut));
            if found > alpha && reduced < depth {
                found = -self.node(Task::scout(-alpha, depth, !cut));
            }
            if found <= alpha || !principal {
                return found;
            }
        }
        -self.node(Task { alpha: -beta, beta: -alpha, depth, cut: !principal && !cut, without: None })
    }

    /// Stores the node's corrected evaluation in the path, and returns the network's uncorrected one.
    #[inline(always)]
    pub(super) fn estimate(&mut self, entry: Option<Transposition>) -> Option<Value> {
        let raw: Option<Value> = (!self.path.is_forced())
            .then(|| entry.and_then(|entry| entry.estimate).unwrap_or_else(|| self.path.evaluate()));
        self.path.note_estimate(raw.map(|raw| raw + self.history.correction(self.path.position())));
        raw
    }

    fn node(&mut self, task: Task) -> Value {
        if task.depth <= 0 {
            return self.quiesce(task.alpha, task.beta);
        }
        cpu::at_best(
            #[inline(always)]
            || self.expand(task),
        )
    }

    #[inline(always)]
    fn expand(&mut self, mut task: Task) -> Value {
        if let Some(value) = self.enter() {
            return value;
        }
        let ply: usize = self.path.ply();
        if task.alpha >= MATE - ply as Value {
            return task.alpha;
        }
        let entry: Option<Transposition> = self.table.get(self.path.key(), ply).filter(|_| task.without.is_none());
        if let Some(entry) = entry.filter(|it| !task.is_principal() && it.depth >= task.depth && it.settles(task.beta))
        {
            return entry.value;
        }
        let raw: Option<Value> = self.estimate(entry);
        let before: Option<Value> = self.path.earlier(2).and_then(|node| node.estimate);
        let outlook: Outlook = Outlook { entry, raw, improving: self.path.node().estimate > before };
        self.history.killers[ply + 1] = None;
        if let Some(value) = self.shortcut(task, outlook) {
            return value;
        }
        if task.depth >= 4 && task.without.is_none() && entry.is_none_or(|entry| entry.best.is_none()) {
            task.depth -= 1;
        }
        self.try_moves(task, outlook)
    }

    /// Counts a node, and gives its value if there is nothing to search.
    #[inline(always)]
    fn enter(&mut self) -> Option<Value> {
        if self.tick() {
            return Some(0);
        }
        let ply: usize = self.path.ply();
        if self.pickers.len() <= ply {
            self.pickers.resize_with(ply + 1, Picker::default);
        }
        self.path.result().or_else(|| (ply >= MAX_PLY).then(|| self.path.evaluate()))
    }

    /// The value of a node that stands so well or so badly that its moves need no search.
    fn shortcut(&mut self, task: Task, outlook: Outlook) -> Option<Value> {
        let Task { alpha, beta, depth, .. } = task;
        let estimate: Value = self.path.node().estimate?;
        if task.is_principal() || task.without.is_some() || value::is_proven(beta) || self.path.may_end() {
            return None;
        }
        let hope: Value = refined(estimate, outlook.entry);
        if depth <= 7 && hope - 65 * (depth - i32::from(outlook.improving)) - 10 >= beta {
            return Some((hope + beta) / 2);
        }
        if depth <= 3 && hope + 120 + 160 * depth < alpha {
            return Some(self.quiesce(alpha, beta)).filter(|&found| found <= alpha);
        }
        if depth < 3 || hope < beta || self.path.node().played.is_none() {
            return None;
        }
        self.path.skip_turn();
        let found: Value = -self.node(Task::scout(-alpha, depth - 4 - depth / 4 - ((hope - beta) / 160).min(3), false));
        self.path.pop();
        (found >= beta).then_some(if value::is_proven(found) { beta } else { found })
    }

    #[inline(always)]
    fn try_moves(&mut self, mut task: Task, outlook: Outlook) -> Value {
        let (ply, depth): (usize, i32) = (self.path.ply(), task.depth);
        let favourite: Option<Move> = outlook.entry.and_then(|entry| entry.best);
        let singular: i32 = match self.singularity(task, outlook.entry) {
            Ok(extension) => extension,
            Err(value) => return value,
        };
        let (mut best, mut best_move, mut count): (Value, Option<Move>, usize) = (-INFINITE, None, 0);
        let (mut failed, mut failures): ([Move; 24], usize) = ([Move::Pass; 24], 0);
        self.pickers[ply].start(&self.path, favourite, Wanted::All);
        while let Some(chosen) = self.pickers[ply].next(&self.path, self.history) {
            if Some(chosen) == task.without {
                continue;
            }
            self.table.prefetch(self.path.key_after(chosen));
            count += 1;
            let quiet: bool = self.path.captured_by(chosen).is_none();
            let merit: i32 = if quiet { self.history.quiet(&self.path, chosen) } else { 0 };
            let mut reduction: i32 = lateness(depth, count) - merit / 6;
            if best > -PROVEN {
                if count as i32 > (4 + depth * depth) / (2 - i32::from(outlook.improving)) {
                    self.pickers[ply].skip_quiet_moves();
                }
                if self.is_futile(chosen, task, (depth - reduction / 1024).max(0)) {
                    continue;
                }
            }
            self.path.push(chosen);
            let forcing: bool = self.path.is_forced();
            reduction += 1024 * (i32::from(task.cut) - i32::from(task.is_principal()) - i32::from(forcing));
            reduction += 512 * i32::from(!outlook.improving) - 1024 * i32::from(!quiet);
            let extension: i32 = if Some(chosen) == favourite { singular } else { 0 };
            let left: i32 = depth - 1 + extension;
            let found: Value = self.child((task.alpha, task.beta), left, reduction / 1024, count == 1, task.cut);
            self.path.pop();
            if self.stopped {
                return 0;
            }
            best = best.max(found);
            if found >= task.beta {
                best_move = Some(chosen);
                self.learn(chosen, &failed[..failures], depth);
                break;
            }
            if found > task.alpha {
                (task.alpha, best_move) = (found, Some(chosen));
            } else if failures < failed.len() {
                failed[failures] = chosen;
                failures += 1;
            }
        }
        if task.without.is_some() {
            return best.max(task.alpha.min(-PROVEN));
        }
        if count == 0 {
            return self.path.without_moves();
        }
        let bound: Bound = match best_move {
            None => Bound::AtMost,
            Some(_) if best >= task.beta => Bound::AtLeast,
            Some(_) => Bound::Exact,
        };
        self.record(Transposition { best: best_move, value: best, estimate: outlook.raw, depth, bound });
        best
    }

    /// Returns how many plies to add to the search of the table's move, by how far the other moves fall short of it. If
    /// another move is good enough as well, it returns the node's value as the error.
    fn singularity(&mut self, task: Task, entry: Option<Transposition>) -> Result<i32, Value> {
        let trusted = |entry: &Transposition| {
            entry.depth >= task.depth - 3 && entry.settles(entry.value) && !value::is_proven(entry.value)
        };
        let deep: bool = task.depth >= 6 && self.path.ply() < 2 * usize::from(self.depth);
        let Some(entry) = entry.filter(|entry| deep && entry.best.is_some() && trusted(entry)) else { return Ok(0) };
        let bar: Value = entry.value - 2 * task.depth;
        let others: Value = self.node(Task { without: entry.best, ..Task::scout(bar, (task.depth - 1) / 2, task.cut) });
        match others {
            _ if others < bar - 30 && !task.is_principal() => Ok(2),
            _ if others < bar => Ok(1),
            _ if bar >= task.beta => Err(bar),
            _ => Ok(-i32::from(entry.value >= task.beta)),
        }
    }

    /// Whether a move is too slow or too costly to be worth a search of `depth`.
    #[inline(always)]
    fn is_futile(&self, chosen: Move, task: Task, depth: i32) -> bool {
        if self.path.captured_by(chosen).is_some() || picker::aims_at_general(self.path.position(), chosen) {
            return task.depth <= 6 && !exchange::gains(self.path.position(), chosen, -110 * task.depth);
        }
        let hopeless = |estimate: Value| estimate + 70 + 80 * depth <= task.alpha;
        depth <= 6
            && (self.path.node().estimate.is_some_and(hopeless)
                || !exchange::gains(self.path.position(), chosen, -25 * depth * depth))
    }

    /// Remembers that `refutation` ended a node where the `failed` moves did not.
    fn learn(&mut self, refutation: Move, failed: &[Move], depth: i32) {
        let bonus: i32 = (170 * depth - 70).min(1500);
        let quiet: bool = self.path.captured_by(refutation).is_none();
        if quiet {
            self.history.killers[self.path.ply()] = Some(refutation);
        }
        self.history.reward(&self.path, refutation, bonus);
        for &chosen in failed.iter().filter(|&&chosen| quiet || self.path.captured_by(chosen).is_some()) {
            self.history.reward(&self.path, chosen, -bonus);
        }
    }

    fn record(&mut self, entry: Transposition) {
        let quiet: bool = entry.best.is_none_or(|best| self.path.captured_by(best).is_none());
        if let Some(estimate) = self.path.node().estimate.filter(|&estimate| quiet && entry.settles(estimate)) {
            self.history.note_error(self.path.position(), entry.value - estimate, entry.depth);
        }
        self.table.put(self.path.key(), self.path.ply(), entry);
    }

    /// Follows captures, and answers to check and bikjang, until the position is quiet enough to evaluate.
    fn quiesce(&mut self, alpha: Value, beta: Value) -> Value {
        cpu::at_best(
            #[inline(always)]
            || self.try_captures(alpha, beta),
        )
    }

    #[inline(always)]
    fn try_captures(&mut self, mut alpha: Value, beta: Value) -> Value {
        if let Some(value) = self.enter() {
            return value;
        }
        let (key, ply): (u64, usize) = (self.path.key(), self.path.ply());
        let entry: Option<Transposition> = self.table.get(key, ply);
        if let Some(entry) = entry.filter(|entry| beta - alpha == 1 && entry.settles(beta)) {
            return entry.value;
        }
        let raw: Option<Value> = self.estimate(entry);
        let estimate: Option<Value> = self.path.node().estimate;
        let mut found: Transposition =
            Transposition { best: None, value: -INFINITE, estimate: raw, depth: 0, bound: Bound::Unknown };
        if let Some(estimate) = estimate {
            let ending: Value = if self.path.may_end() { self.path.decision() } else { -INFINITE };
            found.value = refined(estimate, entry).max(ending);
            if found.value >= beta {
                if entry.is_none() {
                    self.table.put(key, ply, found);
                }
                return found.value;
            }
            alpha = alpha.max(found.value);
        }
        let wanted: Wanted = if estimate.is_some() { Wanted::SoundCaptures } else { Wanted::All };
        self.pickers[ply].start(&self.path, entry.and_then(|entry| entry.best), wanted);
        while let Some(chosen) = self.pickers[ply].next(&self.path, self.history) {
            let too_little = |(estimate, victim): (Value, Role)| estimate + worth(victim) * 3 / 2 + 120 <= alpha;
            if estimate.zip(self.path.captured_by(chosen)).is_some_and(too_little) {
                continue;
            }
            self.table.prefetch(self.path.key_after(chosen));
            self.path.push(chosen);
            let value: Value = -self.quiesce(-beta, -alpha);
            self.path.pop();
            if self.stopped {
                return 0;
            }
            found.value = found.value.max(value);
            if value > alpha {
                (alpha, found.best) = (value, Some(chosen));
            }
            if value >= beta {
                break;
            }
            if estimate.is_none() && value > -PROVEN && exchange::gains(self.path.position(), chosen, 0) {
                self.pickers[ply].skip_quiet_moves();
            }
        }
        if found.value == -INFINITE {
            return self.path.without_moves();
        }
        found.bound = if found.value >= beta { Bound::AtLeast } else { Bound::AtMost };
        self.table.put(key, ply, found);
        found.value
    }
}

/// An evaluation, or the table's value where that is known to be nearer the truth.
#[inline(always)]
fn refined(estimate: Value, entry: Option<Transposition>) -> Value {
    entry.filter(|entry| entry.settles(estimate) && !value::is_proven(entry.value)).map_or(estimate, |it| it.value)
}

/// By how much to shorten the search of a node's `count`th move, in 1024ths of a ply.
#[inline(always)]
pub(super) fn lateness(depth: i32, count: usize) -> i32 {
    static LOGARITHMS: LazyLock<[i32; 64]> =
        LazyLock::new(|| std::array::from_fn(|number| ((number.max(1) as f32).ln() * 21.0) as i32));
    700 + LOGARITHMS[(depth as usize).min(63)] * LOGARITHMS[count.min(63)]
}
