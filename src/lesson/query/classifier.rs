//! Which page a question asks for: a logistic regression, fitted to `examples.tsv` when it is first needed.
//!
//! The examples are model-written and model-labelled. To teach it a new wording, add a line there.

use std::collections::HashMap;
use std::sync::LazyLock;

use super::features::features;
use super::grammar::{mentions, roles};
use super::topic::Topic;
use super::words::words;

const ROUNDS: usize = 8;
const LEARNING_RATE: f32 = 4.0;
/// A smaller error changes no weight, which keeps the model small and its fitting quick.
const LEAST_ERROR: f32 = 0.015;

/// For each sign, its weight for each topic that it bears on.
struct Model(HashMap<u64, Vec<(u8, f32)>>);

/// Every topic with its probability, the likeliest first.
pub fn ranked(question: &str) -> Vec<(Topic, f32)> {
    static MODEL: LazyLock<Model> = LazyLock::new(|| Model::fitted(include_str!("examples.tsv")));
    MODEL.ranked(question)
}

impl Model {
    fn fitted(examples: &str) -> Model {
        let index = |topic: Topic| Topic::all().position(|it| it == topic);
        let labelled = examples.lines().filter_map(|line| line.split_once('\t'));
        let mut labels = HashMap::new();
        let labelled = labelled.filter_map(|(question, label)| {
            Some((question, (*labels.entry(label).or_insert_with(|| Topic::named(label)))?))
        });
        let names = Topic::all().flat_map(|topic| topic.names().map(move |name| (name, topic)));
        let examples =
            Vec::from_iter(labelled.chain(names).map(|(question, topic)| (features(question), index(topic))));
        let mut model = Model(HashMap::new());
        for round in 0..ROUNDS {
            // A fixed stride mixes the topics, and gives the same model on every machine.
            for step in 0..examples.len() {
                let (signs, label) = &examples[step * [7_919, 104_729][round % 2] % examples.len()];
                model.learn(signs, *label, LEARNING_RATE * (ROUNDS - round) as f32 / ROUNDS as f32);
            }
        }
        model
    }

    fn learn(&mut self, signs: &[(u64, f32)], label: Option<usize>, rate: f32) {
        for (topic, probability) in self.probabilities(signs).into_iter().enumerate() {
            let error = f32::from(Some(topic) == label) - probability;
            for &(sign, strength) in signs.iter().take_while(|_| error.abs() >= LEAST_ERROR) {
                let weights = self.0.entry(sign).or_default();
                match weights.iter_mut().find(|weight| usize::from(weight.0) == topic) {
                    Some(weight) => weight.1 += rate * error * strength,
                    None => weights.push((topic as u8, rate * error * strength)),
                }
            }
        }
    }

    fn probabilities(&self, signs: &[(u64, f32)]) -> [f32; Topic::COUNT] {
        let mut scores = [0.0_f32; Topic::COUNT];
        for (sign, strength) in signs {
            for &(topic, weight) in self.0.get(sign).map_or(&[][..], Vec::as_slice) {
                scores[usize::from(topic)] += weight * strength;
            }
        }
        let odds = scores.map(f32::exp);
        let all: f32 = odds.iter().sum();
        odds.map(|odds| odds / all)
    }

    /// The wording says whether it is about a piece, and the grammar which piece.
    fn ranked(&self, question: &str) -> Vec<(Topic, f32)> {
        let mut ranked = Vec::from_iter(Topic::all().zip(self.probabilities(&features(question))));
        let words = words(question);
        if let Some((actor, _)) = roles(&words, &mentions(&words)) {
            let any_piece = ranked.extract_if(.., |it| matches!(it.0, Topic::Piece(_))).map(|it| it.1).sum();
            ranked.push((Topic::Piece(actor), any_piece));
        }
        ranked.sort_by(|one, other| other.1.total_cmp(&one.1));
        ranked
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_example_names_a_page() {
        for line in include_str!("examples.tsv").lines() {
            assert!(line.split_once('\t').is_some_and(|(_, label)| Topic::named(label).is_some()), "{line}");
        }
    }
}
