//! The names that most drawing code uses.

pub use super::canvas::Canvas;
pub use super::geometry::{Area, Xy, area, xy};
pub use super::palette::Ink;
pub use super::pen::{Pen, TextLine, drawable, name_or, write_paragraph};
pub use super::scene::*;
pub use super::shape::Shape;
pub use super::{page, piece};
pub use crate::janggi::{BySide, Piece, Point, Role, Side};
