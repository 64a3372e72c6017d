//! Canvases as PNG and GIF files.
//!
//! The `png` and `gif` crates write the files, but the pixels are compressed here. Nine in ten are the same as the
//! one above, or as in the frame before, and general compressors spend most of their time visiting those.
//! `tests/benchmark.rs` measures what that is worth.

mod bits;
pub mod change;
mod deflate;
mod gif_file;
mod huffman;
pub mod lzw;
mod png_file;
mod prefix;
mod token;

pub use gif_file::gif;
pub use png_file::{Effort, Strips, png};
