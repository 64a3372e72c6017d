//! Which page a question asks for: a logistic regression, whose weights are fitted ahead of time.
//!
//! The examples in `examples.tsv` are model-written and model-labelled. After a change to them, to the topics' names or
//! to the features, write `weights.bin` again with `cargo run --features lab -- lab pages`. A test fails until then.

mod features;
#[cfg(any(test, feature = "lab"))]
pub mod fit;
mod weights;

use features::{features, named_piece, word_sign};
use weights::Weights;

use super::topic::Topic;

/// Each topic, and last the questions that no page answers.
const LABELS: usize = Topic::COUNT + 1;

#[derive(Clone, Copy)]
pub struct Classifier<'a>(Weights<'a>);

impl<'a> Classifier<'a> {
    pub const STORED: Classifier<'static> = Classifier::new(include_bytes!("weights.bin"));

    pub const fn new(file: &'a [u8]) -> Classifier<'a> {
        Classifier(Weights::new(file))
    }

    /// Every topic with its probability, the likeliest first. `None` stands for a question that no page answers.
    ///
    /// The wording says whether it is about a piece, and the grammar which piece.
    pub fn ranked(self, question: &str) -> Vec<(Option<Topic>, f32)> {
        let mut ranked = Vec::from_iter(labels().zip(probabilities(self.0.scores(&features(question)))));
        if let Some(role) = named_piece(question) {
            let any_piece = ranked.extract_if(.., |it| matches!(it.0, Some(Topic::Piece(_)))).map(|it| it.1).sum();
            ranked.push((Some(Topic::Piece(role)), any_piece));
        }
        ranked.sort_by(|one, other| other.1.total_cmp(&one.1));
        ranked
    }

    /// Whether an example of some page has this word, which comes without its particle.
    pub fn knows(self, stem: &str) -> bool {
        self.0.has(word_sign(stem))
    }
}

fn labels() -> impl Iterator<Item = Option<Topic>> {
    Topic::all().map(Some).chain([None])
}

fn probabilities(scores: [f32; LABELS]) -> [f32; LABELS] {
    let highest = scores.into_iter().fold(f32::MIN, f32::max);
    let odds = scores.map(|score| (score - highest).exp());
    let all: f32 = odds.iter().sum();
    odds.map(|odds| odds / all)
}
