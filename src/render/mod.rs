//! Draws scenes as pictures. It knows nothing of chats or languages, and no scene can make it fail.
//!
//! Everything is composed in one palette from cached shapes, glyphs and pieces, so most of a picture's time goes
//! to compressing it. The caches and the empty boards hold 21 MB at most.

mod band;
mod board;
mod bracket;
mod cache;
mod canvas;
mod card;
mod champion;
mod crosstable;
mod diagram;
mod encode;
mod font;
mod geometry;
mod graph;
mod grid;
#[cfg(feature = "lab")]
pub mod lzw_benchmark;
mod marks;
mod mask;
mod numbers;
mod outline;
mod page;
mod palette;
mod pen;
mod piece;
mod ranking;
mod route;
#[cfg(any(test, feature = "lab"))]
mod sample_game;
mod scene;
mod setups;
mod shape;
mod smooth;
mod stroke;
#[cfg(test)]
mod tests;

pub use outline::face_outline;
pub use pen::name_or;
pub use scene::*;

use crate::janggi::{BySide, Position};
use canvas::Canvas;
use encode::Effort;

/// A board goes out with every move, to phones on any connection.
const MOST_BOARD_BYTES: usize = 80_000;

/// A scene as a PNG file.
pub fn png(scene: &Scene) -> Vec<u8> {
    let canvas = draw(scene);
    let encode = |effort: Effort| encode::png(&canvas, effort).expect("a canvas has pixels, and memory takes them");
    if !matches!(scene, Scene::Board(_)) {
        return encode(Effort::Quick);
    }
    let file = encode(Effort::InStrips(&board::CUTS));
    // Only a board that is crowded with marks gets this large.
    if file.len() > MOST_BOARD_BYTES { encode(Effort::Thorough) } else { file }
}

/// Boards as an animated GIF: a second each, and five for the last. With none, it shows the usual start.
///
/// A scene is taken only when its frame is drawn, so the caller can pause between frames.
pub fn gif<'a>(scenes: impl IntoIterator<Item = &'a BoardScene, IntoIter: ExactSizeIterator>) -> Vec<u8> {
    let scenes = scenes.into_iter();
    let count = scenes.len();
    let mut frames = scenes
        .enumerate()
        .map(|(index, scene)| if index + 1 == count { board::draw(scene) } else { board::draw(&without_turn(scene)) });
    let first = frames.next().unwrap_or_else(|| board::draw(&start(Faces::default())));
    encode::gif(first, frames).expect("boards are all one size, and writing to memory cannot fail")
}

/// Draws the empty board and the pieces now, so that the first move does not wait for them.
pub fn warm_up() {
    for faces in [Faces::Hanja, Faces::Hangul] {
        board::draw(&start(faces));
    }
}

fn draw(scene: &Scene) -> Canvas {
    match scene {
        Scene::Board(scene) => board::draw(scene),
        Scene::Setups(scene) => setups::draw(scene),
        Scene::Card(scene) => card::draw(scene),
        Scene::Diagram(scene) => diagram::draw(scene),
        Scene::Ranking(scene) => ranking::draw(scene),
        Scene::Graph(scene) => graph::draw(scene),
        Scene::Crosstable(scene) => crosstable::draw(scene),
        Scene::Bracket(scene) => bracket::draw(scene),
        Scene::Champion(scene) => champion::draw(scene),
    }
}

/// Bars that took turns to light up every second would flicker, and fill a quarter of an animation's file.
fn without_turn(scene: &BoardScene) -> BoardScene {
    let bars = BySide::from_fn(|side| Bar { badge: String::new(), ..scene.bars[side].clone() });
    BoardScene { bars, lit: None, ..scene.clone() }
}

fn start(faces: Faces) -> BoardScene {
    BoardScene {
        position: Position::default(),
        faces,
        bars: BySide::default(),
        lit: None,
        counter: String::new(),
        last_move: None,
        marks: Vec::new(),
        banner: None,
        flipped: false,
    }
}
