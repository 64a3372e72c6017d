//! What follows `/result` and `/void`.

use std::fmt;

use super::{Args, Confirmation, GameRef, Reported, StrictArgs, first_word, word, write_words};
use crate::janggi::fold;

#[derive(Clone, Debug, PartialEq)]
pub enum ResultRequest {
    /// The sender's result.
    Claim {
        opponent: String,
        reported: Reported,
        counts_for: CountsFor,
    },
    /// A yes or a no to the one claim that concerns the sender.
    Answer(bool),
    Unclear,
}

/// Which fixture a result is also for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum CountsFor {
    /// The fixture that the two players have yet to play, if there is one.
    Owed,
    League,
    Knockout,
    Nothing,
}

impl Args for ResultRequest {
    fn read(text: &str) -> ResultRequest {
        let (before, last) = text.rsplit_once(' ').unwrap_or((text, ""));
        let (claim, counts_for) = match fold(last).as_str() {
            "casual" | "친선" => (before, CountsFor::Nothing),
            "league" | "리그" => (before, CountsFor::League),
            "knockout" | "토너먼트" => (before, CountsFor::Knockout),
            _ => (text, CountsFor::Owed),
        };
        if let Some((opponent, reported)) = Reported::ending(claim) {
            return ResultRequest::Claim { opponent, reported, counts_for };
        }
        let (first, rest) = first_word(text);
        Confirmation::read(&first).0.filter(|_| rest.is_empty()).map_or(ResultRequest::Unclear, ResultRequest::Answer)
    }
}

impl fmt::Display for ResultRequest {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            ResultRequest::Claim { opponent, reported, counts_for } => {
                let last = match counts_for {
                    CountsFor::Owed => None,
                    CountsFor::League => Some("league"),
                    CountsFor::Knockout => Some("knockout"),
                    CountsFor::Nothing => Some("casual"),
                };
                write_words(f, [word(Some(opponent)), word(Some(reported)), word(last)])
            }
            ResultRequest::Answer(yes) => Confirmation(Some(*yes)).fmt(f),
            ResultRequest::Unclear => Ok(()),
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct VoidRequest {
    pub game: Option<GameRef>,
    /// Whether an admin who played in the game voids it without their opponent's consent.
    pub is_forced: bool,
}

impl StrictArgs for VoidRequest {
    fn understood(text: &str) -> Option<VoidRequest> {
        let (game, rest) = GameRef::or_number(text);
        let is_forced = matches!(fold(rest).as_str(), "force" | "강제");
        (is_forced || rest.is_empty()).then_some(VoidRequest { game, is_forced })
    }
}

impl fmt::Display for VoidRequest {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write_words(f, [word(self.game), word(self.is_forced.then_some("force"))])
    }
}
