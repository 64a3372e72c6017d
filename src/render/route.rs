//! The way that a line takes between two points, so that it shows how the piece moves.

use super::grid::Grid;
use super::prelude::*;

/// Places joined by straight lines. There are at least two.
#[derive(Clone, Debug)]
pub struct Route {
    corners: Vec<Xy>,
}

impl Route {
    /// Straight, but a horse's or an elephant's leap takes its straight step first and then the diagonal.
    pub fn between(grid: &Grid, from: Point, to: Point) -> Route {
        let start = grid.place(from);
        let end = grid.place(to);
        let knee = match (from.row().abs_diff(to.row()), from.column().abs_diff(to.column())) {
            (2, 1) | (3, 2) => Some(start.shifted(0, (end.y - start.y).signum() * grid.cell)),
            (1, 2) | (2, 3) => Some(start.shifted((end.x - start.x).signum() * grid.column_step, 0)),
            _ => None,
        };
        Route { corners: [start].into_iter().chain(knee).chain([end]).collect() }
    }

    /// A cannon's jump: an arch inside the window, on the side where fewer of the `taken` places are in its way.
    pub fn arch(grid: &Grid, from: Point, to: Point, taken: &[Xy]) -> Route {
        const PARTS: i32 = 16;
        let start = grid.place(from);
        let end = grid.place(to);
        let right = end.x - start.x;
        let down = end.y - start.y;
        let corner = |part: i32, side: i32| {
            let foot = start.shifted(right * part / PARTS, down * part / PARTS);
            let height = grid.percent(76) * 4 * part * (PARTS - part) / (PARTS * PARTS);
            foot.towards(foot.shifted(down, -right), side * height)
        };
        let [one, other]: [Vec<Xy>; 2] = [1, -1].map(|side| (0..=PARTS).map(|part| corner(part, side)).collect());
        let is_hidden = |place: Xy| taken.iter().any(|it| it.distance(place) < grid.percent(50) as f32);
        let faults = |corners: &Vec<Xy>| corners.iter().filter(|it| !grid.spans(**it) || is_hidden(**it)).count();
        Route { corners: std::cmp::min_by_key(one, other, faults) }
    }

    pub fn end(&self) -> Xy {
        self.corners[self.corners.len() - 1]
    }

    pub fn passes(&self, place: Xy) -> bool {
        self.corners.array_windows().any(|[a, b]| a.distance(place) + place.distance(*b) - a.distance(*b) < 0.5)
    }

    /// Without its last pixels, or with more if their number is negative.
    pub fn shortened(&self, mut pixels: i32) -> Route {
        let mut corners = self.corners.clone();
        while let [earlier @ .., before, end] = corners.as_mut_slice() {
            let length = before.distance(*end) as i32;
            if pixels < length || earlier.is_empty() {
                *end = end.towards(*before, pixels.min(length));
                break;
            }
            pixels -= length;
            corners.pop();
        }
        Route { corners }
    }

    pub fn draw(&self, canvas: &mut Canvas, width: i32, ink: Ink) {
        for [from, to] in self.corners.array_windows() {
            canvas.line(*from, *to, width, ink);
        }
        for joint in &self.corners[1..self.corners.len() - 1] {
            canvas.shape(Shape::Disc(width), *joint, ink);
        }
    }
}
