//! Our LZW compressor against the `gif` crate's, on the boards of one game:
//!
//! ```sh
//! cargo test --release --lib render::tests::benchmark -- --ignored --nocapture --test-threads=1
//! ```
//!
//! Ours is worth keeping only while it is twice as fast as the crate's best setting at a like size.

use std::hint::black_box;
use std::time::{Duration, Instant};

use super::samples;
use crate::render::encode::gif_file::Change;
use crate::render::encode::lzw;
use crate::render::palette::CLEAR;
use crate::render::{board, without_turn};

/// How much larger than ours the crate's output may be and still be of a like size.
const LIKE_SIZE: f64 = 1.15;
const ROUNDS: usize = 7;
const PLIES: usize = 80;

#[test]
#[ignore = "a benchmark, for a release build"]
fn lzw_against_the_gif_crate() {
    let boards: Vec<_> = samples::game(PLIES).iter().map(|scene| board::draw(&without_turn(scene))).collect();
    let changes: Vec<_> = boards.array_windows().map(|[old, new]| Change::between(old.pixels(), new)).collect();
    // The crate has no settings, but its caller can choose how to write a pixel that has not changed.
    let compressors = [
        Compressor::new("ours", |change: &Change| lzw::compress(&change.before, &change.after)),
        Compressor::new("unchanged as it is", |change: &Change| lzw_by_crate(&change.after)),
        Compressor::new("unchanged as clear", |change: &Change| {
            let pairs = change.before.iter().zip(&change.after);
            let pixels: Vec<_> = pairs.map(|(old, new)| if old == new { CLEAR } else { *new }).collect();
            lzw_by_crate(&pixels)
        }),
    ];
    report("GIF, for each frame", &measure(&compressors, &changes, ROUNDS));
}

fn lzw_by_crate(pixels: &[u8]) -> Vec<u8> {
    let mut frame = gif::Frame { buffer: pixels.into(), ..gif::Frame::default() };
    frame.make_lzw_pre_encoded();
    frame.buffer.into_owned()
}

type Compress<Input> = Box<dyn Fn(&Input) -> Vec<u8>>;

struct Compressor<Input> {
    name: String,
    compress: Compress<Input>,
}

impl<Input> Compressor<Input> {
    fn new(name: &str, compress: impl Fn(&Input) -> Vec<u8> + 'static) -> Compressor<Input> {
        Compressor { name: name.into(), compress: Box::new(compress) }
    }
}

/// A compressor's means over all inputs.
struct Measurement {
    name: String,
    time: Duration,
    bytes: f64,
}

/// The compressors take turns, and only the best time on each input counts, so other work on the machine favours none.
fn measure<Input>(compressors: &[Compressor<Input>], inputs: &[Input], rounds: usize) -> Vec<Measurement> {
    let mut best_times = vec![vec![Duration::MAX; inputs.len()]; compressors.len()];
    for _ in 0..rounds {
        for (index, input) in inputs.iter().enumerate() {
            for (compressor, best_times) in compressors.iter().zip(&mut best_times) {
                let start = Instant::now();
                black_box((compressor.compress)(input));
                best_times[index] = start.elapsed().min(best_times[index]);
            }
        }
    }
    let summary = |(compressor, best_times): (&Compressor<Input>, Vec<Duration>)| {
        let bytes: usize = inputs.iter().map(|input| (compressor.compress)(input).len()).sum();
        let time: Duration = best_times.iter().sum();
        Measurement {
            name: compressor.name.clone(),
            time: time / inputs.len() as u32,
            bytes: bytes as f64 / inputs.len() as f64,
        }
    };
    compressors.iter().zip(best_times).map(summary).collect()
}

/// Prints every measurement relative to the first, which is ours.
fn report(title: &str, measurements: &[Measurement]) {
    let (ours, others) = measurements.split_first().unwrap();
    let row = |Measurement { name, time, bytes }: &Measurement| {
        let time_ratio = time.div_duration_f64(ours.time);
        let size_ratio = bytes / ours.bytes;
        format!("{name:30} {time:>10.2?} {time_ratio:6.2}× {bytes:8.0} bytes {size_ratio:5.2}×")
    };
    println!("\n{title}");
    for measurement in measurements {
        println!("{}", row(measurement));
    }
    match others.iter().filter(|other| other.bytes <= ours.bytes * LIKE_SIZE).min_by_key(|other| other.time) {
        Some(best) => println!("The crate's fastest at a like size:\n{}", row(best)),
        None => println!("The crate has no setting at a like size."),
    }
}
