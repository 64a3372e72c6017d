//! Draws scenes as pictures.

mod scene;

pub use scene::*;
