//! A game from an imported record, as it is stored for the replay viewer.

use super::prelude::*;
use crate::chat::{one_line, short_name};
use crate::janggi::Refusal;
use crate::record::{Cause, Damage, Record, tags};

/// These limits are in characters. A stored game is read at every step of the viewer, with the database locked.
const LONGEST_TAG: usize = 200;
const LONGEST_COMMENT: usize = 4_000;
const ALL_COMMENTS: usize = 50_000;

/// One game of a file, as it is stored.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Imported {
    pub tags: Vec<(String, String)>,
    names: BySide<Option<String>>,
    #[serde(with = "stored")]
    pub game: Game,
    pub comments: Vec<(usize, String)>,
    pub flaw: Option<Flaw>,
    #[serde(default)]
    pub is_start_inferred: bool,
}

/// The point at which reading an imported game failed, and why.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Flaw {
    pub ply: usize,
    pub text: String,
    pub cause: FlawCause,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum FlawCause {
    Start,
    Unreadable,
    Long,
    Missing,
    Turn,
    Check,
    Blocked,
    Illegal,
    Truncated,
}

impl Flaw {
    /// Describes the flaw's ply and cause. `number` is the game's number in its file.
    pub fn describe(&self, lang: Lang, number: usize) -> Html {
        let cause = say!(
            lang,
            match self.cause {
                FlawCause::Start => "flaw-start",
                FlawCause::Unreadable => "flaw-unreadable",
                FlawCause::Long => "flaw-long",
                FlawCause::Missing => "flaw-missing",
                FlawCause::Turn => "flaw-turn",
                FlawCause::Check => "flaw-check",
                FlawCause::Blocked => "flaw-blocked",
                FlawCause::Illegal => "flaw-illegal",
                FlawCause::Truncated => "flaw-truncated",
            }
        );
        say!(lang, "flaw", number = number, ply = self.ply, text = self.text, cause = cause)
    }
}

impl Imported {
    /// The players' names, or their sides' where the file gives none.
    pub fn names(&self, lang: Lang) -> BySide<String> {
        BySide::from_fn(|side| self.names[side].clone().unwrap_or_else(|| lang.name(side)))
    }

    /// The result as the file words it.
    pub fn result(&self) -> Html {
        let tag = self.tags.iter().find(|tag| [tags::RESULT, tags::PGN_RESULT].contains(&tag.0.as_str()));
        Html::text(&tag.map(|tag| one_line(&tag.1)).unwrap_or_default()).clipped(30)
    }
}

impl From<Record> for Imported {
    fn from(record: Record) -> Imported {
        let names = BySide::from_fn(|side| record.player(side).map(short_name));
        let clip = |text: &str, most: usize| text.chars().take(most).collect::<String>();
        let mut left = ALL_COMMENTS;
        let comment = |(ply, text): &(usize, String)| {
            let kept = clip(text, left.min(LONGEST_COMMENT));
            left -= kept.chars().count();
            (!kept.is_empty()).then_some((*ply, kept))
        };
        Imported {
            tags: record.tags.iter().map(|(name, value)| (clip(name, LONGEST_TAG), clip(value, LONGEST_TAG))).collect(),
            names,
            comments: record.comments.iter().filter_map(comment).collect(),
            is_start_inferred: record.is_start_inferred,
            game: record.game,
            flaw: record.damage.map(Flaw::from),
        }
    }
}

impl From<Damage> for Flaw {
    fn from(damage: Damage) -> Flaw {
        let cause = match damage.cause {
            Cause::Start => FlawCause::Start,
            Cause::Unreadable => FlawCause::Unreadable,
            Cause::TooLong => FlawCause::Long,
            Cause::Truncated => FlawCause::Truncated,
            Cause::WrongPiece | Cause::Refused(Refusal::EmptyPoint { .. }) => FlawCause::Missing,
            Cause::Refused(Refusal::OpponentsPiece { .. }) => FlawCause::Turn,
            Cause::Refused(Refusal::GeneralExposed { .. } | Refusal::PassInCheck { .. }) => FlawCause::Check,
            Cause::Refused(refusal) if refusal.blocker().is_some() || refusal == Refusal::OwnPiece => {
                FlawCause::Blocked
            }
            Cause::Refused(_) => FlawCause::Illegal,
        };
        Flaw { ply: damage.ply, text: damage.text, cause }
    }
}
