//! Who stood better through a game. As on the board, Han's half is the top and Cho's the bottom.

use crate::render::page::{MARGIN, WIDTH};
use crate::render::prelude::*;

pub const PLOT: Area = area(MARGIN + 12, page::TOP + 76, WIDTH - 2 * MARGIN - 24, 460);
const MOST_TURNING_POINTS: usize = 9;
const PIN: i32 = 52;
/// The dots of the three kinds of slip, which differ in size as well as colour.
const SLIPS: [(i32, Ink); 3] = [(14, Ink::White), (20, Ink::Gold), (26, Ink::Red)];

pub fn draw(scene: &GraphScene) -> Canvas {
    let mut canvas = page::new(&scene.title, PLOT.bottom() + 124);
    let plies = scene.chances.len().saturating_sub(1).max(1);
    let place = |ply: usize| {
        let chance = scene.chances.get(ply).copied().filter(|chance| !chance.is_nan()).unwrap_or(0.5);
        let down = (chance.clamp(0.0, 1.0) * PLOT.height as f32).round() as i32;
        xy(PLOT.left + (ply * PLOT.width as usize / plies) as i32, PLOT.top + down)
    };
    // A long game has more plies than the plot has room for.
    let curve: Vec<Xy> =
        (0..plies).step_by(plies.div_ceil(PLOT.width as usize / 2)).chain([plies]).map(place).collect();

    canvas.fill(PLOT.inset(-2), Ink::Bone);
    canvas.fill(PLOT, Ink::White);
    for ply in (0..=plies).step_by(tick_step(plies)) {
        let x = place(ply).x;
        canvas.fill(area(x - 1, PLOT.top, 2, PLOT.height), Ink::Sand);
        Pen::figures(30, Ink::Muted).line(&ply.to_string()).write_around(&mut canvas, xy(x, PLOT.bottom() + 28));
    }
    draw_curve(&mut canvas, &curve);
    let axis = Pen::text(30, Ink::Muted).fit(&scene.axis, PLOT.width / 3);
    axis.write_until(&mut canvas, xy(PLOT.right(), PLOT.bottom() + 82));
    for (side, y) in [(Side::Han, PLOT.top - 38), (Side::Cho, PLOT.bottom() + 82)] {
        let point = if side == Side::Han { -13 } else { 13 };
        canvas.arrow(xy(PLOT.left + 16, y - point), xy(PLOT.left + 16, y + point), 0, 26, Ink::of(side));
        let words = Pen::text(36, Ink::of(side)).fit(&scene.halves[side], PLOT.width / 4);
        words.write_from(&mut canvas, xy(PLOT.left + 44, y));
    }
    let mut legend = xy(PLOT.right(), PLOT.top - 38);
    for ((name, marked), (width, ink)) in scene.slips.iter().zip(SLIPS).rev().filter(|(it, _)| !it.0.is_empty()) {
        let dot = |canvas: &mut Canvas, at: Xy| {
            canvas.shape(Shape::Disc(width + 4), at, Ink::Night);
            canvas.shape(Shape::Disc(width), at, ink);
        };
        marked.iter().filter(|&&ply| ply < scene.chances.len()).for_each(|&ply| dot(&mut canvas, place(ply)));
        let words = Pen::text(28, Ink::Muted).fit(name, PLOT.width / 6);
        words.write_until(&mut canvas, legend);
        dot(&mut canvas, legend.shifted(-words.width() - 20, 0));
        legend = legend.shifted(-words.width() - 56, 0);
    }
    let turning_points = (1..).zip(&scene.turning_points).take(MOST_TURNING_POINTS);
    let pins: Vec<(usize, Xy)> = turning_points
        .filter(|(_, ply)| **ply < scene.chances.len())
        .map(|(number, ply)| (number, place(*ply)))
        .collect();
    let dots = Vec::from_iter(
        scene
            .slips
            .iter()
            .flat_map(|(_, marked)| marked)
            .filter(|&&ply| ply < scene.chances.len())
            .map(|&ply| place(ply)),
    );
    draw_pins(&mut canvas, &pins, &dots);
    canvas
}

fn draw_curve(canvas: &mut Canvas, curve: &[Xy]) {
    let level = PLOT.centre().y;
    let lead = [curve, &[xy(PLOT.right(), level), xy(PLOT.left, level)]].concat();
    for (side, top) in [(Side::Han, PLOT.top), (Side::Cho, level)] {
        canvas.polygon(&lead, area(PLOT.left, top, PLOT.width, PLOT.height / 2), Ink::pale(side));
    }
    canvas.fill(area(PLOT.left, level - 1, PLOT.width, 2), Ink::Muted);
    let width = if curve.len() > 250 { 2 } else { 4 };
    for [from, to] in curve.array_windows() {
        canvas.line(*from, *to, width, Ink::Night);
        canvas.shape(Shape::Disc(width), *to, Ink::Night);
    }
}

/// Each number stands off from its spot on the curve, in the nearest place that no other has taken, and if it can
/// clear of the dots.
fn draw_pins(canvas: &mut Canvas, pins: &[(usize, Xy)], dots: &[Xy]) {
    let room = PLOT.inset(PIN / 2 + 4);
    let mut heads = Vec::new();
    for (_, spot) in pins {
        let outward = if spot.y > PLOT.centre().y { 1 } else { -1 };
        let places = [0, -1, 1, -2, 2].into_iter().flat_map(|aside| {
            [1, -1, 2, -2].map(|away| {
                let x = (spot.x + aside * (PIN + 6)).clamp(room.left, room.right());
                xy(x, spot.y + away * outward * (PIN + 10))
            })
        });
        let free = |place: &Xy| {
            let mut taken =
                heads.iter().map(|head| (head, PIN + 2)).chain(pins.iter().map(|(_, spot)| (spot, PIN * 3 / 4)));
            (room.top..=room.bottom()).contains(&place.y)
                && taken.all(|(other, clear)| other.distance(*place) > clear as f32)
        };
        let hides_dot = |place: &Xy| dots.iter().any(|dot| dot.distance(*place) < (PIN * 3 / 4) as f32);
        let head = places.filter(free).min_by_key(hides_dot).unwrap_or(*spot);
        canvas.line(*spot, head, 4, Ink::Blue);
        canvas.shape(Shape::Disc(10), *spot, Ink::Blue);
        heads.push(head);
    }
    for ((number, _), head) in pins.iter().zip(heads) {
        canvas.shape(Shape::Disc(PIN), head, Ink::Blue);
        Pen::figures(36, Ink::White).line(&number.to_string()).write_around(canvas, head);
    }
}

/// The least of 1, 2, 5, 10, 20 and so on that labels the axis at most nine times.
fn tick_step(plies: usize) -> usize {
    let mut steps = (0..usize::MAX.ilog10()).flat_map(|power| [1, 2, 5].map(|digit| digit * 10usize.pow(power)));
    steps.find(|step| plies / step <= 8).unwrap_or(plies)
}
