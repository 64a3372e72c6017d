//! Canvases as PNG and GIF files.

use std::borrow::Cow;

use super::canvas::Canvas;
use super::palette::{CLEAR, COLOURS};

/// In hundredths of a second.
const FRAME_DELAY: u16 = 100;
const LAST_FRAME_DELAY: u16 = 500;

pub fn png(canvas: &Canvas) -> Result<Vec<u8>, png::EncodingError> {
    let mut file: Vec<u8> = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, canvas.width() as u32, canvas.height() as u32);
    encoder.set_color(png::ColorType::Indexed);
    encoder.set_palette(COLOURS.as_flattened());
    encoder.set_deflate_compression(png::DeflateCompression::Level(2));
    encoder.set_filter(png::Filter::Up);
    let mut writer = encoder.write_header()?;
    writer.write_image_data(canvas.pixels())?;
    writer.finish()?;
    Ok(file)
}

/// An endless animation of canvases of one size. Only two are held at a time.
pub fn gif(mut shown: Canvas, rest: impl Iterator<Item = Canvas>) -> Result<Vec<u8>, gif::EncodingError> {
    let (width, height): (u16, u16) = (shown.width() as u16, shown.height() as u16);
    let mut encoder: gif::Encoder<Vec<u8>> = gif::Encoder::new(Vec::new(), width, height, COLOURS.as_flattened())?;
    encoder.set_repeat(gif::Repeat::Infinite)?;
    let mut frame: gif::Frame = gif::Frame { width, height, buffer: shown.pixels().to_vec().into(), ..blank_frame() };
    for next in rest {
        encoder.write_frame(&frame)?;
        frame = change(&shown, &next);
        shown = next;
    }
    encoder.write_frame(&gif::Frame { delay: LAST_FRAME_DELAY, ..frame })?;
    encoder.into_inner()
}

/// The smallest rectangle that holds every changed pixel, with the others in it left clear.
fn change(before: &Canvas, after: &Canvas) -> gif::Frame<'static> {
    /// Pixels are compared a block at a time, since nearly all are the same.
    const BLOCK: usize = 60;
    let width: usize = after.width() as usize;
    let mut changed: Vec<u8> = vec![CLEAR; after.pixels().len()];
    let (mut left, mut top, mut right, mut bottom): (usize, usize, usize, usize) = (width, usize::MAX, 0, 0);
    let rows = before.pixels().chunks(width).zip(after.pixels().chunks(width)).enumerate();
    for (y, (old, new)) in rows.filter(|(_, (old, new))| old != new) {
        (top, bottom) = (top.min(y), y);
        let blocks = old.chunks(BLOCK).zip(new.chunks(BLOCK)).enumerate();
        for (block, _) in blocks.filter(|(_, (old, new))| old != new) {
            for x in (block * BLOCK..width.min((block + 1) * BLOCK)).filter(|x| old[*x] != new[*x]) {
                changed[y * width + x] = new[x];
                (left, right) = (left.min(x), right.max(x));
            }
        }
    }
    if top > bottom {
        return blank_frame();
    }
    let rows: Vec<&[u8]> = (top..=bottom).map(|y| &changed[y * width..][left..=right]).collect();
    gif::Frame {
        left: left as u16,
        top: top as u16,
        width: (right + 1 - left) as u16,
        height: rows.len() as u16,
        buffer: rows.concat().into(),
        ..blank_frame()
    }
}

/// A frame that changes nothing.
fn blank_frame() -> gif::Frame<'static> {
    gif::Frame {
        delay: FRAME_DELAY,
        dispose: gif::DisposalMethod::Keep,
        transparent: Some(CLEAR),
        width: 1,
        height: 1,
        buffer: Cow::Borrowed(&[CLEAR]),
        ..gif::Frame::default()
    }
}
