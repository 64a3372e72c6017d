//! What follows `/moves`.

use std::fmt;

use super::words::{roles, words};
use crate::janggi::{BySide, Point, Role, Side, Written, fold};

const KOREAN_SIDES: BySide<&str> = BySide { cho: "초", han: "한" };

/// The pieces that a question is about, before a position gives it meaning. It displays as words that ask the same.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum PieceQuery {
    /// The piece on a point.
    At(Point),
    /// Every piece of a kind. With no side, those of the side to move.
    Kind {
        role: Role,
        side: Option<Side>,
    },
    /// Two digits that are no point.
    OffBoard(String),
    Unclear,
}

impl PieceQuery {
    pub fn read(text: &str) -> PieceQuery {
        let text = fold(text);
        let point_among_words = || text.split(|letter: char| !letter.is_ascii_alphanumeric()).find_map(Written::point);
        if let Some(point) = Written::point(&text).or_else(point_among_words) {
            return PieceQuery::At(point);
        }
        if text.len() == 2 && text.bytes().all(|digit| digit.is_ascii_digit()) {
            return PieceQuery::OffBoard(text);
        }
        let Some(role) = roles(&words(&text)).next() else { return PieceQuery::Unclear };
        let is_named = |&side: &Side| text.split(' ').any(|word| word == side.name() || word == KOREAN_SIDES[side]);
        PieceQuery::Kind { role, side: Side::ALL.into_iter().find(is_named) }
    }
}

impl fmt::Display for PieceQuery {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            PieceQuery::At(point) => point.fmt(f),
            PieceQuery::Kind { role, side: None } => f.write_str(role.name()),
            PieceQuery::Kind { role, side: Some(side) } => write!(f, "{} {}", role.name(), side.name()),
            PieceQuery::OffBoard(digits) => f.write_str(digits),
            PieceQuery::Unclear => Ok(()),
        }
    }
}
