//! A picture being drawn, as indices into the palette. Whatever falls outside it is cut off.

use image::{ImageBuffer, Luma, imageops};
use imageproc::drawing::draw_polygon_mut;
use imageproc::point::Point;

use super::geometry::{Area, Xy, area, xy};
use super::mask::Mask;
use super::palette::Ink;
use super::shape::Shape;
use super::stroke::Stroke;

#[derive(Clone, PartialEq, Eq)]
pub struct Canvas {
    width: i32,
    height: i32,
    pixels: Vec<u8>,
}

impl Canvas {
    pub fn new(width: i32, height: i32, ground: Ink) -> Canvas {
        Canvas { width, height, pixels: vec![ground as u8; (width * height) as usize] }
    }

    pub fn width(&self) -> i32 {
        self.width
    }

    pub fn height(&self) -> i32 {
        self.height
    }

    /// Row by row from the top.
    pub fn pixels(&self) -> &[u8] {
        &self.pixels
    }

    pub fn fill(&mut self, area: Area, ink: Ink) {
        for y in area.top..area.bottom() {
            self.span(area.left, y, area.width).fill(ink as u8);
        }
    }

    /// Fills a rectangle with rounded corners.
    pub fn plate(&mut self, plate: Area, radius: i32, ink: Ink) {
        let radius = radius.min(plate.width / 2).min(plate.height / 2).max(0);
        let inner = plate.inset(radius);
        let mut corners = vec![xy(inner.left, inner.top), xy(inner.left, inner.bottom())];
        corners.extend([xy(inner.right(), inner.bottom()), xy(inner.right(), inner.top)]);
        // Painting an edge twice would harden it.
        corners.dedup();
        for corner in corners.iter().take(if inner.height == 0 { 2 } else { 4 }) {
            self.shape(Shape::Disc(2 * radius), *corner, ink);
        }
        self.fill(area(inner.left, plate.top, inner.width, plate.height), ink);
        self.fill(area(plate.left, inner.top, plate.width, inner.height), ink);
    }

    pub fn shape(&mut self, shape: Shape, centre: Xy, ink: Ink) {
        self.paint(&shape.mask(), centre, ink);
    }

    pub fn line(&mut self, from: Xy, to: Xy, width: i32, ink: Ink) {
        let left = from.x.min(to.x);
        let top = from.y.min(to.y);
        match ((to.x - from.x).abs(), (to.y - from.y).abs()) {
            (0, length) => self.fill(area(left - width / 2, top, width, length), ink),
            (length, 0) => self.fill(area(left, top - width / 2, length, width), ink),
            _ => self.arrow(from, to, width, 0, ink),
        }
    }

    pub fn arrow(&mut self, from: Xy, to: Xy, width: i32, head: i32, ink: Ink) {
        let stroke = Stroke { to: to.shifted(-from.x, -from.y), width, head };
        self.paint(&stroke.mask(), from, ink);
    }

    /// Fills the part of a polygon that lies in `clip`. Its edges are left stepped, for a line to cover.
    pub fn polygon(&mut self, corners: &[Xy], clip: Area, ink: Ink) {
        let corners: Vec<_> = corners.iter().map(|it| Point::new(it.x - clip.left, it.y - clip.top)).collect();
        let mut image = ImageBuffer::from_raw(self.width as u32, self.height as u32, self.pixels.as_mut_slice())
            .expect("a canvas has a byte for each pixel");
        let mut part =
            imageops::crop(&mut image, clip.left as u32, clip.top as u32, clip.width as u32, clip.height as u32);
        draw_polygon_mut(&mut *part, &corners, Luma([ink as u8]));
    }

    pub fn paint(&mut self, mask: &Mask, origin: Xy, ink: Ink) {
        for run in &mask.runs {
            let span = self.span(origin.x + run.x as i32, origin.y + run.y as i32, run.length as i32);
            if run.is_opaque() {
                span.fill(ink as u8);
            } else {
                for pixel in span {
                    *pixel = ink.over(*pixel, run.coverage);
                }
            }
        }
    }

    /// Copies a row of pixels, starting at a place.
    pub fn copy(&mut self, row: &[u8], at: Xy) {
        let span = self.span(at.x, at.y, row.len() as i32);
        if !span.is_empty() {
            span.copy_from_slice(&row[(-at.x).max(0) as usize..][..span.len()]);
        }
    }

    /// The part of a row of pixels that lies inside the picture.
    #[inline]
    pub fn span(&mut self, x: i32, y: i32, length: i32) -> &mut [u8] {
        let start = if x < 0 { 0 } else { x };
        let end = if x + length > self.width { self.width } else { x + length };
        if y < 0 || y >= self.height || start >= end {
            return &mut [];
        }
        &mut self.pixels[(y * self.width + start) as usize..(y * self.width + end) as usize]
    }
}
