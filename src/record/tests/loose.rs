//! Records that keep to no format: study files, converters' output and lists under a typed header.

use super::*;
use crate::janggi::tests::random_game;
use crate::janggi::{Handicap, Move};

fn moves(record: &Record) -> String {
    Vec::from_iter(record.game.plies().iter().map(|ply| ply.played.to_string())).join(" ")
}

#[test]
fn soldiers_without_a_letter_are_read_with_no_tag_of_pgn() {
    for (text, expected) in [
        ("1. ab4 ih7 2. Hg3 (2. c5) 2... Hc8 3. c5 *", "a4b4 i7h7 h1g3 b10c8 c4c5"),
        ("1. c5 c6 2. cxc6", "c4c5 c7c6 c5c6"),
        ("1. c5 Hc8", "c4c5 b10c8"),
        ("ab4 ih7", "a4b4 i7h7"),
        ("1. Hc3 $1 Hc8 2. ef4", "b1c3 b10c8 e4f4"),
        // These are still two points, and pieces in lower case.
        ("1. c4 d4 2. g7 f7", "c4d4 g7f7"),
        ("Hg3 hg8 ce3", "h1g3 h10g8 h3e3"),
    ] {
        for head in ["", "[Chapter \"연습\"]\n\n"] {
            let record = one(format!("{head}{text}"));
            assert_eq!((moves(&record).as_str(), &record.damage), (expected, &None), "{text}");
        }
    }
    let two = all("1. ab4 ih7 0-1\n\n1. c5 Hc8 *");
    assert_eq!(
        Vec::from_iter(two.iter().map(|it| (it.game.plies().len(), it.winner()))),
        [(2, Some(Side::Han)), (2, None)]
    );
    assert_eq!(read(b"Meet me in room c5").err(), Some(FileError::NoGames));
}

#[test]
fn only_a_result_tag_shows_that_pgn_was_cut_off() {
    let text = "[Variant \"janggicasual\"]\n[FEN \"rhea1aehr/4k4/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/4K4/RHEA1AEHR w 0 1\"]\n\
                1. a3b3 i6h6\n2. h0g2 @@@@";
    let record = one(text);
    assert_eq!((moves(&record).as_str(), record.damage), ("a4b4 i7h7 h1g3 pass", None));
    assert_eq!(one(format!("[Result \"1-0\"]\n{text}")).damage.map(|it| it.cause), Some(Cause::Truncated));
}

#[test]
fn a_typed_header_gives_the_setups_the_players_and_the_result() {
    for head in [
        "상차림: 초하(상마상마) vs 한상(상마상마)\n초나라: 가람\n한나라: 나래\n",
        "가족 대회\r\n초 : 가람\r\n한 : 나래\r\n차림: 한 오른상, 초 왼상\r\n",
        "초대국자：가람\n한대국자：나래\n초 차림: 상마상마\n한: 상마상마\n",
    ] {
        let game = format!("{head}\n1. 초 71졸72\n2. 한 49병48\n결과: 한 기권승\n\n");
        let records = all(game.repeat(2));
        assert_eq!(records.len(), 2, "{head}");
        for record in records {
            let start = "rbna1abnr/4k4/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/4K4/RBNA1ABNR w";
            assert_eq!((record.game.start().to_string().as_str(), record.is_start_inferred), (start, false), "{head}");
            assert_eq!(Side::ALL.map(|side| record.player(side)), [Some("가람"), Some("나래")]);
            assert_eq!(
                (plies(&record).as_str(), record.winner(), &record.damage),
                ("71졸72 49병48", Some(Side::Han), &None)
            );
        }
    }
    assert_eq!(plies(&one("초: 71졸72\n한: 한수쉼\n초: 79 78 한: 41 42")), "71졸72 한수쉼 79졸78 41병42");
    assert_eq!(one("상차림: 마마상상\n1. 71졸72").damage.map(|it| it.cause), Some(Cause::Start));
    assert_eq!(read("날짜: 내일\n장소: 우리 집".as_bytes()).err(), Some(FileError::NoGames));
}

#[test]
fn a_sides_remark_near_the_end_of_a_game_is_not_the_next_games_header() {
    let records = all("1. 71졸72\n초: 좋은 수\n2. 49병48\n\n초: 가람\n한: 나래\n1. 79졸78");
    assert_eq!(
        Vec::from_iter(records.iter().map(|it| (it.game.plies().len(), it.player(Side::Cho)))),
        [(2, None), (1, Some("가람"))]
    );
}

#[test]
fn a_piece_and_its_target_are_judged_by_movement_alone() {
    let record = one("1. 한수쉼 2. 한수쉼 3. 마83");
    assert_eq!((plies(&record).as_str(), &record.damage), ("한수쉼 한수쉼 02마83", &None));
}

#[test]
fn any_setups_are_inferred_from_a_games_moves() {
    for game in (0..60).map(|seed| random_game(seed, |_| {})).filter(|game| game.rules().handicap == Handicap::None) {
        let played = Vec::from_iter(game.plies().iter().map(|ply| ply.played));
        let record = one(Vec::from_iter(played.iter().map(Move::to_string)).join(" ") + " 0155");
        assert_eq!(Vec::from_iter(record.game.plies().iter().map(|ply| ply.played)), played);
    }
}
