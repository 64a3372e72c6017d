//! Self-play games as examples for the trainer.

use std::ops::Range;
use std::path::Path;

use anyhow::{Context, Result};

use super::selfplay::Record;
use crate::engine::eval::inputs::{self, Reaches, Stakes};
use crate::engine::{eval, value};
use crate::janggi::{BySide, Position, Side};

/// Quiet positions and what they turned out to be worth.
#[derive(Default)]
pub struct Samples {
    pub training: Vec<Sample>,
    /// From games that are kept out of training, to show overfitting.
    pub held_out: Vec<Sample>,
    pub inputs: Vec<u16>,
}

pub struct Sample {
    /// Where the inputs of the mover and of the other side lie.
    pub inputs: [Range<u32>; 2],
    /// The log-odds that material alone gives the mover.
    pub material: f32,
    /// The mover's expected score.
    pub target: f32,
}

impl Samples {
    /// Adds a file of games. A target is the search's value, mixed with `result_share` of the game's result.
    pub fn load(&mut self, path: &Path, result_share: f32) -> Result<()> {
        let text: String = std::fs::read_to_string(path).with_context(|| format!("cannot read {}", path.display()))?;
        for (index, line) in text.lines().enumerate() {
            let record: Record =
                Record::read(line).with_context(|| format!("line {} of {} is no game", index + 1, path.display()))?;
            self.add(&record, result_share, index % 32 == 31);
        }
        Ok(())
    }

    pub fn add(&mut self, record: &Record, result_share: f32, held_out: bool) {
        let mut position: Position = record.start;
        for (plies, &(played, value)) in record.moves.iter().enumerate() {
            let quiet: bool = played.ends().is_none_or(|(_, to)| position.piece_at(to).is_none())
                && !position.in_check()
                && !record.rules.is_bikjang(&position);
            if let Some(value) = value.filter(|&value| quiet && value.abs() < value::DECISION - 4) {
                let result: f32 = if position.turn() == Side::Cho { record.result } else { 1.0 - record.result };
                let sample: Sample = Sample {
                    inputs: self.describe(&position, Stakes::new(&record.rules, plies)),
                    material: eval::material(&position) as f32 / value::SPREAD,
                    target: result_share * result + (1.0 - result_share) * value::chances(value),
                };
                if held_out { &mut self.held_out } else { &mut self.training }.push(sample);
            }
            position.play_unchecked(played);
        }
    }

    pub fn describe(&mut self, position: &Position, stakes: Stakes) -> [Range<u32>; 2] {
        let reaches: BySide<Reaches> = BySide::from_fn(|side| Reaches::new(position, side));
        [position.turn(), !position.turn()].map(|side| {
            let first: u32 = self.inputs.len() as u32;
            self.inputs.extend(position.pieces().map(|(point, piece)| inputs::placement(side, piece, point) as u16));
            inputs::each_activity(position, side, &reaches, stakes, |input| self.inputs.push(input as u16));
            first..self.inputs.len() as u32
        })
    }
}
