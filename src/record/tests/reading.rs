use unicode_normalization::UnicodeNormalization;

use super::*;
use crate::janggi::Refusal;

const SETUPS: &str = "[초차림 \"마상상마\"]\n[한차림 \"마상상마\"]\n\n";
const OPENING: &str = "79졸78 12마33 09차49병 19차49차 한수쉼 25장15";

fn damage(record: &Record) -> Option<(usize, &str, Cause)> {
    record.damage.as_ref().map(|damage| (damage.ply, damage.text.as_str(), damage.cause))
}

#[test]
fn every_notation_gives_the_same_game() {
    for moves in [
        "1. 79졸78 2. 12마33 3. 09차49병 4. 19차49차 5. 한수쉼 6. 25장15",
        "1. 79楚卒78 2. 12漢馬33 3. 09楚\u{f902}49兵 4. 19漢車49車 5. 한수쉼 6. 25漢將15",
        "1. 79초병78 <0> 2. 12한마33<44> 3. 09차49타졸 <1:02> 4. 19車49타차장군\n5. 한수쉼 <3> 6. 25將15",
        "1. i3卒h3 2. b9馬c7 3. i0車i6兵 4. i9車i6車 5. 한수쉼 6. e8將e9",
        "[기보형식 \"구좌표\"]\n1. 84졸74 2. 20마28 3. 81차87병 4. 90차87차 5. 한수쉼 6. 49장50",
        "1.79졸78 2.12마33 3.09차49 4.19차49 5.한수쉼 6.25장15 7. 기권",
        "1) 79 78 2) 12 33 3) 109 49 4) 19 49 5) 한수 쉼 6) 25 15",
        "1. 79-78 12>33 2. 09→49 19,49 3. PASS 3... 25.15 1-0",
        "1 79 78\n2 12 33\n3 09 49\n4 19 49\n5 쉼\n6 25 15",
        "79 78 12 33 09 49 19 49 패스 25 15",
        "7978,1233;0949, 1949 pass 2515",
        "i4h4 b10c8 i1-i7 I10I7 pass e9e10",
        "졸 79 78 마33 09 49 병\n차 49 한수쉼 궁15",
        "79에서 78로\n１２ ３３\n차 09 - 49 장군!\nR19-49\n한수쉼\n25 왕 15",
        "1995 가족 대회 제2국\n1. 7978 2. 1233 3. 0949 4. 1949 5. 쉼 6. 2515\n6수 한 완승",
    ] {
        for text in [moves.to_owned(), format!("{SETUPS}{moves}")] {
            let record = one(&text);
            assert_eq!((plies(&record).as_str(), damage(&record)), (OPENING, None), "{text}");
        }
    }
}

#[test]
fn every_encoding_and_line_end_gives_the_same_records() {
    let game = format!("[초대국자 \"똠방 \"5단\" [갑]\"]\n{SETUPS}{{첫 줄\n\n[둘째] 1. 79졸78}} {OPENING}\n\n");
    let text = game.repeat(2);
    let expected = all(&text);
    assert_eq!(expected.len(), 2);
    assert_eq!(expected[1].player(Side::Cho), Some("똠방 \"5단\" [갑]"));
    assert_eq!(expected[1].comments, [(0, "첫 줄\n\n[둘째] 1. 79졸78".to_owned())]);
    assert_eq!(plies(&expected[1]), OPENING);

    let cp949 = Encoding::Cp949.encode(game.replace('\n', "\r\n"));
    let marked = format!("\u{feff}{game}").repeat(2);
    for bytes in [
        [&cp949[..], b"\xff", &cp949, b"\x1a"].concat(),
        marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        marked.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        marked.into_bytes(),
        text.nfd().collect::<String>().into_bytes(),
        text.replace('\n', "\r").into_bytes(),
        [text.as_bytes(), &"끝".as_bytes()[..2]].concat(),
    ] {
        assert_eq!(all(bytes), expected);
    }
}

#[test]
fn the_board_tag_overrides_the_setups() {
    let board = "차상마사1사상마차/4장/1포5포/졸1졸1졸1졸1졸///兵1兵1兵1兵1兵/1包5包/4將/車馬象士1士象馬 한 접장기";
    let record = one(format!("[판 \"{board}\"]\n{SETUPS}1. 41漢兵42"));
    let start = "rnba1abn1/4k4/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/4K4/RBNA1ABNR b";
    assert_eq!((record.game.start().to_string().as_str(), plies(&record).as_str()), (start, "41병42"));
}

#[test]
fn missing_setups_are_inferred() {
    let back_rows = |text: &str| {
        let fen = one(text).game.start().to_string();
        format!("{} {}", &fen[..9], &fen[fen.len() - 11..fen.len() - 2])
    };
    assert_eq!(back_rows("03 84 17 36 07 86 12 44"), "rbna1anbr RBNA1ANBR");
    assert_eq!(back_rows("[초포진 \"상마상마\"][한차림 \"미상\"] 1. 79졸78 2. 17마36"), "rnba1anbr RBNA1ABNR");
    let refused = Cause::Refused(Refusal::WrongShape);
    assert_eq!(damage(&one("1. 79졸78 2. 13마33")), Some((2, "13마33", refused)));
}

#[test]
fn games_are_told_apart_with_or_without_tags_and_moves() {
    let text = "[회전 \"1\"]\n[총수 \"0\"]\n\n[대회명 \"가\"]\n[회전 \"2\"]\n[대회명 \"나\"]\n\n[회전 \"3\"]\n[회전 \"3\"]\n\n\
                1. 79졸78 2. 한수쉼 3. 한수쉼 4. 41병42\n\n1. 71졸72\n[회전 4]";
    let found: Vec<_> = all(text).iter().map(|record| (record.tags.len(), record.game.plies().len())).collect();
    assert_eq!(found, [(2, 0), (2, 0), (2, 4), (0, 1), (1, 0)]);
}

#[test]
fn a_damaged_game_names_its_ply_and_spares_the_next() {
    let shuffle = "95 94 25 24 94 95 24 25\n".repeat(501);
    for (text, expected) in [
        ("1. 79졸78 2. 12상44 3. 78졸77", (2, "12상44", Cause::WrongPiece)),
        ("1. 79졸78 2. 12초마33", (2, "12초마33", Cause::WrongPiece)),
        ("79 78 41 31", (2, "41 31", Cause::Refused(Refusal::SoldierBackward))),
        ("1. 79졸78 2. 뭐지 3. 78졸77", (2, "뭐지", Cause::Unreadable)),
        ("79졸78 12마3", (2, "12마3", Cause::Unreadable)),
        ("1. 79졸78 {열린 채\n2. 12마33", (2, "{열린 채 2. 12마33", Cause::Unreadable)),
        ("1. 79졸78 2. 빅장 받기", (2, "빅장 받기", Cause::Refused(Refusal::NoBikjang))),
        ("[기보형식 \"구좌표\"] 1. 79 78", (1, "79", Cause::Unreadable)),
        ("[판 \"4장/4將 초\"] 1. 79졸78", (0, "4장/4將 초", Cause::Start)),
        (&"글 ".repeat(201), (1, "글", Cause::Unreadable)),
        (&shuffle, (2001, "95 94", Cause::TooLong)),
    ] {
        let records = all(format!("{SETUPS}{text}\n\n{SETUPS}{{풀이 {{속}} 끝}} {OPENING}"));
        assert_eq!(damage(&records[0]), Some(expected), "{text}");
        assert_eq!(records[0].game.plies().len(), expected.0.saturating_sub(1));
        assert_eq!((records.len(), plies(&records[1]).as_str(), damage(&records[1])), (2, OPENING, None));
        assert_eq!(records[1].comments, [(0, "풀이 {속} 끝".to_owned())]);
    }
    assert_eq!(damage(&one("[초차림 \"마마마마\"]")), Some((0, "마마마마", Cause::Start)));
    assert_eq!(one(format!("1. 79졸78 2. {}", "가".repeat(999))).damage.unwrap().text, "가".repeat(32));
}

#[test]
fn other_files_are_refused_with_the_reason() {
    let error = |bytes: &[u8]| read(bytes).err();
    assert_eq!(error(b"\\HS\r\n\\[GAMEBLACKNAME=a\\]\r\n\\HE\r\n\\GS\r\nSTO 0 2 1 15 3\r\n"), Some(FileError::Go));
    assert_eq!(error(&vec![b' '; LARGEST_FILE + 1]), Some(FileError::TooLarge));
    for text in ["", "\u{feff}", "8282 와라", "1. 우유 2. 달걀", "[remote \"origin\"]", "{\"a\": 1}", "{", "[", "<"]
    {
        assert_eq!(error(text.as_bytes()), Some(FileError::NoGames), "{text}");
    }
}

#[test]
fn results_name_the_winner_or_the_loser() {
    let winner = |result: &str| one(format!("[초대국자 \"한승우 3단\"][대국결과 \"{result}\"]")).winner();
    for result in
        ["초 완승", "초승", "楚 勝", "한 시간패", "한 접속 끊김 패", "한 기권", "한 시간 초과 패", "한승우 승"]
    {
        assert_eq!(winner(result), Some(Side::Cho), "{result}");
    }
    for result in
        ["130수 한 기권승", "초 기권, 한 승", "제한시간 초과로 한 승리", "한 시간초과승", "시간승 (한)", "한승우 패"]
    {
        assert_eq!(winner(result), Some(Side::Han), "{result}");
    }
    for result in ["무승부", "초 빅장 무승부", "미상", "", "완승", "초", "승부 미정"] {
        assert_eq!(winner(result), None, "{result}");
    }
}

#[test]
fn a_result_is_understood_whole_or_is_unknown() {
    let record = |result: &str| one(format!("[초대국자 \"가람\"][한대국자 \"나래 2단\"][대국결과 \"{result}\"]"));
    let han_won = "초가 한에게 패|초, 한에게 기권패|한이 초에게 승|초에게 한이 승리|초가 한한테 짐|가람이 나래에게 패|\
                   나래 2단 1.5점 점수승|한 승 (초 기권)|초 기권으로 한 승|초 30초 초읽기 시간패";
    for result in han_won.split('|') {
        assert_eq!(record(result).winner(), Some(Side::Han), "{result}");
    }
    let unknown = "초 승 아님|초 승?|초 승 한 승|초 대 한 승|초 한 승|초가 초에게 패|초 2승 1패|초 기권으로 승|초 승리 예상|\
                   무승부 거절|무효|초 시간|다솜에게 초 패";
    for result in unknown.split('|') {
        assert_eq!((record(result).winner(), record(result).is_drawn()), (None, false), "{result}");
    }
    assert!(record("빅장으로 무승부").is_drawn());
}

#[test]
fn cp949_is_read_when_it_is_short_and_when_a_name_is_cut_in_half_a_letter() {
    for text in ["79졸78", "79卒78", "1. 79졸78 2. 12馬33"] {
        assert_eq!(all(Encoding::Cp949.encode(text.to_owned())), all(text), "{text}");
    }
    let [head, rest] = ["[초대국자 \"가람", "\"]\n1. 79졸78 2. 12마33"].map(|text| Encoding::Cp949.encode(text.into()));
    let record = one([&head[..head.len() - 1], &rest].concat());
    assert_eq!((record.player(Side::Cho), record.game.plies().len()), (Some("가\u{fffd}"), 2));
}

#[test]
fn a_game_in_another_encoding_than_its_file_is_listed_as_damaged() {
    let tags = "[초대국자 \"가람\"]\n[초차림 \"마상상마\"]\n[한차림 \"마상상마\"]\n";
    for (tags, moves) in [(tags, "1. 79졸78 2. 41병42"), (tags, "1. 79 78 2. 41 42"), ("", "1. 79졸78 2. 41병42")] {
        let utf8 = format!("{tags}{moves}\n\n").into_bytes();
        let cp949 = Encoding::Cp949.encode(format!("{tags}{moves}\n\n"));
        for file in [[&cp949[..], &utf8].concat(), [&utf8[..], &cp949].concat()] {
            let records = all(file);
            assert_eq!(records.iter().filter(|it| it.damage.is_some()).count(), 1, "{records:?}");
            assert!(records.iter().any(|it| it.game.plies().len() == 2));
            assert!(tags.is_empty() || records.len() == 2, "{records:?}");
        }
    }
    assert_eq!(read(b"[\x80\x80 \"\x80\"] 1. \x80").err(), Some(FileError::NoGames));
}
