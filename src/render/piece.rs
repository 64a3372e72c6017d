//! The octagonal pieces. Cho's are dark with light letters and Han's light with dark ones, so hue is not needed.

use std::sync::Arc;

use image::GrayImage;
use imageproc::filter::box_filter;

use super::cache::Cache;
use super::canvas::Canvas;
use super::geometry::{Xy, xy};
use super::palette::Ink;
use super::pen::Pen;
use super::scene::Faces;
use super::stamp::{Shape, Stamp, rasterize};
use crate::janggi::{Piece, Role, Side};

/// Draws a piece `width` pixels across, with its face centred on a place.
pub fn draw(canvas: &mut Canvas, piece: Piece, faces: Faces, width: i32, centre: Xy) {
    static SPRITES: Cache<(Piece, Faces, i32), Sprite> = Cache::new(3 << 20, Sprite::bytes);
    let sprite: Arc<Sprite> = SPRITES.get((piece, faces, width), || Sprite::new(piece, faces, width));
    canvas.paint(&sprite.body.shadow, centre, Ink::Night);
    canvas.paint(&sprite.body.edge, centre, sprite.edge_ink);
    let mut rest: &[u8] = &sprite.pixels;
    for run in &sprite.body.inside.runs {
        let (row, below): (&[u8], &[u8]) = rest.split_at(run.length.into());
        canvas.copy(row, centre.shifted(run.x.into(), run.y.into()));
        rest = below;
    }
}

/// The even width of a piece on a board whose rows are `cell` apart.
pub fn width(role: Role, cell: i32) -> i32 {
    let percent: i32 = match role {
        Role::General => 105,
        Role::Guard | Role::Soldier => 74,
        _ => 88,
    };
    (cell * percent + 100) / 200 * 2
}

/// The character on a piece.
pub fn face(piece: Piece, faces: Faces) -> char {
    match (faces, piece.role, piece.side) {
        (Faces::Hangul, Role::General, Side::Cho) => '초',
        (Faces::Hangul, Role::General, Side::Han) => '한',
        (Faces::Hangul, ..) => piece.hangul(),
        (Faces::Hanja, Role::General, Side::Han) => '漢',
        (Faces::Hanja, Role::Soldier, Side::Han) => '兵',
        (Faces::Hanja, role, _) => ['楚', '士', '車', '包', '馬', '象', '卒'][role as usize],
    }
}

/// How thick a piece looks.
pub fn depth(width: i32) -> i32 {
    (width + 8) / 16
}

struct Sprite {
    body: Arc<Body>,
    edge_ink: Ink,
    /// The pixels of the body's inside, run after run.
    pixels: Vec<u8>,
}

impl Sprite {
    fn new(piece: Piece, faces: Faces, width: i32) -> Sprite {
        static BODIES: Cache<i32, Body> = Cache::new(1 << 20, Body::bytes);
        let body: Arc<Body> = BODIES.get(width, || Body::new(width));
        let [edge_ink, wall, bevel, top, rim, letter]: [Ink; 6] = match piece.side {
            Side::Cho => [Ink::ChoDark, Ink::ChoDark, Ink::ChoLight, Ink::Cho, Ink::ChoLight, Ink::Paper],
            Side::Han => [Ink::Line, Ink::Bone, Ink::White, Ink::Paper, Ink::HanPale, Ink::Han],
        };
        let mut canvas: Canvas = Canvas::new(2 * width, 2 * width, edge_ink);
        let centre: Xy = xy(width, width);
        for down in [depth(width), depth(width) / 2] {
            canvas.shape(Shape::Octagon(width - 2), centre.shifted(0, down), wall);
        }
        canvas.shape(Shape::Octagon(width - 2), centre, bevel);
        canvas.shape(Shape::Octagon(width - 4), centre.shifted(0, 1), top);
        // A small piece needs all of its face for the letter.
        let roomy: bool = width >= 48;
        if roomy {
            let ring: i32 = width - width / 14 * 2;
            canvas.shape(Shape::Octagon(ring), centre, rim);
            canvas.shape(Shape::Octagon(ring - 2 - width / 60 * 2), centre, top);
        }
        let pen: Pen = Pen::title(width * if roomy { 64 } else { 70 } / 100, letter);
        pen.line(&face(piece, faces).to_string()).write_around(&mut canvas, centre);

        let mut pixels: Vec<u8> = Vec::new();
        for run in &body.inside.runs {
            pixels.extend_from_slice(canvas.span(width + run.x as i32, width + run.y as i32, run.length.into()));
        }
        Sprite { body, edge_ink, pixels }
    }

    fn bytes(&self) -> usize {
        self.pixels.capacity() + self.body.bytes()
    }
}

/// The outline that all pieces of one width share.
struct Body {
    shadow: Stamp,
    edge: Stamp,
    inside: Stamp,
}

impl Body {
    fn new(width: i32) -> Body {
        let depth: i32 = depth(width);
        let mut outlines: Vec<Vec<ab_glyph::Point>> = Shape::Octagon(width).outlines();
        for corner in outlines.iter_mut().flatten().filter(|corner| corner.y > 0.0) {
            corner.y += depth as f32;
        }
        let (mask, corner): (GrayImage, Xy) = rasterize(&outlines, 2 * depth + 1);
        let (inside, edge): (Vec<_>, Vec<_>) =
            Stamp::from_mask(&mask, corner).runs.into_iter().partition(|run| run.is_opaque());

        let blur: u32 = (depth as u32).div_ceil(2);
        let mut shadow: GrayImage = box_filter(&mask, blur, blur);
        let fall: usize = (depth as usize * 2 / 3) * mask.width() as usize + depth as usize / 3;
        // What the piece hides need not be painted.
        for (grey, hidden) in shadow.iter_mut().zip(&mask.as_raw()[fall..]) {
            *grey = if *hidden >= 250 { 0 } else { *grey / 3 };
        }
        let shadow: Stamp = Stamp::from_mask(&shadow, corner.shifted(depth / 3, depth * 2 / 3));
        Body { shadow, edge: Stamp { runs: edge }, inside: Stamp { runs: inside } }
    }

    fn bytes(&self) -> usize {
        self.shadow.bytes() + self.edge.bytes() + self.inside.bytes()
    }
}
