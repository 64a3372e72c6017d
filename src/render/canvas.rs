//! A picture as the steps that draw it, so that rows whose steps have been seen before need not be drawn again.

use std::ops::Range;
use std::sync::{Arc, LazyLock, OnceLock};

use xxhash_rust::xxh3::xxh3_128_with_seed;

use super::band::Band;
use super::geometry::{Area, Xy, area, xy};
use super::mask::{Mask, Serial, Stamp};
use super::palette::Ink;
use super::shape::Shape;
use super::stroke::Stroke;

/// Whatever falls outside it is cut off.
#[derive(Clone)]
pub struct Canvas {
    width: i32,
    height: i32,
    ground: Ink,
    /// Each with the rows that it touches.
    steps: Vec<(Range<i32>, Step)>,
    pixels: OnceLock<Vec<u8>>,
}

#[derive(Clone)]
enum Step {
    Fill(Area, Ink),
    Paint(Arc<Mask>, Xy, Ink),
    Stamp(Arc<Stamp>, Xy),
    Polygon(Serial, Box<[Xy]>, Area, Ink),
}

impl Canvas {
    pub fn new(width: i32, height: i32, ground: Ink) -> Canvas {
        Canvas { width, height, ground, steps: Vec::new(), pixels: OnceLock::new() }
    }

    pub fn width(&self) -> i32 {
        self.width
    }

    pub fn height(&self) -> i32 {
        self.height
    }

    /// Indices into the palette, row by row from the top.
    pub fn pixels(&self) -> &[u8] {
        self.pixels.get_or_init(|| self.pixels_in(0..self.height))
    }

    pub fn pixels_in(&self, rows: Range<i32>) -> Vec<u8> {
        let mut band = Band::new(self.width, rows.clone(), self.ground);
        for step in self.steps_in(rows) {
            match step {
                Step::Fill(area, ink) => band.fill(*area, *ink),
                Step::Paint(mask, origin, ink) => band.paint(mask, *origin, *ink),
                Step::Stamp(stamp, origin) => band.stamp(stamp, *origin),
                Step::Polygon(_, corners, clip, ink) => band.polygon(corners, *clip, *ink),
            }
        }
        band.pixels
    }

    /// Rows with the same fingerprint have the same pixels, on any canvas.
    pub fn fingerprint(&self, rows: Range<i32>) -> u128 {
        /// New at each start, so that nobody can make two alike.
        static SEED: LazyLock<u64> = LazyLock::new(|| getrandom::u64().unwrap_or_default());
        let whole = Step::Fill(area(0, rows.start, self.width, rows.len() as i32), self.ground);
        let mut bytes = Vec::with_capacity(4096);
        for step in [&whole].into_iter().chain(self.steps_in(rows)) {
            let (serial, place, ink) = match step {
                Step::Fill(area, ink) => (Serial::NONE, *area, *ink as i32),
                Step::Paint(mask, at, ink) => (mask.serial, area(at.x, at.y, 0, 0), *ink as i32),
                Step::Stamp(stamp, at) => (stamp.mask.serial, area(at.x, at.y, 0, 0), 0),
                Step::Polygon(serial, _, clip, ink) => (*serial, *clip, *ink as i32),
            };
            bytes.extend(serial.to_bytes());
            bytes.extend([place.left, place.top, place.width, place.height, ink].map(i32::to_le_bytes).as_flattened());
        }
        xxh3_128_with_seed(&bytes, *SEED)
    }

    /// Its pixels under these runs, which are measured from `origin` and lie inside it.
    pub fn cut(&self, mask: &Mask, origin: Xy) -> Stamp {
        let under = |x: i16, y: i16| ((origin.y + i32::from(y)) * self.width + origin.x + i32::from(x)) as usize;
        let rows = mask
            .runs
            .iter()
            .map(|run| (xy(run.x.into(), run.y.into()), &self.pixels()[under(run.x, run.y)..][..run.length.into()]));
        Stamp::new(rows)
    }

    pub fn fill(&mut self, area: Area, ink: Ink) {
        self.add(area.top..area.bottom(), Step::Fill(area, ink));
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
        self.paint(shape.mask(), centre, ink);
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
        self.paint(stroke.mask(), from, ink);
    }

    /// Fills the part of a polygon that lies in `clip`. Its edges are left stepped, for a line to cover.
    pub fn polygon(&mut self, corners: &[Xy], clip: Area, ink: Ink) {
        self.add(clip.top..clip.bottom(), Step::Polygon(Serial::new(), corners.into(), clip, ink));
    }

    pub fn paint(&mut self, mask: Arc<Mask>, origin: Xy, ink: Ink) {
        self.add(mask.rows_at(origin), Step::Paint(mask, origin, ink));
    }

    pub fn stamp(&mut self, stamp: Arc<Stamp>, origin: Xy) {
        self.add(stamp.mask.rows_at(origin), Step::Stamp(stamp, origin));
    }

    fn add(&mut self, rows: Range<i32>, step: Step) {
        self.pixels.take();
        self.steps.push((rows, step));
    }

    fn steps_in(&self, rows: Range<i32>) -> impl Iterator<Item = &Step> {
        let touching = self.steps.iter().filter(move |(its, _)| its.start < rows.end && rows.start < its.end);
        touching.map(|(_, step)| step)
    }
}

#[cfg(test)]
impl PartialEq for Canvas {
    fn eq(&self, other: &Canvas) -> bool {
        self.width == other.width && self.pixels() == other.pixels()
    }
}
