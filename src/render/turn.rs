//! The preview of a link that says whose move it is. The whole board fits the 800×400 to which KakaoTalk crops.

use super::canvas::Canvas;
use super::geometry::{Area, area, xy};
use super::grid::{Grid, Window, draw_wood};
use super::palette::Ink;
use super::pen::Pen;
use super::piece;
use super::scene::TurnScene;
use super::shape::Shape;
use crate::janggi::Role;

const WOOD: Area = area(0, 0, 424, 400);
const PANEL: Area = area(WOOD.width, 0, 800 - WOOD.width, 400);
const ROOM: i32 = PANEL.width - 40;
const GRID: Grid = Grid {
    window: Window { rows: 0..=9, columns: 0..=8 },
    origin: xy(32, 24),
    cell: 39,
    column_step: 45,
    numbered: false,
    flipped: false,
};

pub fn draw(scene: &TurnScene) -> Canvas {
    let mut canvas = Canvas::new(PANEL.right(), PANEL.height, scene.side.map_or(Ink::Night, Ink::dark));
    draw_board(&mut canvas, scene);
    let middle = PANEL.centre().x;
    if let Some(side) = scene.side {
        piece::draw(&mut canvas, Role::General.of(side), scene.faces, 72, xy(middle, 56));
    }
    Pen::title(46, Ink::Paper).fit(&scene.name, ROOM).write_around(&mut canvas, xy(middle, 134));
    Pen::title(48, Ink::Gold).fit(&scene.call, ROOM).write_around(&mut canvas, xy(middle, 194));
    for (index, line) in (0..2).zip(&scene.lines) {
        Pen::text(28, Ink::Paper).fit(line, ROOM).write_around(&mut canvas, xy(middle, 254 + 38 * index));
    }
    let button = area(PANEL.left + 20, 330, ROOM, 52);
    canvas.plate(button, 26, Ink::Gold);
    Pen::text(28, Ink::Night).fit(&scene.footer, ROOM - 24).write_around(&mut canvas, button.centre());
    canvas
}

/// The board has no numbers, which would be too small to read.
fn draw_board(canvas: &mut Canvas, scene: &TurnScene) {
    draw_wood(canvas, WOOD, 0);
    GRID.draw_palaces(canvas);
    GRID.draw_lines(canvas);
    if let Some((from, to)) = scene.last_move {
        canvas.line(GRID.place(from), GRID.place(to), 4, Ink::Blue);
        canvas.shape(Shape::Disc(16), GRID.place(from), Ink::Blue);
        canvas.shape(Shape::Disc(48), GRID.place(to), Ink::Blue);
    }
    for (point, piece) in scene.position.pieces() {
        piece::draw(canvas, piece, scene.faces, piece::width(piece.role, 42), GRID.place(point));
    }
}
