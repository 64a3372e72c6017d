//! Points' numbers. Each stands at the lower right of its point, clear of the lines and of the piece there.

use super::grid::Grid;
use super::prelude::*;

/// The number of an empty point, close to its crossing and paler than a piece's.
///
/// It keeps above a palace's diagonal, unless the next point to its right `is_taken` by a piece that would cover it there.
pub fn write_at_crossing(canvas: &mut Canvas, grid: &Grid, point: Point, is_taken: impl Fn(Point) -> bool) {
    let (half, gap) = (half_size(grid), grid.percent(8));
    let mut centre = grid.place(point).shifted(gap + half.x, gap + half.y);
    if point.along_line(downward(grid), downward(grid)).is_some() {
        if point.offset(0, downward(grid)).is_some_and(is_taken) {
            wipe(canvas, grid, centre, Ink::Palace);
        } else {
            centre = centre.shifted(2 * half.y + gap / 2, 0);
        }
    }
    write(canvas, grid, point, centre, Ink::Number);
}

/// Wipes the place for the number of a piece that is `width` across. It lies in the middle of a square, through which
/// a palace's diagonal runs, and maybe the line of a move if it `is_crossed`.
pub fn clear_beside(canvas: &mut Canvas, grid: &Grid, point: Point, width: i32, is_crossed: impl Fn(Xy) -> bool) {
    let centre = beyond_corner(grid, point, width, 0);
    let across = point.offset(downward(grid), downward(grid)).filter(|&across| grid.window.holds(across));
    if point.palace().is_some() && across.is_some_and(|across| across.palace().is_some()) {
        wipe(canvas, grid, centre, Ink::Palace);
    } else if across.is_some() && is_crossed(grid.place(point).shifted(grid.column_step / 2, grid.cell / 2)) {
        wipe(canvas, grid, centre, Ink::Wood);
    }
}

/// The number of a piece that is `width` across.
pub fn write_beside(canvas: &mut Canvas, grid: &Grid, point: Point, width: i32) {
    write(canvas, grid, point, beyond_corner(grid, point, width, 0), Ink::Night);
}

/// The number of a marked point, on a plate in the mark's colour.
pub fn tag(canvas: &mut Canvas, grid: &Grid, point: Point, width: i32, ground: Ink) {
    let (half, padding) = (half_size(grid), size(grid) / 6);
    let centre = beyond_corner(grid, point, width, padding);
    let plate = Area::around(centre, 2 * (half.x + padding), 2 * (half.y + padding + 1));
    let (border, ink) = if ground == Ink::Gold { (Ink::Night, Ink::Night) } else { (Ink::White, Ink::White) };
    canvas.plate(plate, half.y, border);
    canvas.plate(plate.inset(1), half.y - 1, ground);
    write(canvas, grid, point, centre, ink);
}

/// Where a number with some padding just clears the slanting edge of a piece.
fn beyond_corner(grid: &Grid, point: Point, width: i32, padding: i32) -> Xy {
    let half = half_size(grid);
    // Along that edge, the distances to the right and down add up to this.
    let edge = width * 71 / 100 + piece::depth(width) / 2;
    let sum = edge + half.x + half.y + padding + 2;
    let right = (sum + (grid.column_step - grid.cell) / 2) / 2;
    grid.place(point).shifted(right, sum - right)
}

fn wipe(canvas: &mut Canvas, grid: &Grid, centre: Xy, ground: Ink) {
    let half = half_size(grid);
    canvas.plate(Area::around(centre, 2 * half.x + 4, 2 * half.y + 6), half.y, ground);
}

fn write(canvas: &mut Canvas, grid: &Grid, point: Point, centre: Xy, ink: Ink) {
    Pen::figures(size(grid), ink).line(&point.to_string()).write_around(canvas, centre);
}

/// A large piece needs no larger a number.
fn size(grid: &Grid) -> i32 {
    grid.percent(29).min(40)
}

/// Half the width and the height of two digits.
fn half_size(grid: &Grid) -> Xy {
    xy(size(grid) * 58 / 100, size(grid) * 38 / 100)
}

/// The change in row, and in column, towards the picture's lower right.
fn downward(grid: &Grid) -> i8 {
    if grid.flipped { -1 } else { 1 }
}
