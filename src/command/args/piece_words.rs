//! A list of pieces as people type it, with or without spaces, cut into its words.

use crate::janggi::{Role, Side, fold};

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Word {
    Side(Side),
    Role(Role),
    /// Its digits, since `05` is a point and `5` is not.
    Number(String),
    /// The pieces are those that their side has lost.
    Lost,
    /// They are those that it has taken from the other.
    Took,
    Turn,
}

/// Words that say nothing here.
const FILLERS: &str = "남은것,남은,남음,남았어요,남았어,기물,나라,개,마리,그리고,하고,이랑,랑,은,는,이,가,의,에,와,과,x,×,\
                       left,remaining,pieces,has,have,and,on,at";
const LOST: &str = "잡힌것,잡힌,잡힘,잃은것,잃은,잃음,죽은,뺏긴,taken,lost,captured";
const TOOK: &str = "잡은것,잡은,잡음,딴것,딴,먹은,took";
const TURN: &str = "차례,선수,먼저,선,先,to move,to play,first,turn";
const SIDES: [(&str, Side); 2] = [("초,청,楚,cho,green,blue", Side::Cho), ("한,홍,漢,han,red", Side::Han)];
const NUMBERS: [&str; 6] = [
    "없음,없어요,없고,zero,none,no",
    "하나,한 개,한개,한 마리,한마리,one",
    "둘,두,two,both",
    "셋,세,three",
    "넷,네,four",
    "다섯,five",
];
/// In letters: `elephants`.
const LONGEST_ROLE: usize = 9;

/// The error is the first word that it cannot read.
pub(super) fn read(text: &str) -> Result<Vec<Word>, String> {
    let text = fold(text);
    let (mut rest, mut words) = (text.as_str(), Vec::new());
    loop {
        rest = rest.trim_start_matches(|letter: char| !letter.is_alphanumeric());
        if rest.is_empty() {
            return Ok(words);
        }
        let (length, word) = first(rest).ok_or_else(|| rest.split(' ').next().unwrap_or(rest).to_owned())?;
        words.extend(word);
        rest = &rest[length..];
    }
}

/// The longest word that a text starts with, and its length in bytes.
fn first(text: &str) -> Option<(usize, Option<Word>)> {
    let digits = text.bytes().take_while(u8::is_ascii_digit).count();
    if digits > 0 {
        return Some((digits, Some(Word::Number(text[..digits].to_owned()))));
    }
    let named = [(FILLERS, None), (LOST, Some(Word::Lost)), (TOOK, Some(Word::Took)), (TURN, Some(Word::Turn))];
    let sides = SIDES.map(|(names, side)| (names, Some(Word::Side(side))));
    let numbers = (0..).zip(NUMBERS).map(|(number, names)| (names, Some(Word::Number(format!("{number}")))));
    let listed = named.into_iter().chain(sides).chain(numbers).flat_map(|(names, word)| {
        names.split(',').filter(|name| text.starts_with(name)).map(move |name| (name.len(), word.clone()))
    });
    let ends = text.char_indices().take(LONGEST_ROLE).map(|(at, letter)| at + letter.len_utf8());
    let roles = ends.filter_map(|end| Some((end, Some(Word::Role(Role::from_word(&text[..end])?)))));
    // A Latin word is read whole or not at all. Of two as long, the later wins: `한` is a side and not its general.
    let is_whole = |&(end, _): &(usize, _)| {
        !(text[..end].is_ascii() && text[end..].starts_with(|it: char| it.is_ascii_alphabetic()))
    };
    roles.chain(listed).filter(is_whole).max_by_key(|word| word.0)
}
