//! A canvas as a PNG file.

use zlib_rs::adler32::{adler32, adler32_combine};
use zlib_rs::{Deflate, DeflateConfig, DeflateFlush};

use crate::render::cache::Cache;
use crate::render::canvas::Canvas;
use crate::render::palette::COLOURS;

/// Enough for the strips of some hundreds of boards.
const KEPT_BYTES: usize = 8_000_000;
/// The fastest level at which boards stay under 80 KB.
const QUICK_LEVEL: u8 = 2;
const THOROUGH_LEVEL: u8 = 8;

/// How to compress a picture.
#[derive(Clone, Copy)]
pub enum Effort {
    Quick,
    /// Cuts the picture at these rows and caches each compressed strip, since the next board shares most of them.
    InStrips(&'static [i32]),
    /// Makes a file that is about a fifth smaller, and takes many times as long.
    Thorough,
}

pub fn png(canvas: &Canvas, effort: Effort) -> Result<Vec<u8>, png::EncodingError> {
    let (level, filter) = match effort {
        Effort::Thorough => (THOROUGH_LEVEL, png::Filter::NoFilter),
        Effort::Quick | Effort::InStrips(_) => (QUICK_LEVEL, png::Filter::Up),
    };
    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, canvas.width() as u32, canvas.height() as u32);
    encoder.set_color(png::ColorType::Indexed);
    encoder.set_palette(COLOURS.as_flattened());
    encoder.set_deflate_compression(png::DeflateCompression::Level(level));
    encoder.set_filter(filter);
    let mut writer = encoder.write_header()?;
    match effort {
        Effort::InStrips(cuts) => writer.write_chunk(png::chunk::IDAT, &joined_strips(canvas, cuts))?,
        Effort::Quick | Effort::Thorough => writer.write_image_data(canvas.pixels())?,
    }
    writer.finish()?;
    Ok(file)
}

/// Joins the canvas's strips into one zlib stream (RFC 1950). Only those that are not cached are painted.
fn joined_strips(canvas: &Canvas, cuts: &[i32]) -> Vec<u8> {
    const ZLIB_HEADER: [u8; 2] = [0x78, 0x01];
    const EMPTY_LAST_BLOCK: [u8; 2] = [0x03, 0x00];
    static STRIPS: Cache<u128, Strip> = Cache::new(KEPT_BYTES, |strip| strip.deflated.len());
    let mut stream = ZLIB_HEADER.to_vec();
    let mut checksum = 1;
    for &[top, bottom] in [&[0], cuts, &[canvas.height()]].concat().array_windows() {
        let compress = || Strip::of(&filtered(&canvas.pixels_in(top..bottom), canvas.width() as usize));
        let strip = STRIPS.get(canvas.fingerprint(top..bottom), compress);
        stream.extend_from_slice(&strip.deflated);
        checksum = adler32_combine(checksum, strip.checksum, strip.length);
    }
    stream.extend(EMPTY_LAST_BLOCK);
    stream.extend(checksum.to_be_bytes());
    stream
}

/// Compressed rows that refer to nothing outside themselves and end on a whole byte, so that any stream can hold them.
struct Strip {
    deflated: Box<[u8]>,
    /// The length and the checksum are those of the rows before compression.
    length: u64,
    checksum: u32,
}

impl Strip {
    fn of(rows: &[u8]) -> Strip {
        // A negative window leaves out zlib's header. A small one is quicker to set up, and compresses as well.
        let config = DeflateConfig { window_bits: -13, mem_level: 6, ..DeflateConfig::new(QUICK_LEVEL.into()) };
        let mut deflate = Deflate::new_with_config(config);
        let mut buffer = vec![0; zlib_rs::compress_bound(rows.len())];
        deflate.compress(rows, &mut buffer, DeflateFlush::SyncFlush).expect("a new stream takes any bytes");
        let deflated = buffer[..deflate.total_out() as usize].into();
        Strip { deflated, length: rows.len() as u64, checksum: adler32(1, rows) }
    }
}

/// Writes each row as its difference from the row above. The first is left as it is, so that a strip depends on no other.
fn filtered(pixels: &[u8], width: usize) -> Vec<u8> {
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
