//! The whole board between the players' bars. It is always the same size, so a replay does not jump.

use std::sync::{Arc, LazyLock};

use super::encode::Strips;
use super::grid::{Grid, Window, draw_wood};
use super::marks::Layer;
use super::mask::Stamp;
use super::prelude::*;

pub const WIDTH: i32 = 900;
pub const HEIGHT: i32 = WOOD.bottom() + BAR_HEIGHT;
const BAR_HEIGHT: i32 = 96;
const WOOD: Area = area(0, BAR_HEIGHT, WIDTH, 904);
/// The strip of wood that holds the column numbers.
const EDGE: i32 = 36;

pub const GRID: Grid = Grid {
    window: Window { rows: 0..=9, columns: 0..=8 },
    origin: xy(82, WOOD.top + 80),
    cell: 82,
    column_step: 92,
    numbered: true,
    flipped: false,
};
/// Most moves are made between the first and the last row of points.
pub const STRIPS: Strips = Strips { cuts: &CUTS, busy: CUTS[3]..CUTS[11] };
/// Where its picture is cut into strips: a move changes some lines of the bars and some rows of points, and no others.
const CUTS: [i32; 15] = {
    let mut cuts = [WOOD.bottom(); 15];
    (cuts[0], cuts[1], cuts[14]) = (BAR_CUT, WOOD.top, WOOD.bottom() + BAR_CUT);
    let mut row = 0;
    while row <= 10 {
        cuts[2 + row] = GRID.origin.y - ROW_CUT + row as i32 * GRID.cell;
        row += 1;
    }
    cuts
};
/// Between a bar's two lines.
const BAR_CUT: i32 = 49;
/// How far above a row of points the shadows, numbers and halos of the row before have ended. A move's halo then lies in
/// two strips and not in three.
const ROW_CUT: i32 = 32;
const FLIPPED_GRID: Grid = Grid { flipped: true, ..GRID };

pub fn draw(scene: &BoardScene) -> Canvas {
    static EMPTY: LazyLock<Arc<Stamp>> = LazyLock::new(|| empty(&GRID));
    static EMPTY_FLIPPED: LazyLock<Arc<Stamp>> = LazyLock::new(|| empty(&FLIPPED_GRID));
    let (grid, empty, bottom) = match scene.flipped {
        false => (&GRID, EMPTY.clone(), Side::Cho),
        true => (&FLIPPED_GRID, EMPTY_FLIPPED.clone(), Side::Han),
    };
    let mut canvas = Canvas::new(WIDTH, HEIGHT, Ink::Night);
    canvas.stamp(empty, xy(0, WOOD.top));
    if let Some(banner) = &scene.banner {
        // The banner takes the top bar's place, and the players share the bottom one.
        draw_banner(&mut canvas, banner, &scene.counter);
        for (side, left) in [(Side::Cho, 0), (Side::Han, WIDTH / 2)] {
            draw_bar(&mut canvas, scene, side, area(left, WOOD.bottom(), WIDTH / 2, BAR_HEIGHT), "");
        }
    } else {
        draw_bar(&mut canvas, scene, !bottom, area(0, 0, WIDTH, BAR_HEIGHT), &scene.counter);
        draw_bar(&mut canvas, scene, bottom, area(0, WOOD.bottom(), WIDTH, BAR_HEIGHT), "");
    }
    let pieces: Vec<(Point, Piece)> = scene.position.pieces().collect();
    Layer { grid, faces: scene.faces, pieces: &pieces, marks: &scene.marks, last_move: scene.last_move }
        .draw(&mut canvas);
    canvas
}

fn empty(grid: &Grid) -> Arc<Stamp> {
    let mut canvas = Canvas::new(WIDTH, HEIGHT, Ink::Night);
    draw_wood(&mut canvas, WOOD, 0);
    // Numbers are easier to read, and to compress, where the wood is plain.
    for column in 0..9 {
        canvas.fill(area(GRID.origin.x + column * GRID.column_step - 6, WOOD.top, 68, WOOD.height), Ink::Wood);
    }
    // The palaces lie alike from either seat.
    GRID.draw_palaces(&mut canvas);
    grid.draw_lines(&mut canvas);
    grid.write_edges(&mut canvas, 34, &[20, WIDTH - 19], &[WOOD.top + 20, WOOD.bottom() - 19]);
    let pixels = canvas.pixels_in(WOOD.top..WOOD.bottom());
    Stamp::new((0..).map(|y| xy(0, y)).zip(pixels.chunks(WIDTH as usize))).into()
}

fn draw_banner(canvas: &mut Canvas, banner: &Banner, counter: &str) {
    let band = area(0, 0, WIDTH, BAR_HEIGHT + EDGE);
    canvas.fill(band, Ink::Night);
    canvas.fill(area(0, band.bottom() - 3, WIDTH, 3), Ink::Gold);
    let counter = Pen::text(24, Ink::Bone).fit(counter, 150);
    let detail = Pen::text(32, Ink::Paper).fit(&banner.detail, WIDTH - 40);
    let title_y = if detail.is_empty() { 64 } else { 42 };
    let title = Pen::title(54, Ink::Gold).fit(&banner.title, WIDTH - 40);
    title.write_around(canvas, xy(WIDTH / 2, title_y));
    if title.width() <= WIDTH - 2 * (counter.width() + 28) {
        counter.write_until(canvas, xy(WIDTH - 16, title_y));
    }
    detail.write_around(canvas, xy(WIDTH / 2, 98));
}

/// Two lines beside the side's general: name, badge and clock; then score, captures and counter.
fn draw_bar(canvas: &mut Canvas, scene: &BoardScene, side: Side, bar: Area, counter: &str) {
    let words = &scene.bars[side];
    let lit = scene.lit == Some(side);
    canvas.fill(bar, Ink::dark(side));
    if lit {
        for top in [bar.top + 3, bar.bottom() - 8] {
            canvas.fill(area(bar.left, top, bar.width, 5), Ink::Gold);
        }
    }
    piece::draw(canvas, Role::General.of(side), scene.faces, 62, xy(bar.left + 50, bar.centre().y - 2));
    let left = bar.left + 96;
    let right = bar.right() - 20;
    let upper = bar.top + 30;
    let lower = bar.top + 69;

    // Once the game is over, the name needs the room more.
    let clock = Pen::figures(32, Ink::Paper).fit(if scene.banner.is_some() { "" } else { &words.clock }, 220);
    clock.write_until(canvas, xy(right, upper));
    let in_check = scene.marks.contains(&Mark::Check(scene.position.general(side)));
    let (ground, ink) = match (in_check, lit) {
        (true, _) => (Ink::White, Ink::Red),
        (false, true) => (Ink::Gold, Ink::Night),
        (false, false) => (Ink::Sand, Ink::Night),
    };
    let badge = Pen::text(28, ink).fit(&words.badge, bar.width / 4);
    let taken = |line: &TextLine, padding: i32| if line.is_empty() { 0 } else { line.width() + padding };
    let room = right - left - taken(&clock, 16) - taken(&badge, 42);
    let name = Pen::text(34, Ink::Paper).fit(name_or(&words.name, &words.fallback), room);
    name.write_from(canvas, xy(left, upper));
    if !badge.is_empty() {
        let pill = area(left + name.width() + 14, upper - 18, badge.width() + 28, 36);
        canvas.plate(pill, 18, ground);
        badge.write_around(canvas, pill.centre());
    }

    let counter = Pen::text(28, Ink::Paper).fit(counter, 220);
    counter.write_until(canvas, xy(right, lower));
    let score = Pen::figures(32, Ink::GoldPale).line(&scene.position.scores()[side].to_string());
    score.write_from(canvas, xy(left, lower));
    let start = xy(left + score.width() + 12, lower - 2);
    draw_captures(canvas, scene, !side, start, right - taken(&counter, 12) - start.x);
}

/// The pieces that a side has lost. Those of a kind overlap if room is short.
fn draw_captures(canvas: &mut Canvas, scene: &BoardScene, loser: Side, start: Xy, room: i32) {
    const SIZE: i32 = 34;
    let lost = scene.position.lost(loser);
    let kinds = lost.chunk_by(Role::eq).count() as i32;
    let repeats = lost.len() as i32 - kinds;
    let overlap_step = ((room - kinds * (SIZE + 2)) / repeats.max(1)).clamp(3, SIZE + 2);
    let mut centre = start.shifted(SIZE / 2, 0);
    for (index, role) in lost.iter().enumerate() {
        piece::draw(canvas, role.of(loser), scene.faces, SIZE, centre);
        centre.x += if lost.get(index + 1) == Some(role) { overlap_step } else { SIZE + 2 };
    }
}
