//! What follows `/help`, `/guide`, `/moves`, `/learn` and `/puzzle`.

use std::fmt;

use super::{Args, MoveText, first_word, word, write_words};
use crate::janggi::{Point, Written, fold};
use crate::words::pages::{GuidePage, HelpPage};

#[derive(Clone, Debug, PartialEq, derive_more::Display)]
#[display("{typed}")]
pub struct PieceQuestion {
    pub typed: String,
    /// The help page to show if no game is running. It is `None` for a point alone, which needs a game.
    pub help: Option<HelpPage>,
}

/// The arguments of `/learn`. With no number, they mean the person's open exercise, or else their next one.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct LearnRequest {
    pub number: Option<Numbered>,
    /// Whether it asks for the second course.
    pub tactics: bool,
    pub answer: Option<MoveText>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum PuzzleRequest {
    /// A mate in so many moves, or in any number.
    New(Option<u8>),
    Daily(bool),
    /// Works on a puzzle. With no number, it is the one that was last posed here.
    Work {
        number: Option<Numbered>,
        step: PuzzleStep,
    },
}

#[derive(Clone, Debug, PartialEq)]
pub enum PuzzleStep {
    Show,
    Solution,
    Answer(MoveText),
}

/// An exercise or a puzzle by the number that people see, which counts from 1: `#3`.
#[derive(Clone, Copy, Debug, PartialEq, derive_more::Display)]
#[display("#{_0}")]
pub struct Numbered(usize);

impl Args for HelpPage {
    fn read(text: &str) -> HelpPage {
        HelpPage::read(text)
    }
}

impl Args for GuidePage {
    fn read(text: &str) -> GuidePage {
        GuidePage::read(text)
    }

    fn reads(text: &str) -> bool {
        text.is_empty() || GuidePage::read(text) != GuidePage::Start
    }
}

impl From<Point> for PieceQuestion {
    fn from(point: Point) -> PieceQuestion {
        PieceQuestion { typed: point.to_string(), help: None }
    }
}

impl Args for PieceQuestion {
    fn read(text: &str) -> PieceQuestion {
        let help = Written::point(text).is_none().then(|| HelpPage::read(text));
        PieceQuestion { typed: text.to_owned(), help }
    }
}

impl Numbered {
    pub fn read(text: &str) -> Option<Numbered> {
        text.strip_prefix('#')?.parse().ok().map(Numbered)
    }

    pub fn at(index: usize) -> Numbered {
        Numbered(index + 1)
    }

    /// The index from 0, if it is within a list of `count` items.
    pub fn index(self, count: usize) -> Option<usize> {
        self.0.checked_sub(1).filter(|&index| index < count)
    }
}

impl LearnRequest {
    pub fn of(index: usize, answer: Option<MoveText>) -> LearnRequest {
        LearnRequest { number: Some(Numbered::at(index)), tactics: false, answer }
    }
}

impl Args for LearnRequest {
    fn read(text: &str) -> LearnRequest {
        let (first, rest) = first_word(text);
        if ["tactics", "전술"].contains(&fold(text).as_str()) {
            return LearnRequest { tactics: true, ..LearnRequest::default() };
        }
        let marked = first.strip_prefix('#').or(first.strip_suffix('번').filter(|_| rest.is_empty()));
        let digits = marked.or(rest.is_empty().then_some(&first)).filter(|digits| digits.len() <= 2);
        let number = digits.and_then(|digits| digits.parse().ok()).map(Numbered);
        let answer = if number.is_some() { rest } else { text };
        LearnRequest { number, tactics: false, answer: (!answer.is_empty()).then(|| MoveText::read(answer)) }
    }
}

impl fmt::Display for LearnRequest {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write_words(f, [word(self.number), word(self.tactics.then_some("tactics")), word(self.answer.as_ref())])
    }
}

impl Args for PuzzleRequest {
    fn read(text: &str) -> PuzzleRequest {
        let (first, rest) = first_word(text);
        let number = Numbered::read(&first);
        match first.trim_end_matches('수') {
            _ if number.is_some() => PuzzleRequest::Work { number, step: PuzzleStep::read(rest) },
            "" => PuzzleRequest::New(None),
            moves @ ("1" | "2" | "3" | "4") if rest.is_empty() => PuzzleRequest::New(moves.parse().ok()),
            digits
                if let Ok(number) = digits.trim_end_matches('번').parse()
                    && rest.is_empty()
                    && is_puzzles(digits) =>
            {
                PuzzleRequest::Work { number: Some(Numbered(number)), step: PuzzleStep::Show }
            }
            "daily" | "매일" => PuzzleRequest::Daily(switch(rest).unwrap_or_default()),
            _ => PuzzleRequest::Work { number: None, step: PuzzleStep::read(text) },
        }
    }

    fn reads(text: &str) -> bool {
        !matches!(PuzzleRequest::read(text), PuzzleRequest::Daily(_)) || switch(first_word(text).1).is_some()
    }
}

/// Whether a number must be a puzzle's, because it cannot be a point or a move.
fn is_puzzles(digits: &str) -> bool {
    digits.ends_with('번') || (digits.len() < 4 && Written::point(digits).is_none())
}

/// Reads a word for on or off. Empty text means on.
fn switch(text: &str) -> Option<bool> {
    match fold(text).replace(' ', "").as_str() {
        "" | "on" | "start" | "켬" | "켜" | "켜기" | "받기" | "시작" => Some(true),
        "off" | "stop" | "no" | "cancel" | "끔" | "꺼" | "끄기" | "그만" | "그만받기" | "중지" | "취소" | "안받기" => {
            Some(false)
        }
        _ => None,
    }
}

impl PuzzleStep {
    fn read(text: &str) -> PuzzleStep {
        match fold(text).as_str() {
            "" => PuzzleStep::Show,
            "solution" | "answer" | "정답" => PuzzleStep::Solution,
            said if said.starts_with("정답") => PuzzleStep::Solution,
            _ => PuzzleStep::Answer(MoveText::read(text)),
        }
    }
}

impl fmt::Display for PuzzleRequest {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            PuzzleRequest::New(moves) => write_words(f, [word(*moves)]),
            PuzzleRequest::Daily(on) => f.write_str(if *on { "daily" } else { "daily off" }),
            PuzzleRequest::Work { number, step } => {
                let step = match step {
                    PuzzleStep::Show => "",
                    PuzzleStep::Solution => "solution",
                    PuzzleStep::Answer(text) => &text.typed,
                };
                write_words(f, [word(*number), Some(step.to_owned())])
            }
        }
    }
}
