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

fn read_games(name: &str, text: &str) -> Result<Vec<games::RealGame>> {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join(name), text).unwrap();
    games::read(&[folder.path().join(name)])
}

fn json_games(games: &[(&str, &str)]) -> Vec<games::RealGame> {
    let line = |(moves, winner): &(&str, &str)| {
        format!("{{\"start\": \"{}\", \"moves\": \"{moves}\", \"winner\": {winner}}}\n", Position::default())
    };
    read_games("games.jsonl", &games.iter().map(line).collect::<String>()).unwrap()
}

#[test]
fn games_are_read_from_records_and_json_lines_and_a_bad_line_is_named() {
    let records = read_games("games.gib", "[대국결과 \"무승부\"]\n\n1. 79졸78 2. 41병42").unwrap();
    let lines = json_games(&[("i4h4 a7b7", "\"draw\""), ("i4h4 a7b7", "null")]);
    for games in [records, lines] {
        let [game] = &games[..] else { panic!("{} games", games.len()) };
        assert_eq!(Vec::from_iter(game.moves().map(|played| played.to_string())), ["i4h4", "a7b7"]);
        assert_eq!(game.ending, games::Ending::Drawn);
    }
    let bad = format!("\n{{\"start\": \"{}\", \"moves\": \"i4i9\"}}", Position::default());
    assert!(format!("{:#}", read_games("games.jsonl", &bad).err().unwrap()).contains("line 2: i4i9 cannot be played"));
}

#[test]
fn openings_merge_mirrors_and_transpositions_and_leave_out_rare_positions() {
    let games = json_games(&[
        ("i4h4 a7b7 h1g3 b10c8", "\"cho\""),
        ("h1g3 a7b7 i4h4 b10c8", "\"draw\""),
        ("a4b4 i7h7 b1c3 h10g8", "null"),
    ]);
    let text = openings::count(&games, 3);
    let known = crate::engine::openings::Openings::new(&text);
    let from = |game: usize, plies| known.from(games[game].game.rewound(plies).position());
    assert_eq!(text.lines().count(), 2);
    assert_eq!(Vec::from_iter(from(0, 0).iter().map(|it| it.results.games())), [2, 1]);
    assert_eq!(from(0, 1), []);
    for (game, expected) in [(0, "b10c8"), (1, "b10c8"), (2, "h10g8")] {
        let [only] = from(game, 3)[..] else { panic!("{text}") };
        assert_eq!((only.played.to_string().as_str(), only.results.games()), (expected, 3));
        assert_eq!(only.results.score(crate::janggi::Side::Cho), Some(0.75));
    }
    assert!(games.iter().all(|game| game.part() == games[0].part()));
}

#[test]
fn the_beginner_mates_or_else_takes_the_dearest_piece() {
    let choice = |fen| {
        let game = crate::janggi::tests::game(fen, "standard", "");
        let mut beginner = player::Player::new("beginner", *game.rules()).unwrap();
        beginner.choose(&game, std::time::Duration::ZERO, 1).unwrap().to_string()
    };
    assert_eq!(choice("3k5/R8/9/9/9/9/n8/9/9/1R3K3 w"), "b1b10");
    assert_eq!(choice("3k5/9/9/9/p8/R5n2/9/9/9/5K3 w"), "a5g5");
}
