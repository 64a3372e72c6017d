//! Fits the weights to the examples, by stochastic gradient descent from a fixed seed.

use std::collections::{BTreeMap, BTreeSet};

use xxhash_rust::xxh3::xxh3_64;

use super::super::term::stem;
use super::super::topic::Topic;
use super::super::words::words;
use super::features::{Sign, features, word_sign};
use super::weights::{FINGERPRINT_BYTES, Record, STEP};
use super::{LABELS, labels, probabilities};

const ROUNDS: usize = 30;
const LEARNING_RATE: f32 = 2.0;
/// The share of an example's signs that each step hides, so that no page comes to rest on one word.
const HIDDEN: f32 = 0.4;
/// A smaller error changes no weight.
const LEAST_ERROR: f32 = 0.002;
/// A smaller weight is left out of the file.
const LEAST_WEIGHT: f32 = 0.25;

/// The contents of `weights.bin` for lines of a question, a tab, and a page's name or `unknown`.
pub fn fitted(examples: &str) -> Result<Vec<u8>, String> {
    let labelled = labelled(examples)?;
    let mut records = BTreeSet::new();
    for (sign, weights) in descend(&labelled) {
        let kept = weights.into_iter().enumerate().filter(|(_, weight)| weight.abs() >= LEAST_WEIGHT);
        records.extend(kept.map(|(label, weight)| record(sign, label, weight)));
    }
    // These weigh nothing. They are there to say that a word is known.
    let of_pages = labelled.iter().filter(|(_, label)| *label < Topic::COUNT);
    records
        .extend(of_pages.flat_map(|(question, _)| words(question)).map(|word| record(word_sign(stem(&word)), 0, 0.0)));
    Ok(fingerprint(&labelled).into_iter().chain(records.into_iter().flatten()).collect())
}

/// Each question with the index of its label. A topic's names are examples too.
fn labelled(examples: &str) -> Result<Vec<(&str, usize)>, String> {
    let names = labels().map(|label| label.map_or("unknown".to_owned(), |topic| topic.to_string()));
    let indices: BTreeMap<String, usize> = names.zip(0..).collect();
    let read = |line| {
        let example = str::split_once(line, '\t').and_then(|(question, label)| Some((question, *indices.get(label)?)));
        example.ok_or_else(|| format!("not a question, a tab and a page: {line}"))
    };
    let names = Topic::all().zip(0..).flat_map(|(topic, label)| topic.names().map(move |name| Ok((name, label))));
    examples.lines().map(read).chain(names).collect()
}

fn descend(labelled: &[(&str, usize)]) -> Vec<(Sign, [f32; LABELS])> {
    let mut rows: BTreeMap<Sign, usize> = BTreeMap::new();
    let mut examples: Vec<(Vec<(usize, f32)>, usize)> = Vec::new();
    for &(question, label) in labelled {
        let with_row = |(sign, strength)| {
            let next = rows.len();
            (*rows.entry(sign).or_insert(next), strength)
        };
        examples.push((features(question).into_iter().map(with_row).collect(), label));
    }
    let mut weights = vec![[0.0; LABELS]; rows.len()];
    let mut rng = fastrand::Rng::with_seed(0);
    for round in 0..ROUNDS {
        rng.shuffle(&mut examples);
        for (signs, label) in &examples {
            let shown = signs.iter().filter(|_| rng.f32() >= HIDDEN);
            let shown = Vec::from_iter(shown.map(|&(row, strength)| (row, strength / (1.0 - HIDDEN))));
            learn(&mut weights, &shown, *label, LEARNING_RATE * (ROUNDS - round) as f32 / ROUNDS as f32);
        }
    }
    rows.into_iter().map(|(sign, row)| (sign, weights[row])).collect()
}

fn learn(weights: &mut [[f32; LABELS]], signs: &[(usize, f32)], label: usize, rate: f32) {
    let mut scores = [0.0; LABELS];
    for &(row, strength) in signs {
        add(&mut scores, &weights[row], strength);
    }
    let mut errors = probabilities(scores);
    errors[label] -= 1.0;
    for (label, error) in errors.into_iter().enumerate().filter(|(_, error)| error.abs() >= LEAST_ERROR) {
        signs.iter().for_each(|&(row, strength)| weights[row][label] -= rate * error * strength);
    }
}

/// In a debug build, which is what fits the weights, an iterator is several times slower than this loop.
fn add(sums: &mut [f32; LABELS], terms: &[f32; LABELS], factor: f32) {
    let mut label = 0;
    while label < LABELS {
        sums[label] += terms[label] * factor;
        label += 1;
    }
}

fn record(sign: Sign, label: usize, weight: f32) -> Record {
    let [a, b, c, d] = sign.to_be_bytes();
    [a, b, c, d, label as u8, ((weight / STEP).round() as i8).cast_unsigned()]
}

/// It covers the examples, the settings above, and the features of every tenth example, which is quick to check.
fn fingerprint(labelled: &[(&str, usize)]) -> [u8; FINGERPRINT_BYTES] {
    let mut text = format!("{ROUNDS} {LEARNING_RATE} {HIDDEN} {LEAST_ERROR} {LEAST_WEIGHT} {STEP}");
    text.extend(labelled.iter().map(|(question, label)| format!("\n{question}\t{label}")));
    let sampled = labelled.iter().step_by(10).flat_map(|(question, _)| features(question));
    text.extend(sampled.map(|(sign, strength)| format!(" {sign}:{strength:.3}")));
    xxh3_64(text.as_bytes()).to_be_bytes()
}

#[cfg(test)]
mod tests {
    use super::super::Classifier;
    use super::*;

    const EXAMPLES: &str = include_str!("examples.tsv");

    #[test]
    fn the_weights_were_fitted_to_these_examples() {
        let is_fresh = include_bytes!("weights.bin").starts_with(&fingerprint(&labelled(EXAMPLES).unwrap()));
        assert!(is_fresh, "run `cargo run --features lab -- lab pages`");
    }

    #[test]
    fn the_weights_give_the_examples_their_pages() {
        let sample = Vec::from_iter(labelled(EXAMPLES).unwrap().into_iter().step_by(20));
        let is_right =
            |(question, label): &&(&str, usize)| Some(Classifier::STORED.ranked(question)[0].0) == labels().nth(*label);
        let right = sample.iter().filter(is_right).count();
        assert!(right * 100 >= sample.len() * 96, "{right} of {}", sample.len());
    }

    #[test]
    fn a_line_that_names_no_page_is_refused() {
        assert_eq!(fitted("무엇\tnothing").unwrap_err(), "not a question, a tab and a page: 무엇\tnothing");
    }
}
