//! The evaluation: material, corrected by a small network that was trained on the engine's own games.
//!
//! Each side has a row of sums. One weight row is added to it for each piece on the board, as that side sees it, and
//! one for each fact about that side's [activity](inputs::each_activity). The output weighs the sums' clipped squares.

pub mod inputs;

use std::sync::{Arc, LazyLock};

use super::value::{POINT, PROVEN, SPREAD, Value};
use crate::janggi::{BySide, Piece, Point, Position, Side};
use inputs::{Reaches, Stakes};

/// The number of sums for each side.
pub const WIDTH: usize = 64;
/// The sums are fixed-point numbers in which this means 1. They are clipped here.
pub const SUM_UNIT: i16 = 255;
/// The output weights are fixed-point numbers in which this means 1. They stay below 2, so that a weight times a sum
/// fits 16 bits.
pub const OUTPUT_UNIT: i16 = 64;
/// A row for each input, then the output weights of the mover's sums and of the other side's.
pub const ROWS: usize = inputs::COUNT + 2;

/// The weights.
pub struct Network {
    rows: Box<[Row; ROWS]>,
}

#[derive(Clone, Copy)]
#[repr(align(64))]
struct Row([i16; WIDTH]);

/// Both sides' sums over the pieces alone, which a move changes little.
#[derive(Clone, Copy)]
pub struct Sums([Row; 2]);

impl Network {
    /// The weights that ship.
    pub fn embedded() -> Arc<Network> {
        static EMBEDDED: LazyLock<Arc<Network>> = LazyLock::new(|| {
            Arc::new(Network::from_bytes(include_bytes!("weights.bin")).expect("the embedded weights fit the network"))
        });
        Arc::clone(&EMBEDDED)
    }

    /// Reads [`ROWS`] rows of up to [`WIDTH`] little-endian 16-bit weights. A narrower network's other sums stay zero.
    pub fn from_bytes(bytes: &[u8]) -> Option<Network> {
        let width = (1..=WIDTH).find(|width| 2 * width * ROWS == bytes.len())?;
        let read = |row: &[u8]| {
            Row(std::array::from_fn(|at| row.as_chunks().0.get(at).map_or(0, |it| i16::from_le_bytes(*it))))
        };
        Some(Network { rows: bytes.chunks(2 * width).map(read).collect::<Box<[Row]>>().try_into().ok()? })
    }

    #[cfg(feature = "lab")]
    pub fn row(&self, index: usize) -> [i16; WIDTH] {
        self.rows[index].0
    }

    /// The value of a quiet position whose sums are `sums`.
    #[inline(always)]
    pub fn evaluate(&self, position: &Position, sums: &Sums, stakes: Stakes) -> Value {
        let reaches = BySide { cho: Reaches::new(position, Side::Cho), han: Reaches::new(position, Side::Han) };
        let mut output: i32 = 0;
        for (side, weights) in [position.turn(), !position.turn()].into_iter().zip(&self.rows[inputs::COUNT..]) {
            let mut row: Row = sums.0[side as usize];
            inputs::each_activity(
                position,
                side,
                &reaches,
                stakes,
                #[inline(always)]
                |input| row.add(&self.rows[input]),
            );
            output += row.weighed(weights) / i32::from(SUM_UNIT);
        }
        let correction: Value = output * SPREAD as i32 / (i32::from(SUM_UNIT) * i32::from(OUTPUT_UNIT));
        (material(position) + correction).clamp(-PROVEN / 2, PROVEN / 2)
    }

    pub fn sums(&self, position: &Position) -> Sums {
        Sums(Side::ALL.map(|viewer| {
            let mut row: Row = Row([0; WIDTH]);
            position.pieces().for_each(|(point, piece)| row.add(self.placed(viewer, piece, point)));
            row
        }))
    }

    /// Updates the sums of `position` for a step from it.
    #[inline(always)]
    pub fn step(&self, sums: &mut Sums, position: &Position, from: Point, to: Point) {
        let Some(piece) = position.piece_at(from) else { return };
        for viewer in Side::ALL {
            let mut row: Row = sums.0[viewer as usize];
            row.subtract(self.placed(viewer, piece, from));
            row.add(self.placed(viewer, piece, to));
            if let Some(captured) = position.piece_at(to) {
                row.subtract(self.placed(viewer, captured, to));
            }
            sums.0[viewer as usize] = row;
        }
    }

    #[inline(always)]
    fn placed(&self, viewer: Side, piece: Piece, point: Point) -> &Row {
        &self.rows[inputs::placement(viewer, piece, point)]
    }
}

/// The mover's lead in pieces, without the komi.
#[inline(always)]
pub fn material(position: &Position) -> Value {
    let material: BySide<u16> = position.board().material();
    (Value::from(material[position.turn()]) - Value::from(material[!position.turn()])) * POINT
}

// The compiler turns these loops into vector instructions. They use `while` and plain comparisons because `for` and
// `clamp` are calls in an unoptimised build, where they would take most of a search.
impl Row {
    #[inline(always)]
    fn add(&mut self, other: &Row) {
        let mut at = 0;
        while at < WIDTH {
            self.0[at] = self.0[at].wrapping_add(other.0[at]);
            at += 1;
        }
    }

    #[inline(always)]
    fn subtract(&mut self, other: &Row) {
        let mut at = 0;
        while at < WIDTH {
            self.0[at] = self.0[at].wrapping_sub(other.0[at]);
            at += 1;
        }
    }

    #[inline(always)]
    fn weighed(&self, weights: &Row) -> i32 {
        let mut total: i32 = 0;
        let mut at = 0;
        while at < WIDTH {
            let raised = if self.0[at] < 0 { 0 } else { self.0[at] };
            let clipped = if raised > SUM_UNIT { SUM_UNIT } else { raised };
            total += clipped.wrapping_mul(weights.0[at]) as i32 * clipped as i32;
            at += 1;
        }
        total
    }
}
