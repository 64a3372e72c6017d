//! What follows `/result`.

use std::fmt;

use super::{Args, Confirmation, Reported, first_word, word, write_words};
use crate::janggi::fold;

#[derive(Clone, Debug, PartialEq)]
pub enum ResultRequest {
    /// The sender's result. A casual game counts for no league or knockout.
    Claim {
        opponent: String,
        reported: Reported,
        is_casual: bool,
    },
    /// With no number, to the one claim that concerns the sender.
    Answer {
        yes: bool,
        claim: Option<u64>,
    },
    Unclear,
}

impl Args for ResultRequest {
    fn read(text: &str) -> ResultRequest {
        let casual = text.rsplit_once(' ').filter(|(_, last)| ["casual", "친선"].contains(&fold(last).as_str()));
        if let Some((opponent, reported)) = Reported::ending(casual.map_or(text, |(before, _)| before)) {
            return ResultRequest::Claim { opponent, reported, is_casual: casual.is_some() };
        }
        let (first, rest) = first_word(text);
        match (Confirmation::read(&first).0, rest.parse().ok()) {
            (Some(yes), claim) if claim.is_some() || rest.is_empty() => ResultRequest::Answer { yes, claim },
            _ => ResultRequest::Unclear,
        }
    }
}

impl fmt::Display for ResultRequest {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            ResultRequest::Claim { opponent, reported, is_casual } => {
                write_words(f, [word(Some(opponent)), word(Some(reported)), word(is_casual.then_some("casual"))])
            }
            ResultRequest::Answer { yes, claim } => {
                write_words(f, [word(Some(Confirmation(Some(*yes)))), word(*claim)])
            }
            ResultRequest::Unclear => Ok(()),
        }
    }
}
