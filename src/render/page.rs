//! The paper and heading that all pictures but the board share.

use super::prelude::*;

pub const WIDTH: i32 = 960;
pub const MARGIN: i32 = 28;
/// Where the heading ends.
pub const TOP: i32 = 116;

/// A sheet with a title at its head.
pub fn new(title: &str, height: i32) -> Canvas {
    of_width(title, WIDTH, height)
}

fn of_width(title: &str, width: i32, height: i32) -> Canvas {
    let mut canvas = Canvas::new(width, height, Ink::Paper);
    draw_band(&mut canvas, TOP);
    Pen::title(54, Ink::Paper).fit(title, width - 2 * MARGIN).write_around(&mut canvas, xy(width / 2, 54));
    canvas
}

/// A sheet of any width whose body ends at `bottom`, with small print under that.
pub fn with_footer(title: &str, width: i32, bottom: i32, footer: &[String]) -> Canvas {
    let pen = Pen::text(26 + (width - WIDTH).max(0) / 100, Ink::Muted);
    let lines = Vec::from_iter(footer.iter().take(4).flat_map(|text| pen.wrap(text, width - 2 * MARGIN, 2)));
    let mut canvas = of_width(title, width, bottom + lines.len() as i32 * pen.leading() + 40);
    for (index, line) in (0..).zip(&lines) {
        line.write_around(&mut canvas, xy(width / 2, bottom + 20 + pen.leading() / 2 + index * pen.leading()));
    }
    canvas
}

/// The dark band behind a title, edged with the two sides' colours.
pub fn draw_band(canvas: &mut Canvas, height: i32) {
    let width = canvas.width();
    canvas.fill(area(0, 0, width, height), Ink::Night);
    canvas.fill(area(0, height - 8, width / 2, 8), Ink::ChoLight);
    canvas.fill(area(width / 2, height - 8, width / 2, 8), Ink::Han);
}
