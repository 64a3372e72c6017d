//! How updates arrive by polling, and which of them count.

use std::time::Duration;

use serde_json::json;

use crate::fake::{Answer, BOT_NAME, now};
use crate::rig::{CHO, HAN, MATE, Rig, SPECTATOR};

#[test]
fn a_redelivered_update_changes_nothing() {
    let rig = Rig::started();
    let chat = rig.playing(-10);
    let update = chat.send_ply(0);
    let id = rig.fake.state().last_update;
    chat.board(MATE[0]);
    rig.stop();
    rig.fake.offer(&update, id);
    rig.start();
    chat.is_quiet_after(1);
}

#[test]
fn update_ids_may_restart_lower() {
    let rig = Rig::started();
    let chat = rig.playing(-10);
    rig.fake.until("a quiet poll", |state| {
        state.pending.is_empty() && state.calls_of("getupdates").last().unwrap()["offset"].is_null()
    });
    rig.fake.state().last_update = 17;
    chat.play(0);
    chat.play(1);
}

#[test]
fn unreadable_updates_are_passed_over() {
    let rig = Rig::started();
    let chat = rig.playing(-10);
    rig.stop();
    rig.fake.push("message", json!({"text": "no chat and no date"}));
    rig.fake.push("invented_in_2030", json!([1, 2]));
    chat.send_ply(0);
    // Half an emoji spoils the JSON of the whole batch.
    rig.fake.push("message", chat.message(SPECTATOR, json!({"text": "HALF"})).to_string().replace("HALF", r"\ud83d"));
    rig.start();
    chat.board(MATE[0]);
    rig.fake.until_all_is_confirmed();
    assert_eq!(rig.bot().output().matches("passed over an update").count(), 2);
    chat.is_quiet_after(1);
    let metrics = rig.metrics().text;
    for reason in ["unreadable", "unasked"] {
        assert!(metrics.contains(&format!("janggi_updates_passed_over_total{{reason=\"{reason}\"}} 1")), "{metrics}");
    }
}

#[test]
fn nothing_that_teloxide_does_not_know_hides_a_message() {
    let rig = Rig::started();
    let chat = rig.chat(-10);
    let entities = json!([{"type": "date_time", "offset": 6, "length": 5, "unix_time": 1_800_000_000}]);
    chat.send(CHO, json!({"text": "/note 20:00", "entities": entities}));
    chat.hears("✍️ 20:00");
    let elsewhere = json!({"origin": {"type": "user", "sender_user": HAN.json(), "date": 1}});
    chat.send(CHO, json!({"text": "/help 마", "external_reply": elsewhere, "quote": {"text": "a", "position": 0}}));
    chat.hears("멱");
    let cut_short = chat.message(CHO, json!({"text": "/note half HALF"}));
    rig.fake.push("message", cut_short.to_string().replace("HALF", r"\ud83d"));
    chat.hears("✍️ half");
}

#[test]
fn a_result_that_is_newer_than_teloxide_stops_no_start() {
    let rig = Rig::with(&[]);
    rig.fake.state().webhook = Some(json!({"url": "https://example.org/", "allowed_updates": ["managed_bot"]}));
    rig.start();
    rig.chat(-10).say(CHO, "/help");
    rig.bot().line("removing the webhook");
    rig.chat(-10).next();
}

#[test]
fn a_flood_of_taps_with_slow_answers_uses_few_sockets_and_all_are_answered() {
    let rig = Rig::with(&[]);
    rig.limit_open_files(320);
    rig.start();
    let (flooded, quiet) = (rig.chat(-10), rig.chat(-20));
    let board = flooded.open();
    rig.fake.trouble("answer", None, 600, Answer::Delay(Duration::from_secs(2)));
    for _ in 0..600 {
        flooded.send_query(SPECTATOR, json!({"message": board.message, "data": "?"}));
    }
    quiet.open();
    rig.fake.until("every answer", |state| state.answers.len() == 600);
    assert!(!rig.bot().output().contains("cannot fetch updates"));
}

#[test]
fn edits_forwards_bots_chatter_and_other_bots_commands_get_silence() {
    let rig = Rig::started();
    let chat = rig.chat(-10);
    let board = chat.open();
    let command = format!("/m {}", MATE[0]);
    rig.fake.push("edited_message", chat.message(CHO, json!({"text": command, "edit_date": now()})));
    let origin = json!({"type": "user", "date": 1, "sender_user": CHO.json()});
    chat.send(CHO, json!({"text": command, "forward_origin": origin}));
    chat.send(CHO, json!({"text": "/help", "from": {"id": 99, "is_bot": true, "first_name": "Echo"}}));
    chat.send(CHO, json!({"dice": {"emoji": "🎲", "value": 3}}));
    chat.say(CHO, &format!("/m@chess_bot {}", MATE[0]));
    chat.say(CHO, &format!("/수@{BOT_NAME}2 {}", MATE[0]));
    chat.say(CHO, "/weather");
    chat.say(CHO, "8282");
    chat.reply(HAN, &board, "밥 먹고 하자");
    chat.is_quiet_after(0);

    chat.say(CHO, &format!("/weather@{BOT_NAME}"));
    assert!(chat.next().is("text"));
    chat.is_quiet_after(0);
}

#[test]
fn every_tap_is_answered_and_a_wrong_one_changes_nothing() {
    let rig = Rig::started();
    let chat = rig.chat(-10);
    let first = chat.open();
    let data = &first.button("95").unwrap()["callback_data"];
    assert_ne!(chat.tap(SPECTATOR, &first, "95"), "");
    assert_ne!(chat.query(CHO, json!({"message": first.message, "data": "made up"})), "");
    assert_eq!(chat.query(CHO, json!({"inline_message_id": "elsewhere", "data": data})), "");
    chat.play(0);
    assert_ne!(chat.tap(CHO, &first, "95"), "");
    let inaccessible = json!({"message_id": first.id(), "date": 0, "chat": first.message["chat"]});
    assert_ne!(chat.query(HAN, json!({"message": inaccessible, "data": data})), "");
    chat.is_quiet_after(1);
}

#[test]
fn a_tap_that_waited_out_a_restart_still_counts() {
    let rig = Rig::started();
    let chat = rig.chat(-10);
    let board = chat.open();
    rig.stop();
    chat.send(SPECTATOR, json!({"dice": {"emoji": "🎲", "value": 3}}));
    let data = &board.button("95").unwrap()["callback_data"];
    let taps = [SPECTATOR, CHO].map(|from| chat.send_query(from, json!({"message": board.message, "data": data})));
    rig.start();
    // Each tap gets its own answer, although the batch began with an update that the door passed over.
    assert_eq!(taps.map(|tap| chat.answer(&tap).is_empty()), [false, true]);
    chat.edited(&board, |board| board.button("85").is_some());
}

#[test]
fn a_slow_or_refused_answer_to_a_tap_holds_up_nobody() {
    let rig = Rig::started();
    let chat = rig.chat(-10);
    let board = chat.open();
    rig.fake.trouble("answer", None, 1, Answer::Silence);
    rig.fake.trouble(
        "answer",
        None,
        1,
        Answer::error(400, "Bad Request: query is too old and response timeout expired"),
    );
    for from in [CHO, HAN] {
        chat.send_query(from, json!({"message": board.message, "data": "?"}));
    }
    rig.fake.until_troubles_are_met();
    chat.play(0);
    rig.stop();
}

#[test]
fn the_operator_is_told_which_conflict_it_is() {
    let rig = Rig::with(&[]);
    let other_poller =
        "Conflict: terminated by other getUpdates request; make sure that only one bot instance is running";
    rig.fake.trouble("getupdates", None, 1, Answer::error(409, other_poller));
    rig.start();
    rig.bot().line("another program is polling with this token");

    let chat = rig.chat(-10);
    rig.fake.state().webhook = Some(json!({"url": "https://example.org/other"}));
    chat.say(CHO, "/help");
    rig.bot().line("another program has set a webhook");
    rig.fake.state().webhook = None;
    chat.next();
}

#[test]
fn a_webhook_left_behind_is_removed_and_its_updates_are_kept() {
    let rig = Rig::with(&[]);
    let chat = rig.chat(-10);
    rig.fake.state().webhook = Some(json!({"url": "https://example.org/old"}));
    chat.say(CHO, "/help");
    rig.start();
    chat.next();
    rig.bot().line("removing the webhook to example.org");
}

#[test]
fn an_outage_at_the_start_or_later_is_waited_out() {
    let rig = Rig::with(&[]);
    rig.fake.trouble("getme", None, 2, Answer::Cut);
    rig.fake.trouble("getupdates", None, 1, Answer::Cut);
    rig.fake.trouble("getupdates", None, 1, Answer::Body(200, "<html>a hotel's login page</html>".to_owned()));
    rig.fake.trouble("getupdates", None, 1, Answer::detailed(429, "Too Many Requests", json!({"retry_after": 1})));
    rig.start();
    rig.chat(-10).open();
    rig.bot().line("cannot sign in, trying again in 500ms: network error");
    rig.bot().line("cannot fetch updates, trying again in 1s");
    rig.bot().line("updates are coming in again");
}

#[test]
fn an_empty_poll_that_is_answered_at_once_is_repeated_after_a_pause() {
    let rig = Rig::with(&[]);
    rig.fake.trouble("getupdates", None, 3, Answer::Body(200, r#"{"ok":true,"result":[]}"#.to_owned()));
    let began = std::time::Instant::now();
    rig.start();
    rig.fake.until_troubles_are_met();
    assert!(began.elapsed().as_secs() >= 2);
    rig.chat(-10).open();
}
