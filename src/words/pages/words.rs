//! The words of a question, in Korean or English.

use crate::janggi::fold;

/// The longest question, in characters, that is read.
pub const LONGEST_QUESTION: usize = 200;

pub fn is_too_long(query: &str) -> bool {
    query.chars().nth(LONGEST_QUESTION).is_some()
}

/// The folded words of a question, without its punctuation. One that is too long has none.
pub fn words(query: &str) -> Vec<String> {
    let query = fold(if is_too_long(query) { "" } else { query }).replace(['\'', '’'], "");
    query.split(|letter: char| !letter.is_alphanumeric()).filter(|word| !word.is_empty()).map(str::to_owned).collect()
}
