//! Each value of each key, played through a chat. The clock has its own file.

use super::*;
use crate::janggi::{Key, Rules};

/// Checks that a message quotes the card's line for a key.
#[track_caller]
fn quotes(seen: &Seen, key: Key, rules: &str) {
    seen.says(&Lang::Ko.rule(key, &rules.parse::<Rules>().unwrap()));
}

/// After `41 45`, Cho's general cannot move and is not in check.
const STUCK: &str = "5k3/9/9/r8/9/9/9/9/r8/3K5 b";
const FACING: &str = "7574 4544";
const LOW: &str = "4k4/9/9/9/9/9/9/9/R8/3K5 w";

#[tokio::test]
async fn pass() {
    let (rig, _) = Rig::playing("pass=free").await;
    rig.play("pass").await.says("한 번 더 쉬면 판이 끝나고, 한이 73.5 대 72로 이겨요");
    quotes(rig.play("pass").await.says("[한] 빨강 님이 이겼어요"), Key::Pass, "pass=free");
    for rules in ["pass=stuck", "pass=off"] {
        let board = rig.open(rules).await;
        assert!(board.buttons().iter().all(|button| button.0 != "한수쉼"));
        quotes(&rig.say(CHO, "/pass").await.only(), Key::Pass, rules);
        rig.say(CHO, "/cancel").await;
    }
    rig.open(&format!("pass=stuck {STUCK}")).await;
    rig.play("4145 pass").await.says("2. 한수쉼");
    rig.clear().await;
    rig.open(&format!("pass=off {STUCK}")).await;
    quotes(rig.play("4145").await.says("둘 수 있는 수가 없어서"), Key::Pass, "pass=off");
}

#[tokio::test]
async fn bikjang() {
    let rig = Rig::new().await;
    let under_30 = format!("bikjang=under-30 {LOW}");
    let off = format!("bikjang=off {LOW}");
    for (args, moves, is_bikjang) in [
        ("bikjang=always", FACING, true),
        ("bikjang=after-capture", FACING, false),
        ("bikjang=after-capture", "7172 4948 0141 1141 7574 4544", true),
        ("bikjang=under-30", "7172 4948 0141 1141 7574 4544", false),
        (&under_30, "9192 1514", true),
        (&off, "9192 1514", false),
    ] {
        rig.open(args).await;
        let (board, rules) = (rig.play(moves).await, args.split(' ').next().unwrap());
        assert_eq!(board.text().contains("빅장! 풀거나 받아야 해요. 받으면"), is_bikjang, "{args}");
        if is_bikjang {
            quotes(&rig.say(CHO, "/pass").await.only(), Key::Bikjang, rules);
            quotes(rig.tap(CHO, &board, "빅장 받기").await.only().says("이겼어요"), Key::Bikjang, rules);
        } else {
            quotes(&rig.say(CHO, "/bikjang").await.only(), Key::Bikjang, rules);
            rig.clear().await;
        }
    }
}

#[tokio::test]
async fn finish() {
    let rig = Rig::new().await;
    for (rules, notice, result) in
        [("finish=points", "한이 73.5 대 72로 이겨요", "이겼어요"), ("finish=draw", "비겨요", "비겼어요")]
    {
        rig.open(rules).await;
        rig.play("pass").await.says(notice);
        quotes(rig.play("pass").await.says(result), Key::Finish, rules);
    }
}

#[tokio::test]
async fn repetition() {
    let seven = "0191 1121 9101 2111 0191 1121 9101";
    let (rig, _) = Rig::playing("repetition=on").await;
    rig.play(seven).await;
    quotes(&rig.say(HAN, "/m 2111").await.only(), Key::Repetition, "");
    assert_eq!(rig.plies().await, 7);
    rig.clear().await;
    rig.open(LOW).await;
    quotes(rig.play("9192 1516 9291 1615 9192 1516 9291 1615").await.says("이겼어요"), Key::Repetition, "");
    rig.open("repetition=off").await;
    rig.play(&format!("{seven} 2111 {seven}")).await.says("15. ");
}

#[tokio::test]
async fn limit() {
    let rig = Rig::new().await;
    for (value, last) in [("100", 100), ("150", 150), ("200", 200), ("none", 204)] {
        let rules = format!("repetition=off limit={value}");
        rig.open(&rules).await;
        for (ply, text) in (1..=last).zip(["0191", "1121", "9101", "2111"].into_iter().cycle()) {
            let board = rig.play(text).await;
            let notice = format!("수 제한까지 {}수 남았어요. 이대로면 한이 73.5 대 72로", last - ply);
            assert_eq!(board.text().contains(&notice), value != "none" && (last - 10..last).contains(&ply), "{ply}");
            if ply == last && value != "none" {
                quotes(board.says("이겼어요"), Key::Limit, &rules);
            }
        }
        assert_eq!(rig.table().await.is_some(), value == "none");
    }
}

#[tokio::test]
async fn undo() {
    let (rig, _) = Rig::playing("undo=ask").await;
    rig.say(CHO, "/undo").await.says("무를 게 없어요");
    rig.play("7978 4142 7172").await;
    let question = rig.say(HAN, "/undo").await.says("두 수를 무르고");
    rig.tap(CHO, &question, "물러 줄게요").await.says("두 수를 물렀어요").says("[한] 빨강 님 차례");
    rig.say(CHO, "/undo").await;
    rig.say(HAN, "/yes").await;
    assert_eq!(rig.plies().await, 0);
    rig.say(CHO, "/rules friendly").await.says("첫 수를 둔 뒤에는");
    rig.clear().await;
    rig.open("undo=off").await;
    rig.play("7978").await;
    quotes(&rig.say(CHO, "/undo").await.only(), Key::Undo, "undo=off");
}

#[tokio::test]
async fn hints() {
    let (rig, _) = Rig::playing(&format!("hints=off {MATE_IN_ONE}")).await;
    quotes(&rig.say(CHO, "/hint").await.only(), Key::Hints, "hints=off");
    rig.say(GUEST, "/moves 62").await.only().board();
    rig.say(CHO, "/cancel").await;
    rig.open(&format!("hints=on {MATE_IN_ONE}")).await;
    rig.say(HAN, "/hint").await.says("차례예요");
    let hint = rig.say(CHO, "/hint").await.says("초록 님이 훈수를 받았어요: 62차12");
    assert!(hint.board().marks.iter().any(|mark| matches!(mark, crate::render::Mark::Arrow(..))));
    rig.tap(CHO, &hint, "이대로").await.says("외통");
}

#[tokio::test]
async fn handicap() {
    let rig = Rig::new().await;
    for (value, top) in [
        ("none", "rnba1abnr/4k4/1c5c1/p1p1p1p1p"),
        ("soldier", "rnba1abnr/4k4/1c5c1/p1p1p1p2"),
        ("horse", "rnba1ab1r/4k4/1c5c1/p1p1p1p1p"),
        ("cannon", "rnba1abnr/4k4/1c7/p1p1p1p1p"),
        ("chariot", "rnba1abn1/4k4/1c5c1/p1p1p1p1p"),
        ("chariot-cannon", "rnba1abn1/4k4/1c7/p1p1p1p1p"),
        ("two-cannons", "rnba1abnr/4k4/9/p1p1p1p1p"),
        ("two-chariots", "1nba1abn1/4k4/1c5c1/p1p1p1p1p"),
    ] {
        let board = rig.open(&format!("handicap={value}")).await;
        assert!(board.board().position.to_string().starts_with(top), "{value}");
        board.says(if value == "none" { "[초] 초록 님 차례" } else { "[한] 빨강 님 차례" });
        rig.play("pass pass").await.says("이겼어요");
    }
    rig.say(CHO, "/rank").await.only().says("1. 빨강 · 1662");
}

#[tokio::test]
async fn kakaos_rules_give_notice_and_quote_the_card() {
    let (rig, _) = Rig::playing("카카오").await;
    rig.play("0191 1121 9101 2111 0191 1121 9101 2111").await.says("01에서 91로 돌아갈 수 없어요");
    quotes(&rig.say(CHO, "0191").await.says("다섯 번째"), Key::Shuttle, "kakao");

    let rig = Rig::new().await;
    rig.say(CHO, "/new kakao 4k4/9/9/n7c/9/9/9/9/3K5/R8 w").await;
    rig.say(CHO, "/rules text").await.says("최저 점수");
    rig.say(HAN, "/join").await.last().says("10점 이하가 되면");
    rig.say(CHO, "0141").await.says("잡기도 장군도 아닌");
    let ending = rig.say(HAN, "1516").await.says("이겼어요");
    quotes(&ending, Key::Floor, "kakao");
    quotes(&ending, Key::Settle, "kakao");
}

#[tokio::test]
async fn each_move_adds_its_increment() {
    let (rig, _) = Rig::playing("clock=1m+5s").await;
    rig.wait(secs(20)).await;
    rig.play("7978").await;
    let table = rig.table().await.unwrap();
    let banks = table.play().unwrap().clocks.as_ref().unwrap().banks;
    assert_eq!((banks.cho.main, banks.han.main), (secs(45), secs(60)));
}
