//! The words of a question, in Korean or English.

use crate::janggi::{Role, fold};

/// What may follow a noun within one Korean word.
const PARTICLES: [&str; 20] = [
    "은", "는", "이", "가", "을", "를", "의", "도", "로", "으로", "와", "과", "랑", "이랑", "란", "이란", "에", "에서",
    "길", "요",
];

/// Everyday words that look like a piece and a particle.
const LOOKALIKES: [&str; 5] = ["차이", "사이", "사과", "사랑", "장가"];

/// The longest question, in characters, that is read.
const LONGEST: usize = 200;

/// The folded words of a question, without its punctuation.
pub fn words(query: &str) -> Vec<String> {
    let query = fold(&query.chars().take(LONGEST).collect::<String>());
    query.split(|letter: char| !letter.is_alphanumeric()).filter(|word| !word.is_empty()).map(str::to_owned).collect()
}

/// The kinds of piece that the words name, in their order.
pub fn roles(words: &[String]) -> impl Iterator<Item = Role> {
    // In a sentence, "a" is not the guard's letter, and 한 is "one" or a side.
    let is_ambiguous = |noun: &str| (noun.len() == 1 && words.len() > 1) || matches!(noun, "초" | "한");
    words.iter().flat_map(|word| nouns(word)).filter(move |noun| !is_ambiguous(noun)).filter_map(Role::from_word)
}

/// The nouns that a word may be: itself, or what stands before a particle or before the rest of an unspaced question.
fn nouns(word: &str) -> impl Iterator<Item = &str> {
    let before_particle = PARTICLES.iter().filter_map(|particle| word.strip_suffix(particle));
    let before_rest = ["은", "는", "어떻게", "움직"].into_iter().filter_map(|rest| Some(word.split_once(rest)?.0));
    [word].into_iter().chain(before_particle).chain(before_rest).filter(move |_| !LOOKALIKES.contains(&word))
}

pub fn mentions(words: &[String], name: &str) -> bool {
    if name.is_ascii() {
        let sentence = format!(" {} ", words.join(" "));
        sentence.contains(&format!(" {name} ")) || sentence.contains(&format!(" {name}s "))
    } else if name.chars().count() == 1 {
        // One syllable turns up inside too many other words.
        words.iter().flat_map(|word| nouns(word)).any(|noun| noun == name)
    } else {
        words.concat().contains(name)
    }
}
