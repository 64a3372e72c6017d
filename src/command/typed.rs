//! Commands as they are typed.

use super::{Command, Name};
use crate::janggi::fold;

/// What a message says, as far as commands go.
#[derive(Clone, Debug, PartialEq)]
pub enum Typed {
    Known(Command),
    /// A slash and some other word.
    Unknown,
    Plain,
}

impl Typed {
    pub fn read(text: &str) -> Typed {
        let Some(text) = text.trim_start().strip_prefix(['/', '／']) else { return Typed::Plain };
        // A chat sends a tapped command without what follows a space, so a link to a page is `/help_pass`.
        if let Some(page) = text.strip_prefix("help_") {
            return Typed::Known(Name::Help.with(page));
        }
        // `/m7978` and `/길82` need no space.
        let end = text.find(|letter: char| letter.is_whitespace() || letter.is_numeric()).unwrap_or(text.len());
        let (word, rest) = text.split_at(end);
        let command = match Name::read(fold(word).trim_end_matches(['!', '?', '.', '~'])) {
            Some(name @ (Name::Move | Name::Moves)) => Some(name.with(rest)),
            Some(name) if !rest.starts_with(char::is_numeric) => Some(name.with(rest)),
            // `/한 판 더`, as its button spells it.
            _ => Name::read(&fold(text).replace(' ', "")).map(|name| name.with("")),
        };
        command.map_or(Typed::Unknown, Typed::Known)
    }
}
