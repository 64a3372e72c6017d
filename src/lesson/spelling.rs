//! The topics that a misspelt word may have meant.

use unicode_normalization::UnicodeNormalization;

use super::query::{Topic, words};

/// Every topic, those spelt most like a word of the query first.
pub(super) fn nearest_topics(query: &str) -> Vec<Topic> {
    let words: Vec<String> = words(query).iter().map(|word| letters(word)).collect();
    let likeness = |name: String| words.iter().map(|word| strsim::jaro_winkler(word, &name)).fold(0.0, f64::max);
    let best_likeness = |topic: Topic| topic.names().map(letters).map(likeness).fold(0.0, f64::max);
    let mut ranked: Vec<(Topic, f64)> = Topic::all().map(|topic| (topic, best_likeness(topic))).collect();
    ranked.sort_by(|a, b| b.1.total_cmp(&a.1));
    ranked.into_iter().map(|(topic, _)| topic).collect()
}

/// Letter by letter, 빅쟝 is close to 빅장. Syllable by syllable, it is half wrong.
fn letters(word: &str) -> String {
    word.nfd().collect()
}
