//! Commands as they are typed.

use super::{Command, Name, wish};
use crate::janggi::fold;

/// What a message says, as far as commands go.
#[derive(Clone, Debug, PartialEq)]
pub enum Typed {
    Known(Command),
    /// A command, and words after it that it cannot read.
    Unread(Name, String),
    /// A slash and some other word.
    Unknown,
    Plain,
}

impl Typed {
    pub fn read(text: &str) -> Typed {
        let Some(text) = text.trim_start().strip_prefix(['/', '／']) else { return Typed::Plain };
        // A chat sends a tapped command without what follows a space, so a link to a page is `/help_pass`.
        if let Some((name, page)) = text.split_once('_')
            && !name.contains(char::is_whitespace)
            && Name::read(&fold(name)) == Some(Name::Help)
        {
            return Typed::Known(Name::Help.with(page));
        }
        // `/m7978` and `/길82` need no space.
        let end = text.find(|letter: char| letter.is_whitespace() || letter.is_numeric()).unwrap_or(text.len());
        let (word, rest) = text.split_at(end);
        let named = Name::read(fold(word).trim_end_matches(['!', '?', '.', '~']))
            .filter(|name| matches!(name, Name::Move | Name::Moves) || !rest.starts_with(char::is_numeric));
        // Also accept names with spaces, such as `/한 판 더` and `/판 보기`, which is how buttons spell them.
        let whole = || Name::read(&fold(text).replace(' ', "")).map(|name| name.with("")).or_else(|| wish::exact(text));
        match named {
            Some(name) if name.reads(rest) => Typed::Known(name.with(rest)),
            _ if let Some(command) = whole() => Typed::Known(command),
            Some(name) => Typed::Unread(name, rest.trim().to_owned()),
            None => Typed::Unknown,
        }
    }
}
