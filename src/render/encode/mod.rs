//! Canvases as PNG and GIF files.
//!
//! The `png` and `gif` crates write the files, but the pixels are compressed here. Nine in ten are the same as the
//! one above, or as in the frame before, and general compressors spend most of their time visiting those.

mod bits;
mod deflate;
mod huffman;
mod lzw;

use super::canvas::Canvas;
use super::palette::{CLEAR, COLOURS};
use deflate::Deflater;

/// In hundredths of a second.
const FRAME_DELAY: u16 = 100;
const LAST_FRAME_DELAY: u16 = 500;

/// How hard to compress.
#[derive(Clone, Copy)]
pub enum Effort {
    Quick,
    /// A quarter smaller, in about twenty times as long.
    Thorough,
}

pub fn png(canvas: &Canvas, effort: Effort) -> Result<Vec<u8>, png::EncodingError> {
    let mut file: Vec<u8> = Vec::new();
    let mut encoder: png::Encoder<_> = png::Encoder::new(&mut file, canvas.width() as u32, canvas.height() as u32);
    encoder.set_color(png::ColorType::Indexed);
    encoder.set_palette(COLOURS.as_flattened());
    encoder.set_deflate_compression(png::DeflateCompression::Level(8));
    encoder.set_filter(png::Filter::NoFilter);
    let mut writer: png::Writer<_> = encoder.write_header()?;
    match effort {
        Effort::Quick => writer.write_chunk(png::chunk::IDAT, &image_data(canvas))?,
        Effort::Thorough => writer.write_image_data(canvas.pixels())?,
    }
    writer.finish()?;
    Ok(file)
}

/// Every row as its difference from the one above, compressed in strips that fit the processor's cache.
fn image_data(canvas: &Canvas) -> Vec<u8> {
    const UP_FILTER: u8 = 2;
    const STRIP_BYTES: usize = 96 << 10;
    let width: usize = canvas.width() as usize;
    let mut deflater: Deflater = Deflater::new();
    let mut strip: Vec<u8> = Vec::with_capacity(STRIP_BYTES + width + 1);
    let nothing: Vec<u8> = vec![0; width];
    let mut above: &[u8] = &nothing;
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

/// An endless animation of canvases of one size. Only two are held at a time.
pub fn gif(mut shown: Canvas, rest: impl Iterator<Item = Canvas>) -> Result<Vec<u8>, gif::EncodingError> {
    let (width, height): (u16, u16) = (shown.width() as u16, shown.height() as u16);
    let mut encoder: gif::Encoder<Vec<u8>> = gif::Encoder::new(Vec::new(), width, height, COLOURS.as_flattened())?;
    encoder.set_repeat(gif::Repeat::Infinite)?;
    let mut frame: gif::Frame = change(&vec![CLEAR; shown.pixels().len()], &shown);
    for next in rest {
        encoder.write_lzw_pre_encoded_frame(&frame)?;
        frame = change(shown.pixels(), &next);
        shown = next;
    }
    encoder.write_lzw_pre_encoded_frame(&gif::Frame { delay: LAST_FRAME_DELAY, ..frame })?;
    encoder.into_inner()
}

/// The smallest rectangle that holds every changed pixel. A frame cannot be empty, so it has at least one.
fn change(before: &[u8], after: &Canvas) -> gif::Frame<'static> {
    let width: usize = after.width() as usize;
    let (mut left, mut top, mut right, mut bottom): (usize, usize, usize, usize) = (width, usize::MAX, 1, 1);
    let rows = before.chunks(width).zip(after.pixels().chunks(width)).enumerate();
    for (y, (old, new)) in rows.filter(|(_, (old, new))| old != new) {
        (top, bottom) = (top.min(y), y + 1);
        left = common_length(&old[..left], &new[..left]);
        right = (right..width).rfind(|x| old[*x] != new[*x]).map_or(right, |x| x + 1);
    }
    let (left, top): (usize, usize) = (left.min(right - 1), top.min(bottom - 1));
    let crop =
        |pixels: &[u8]| (top..bottom).map(|y| &pixels[y * width..][left..right]).collect::<Vec<&[u8]>>().concat();
    gif::Frame {
        delay: FRAME_DELAY,
        dispose: gif::DisposalMethod::Keep,
        transparent: Some(CLEAR),
        left: left as u16,
        top: top as u16,
        width: (right - left) as u16,
        height: (bottom - top) as u16,
        buffer: lzw::compress(&crop(before), &crop(after.pixels())).into(),
        ..gif::Frame::default()
    }
}

/// How many bytes at the start of two slices are the same.
#[inline]
fn common_length(a: &[u8], b: &[u8]) -> usize {
    let (a_words, b_words): (&[[u8; 16]], &[[u8; 16]]) = (a.as_chunks().0, b.as_chunks().0);
    let words: usize = a_words.len().min(b_words.len());
    let mut word: usize = 0;
    while word < words {
        let difference: u128 = u128::from_le_bytes(a_words[word]) ^ u128::from_le_bytes(b_words[word]);
        if difference != 0 {
            return word * 16 + difference.trailing_zeros() as usize / 8;
        }
        word += 1;
    }
    word * 16 + a[word * 16..].iter().zip(&b[word * 16..]).take_while(|(a, b)| a == b).count()
}
