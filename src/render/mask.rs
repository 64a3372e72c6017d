//! What a shape or a glyph covers, kept as runs so that painting it is mostly filling slices.

use std::ops::Range;
use std::sync::atomic::{AtomicU64, Ordering};

use image::GrayImage;

use super::geometry::{Xy, xy};
use super::palette::OPAQUE;

/// How much of each pixel is covered, measured from the origin of what was drawn.
#[derive(Debug)]
pub struct Mask {
    pub serial: Serial,
    /// From the top down.
    pub runs: Box<[Run]>,
}

/// A mask with pixels of its own.
pub struct Stamp {
    pub mask: Mask,
    /// Where each run's pixels begin.
    starts: Vec<u32>,
    pixels: Vec<u8>,
}

/// Tells one thing that was made from every other.
#[derive(Clone, Copy, Debug)]
pub struct Serial(u64);

/// Pixels side by side that are equally covered.
#[derive(Clone, Copy, Debug)]
pub struct Run {
    pub x: i16,
    pub y: i16,
    pub length: u16,
    pub coverage: u8,
}

impl Mask {
    pub fn new(runs: Vec<Run>) -> Mask {
        debug_assert!(runs.is_sorted_by_key(|run| run.y));
        Mask { serial: Serial::new(), runs: runs.into() }
    }

    /// From a grey image, white where covered.
    pub fn from_image(image: &GrayImage, top_left: Xy) -> Mask {
        let mut runs = Vec::new();
        for (y, row) in (top_left.y as i16..).zip(image.chunks(image.width().max(1) as usize)) {
            let mut end = 0;
            while end < row.len() {
                let start = end;
                let coverage = coverage_of(row[start]);
                while end < row.len() && coverage_of(row[end]) == coverage {
                    end += 1;
                }
                if coverage > 0 {
                    runs.push(Run { x: top_left.x as i16 + start as i16, y, length: (end - start) as u16, coverage });
                }
            }
        }
        Mask::new(runs)
    }

    /// The rows that it touches, when it is put at a place.
    pub fn rows_at(&self, origin: Xy) -> Range<i32> {
        let ends = self.runs.first().zip(self.runs.last());
        ends.map_or(0..0, |(first, last)| origin.y + i32::from(first.y)..origin.y + i32::from(last.y) + 1)
    }

    /// Which of its runs lie in these rows.
    pub fn within(&self, rows: Range<i32>) -> Range<usize> {
        let above = |row: i32| self.runs.partition_point(|run| i32::from(run.y) < row);
        above(rows.start)..above(rows.end)
    }

    pub fn bytes(&self) -> usize {
        size_of_val(&*self.runs)
    }
}

impl Stamp {
    /// From rows of pixels, the top one first, each with the place at which it starts.
    pub fn new<'a>(rows: impl IntoIterator<Item = (Xy, &'a [u8])>) -> Stamp {
        let (mut runs, mut starts, mut pixels) = (Vec::new(), Vec::new(), Vec::new());
        for (at, row) in rows {
            runs.push(Run { x: at.x as i16, y: at.y as i16, length: row.len() as u16, coverage: OPAQUE });
            starts.push(pixels.len() as u32);
            pixels.extend_from_slice(row);
        }
        pixels.shrink_to_fit();
        Stamp { mask: Mask::new(runs), starts, pixels }
    }

    /// Those that it was made from, as far as they lie in these rows.
    pub fn rows(&self, rows: Range<i32>) -> impl Iterator<Item = (Xy, &[u8])> {
        let within = self.mask.within(rows);
        let runs = self.mask.runs[within.clone()].iter().zip(&self.starts[within]);
        runs.map(|(run, &start)| (xy(run.x.into(), run.y.into()), &self.pixels[start as usize..][..run.length.into()]))
    }

    pub fn bytes(&self) -> usize {
        self.mask.bytes() + self.starts.capacity() * size_of::<u32>() + self.pixels.len()
    }
}

impl Serial {
    pub const NONE: Serial = Serial(0);

    pub fn new() -> Serial {
        static NEXT: AtomicU64 = AtomicU64::new(1);
        Serial(NEXT.fetch_add(1, Ordering::Relaxed))
    }

    pub fn to_bytes(self) -> [u8; 8] {
        self.0.to_le_bytes()
    }
}

impl Run {
    pub fn is_opaque(&self) -> bool {
        self.coverage == OPAQUE
    }
}

fn coverage_of(grey: u8) -> u8 {
    ((grey as u32 * OPAQUE as u32 + 127) / 255) as u8
}
