//! Canvases as PNG and GIF files.

pub mod gif_file;
pub mod lzw;
mod png_file;

pub use gif_file::gif;
pub use png_file::{Effort, Strips, png};
