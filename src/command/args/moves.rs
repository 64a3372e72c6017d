//! What follows `/m`, `/setup` and `/cancel`.

use std::fmt;

use super::{Args, first_word};
use crate::janggi::{BySide, Move, Point, ReadError, Setup, Side, Written, fold};
use crate::words::{Spoken, chosen_number, is_plea};

/// A move or one point, before a position gives it meaning.
#[derive(Clone, Debug, PartialEq, derive_more::Display)]
#[display("{typed}")]
pub struct MoveText {
    /// The text as it was typed, which a refusal may quote.
    pub typed: String,
    pub written: Result<Written, ReadError>,
    /// The point, if the text is one point and nothing else, which picks up a piece.
    pub point: Option<Point>,
    /// The description, if the text describes a move in words and not in notation.
    pub spoken: Option<Box<Spoken>>,
    /// Whether it may not be meant as a move at all, so that it is played only after a yes.
    pub is_doubtful: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum SetupChoice {
    Unsaid,
    /// The chosen setup for each side, because a name with left or right in it depends on the side.
    Made(BySide<Setup>),
    Unknown,
}

/// Whether `/cancel` asks the opponent.
#[derive(Clone, Copy, Debug, PartialEq, derive_more::Display)]
pub enum Consent {
    #[display("")]
    Ask,
    #[display("force")]
    Force,
}

impl MoveText {
    /// Whether it is no move, but a call for help with finding one.
    pub fn is_plea(&self) -> bool {
        self.written.is_err() && self.spoken.is_none() && is_plea(&self.typed)
    }

    pub fn point(point: Point) -> MoveText {
        MoveText {
            typed: point.to_string(),
            written: Err(ReadError::NotAMove),
            point: Some(point),
            spoken: None,
            is_doubtful: false,
        }
    }

    pub fn doubted(self) -> MoveText {
        MoveText { is_doubtful: true, ..self }
    }

    pub fn step(from: Point, to: Point) -> MoveText {
        MoveText { typed: format!("{from}{to}"), ..Move::Step { from, to }.into() }
    }
}

impl From<Move> for MoveText {
    fn from(chosen: Move) -> MoveText {
        let written = match chosen {
            Move::Step { from, to } => Written::Step { from, to, role: None, side: None },
            Move::Pass => Written::Pass,
            Move::AcceptBikjang => Written::AcceptBikjang,
        };
        MoveText { typed: chosen.to_string(), written: Ok(written), point: None, spoken: None, is_doubtful: false }
    }
}

impl Args for MoveText {
    fn read(text: &str) -> MoveText {
        let written = Written::read(text);
        let point = Written::point(text);
        let is_notation = written != Err(ReadError::NotAMove) || point.is_some();
        let spoken = if is_notation { None } else { Spoken::read(text).map(Box::new) };
        MoveText { typed: text.to_owned(), written, point, spoken, is_doubtful: false }
    }
}

impl SetupChoice {
    pub fn is_made(self) -> bool {
        matches!(self, SetupChoice::Made(_))
    }
}

impl From<Setup> for SetupChoice {
    fn from(setup: Setup) -> SetupChoice {
        SetupChoice::Made(BySide { cho: setup, han: setup })
    }
}

impl Args for SetupChoice {
    fn read(text: &str) -> SetupChoice {
        let named = |text: &str| Setup::read(text, Side::Cho).zip(Setup::read(text, Side::Han));
        // Accept a setup's name with any ending that is accepted after a number: `안상으로 할게요` like `1번으로 할게요`.
        let opening = || {
            let (name, rest) = text.split_once("으로").or(text.split_once('로'))?;
            named(name).filter(|_| chosen_number(&format!("1로{rest}")) == Some(1))
        };
        let numbered = || Setup::ALL.get(usize::from(chosen_number(text)?.checked_sub(1)?)).copied();
        match named(text).or_else(opening) {
            Some((cho, han)) => SetupChoice::Made(BySide { cho, han }),
            None if let Some(setup) = numbered() => setup.into(),
            _ if text.is_empty() => SetupChoice::Unsaid,
            _ => SetupChoice::Unknown,
        }
    }
}

impl fmt::Display for SetupChoice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            SetupChoice::Unsaid => Ok(()),
            SetupChoice::Made(BySide { cho, han }) if cho != han => f.write_str(cho.names(Side::Cho)[0]),
            SetupChoice::Made(BySide { cho, .. }) => {
                (Setup::ALL.iter().take_while(|&&it| it != cho).count() + 1).fmt(f)
            }
            SetupChoice::Unknown => f.write_str("?"),
        }
    }
}

impl Args for Consent {
    fn read(text: &str) -> Consent {
        if ["force", "강제"].contains(&first_word(text).0.as_str()) { Consent::Force } else { Consent::Ask }
    }

    fn reads(text: &str) -> bool {
        ["", "force", "강제"].contains(&fold(text).as_str())
    }
}
