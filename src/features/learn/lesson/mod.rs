//! What is taught: help pages, the guide, exercises, and verdicts on questions about moves.
//!
//! These are pure functions. They ask the referee about every move that they show.

mod diagram;
mod exercise;
mod facts;
mod first_course;
mod fit;
mod guide;
mod help;
mod link;
mod moves;
mod newcomer_pictures;
mod pictures;
mod play_pictures;
mod restating;
mod staging;
mod tactics;
mod task;
#[cfg(test)]
mod tests;
mod threats;
mod topic_text;
mod trial;
mod verdict;

use crate::chat::Html;
use crate::janggi::Rules;
use crate::render::{Faces, Scene};
use crate::text::Lang;

pub use exercise::{COURSES, EXERCISES, attempt, exercise, exercise_hint};
pub use facts::facts;
pub use guide::guide;
pub use help::{PIECES, help};
pub use link::Link;
pub use moves::{Marked, PieceQuery, moves};
pub use verdict::verdict;

/// Who is being taught.
#[derive(Clone, Copy, Debug)]
pub struct Reader {
    pub lang: Lang,
    pub faces: Faces,
    /// The house rules in force in this chat.
    pub rules: Rules,
}

/// One screen of teaching.
#[derive(Clone, Debug)]
pub struct Sheet {
    /// At most 1,000 UTF-16 units, so that it fits under a picture.
    pub text: Html,
    pub scene: Option<Scene>,
    /// Rows of buttons.
    pub links: Vec<Vec<Link>>,
}
