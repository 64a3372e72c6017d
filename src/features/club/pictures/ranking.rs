//! A chat's table of players.

use crate::render::page::{MARGIN, WIDTH};
use crate::render::prelude::*;

const MOST_ROWS: usize = 20;
const HEADINGS_HEIGHT: i32 = 60;
const NAME_LEFT: i32 = 116;
const NAME_ROOM: i32 = 400;
const RATING_RIGHT: i32 = 660;
const RATING_ROOM: i32 = 130;
const RESULTS_RIGHT: i32 = WIDTH - MARGIN - 8;
const RESULTS_ROOM: i32 = 236;
const FOOTER: Pen = Pen::text(28, Ink::Muted);

pub fn draw(scene: &RankingScene) -> Canvas {
    let rows = &scene.rows[..scene.rows.len().min(MOST_ROWS)];
    let step = (1000 / rows.len().max(1) as i32).clamp(52, 92);
    let top = page::TOP + HEADINGS_HEIGHT;
    let bottom = top + rows.len() as i32 * step;
    let footer = FOOTER.wrap(&scene.footer, WIDTH - 2 * MARGIN, 3);
    let mut canvas = page::new(&scene.title, bottom + footer.len() as i32 * FOOTER.leading() + 26);

    let headings = scene.headings.each_ref().map(String::as_str);
    write_columns(&mut canvas, headings, [FOOTER; 3], top - HEADINGS_HEIGHT / 2);
    let size = (step * 2 / 3).min(40);
    let pens = [Pen::text(size, Ink::Night), Pen::figures(size, Ink::Cho), Pen::text(size.min(32), Ink::Night)];
    for (index, row) in (0..).zip(rows) {
        let strip = area(16, top + index * step, WIDTH - 32, step);
        if index % 2 == 0 {
            canvas.plate(strip, 12, if index == 0 && !row.is_provisional { Ink::GoldPale } else { Ink::Sand });
        }
        let (centre, width) = (xy(64, strip.centre().y), (step - 8).min(64));
        if row.is_provisional {
            write_place(&mut canvas, index + 1, centre, width, Ink::Muted);
        } else {
            draw_place(&mut canvas, index + 1, centre, width);
        }
        let pens = if row.is_provisional { [pens[0], Pen::text(size, Ink::Muted), pens[2]] } else { pens };
        let words = [name_or(&row.name, &row.fallback), &row.rating, &row.results];
        write_columns(&mut canvas, words, pens, strip.centre().y);
    }
    for (index, line) in (0..).zip(&footer) {
        line.write_around(&mut canvas, xy(WIDTH / 2, bottom + 32 + index * FOOTER.leading()));
    }
    canvas
}

fn write_columns(canvas: &mut Canvas, [name, rating, results]: [&str; 3], pens: [Pen; 3], y: i32) {
    pens[0].fit(name, NAME_ROOM).write_from(canvas, xy(NAME_LEFT, y));
    pens[1].fit(rating, RATING_ROOM).write_until(canvas, xy(RATING_RIGHT, y));
    pens[2].fit(results, RESULTS_ROOM).write_until(canvas, xy(RESULTS_RIGHT, y));
}

/// The first three places get medals in the shape of pieces.
pub fn draw_place(canvas: &mut Canvas, place: i32, centre: Xy, width: i32) {
    let (medal, ink) = match place {
        1 => (Some(Ink::Gold), Ink::Night),
        2 => (Some(Ink::Grey), Ink::White),
        3 => (Some(Ink::Line), Ink::Paper),
        _ => (None, Ink::Muted),
    };
    if let Some(medal) = medal {
        canvas.shape(Shape::Octagon(width), centre, Ink::Night);
        canvas.shape(Shape::Octagon(width - 4), centre, medal);
    }
    write_place(canvas, place, centre, width, ink);
}

fn write_place(canvas: &mut Canvas, place: i32, centre: Xy, width: i32, ink: Ink) {
    Pen::figures((width * 2 / 3).min(38), ink).line(&place.to_string()).write_around(canvas, centre);
}
