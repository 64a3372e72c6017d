//! A canvas as a PNG file.

use super::deflate::Deflater;
use crate::render::canvas::Canvas;
use crate::render::palette::COLOURS;

pub fn png(canvas: &Canvas, effort: Effort) -> Result<Vec<u8>, png::EncodingError> {
    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, canvas.width() as u32, canvas.height() as u32);
    encoder.set_color(png::ColorType::Indexed);
    encoder.set_palette(COLOURS.as_flattened());
    encoder.set_deflate_compression(png::DeflateCompression::Level(8));
    encoder.set_filter(png::Filter::NoFilter);
    let mut writer = encoder.write_header()?;
    match effort {
        Effort::Quick => writer.write_chunk(png::chunk::IDAT, &image_data(canvas))?,
        Effort::Thorough => writer.write_image_data(canvas.pixels())?,
    }
    writer.finish()?;
    Ok(file)
}

/// How hard to compress.
#[derive(Clone, Copy)]
pub enum Effort {
    Quick,
    /// A quarter smaller, in about thirty times as long.
    Thorough,
}

/// Every row as its difference from the one above, compressed in strips that fit the processor's cache.
fn image_data(canvas: &Canvas) -> Vec<u8> {
    const UP_FILTER: u8 = 2;
    const STRIP_BYTES: usize = 96 << 10;
    let width = canvas.width() as usize;
    let mut deflater = Deflater::new();
    let mut strip = Vec::with_capacity(STRIP_BYTES + width + 1);
    let nothing = vec![0; width];
    let mut above = nothing.as_slice();
    for row in canvas.pixels().chunks(width) {
        strip.push(UP_FILTER);
        if row == above {
            strip.extend_from_slice(&nothing);
        } else {
            strip.extend(row.iter().zip(above).map(|(pixel, above)| pixel.wrapping_sub(*above)));
        }
        above = row;
        if strip.len() >= STRIP_BYTES {
            deflater.write(&strip);
            strip.clear();
        }
    }
    deflater.write(&strip);
    deflater.finish()
}
