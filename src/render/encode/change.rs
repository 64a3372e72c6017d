//! What differs between one frame of an animation and the next.

use super::prefix::common_length;
use crate::render::canvas::Canvas;
use crate::render::geometry::{Area, area};

/// The smallest rectangle that holds every changed pixel. A frame cannot be empty, so it has at least one.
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
