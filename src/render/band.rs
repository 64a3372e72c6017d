//! Some rows of a picture, as indices into the palette. Whatever falls outside them is cut off.

use std::ops::Range;

use image::{ImageBuffer, Luma, imageops};
use imageproc::drawing::draw_polygon_mut;
use imageproc::point::Point;

use super::geometry::{Area, Xy};
use super::mask::{Mask, Stamp};
use super::palette::Ink;

pub struct Band {
    width: i32,
    rows: Range<i32>,
    /// Row by row from the top.
    pub pixels: Vec<u8>,
}

impl Band {
    pub fn new(width: i32, rows: Range<i32>, ground: Ink) -> Band {
        Band { width, pixels: vec![ground as u8; width as usize * rows.len()], rows }
    }

    pub fn fill(&mut self, area: Area, ink: Ink) {
        for y in area.top.max(self.rows.start)..area.bottom().min(self.rows.end) {
            self.span(area.left, y, area.width).fill(ink as u8);
        }
    }

    pub fn polygon(&mut self, corners: &[Xy], clip: Area, ink: Ink) {
        let top = clip.top.max(self.rows.start);
        let height = (clip.bottom().min(self.rows.end) - top).max(0);
        let corners = Vec::from_iter(corners.iter().map(|it| Point::new(it.x - clip.left, it.y - top)));
        let mut image = ImageBuffer::from_raw(self.width as u32, self.rows.len() as u32, self.pixels.as_mut_slice())
            .expect("a band has a byte for each pixel");
        let [left, top, width, height] = [clip.left, top - self.rows.start, clip.width, height].map(|it| it as u32);
        draw_polygon_mut(&mut *imageops::crop(&mut image, left, top, width, height), &corners, Luma([ink as u8]));
    }

    pub fn paint(&mut self, mask: &Mask, origin: Xy, ink: Ink) {
        for run in &mask.runs[mask.within(self.seen_from(origin))] {
            match self.span(origin.x + i32::from(run.x), origin.y + i32::from(run.y), run.length.into()) {
                [pixel] => *pixel = ink.over(*pixel, run.coverage),
                span if run.is_opaque() => span.fill(ink as u8),
                span => span.iter_mut().for_each(|pixel| *pixel = ink.over(*pixel, run.coverage)),
            }
        }
    }

    pub fn stamp(&mut self, stamp: &Stamp, origin: Xy) {
        for (at, row) in stamp.rows(self.seen_from(origin)) {
            let left = origin.x + at.x;
            let span = self.span(left, origin.y + at.y, row.len() as i32);
            if !span.is_empty() {
                span.copy_from_slice(&row[(-left).max(0) as usize..][..span.len()]);
            }
        }
    }

    fn seen_from(&self, origin: Xy) -> Range<i32> {
        self.rows.start - origin.y..self.rows.end - origin.y
    }

    /// A part of one of its rows.
    #[inline]
    fn span(&mut self, x: i32, y: i32, length: i32) -> &mut [u8] {
        let (start, end) = (x.max(0), (x + length).min(self.width));
        let row = (y - self.rows.start) * self.width;
        if start < end { &mut self.pixels[(row + start) as usize..(row + end) as usize] } else { &mut [] }
    }
}
