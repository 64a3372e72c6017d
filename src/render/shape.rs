//! The shapes that pieces and marks are made of.

use std::f32::consts::{PI, SQRT_2, TAU};
use std::sync::Arc;

use image::{GrayImage, imageops};
use imageproc::drawing::{draw_filled_circle_mut, draw_polygon_mut};
use imageproc::point::Point;

use super::cache::Cache;
use super::geometry::xy;
use super::mask::Mask;
use super::smooth::{self, BARE, COVERED, SCALE};

/// A shape that is the same to all four sides of its centre. The first number is its width.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Shape {
    Disc(i32),
    /// With its thickness.
    Ring(i32, i32),
    Octagon(i32),
    Diamond(i32),
    Burst(i32),
    /// An ✕, with the thickness of its strokes.
    Cross(i32, i32),
}

impl Shape {
    /// What it covers, from its centre.
    pub fn mask(self) -> Arc<Mask> {
        static MASKS: Cache<Shape, Mask> = Cache::new(1 << 20, Mask::bytes);
        MASKS.get(self, || {
            let image = self.image();
            let half = image.width() as i32 / 2;
            Mask::from_image(&image, xy(-half, -half))
        })
    }

    /// The shape in white, in the smallest square of even width that holds it.
    ///
    /// One quarter is drawn and then mirrored, which saves most of the work and lets no rounding favour a side.
    pub fn image(self) -> GrayImage {
        let half = (self.width().max(1) as u32).div_ceil(2);
        let mut quarter = smooth::draw(half, half, |large| self.draw_around_top_left(large));
        let mut image = GrayImage::new(2 * half, 2 * half);
        imageops::replace(&mut image, &quarter, half.into(), half.into());
        imageops::flip_horizontal_in_place(&mut quarter);
        imageops::replace(&mut image, &quarter, 0, half.into());
        imageops::flip_vertical_in_place(&mut quarter);
        imageops::replace(&mut image, &quarter, 0, 0);
        imageops::flip_horizontal_in_place(&mut quarter);
        imageops::replace(&mut image, &quarter, half.into(), 0);
        image
    }

    fn draw_around_top_left(self, large: &mut GrayImage) {
        // imageproc measures to the last pixel that it fills, not past it.
        let radius = self.width() * SCALE / 2 - 1;
        match self {
            Shape::Disc(_) => draw_filled_circle_mut(large, (0, 0), radius, COVERED),
            Shape::Ring(_, thickness) => {
                draw_filled_circle_mut(large, (0, 0), radius, COVERED);
                draw_filled_circle_mut(large, (0, 0), radius - thickness * SCALE, BARE);
            }
            Shape::Octagon(_) => {
                let to_corner = radius as f32 / (PI / 8.0).cos();
                draw_polygon_mut(large, &corners_around(&[to_corner; 8], PI / 8.0), COVERED);
            }
            Shape::Diamond(_) => draw_polygon_mut(large, &corners_around(&[radius as f32; 4], 0.0), COVERED),
            Shape::Burst(_) => {
                let ray = [radius as f32, radius as f32 * 0.82];
                draw_polygon_mut(large, &corners_around(&ray.repeat(16), 0.0), COVERED);
            }
            Shape::Cross(_, thickness) => {
                let notch = ((thickness * SCALE) as f32 / SQRT_2) as i32 - 1;
                let arm = [(0, 0), (notch, 0), (radius, radius - notch), (radius - notch, radius), (0, notch)];
                draw_polygon_mut(large, &arm.map(|(x, y)| Point::new(x, y)), COVERED);
            }
        }
    }

    fn width(self) -> i32 {
        use Shape::*;
        let (Disc(width) | Ring(width, _) | Octagon(width) | Diamond(width) | Burst(width) | Cross(width, _)) = self;
        width
    }
}

/// Corners at equal angles around the origin, each at its own distance.
fn corners_around(distances: &[f32], first_angle: f32) -> Vec<Point<i32>> {
    let corner = |(index, distance): (usize, &f32)| {
        let (sin, cos) = (first_angle + TAU * index as f32 / distances.len() as f32).sin_cos();
        Point::new((distance * cos).round() as i32, (distance * sin).round() as i32)
    };
    distances.iter().enumerate().map(corner).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_shape_covers_the_area_that_geometry_gives() {
        let cases = [
            (Shape::Disc(40), PI * 400.0),
            (Shape::Ring(40, 5), PI * (400.0 - 225.0)),
            (Shape::Octagon(40), 3200.0 * (SQRT_2 - 1.0)),
            (Shape::Diamond(40), 800.0),
            (Shape::Cross(40, 10), 800.0 * SQRT_2 - 300.0),
        ];
        for (shape, expected) in cases {
            let covered: f32 = shape.image().iter().map(|grey| f32::from(*grey) / 255.0).sum();
            assert!((covered / expected - 1.0).abs() < 0.03, "{shape:?} covers {covered}, not {expected}");
        }
    }

    #[test]
    fn an_octagon_is_sharp_on_its_upright_sides_and_smooth_on_its_slanted_ones() {
        for width in (24..100).step_by(2) {
            let image = Shape::Octagon(width).image();
            assert_eq!(image[(0, width as u32 / 2)], COVERED);
            let mask = Mask::from_image(&image, xy(0, 0));
            for y in 1..width as i16 / 4 {
                assert!(mask.runs.iter().any(|run| run.y == y && !run.is_opaque()), "row {y} of {width}");
            }
        }
    }
}
