//! Korean verb stems and sounds, in jamo.

use unicode_normalization::UnicodeNormalization;

const FINAL_RIEUL: char = '\u{11af}';

/// The three shapes that a stem takes before endings: 잡 (고), 잡으 (면), 잡아 (도).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stem {
    Plain,
    Linked,
    Joined,
}

/// The text as jamo. A consonant that is written alone at the start, as in `ㄹ 수`, is the end of the syllable before.
pub fn jamo(text: &str) -> Vec<char> {
    let as_final = |letter: char| match letter {
        'ㄴ' => '\u{11ab}',
        'ㄹ' => FINAL_RIEUL,
        'ㅁ' => '\u{11b7}',
        'ㅂ' => '\u{11b8}',
        'ㅆ' => '\u{11bb}',
        _ => letter,
    };
    let is_ending = !text.chars().nth(1).is_some_and(|next| ('ㄱ'..='ㅎ').contains(&next));
    text.chars().enumerate().map(|(at, it)| if at == 0 && is_ending { as_final(it) } else { it }).nfkd().collect()
}

/// Every shape of a stem. `joined` is given for an irregular verb, such as 물러 for 무르.
pub fn conjugate(stem: &str, joined: Option<&str>) -> Vec<(Stem, Vec<char>)> {
    let plain = jamo(stem);
    let Some((&last, start)) = plain.split_last() else { return Vec::new() };
    let with = |ending: &str| [plain.clone(), jamo(ending)].concat();
    let ending_in = |vowel: char| [start, &[vowel]].concat();
    let linked = match last {
        FINAL_RIEUL => vec![plain.clone(), start.to_vec()],
        _ if is_final(last) => vec![with("으")],
        _ => vec![plain.clone()],
    };
    let joined = match last {
        _ if let Some(joined) = joined => vec![jamo(joined)],
        _ if stem.ends_with('하') => vec![ending_in('ᅢ'), with("여")],
        _ if stem.ends_with('놓') => vec![with("아"), [&plain[..plain.len() - 2], &['ᅪ']].concat()],
        // Dialects say 잡어 for 잡아.
        _ if is_final(last) => vec![with("아"), with("어")],
        'ᅩ' => vec![ending_in('ᅪ'), with("아")],
        'ᅮ' => vec![ending_in('ᅯ'), with("어")],
        'ᅵ' => vec![ending_in('ᅧ'), with("어")],
        'ᅬ' => vec![ending_in('ᅫ'), with("어")],
        'ᅳ' => vec![ending_in('ᅥ')],
        'ᅱ' => vec![with("어")],
        _ => vec![plain.clone()],
    };
    let plains = if last == FINAL_RIEUL { linked.clone() } else { vec![plain.clone()] };
    [(Stem::Plain, plains), (Stem::Linked, linked), (Stem::Joined, joined)]
        .into_iter()
        .flat_map(|(shape, spellings)| spellings.into_iter().map(move |spelling| (shape, spelling)))
        .collect()
}

/// Whether two different jamo sound alike, so that people write one for the other.
pub fn sound_alike(one: char, other: char) -> bool {
    matches!(
        (one, other),
        ('ᅢ' | 'ᅨ', 'ᅦ')
            | ('ᅦ', 'ᅢ' | 'ᅨ')
            | ('ᅫ' | 'ᅬ' | 'ᅰ', 'ᅫ' | 'ᅬ' | 'ᅰ')
            | ('\u{11bb}', '\u{11ba}')
            | ('\u{11ba}', '\u{11bb}')
            | ('\u{11c1}', '\u{11b8}')
            | ('\u{11b8}', '\u{11c1}')
    )
}

pub fn is_final(letter: char) -> bool {
    ('\u{11a8}'..='\u{11c2}').contains(&letter)
}
