//! The pieces' characters as curves, for a board that is drawn elsewhere at any size.

use ab_glyph::{OutlineCurve, Point};

use super::font::{Font, Glyph};
use super::piece::face;
use super::scene::Faces;
use crate::janggi::Piece;

/// An SVG path, a thousand units to the em, with its middle at the origin.
pub fn face_outline(piece: Piece, faces: Faces) -> String {
    let Some(outline) = Font::Title.glyph(face(piece, faces)).and_then(Glyph::outline) else { return String::new() };
    let middle = outline.bounds.min + outline.bounds.max;
    let written = |point: &Point| format!("{:.0} {:.0}", point.x - middle.x / 2.0, middle.y / 2.0 - point.y);
    let mut path = String::new();
    let mut pen = None;
    for curve in outline.curves {
        let (letter, start, rest) = match curve {
            OutlineCurve::Line(start, end) => ('L', start, vec![end]),
            OutlineCurve::Quad(start, bend, end) => ('Q', start, vec![bend, end]),
            OutlineCurve::Cubic(start, first, second, end) => ('C', start, vec![first, second, end]),
        };
        if pen != Some(start) {
            path += &format!("M{}", written(&start));
        }
        path += &format!("{letter}{}", Vec::from_iter(rest.iter().map(written)).join(" "));
        pen = rest.last().copied();
    }
    path
}
