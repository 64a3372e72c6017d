//! The arguments of commands. Parsing never fails: nonsense becomes a value that says so, since only the handler knows
//! whether another refusal comes first. Each value displays as text that parses back to the same value.

mod analysis;
mod answer;
mod card;
mod chat;
mod club;
mod lessons;
mod moves;
mod opening;
mod result;
mod rules_link;
mod score;
mod span;
mod study;
mod void;

use std::fmt;

pub use analysis::{PlacingError, PositionRequest, RetryRequest};
pub use answer::AnswerRequest;
pub use card::{NoteMark, NoteRequest, RuleLine, RulesRequest};
pub use chat::{Confirmation, LanguageChoice, Setting, SettingsRequest, StartRequest};
pub use club::{ContestRequest, ContestTerms, Manner, Reported, Season, TablesRequest};
pub use lessons::{LearnRequest, Numbered, PieceQuestion, PuzzleRequest, PuzzleStep};
pub use moves::{Consent, MoveText, SetupChoice};
pub use opening::{ComputerRequest, InviteRequest, Seats, SideChoice, Start, TableOptions};
pub use result::{CountsFor, ResultRequest};
pub use score::ScoreRequest;
pub use span::Span;
pub use study::{GameRef, GamesRequest, RecordFormat, RecordRequest, ReplayRequest, ReplayStep, ReviewRequest};
pub use void::VoidRequest;

use crate::janggi::fold;

pub trait Args: fmt::Display {
    fn read(text: &str) -> Self;

    /// Returns `false` if `read` would silently ignore some of the words.
    fn reads(_text: &str) -> bool {
        true
    }
}

/// Any text, as it was typed.
#[derive(Clone, Debug, PartialEq)]
pub struct Words(pub String);

impl Args for Words {
    fn read(text: &str) -> Words {
        Words(text.to_owned())
    }
}

impl fmt::Display for Words {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

/// The first word, folded for comparing, and the rest as it was typed.
fn first_word(text: &str) -> (String, &str) {
    let (word, rest) = text.trim().split_once(char::is_whitespace).unwrap_or((text.trim(), ""));
    (fold(word), rest.trim())
}

/// Writes the words that are there, with spaces between them.
fn write_words(f: &mut fmt::Formatter<'_>, words: impl IntoIterator<Item = Option<String>>) -> fmt::Result {
    let words: Vec<String> = words.into_iter().flatten().filter(|word| !word.is_empty()).collect();
    f.write_str(&words.join(" "))
}

fn word(value: Option<impl ToString>) -> Option<String> {
    value.map(|value| value.to_string())
}
