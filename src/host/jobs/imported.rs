//! A record from outside, as it is kept for the viewer.

use serde::{Deserialize, Serialize};

use crate::chat::{Html, Person, UserId, one_line};
use crate::janggi::{BySide, Game, Refusal};
use crate::record::{Cause, Damage, Record, tags};
use crate::table::stored;
use crate::text::Lang;

/// In characters. A kept game is read at every step of the viewer, with the database locked.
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
}

/// Where a game could be read no further.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Flaw {
    pub ply: usize,
    pub text: String,
    /// The last part of a message's key.
    pub cause: String,
}

impl Imported {
    /// The players' names, or their sides' where the file gives none.
    pub fn names(&self, lang: Lang) -> BySide<String> {
        BySide::from_fn(|side| self.names[side].clone().unwrap_or_else(|| lang.name(side)))
    }

    /// The result as the file words it.
    pub fn result(&self) -> Html {
        let tag: Option<&(String, String)> = self.tags.iter().find(|tag| tag.0 == tags::RESULT);
        Html::text(&tag.map(|tag| one_line(&tag.1)).unwrap_or_default()).clipped(30)
    }
}

impl From<Record> for Imported {
    fn from(record: Record) -> Imported {
        let names: BySide<Option<String>> =
            BySide::from_fn(|side| record.player(side).map(|name| Person::new(UserId::default(), name).name));
        let clip = |text: &str, most: usize| text.chars().take(most).collect::<String>();
        let mut left: usize = ALL_COMMENTS;
        let comment = |(ply, text): &(usize, String)| {
            let kept: String = clip(text, left.min(LONGEST_COMMENT));
            left -= kept.chars().count();
            (!kept.is_empty()).then_some((*ply, kept))
        };
        Imported {
            tags: record.tags.iter().map(|(name, value)| (clip(name, LONGEST_TAG), clip(value, LONGEST_TAG))).collect(),
            names,
            comments: record.comments.iter().filter_map(comment).collect(),
            game: record.game,
            flaw: record.damage.map(Flaw::from),
        }
    }
}

impl From<Damage> for Flaw {
    fn from(damage: Damage) -> Flaw {
        let cause: &str = match damage.cause {
            Cause::Start => "start",
            Cause::Unreadable => "unreadable",
            Cause::TooLong => "long",
            Cause::WrongPiece | Cause::Refused(Refusal::EmptyPoint { .. }) => "missing",
            Cause::Refused(Refusal::OpponentsPiece { .. }) => "turn",
            Cause::Refused(Refusal::GeneralExposed { .. } | Refusal::PassInCheck { .. }) => "check",
            Cause::Refused(refusal) if refusal.blocker().is_some() || refusal == Refusal::OwnPiece => "blocked",
            Cause::Refused(_) => "illegal",
        };
        Flaw { ply: damage.ply, text: damage.text, cause: cause.to_owned() }
    }
}
