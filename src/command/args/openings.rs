//! What follows `/opening`.

use std::fmt;

use super::opening::without_particle;
use super::{GameRef, Start, StrictArgs, word, write_words};
use crate::engine::Formation;
use crate::janggi::{BySide, Setup, Side, Written, fold};

#[derive(Clone, Debug, PartialEq)]
pub enum OpeningRequest {
    /// A formation's usual order, after so many plies.
    Formation(Formation, usize),
    /// The position after some moves. Each move is kept as it was typed, without spaces.
    Line(LineStart, Vec<String>),
}

/// Where the moves of a line start.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum LineStart {
    /// The start of a game, with the setups that were named.
    Setups(BySide<Option<Setup>>),
    /// A game after so many plies.
    Game(GameRef, usize),
    /// A line that was shown before, by its hash, after so many plies.
    Shown(u64, usize),
}

impl Default for OpeningRequest {
    fn default() -> OpeningRequest {
        OpeningRequest::Line(LineStart::Setups(BySide::default()), Vec::new())
    }
}

impl StrictArgs for OpeningRequest {
    fn understood(text: &str) -> Option<OpeningRequest> {
        let folded = fold(text);
        let is_filler = |word: &&str| ["포진", "formation", "차림", "vs", "대"].contains(word) || is_ply_number(word);
        let words = Vec::from_iter(folded.split([' ', '\n', ',']).filter(|word| !word.is_empty() && !is_filler(word)));
        if let Some(formation) = words.first().and_then(|word| Formation::read(without_particle(word))) {
            return match words[1..] {
                [] | ["연습" | "practice" | "알려줘" | "보여줘"] => {
                    Some(OpeningRequest::Formation(formation, 0))
                }
                [plies] => Some(OpeningRequest::Formation(formation, plies.trim_end_matches('수').parse().ok()?)),
                _ => None,
            };
        }
        let (start, mut rest) = LineStart::read(&words)?;
        let mut moves = Vec::new();
        while !rest.is_empty() {
            let length = (1..=rest.len().min(3)).find(|&length| Written::read(&rest[..length].concat()).is_ok())?;
            moves.push(rest[..length].concat());
            rest = &rest[length..];
        }
        Some(OpeningRequest::Line(start, moves))
    }
}

fn is_ply_number(word: &str) -> bool {
    word.strip_suffix('.').is_some_and(|number| number.parse::<u8>().is_ok())
}

impl LineStart {
    /// Reads the start from the first words, and returns the others. Setups with no side are Cho's and then Han's.
    fn read<'a>(mut words: &'a [&'a str]) -> Option<(LineStart, &'a [&'a str])> {
        if let [first, rest @ ..] = words {
            if let Some((hash, plies)) = first.strip_prefix('~').and_then(|line| line.split_once(':')) {
                return Some((LineStart::Shown(u64::from_str_radix(hash, 16).ok()?, plies.parse().ok()?), rest));
            }
            if let Some(Start::After(game, plies)) = Start::after(first) {
                return Some((LineStart::Game(game, plies), rest));
            }
        }
        let mut setups: BySide<Option<Setup>> = BySide::default();
        loop {
            let (side, rest) = match words {
                ["cho" | "초", rest @ ..] => (Side::Cho, rest),
                ["han" | "한", rest @ ..] => (Side::Han, rest),
                _ => (if setups.cho.is_none() { Side::Cho } else { Side::Han }, words),
            };
            let is_name = |word: &&&str| !word.contains(|letter: char| letter.is_ascii_digit());
            match rest.first().filter(is_name).and_then(|word| Setup::read(word, side)) {
                Some(setup) if setups[side].is_none() => (setups[side], words) = (Some(setup), &rest[1..]),
                _ => return Some((LineStart::Setups(setups), words)),
            }
        }
    }
}

impl fmt::Display for LineStart {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            LineStart::Setups(setups) => {
                let named = |side: Side| Some(format!("{} {}", side.name(), setups[side]?.names(side)[0]));
                write_words(f, Side::ALL.map(named))
            }
            LineStart::Game(game, plies) => write!(f, "{game}:{plies}"),
            LineStart::Shown(hash, plies) => write!(f, "~{hash:x}:{plies}"),
        }
    }
}

impl fmt::Display for OpeningRequest {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            OpeningRequest::Formation(formation, plies) => write!(f, "{} {plies}", formation.names()[0].to_lowercase()),
            OpeningRequest::Line(start, moves) => write_words(f, [word(Some(start)), Some(moves.join(" "))]),
        }
    }
}
