use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

use super::*;

#[test]
fn every_spelling_is_the_same_move() {
    let game = game("", "", "");
    let spellings = "7978|79 78|79-78|79>78|79→78|79,78|79졸78|졸 79 78|79초졸78|79楚卒78|79에서 78로|1. 79졸78|i4h4|i4-h4|\
        P79-78|I4H4|７９ ７８|79\u{3000}78|79\u{a0}78|79\u{110c}\u{1169}\u{11af}78|79병78|79 78!|79졸78병|79졸78장군|79 78 멍군.|\
        79.78|12.7978|79 to 78|79 -> 78|졸을 79에서 78으로|Pi4h4|i4xh4|soldier 79 78|79/78|(79, 78)|79졸78타병|\
        79번에서 78번으로|79에서 78로요|79 78 둘게요|79ㅡ78";
    for text in spellings.split('|') {
        assert_eq!(game.read(text), Ok(Move::Step { from: point(79), to: point(78) }), "{text}");
    }
    for text in ["마83", "102 83", "02마83", "0283", "N83", "h02-83", "b1c3", "horse 83", "마 83으로"] {
        assert_eq!(game.read(text), Ok(Move::Step { from: point(2), to: point(83) }), "{text}");
    }
    for text in ["95궁85", "95장85", "95왕85장군", "95將85", "95楚85", "궁85", "楚85"] {
        assert_eq!(game.read(text), Ok(Move::Step { from: point(95), to: point(85) }), "{text}");
    }
    for text in ["한수쉼", "한수 쉼", "쉼", "패스", "PASS", "3. 한수쉼"] {
        assert_eq!(game.read(text), Ok(Move::Pass), "{text}");
    }
    assert_eq!(game.read("빅장 받기"), Ok(Move::AcceptBikjang));
}

#[test]
fn nothing_is_guessed() {
    let game = game("", "", "");
    let soldier = Role::Soldier.of(Side::Cho);
    assert_eq!(game.read("79차78"), Err(ReadError::WrongPiece { from: point(79), found: soldier }));
    assert_eq!(game.read("79한졸78"), Err(ReadError::WrongPiece { from: point(79), found: soldier }));
    assert_eq!(game.read("마55"), Err(ReadError::NoneFits { role: Role::Horse, to: point(55) }));
    let from = vec![point(77), point(79)];
    assert_eq!(game.read("졸78"), Err(ReadError::SeveralFit { role: Role::Soldier, from, to: point(78) }));
    assert_eq!(game.read("79 70"), Err(ReadError::OffBoard("70".into())));
    for text in
        ["", "79", "10283", "79 78 77", "ㅋㅋㅋ", "79 78 어때?", "12시 30분", "장군", "빅장", "50", &"7".repeat(999)]
    {
        assert_eq!(game.read(text), Err(ReadError::NotAMove), "{text}");
    }
}

#[test]
fn what_the_bot_writes_it_reads() {
    for seed in 0..10 {
        let whole = random_game(seed, |_| {});
        let mut game = whole.rewound(0);
        for ply in whole.plies() {
            assert_eq!(game.read(&ply.to_string()), Ok(ply.played), "{ply}");
            assert_eq!(game.read(&ply.played.to_string()), Ok(ply.played));
            assert_eq!(Move::from_uci(&ply.played.to_string()), Some(ply.played));
            game.replay(ply.played).unwrap();
        }
    }
}

#[test]
fn an_impossible_position_is_refused_with_its_reason() {
    let cases = [
        ("9/9/9/9/9/9/9/9/9/4K4 w", "han's general is missing"),
        ("3k5/9/9/9/9/9/9/9/9/3RK4 w", "han is in check but not to move"),
        ("3k5/9/9/9/9/9/9/9/9/A3K4 w", "cho's guard on 01 is outside its palace"),
        ("3k5/9/9/9/9/9/9/9/9/RRR1K4 w", "cho has too many chariots"),
        ("3k5/9/9 w", "a FEN has 10 rows, not 3"),
        ("3k5/8/9/9/9/9/9/9/9/4K4 w", "row 2 of the FEN does not hold 9 points"),
        ("3k4q/9/9/9/9/9/9/9/9/4K4 w", "'q' is not a piece"),
        ("3k5/9/9/9/9/9/9/9/9/4K4", "the rows must be followed by the side to move, w or b"),
    ];
    for (fen, reason) in cases {
        assert_eq!(fen.parse::<Position>().unwrap_err().to_string(), reason);
    }
    assert_eq!(
        "rhea1aehr/4k4/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/4K4/RHEA1AEHR w - - 0 1".parse(),
        Ok(Position::default())
    );
}

#[test]
fn rules_read_in_both_languages_and_write_back() {
    for key in Key::ALL {
        for [english, korean] in key.choices() {
            let rules: Rules = format!("{}={english}", key.name()).parse().unwrap();
            assert_eq!(format!("{} = {korean}", key.spellings()[1]).parse(), Ok(rules));
            assert_eq!(rules.value(key), english);
        }
    }
    for seed in 0..200 {
        let rules = random_rules(&mut fastrand::Rng::with_seed(seed));
        assert_eq!(rules.to_string().parse(), Ok(rules));
    }
    assert_eq!(Preset::Tournament.rules().changed("limit=100").unwrap().to_string(), "tournament limit=100");
    assert_eq!(Preset::Tournament.rules().changed("limit=100 친선").unwrap().to_string(), "friendly limit=100");
    assert_eq!("빅장 끔, limit 100".parse::<Rules>(), "bikjang=off limit=100".parse());
    assert_eq!("limt=100".parse::<Rules>(), Err(RulesError::UnknownWord("limt".into())));
    for (typed, written) in [("5분+3초", "5m+3s"), ("5m+30s", "5m+1x30s"), ("5분+추가30초", "5m+inc30s")] {
        assert_eq!(format!("clock={typed}").parse::<Rules>().unwrap().clock.to_string(), written);
    }
    for clock in ["0m+3s", "5m+0s", "5m+inc181s", "0m", "181m", "15d", "65535d", "5m+0x30s", "5m+3x5s", "+5m", ""] {
        assert_eq!(format!("clock={clock}").parse::<Rules>(), Err(RulesError::BadValue(Key::Clock, clock.into())));
    }
}

#[test]
fn a_count_of_undos_turns_undo_on_and_is_cleared_by_the_other_values() {
    let mut once = Preset::Tournament.rules().changed("무르기 한 번").unwrap();
    assert_eq!((once.undo, once.undo_limit, once.to_string().as_str()), (true, Some(1), "tournament undo=1"));
    assert_eq!(once.changed("undo=off"), Ok(Preset::Tournament.rules()));
    assert_eq!("undo=3 undo=ask".parse(), Ok(Rules::default()));
    assert_eq!("undo=2".parse::<Rules>(), Err(RulesError::BadValue(Key::Undo, "2".into())));
    once.undo = false;
    assert_eq!(once.to_string().parse(), Ok(Preset::Tournament.rules()));
}

#[test]
fn setups_are_named_from_the_players_seat() {
    assert_eq!(Setup::read("왼상", Side::Cho), Some(Setup::Eheh));
    assert_eq!(Setup::read("왼상차림", Side::Han), Some(Setup::Hehe));
    assert_eq!(Setup::read("象 馬 馬 象", Side::Han), Some(Setup::Ehhe));
    assert_eq!(Setup::read("HEEH", Side::Han), Some(Setup::Heeh));
    assert_eq!(Setup::read("마마상상", Side::Han), None);
}

#[test]
fn the_position_after_bikjang_is_accepted_in_check_can_be_stored() {
    let ended = *game("4k4/9/9/9/9/9/9/9/9/r3K4 w", "", "bikjang").position();
    assert_eq!(serde_json::from_value::<Position>(serde_json::json!(ended)).unwrap(), ended);
    assert_eq!(ended.to_string().parse::<Position>(), Err(PositionError::WaitingInCheck(Side::Cho).into()));
    assert!(serde_json::from_value::<Position>("3k5/9/9/9/9/9/9/9/9/r3K4 b".into()).is_err());
}

proptest! {
    #![proptest_config(Config { cases: 2000, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]

    #[test]
    fn whatever_is_read_is_written_back(text in "([0-9a-ikpx =+./,-]|마|졸|초|장군|에서|clock|10|\\PC){0,12}") {
        let game = game("", "", "");
        if let Ok(chosen) = game.read(&text) {
            prop_assert_eq!(game.read(&chosen.to_string()), Ok(chosen));
        }
        if let Ok(rules) = text.parse::<Rules>() {
            prop_assert_eq!(rules.to_string().parse(), Ok(rules));
        }
        prop_assert!(text.parse::<Position>().is_err());
    }
}
