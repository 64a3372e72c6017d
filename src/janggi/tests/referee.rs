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
    assert!(start(Handicap::TwoCannons).starts_with("rnba1anbr/4k4/9/p1p1p1p1p/"));
    assert!(start(Handicap::TwoChariots).starts_with("1nba1anb1/4k4/1c5c1/p1p1p1p1p/"));
    assert!(start(Handicap::Cannon).ends_with(" b"));
}

const SHUTTLING: &str = "0191 1121 9101 2111 0191 1121 9101 2111";
/// Han has 13.5 points, of which Cho's chariot can take a horse.
const LOW: &str = "4k4/9/9/n7c/9/9/9/9/3K5/R8 w";

fn reason(game: &Game) -> Option<Reason> {
    game.outcome().map(|outcome| outcome.reason)
}

#[test]
fn a_fifth_quiet_trip_is_barred_but_not_a_guards() {
    let back = Move::Step { from: point(1), to: point(91) };
    assert_eq!(game("", "kakao", SHUTTLING).judge(back), Err(Refusal::Shuttle));
    assert_eq!(game("", "kakao shuttle=free", SHUTTLING).judge(back), Ok(()));
    assert_eq!(game("", "kakao", SHUTTLING).rewound(4).judge(back), Ok(()));
    game("", "kakao", &"0494 1424 9404 2414 ".repeat(4));
}

#[test]
fn the_floor_waits_for_a_quiet_ply_only_if_the_card_says_so() {
    assert_eq!(reason(&game(LOW, "kakao", "")), None);
    assert_eq!(reason(&game(LOW, "kakao settle=now", "0141")), Some(Reason::Floor));
    assert_eq!(reason(&game(LOW, "kakao", "0141")), None);
    assert_eq!(reason(&game(LOW, "kakao", "0141 1514")), Some(Reason::Floor));
    assert_eq!(reason(&game(LOW, "kakao", "0141 pass")), Some(Reason::Floor));
    assert_eq!(reason(&game(LOW, "kakao settle=now", "0191")), None);
}

/// Cho's chariot can check on a10 and a9 in turn, and Han's general steps between e9 and e10.
pub(crate) fn endless_checks(rules: &str) -> Game {
    game("4ka3/R8/4ca3/9/1r7/9/9/9/5K3/3R2N2 w", rules, "a9a10 e10e9 a10a9 e9e10 a9a10 e10e9 a10a9")
}

#[test]
fn the_answer_to_a_check_stays_legal_and_the_next_check_is_barred() {
    let mut game = endless_checks("standard");
    game.play(game.read("e9e10").unwrap()).unwrap();
    assert_eq!(game.outcome(), None);
    assert_eq!(game.judge(game.read("a9a10").unwrap()), Err(Refusal::Repetition));
}

#[test]
fn checks_are_no_shuttling_and_neither_are_their_answers() {
    // Han's chariot goes between d7 and e7 eight times, and blocks a check on every other move.
    let blocks = game("4k4/9/9/3r5/9/9/9/r8/3R5/5K2R w", "kakao", &"d2e2 d7e7 e2d2 e7d7 ".repeat(4));
    assert_eq!((blocks.plies().len(), blocks.shuttle()), (16, None));
}

#[test]
fn no_history_takes_an_answer_from_a_side_in_check() {
    let mut repeats = 0;
    for seed in 0..60 {
        let mut rng = fastrand::Rng::with_seed(seed);
        let rules = Rules { repetition: true, shuttle: Shuttle::Barred, ..random_rules(&mut rng) };
        let mut game = Game::new(*endless_checks("standard").start(), rules);
        while game.plies().len() < 24 && game.outcome().is_none() {
            let legal = game.legal_moves();
            if game.position().in_check() {
                assert_eq!(legal, Game::new(*game.position(), rules).legal_moves(), "seed {seed}");
                let count = |key: u64| game.keys().iter().filter(|&&seen| seen == key).count();
                repeats += legal.iter().filter(|&&step| count(game.position().after(step).key()) >= 2).count();
            }
            let back = game.plies().iter().rev().nth(1).and_then(|ply| ply.played.ends());
            let back = back.map(|(to, from)| Move::Step { from, to }).filter(|step| legal.contains(step));
            let checks = Vec::from_iter(legal.iter().copied().filter(|&step| game.position().after(step).in_check()));
            game.play(back.or(rng.choice(checks)).or(rng.choice(legal)).unwrap()).unwrap();
        }
    }
    assert!(repeats > 0);
}
