//! A private bot: the owner's link, strangers' requests, and `janggi-bot owner`.

use std::process::Stdio;

use serde_json::json;

use crate::fake::{Answer, BOT_NAME, chat_of, merge};
use crate::rig::{CHO, Chat, DATABASE, HAN, Rig, SPECTATOR};

const SUPERGROUP: i64 = -1_000_000_000_010;

fn private() -> Rig {
    Rig::with(&[("JANGGI_ACCESS", ""), ("RUST_LOG", "trace")])
}

/// What the link in this output sends.
fn start_in(output: &str) -> String {
    let link = format!("https://t.me/{BOT_NAME}?startgroup=");
    let payload = output.split_once(&link).expect("a link").1.lines().next().unwrap();
    assert!(output.contains(&format!("https://t.me/{BOT_NAME}?start={payload}")), "{output}");
    format!("/start@{BOT_NAME} {payload}")
}

fn printed_start(rig: &Rig) -> String {
    rig.bot().line("?start=");
    start_in(&rig.bot().output())
}

fn add(chat: &Chat<'_>) {
    chat.change_membership(json!({"status": "left"}), json!({"status": "member"}));
}

#[test]
fn the_printed_link_sets_the_bot_up_through_a_restart_and_reaches_no_log() {
    let rig = private();
    rig.start();
    let first = printed_start(&rig);
    rig.kill_and_start();
    assert_ne!(printed_start(&rig), first);
    let group = rig.chat(SUPERGROUP);
    add(&group);
    group.say(CHO, &first);
    assert!(group.next().text().contains("주인이에요") && group.next().text().contains("안녕하세요"));
    group.open();
    group.play(0);
    assert!(!group.has_heard("허락한 방에서만") && !rig.bot().output().contains(first.split_once("o_").unwrap().1));

    rig.stop();
    rig.start();
    group.play(1);
    assert!(!rig.bot().output().contains("=o_"));
}

#[test]
fn a_request_waits_for_the_owners_chat_and_one_tap_answers_it() {
    let rig = private();
    rig.start();
    rig.chat(-10).say(CHO, &printed_start(&rig));
    rig.chat(-10).hears("안녕하세요");
    assert!(rig.run(&["doctor", "--chat", "-10"]).contains("note  owner: they must send /start"));
    let (theirs, own) = (rig.chat(-20), rig.chat(CHO.id));
    let mut titled = chat_of(-20);
    merge(&mut titled, json!({"title": "등산 <a> 모임"}));
    theirs.send(HAN, json!({"text": "/new", "chat": titled}));
    theirs.hears("주인에게 물어보고");
    rig.kill_and_start();
    assert!(!own.has_heard(""));

    own.say(CHO, "/start");
    let list = own.hears("등산 <a> 모임");
    let checked = rig.run(&["doctor", "--chat", "-20"]);
    assert!(checked.contains("ok    owner") && checked.contains("note  access: -20 is not served"), "{checked}");
    assert!(checked.contains("serves: allowed chats: 1 (") && checked.contains("requests waiting: 1"), "{checked}");
    own.tap(CHO, &list, "허락");
    theirs.hears("안녕하세요");
    rig.chat(SPECTATOR.id).say(SPECTATOR, "안녕");
    own.tap(CHO, &own.hears("개인 대화에서 봇을 쓰고 싶어"), "허락");
    rig.chat(SPECTATOR.id).hears("안녕하세요");
}

#[test]
fn the_owner_command_lets_a_locked_out_owner_back_in_beside_a_running_bot() {
    let rig = private();
    assert!(rig.refusal(rig.command(&["owner"])).contains("there is no database"));
    assert!(!rig.path(DATABASE).exists());
    rig.start();
    rig.chat(CHO.id).say(CHO, &printed_start(&rig));
    rig.chat(CHO.id).hears("주인이에요");
    rig.fake.trouble("getme", None, 1, Answer::error(502, "Bad Gateway"));
    assert!(rig.refusal(rig.command(&["owner"])).contains("cannot ask Telegram"));

    let printed = rig.command(&["owner"]).stderr(Stdio::piped()).output().unwrap();
    assert!(printed.status.success() && printed.stderr.is_empty());
    rig.chat(HAN.id).say(HAN, &start_in(&String::from_utf8(printed.stdout).unwrap()));
    rig.chat(HAN.id).hears("주인이에요");
    rig.chat(CHO.id).say(CHO, "/chats");
    rig.chat(CHO.id).hears("주인에게 물어볼게요");
}

#[test]
fn the_owner_command_migrates_a_released_database_whose_chats_go_on() {
    let rig = private();
    std::fs::write(rig.path(DATABASE), "").unwrap();
    rig.close(rig.sql(include_str!("../fixtures/release-9b8ad18/telegram.sql")));
    let start = start_in(&rig.run(&["owner"]));
    rig.start();
    rig.chat(-101).say(HAN, "/games");
    rig.chat(-101).hears("초록");
    rig.chat(CHO.id).say(CHO, &start);
    rig.chat(CHO.id).say(CHO, "/chats");
    rig.chat(CHO.id).hears("빨강");
}
