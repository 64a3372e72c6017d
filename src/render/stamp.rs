//! Smooth-edged shapes, kept as runs of equal coverage so that painting them is mostly filling slices.

use std::f32::consts::{PI, TAU};
use std::sync::Arc;

use ab_glyph::{Point as Vertex, point as vertex};
use ab_glyph_rasterizer::Rasterizer;
use image::GrayImage;

use super::cache::Cache;
use super::geometry::{Xy, xy};
use super::palette::OPAQUE;

/// How much of each pixel a shape covers, measured from the shape's own origin.
#[derive(Debug, Default)]
pub struct Stamp {
    pub runs: Vec<Run>,
}

#[derive(Clone, Copy, Debug)]
pub struct Run {
    pub x: i16,
    pub y: i16,
    pub length: u16,
    pub coverage: u8,
}

impl Stamp {
    /// From a grey picture, white where covered, whose top left lies at `corner`.
    pub fn from_mask(mask: &GrayImage, corner: Xy) -> Stamp {
        let mut runs: Vec<Run> = Vec::new();
        for (y, row) in mask.as_raw().chunks(mask.width().max(1) as usize).enumerate() {
            let mut x: usize = 0;
            while x < row.len() {
                let (start, level): (usize, u8) = (x, coverage(row[x]));
                while x < row.len() && coverage(row[x]) == level {
                    x += 1;
                }
                if level > 0 {
                    let at: Xy = corner.shifted(start as i32, y as i32);
                    runs.push(Run { x: at.x as i16, y: at.y as i16, length: (x - start) as u16, coverage: level });
                }
            }
        }
        runs.shrink_to_fit();
        Stamp { runs }
    }

    /// The inside of closed outlines. One that runs the other way round cuts a hole.
    pub fn from_outlines(outlines: &[Vec<Vertex>]) -> Stamp {
        let (mask, corner): (GrayImage, Xy) = rasterize(outlines, 1);
        Stamp::from_mask(&mask, corner)
    }

    /// A straight band from the origin, ending in an arrowhead if `head` is more than 0.
    pub fn band(to: Xy, width: i32, head: i32) -> Stamp {
        let length: f32 = Xy::default().distance(to).max(1.0);
        let (cos, sin): (f32, f32) = (to.x as f32 / length, to.y as f32 / length);
        let (half, neck): (f32, f32) = (width as f32 / 2.0, length - head as f32);
        let barb: f32 = half.max(head as f32 * 0.62);
        let tail: f32 = neck.min(0.0);
        let side: [(f32, f32); 3] = [(tail, half), (neck, half), (neck, barb)];
        let corners = side.into_iter().chain([(length, 0.0)]).chain(side.into_iter().rev().map(|(x, y)| (x, -y)));
        Stamp::from_outlines(&[corners.map(|(x, y)| vertex(x * cos - y * sin, x * sin + y * cos)).collect()])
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

/// A shape around its centre. The first number is its width.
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
    pub fn stamp(self) -> Arc<Stamp> {
        static STAMPS: Cache<Shape, Stamp> = Cache::new(1 << 20, Stamp::bytes);
        STAMPS.get(self, || Stamp::from_outlines(&self.outlines()))
    }

    pub fn outlines(self) -> Vec<Vec<Vertex>> {
        let circle = |width: i32| polar(64, 0.0, |_| width as f32 / 2.0);
        match self {
            Shape::Disc(width) => vec![circle(width)],
            Shape::Ring(width, thickness) => {
                vec![circle(width), circle(width - 2 * thickness).into_iter().rev().collect()]
            }
            Shape::Octagon(width) => vec![polar(8, PI / 8.0, |_| width as f32 / 2.0 / (PI / 8.0).cos())],
            Shape::Diamond(width) => vec![polar(4, 0.0, |_| width as f32 / 2.0)],
            Shape::Burst(width) => vec![polar(32, 0.0, |corner| width as f32 * [0.5, 0.41][corner % 2])],
            Shape::Cross(width, thickness) => {
                let (reach, notch): (f32, f32) = (width as f32 / 2.0, thickness as f32 / 2f32.sqrt());
                let arm: [(f32, f32); 3] = [(notch, 0.0), (reach, reach - notch), (reach - notch, reach)];
                let turned = |turns: usize| arm.map(|corner| (0..turns).fold(corner, |(x, y), _| (-y, x)));
                vec![(0..4).flat_map(turned).map(|(x, y)| vertex(x, y)).collect()]
            }
        }
    }
}

/// The grey picture of outlines with a margin all round, and where its top left lies.
pub fn rasterize(outlines: &[Vec<Vertex>], margin: i32) -> (GrayImage, Xy) {
    let (mut low, mut high): (Xy, Xy) = Default::default();
    for corner in outlines.iter().flatten() {
        low = xy(low.x.min(corner.x.floor() as i32), low.y.min(corner.y.floor() as i32));
        high = xy(high.x.max(corner.x.ceil() as i32), high.y.max(corner.y.ceil() as i32));
    }
    let (low, high): (Xy, Xy) = (low.shifted(-margin, -margin), high.shifted(margin, margin));
    let mut mask: GrayImage = GrayImage::new((high.x - low.x) as u32, (high.y - low.y) as u32);
    let mut rasterizer: Rasterizer = Rasterizer::new(mask.width() as usize, mask.height() as usize);
    let origin: Vertex = vertex(low.x as f32, low.y as f32);
    for outline in outlines {
        for (from, to) in outline.iter().zip(outline.iter().cycle().skip(1)) {
            rasterizer.draw_line(*from - origin, *to - origin);
        }
    }
    let greys: &mut [u8] = &mut mask;
    rasterizer.for_each_pixel(|index, coverage| greys[index] = (coverage * 255.0) as u8);
    (mask, low)
}

fn coverage(grey: u8) -> u8 {
    ((grey as u32 * OPAQUE as u32 + 127) / 255) as u8
}

fn polar(corners: usize, start: f32, radius: impl Fn(usize) -> f32) -> Vec<Vertex> {
    let corner = |index: usize| {
        let (sin, cos): (f32, f32) = (start + TAU * index as f32 / corners as f32).sin_cos();
        vertex(radius(index) * cos, radius(index) * sin)
    };
    (0..corners).map(corner).collect()
}
