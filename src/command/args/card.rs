//! What follows `/rules` and `/note`.

use std::fmt;

use super::{Args, first_word};
use crate::janggi::{Key, fold};

#[derive(Clone, Debug, PartialEq)]
pub enum RulesRequest {
    Show,
    /// The buttons for all rules.
    Edit,
    /// One rule's choices.
    Choices(Key),
    Change(RuleLine),
}

/// Changes to house rules. They are read against the card that they change.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct RuleLine(pub String);

#[derive(Clone, Debug, PartialEq)]
pub enum NoteRequest {
    List,
    Add(String),
    /// By its number from 1.
    Remove(usize),
}

impl Args for RulesRequest {
    fn read(text: &str) -> RulesRequest {
        let line = fold(text);
        match (line.as_str(), Key::read(&line)) {
            ("", _) => RulesRequest::Show,
            ("edit" | "바꾸기", _) => RulesRequest::Edit,
            (_, Some(key)) => RulesRequest::Choices(key),
            _ => RulesRequest::Change(RuleLine(line)),
        }
    }
}

impl fmt::Display for RulesRequest {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            RulesRequest::Show => "",
            RulesRequest::Edit => "edit",
            RulesRequest::Choices(key) => key.name(),
            RulesRequest::Change(line) => &line.0,
        })
    }
}

impl NoteRequest {
    /// What a reply to the list of notes starts with: the rest is a new note, whatever it looks like.
    pub const ADD: &str = "+";
}

impl Args for NoteRequest {
    fn read(text: &str) -> NoteRequest {
        let (word, rest) = first_word(text);
        let removed = match word.as_str() {
            "" => return NoteRequest::List,
            NoteRequest::ADD => return NoteRequest::Add(rest.to_owned()),
            "remove" | "delete" | "빼기" | "삭제" => fold(rest).parse().ok(),
            _ => word.strip_prefix('-').filter(|_| rest.is_empty()).and_then(|number| number.parse().ok()),
        };
        removed.map_or_else(|| NoteRequest::Add(text.to_owned()), NoteRequest::Remove)
    }
}

impl fmt::Display for NoteRequest {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            NoteRequest::List => Ok(()),
            NoteRequest::Add(note) => write!(f, "{} {note}", NoteRequest::ADD),
            NoteRequest::Remove(number) => write!(f, "-{number}"),
        }
    }
}
