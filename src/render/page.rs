//! The paper and heading that all pictures but the board share.

use super::canvas::Canvas;
use super::geometry::{area, xy};
use super::palette::Ink;
use super::pen::Pen;

pub const WIDTH: i32 = 960;
pub const MARGIN: i32 = 28;
/// Where the heading ends.
pub const TOP: i32 = 116;

/// A sheet with a title at its head.
pub fn new(title: &str, height: i32) -> Canvas {
    let mut canvas = Canvas::new(WIDTH, height, Ink::Paper);
    draw_band(&mut canvas, TOP);
    Pen::title(54, Ink::Paper).fit(title, WIDTH - 2 * MARGIN).write_around(&mut canvas, xy(WIDTH / 2, 54));
    canvas
}

/// The dark band behind a title, edged with the two sides' colours.
pub fn draw_band(canvas: &mut Canvas, height: i32) {
    let width = canvas.width();
    canvas.fill(area(0, 0, width, height), Ink::Night);
    canvas.fill(area(0, height - 8, width / 2, 8), Ink::ChoLight);
    canvas.fill(area(width / 2, height - 8, width / 2, 8), Ink::Han);
}
