use serde_json::{Value, json};

use super::*;

#[test]
fn corner_cases_have_their_moves_and_outcome() {
    for line in include_str!("rule-cases.jsonl").lines() {
        let case: Value = serde_json::from_str(line).unwrap();
        let moves: Vec<&str> = case["moves"].as_array().unwrap().iter().map(|it| it.as_str().unwrap()).collect();
        let game = game(case["fen"].as_str().unwrap(), case["rules"].as_str().unwrap(), &moves.join(" "));
        let mut legal: Vec<String> = game.legal_moves().iter().map(Move::to_string).collect();
        legal.sort();
        let position = game.position();
        let got = json!({"fen": position, "legal": legal, "check": position.in_check(), "outcome": game.outcome()});
        assert_eq!(got, case["expect"], "{}", case["name"]);
    }
}

/// The counts are Fairy-Stockfish's. The deepest rows are left to the benchmark.
#[test]
fn perft_agrees_with_another_program() {
    let mut checked = 0;
    for row in include_str!("perft.tsv").lines() {
        let [fen, depth, nodes] = row.split('\t').collect::<Vec<_>>()[..] else { panic!("{row}") };
        let nodes: u64 = nodes.parse().unwrap();
        if nodes < 2_000_000 {
            assert_eq!(game(fen, "bikjang=off", "").perft(depth.parse().unwrap()), nodes, "{fen}");
            checked += 1;
        }
    }
    assert!(checked > 15);
}

#[test]
fn perft_counts_what_the_referee_allows() {
    fn slowly(game: &Game, depth: u8) -> u64 {
        let deeper = |chosen| {
            let mut next = game.clone();
            next.replay(chosen).unwrap();
            slowly(&next, depth - 1)
        };
        if depth == 1 { game.legal_moves().len() as u64 } else { game.legal_moves().into_iter().map(deeper).sum() }
    }
    for seed in 0..12 {
        random_game(seed, |game| {
            if game.plies().len() % 7 == 1 || game.is_bikjang() {
                assert_eq!(game.perft(2), slowly(game, 2), "{} {}", game.position(), game.rules());
            }
        });
    }
    let bare = game("3k5/9/9/9/9/9/9/9/9/5K3 w", "", "0696");
    assert_eq!(bare.perft(8), slowly(&bare, 8));
}

#[test]
fn every_pair_of_points_is_judged_as_the_generator_lists_it() {
    for seed in 0..25 {
        random_game(seed, |game| {
            let position = game.position();
            let mut listed = Vec::new();
            position.each_legal(false, |from, targets| listed.extend(targets.map(|to| (from, to))));
            let tense = position.in_check() || game.plies().len() % 10 == 0;
            for (from, piece) in position.pieces().filter(|(_, piece)| piece.side == position.turn()) {
                for to in if tense { Points::ALL } else { position.targets(from, piece) } {
                    assert_eq!(
                        position.judge_step(from, to).is_ok(),
                        listed.contains(&(from, to)),
                        "{position} {from} {to}"
                    );
                }
            }
        });
    }
}

#[test]
fn random_games_stay_possible_and_end_only_without_moves() {
    for seed in 100..130 {
        let game = random_game(seed, |game| {
            assert_eq!(game.outcome().is_some(), game.legal_moves().is_empty());
            if game.outcome().is_none() {
                assert_eq!(game.position().to_string().parse(), Ok(*game.position()));
            }
        });
        assert_eq!(game.rewound(usize::MAX), game);
    }
}

#[test]
fn a_refusal_names_its_cause() {
    use Refusal::*;
    let cannons = "5k3/9/1r7/9/1c7/9/9/1C1P2c2/9/4K4 w";
    let cases = [
        ("", "", "", "55 54", EmptyPoint { from: point(55) }),
        ("", "", "", "41 51", OpponentsPiece { from: point(41) }),
        ("", "", "", "71 71", StandsStill),
        ("", "", "", "02 82", WrongShape),
        ("", "", "", "04 03", LeavesPalace),
        ("", "", "", "71 62", NoDiagonal),
        ("", "", "", "71 81", SoldierBackward),
        ("", "", "", "02 94", LegBlocked { leg: point(3) }),
        ("", "", "", "03 86", LegBlocked { leg: point(4) }),
        ("", "", "", "01 31", PathBlocked { blocker: point(71) }),
        ("", "", "", "82 52", NoScreen),
        ("", "", "", "82 12", ScreenIsCannon { screen: point(32) }),
        (cannons, "", "", "82 88", TwoScreens { second: point(87) }),
        (cannons, "", "", "82 87", CannonTakesCannon),
        ("", "", "", "01 71", OwnPiece),
        ("3k5/9/9/9/9/9/9/9/9/r4K3 w", "", "", "06 05", GeneralExposed { attacker: point(1) }),
        ("3k5/9/9/9/9/9/9/9/9/r4K3 w", "", "", "pass", PassInCheck { attacker: point(1) }),
        ("", "bikjang=always", "7574 4544", "71 72", BikjangStands),
        ("", "bikjang=always", "7574 4544", "pass", BikjangStands),
        ("", "", "7574 4544", "bikjang", NoBikjang),
        ("", "", "0191 1121 9101 2111 0191 1121 9101", "21 11", Repetition),
        ("", "pass=stuck", "", "pass", PassBarred),
        ("", "", "pass pass", "71 72", GameOver),
    ];
    for (fen, rules, moves, text, refusal) in cases {
        let game = game(fen, rules, moves);
        assert_eq!(game.judge(game.read(text).unwrap()), Err(refusal), "{text}");
    }
}

#[test]
fn a_handicap_takes_hans_pieces_from_the_right() {
    let start = |handicap| Position::start(BySide { cho: Setup::Heeh, han: Setup::Hehe }, handicap).to_string();
    assert!(start(Handicap::Horse).starts_with("rnba1a1br/4k4/1c5c1/p1p1p1p1p/"));
    assert!(start(Handicap::Soldier).starts_with("rnba1anbr/4k4/1c5c1/p1p1p1p2/"));
    assert!(start(Handicap::ChariotCannon).starts_with("rnba1anb1/4k4/1c7/"));
    assert!(start(Handicap::Cannon).ends_with(" b"));
}
