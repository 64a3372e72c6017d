//! The referee's verdicts in words and as marks on a board: why a move is refused, where a piece can go, why it is mate.
//!
//! These are pure functions, which games, exercises and puzzles share.

mod cause;
mod marks;
mod purpose;
mod reach;
mod refusal;
pub mod search;
mod sight;
mod spoken;

use crate::chat::Html;
use crate::janggi::{Point, Position};
use crate::text::{Lang, say};

pub use cause::{cause, house_rule};
pub use marks::{Prospects, is_waiting, marks, merged, situation, verdict};
pub use purpose::{allows_mate, purpose, threatened_mate};
pub use reach::{reach, why_mate};
pub use refusal::{MoveRefusal, judge};
pub use search::{is_safe, lost_for_nothing};
pub use sight::Sight;
pub use spoken::{Meaning, understand};

/// A piece and its point in words, such as `02의 마`.
pub fn piece_on(lang: Lang, position: &Position, point: Point) -> Html {
    match position.piece_at(point) {
        Some(piece) => say!(lang, "lesson-piece-on", piece = piece, point = point),
        None => listed([point]),
    }
}

pub fn listed(points: impl IntoIterator<Item = Point>) -> Html {
    Html::join(points.into_iter().map(|point| Html::text(&point.to_string())), ", ")
}
