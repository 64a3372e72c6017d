//! A knockout's bracket, from its first round on the left to the champion on the right.

use crate::render::page::{MARGIN, WIDTH};
use crate::render::prelude::*;

const MOST_COLUMNS: usize = 6;
const LEAST_COLUMN: i32 = 290;
const GAP: i32 = 36;

pub fn draw(scene: &BracketScene) -> Canvas {
    let columns = &scene.columns[..scene.columns.len().min(MOST_COLUMNS)];
    let count = columns.len().max(1) as i32;
    let first_places = 1 << (count - 1);
    let step = (720 / first_places).clamp(54, 130);
    let pitch = ((WIDTH - 2 * MARGIN + GAP) / count).max(LEAST_COLUMN);
    let top = page::TOP + 64;
    let mut canvas =
        page::with_footer(&scene.title, count * pitch - GAP + 2 * MARGIN, top + first_places * step, &scene.footer);
    let height = (step - 8).min(76);
    let plate = |column: i32, place: i32| {
        let middle = top + (2 * place + 1) * (step << column) / 2;
        area(MARGIN + column * pitch, middle - height / 2, pitch - GAP, height)
    };
    for (index, column) in (0..).zip(columns) {
        let heading = Pen::text(30, Ink::Muted).fit(&column.heading, pitch - GAP);
        heading.write_around(&mut canvas, xy(plate(index, 0).centre().x, top - 28));
        let is_last = index + 1 == count;
        let mut places = Vec::from_iter((0..first_places >> index).zip(&column.places));
        // A winner's line lies over the loser's.
        places.sort_by_key(|(_, place)| place.has_advanced);
        for (row, place) in places {
            if !is_last {
                draw_link(&mut canvas, plate(index, row), plate(index + 1, row / 2), place.has_advanced);
            }
            draw_place(&mut canvas, place, plate(index, row), is_last);
        }
    }
    canvas
}

fn draw_link(canvas: &mut Canvas, from: Area, to: Area, is_won: bool) {
    let (ink, thickness) = if is_won { (Ink::Cho, 6) } else { (Ink::Bone, 2) };
    let start = from.right();
    let [y, next_y] = [from, to].map(|plate| plate.centre().y - thickness / 2);
    let bend = start + (GAP - thickness) / 2;
    canvas.fill(area(start, y, bend - start, thickness), ink);
    canvas.fill(area(bend, y.min(next_y), thickness, (y - next_y).abs() + thickness), ink);
    canvas.fill(area(bend, next_y, to.left - bend, thickness), ink);
}

fn draw_place(canvas: &mut Canvas, place: &BracketPlace, plate: Area, is_champions: bool) {
    let (ground, ink) = match &place.entry {
        None => (Ink::Sand, Ink::Muted),
        Some(_) if is_champions => (Ink::Gold, Ink::Night),
        Some(_) if place.has_advanced => (Ink::Cho, Ink::Paper),
        Some(entry) if entry.is_out => (Ink::Sand, Ink::Muted),
        Some(_) => (Ink::White, Ink::Night),
    };
    canvas.plate(plate, 10, if ground == Ink::White { Ink::Line } else { ground });
    canvas.plate(plate.inset(2), 8, ground);
    let size = (plate.height * 3 / 5).min(34);
    let small = Pen::text(size * 2 / 3, ink);
    let y = plate.centre().y;
    let remark = small.fit(&place.remark, plate.width / 3);
    let Some(entry) = &place.entry else { return remark.write_around(canvas, plate.centre()) };
    remark.write_until(canvas, xy(plate.right() - 8, y));
    small.fit(&entry.number, 44).write_around(canvas, xy(plate.left + 26, y));
    let name = Pen::text(size, ink).fit(name_or(&entry.name, &entry.number), plate.width - 64 - remark.width());
    name.write_from(canvas, xy(plate.left + 52, y));
}
