//! What a shape or a glyph covers, kept as runs so that painting it is mostly filling slices.

use image::GrayImage;

use super::geometry::Xy;
use super::palette::OPAQUE;

/// How much of each pixel is covered, measured from the origin of what was drawn.
#[derive(Debug, Default)]
pub struct Mask {
    pub runs: Vec<Run>,
}

/// Pixels side by side that are equally covered.
#[derive(Clone, Copy, Debug)]
pub struct Run {
    pub x: i16,
    pub y: i16,
    pub length: u16,
    pub coverage: u8,
}

impl Mask {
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
        runs.shrink_to_fit();
        Mask { runs }
    }

    pub fn bytes(&self) -> usize {
        size_of_val(self.runs.as_slice())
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
