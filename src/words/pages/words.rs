//! The words of a question, in Korean or English.

use crate::janggi::fold;

/// The longest question, in characters, that is read.
const LONGEST: usize = 200;

/// The folded words of a question, without its punctuation.
pub fn words(query: &str) -> Vec<String> {
    let query = fold(&query.chars().take(LONGEST).collect::<String>()).replace(['\'', '’'], "");
    query.split(|letter: char| !letter.is_alphanumeric()).filter(|word| !word.is_empty()).map(str::to_owned).collect()
}
