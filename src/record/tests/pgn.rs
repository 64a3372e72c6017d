use super::*;
use crate::janggi::Move;
use crate::janggi::tests::random_game;

const HEAD: &str =
    "[Variant \"Janggi\"]\n[FEN \"rnba1abnr/4k4/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/4K4/RNBA1ABNR w - - 0 1\"]\n\n";

fn moves(record: &Record) -> String {
    record.game.plies().iter().map(|ply| ply.played.to_string()).collect::<Vec<_>>().join(" ")
}

#[test]
fn other_tools_moves_are_read() {
    let passing = "c4d4 g7f7 pass h10g8";
    for (head, text, expected) in [
        (HEAD, "1. Pcd4 Pgf7 2. Ke2 Hg8 *", passing),
        (HEAD, "1.cd4!? $5 (1. Hc3 {(} (1. Ke2) Hg8) 1...gf7 ; fine (\n%x1\n2. -- Ng8$1 1/2-1/2", passing),
        (HEAD, "1. c4d4 g7f7 2. e2e2 h10g8 0-1", passing),
        (HEAD, "1. c3d3 g6f6 2. e1e1 h9g7 *", passing),
        (HEAD, "1. cd3 gf6 2. @@@@ Hg7 *", passing),
        ("", "1. P73-74 P47-46 2. K95-95 H18-37", passing),
        ("", "1. Pcd4 (1. Hc3) Pgf7 2. Ke2 Hg8", passing),
        ("", "1. P75-65 P45-55 2. P65xP55", "e4e5 e7e6 e5e6"),
        (HEAD, "1. Ped4 Ped7 2. Ke2 1/2-1/2", "e4d4 e7d7 bikjang"),
    ] {
        let record = one(format!("{head}{text}"));
        assert_eq!((moves(&record).as_str(), record.damage), (expected, None), "{text}");
        assert_eq!(record.is_start_inferred, head.is_empty());
    }
}

#[test]
fn games_tags_and_comments_stay_apart() {
    let first = format!("[White \"A \\\"B\\\"\"]\n[Black \"?\"]\n{HEAD}1. Pcd4 {{ [%clk 0:04:58] good }} 0-1\n");
    let records = all(format!("{first}{HEAD}*\n{HEAD}1. Pcd4 (1. Hc3\n{HEAD}1. Hc3 1-0"));
    assert_eq!((records[0].player(Side::Cho), records[0].player(Side::Han)), (Some("A \"B\""), None));
    assert_eq!(records[0].comments, [(1, "good".to_owned())]);
    let summary = |it: &Record| (it.game.plies().len(), it.winner(), it.damage.as_ref().map(|damage| damage.cause));
    assert_eq!(
        records.iter().map(summary).collect::<Vec<_>>(),
        [(1, Some(Side::Han), None), (0, None, None), (1, None, Some(Cause::Unreadable)), (1, Some(Side::Cho), None)]
    );
    let again = one(records[0].write(Encoding::Utf8));
    assert_eq!((again.tag("초대국자"), again.winner(), &again.damage), (Some("A 'B'"), Some(Side::Han), &None));
}

#[test]
fn a_start_that_cannot_be_read_and_an_early_end_are_named() {
    let odds = "rnba1abn1/4k4/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/4K4/RNBA1ABNR w";
    let record = one(format!("[초차림 \"상마마상\"]\n[FEN \"{odds} - - 0 1\"]\n\n1. 73졸74 2. 47병46"));
    assert_eq!((record.game.start().to_string().as_str(), record.damage), (odds, None));
    for (text, cause) in [
        ("[FEN \"rnba1abn1/4k4\"]\n1. 73졸74", Cause::Start),
        ("[fen rnba1abn1]\n1. 73졸74", Cause::Start),
        ("[SetUp \"1\"]\n1. c4d4 *", Cause::Start),
        ("[Variant \"xiangqi\"]\n1. c4c5 *", Cause::Start),
        ("[총수 \"4\"]\n1. 73졸74 2. 47병46", Cause::Truncated),
    ] {
        assert_eq!(one(text).damage.map(|damage| damage.cause), Some(cause), "{text}");
    }
    assert_eq!(one("[총수 \"3\"]\n1. 73졸74 2. 47병46").damage, None);
    let whole = format!("[Result \"1-0\"]\n{HEAD}1. Pcd4 {{a}} Pgf7 (1... Hg8) 2. Ke2 Hg8 1-0");
    for end in "[Result".len()..whole.len() {
        assert!(one(&whole[..end]).damage.is_some(), "{}", &whole[..end]);
    }
    let endless = format!("{HEAD}{} *", "Ra2 Ra9 Ra1 Ra10 ".repeat(600));
    assert_eq!(one(endless).damage.map(|damage| damage.cause), Some(Cause::TooLong));
}

fn random_record(seed: u64) -> Record {
    let mut record = Record::new(random_game(seed, |_| {}));
    record.tags = vec![("초대국자".into(), "하늘 \\ [1]".into()), ("대국결과".into(), "한 점수승".into())];
    record.comments = vec![(0, "처음 (1-0); $1".into()), (record.game.plies().len(), "끝\n1. e4".into())];
    record
}

#[test]
fn random_games_under_random_cards_survive_both_formats() {
    let records = Vec::from_iter((0..80).map(random_record));
    let from_pgn = all(records.iter().map(Record::write_pgn).collect::<String>());
    assert_eq!(from_pgn.len(), records.len());
    for (record, read) in records.iter().zip(from_pgn) {
        assert_eq!(read.player(Side::Cho), record.player(Side::Cho));
        for read in [one(read.write(Encoding::Cp949)), read] {
            assert_eq!((&read.game, &read.comments, &read.damage), (&record.game, &record.comments, &None));
            assert_eq!(read.winner(), Some(Side::Han));
        }
    }
    assert!(records.iter().any(|it| it.game.plies().iter().any(|ply| ply.played == Move::AcceptBikjang)));
}
