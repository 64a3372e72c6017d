//! Looking back at games and positions with the engine: the viewer, reviews, analysis and `/why`.

pub mod analysis;
pub mod board;
pub mod buttons;
pub mod coach;
mod formation;
pub mod graph;
pub mod replay;
pub mod review;
#[cfg(test)]
mod tests;
pub mod wording;
