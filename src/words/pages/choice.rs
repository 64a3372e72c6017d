//! The page for a question, or the reason why it gets none.

use super::classifier::Classifier;
use super::term;
use super::topic::Topic;
use super::words::words;

/// Below this probability it offers the nearest pages, and opens none.
const SURE_ENOUGH: f32 = 0.2;
/// Words that ask nothing open a page only above this one.
const PLAIN: f32 = 0.4;
const NEAREST: usize = 3;

/// What the help has for a question.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Choice {
    Page {
        topic: Topic,
        /// Whether the words are plainly about it.
        is_plain: bool,
    },
    /// It may be about one of these, the likeliest first.
    Unsure(Vec<Topic>),
    /// It asks for the meaning of this word, which no page knows.
    UnknownWord(String),
    /// It is small talk, or about something else than Janggi.
    OffTopic,
}

impl Choice {
    pub fn of(question: &str) -> Choice {
        Choice::by(Classifier::STORED, question)
    }

    /// As it would be with another `weights.bin`.
    #[cfg(feature = "lab")]
    pub fn by_weights(file: &[u8], question: &str) -> Choice {
        Choice::by(Classifier::new(file), question)
    }

    fn by(classifier: Classifier<'_>, question: &str) -> Choice {
        if let Some(topic) = Topic::named(question) {
            return Choice::Page { topic, is_plain: true };
        }
        let words = words(question);
        let terms = term::asked(&words);
        // `양차` is both chariots.
        let pair = terms.first().filter(|_| words.len() <= 2).and_then(|it| term::stem(it).strip_prefix('양'));
        if let Some(topic @ Topic::Piece(_)) = pair.and_then(Topic::named) {
            return Choice::Page { topic, is_plain: true };
        }
        let ranked = classifier.ranked(question);
        let (likeliest, probability) = ranked[0];
        let is_known = |word: &String| {
            let is_name = |it: &str| likeliest.is_some_and(|topic| term::resembles(it, topic));
            let is_compound = |it: &str| term::halves(it).any(|both| both.iter().all(|half| classifier.knows(half)));
            // A term may itself end as a particle does.
            [word, term::stem(word), term::stem(word.trim_end_matches('요'))]
                .into_iter()
                .any(|it| classifier.knows(it) || is_name(it) || is_compound(it))
        };
        match (terms.iter().find(|word| !is_known(word)), likeliest) {
            (Some(word), _) if word.is_ascii() => Choice::UnknownWord(word.clone()),
            (Some(word), _) => Choice::UnknownWord(term::stem(word).to_owned()),
            (None, None) if probability >= SURE_ENOUGH => Choice::OffTopic,
            (None, Some(topic)) if probability >= SURE_ENOUGH => Choice::Page { topic, is_plain: probability >= PLAIN },
            _ => Choice::Unsure(ranked.iter().filter_map(|it| it.0).take(NEAREST).collect()),
        }
    }

    pub fn is_plain(&self) -> bool {
        matches!(self, Choice::Page { is_plain: true, .. })
    }

    #[cfg(any(test, feature = "lab"))]
    pub fn topic(&self) -> Option<Topic> {
        if let Choice::Page { topic, .. } = self { Some(*topic) } else { None }
    }
}
