//! The four setups to choose from, each as the side's two back rows.

use super::grid::{Grid, Window, draw_wood};
use super::page::{MARGIN, WIDTH};
use super::prelude::*;
use crate::janggi::{Position, Setup};

const LABEL_HEIGHT: i32 = 54;
const SLAB_HEIGHT: i32 = 166;
const STEP: i32 = LABEL_HEIGHT + SLAB_HEIGHT + 4;
const SLAB_LEFT: i32 = 136;
const CELL: i32 = 78;

pub fn draw(scene: &SetupsScene) -> Canvas {
    let opponent_height = if scene.opponent.is_some() { STEP + 18 } else { 0 };
    let first = page::TOP + opponent_height + 6;
    let mut canvas = page::new(&scene.title, first + 4 * STEP + 20);
    if let Some((setup, label)) = &scene.opponent {
        canvas.fill(area(0, page::TOP, WIDTH, opponent_height), Ink::Sand);
        draw_setup(&mut canvas, scene, *setup, !scene.side, label, page::TOP + 4);
    }
    for (index, (setup, label)) in (0..).zip(Setup::ALL.into_iter().zip(&scene.labels)) {
        let top = first + index * STEP;
        draw_setup(&mut canvas, scene, setup, scene.side, label, top);
        let centre = xy(SLAB_LEFT / 2, top + LABEL_HEIGHT + SLAB_HEIGHT / 2);
        canvas.shape(Shape::Disc(92), centre, Ink::of(scene.side));
        Pen::figures(62, Ink::Paper).line(&(index + 1).to_string()).write_around(&mut canvas, centre);
    }
    canvas
}

fn draw_setup(canvas: &mut Canvas, scene: &SetupsScene, setup: Setup, side: Side, label: &str, top: i32) {
    let slab = area(SLAB_LEFT, top + LABEL_HEIGHT, WIDTH - SLAB_LEFT - MARGIN, SLAB_HEIGHT);
    Pen::text(36, Ink::Night).fit(label, slab.width - 8).write_from(canvas, xy(slab.left + 4, top + 28));
    draw_wood(canvas, slab, 14);
    let grid = Grid {
        window: Window { rows: if side == Side::Han { 0..=1 } else { 8..=9 }, columns: 0..=8 },
        origin: xy(slab.centre().x - 4 * 87, slab.top + if (side == Side::Han) != scene.flipped { 46 } else { 44 }),
        cell: CELL - 4,
        column_step: 87,
        numbered: false,
        flipped: scene.flipped,
    };
    grid.draw_lines(canvas);
    let start = Position::start(BySide::from_fn(|_| setup), scene.handicap);
    for (point, piece) in start.pieces().filter(|(point, _)| grid.window.holds(*point)) {
        let width = piece::width(piece.role, CELL);
        let centre = grid.place(point);
        // Setups are named for where the elephants stand, and the glow makes the four patterns differ at a glance.
        if piece.role == Role::Elephant {
            canvas.shape(Shape::Octagon(width + 22), centre, Ink::Line);
            canvas.shape(Shape::Octagon(width + 18), centre, Ink::Gold);
        }
        piece::draw(canvas, piece, scene.faces, width, centre.shifted(0, -2));
    }
}
