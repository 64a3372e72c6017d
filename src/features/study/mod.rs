//! Looking back at games and positions with the engine: the viewer, reviews, analysis, openings and `/why`.

pub mod analysis;
pub mod board;
pub mod buttons;
pub mod coach;
pub mod graph;
pub mod openings;
pub mod replay;
pub mod review;
#[cfg(test)]
mod tests;
pub mod wording;
