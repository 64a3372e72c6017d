//! What follows `/score`.

use std::fmt;

use super::{Args, first_word};
use crate::janggi::{Armies, Piece, Role, Side};
use crate::words::{CountError, count};

#[derive(Clone, Debug, PartialEq)]
pub enum ScoreRequest {
    Game,
    List {
        typed: String,
        left: Result<Armies, CountError>,
    },
    /// The buttons for counting, which start from these pieces.
    Counter(Armies),
    /// A tap on one of the counting buttons, which counts one such piece fewer.
    Fewer(Piece),
}

impl Args for ScoreRequest {
    fn read(text: &str) -> ScoreRequest {
        let (first, rest) = first_word(text);
        match first.as_str() {
            "" => ScoreRequest::Game,
            "count" | "세기" if rest.is_empty() => ScoreRequest::Counter(Armies::whole()),
            "count" if let Some(armies) = from_digits(rest) => ScoreRequest::Counter(armies),
            "fewer" if let Some(piece) = all_pieces().find(|&piece| name(piece) == rest) => ScoreRequest::Fewer(piece),
            _ => ScoreRequest::List { typed: text.to_owned(), left: count(text) },
        }
    }
}

impl fmt::Display for ScoreRequest {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            ScoreRequest::Game => Ok(()),
            ScoreRequest::List { typed, .. } => f.write_str(typed),
            ScoreRequest::Counter(armies) => {
                write!(f, "count {}", String::from_iter(all_pieces().map(|piece| armies.count(piece).to_string())))
            }
            ScoreRequest::Fewer(piece) => write!(f, "fewer {}", name(*piece)),
        }
    }
}

fn all_pieces() -> impl Iterator<Item = Piece> {
    Side::ALL.into_iter().flat_map(|side| Role::ALL.map(|role| role.of(side)))
}

fn name(piece: Piece) -> String {
    format!("{} {}", piece.side.name(), piece.role.name())
}

fn from_digits(text: &str) -> Option<Armies> {
    let counts: Vec<u32> = text.chars().map(|digit| digit.to_digit(10)).collect::<Option<_>>()?;
    let count = |piece: Piece| counts[piece.side as usize * Role::ALL.len() + piece.role as usize];
    (counts.len() == all_pieces().count()).then(|| Armies::from_fn(count))
}
