//! The octagonal pieces. Cho's are dark with light letters and Han's light with dark ones, so hue is not needed.
//! Han's have a broad red rim and heavier letters, which make them stand out from the wood as much as Cho's do.

use std::sync::Arc;

use image::{GenericImageView, GrayImage, imageops};
use imageproc::filter::box_filter;

use super::cache::Cache;
use super::mask::{Mask, Run, Stamp};
use super::prelude::*;

/// Draws a piece `width` pixels across, with its face centred on a place.
pub fn draw(canvas: &mut Canvas, piece: Piece, faces: Faces, width: i32, centre: Xy) {
    static SPRITES: Cache<(Piece, Faces, i32), Sprite> = Cache::new(3 << 20, Sprite::bytes);
    let sprite = SPRITES.get((piece, faces, width), || Sprite::new(piece, faces, width));
    canvas.paint(sprite.body.shadow.clone(), centre, Ink::Night);
    canvas.paint(sprite.body.edge.clone(), centre, sprite.edge_ink);
    canvas.stamp(sprite.inside.clone(), centre);
}

/// The even width of a piece on a board whose rows are `cell` apart.
pub fn width(role: Role, cell: i32) -> i32 {
    let percent = match role {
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
    inside: Arc<Stamp>,
}

impl Sprite {
    fn new(piece: Piece, faces: Faces, width: i32) -> Sprite {
        static BODIES: Cache<i32, Body> = Cache::new(1 << 20, Body::bytes);
        let body = BODIES.get(width, || Body::new(width));
        let [edge_ink, wall, bevel, top, rim, letter] = match piece.side {
            Side::Cho => [Ink::ChoDark, Ink::ChoDark, Ink::ChoLight, Ink::Cho, Ink::ChoLight, Ink::Paper],
            Side::Han => [Ink::HanDark, Ink::HanDark, Ink::Han, Ink::Han, Ink::Paper, Ink::Han],
        };
        let mut canvas = Canvas::new(2 * width, 2 * width, edge_ink);
        let centre = xy(width, width);
        for down in [depth(width), depth(width) / 2] {
            canvas.shape(Shape::Octagon(width - 2), centre.shifted(0, down), wall);
        }
        canvas.shape(Shape::Octagon(width - 2), centre, bevel);
        canvas.shape(Shape::Octagon(width - 4), centre.shifted(0, 1), top);
        // A small piece needs all of its face for the letter.
        let roomy = width >= 48;
        let ring = width - (width / 14).max(2) * 2;
        if roomy || piece.side == Side::Han {
            canvas.shape(Shape::Octagon(ring), centre, rim);
        }
        if roomy && piece.side == Side::Cho {
            canvas.shape(Shape::Octagon(ring - 2 - width / 60 * 2), centre, top);
        }
        let face = Pen::title(width * if roomy { 64 } else { 70 } / 100, letter).line(&face(piece, faces).to_string());
        face.write_around(&mut canvas, centre);
        if roomy && piece.side == Side::Han {
            // Dark strokes on a light ground look thinner than light ones on a dark.
            face.write_around(&mut canvas, centre.shifted(0, 1));
        }
        Sprite { inside: canvas.cut(&body.inside, centre).into(), body, edge_ink }
    }

    fn bytes(&self) -> usize {
        self.inside.bytes() + self.body.bytes()
    }
}

/// The outline that all pieces of one width share.
struct Body {
    shadow: Arc<Mask>,
    edge: Arc<Mask>,
    inside: Mask,
}

impl Body {
    fn new(width: i32) -> Body {
        let depth = depth(width);
        let margin = 2 * depth;
        let top_left = xy(-width / 2 - margin, -width / 2 - margin);
        let silhouette = silhouette(width, margin);
        let (inside, edge) = Mask::from_image(&silhouette, top_left).runs.iter().copied().partition(Run::is_opaque);

        let blur = (depth as u32).div_ceil(2);
        let mut fallen = GrayImage::new(silhouette.width(), silhouette.height());
        imageops::replace(&mut fallen, &silhouette, (depth / 3).into(), (depth * 2 / 3).into());
        let mut shadow = box_filter(&fallen, blur, blur);
        // What the piece hides need not be painted.
        for (grey, cover) in shadow.iter_mut().zip(silhouette.iter()) {
            *grey = if *cover >= 250 { 0 } else { *grey / 3 };
        }
        Body {
            shadow: Mask::from_image(&shadow, top_left).into(),
            edge: Mask::new(edge).into(),
            inside: Mask::new(inside),
        }
    }

    fn bytes(&self) -> usize {
        self.shadow.bytes() + self.edge.bytes() + self.inside.bytes()
    }
}

/// A piece's face and the wall below it, in white, with a margin all round.
fn silhouette(width: i32, margin: i32) -> GrayImage {
    let octagon = Shape::Octagon(width).image();
    let upper_half = octagon.view(0, 0, octagon.width(), octagon.height() / 2);
    let mut image = GrayImage::new((width + 2 * margin) as u32, (width + depth(width) + 2 * margin) as u32);
    imageops::replace(&mut image, &octagon, margin.into(), (margin + depth(width)).into());
    imageops::replace(&mut image, &*upper_half, margin.into(), margin.into());
    image
}
