use serde::{Deserialize, Serialize};
use unicode_normalization::UnicodeNormalization;

use super::UserId;

/// Someone in a chat.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Person {
    pub id: UserId,
    /// Empty for a person who asked to be forgotten.
    pub name: String,
}

impl Person {
    pub fn new(id: UserId, name: &str) -> Person {
        Person { id, name: short_name(name) }
    }
}

/// A name on one line, cut short if it is long.
pub fn short_name(name: &str) -> String {
    /// In UTF-16 units, as chat services count.
    const LONGEST: usize = 24;
    let mut name = one_line(&name.chars().take(8 * LONGEST).collect::<String>());
    if name.encode_utf16().count() > LONGEST {
        while name.encode_utf16().count() >= LONGEST {
            name.pop();
        }
        name.push('…');
    }
    if name.is_empty() { "?".to_owned() } else { name }
}

/// A user's text as one composed line, without the characters that hide or reorder the text around it.
pub fn one_line(text: &str) -> String {
    let hidden = |letter: char| {
        letter.is_control()
            || matches!(letter, '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}' | '\u{3164}' | '\u{feff}')
    };
    let spaced: String = text.nfc().map(|letter| if hidden(letter) { ' ' } else { letter }).collect();
    spaced.split_whitespace().collect::<Vec<&str>>().join(" ")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_is_one_short_visible_line() {
        let name = short_name;
        assert_eq!(name(" 김\n철수\u{202e} "), "김 철수");
        assert_eq!(name("\u{3164}"), "?");
        assert_eq!(name(&"🐯".repeat(40)), "🐯".repeat(11) + "…");
        assert_eq!(name(&"가".repeat(24)), "가".repeat(24));
    }
}
