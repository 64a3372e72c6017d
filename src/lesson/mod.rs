//! Everything that teaches: help, the guide, exercises, the marks on a board and the reasons for a refusal.
//!
//! These are pure functions. Whatever they show of a piece's moves, they have asked the referee.

mod diagram;
mod exercise;
mod guide;
mod help;
mod marks;
mod mate;
mod moves;
mod pictures;
mod refusal;
#[cfg(test)]
mod tests;
mod topic;

use crate::chat::Html;
use crate::janggi::{Point, Position, Rules};
use crate::render::{Faces, Scene};
use crate::text::{Lang, label, say};

pub use exercise::{EXERCISES, Exercise, attempt, exercise};
pub use guide::guide;
pub use help::help;
pub use marks::{marks, situation};
pub use mate::why_mate;
pub use moves::{Marked, moves, reach};
pub use refusal::{Refused, judge};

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

/// A button to another screen.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Link {
    pub label: String,
    /// Its typed twin without the slash, in ASCII: `help horse`.
    pub command: String,
}

impl Link {
    /// The button for a command that always has the same label.
    fn to(lang: Lang, command: &str) -> Link {
        Link { label: label!(lang, format!("lesson-link-{}", command.replace(' ', "-"))), command: command.to_owned() }
    }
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
