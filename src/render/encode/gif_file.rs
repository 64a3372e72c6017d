//! Canvases as an animated GIF file.

use super::lzw::{self, common_length};
use crate::render::canvas::Canvas;
use crate::render::geometry::{Area, area};
use crate::render::palette::{CLEAR, COLOURS};

/// In hundredths of a second.
const FRAME_DELAY: u16 = 100;
const LAST_FRAME_DELAY: u16 = 500;

/// An endless animation of canvases of one size. Only two are held at a time.
pub fn gif(mut shown: Canvas, rest: impl Iterator<Item = Canvas>) -> Result<Vec<u8>, gif::EncodingError> {
    let mut encoder =
        gif::Encoder::new(Vec::new(), shown.width() as u16, shown.height() as u16, COLOURS.as_flattened())?;
    encoder.set_repeat(gif::Repeat::Infinite)?;
    let nothing = vec![CLEAR; shown.pixels().len()];
    let mut frame = compressed_frame(&Change::between(&nothing, &shown));
    for next in rest {
        encoder.write_lzw_pre_encoded_frame(&frame)?;
        frame = compressed_frame(&Change::between(shown.pixels(), &next));
        shown = next;
    }
    encoder.write_lzw_pre_encoded_frame(&gif::Frame { delay: LAST_FRAME_DELAY, ..frame })?;
    encoder.into_inner()
}

fn compressed_frame(change: &Change) -> gif::Frame<'static> {
    gif::Frame {
        delay: FRAME_DELAY,
        dispose: gif::DisposalMethod::Keep,
        transparent: Some(CLEAR),
        left: change.area.left as u16,
        top: change.area.top as u16,
        width: change.area.width as u16,
        height: change.area.height as u16,
        buffer: lzw::compress(&change.before, &change.after).into(),
        ..gif::Frame::default()
    }
}

/// The smallest rectangle that holds every pixel that differs between two frames. It has at least one pixel, since a
/// frame cannot be empty.
pub struct Change {
    pub area: Area,
    /// The rectangle's old pixels, row by row.
    pub before: Vec<u8>,
    pub after: Vec<u8>,
}

impl Change {
    pub fn between(before: &[u8], after: &Canvas) -> Change {
        let width = after.width() as usize;
        let mut left = width - 1;
        let mut right = 1;
        let mut top = usize::MAX;
        let mut bottom = 1;
        let rows = before.chunks(width).zip(after.pixels().chunks(width)).enumerate();
        for (y, (old, new)) in rows.filter(|(_, (old, new))| old != new) {
            top = top.min(y);
            bottom = y + 1;
            left = common_length(&old[..left], &new[..left]);
            right = (right..width).rfind(|x| old[*x] != new[*x]).map_or(right, |x| x + 1);
        }
        let left = left.min(right - 1);
        let top = top.min(bottom - 1);
        let crop =
            |pixels: &[u8]| (top..bottom).map(|y| &pixels[y * width..][left..right]).collect::<Vec<_>>().concat();
        Change {
            area: area(left as i32, top as i32, (right - left) as i32, (bottom - top) as i32),
            before: crop(before),
            after: crop(after.pixels()),
        }
    }
}
