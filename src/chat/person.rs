use serde::{Deserialize, Serialize};
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;
use unicode_security::skeleton;

use super::{DoorId, UserId};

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

    /// A member of a room. If they joined by name, that name without its spaces is also their username.
    pub fn in_room(id: UserId, name: &str) -> Person {
        let username = (id.door == DoorId::ROOMS).then(|| name.replace(' ', ""));
        Person::new(id, name).with_username(username.as_deref())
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

/// What a name looks like. Two names with the same likeness could be taken for each other: they differ only in case,
/// spaces, signs, a closing 님, or letters that are drawn alike.
pub fn likeness(name: &str) -> String {
    let name: String = one_line(name).nfkc().collect();
    let mut kept: String = name.chars().filter(|&it| it.is_alphanumeric() && !is_modifier(it)).collect();
    if kept.is_empty() {
        kept = name.chars().filter(|&it| it != ' ' && !is_modifier(it)).collect();
    }
    let kept = kept.strip_suffix('님').filter(|rest| !rest.is_empty()).unwrap_or(&kept);
    // A capital I is drawn like a small L, so the two cases of I must share that likeness.
    let lower = String::from_iter(skeleton(kept)).to_lowercase();
    skeleton(&lower).filter(|&it| !is_combining_mark(it)).map(|it| if it == 'i' { 'l' } else { it }).collect()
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
    fn names_that_look_alike_have_one_likeness() {
        let alike: [&[&str]; 4] = [
            &[
                "아빠",
                "아 빠",
                "아빠.",
                "아빠님",
                "아빠❤\u{fe0f}",
                "아\u{200b}빠",
                "ㅇㅏ빠",
                "\u{110b}\u{1161}빠",
                "아빠\u{3164}",
            ],
            &["Bill", "bill", "BiII", "Bi11", "Ｂｉｌｌ", "\u{412}ill", "Bíll"],
            &["Tom", "Torn", "T0m", "T\u{43e}m"],
            &["🐯", "🐯 \u{fe0f}"],
        ];
        for names in alike {
            names.iter().for_each(|name| assert_eq!(likeness(name), likeness(names[0]), "{name}"));
        }
        let apart = ["아빠", "아파", "오빠", "큰아빠", "민수", "민수2", "민서", "민순", "님", "🐯", "🐰", "Tom", "Tim"];
        assert_eq!(std::collections::HashSet::<String>::from_iter(apart.map(likeness)).len(), apart.len());
    }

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
