//! Everything that teaches: help, the guide, exercises, the marks on a board and the reasons for a refusal.
//!
//! These are pure functions. Whatever they show of a piece's moves, they have asked the referee.

mod cause;
mod diagram;
mod exercise;
mod facts;
mod first_course;
mod fit;
mod formation;
mod guide;
mod help;
mod link;
mod loss;
mod marks;
mod mate;
mod moves;
mod newcomer_pictures;
mod pictures;
mod play_pictures;
mod query;
mod reach;
mod refusal;
mod restating;
mod search;
mod sight;
mod spoken;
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
use crate::janggi::{Point, Position, Rules};
use crate::render::{Faces, Scene};
use crate::text::{Lang, say};

pub use exercise::{COURSES, EXERCISES, attempt, exercise, exercise_hint};
pub use facts::facts;
pub use formation::formation;
pub use guide::guide;
pub use help::help;
pub use link::{Destination, Link};
pub use loss::{is_safe, lost_for_nothing};
pub use marks::{marks, situation};
pub use mate::why_mate;
pub use moves::{Marked, PieceQuery, moves};
#[cfg(feature = "lab")]
pub use query::fitted;
pub use query::{Chapter, Choice, GuidePage, HelpPage, Topic, words};
pub use reach::reach;
pub use refusal::{Refused, judge};
pub use sight::Sight;
pub use spoken::{Meaning, understand};
pub use verdict::verdict;

/// Who is being taught.
#[derive(Clone, Copy, Debug)]
pub struct Reader {
    pub lang: Lang,
    pub faces: Faces,
    /// This chat's card.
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

/// A piece and its point in words, such as `02의 마`.
fn piece_on(lang: Lang, position: &Position, point: Point) -> Html {
    match position.piece_at(point) {
        Some(piece) => say!(lang, "lesson-piece-on", piece = piece, point = point),
        None => listed([point]),
    }
}

fn listed(points: impl IntoIterator<Item = Point>) -> Html {
    Html::join(points.into_iter().map(|point| Html::text(&point.to_string())), ", ")
}
