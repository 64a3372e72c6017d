//! The network that scores each move by how likely a person is to play it.
//!
//! The board's facts are summed into a trunk, from which one layer makes a shift and a gate. A move's facts are summed
//! too. Its score is those sums weighed by the gate, plus the output of two small layers over the shifted sums.

use super::description::Description;
use super::facts::{BOARD_FACTS, MOVE_FACTS};

pub const TRUNK: usize = 192;
pub const WIDTH: usize = 128;
pub const TOP: usize = 64;

// Where each table of rows begins among the weights.
pub const BOARD_ROWS: usize = 0;
pub const MOVE_ROWS: usize = BOARD_ROWS + BOARD_FACTS * TRUNK;
pub const SHIFT_ROWS: usize = MOVE_ROWS + MOVE_FACTS * WIDTH;
pub const GATE_ROWS: usize = SHIFT_ROWS + TRUNK * WIDTH;
pub const TOP_ROWS: usize = GATE_ROWS + TRUNK * WIDTH;
pub const TOP_BIAS: usize = TOP_ROWS + WIDTH * TOP;
pub const OUTPUT: usize = TOP_BIAS + TOP;
pub const WEIGHTS: usize = OUTPUT + TOP;

/// So many weights share a scale in a file. Every row is a whole number of blocks.
pub const BLOCK: usize = 64;
/// A block in a file is its scale, as a little-endian `f32`, and then a signed byte for each weight.
pub const BLOCK_BYTES: usize = 4 + BLOCK;

/// The weights, as a file has them or as the trainer does.
pub trait Weights {
    /// Adds the `N` weights from `first` on, times `factor`.
    fn add<const N: usize>(&self, first: usize, factor: f32, sums: &mut [f32; N]);
}

/// The bytes of a weights file. They are used as they are, so the embedded ones take no memory of their own.
#[derive(Clone, Copy)]
pub struct Packed<'a>(&'a [[u8; BLOCK_BYTES]]);

impl Packed<'_> {
    /// The weights that ship.
    pub fn embedded() -> Packed<'static> {
        static BYTES: &[u8] = include_bytes!("weights.bin");
        Packed::new(BYTES).expect("the embedded weights fit the network")
    }

    pub fn new(bytes: &[u8]) -> Option<Packed<'_>> {
        (bytes.len() == WEIGHTS / BLOCK * BLOCK_BYTES).then_some(Packed(bytes.as_chunks().0))
    }
}

impl Weights for Packed<'_> {
    fn add<const N: usize>(&self, first: usize, factor: f32, sums: &mut [f32; N]) {
        for (sums, block) in sums.as_chunks_mut::<BLOCK>().0.iter_mut().zip(&self.0[first / BLOCK..]) {
            let scale = factor * f32::from_le_bytes([block[0], block[1], block[2], block[3]]);
            // An unoptimised build runs this loop several times faster than one over an iterator.
            let mut at = 0;
            while at < BLOCK {
                sums[at] += scale * block[4 + at] as i8 as f32;
                at += 1;
            }
        }
    }
}

/// What the network makes of the board in one view.
#[cfg_attr(not(feature = "lab"), expect(dead_code, reason = "only the trainer reads every field"))]
pub struct Context {
    pub trunk: [f32; TRUNK],
    pub shift: [f32; WIDTH],
    pub gate: [f32; WIDTH],
}

/// What it makes of one move. The trainer needs more than the score.
#[cfg_attr(not(feature = "lab"), expect(dead_code, reason = "only the trainer reads every field"))]
pub struct Verdict {
    pub sums: [f32; WIDTH],
    pub top: [f32; TOP],
    pub score: f32,
}

/// Scores every move, and leaves the verdicts in `verdicts`.
#[inline(always)]
pub fn judge(
    weights: &impl Weights,
    description: &Description,
    knows_past: bool,
    verdicts: &mut Vec<Verdict>,
) -> [Context; 2] {
    let contexts = description.boards.map(|span| Context::new(weights, description.of(span, knows_past)));
    let (mut bias, mut output) = ([0.0; TOP], [0.0; TOP]);
    weights.add(TOP_BIAS, 1.0, &mut bias);
    weights.add(OUTPUT, 1.0, &mut output);
    verdicts.clear();
    for origin in &description.origins {
        let context = &contexts[usize::from(origin.is_mirrored)];
        let shared = with_rows(weights, MOVE_ROWS, description.of(origin.span, knows_past), [0.0; WIDTH]);
        for &span in &description.moves[verdicts.len()..][..origin.moves.into()] {
            let sums = with_rows(weights, MOVE_ROWS, description.of(span, knows_past), shared);
            let top = layer(weights, TOP_ROWS, &context.shifted(&sums), bias).map(|sum| sum.max(0.0));
            verdicts.push(Verdict { sums, top, score: dot(&sums, &context.gate) + dot(&top, &output) });
        }
    }
    contexts
}

impl Context {
    #[inline(always)]
    fn new(weights: &impl Weights, facts: &[u16]) -> Context {
        let trunk = with_rows(weights, BOARD_ROWS, facts, [0.0; TRUNK]);
        let shift = layer(weights, SHIFT_ROWS, &trunk, [0.0; WIDTH]);
        Context { trunk, shift, gate: layer(weights, GATE_ROWS, &trunk, [0.0; WIDTH]) }
    }

    #[inline(always)]
    pub fn shifted(&self, sums: &[f32; WIDTH]) -> [f32; WIDTH] {
        let mut shifted = *sums;
        shifted.iter_mut().zip(&self.shift).for_each(|(sum, shift)| *sum += shift);
        shifted
    }
}

/// Adds each fact's row of a table to `sums`.
#[inline(always)]
fn with_rows<const N: usize>(weights: &impl Weights, table: usize, facts: &[u16], mut sums: [f32; N]) -> [f32; N] {
    for &fact in facts {
        weights.add(table + usize::from(fact) * N, 1.0, &mut sums);
    }
    sums
}

/// Adds each positive input times its row of a table to `sums`.
#[inline(always)]
fn layer<const M: usize, const N: usize>(
    weights: &impl Weights,
    table: usize,
    inputs: &[f32; M],
    mut sums: [f32; N],
) -> [f32; N] {
    for at in positive(inputs) {
        weights.add(table + at * N, inputs[at], &mut sums);
    }
    sums
}

/// The places of the positive values. They are gathered without a branch, which could not be predicted.
#[inline(always)]
pub fn positive<const N: usize>(values: &[f32; N]) -> impl Iterator<Item = usize> {
    let (mut places, mut count) = ([0_u8; N], 0);
    for (at, &value) in values.iter().enumerate() {
        places[count] = at as u8;
        count += usize::from(value > 0.0);
    }
    (0..count).map(move |at| usize::from(places[at]))
}

/// The sum of the products. It is kept in sixteen parts, so that the compiler may vectorise it.
#[inline(always)]
pub fn dot<const N: usize>(one: &[f32; N], other: &[f32; N]) -> f32 {
    let mut parts = [0.0; 16];
    for (one, other) in one.as_chunks::<16>().0.iter().zip(other.as_chunks::<16>().0) {
        let mut at = 0;
        while at < 16 {
            parts[at] += one[at] * other[at];
            at += 1;
        }
    }
    let quarter = |at: usize| (parts[at] + parts[at + 8]) + (parts[at + 4] + parts[at + 12]);
    (quarter(0) + quarter(2)) + (quarter(1) + quarter(3))
}

/// Turns scores into the logarithms of chances that sum to 1.
pub fn normalise(scores: &mut [f32]) {
    let most = scores.iter().copied().fold(f32::MIN, f32::max);
    let total = most + scores.iter().map(|score| (score - most).exp()).sum::<f32>().ln();
    scores.iter_mut().for_each(|score| *score -= total);
}
