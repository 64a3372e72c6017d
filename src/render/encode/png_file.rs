//! A canvas as a PNG file.

use std::sync::Arc;

use super::deflate::{self, Block};
use crate::render::cache::Cache;
use crate::render::canvas::Canvas;
use crate::render::palette::COLOURS;

/// The strips of some hundreds of boards.
const KEPT_BYTES: usize = 8_000_000;
const PLAIN_HEIGHT: i32 = 108;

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

/// The parts that are drawn and compressed one by one, each within the processor's cache.
#[derive(Clone, Copy)]
pub enum Strips {
    Plain,
    /// Cut at these rows, and kept, since later pictures are likely to have some of the same.
    Kept(&'static [i32]),
}

fn image_data(canvas: &Canvas, strips: Strips) -> Vec<u8> {
    static KEPT: Cache<u128, Block> = Cache::new(KEPT_BYTES, |block| block.bytes.len());
    let mut cuts = vec![0];
    match strips {
        Strips::Plain => cuts.extend((PLAIN_HEIGHT..canvas.height()).step_by(PLAIN_HEIGHT as usize)),
        Strips::Kept(inner) => cuts.extend(inner),
    }
    cuts.push(canvas.height());
    let block = |&[top, bottom]: &[i32; 2]| {
        let compress = || Block::of(&differences(&canvas.pixels_in(top..bottom), canvas.width() as usize));
        match strips {
            Strips::Plain => compress().into(),
            Strips::Kept(_) => KEPT.get(canvas.fingerprint(top..bottom), compress),
        }
    };
    let blocks: Vec<Arc<Block>> = cuts.array_windows().map(block).collect();
    deflate::stream(blocks.iter().map(Arc::as_ref))
}

/// Every row as its difference from the one above. The first is as it is, so that a strip depends on no other.
fn differences(pixels: &[u8], width: usize) -> Vec<u8> {
    const NO_FILTER: u8 = 0;
    const UP_FILTER: u8 = 2;
    let mut strip = Vec::with_capacity(pixels.len() / width * (width + 1));
    strip.push(NO_FILTER);
    strip.extend_from_slice(&pixels[..width]);
    for (row, above) in pixels[width..].chunks(width).zip(pixels.chunks(width)) {
        strip.push(UP_FILTER);
        strip.extend(row.iter().zip(above).map(|(pixel, above)| pixel.wrapping_sub(*above)));
    }
    strip
}
