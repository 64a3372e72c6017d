//! A champion's picture: a golden piece in confetti, over their name.

use crate::render::page::{MARGIN, WIDTH};
use crate::render::prelude::*;

const CONFETTI_GAP: i32 = 60;
const STAGE: i32 = 620;
const MOST_NAMES: usize = 4;
const ROOM: i32 = WIDTH - 4 * MARGIN;

pub fn draw(scene: &ChampionScene) -> Canvas {
    let champions = &scene.champions[..scene.champions.len().min(MOST_NAMES)];
    let lines = &scene.lines[..scene.lines.len().min(3)];
    let name = Pen::title(if champions.len() > 1 { 64 } else { 96 }, Ink::Night);
    let names = Vec::from_iter(champions.iter().map(|entry| {
        let text = name_or(&entry.name, &entry.number);
        Pen { size: name.size.min(name.size * ROOM / name.line(text).width().max(1)).max(24), ..name }.fit(text, ROOM)
    }));
    let detail = Pen::text(36, Ink::Muted);
    let names_end = STAGE + 40 + names.len() as i32 * name.leading();
    let mut canvas = Canvas::new(WIDTH, names_end + lines.len() as i32 * detail.leading() + 56, Ink::Paper);
    draw_stage(&mut canvas, scene);
    for (index, line) in (0..).zip(&names) {
        line.write_around(&mut canvas, xy(WIDTH / 2, STAGE + 32 + (2 * index + 1) * name.leading() / 2));
    }
    for (index, line) in (0..).zip(lines) {
        detail.fit(line, ROOM).write_around(&mut canvas, xy(WIDTH / 2, names_end + 24 + index * detail.leading()));
    }
    canvas
}

fn draw_stage(canvas: &mut Canvas, scene: &ChampionScene) {
    let centre = xy(WIDTH / 2, 370);
    canvas.fill(area(0, 0, WIDTH, STAGE), Ink::ChoDark);
    let mut random = fastrand::Rng::with_seed(1);
    // One scrap in each cell of a grid, so that they neither crowd nor leave holes.
    for (column, row) in
        (0..WIDTH / CONFETTI_GAP).flat_map(|column| (2..STAGE / CONFETTI_GAP).map(move |row| (column, row)))
    {
        let [x, y] = [column, row].map(|cell| cell * CONFETTI_GAP + random.i32(10..CONFETTI_GAP - 10));
        let width = 2 * random.i32(5..11);
        let shape = if random.bool() { Shape::Diamond(width + 4) } else { Shape::Disc(width) };
        canvas.shape(shape, xy(x, y), [Ink::Gold, Ink::ChoLight, Ink::HanPale, Ink::Paper][random.usize(..4)]);
    }
    canvas.fill(area(0, 0, WIDTH, 124), Ink::Night);
    Pen::title(58, Ink::Gold).fit(&scene.title, ROOM).write_around(canvas, xy(WIDTH / 2, 60));
    for y in [120, STAGE - 8] {
        canvas.fill(area(0, y, WIDTH, 8), Ink::Gold);
    }
    for (side, x) in [(Side::Cho, 140), (Side::Han, WIDTH - 140)] {
        piece::draw(canvas, Role::General.of(side), Faces::Hanja, 150, xy(x, centre.y + 110));
    }
    canvas.shape(Shape::Octagon(380), centre.shifted(0, 16), Ink::Line);
    for (width, ink) in [(380, Ink::GoldPale), (364, Ink::Gold), (324, Ink::Groove), (316, Ink::Gold)] {
        canvas.shape(Shape::Octagon(width), centre, ink);
    }
    Pen::title(128, Ink::HanDark).fit(&scene.medal, 280).write_around(canvas, centre);
}
