//! What follows `/guide`.

use crate::janggi::fold;

/// A page of the guide. It displays as the word that asks for it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, derive_more::Display)]
pub enum GuidePage {
    /// No page was named, so the guide opens at its first chapter.
    #[display("")]
    Start,
    #[display("{}", _0.number())]
    Chapter(Chapter),
    #[display("summary")]
    Summary,
}

impl GuidePage {
    /// A chapter by its number, or the summary. Anything else is the start.
    pub fn read(text: &str) -> GuidePage {
        let text = fold(text);
        if text.contains("summary") || text.contains("요약") {
            return GuidePage::Summary;
        }
        let number = text.trim_end_matches('쪽').parse().ok();
        number.and_then(Chapter::numbered).map_or(GuidePage::Start, GuidePage::Chapter)
    }
}

/// One of the guide's numbered pages.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Chapter {
    Goal = 1,
    Setup,
    FirstPieces,
    OtherPieces,
    Cannon,
    Check,
}

impl Chapter {
    pub const ALL: [Chapter; 6] =
        [Chapter::Goal, Chapter::Setup, Chapter::FirstPieces, Chapter::OtherPieces, Chapter::Cannon, Chapter::Check];

    pub fn number(self) -> usize {
        self as usize
    }

    pub fn previous(self) -> Option<Chapter> {
        Chapter::numbered(self.number() - 1)
    }

    pub fn next(self) -> Option<Chapter> {
        Chapter::numbered(self.number() + 1)
    }

    fn numbered(number: usize) -> Option<Chapter> {
        Chapter::ALL.into_iter().find(|chapter| chapter.number() == number)
    }
}
