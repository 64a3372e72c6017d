//! `janggi-bot doctor`.

use serde_json::json;

use crate::fake::{Answer, TOKEN};
use crate::rig::{DATABASE, Process, Rig};

/// The exit code and the lines.
fn doctor(rig: &Rig, arguments: &[&str], settings: &[(&str, &str)]) -> (i32, String) {
    let mut command = rig.command(&[&["doctor"], arguments].concat());
    command.envs(settings.iter().copied());
    let process = Process::spawn(command);
    let code = process.exit().unwrap();
    assert!(!process.output().contains(TOKEN.split_once(':').unwrap().1), "{}", process.output());
    (code, process.output())
}

#[track_caller]
fn expect((code, output): (i32, String), expected: i32, lines: &[&str]) {
    assert!(code == expected && lines.iter().all(|line| output.contains(line)), "{code}\n{output}");
}

#[test]
fn privacy_mode_and_a_missing_database_are_notes() {
    let rig = Rig::with(&[]);
    let lines = ["ok    token: it belongs to @", "note  privacy mode", "ok    webhook", "note  database", "disk: "];
    expect(doctor(&rig, &[], &[]), 0, &lines);
    assert!(!rig.path(DATABASE).exists());
}

#[test]
fn it_tries_a_board_beside_a_running_bot_and_leaves_no_trace() {
    let rig = Rig::started();
    let chat = rig.playing(-10);
    let lines = ["ok    send", "ok    edit", "ok    pin", "ok    delete", "is sound (open tables: 1"];
    expect(doctor(&rig, &["--chat", "-10"], &[]), 0, &lines);
    let board = chat.next();
    assert!(board.is("photo") && board.deleted && board.message["pinned"] == false);
    chat.play(0);

    rig.stop();
    let before = rig.fake.state().calls.len();
    doctor(&rig, &[], &[]);
    let calls: Vec<String> = rig.fake.state().calls[before..].iter().map(|call| call.0.clone()).collect();
    assert_eq!(calls, ["getme", "getwebhookinfo"]);
}

#[test]
fn each_fault_gets_its_cause_and_its_remedy() {
    let rig = Rig::with(&[]);
    expect(doctor(&rig, &[], &[("TELOXIDE_TOKEN", "7001:revoked")]), 1, &["FAIL  token", "@BotFather", "disk: "]);
    expect(doctor(&rig, &[], &[("TELOXIDE_TOKEN", "")]), 1, &["FAIL  token: none is set"]);
    rig.fake.trouble("getme", None, 1, Answer::Cut);
    expect(doctor(&rig, &[], &[]), 1, &["FAIL  token: Telegram is out of reach"]);

    rig.fake.trouble("sendphoto", None, 1, Answer::error(400, "Bad Request: chat not found"));
    expect(doctor(&rig, &["--chat", "-7"], &[]), 1, &["FAIL  send", "add the bot to that chat"]);
    rig.fake.trouble("pin", None, 1, Answer::error(400, "Bad Request: not enough rights to manage pinned messages"));
    expect(doctor(&rig, &["--chat=-7"], &[]), 0, &["note  pin", "make the bot an admin", "ok    delete"]);

    let url = format!("https://example.org/{TOKEN}");
    rig.fake.state().webhook = Some(json!({"url": url}));
    expect(doctor(&rig, &[], &[]), 1, &["FAIL  webhook", "but this bot polls"]);
    expect(doctor(&rig, &[], &[("JANGGI_WEBHOOK_URL", "https://example.org/")]), 1, &["not JANGGI_WEBHOOK_URL"]);
    expect(doctor(&rig, &[], &[("JANGGI_WEBHOOK_URL", &url)]), 0, &["ok    webhook"]);
    rig.fake.push("message", "{}");
    rig.fake.state().webhook_error = Some((1, "SSL error"));
    expect(doctor(&rig, &[], &[("JANGGI_WEBHOOK_URL", &url)]), 1, &["cannot deliver to example.org (SSL error)"]);
    rig.fake.state().webhook = None;

    std::fs::write(rig.path("notes.txt"), "not a database, and longer than a header is. ".repeat(9)).unwrap();
    expect(doctor(&rig, &[], &[("JANGGI_DATABASE", "notes.txt")]), 1, &["FAIL  database", "restore a backup"]);
    expect(doctor(&rig, &[], &[("JANGGI_DATABASE", "notes.txt/a.db")]), 1, &["FAIL  database", "cannot be made"]);
    rig.limit_file_size(1 << 20);
    expect(doctor(&rig, &[], &[]), 1, &["FAIL  disk", "make room"]);
}

#[test]
fn it_says_whether_inline_and_guest_mode_are_on_and_how_to_turn_them_on() {
    let rig = Rig::with(&[]);
    expect(doctor(&rig, &[], &[]), 0, &["note  inline mode", "/setinline", "note  guest mode", "Guest Mode"]);
    rig.fake.state().has_inline_mode = true;
    expect(doctor(&rig, &[], &[]), 0, &["ok    inline mode", "note  guest mode"]);
    rig.fake.state().has_guest_mode = true;
    expect(doctor(&rig, &[], &[]), 0, &["ok    guest mode"]);
}
