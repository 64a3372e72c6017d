//! Game records (기보) in the `.gib` format of Korean Janggi programs, and in PGN.
//!
//! [`read`] gives the games of a file, each as far as it can be read, and [`Record::write`] or
//! [`Record::write_pgn`] writes one.
//!
//! ```
//! use janggi_bot::janggi::Side;
//! use janggi_bot::record::{self, Encoding, Record};
//!
//! let file = "[초대국자 \"하늘\"]\n[대국결과 \"한 시간패\"]\n\n1. 79졸78 2. 12마33 {흔한 응수} 3. 08마87";
//! let record: Record = record::read(file.as_bytes())?.next().unwrap();
//! assert_eq!((record.player(Side::Cho), record.winner()), (Some("하늘"), Some(Side::Cho)));
//! assert_eq!(record.comments, [(2, "흔한 응수".to_owned())]);
//!
//! let again: Record = record::read(&record.write(Encoding::Cp949))?.next().unwrap();
//! assert_eq!(again.game, record.game);
//! # Ok::<(), record::FileError>(())
//! ```

mod damage;
mod draft;
mod encoding;
mod header;
mod lettered;
mod pgn;
mod plies;
mod reader;
mod replay;
mod result;
mod scanner;
mod start;
pub(crate) mod tags;
#[cfg(test)]
mod tests;
mod writer;

pub use damage::{Cause, Damage};
pub use encoding::Encoding;
pub use reader::{FileError, LARGEST_FILE, Records, read};

pub(crate) use start::letter;

use crate::janggi::{Game, Side};

/// One game with what is written about it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Record {
    /// The names and values of its tags, such as `대회명` and `대국일자`, in the file's order.
    pub tags: Vec<(String, String)>,
    /// The game, as far as it could be read. Its plies are judged by movement and check alone. Its rules are
    /// `bikjang=off repetition=off limit=none`, unless the record was written by [`Record::write`].
    pub game: Game,
    /// Each comment with the number of plies before it. Reading joins those at one ply with line breaks.
    pub comments: Vec<(usize, String)>,
    /// Why the rest of the game could not be read.
    pub damage: Option<Damage>,
    /// Whether no tag gave a side's setup, so that it was chosen to fit the moves.
    pub is_start_inferred: bool,
}

impl Record {
    /// A record with no tags and no comments.
    pub fn new(game: Game) -> Record {
        Record { tags: Vec::new(), game, comments: Vec::new(), damage: None, is_start_inferred: false }
    }

    /// The value of a tag.
    pub fn tag(&self, name: &str) -> Option<&str> {
        self.tags.iter().find(|tag| tag.0 == name).map(|tag| tag.1.as_str())
    }

    /// A player's name, unless it is missing, empty or unknown (`미상`, `?`).
    pub fn player(&self, side: Side) -> Option<&str> {
        self.tag(tags::PLAYERS[side]).or(self.tag(tags::PGN_PLAYERS[side])).filter(|name| tags::is_given(name))
    }
}

/// How the comment that holds the house rules begins.
const RULES_LEAD: &str = "우리 집 규칙: ";

/// The comment that stands for an accepted bikjang. Other programs know no such ply, and pass over a comment.
const BIKJANG_ACCEPTED: &str = "빅장 받기";
