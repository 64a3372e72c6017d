//! Draws scenes as pictures. It knows nothing of chats or languages, and no scene can make it fail.
//!
//! Everything is composed in one palette from cached shapes, glyphs and pieces, so most of a picture's time goes
//! to compressing it. The caches and the empty boards hold 21 MB at most.

mod band;
pub mod board;
mod cache;
pub mod canvas;
pub mod diagram;
mod encode;
mod font;
pub mod geometry;
mod grid;
pub mod icon;
#[cfg(feature = "lab")]
pub mod lzw_benchmark;
mod marks;
mod mask;
mod numbers;
mod outline;
pub mod page;
pub mod palette;
pub mod pen;
pub mod piece;
pub mod prelude;
mod route;
#[cfg(any(test, feature = "lab"))]
mod sample_game;
mod scene;
pub mod setups;
pub mod shape;
mod smooth;
mod stroke;
#[cfg(test)]
mod tests;
pub mod turn;

pub use outline::face_outline;
pub use pen::name_or;
pub use scene::*;

use crate::janggi::{BySide, Position};
use canvas::Canvas;
use encode::Effort;

/// A board goes out with every move, to phones on any connection.
const MOST_BOARD_BYTES: usize = 80_000;

/// The PNG file of a canvas on which this scene has been drawn.
pub fn encode_png(scene: &Scene, canvas: &Canvas) -> Vec<u8> {
    let encode = |effort: Effort| encode::png(canvas, effort).expect("a canvas has pixels, and memory takes them");
    if !matches!(scene, Scene::Board(_)) {
        return encode(Effort::Quick);
    }
    // Only a board that is crowded with words or marks needs more than the first effort.
    let mut files = [Effort::InStrips(&board::STRIPS), Effort::Quick].into_iter().map(encode);
    files.find(|file| file.len() <= MOST_BOARD_BYTES).unwrap_or_else(|| encode(Effort::Thorough))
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
