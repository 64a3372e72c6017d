//! Smooth edges, by drawing large and scaling down. imageproc's own antialiasing leaves 45° edges stepped.

use image::{GrayImage, Luma};

/// How many times too large a drawing is made. It gives as many steps along an edge as the palette has shades.
pub const SCALE: i32 = 4;

pub const COVERED: Luma<u8> = Luma([255]);
pub const BARE: Luma<u8> = Luma([0]);

/// A grey image of this size, of what `draw_large` puts on one that is `SCALE` times as wide and as high.
pub fn draw(width: u32, height: u32, draw_large: impl FnOnce(&mut GrayImage)) -> GrayImage {
    let mut large = GrayImage::new(width * SCALE as u32, height * SCALE as u32);
    draw_large(&mut large);
    // Each square is averaged alone, so an edge that lies between two pixels stays sharp. `imageops::thumbnail` gives
    // the same, but takes far longer.
    let mut sums = vec![0_u16; (width * height) as usize];
    for (row, pixels) in large.as_chunks::<{ SCALE as usize }>().0.chunks(width.max(1) as usize).enumerate() {
        for (sum, &[a, b, c, d]) in sums[row / SCALE as usize * width as usize..].iter_mut().zip(pixels) {
            *sum += a as u16 + b as u16 + c as u16 + d as u16;
        }
    }
    let area = (SCALE * SCALE) as u16;
    let mut small = GrayImage::new(width, height);
    small.iter_mut().zip(sums).for_each(|(pixel, sum)| *pixel = ((sum + area / 2) / area) as u8);
    small
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_averages_as_the_library_does() {
        let mut rng = fastrand::Rng::with_seed(1);
        let large = GrayImage::from_fn(28, 20, |_, _| Luma([rng.u8(..)]));
        assert_eq!(draw(7, 5, |blank| *blank = large.clone()), image::imageops::thumbnail(&large, 7, 5));
    }
}
