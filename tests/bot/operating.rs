//! The operator's side: settings, the log, metrics, backups and reports.

use std::fs;

use crate::fake::{Answer, BOT_NAME, TOKEN};
use crate::rig::{CHO, DATABASE, MATE, Response, Rig, client, fen_after};

#[test]
fn the_bot_says_whom_it_serves_and_where_its_database_is() {
    let rig = Rig::started();
    assert_eq!(rig.bot().line("Database: "), rig.path(DATABASE).display().to_string());
    assert_eq!(rig.bot().line("Telegram: "), format!("serving @{BOT_NAME} by long polling"));
}

#[test]
fn a_start_that_cannot_work_gets_one_clear_line() {
    let rig = Rig::with(&[]);
    fs::write(rig.path("notes.txt"), "not a database, and longer than a database's header is. ".repeat(9)).unwrap();
    let taken = rig.fake.url.trim_start_matches("http://");
    for (settings, cause) in [
        (&[("TELOXIDE_TOKEN", "7001:revoked")][..], "refused the token"),
        (&[("TELOXIDE_TOKEN", "my token")], "TELOXIDE_TOKEN: this is not a bot token"),
        (&[("JANGGI_PACING", "slow")], "JANGGI_PACING"),
        (&[("JANGGI_DATABASE", "notes.txt/games.db")], "notes.txt/games.db"),
        (&[("JANGGI_DATABASE", "notes.txt")], "not a database"),
        (&[("JANGGI_METRICS_LISTEN", taken)], "JANGGI_METRICS_LISTEN"),
        (&[("TELOXIDE_TOKEN", ""), ("JANGGI_LISTEN", taken)], "JANGGI_LISTEN"),
        (&[("TELOXIDE_TOKEN", ""), ("JANGGI_LISTEN", "0.0.0.0:0")], "no password"),
    ] {
        let mut command = rig.command(&["run"]);
        command.envs(settings.iter().copied());
        let refusal = rig.refusal(command);
        assert!(refusal.contains(cause), "{settings:?}: {refusal}");
    }
    assert!(rig.refusal(rig.command(&["run", "--config", "missing.toml"])).contains("cannot read missing.toml"));
    fs::write(rig.path("config.toml.txt"), "").unwrap();
    assert!(rig.refusal(rig.command(&[])).contains("rename config.toml.txt"));
}

#[test]
fn a_token_revoked_later_ends_the_bot_and_loses_no_board() {
    let rig = Rig::started();
    let chat = rig.playing(-10);
    rig.fake.until_all_is_confirmed();
    rig.fake.trouble("", None, usize::MAX, Answer::error(401, "Unauthorized"));
    chat.send_ply(0);
    assert_eq!(rig.bot().exit(), Some(1));
    rig.bot().line("refused the token");
    rig.fake.state().troubles.clear();
    rig.start();
    chat.board(MATE[0]);
}

#[test]
fn a_wrong_token_ends_the_bot_in_any_wording() {
    let rig = Rig::with(&[]);
    rig.fake.trouble("", None, usize::MAX, Answer::error(401, "Unauthorized: invalid token specified"));
    assert!(rig.refusal(rig.command(&[])).contains("refused the token"));
}

#[test]
fn a_file_from_notepad_sets_the_token_and_the_allowed_chats() {
    let rig = Rig::with(&[("TELOXIDE_TOKEN", "")]);
    let file = format!("\u{feff}# 우리 집\r\ntoken = \" {TOKEN} \"\r\nallowed_chats = [-10]\r\n");
    fs::write(rig.path("config.toml"), file.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<u8>>()).unwrap();
    rig.start();
    let (stranger, family) = (rig.chat(-20), rig.chat(-10));
    stranger.seat("");
    family.open();
    stranger.next();
    rig.stop();
    assert!(stranger.posts(&rig.fake.state()).all(|post| post.html.contains("<code>-20</code>")));
}

#[test]
fn without_a_token_the_local_chat_is_served() {
    let rig = Rig::with(&[("TELOXIDE_TOKEN", "")]);
    rig.start();
    let page = rig.http(client().get(rig.bot().line("Local chat: ")));
    assert!(page.status == 200 && page.text.contains("<html"));
    rig.until_health(200);
    rig.stop();
    assert!(rig.fake.state().calls.is_empty());
}

#[test]
fn the_fullest_log_holds_no_token_and_no_message() {
    let rig = Rig::with(&[("RUST_LOG", "trace")]);
    rig.fake.trouble("getupdates", None, 1, Answer::Cut);
    rig.fake.trouble("sendphoto", None, 1, Answer::Body(200, r#"{"ok":true,"result":{"text":"whisper"}}"#.to_owned()));
    rig.start();
    let chat = rig.chat(-1_002_003_004_005);
    rig.fake.push("message", r#"{"text":"whisper"}"#);
    for text in ["/note whisper", "/m whisper", "/whisper", "whisper"] {
        chat.say(CHO, text);
    }
    chat.open();
    chat.play(0);
    rig.stop();
    let log = rig.bot().output();
    assert!(log.contains("TRACE") && log.contains("-1002003004005"));
    // The log replaces a token with "[secret]" as a last resort, which should never have been needed.
    for private in ["whisper", "[secret]", "하늘", MATE[0]] {
        assert_eq!(log.lines().find(|line| line.contains(private)), None);
    }
}

#[test]
fn health_fails_for_as_long_as_telegram_is_out_of_reach() {
    let rig = Rig::started();
    rig.chat(-10).say(CHO, "chatter");
    rig.until_health(200);
    rig.fake.trouble("getupdates", None, usize::MAX, Answer::Cut);
    rig.chat(-10).say(CHO, "chatter");
    rig.until_health(503);
    rig.fake.state().troubles.clear();
    rig.until_health(200);
}

#[test]
fn metrics_count_updates_deliveries_and_429s() {
    let rig = Rig::started();
    let chat = rig.playing(-10);
    rig.fake.trouble("sendphoto", None, 1, Answer::detailed(429, "Too Many", serde_json::json!({"retry_after": 1})));
    chat.play(0);
    let Response { status, text: metrics, .. } = rig.metrics();
    assert_eq!(status, 200);
    for line in [
        "janggi_updates_total 6",
        "janggi_outbox_depth ",
        "janggi_delivery_seconds_count ",
        "janggi_rate_limited_total 1",
    ] {
        assert!(metrics.contains(line), "no {line} in {metrics}");
    }
}

#[test]
fn a_backup_of_a_running_bot_restores_its_games() {
    let rig = Rig::started();
    let chat = rig.playing(-10);
    chat.play(0);
    assert!(rig.run(&["backup", "copy.db"]).contains("copy.db"));
    let copy = fs::read(rig.path("copy.db")).unwrap();
    chat.play(1);
    assert!(rig.refusal(rig.command(&["backup", "copy.db"])).contains("copy.db"));
    assert!(fs::read(rig.path("copy.db")).unwrap() == copy);
    rig.fake.until_all_is_confirmed();
    rig.kill();

    for end in ["", "-wal", "-shm"] {
        fs::remove_file(rig.path(&format!("{DATABASE}{end}"))).unwrap();
    }
    assert!(rig.refusal(rig.command(&["backup", "empty.db"])).contains(DATABASE));
    fs::write(rig.path(DATABASE), copy).unwrap();
    rig.start();
    chat.say(CHO, "/fen");
    chat.hears(&fen_after(&MATE[..1]));
    chat.play(1);
}

#[test]
fn the_operator_reads_the_players_reports() {
    let rig = Rig::started();
    assert!(rig.run(&["reports"]).starts_with("No reports"));
    let chat = rig.chat(-10);
    chat.say(CHO, "/report 포가 \u{1b}[2J이상해요");
    chat.next();
    let reports = rig.run(&["reports"]);
    assert!(reports.contains("이상해요") && reports.starts_with("20") && !reports.contains('\u{1b}'), "{reports}");
}
