use encoding_rs::EUC_KR as CP949;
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

/// A file's text with its Hangul composed, whichever encoding it has.
pub(super) fn decode(bytes: &[u8]) -> String {
    let text: String = match encoding_rs::Encoding::for_bom(bytes) {
        Some((encoding, _)) if encoding != encoding_rs::UTF_8 => encoding.decode(bytes).0.into_owned(),
        mark => {
            let mut bytes: Vec<u8> = bytes[mark.map_or(0, |(_, length)| length)..].to_vec();
            // Old programs leave this byte between games. Neither encoding uses it.
            bytes.retain(|&byte| byte != 0xff);
            String::from_utf8(bytes).unwrap_or_else(|error| less_damaged(error.as_bytes()))
        }
    };
    if text.contains(|letter| matches!(letter, '\u{1100}'..='\u{11ff}')) { text.nfc().collect() } else { text }
}

/// Reads CP949, unless the bytes are rather UTF-8 that was cut or damaged.
fn less_damaged(bytes: &[u8]) -> String {
    let (text, faulty) = CP949.decode_without_bom_handling(bytes);
    if faulty && bytes.utf8_chunks().count() <= text.matches(char::REPLACEMENT_CHARACTER).count() {
        return String::from_utf8_lossy(bytes).into_owned();
    }
    text.into_owned()
}
