//! Lines such as `초나라: 가람`, which people and some sites write above a list of moves in place of tags.

use super::scanner::LINE_ENDS;
use super::tags;
use crate::janggi::{Setup, Side, Written};

/// The longest name of a field, in characters, counting the spaces around it.
const LONGEST_NAME: usize = 8;

/// Each tag's other names. They are compared without spaces.
const ALIASES: [(&str, &[&str]); 7] = [
    (tags::PLAYERS.cho, &["초", "楚", "초나라"]),
    (tags::PLAYERS.han, &["한", "漢", "한나라"]),
    (tags::BOTH_SETUPS, &["상차림", "차림"]),
    (tags::RESULT, &["결과"]),
    (tags::EVENT, &["대회"]),
    (tags::DATE, &["날짜", "일자", "일시"]),
    (tags::SITE, &["장소"]),
];

/// A line of a header, as the tag that means the same.
pub struct Field<'a> {
    pub name: &'static str,
    pub value: &'a str,
    /// Whether it is named by a side's letter alone, as a remark between two moves may be too.
    pub is_terse: bool,
    /// The text after the line.
    pub rest: &'a str,
}

/// Reads the line that a text starts with.
pub fn field(text: &str) -> Option<Field<'_>> {
    let mut head = text.char_indices().take(LONGEST_NAME + 1).take_while(|(_, letter)| !LINE_ENDS.contains(letter));
    let (end, colon) = head.find(|(_, letter)| matches!(letter, ':' | '：'))?;
    let written: String = text[..end].split_whitespace().collect();
    let alias = ALIASES.iter().find(|(_, aliases)| aliases.contains(&written.as_str())).map(|alias| alias.0);
    let name = alias.or_else(|| tags::gib_name(&written))?;
    let after = &text[end + colon.len_utf8()..];
    let (line, rest) = after.split_at(after.find(LINE_ENDS).unwrap_or(after.len()));
    let (value, is_terse) = (line.trim(), written.chars().count() == 1 && alias.is_some());
    let name = match Side::ALL.into_iter().find(|&side| name == tags::PLAYERS[side]) {
        Some(side) if Setup::read(value, side).is_some() => tags::SETUPS[side][0],
        Some(_) if is_terse && starts_with_move(value) => return None,
        _ => name,
    };
    (!value.is_empty()).then_some(Field { name, value, is_terse, rest })
}

/// The side's setup in a line that gives both: `초하(상마상마) vs 한상(마상상마)`, or `한 안상, 초 왼상`.
pub fn setup_of(side: Side, both: &str) -> Option<Setup> {
    let mut named = None;
    both.split(|letter: char| !letter.is_alphanumeric()).find_map(|word| {
        named = word.chars().next().and_then(Side::from_letter).or(named);
        Setup::read(word, side).filter(|_| named == Some(side))
    })
}

fn starts_with_move(value: &str) -> bool {
    let words = Vec::from_iter(value.split_whitespace().take(3));
    (1..=words.len()).any(|count| Written::read(&words[..count].join(" ")).is_ok())
}
