//! A canvas as a PNG file.

use std::sync::{Arc, LazyLock};

use xxhash_rust::xxh3::xxh3_128_with_seed;

use super::deflate::{self, Block};
use crate::render::cache::Cache;
use crate::render::canvas::Canvas;
use crate::render::palette::COLOURS;

/// The strips of some hundreds of boards.
const KEPT_BYTES: usize = 8_000_000;

pub fn png(canvas: &Canvas, effort: Effort) -> Result<Vec<u8>, png::EncodingError> {
    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, canvas.width() as u32, canvas.height() as u32);
    encoder.set_color(png::ColorType::Indexed);
    encoder.set_palette(COLOURS.as_flattened());
    encoder.set_deflate_compression(png::DeflateCompression::Level(8));
    encoder.set_filter(png::Filter::NoFilter);
    let mut writer = encoder.write_header()?;
    match effort {
        Effort::Quick(strips) => writer.write_chunk(png::chunk::IDAT, &image_data(canvas, strips))?,
        Effort::Thorough => writer.write_image_data(canvas.pixels())?,
    }
    writer.finish()?;
    Ok(file)
}

/// How hard to compress.
#[derive(Clone, Copy)]
pub enum Effort {
    Quick(Strips),
    /// A quarter smaller, in about thirty times as long.
    Thorough,
}

/// The heights of the parts that are compressed one by one.
#[derive(Clone, Copy)]
pub struct Strips {
    pub first: usize,
    pub rest: usize,
    /// Whether later pictures are likely to have some of the same.
    pub are_kept: bool,
}

impl Strips {
    pub const PLAIN: Strips = Strips { first: 108, rest: 108, are_kept: false };
}

/// Every row as its difference from the one above, compressed in strips that fit the processor's cache.
fn image_data(canvas: &Canvas, strips: Strips) -> Vec<u8> {
    /// By a hash of their pixels, which is seeded afresh at each start, so that nobody can make two alike.
    static KEPT: Cache<u128, Block> = Cache::new(KEPT_BYTES, |block| block.bytes.len());
    static SEED: LazyLock<u64> = LazyLock::new(|| getrandom::u64().unwrap_or_default());
    let (width, height) = (canvas.width() as usize, canvas.height() as usize);
    let tops = Vec::from_iter([0].into_iter().chain((strips.first..height).step_by(strips.rest)).chain([height]));
    let block = |&[top, bottom]: &[usize; 2]| {
        let seen = &canvas.pixels()[top.saturating_sub(1) * width..bottom * width];
        let compress = || Block::of(&differences(seen, width, top == 0));
        if strips.are_kept {
            KEPT.get(xxh3_128_with_seed(seen, *SEED ^ top as u64), compress)
        } else {
            compress().into()
        }
    };
    let blocks: Vec<Arc<Block>> = tops.array_windows().map(block).collect();
    deflate::stream(blocks.iter().map(Arc::as_ref))
}

/// The first row of `pixels` is the one above the strip, unless that is at the top.
fn differences(pixels: &[u8], width: usize, is_top: bool) -> Vec<u8> {
    const UP_FILTER: u8 = 2;
    let nothing = vec![0; width];
    let (mut above, rows) = if is_top { (nothing.as_slice(), pixels) } else { pixels.split_at(width) };
    let mut strip = Vec::with_capacity(rows.len() / width * (width + 1));
    for row in rows.chunks(width) {
        strip.push(UP_FILTER);
        strip.extend(row.iter().zip(above).map(|(pixel, above)| pixel.wrapping_sub(*above)));
        above = row;
    }
    strip
}
