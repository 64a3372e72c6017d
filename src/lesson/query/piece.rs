//! What follows `/moves`.

use std::fmt;

use super::grammar::mentions;
use super::words::words;
use crate::janggi::{BySide, Point, Role, Side, Written, fold};

const KOREAN_SIDES: BySide<&str> = BySide { cho: "초", han: "한" };

/// The pieces that a question is about, before a position gives it meaning. It displays as words that ask the same.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum PieceQuery {
    /// The piece on a point.
    At(Point),
    /// Every piece of a kind.
    Kind {
        role: Role,
        whose: Whose,
    },
    /// Two digits that are no point.
    OffBoard(String),
    Unclear,
}

/// Someone who is not playing asks for the side to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Whose {
    Own,
    Opponents,
    Of(Side),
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
        let words = words(&text);
        let role = mentions(&words).first().map(|it| it.role).or(Role::from_word(&text));
        let Some(role) = role else { return PieceQuery::Unclear };
        let has = |names: &[&str]| {
            words.iter().any(|word| names.contains(&word.trim_end_matches(['의', 's']).trim_end_matches("나라")))
        };
        let whose = match Side::ALL.into_iter().find(|&side| has(&[side.name(), KOREAN_SIDES[side]])) {
            Some(side) => Whose::Of(side),
            None if text.contains("상대") || has(&["적", "opponent", "enemy", "their"]) => Whose::Opponents,
            None => Whose::Own,
        };
        PieceQuery::Kind { role, whose }
    }
}

impl fmt::Display for PieceQuery {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            PieceQuery::At(point) => point.fmt(f),
            PieceQuery::Kind { role, whose: Whose::Own } => f.write_str(role.name()),
            PieceQuery::Kind { role, whose: Whose::Opponents } => write!(f, "their {}", role.name()),
            PieceQuery::Kind { role, whose: Whose::Of(side) } => write!(f, "{} {}", role.name(), side.name()),
            PieceQuery::OffBoard(digits) => f.write_str(digits),
            PieceQuery::Unclear => Ok(()),
        }
    }
}
