//! Smooth edges, by drawing large and scaling down. imageproc's own antialiasing leaves 45° edges stepped.

use image::{GrayImage, Luma, imageops};

/// How many times too large a drawing is made. It gives as many steps along an edge as the palette has shades.
pub const SCALE: i32 = 4;

pub const COVERED: Luma<u8> = Luma([255]);
pub const BARE: Luma<u8> = Luma([0]);

/// A grey image of this size, of what `draw_large` puts on one that is `SCALE` times as wide and as high.
pub fn draw(width: u32, height: u32, draw_large: impl FnOnce(&mut GrayImage)) -> GrayImage {
    let mut large = GrayImage::new(width * SCALE as u32, height * SCALE as u32);
    draw_large(&mut large);
    // It averages each square alone, so an edge that lies between two pixels stays sharp.
    imageops::thumbnail(&large, width, height)
}
