use serde::{Deserialize, Serialize};
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use super::UserId;

/// The limit on a name's length, in UTF-16 units, as chat services count.
pub const LONGEST_NAME: usize = 24;

/// Someone in a chat.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Person {
    pub id: UserId,
    /// Empty for a person who asked to be forgotten.
    pub name: String,
    /// What others write after an `@` to name them, in lower case. Only a door knows it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub username: Option<String>,
}

impl Person {
    pub fn new(id: UserId, name: &str) -> Person {
        Person { id, name: short_name(name), username: None }
    }

    pub fn with_username(self, username: Option<&str>) -> Person {
        Person { username: username.map(str::to_lowercase), ..self }
    }
}

/// A name on one line, cut short if it is long.
pub fn short_name(name: &str) -> String {
    let mut name = one_line(&name.chars().take(8 * LONGEST_NAME).collect::<String>());
    if name.encode_utf16().count() > LONGEST_NAME {
        while name.encode_utf16().count() >= LONGEST_NAME {
            name.pop();
        }
        name.push('…');
    }
    if name.is_empty() { "?".to_owned() } else { name }
}

/// A user's text as one composed line, without the characters that hide or reorder the text around it.
pub fn one_line(text: &str) -> String {
    let spaced: String = text.nfc().map(|letter| if is_blank(letter) { ' ' } else { letter }).collect();
    spaced.split_whitespace().filter(|word| !word.chars().all(is_modifier)).collect::<Vec<_>>().join(" ")
}

fn is_blank(letter: char) -> bool {
    letter.is_control()
        || matches!(letter,
            '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{206f}' | '\u{feff}'
            | '\u{61c}' | '\u{115f}' | '\u{1160}' | '\u{3164}' | '\u{ffa0}' | '\u{2800}' | '\u{fff0}'..='\u{fffc}'
            | '\u{1bca0}'..='\u{1bca3}' | '\u{1d159}' | '\u{1d173}'..='\u{1d17a}')
}

/// Joiners, selectors and the like, which emoji and some scripts need, and which show nothing by themselves.
fn is_modifier(letter: char) -> bool {
    is_combining_mark(letter)
        || matches!(letter, '\u{ad}' | '\u{180e}' | '\u{200c}' | '\u{200d}' | '\u{e0000}'..='\u{e0fff}')
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_is_one_short_visible_line() {
        let name = short_name;
        assert_eq!(name(" 김\n철수\u{202e} "), "김 철수");
        for invisible in
            ["\u{3164}", "\u{2800}", "\u{115f}\u{1160}", "\u{ffa0}", "\u{200d}\u{200c} \u{2060}", "\u{fe0f}\u{e0020}"]
        {
            assert_eq!(name(invisible), "?");
        }
        assert_eq!(name("👩\u{200d}🌾❤\u{fe0f}"), "👩\u{200d}🌾❤\u{fe0f}");
        assert_eq!(name(&"🐯".repeat(40)), "🐯".repeat(11) + "…");
        assert_eq!(name(&"가".repeat(24)), "가".repeat(24));
    }
}
