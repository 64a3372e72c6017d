use std::borrow::Cow;
use std::cmp::min_by_key;

use encoding_rs::{EUC_KR as CP949, UTF_8};
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

/// How a file's text is stored.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Encoding {
    /// What Korean Janggi programs expect. A letter that it lacks loses its accent, or becomes `?`.
    #[default]
    Cp949,
    /// Keeps every letter, but older programs cannot read it.
    Utf8,
}

impl Encoding {
    /// The nearest text that this encoding holds.
    pub(super) fn fit(self, text: &str) -> String {
        let held = |letter: char| self == Encoding::Utf8 || !CP949.encode(letter.encode_utf8(&mut [0; 4])).2;
        let nearest = |letter: char| match letter {
            _ if held(letter) => Some(letter),
            _ if is_combining_mark(letter) || letter == '\u{200d}' => None,
            _ => letter.nfkd().next().filter(|&base| held(base)).or(Some('?')),
        };
        text.nfc().filter_map(nearest).collect()
    }

    pub(super) fn encode(self, text: String) -> Vec<u8> {
        match self {
            Encoding::Cp949 => CP949.encode(&text).0.into_owned(),
            Encoding::Utf8 => text.into_bytes(),
        }
    }
}

/// Returns a file's text, with its Hangul composed. A byte order mark names the encoding. Without one, the text is UTF-8
/// or CP949, whichever has fewer faults. A general detector would rule both out for one name that was cut short.
pub(super) fn decode(bytes: &[u8]) -> String {
    // Old programs leave the byte 0xFF between games. Only UTF-16 uses it.
    let is_utf16 = matches!(bytes, [0xff, 0xfe, ..] | [0xfe, 0xff, ..]);
    let mut bytes = bytes.to_vec();
    bytes.retain(|&byte| is_utf16 || byte != 0xff);
    let faults = |text: &Cow<str>| text.matches(char::REPLACEMENT_CHARACTER).count();
    let (utf8, _, has_faults) = UTF_8.decode(&bytes);
    let text = if has_faults { min_by_key(CP949.decode(&bytes).0, utf8, faults) } else { utf8 };
    if text.contains(|letter| matches!(letter, '\u{1100}'..='\u{11ff}')) { text.nfc().collect() } else { text.into() }
}
