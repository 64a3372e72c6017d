//! What follows `/void`.

use std::fmt;

use super::{Args, GameRef, word, write_words};
use crate::janggi::fold;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct VoidRequest {
    pub game: Option<GameRef>,
    /// Whether an admin who played in the game voids it without their opponent's consent.
    pub is_forced: bool,
}

impl VoidRequest {
    fn understood(text: &str) -> Option<VoidRequest> {
        let (game, rest) = GameRef::or_number(text);
        let is_forced = matches!(fold(rest).as_str(), "force" | "강제");
        (is_forced || rest.is_empty()).then_some(VoidRequest { game, is_forced })
    }
}

impl Args for VoidRequest {
    fn read(text: &str) -> VoidRequest {
        VoidRequest::understood(text).unwrap_or(VoidRequest { game: None, is_forced: false })
    }

    fn reads(text: &str) -> bool {
        VoidRequest::understood(text).is_some()
    }
}

impl fmt::Display for VoidRequest {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write_words(f, [word(self.game), word(self.is_forced.then_some("force"))])
    }
}
