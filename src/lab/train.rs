//! Fits the network to self-play games by gradient descent (AdamW), in floating point.

use std::path::PathBuf;

use anyhow::{Context, Result, ensure};

use super::samples::{Sample, Samples};
use super::weights;
use crate::cpu;
use crate::engine::eval::{Network, OUTPUT_UNIT, ROWS, SUM_UNIT, WIDTH, inputs};
use crate::janggi::Point;

#[derive(Debug, clap::Args)]
pub struct Options {
    /// Files of self-play games
    #[arg(required = true)]
    games: Vec<PathBuf>,
    /// Where to write the weights
    #[arg(long)]
    out: PathBuf,
    /// Weights to start from, instead of random ones
    #[arg(long)]
    from: Option<PathBuf>,
    #[arg(long, default_value_t = 12)]
    epochs: usize,
    /// The share of a game's result in each target; the rest is the search's value
    #[arg(long, default_value_t = 0.1)]
    result_share: f32,
    /// The learning rate at the start
    #[arg(long, default_value_t = 0.001)]
    rate: f32,
    /// How strongly weights are drawn to zero
    #[arg(long, default_value_t = 1.5)]
    decay: f32,
}

type Row = [f32; WIDTH];

const BATCH: usize = 4096;
/// Keeps the weights within what the engine's 16-bit arithmetic holds.
const LARGEST: f32 = 1.98;
/// After the network's rows come shared ones: for each piece anywhere, in each row, and in each column.
/// They learn from far more examples than one placement does, and are added into the placements' rows.
const SHARED: usize = 14 * (1 + 10 + 9);

pub fn run(options: &Options) -> Result<()> {
    let mut samples: Samples = Samples::default();
    options.games.iter().try_for_each(|path| samples.load(path, options.result_share))?;
    ensure!(!samples.held_out.is_empty(), "training needs at least 32 games in one file");
    println!("{} positions to train on, {} held out", samples.training.len(), samples.held_out.len());
    let mut model: Model = Model::new();
    if let Some(path) = &options.from {
        model.adopt(&*weights(Some(path))?);
        println!("at the start: held out {:.5}", model.loss(&samples.held_out, &samples.inputs));
    }
    for epoch in 0..options.epochs {
        let rate: f32 = options.rate * (1.0 - epoch as f32 / options.epochs as f32).powf(1.5);
        let loss: f32 = model.train(&mut samples, rate, options.decay);
        println!("epoch {}: loss {loss:.5}, held out {:.5}", epoch + 1, model.loss(&samples.held_out, &samples.inputs));
    }
    std::fs::write(&options.out, model.bytes()).with_context(|| format!("cannot write {}", options.out.display()))
}

pub struct Model {
    parameters: Vec<Row>,
    /// The network that the parameters make.
    rows: Vec<Row>,
    /// Adam's running means of each gradient and of its square.
    moments: Vec<[Row; 2]>,
    rng: fastrand::Rng,
}

impl Model {
    pub fn new() -> Model {
        let mut rng: fastrand::Rng = fastrand::Rng::with_seed(1);
        let mut random = |row: usize| {
            std::array::from_fn(|at| match row {
                ..inputs::PLACEMENTS => 0.02 * rng.f32() - 0.002,
                // Half of the sums start as good for their side and half as bad, whoever is to move.
                inputs::COUNT..ROWS => [0.3, -0.3][(row + at) % 2],
                _ => 0.04 * rng.f32() - 0.02,
            })
        };
        let parameters: Vec<Row> = (0..ROWS + SHARED).map(&mut random).collect();
        Model { rows: network(&parameters), parameters, moments: vec![[[0.0; WIDTH]; 2]; ROWS + SHARED], rng }
    }

    /// Takes over the sums that a network uses. The others start with little say in the output.
    pub fn adopt(&mut self, earlier: &Network) {
        let used = (0..WIDTH).filter(|&at| earlier.row(inputs::COUNT)[at] != 0).max().map_or(0, |last| last + 1);
        for (index, row) in self.parameters.iter_mut().enumerate() {
            let weights = if index < ROWS { earlier.row(index) } else { [0; WIDTH] };
            for (at, weight) in row.iter_mut().enumerate() {
                if at < used {
                    *weight = f32::from(weights[at]) / unit(index);
                } else if (inputs::COUNT..ROWS).contains(&index) {
                    *weight /= 2.0;
                }
            }
        }
        // What placements have in common goes to their shared rows, where it is restrained less.
        for kind in 0..3 {
            let mut means = vec![[0.0; WIDTH]; ROWS + SHARED];
            let members = [Point::COUNT as f32, 9.0, 10.0][kind];
            for input in 0..inputs::PLACEMENTS {
                add(&mut means[shared(input)[kind]], &self.parameters[input].map(|weight| weight / members));
            }
            for input in 0..inputs::PLACEMENTS {
                add(&mut self.parameters[input], &means[shared(input)[kind]].map(|mean| -mean));
            }
            self.parameters.iter_mut().zip(&means).for_each(|(row, mean)| add(row, mean));
        }
        self.rows = network(&self.parameters);
    }

    /// One pass over the training samples. Returns their mean squared error.
    pub fn train(&mut self, samples: &mut Samples, rate: f32, decay: f32) -> f32 {
        self.rng.shuffle(&mut samples.training);
        let mut total: f64 = 0.0;
        let mut gradients: Vec<Row> = vec![[0.0; WIDTH]; ROWS + SHARED];
        for batch in samples.training.chunks(BATCH) {
            for sample in batch {
                total += f64::from(cpu::at_best(
                    #[inline(always)]
                    || self.descend(sample, &samples.inputs, &mut gradients),
                ));
            }
            for input in 0..inputs::PLACEMENTS {
                let gradient: Row = gradients[input];
                shared(input).into_iter().for_each(|row| add(&mut gradients[row], &gradient));
            }
            self.update(&gradients, rate, decay);
            gradients.fill([0.0; WIDTH]);
        }
        (total / samples.training.len() as f64) as f32
    }

    pub fn loss(&self, samples: &[Sample], all: &[u16]) -> f32 {
        let error = |sample: &Sample| f64::from(self.predict(sample, all, false).0 - sample.target).powi(2);
        (samples.iter().map(error).sum::<f64>() / samples.len() as f64) as f32
    }

    /// The weights as the engine reads them.
    pub fn bytes(&self) -> Vec<u8> {
        let quantised =
            |(index, row): (usize, &Row)| row.map(|weight| ((weight * unit(index)).round() as i16).to_le_bytes());
        self.rows.iter().enumerate().flat_map(quantised).flatten().collect()
    }

    /// The mover's expected score, and both sides' clipped sums.
    #[inline(always)]
    pub fn predict(&self, sample: &Sample, all: &[u16], mirrored: bool) -> (f32, [Row; 2]) {
        let mut terms: Row = [0.0; WIDTH];
        let sums: [Row; 2] = [0, 1].map(|side| {
            let mut sums: Row = [0.0; WIDTH];
            for input in active(sample, side, all, mirrored) {
                add(&mut sums, &self.rows[input]);
            }
            let weights: &Row = &self.rows[inputs::COUNT + side];
            for at in 0..WIDTH {
                sums[at] = sums[at].clamp(0.0, 1.0);
                terms[at] += sums[at] * sums[at] * weights[at];
            }
            sums
        });
        (1.0 / (1.0 + (-sample.material - terms.iter().sum::<f32>()).exp()), sums)
    }

    /// Adds one sample's gradient, and returns its squared error. The rules are the same in a mirror, so half of the
    /// samples are shown in one.
    #[inline(always)]
    fn descend(&mut self, sample: &Sample, all: &[u16], gradients: &mut [Row]) -> f32 {
        let mirrored: bool = self.rng.bool();
        let (predicted, sums): (f32, [Row; 2]) = self.predict(sample, all, mirrored);
        let error: f32 = predicted - sample.target;
        // Between squared error and cross-entropy: clear wins still teach something.
        let slope: f32 = error * (predicted * (1.0 - predicted) + 0.03);
        for (side, sums) in sums.iter().enumerate() {
            let weights: &Row = &self.rows[inputs::COUNT + side];
            add(&mut gradients[inputs::COUNT + side], &sums.map(|sum| slope * sum * sum));
            let back: Row =
                std::array::from_fn(|at| if sums[at] < 1.0 { 2.0 * slope * sums[at] * weights[at] } else { 0.0 });
            for input in active(sample, side, all, mirrored) {
                add(&mut gradients[input], &back);
            }
        }
        error * error
    }

    fn update(&mut self, gradients: &[Row], rate: f32, decay: f32) {
        let rows = self.parameters.iter_mut().zip(&mut self.moments).zip(gradients).enumerate();
        for (index, ((row, [mean, square]), gradient)) in rows {
            let restraint: f32 = match index {
                // Single placements have the fewest examples each.
                ..inputs::PLACEMENTS => 4.0,
                // A sum whose output weights fade stops learning.
                inputs::COUNT..ROWS => 0.0,
                _ => 0.5,
            };
            let kept: f32 = 1.0 - rate * decay * restraint;
            for at in 0..WIDTH {
                // The small constants keep idle figures out of the slow subnormal range.
                mean[at] = 0.9 * mean[at] + 0.1 * gradient[at] + 1e-20;
                square[at] = 0.995 * square[at] + 0.005 * gradient[at] * gradient[at] + 1e-20;
                row[at] = (row[at] * kept - rate * mean[at] / (square[at].sqrt() + 1e-3)).clamp(-LARGEST, LARGEST);
            }
        }
        self.rows = network(&self.parameters);
    }
}

/// What stands for 1 in a row of the engine's weights.
fn unit(row: usize) -> f32 {
    if row < inputs::COUNT { SUM_UNIT } else { OUTPUT_UNIT }.into()
}

fn network(parameters: &[Row]) -> Vec<Row> {
    let mut rows: Vec<Row> = parameters[..ROWS].to_vec();
    for (input, row) in rows.iter_mut().enumerate().take(inputs::PLACEMENTS) {
        shared(input).into_iter().for_each(|place| add(row, &parameters[place]));
    }
    rows
}

/// The shared rows of a placement.
fn shared(input: usize) -> [usize; 3] {
    let (first, point): (usize, usize) = (ROWS + input / Point::COUNT * (SHARED / 14), input % Point::COUNT);
    [first, first + 1 + point / 9, first + 11 + point % 9]
}

fn active(sample: &Sample, side: usize, all: &[u16], mirrored: bool) -> impl Iterator<Item = usize> {
    let mirror_below: usize = if mirrored { inputs::PLACEMENTS } else { 0 };
    let inputs: &[u16] = &all[sample.inputs[side].start as usize..sample.inputs[side].end as usize];
    inputs
        .iter()
        .map(|&input| usize::from(input))
        .map(move |it| if it < mirror_below { it + 8 - it % 9 * 2 } else { it })
}

#[inline(always)]
fn add(row: &mut Row, other: &Row) {
    for at in 0..WIDTH {
        row[at] += other[at];
    }
}
