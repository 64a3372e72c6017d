//! A league's crosstable.

use super::ranking::draw_place;
use crate::render::page::{MARGIN, WIDTH};
use crate::render::prelude::*;

const MOST_ROWS: usize = 32;
const LEAST_NAME_ROOM: i32 = 290;
const POINTS_ROOM: i32 = 104;

pub fn draw(scene: &CrosstableScene) -> Canvas {
    let rows = &scene.rows[..scene.rows.len().min(MOST_ROWS)];
    let count = rows.len() as i32;
    let step = (560 / count.max(1)).clamp(if count > 16 { 42 } else { 54 }, 92);
    let name_left = MARGIN + step.min(64) + 8;
    let width = (name_left + LEAST_NAME_ROOM + count * step + POINTS_ROOM + MARGIN).max(WIDTH);
    let grid_left = width - MARGIN - POINTS_ROOM - count * step;
    let top = page::TOP + 60;
    let mut canvas = page::with_footer(&scene.title, width, top + count * step, &scene.footer);

    let has_results =
        rows.iter().flat_map(|row| &row.cells).any(|cell| !matches!(cell, Cell::Unplayed | Cell::Playing));
    let size = (step * 3 / 5).min(38);
    let small = Pen::text(size * 3 / 4, Ink::Muted);
    small.fit(&scene.points_heading, POINTS_ROOM - 8).write_until(&mut canvas, xy(width - MARGIN - 8, top - 26));
    for (index, row) in (0..).zip(rows) {
        let strip = area(16, top + index * step, width - 32, step);
        let y = strip.centre().y;
        if has_results && row.place == 1 {
            canvas.plate(strip, 10, Ink::GoldPale);
        } else if index % 2 == 0 {
            canvas.plate(strip, 10, Ink::Sand);
        }
        if has_results && row.points != "0" {
            draw_place(
                &mut canvas,
                row.place.min(MOST_ROWS) as i32,
                xy(MARGIN + step.min(64) / 2, y),
                (step - 8).min(60),
            );
        }
        let entry = &row.entry;
        small.fit(&entry.number, step).write_around(&mut canvas, xy(grid_left + index * step + step / 2, top - 26));
        small.fit(&entry.number, 60).write_until(&mut canvas, xy(grid_left - 8, y));
        let name = Pen::text(size, if entry.is_out { Ink::Muted } else { Ink::Night });
        name.fit(name_or(&entry.name, &entry.number), grid_left - name_left - 2 * size)
            .write_from(&mut canvas, xy(name_left, y));
        for (column, cell) in (0..count).zip(&row.cells) {
            let square = area(grid_left + column * step + 2, strip.top + 2, step - 4, step - 4);
            if column == index {
                canvas.plate(square, 6, Ink::Bone);
            } else {
                draw_cell(&mut canvas, cell, square, size);
            }
        }
        Pen::figures(size, Ink::Cho)
            .fit(&row.points, POINTS_ROOM - 16)
            .write_until(&mut canvas, xy(width - MARGIN - 8, y));
    }
    canvas
}

fn draw_cell(canvas: &mut Canvas, cell: &Cell, square: Area, size: i32) {
    let (ground, ink, points) = match cell {
        Cell::Unplayed | Cell::Playing | Cell::Struck => (Ink::White, Ink::Muted, ""),
        Cell::Won(points) => (Ink::Cho, Ink::Paper, points.as_str()),
        Cell::Drawn(points) => (Ink::Gold, Ink::Night, points.as_str()),
        Cell::Lost(points) => (Ink::HanPale, Ink::HanDark, points.as_str()),
    };
    canvas.plate(square, 6, ground);
    Pen::figures(size, ink).fit(points, square.width - 4).write_around(canvas, square.centre());
    if *cell == Cell::Playing {
        canvas.shape(Shape::Disc(size / 4 * 2), square.centre(), Ink::Blue);
    }
    if *cell == Cell::Struck {
        canvas.plate(area(square.centre().x - size / 3, square.centre().y - 2, size / 3 * 2, 5), 2, Ink::Muted);
    }
}
