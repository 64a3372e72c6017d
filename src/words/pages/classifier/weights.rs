//! The format of `weights.bin`, which is searched where it lies and needs no loading.
//!
//! It is an 8-byte fingerprint of what it was fitted to, and then sorted records of six bytes: a sign (big-endian), the
//! index of a label, and a signed weight in steps of [`STEP`].

use super::LABELS;
use super::features::Sign;

pub const STEP: f32 = 0.1;
pub const FINGERPRINT_BYTES: usize = 8;

pub type Record = [u8; 6];

#[derive(Clone, Copy)]
pub struct Weights<'a>(&'a [Record]);

impl<'a> Weights<'a> {
    pub const fn new(file: &'a [u8]) -> Weights<'a> {
        Weights(file.split_at(FINGERPRINT_BYTES).1.as_chunks().0)
    }

    pub fn has(self, sign: Sign) -> bool {
        self.of(sign).next().is_some()
    }

    pub fn scores(self, signs: &[(Sign, f32)]) -> [f32; LABELS] {
        let mut scores = [0.0; LABELS];
        for &(sign, strength) in signs {
            for &[.., label, weight] in self.of(sign) {
                scores[usize::from(label)] += f32::from(weight.cast_signed()) * STEP * strength;
            }
        }
        scores
    }

    fn of(self, sign: Sign) -> impl Iterator<Item = &'a Record> {
        let key = sign.to_be_bytes();
        let first = self.0.partition_point(|record| record[..4] < key[..]);
        self.0[first..].iter().take_while(move |record| record.starts_with(&key))
    }
}
