//! Cho's general on wood, as an icon. A phone may cut it to any shape within the middle four fifths.

use super::canvas::Canvas;
use super::geometry::xy;
use super::palette::Ink;
use super::piece;
use super::scene::Faces;
use crate::janggi::{Role, Side};

pub const SIZE: i32 = 192;

pub fn draw() -> Canvas {
    let mut canvas = Canvas::new(SIZE, SIZE, Ink::Wood);
    piece::draw(&mut canvas, Role::General.of(Side::Cho), Faces::Hanja, 140, xy(SIZE / 2, SIZE / 2 - 4));
    canvas
}
