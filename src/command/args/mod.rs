//! The arguments of commands. Parsing never fails: nonsense becomes a value that says so, since only the handler knows
//! whether another refusal comes first. Each value displays as text that parses back to the same value.

mod analysis;
mod card;
mod chat;
mod club;
mod computer;
mod lessons;
mod moves;
mod opening;
mod openings;
mod result;
mod rooms;
mod score;
mod study;

use std::fmt;
use std::ops::RangeInclusive;
use std::time::Duration;

use crate::janggi::fold;

pub use analysis::{PlacingError, PositionRequest, RetryRequest};
pub use card::{NoteMark, NoteRequest, OddsRequest, RuleLine, RulesRequest, Signature, TitleRequest};
pub use chat::{AnswerRequest, ChatsRequest, Confirmation, LanguageChoice, Setting, SettingsRequest, StartRequest};
pub use club::{ContestRequest, ContestTerms, Manner, Reported, Season, TablesRequest};
pub use computer::{ComputerGame, ComputerRequest, FormationWish, Rank};
pub use lessons::{LearnRequest, Numbered, PieceQuestion, PuzzleRequest, PuzzleStep};
pub use moves::{Consent, MoveText, SetupChoice};
pub use opening::{InviteRequest, Seats, SideChoice, Start, TableOptions};
pub use openings::{LineStart, OpeningRequest};
pub use result::{CountsFor, ResultRequest, VoidRequest};
pub use rooms::{MemberAction, RoomRequest};
pub use score::ScoreRequest;
pub use study::{GameRef, GamesRequest, RecordFormat, RecordRequest, ReplayRequest, ReplayStep, ReviewRequest};

pub trait Args: fmt::Display {
    fn read(text: &str) -> Self;

    /// Returns `false` if `read` would silently ignore some of the words.
    fn reads(_text: &str) -> bool {
        true
    }
}

/// Arguments that are understood whole or not at all. Text that is not understood is read as the default.
pub trait StrictArgs: Default + fmt::Display {
    fn understood(text: &str) -> Option<Self>;
}

impl<T: StrictArgs> Args for T {
    fn read(text: &str) -> T {
        T::understood(text).unwrap_or_default()
    }

    fn reads(text: &str) -> bool {
        T::understood(text).is_some()
    }
}

/// Any text, as it was typed.
#[derive(Clone, Debug, PartialEq, derive_more::Display)]
pub struct Words(pub String);

impl Args for Words {
    fn read(text: &str) -> Words {
        Words(text.to_owned())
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

const UNITS: [(&str, u64); 10] = [
    ("s", 1),
    ("초", 1),
    ("m", 60),
    ("분", 60),
    ("h", 3_600),
    ("시간", 3_600),
    ("d", 86_400),
    ("일", 86_400),
    ("w", 604_800),
    ("주", 604_800),
];

/// A length of time as it was typed, which may be empty.
#[derive(Clone, Debug, Default, PartialEq, derive_more::Display)]
pub struct Span(pub String);

impl Span {
    /// The duration, if the text can be read and is within `allowed`.
    pub fn within(&self, allowed: RangeInclusive<Duration>) -> Option<Duration> {
        let length =
            |(unit, seconds): (&str, u64)| Some(u64::from(self.0.strip_suffix(unit)?.parse::<u32>().ok()?) * seconds);
        UNITS.into_iter().find_map(length).map(Duration::from_secs).filter(|length| allowed.contains(length))
    }

    /// Reads `name=span` for any of these names. A name alone gives an empty span.
    pub(super) fn after(word: &str, names: &[&str]) -> Option<Span> {
        let (name, span) = word.split_once('=').unwrap_or((word, ""));
        names.contains(&name).then(|| Span(span.to_owned()))
    }

    pub(super) fn named(&self, name: &str) -> String {
        if self.0.is_empty() { name.to_owned() } else { format!("{name}={self}") }
    }
}
