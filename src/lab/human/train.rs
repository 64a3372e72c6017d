//! Fits the network of human moves: the cross-entropy of the move played, by AdamW.

use crate::cpu;
use crate::engine::human::description::Description;
use crate::engine::human::network::{self, BLOCK, Context, TOP, TRUNK, Verdict, WEIGHTS, WIDTH, Weights};
use crate::janggi::{Game, Move};

const BATCH: usize = 512;
/// This share of the examples is shown without the last plies, so that the network can also judge a bare position.
const BARE_SHARE: f32 = 0.2;
/// Most moves have a smaller error than this. They are learned from only now and then, and count for more when they are.
const SMALL_ERROR: f32 = 0.03;

/// A position and the move that was played there.
pub struct Example {
    pub description: Description,
    pub played: usize,
}

impl Example {
    /// There is none if the mover had no choice, or if the rules had ended the game.
    pub fn new(game: &Game, played: Move) -> Option<Example> {
        let moves = game.legal_moves();
        let played = moves.iter().position(|&legal| legal == played).filter(|_| moves.len() > 1)?;
        let mut description = Description::new(game, &moves);
        description.facts.shrink_to_fit();
        Some(Example { description, played })
    }
}

#[derive(Clone, Copy, Debug, clap::Args)]
pub struct Schedule {
    /// How often each position is learned from
    #[arg(long, default_value_t = 6)]
    pub epochs: usize,
    /// The highest learning rate. It falls to zero by the end
    #[arg(long, default_value_t = 0.003)]
    pub rate: f32,
    /// The weight decay
    #[arg(long, default_value_t = 0.2)]
    pub decay: f32,
}

/// A number for each weight.
pub struct Table(Vec<Block>);

#[derive(Clone, Copy)]
#[repr(align(64))]
struct Block([f32; BLOCK]);

impl Table {
    fn zeros() -> Table {
        Table(vec![Block([0.0; BLOCK]); WEIGHTS / BLOCK])
    }

    /// Adds `values`, times `factor`, to the numbers from `first` on.
    #[inline(always)]
    fn raise<const N: usize>(&mut self, first: usize, factor: f32, values: &[f32; N]) {
        for (block, values) in self.0[first / BLOCK..][..N / BLOCK].iter_mut().zip(values.as_chunks().0) {
            add(&mut block.0, factor, values);
        }
    }

    #[inline(always)]
    fn row<const N: usize>(&self, first: usize) -> [f32; N] {
        let mut row = [0.0; N];
        for (part, block) in row.as_chunks_mut().0.iter_mut().zip(&self.0[first / BLOCK..][..N / BLOCK]) {
            *part = block.0;
        }
        row
    }

    /// The contents of a weights file.
    pub fn bytes(&self) -> Vec<u8> {
        let pack = |Block(block): &Block| {
            let scale = block.iter().fold(f32::MIN_POSITIVE, |most, weight| most.max(weight.abs())) / 127.0;
            scale.to_le_bytes().into_iter().chain(block.map(|weight| (weight / scale).round() as i8 as u8))
        };
        self.0.iter().flat_map(pack).collect()
    }
}

impl Weights for Table {
    #[inline(always)]
    fn add<const N: usize>(&self, first: usize, factor: f32, sums: &mut [f32; N]) {
        for (sums, block) in sums.as_chunks_mut().0.iter_mut().zip(&self.0[first / BLOCK..][..N / BLOCK]) {
            add(sums, factor, &block.0);
        }
    }
}

pub struct Trainer {
    pub weights: Table,
    gradient: Table,
    /// Adam's running means of the gradient and of its square.
    moments: [Table; 2],
    steps: usize,
    verdicts: Vec<Verdict>,
    rng: fastrand::Rng,
}

impl Trainer {
    pub fn new() -> Trainer {
        let (mut weights, mut rng) = (Table::zeros(), fastrand::Rng::with_seed(1));
        for (index, block) in weights.0.iter_mut().enumerate() {
            let size = match index * BLOCK {
                ..network::SHIFT_ROWS => 0.04,
                network::GATE_ROWS..network::TOP_ROWS => 0.02,
                _ => 0.15,
            };
            block.0.fill_with(|| size * (2.0 * rng.f32() - 1.0));
        }
        let moments = [Table::zeros(), Table::zeros()];
        Trainer { weights, gradient: Table::zeros(), moments, steps: 0, verdicts: Vec::new(), rng }
    }

    /// Learns from every example once, and returns their mean loss.
    pub fn epoch(&mut self, examples: &mut [Example], schedule: Schedule) -> f32 {
        self.rng.shuffle(examples);
        let (all_steps, mut loss) = (schedule.epochs * examples.len().div_ceil(BATCH), 0.0);
        for batch in examples.chunks(BATCH) {
            let progress = (self.steps as f32 + 0.5) / all_steps as f32;
            let rate = schedule.rate * (progress * 50.0).min(1.0 - progress);
            cpu::at_best(
                #[inline(always)]
                || {
                    for example in batch {
                        loss += f64::from(self.learn(example));
                    }
                    self.step(rate, schedule.decay);
                },
            );
        }
        (loss / examples.len() as f64) as f32
    }

    /// Adds one example's gradient, and returns its loss.
    #[inline(always)]
    fn learn(&mut self, example: &Example) -> f32 {
        let (description, knows_past) = (&example.description, self.rng.f32() >= BARE_SHARE);
        let contexts = network::judge(&self.weights, description, knows_past, &mut self.verdicts);
        let mut scores = Vec::from_iter(self.verdicts.iter().map(|verdict| verdict.score));
        network::normalise(&mut scores);
        // For each view, the slopes of the loss by its shift and by its gate.
        let (mut slopes, mut first) = ([[[0.0; WIDTH]; 2]; 2], 0);
        for origin in &description.origins {
            let (view, mut shared) = (usize::from(origin.is_mirrored), None);
            for (index, score) in scores.iter().enumerate().skip(first).take(origin.moves.into()) {
                let error = score.exp() - f32::from(index == example.played);
                if error.abs() < SMALL_ERROR * self.rng.f32() {
                    continue;
                }
                let error = error.abs().max(SMALL_ERROR).copysign(error);
                let slope = self.back_through_move(index, error, &contexts[view], &mut slopes[view]);
                self.raise_rows(network::MOVE_ROWS, description.of(description.moves[index], knows_past), &slope);
                add(shared.get_or_insert([0.0; WIDTH]), 1.0, &slope);
            }
            if let Some(slope) = shared {
                self.raise_rows(network::MOVE_ROWS, description.of(origin.span, knows_past), &slope);
            }
            first += usize::from(origin.moves);
        }
        for ((context, [by_shift, by_gate]), span) in contexts.iter().zip(&slopes).zip(description.boards) {
            let mut slope: [f32; TRUNK] = self.back_through_layer(network::SHIFT_ROWS, &context.trunk, by_shift);
            add(&mut slope, 1.0, &self.back_through_layer(network::GATE_ROWS, &context.trunk, by_gate));
            self.raise_rows(network::BOARD_ROWS, description.of(span, knows_past), &slope);
        }
        -scores[example.played]
    }

    /// Returns the slope of the loss by a move's sums, and adds to those by its view's shift and gate.
    #[inline(always)]
    fn back_through_move(
        &mut self,
        index: usize,
        error: f32,
        context: &Context,
        [by_shift, by_gate]: &mut [[f32; WIDTH]; 2],
    ) -> [f32; WIDTH] {
        let Verdict { sums, top, .. } = self.verdicts[index];
        let mut by_top: [f32; TOP] = self.weights.row(network::OUTPUT);
        for (slope, &sum) in by_top.iter_mut().zip(&top) {
            *slope *= if sum > 0.0 { error } else { 0.0 };
        }
        self.gradient.raise(network::OUTPUT, error, &top);
        self.gradient.raise(network::TOP_BIAS, 1.0, &by_top);
        let mut slope = self.back_through_layer(network::TOP_ROWS, &context.shifted(&sums), &by_top);
        add(by_shift, 1.0, &slope);
        add(by_gate, error, &sums);
        add(&mut slope, error, &context.gate);
        slope
    }

    /// Returns the slope of the loss by a layer's inputs, given that by its outputs.
    #[inline(always)]
    fn back_through_layer<const M: usize, const N: usize>(
        &mut self,
        table: usize,
        inputs: &[f32; M],
        by_output: &[f32; N],
    ) -> [f32; M] {
        let mut slope = [0.0; M];
        for at in network::positive(inputs) {
            slope[at] = network::dot(&self.weights.row(table + at * N), by_output);
            self.gradient.raise(table + at * N, inputs[at], by_output);
        }
        slope
    }

    #[inline(always)]
    fn raise_rows<const N: usize>(&mut self, table: usize, facts: &[u16], slope: &[f32; N]) {
        for &fact in facts {
            self.gradient.raise(table + usize::from(fact) * N, 1.0, slope);
        }
    }

    /// Moves the weights against the gradient, and clears it.
    #[inline(always)]
    fn step(&mut self, rate: f32, decay: f32) {
        self.steps += 1;
        let young = 1.0 / (1.0 - 0.998_f32.powi(self.steps as i32));
        let [means, squares] = &mut self.moments;
        let blocks = self.weights.0.iter_mut().zip(&mut self.gradient.0).zip(means.0.iter_mut().zip(&mut squares.0));
        for ((Block(weights), Block(gradient)), (Block(means), Block(squares))) in blocks {
            for at in 0..BLOCK {
                // The tiny term keeps an unused row's means from becoming subnormal numbers, which are slow.
                let slope = std::mem::take(&mut gradient[at]) + 1e-12;
                means[at] += 0.1 * (slope - means[at]);
                squares[at] += 0.002 * (slope * slope - squares[at]);
                weights[at] -= rate * (means[at] / ((squares[at] * young).sqrt() + 0.01) + decay * weights[at]);
            }
        }
    }
}

/// The mean loss over some examples, and the share of them in which the first choice is the move played.
pub fn assess(weights: &impl Weights, examples: &[Example], knows_past: bool) -> (f32, f32) {
    let (mut verdicts, mut loss, mut hits) = (Vec::new(), 0.0, 0.0);
    for example in examples {
        network::judge(weights, &example.description, knows_past, &mut verdicts);
        let mut scores = Vec::from_iter(verdicts.iter().map(|verdict| verdict.score));
        network::normalise(&mut scores);
        loss -= scores[example.played];
        hits += f32::from(scores.iter().filter(|&&score| score >= scores[example.played]).count() == 1);
    }
    (loss / examples.len() as f32, hits / examples.len() as f32)
}

#[inline(always)]
fn add<const N: usize>(sums: &mut [f32; N], factor: f32, values: &[f32; N]) {
    for at in 0..N {
        sums[at] += factor * values[at];
    }
}
