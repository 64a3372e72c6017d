//! A canvas as a PNG file.

use std::cell::RefCell;
use std::ops::Range;

use zlib_rs::adler32::{adler32, adler32_combine};
use zlib_rs::{Deflate, DeflateFlush};

use crate::render::cache::Cache;
use crate::render::canvas::Canvas;
use crate::render::palette::COLOURS;

/// Enough for the strips of some hundreds of boards.
const KEPT_BYTES: usize = 8_000_000;
/// It takes half the time of the next level, and its output is a third larger.
const FASTEST_LEVEL: u8 = 1;
const QUICK_LEVEL: u8 = 2;
const THOROUGH_LEVEL: u8 = 8;

/// How to compress a picture.
#[derive(Clone, Copy)]
pub enum Effort {
    Quick,
    /// Caches each compressed strip, since the next board shares most of them.
    InStrips(&'static Strips),
    /// Makes a file that is about a fifth smaller, and takes many times as long.
    Thorough,
}

/// How a picture is divided into strips.
pub struct Strips {
    /// The rows at which it is cut.
    pub cuts: &'static [i32],
    /// The rows that change most often. Their strips are soon replaced, so they are compressed at the fastest level.
    pub busy: Range<i32>,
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
        Effort::InStrips(strips) => writer.write_chunk(png::chunk::IDAT, &joined_strips(canvas, strips))?,
        Effort::Quick | Effort::Thorough => writer.write_image_data(canvas.pixels())?,
    }
    writer.finish()?;
    Ok(file)
}

/// Joins the canvas's strips into one zlib stream (RFC 1950). Only those that are not cached are painted.
fn joined_strips(canvas: &Canvas, Strips { cuts, busy }: &Strips) -> Vec<u8> {
    const ZLIB_HEADER: [u8; 2] = [0x78, 0x01];
    const EMPTY_LAST_BLOCK: [u8; 2] = [0x03, 0x00];
    static STRIPS: Cache<u128, Strip> = Cache::new(KEPT_BYTES, |strip| strip.deflated.len());
    let mut stream = ZLIB_HEADER.to_vec();
    let mut checksum = 1;
    for &[top, bottom] in [&[0], *cuts, &[canvas.height()]].concat().array_windows() {
        let level = if busy.contains(&top) { FASTEST_LEVEL } else { QUICK_LEVEL };
        let compress = || Strip::of(&filtered(&canvas.pixels_in(top..bottom), canvas.width() as usize), level);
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
    fn of(rows: &[u8], level: u8) -> Strip {
        thread_local! {
            /// A compressor and its output buffer, which are kept because making them takes a fifth of a strip's time.
            static KEPT: RefCell<(Deflate, Vec<u8>)> = RefCell::new((Deflate::new(QUICK_LEVEL.into(), false, 15), Vec::new()));
        }
        let deflated = KEPT.with_borrow_mut(|(deflate, buffer)| {
            deflate.reset();
            deflate.set_level(level.into()).expect("a new stream takes any level");
            buffer.resize(buffer.len().max(zlib_rs::compress_bound(rows.len())), 0);
            deflate.compress(rows, buffer, DeflateFlush::SyncFlush).expect("a new stream takes any bytes");
            buffer[..deflate.total_out() as usize].into()
        });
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
