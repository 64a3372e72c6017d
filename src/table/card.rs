use serde::{Deserialize, Serialize};

use super::TableRefusal;
use crate::chat::one_line;
use crate::janggi::Rules;

/// What the players agree to: the rules that the bot enforces, and the group's own lines, which it only shows.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Card {
    pub rules: Rules,
    pub notes: Vec<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub title: Option<String>,
}

impl Card {
    pub const MOST_NOTES: usize = 5;
    /// The longest note in UTF-16 units, chosen so that five notes always fit in a caption.
    pub const LONGEST_NOTE: usize = 60;
    pub const LONGEST_TITLE: usize = 24;

    pub fn with_rules(&self, rules: Rules) -> Card {
        Card { rules, ..self.clone() }
    }

    /// An empty text takes the title off.
    pub fn with_title(&self, text: &str) -> Result<Card, TableRefusal> {
        let title = one_line(text);
        match title.encode_utf16().count() {
            length if length > Card::LONGEST_TITLE => Err(TableRefusal::LongTitle(length)),
            length => Ok(Card { title: (length > 0).then_some(title), ..self.clone() }),
        }
    }

    pub fn with_note(&self, text: &str) -> Result<Card, TableRefusal> {
        let note = one_line(text);
        match note.encode_utf16().count() {
            0 => Err(TableRefusal::EmptyNote),
            length if length > Card::LONGEST_NOTE => Err(TableRefusal::LongNote(length)),
            _ if self.notes.contains(&note) => Ok(self.clone()),
            _ if self.notes.len() >= Card::MOST_NOTES => Err(TableRefusal::TooManyNotes),
            _ => Ok(Card { notes: [self.notes.as_slice(), &[note]].concat(), ..self.clone() }),
        }
    }

    /// The card without its note of this number, counted from 1.
    pub fn without_note(&self, number: usize) -> Result<Card, TableRefusal> {
        if !(1..=self.notes.len()).contains(&number) {
            return Err(TableRefusal::NoSuchNote(number));
        }
        let mut card = self.clone();
        card.notes.remove(number - 1);
        Ok(card)
    }
}
