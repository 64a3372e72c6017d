//! Times our LZW compressor against the `gif` crate's on the boards of one game, for `lab lzw`.

use std::hint::black_box;
use std::time::{Duration, Instant};

use super::encode::gif_file::Change;
use super::encode::lzw;
use super::palette::CLEAR;
use super::{board, sample_game, without_turn};

const ROUNDS: usize = 7;
const PLIES: usize = 80;

type Compress = fn(&Change) -> Vec<u8>;

/// The crate has no settings, but its caller can choose how to write a pixel that has not changed.
const COMPRESSORS: [(&str, Compress); 3] = [
    ("ours", |change| lzw::compress(&change.before, &change.after)),
    ("the crate, unchanged as it is", |change| by_crate(&change.after)),
    ("the crate, unchanged as clear", |change| {
        let pairs = change.before.iter().zip(&change.after);
        by_crate(&Vec::from_iter(pairs.map(|(old, new)| if old == new { CLEAR } else { *new })))
    }),
];

/// Prints each compressor's mean time and size for a frame, and their ratios to ours.
pub fn run() {
    let boards = Vec::from_iter(sample_game::game(PLIES).iter().map(|scene| board::draw(&without_turn(scene))));
    let changes = Vec::from_iter(boards.array_windows().map(|[old, new]| Change::between(old.pixels(), new)));
    // The compressors take turns, and only the best time on a frame counts, so other work on the machine favours none.
    let mut best = vec![[Duration::MAX; COMPRESSORS.len()]; PLIES];
    for _ in 0..ROUNDS {
        for (change, best) in changes.iter().zip(&mut best) {
            for ((_, compress), best) in COMPRESSORS.iter().zip(best) {
                let start = Instant::now();
                black_box(compress(change));
                *best = start.elapsed().min(*best);
            }
        }
    }
    let time = |index: usize| best.iter().map(|times| times[index]).sum::<Duration>() / PLIES as u32;
    let size = |index: usize| changes.iter().map(|change| COMPRESSORS[index].1(change).len()).sum::<usize>() / PLIES;
    for (index, (name, _)) in COMPRESSORS.iter().enumerate() {
        let (slower, larger) = (time(index).div_duration_f64(time(0)), size(index) as f64 / size(0) as f64);
        println!("{name:30} {:>10.2?} {slower:6.2}× {:8} bytes {larger:5.2}×", time(index), size(index));
    }
}

fn by_crate(pixels: &[u8]) -> Vec<u8> {
    let mut frame = gif::Frame { buffer: pixels.into(), ..gif::Frame::default() };
    frame.make_lzw_pre_encoded();
    frame.buffer.into_owned()
}
