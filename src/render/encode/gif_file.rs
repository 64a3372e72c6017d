//! Canvases as an animated GIF file.

use super::change::Change;
use super::lzw;
use crate::render::canvas::Canvas;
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
