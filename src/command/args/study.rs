//! What follows `/replay`, `/review`, `/record` and `/games`.

use std::fmt;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use super::{Args, first_word, word, write_words};
use crate::chat::{GameId, ImportId};
use crate::janggi::fold;

/// How commands name a game: `g12` is one of this chat's, `f3.7` the seventh of a file that was sent to it.
/// `#3` is the third in the list that was shown last, and `p01af35c9` a position that was set up.
#[derive(Clone, Copy, Debug, PartialEq, Eq, derive_more::Display)]
pub enum GameRef {
    #[display("g{_0}")]
    Played(GameId),
    #[display("f{file}.{number}")]
    Imported { file: ImportId, number: u32 },
    #[display("#{_0}")]
    Listed(u32),
    #[display("p{_0:08x}")]
    Set(u32),
}

#[derive(Clone, Debug, PartialEq)]
pub enum ReplayRequest {
    /// Shows a game. `game` defaults to the one last viewed, or to the current one if `step` is also `None`.
    Game {
        game: Option<GameRef>,
        step: Option<ReplayStep>,
    },
    /// A file's game by its number, or else its list.
    File {
        file: ImportId,
        number: Option<u32>,
    },
    Paste(String),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ReplayStep {
    Ply(usize),
    Last,
    Animation,
    /// Shows the full text of the comments after this ply.
    Comments(usize),
}

#[derive(Clone, Copy, Debug, PartialEq, derive_more::Display)]
#[display("{}", word(*_0).unwrap_or_default())]
pub struct ReviewRequest(pub Option<GameRef>);

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum RecordRequest {
    One(Option<GameRef>, RecordFormat),
    /// The sender's games. Where they fill several files, `part` counts those from 1.
    All {
        part: u32,
        format: RecordFormat,
    },
    Unclear,
}

/// The format of an exported record. Stored jobs contain it, so no variant may be renamed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum RecordFormat {
    #[default]
    Cp949,
    Utf8,
    Pgn,
}

/// A page of the chat's games, or of a file's.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct GamesRequest {
    pub file: Option<ImportId>,
    pub page: u32,
}

impl GameRef {
    pub fn read(word: &str) -> Option<GameRef> {
        match word.split_once('.') {
            Some((file, number)) => Some(GameRef::Imported { file: read_file(file)?, number: number.parse().ok()? }),
            None if let Some(number) = word.strip_prefix('#') => number.parse().ok().map(GameRef::Listed),
            None if let Some(digits) = word.strip_prefix('p').filter(|digits| digits.len() == 8) => {
                u32::from_str_radix(digits, 16).ok().map(GameRef::Set)
            }
            None => Some(GameRef::Played(GameId(word.strip_prefix('g')?.parse().ok()?))),
        }
    }

    /// The game that a text starts with, and the rest of it.
    fn leading(text: &str) -> (Option<GameRef>, &str) {
        let (first, rest) = match first_word(text) {
            (sign, rest) if sign == "#" => (format!("#{}", first_word(rest).0), first_word(rest).1),
            words => words,
        };
        GameRef::read(first.trim_end_matches('번')).map_or((None, text), |game| (Some(game), rest))
    }

    /// Like `leading`, but also reads a bare number as a game's number in the last list.
    pub(super) fn or_number(text: &str) -> (Option<GameRef>, &str) {
        let (first, rest) = first_word(text);
        let number = first.trim_end_matches('번').parse();
        number.map_or_else(|_| GameRef::leading(text), |number| (Some(GameRef::Listed(number)), rest))
    }
}

fn read_file(word: &str) -> Option<ImportId> {
    word.strip_prefix('f')?.parse().ok().map(ImportId)
}

impl Serialize for GameRef {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl<'de> Deserialize<'de> for GameRef {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<GameRef, D::Error> {
        GameRef::read(&String::deserialize(deserializer)?).ok_or_else(|| de::Error::custom("not a game's name"))
    }
}

impl ReplayRequest {
    pub fn of(game: GameRef, step: Option<ReplayStep>) -> ReplayRequest {
        ReplayRequest::Game { game: Some(game), step }
    }
}

impl Args for ReplayRequest {
    fn read(text: &str) -> ReplayRequest {
        let (first, rest) = first_word(text);
        let number = fold(rest).trim_end_matches('번').parse().ok();
        if let Some(file) = read_file(&first).filter(|_| number.is_some() || rest.is_empty()) {
            return ReplayRequest::File { file, number };
        }
        let (game, rest) = GameRef::leading(text);
        let step = match fold(rest).as_str() {
            "" => None,
            "first" | "처음" => Some(ReplayStep::Ply(0)),
            "last" | "끝" => Some(ReplayStep::Last),
            "gif" | "움짤" => Some(ReplayStep::Animation),
            other
                if let Some((ply, "comments" | "해설")) = other.split_once(' ')
                    && let Ok(ply) = ply.trim_end_matches('수').parse() =>
            {
                Some(ReplayStep::Comments(ply))
            }
            other if let Ok(ply) = other.trim_end_matches(['수', '번']).parse() => Some(ReplayStep::Ply(ply)),
            _ => return ReplayRequest::Paste(text.to_owned()),
        };
        ReplayRequest::Game { game, step }
    }
}

impl fmt::Display for ReplayRequest {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            ReplayRequest::Game { game, step } => {
                let step = step.map(|step| match step {
                    ReplayStep::Ply(ply) => ply.to_string(),
                    ReplayStep::Last => "last".to_owned(),
                    ReplayStep::Animation => "gif".to_owned(),
                    ReplayStep::Comments(ply) => format!("{ply} comments"),
                });
                write_words(f, [word(*game), step])
            }
            ReplayRequest::File { file, number } => write_words(f, [Some(format!("f{file}")), word(*number)]),
            ReplayRequest::Paste(text) => f.write_str(text),
        }
    }
}

impl Args for ReviewRequest {
    fn read(text: &str) -> ReviewRequest {
        ReviewRequest(GameRef::or_number(text).0)
    }

    fn reads(text: &str) -> bool {
        GameRef::or_number(text).1.is_empty()
    }
}

impl Args for RecordRequest {
    fn read(text: &str) -> RecordRequest {
        let text = fold(text).replace('-', "");
        let mut words = Vec::from_iter(text.split_whitespace());
        let mut take = |names: &[&str]| words.extract_if(.., |word| names.contains(word)).count() > 0;
        let format = match (take(&["cp949", "gib"]), take(&["utf8"]), take(&["pgn"])) {
            (false, _, true) => RecordFormat::Pgn,
            (_, true, false) => RecordFormat::Utf8,
            (_, false, false) => RecordFormat::Cp949,
            (true, _, true) => return RecordRequest::Unclear,
        };
        match (take(&["all", "전부", "모두"]), GameRef::or_number(&words.join(" "))) {
            (false, (game, "")) => RecordRequest::One(game, format),
            (true, (None, "")) => RecordRequest::All { part: 1, format },
            (true, (Some(GameRef::Listed(part)), "")) => RecordRequest::All { part, format },
            _ => RecordRequest::Unclear,
        }
    }
}

impl fmt::Display for RecordRequest {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (games, format) = match *self {
            RecordRequest::One(game, format) => (word(game), format),
            RecordRequest::All { part, format } => (Some(format!("all {part}")), format),
            RecordRequest::Unclear => return f.write_str("?"),
        };
        write_words(f, [games, word(Some(["", "utf8", "pgn"][format as usize]))])
    }
}

impl Args for GamesRequest {
    fn read(text: &str) -> GamesRequest {
        let (first, rest) = first_word(text);
        let file = read_file(&first);
        let page = if file.is_some() { rest } else { &first };
        GamesRequest { file, page: page.trim_end_matches('쪽').parse().unwrap_or(1) }
    }

    fn reads(text: &str) -> bool {
        let (first, rest) = first_word(text);
        let page = fold(if read_file(&first).is_some() { rest } else { text });
        page.is_empty() || page.trim_end_matches('쪽').parse::<u32>().is_ok()
    }
}

impl fmt::Display for GamesRequest {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write_words(f, [self.file.map(|file| format!("f{file}")), Some(self.page.to_string())])
    }
}
