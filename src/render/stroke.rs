//! Straight lines and arrows at any angle.

use std::sync::Arc;

use imageproc::drawing::draw_polygon_mut;
use imageproc::point::Point;

use super::cache::Cache;
use super::geometry::{Xy, xy};
use super::mask::Mask;
use super::smooth::{self, COVERED, SCALE};

/// A line from the origin.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Stroke {
    pub to: Xy,
    pub width: i32,
    /// The length of its arrowhead, or 0 for none.
    pub head: i32,
}

/// How far an arrowhead reaches to each side, as a part of its length.
const BARB: f32 = 0.62;

impl Stroke {
    /// What it covers, from its start. Pieces move in few ways, so the same strokes come again and again.
    pub fn mask(self) -> Arc<Mask> {
        static MASKS: Cache<Stroke, Mask> = Cache::new(1 << 19, Mask::bytes);
        MASKS.get(self, || self.draw())
    }

    fn draw(self) -> Mask {
        let mut corners = self.large_corners();
        let (left, width) = extent(corners.map(|corner| corner.x));
        let (top, height) = extent(corners.map(|corner| corner.y));
        for corner in &mut corners {
            *corner -= Point::new(left * SCALE, top * SCALE);
        }
        let image = smooth::draw(width, height, |large| draw_polygon_mut(large, &corners, COVERED));
        Mask::from_image(&image, xy(left, top))
    }

    /// Its outline, `SCALE` times too large.
    fn large_corners(self) -> [Point<i32>; 7] {
        let length = Xy::default().distance(self.to).max(1.0);
        let cos = self.to.x as f32 / length;
        let sin = self.to.y as f32 / length;
        let neck = length - self.head as f32;
        let tail = neck.min(0.0);
        // imageproc also fills the pixels that the outline runs through, which adds half of one on each side.
        let side = (self.width as f32 / 2.0 - 0.5 / SCALE as f32).max(0.0);
        let barb = side.max(self.head as f32 * BARB);
        let outline =
            [(tail, side), (neck, side), (neck, barb), (length, 0.0), (neck, -barb), (neck, -side), (tail, -side)];
        let enlarged = |pixels: f32| (pixels * SCALE as f32).floor() as i32;
        outline.map(|(along, across)| {
            Point::new(enlarged(along * cos - across * sin), enlarged(along * sin + across * cos))
        })
    }
}

/// The first pixel that large coordinates touch, and how many pixels they span.
fn extent(mut large: [i32; 7]) -> (i32, u32) {
    large.sort_unstable();
    let [first, .., last] = large.map(|coordinate| coordinate.div_euclid(SCALE));
    (first, first.abs_diff(last) + 1)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::render::palette::OPAQUE;

    #[test]
    fn a_line_is_as_wide_as_asked_in_every_direction() {
        for to in [xy(92, 82), xy(-92, 82), xy(60, -60), xy(-7, -90), xy(90, 0)] {
            let mask = Stroke { to, width: 6, head: 0 }.mask();
            let covered: f32 = mask.runs.iter().map(|run| f32::from(run.length) * f32::from(run.coverage)).sum();
            let width = covered / f32::from(OPAQUE) / Xy::default().distance(to);
            assert!((width - 6.0).abs() < 0.3, "{width} towards {to:?}");
        }
    }
}
