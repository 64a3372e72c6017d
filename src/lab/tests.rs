use clap::Parser;

use super::samples::{Sample, Samples};
use super::selfplay::Record;
use super::train::Model;
use super::*;
use crate::engine::eval::{self, inputs::Stakes};
use crate::engine::{MatePuzzle, value};

fn record() -> Record {
    selfplay::play(&mut Engine::new(1), 1, &mut fastrand::Rng::with_seed(3)).unwrap()
}

#[test]
fn a_record_survives_its_line() {
    let record = record();
    assert_eq!(Record::read(record.line().trim_end_matches('\n')), Some(record));
    assert_eq!(Record::read("no game"), None);
}

#[test]
fn training_lowers_the_loss_and_the_engine_computes_what_was_trained() {
    let (record, mut samples, mut model) = (record(), Samples::default(), Model::new());
    samples.add(&record, 0.5, false);
    let before = model.loss(&samples.training, &samples.inputs);
    for _ in 0..8 {
        model.train(&mut samples, 0.002, 0.1);
    }
    assert!(model.loss(&samples.training, &samples.inputs) < 0.8 * before);

    let (network, stakes) = (Network::from_bytes(&model.bytes()).unwrap(), Stakes::new(&record.rules, 0));
    let mut position = record.start;
    for (played, _) in record.moves {
        let material = eval::material(&position) as f32 / value::SPREAD;
        let sample = Sample { inputs: samples.describe(&position, stakes), material, target: 0.0 };
        let engines = value::chances(network.evaluate(&position, &network.sums(&position), stakes));
        assert!((model.predict(&sample, &samples.inputs, false).0 - engines).abs() < 0.03);
        position.play_unchecked(played);
    }
}

#[test]
fn the_margin_counts_pairs() {
    let mut tally = contest::Tally::default();
    tally.scores = vec![1.0, 0.0, 0.0, 1.0];
    assert_eq!((tally.score(), tally.margin()), (0.5, 0.0));
    tally.scores = vec![1.0, 1.0, 0.0, 0.0];
    assert_eq!((tally.score(), tally.margin()), (0.5, 0.98));
    assert!(tally.evidence(10.0) < 0.0);
    tally.scores = [1.0, 1.0, 1.0, 0.0].repeat(50);
    assert!((tally.evidence(10.0) - 5.53).abs() < 0.01, "{}", tally.evidence(10.0));
}

#[test]
fn a_match_plays_each_opening_twice_and_names_a_bad_player() {
    #[derive(Parser)]
    struct Arguments {
        #[command(flatten)]
        terms: contest::Terms,
    }
    let terms = Arguments::parse_from(["match", "--pairs", "1", "--millis", "9000", "--rules", "limit=100"]).terms;
    assert_eq!(contest::play(["3", "1"], &terms).unwrap().scores, [1.0, 1.0]);
    assert!(contest::play(["9", "1"], &terms).err().unwrap().to_string().contains("is not a level"));
}

#[test]
fn a_puzzle_is_proven_at_its_own_length_only() {
    let puzzle = *MatePuzzle::all().iter().find(|puzzle| puzzle.moves == 2).unwrap();
    assert_eq!([1, 2, 3].map(|moves| puzzles::prove(puzzle.position, moves)), [None, Some(puzzle), None]);
}
