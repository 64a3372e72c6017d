//! Telegram's refusals, and what becomes of the game under each.

use std::time::{Duration, Instant};

use serde_json::json;
use sha2::{Digest, Sha256};

use crate::fake::Answer;
use crate::rig::{CHO, HAN, MATE, Rig, record};

#[test]
fn the_menu_is_registered_in_korean_and_english() {
    let rig = Rig::started();
    rig.fake.until("both menus", |state| state.calls_of("setmycommands").len() == 2);
    assert_eq!(rig.fake.state().calls_of("setmycommands")[0]["commands"].as_array().unwrap().len(), 12);
    let state = rig.fake.state();
    let [korean, english] = state.calls_of("setmycommands")[..] else { unreachable!() };
    assert_eq!((&korean["language_code"], &english["language_code"]), (&json!(""), &json!("en")));
    let has_hangul =
        |menu: &serde_json::Value| menu["commands"][0].to_string().contains(|c| ('가'..='힣').contains(&c));
    assert!(has_hangul(korean) && !has_hangul(english));
}

#[test]
fn empty_descriptions_are_set_in_both_languages_and_the_owners_stay() {
    let rig = Rig::with(&[]);
    rig.fake.state().descriptions.insert("description ".into(), "김씨네 봇".into());
    rig.start();
    rig.fake.until("the short descriptions", |state| state.descriptions.len() == 3);
    let texts = rig.fake.state().descriptions.clone();
    assert_eq!(texts["description "], "김씨네 봇");
    assert!(texts["short_description "].contains("장기") && texts["short_description en"].contains("Janggi"));

    rig.fake.state().descriptions.remove("description ");
    rig.kill_and_start();
    rig.fake.until("a second look", |state| state.calls_of("getmyshortdescription").len() == 3);
    let state = rig.fake.state();
    assert!(
        state.descriptions["description "].contains("장기") && state.descriptions["description en"].contains("Janggi")
    );
    assert_eq!(state.calls_of("setmyshortdescription").len(), 2);
}

#[test]
fn join_and_resign_have_their_styles() {
    let rig = Rig::started();
    let chat = rig.chat(-10);
    chat.say(CHO, "/new");
    assert_eq!(chat.next().button("참가").unwrap()["style"], "success");
    let board = rig.chat(-20).open();
    assert_eq!(board.button("기권").unwrap()["style"], "danger");
    assert!(board.button("무승부").unwrap().get("style").is_none());
}

#[test]
fn a_429_holds_back_that_chat_alone() {
    let rig = Rig::started();
    let (held, free, brief) = (rig.chat(-10), rig.chat(-20), rig.chat(-30));
    let wait = |seconds: u32| Answer::detailed(429, "Too Many Requests", json!({"retry_after": seconds}));
    for chat in [&held, &free, &brief] {
        chat.open();
    }
    rig.fake.trouble("sendphoto", Some(held.id), 1, wait(3600));
    rig.fake.trouble("sendphoto", Some(brief.id), 1, wait(1));
    held.send_ply(0);
    brief.send_ply(0);
    rig.fake.until_troubles_are_met();
    free.play(0);
    brief.board(MATE[0]);
    assert!(held.posts(&rig.fake.state()).all(|post| !post.text().contains(MATE[0])));
    rig.stop();
}

#[test]
fn a_board_is_sent_again_after_a_cut_connection_and_a_5xx() {
    let rig = Rig::started();
    let chat = rig.playing(-10);
    rig.fake.trouble("sendphoto", None, 1, Answer::Cut);
    rig.fake.trouble("sendphoto", None, 1, Answer::error(502, "Bad Gateway"));
    chat.play(0);
    chat.is_quiet_after(1);
}

#[test]
fn a_proxys_page_is_judged_by_its_status_and_not_by_its_words() {
    let rig = Rig::started();
    let chat = rig.playing(-10);
    let page = "<h1>Bad gateway</h1><p>Ray ID 8413f0. The queue is too large.</p>";
    rig.fake.trouble("sendphoto", None, 1, Answer::Body(502, page.to_owned()));
    chat.send_ply(0);
    assert!(chat.next().is("photo"));
}

#[test]
fn a_picture_is_remembered_by_its_bytes() {
    let rig = Rig::started();
    let chat = rig.chat(-10);
    chat.say(CHO, "/help 마");
    let picture = chat.skip_to("the picture", |post| post.is("photo"));
    rig.stop();
    let key = rig.fake.runtime.block_on({
        let mut connection = rig.sql("");
        async move { sqlx::query_scalar::<_, Vec<u8>>("SELECT hash FROM uploads").fetch_one(&mut connection).await }
    });
    assert!(key.unwrap().starts_with(&Sha256::digest(picture.file.unwrap())));
}

#[test]
fn where_photos_are_forbidden_the_board_is_text() {
    let rig = Rig::started();
    let chat = rig.playing(-10);
    let forbidden = Answer::error(400, "Bad Request: not enough rights to send photos to the chat");
    rig.fake.trouble("sendphoto", None, usize::MAX, forbidden);
    chat.send_ply(0);
    let board = chat.next();
    assert!(board.html.contains("<pre>") && board.text().contains(MATE[0]), "{}", board.html);
    chat.reply(HAN, &board, MATE[1]);
    assert!(chat.next().text().contains(MATE[1]));
}

#[test]
fn a_chat_that_is_shut_is_not_pestered_and_keeps_its_game() {
    let rig = Rig::started();
    let chat = rig.playing(-10);
    for (ply, (code, description)) in [
        (400, "Bad Request: have no write access to the chat"),
        (400, "Bad Request: message thread not found"),
        (400, "Bad Request: chat not found"),
        (403, "Forbidden: bot was kicked from the group chat"),
        (403, "Forbidden: bot was blocked by the user"),
    ]
    .into_iter()
    .enumerate()
    {
        rig.fake.trouble("sendphoto", None, 1, Answer::error(code, description));
        chat.send_ply(ply);
        rig.fake.until_troubles_are_met();
        // A clean stop waits until the refusal has been handled, so the next reply is not dropped along with the board.
        rig.stop();
        rig.start();
        chat.is_quiet_after(ply + 1);
    }
}

#[test]
fn a_message_that_is_gone_or_unchanged_stops_nothing() {
    let rig = Rig::started();
    let chat = rig.chat(-10);
    let board = chat.open();
    rig.fake.trouble("edit", None, 1, Answer::error(400, "Bad Request: message is not modified"));
    chat.tap(CHO, &board, "95");
    rig.fake.until_troubles_are_met();
    chat.is_quiet_after(0);
    rig.fake.state().posts.iter_mut().for_each(|post| post.deleted = true);
    chat.play(0);
    chat.play(1);
}

#[test]
fn a_picture_is_uploaded_once_and_again_if_telegram_forgets_it() {
    let rig = Rig::started();
    let source = |id: i64| {
        let chat = rig.chat(id);
        chat.say(CHO, "/help 마");
        chat.skip_to("the picture", |post| post.is("photo"));
        // The picture's id is stored by the time the next post goes out.
        chat.say(CHO, "/fen");
        chat.next();
        let state = rig.fake.state();
        state.calls_of("sendphoto").last().unwrap()["photo"].as_str().unwrap().to_owned()
    };
    assert!(source(-10).starts_with("attach://"));
    assert!(source(-20).starts_with("file-"));
    rig.fake.state().files.clear();
    assert!(source(-30).starts_with("attach://"));
}

/// teloxide gives up on any call after 17 seconds, unless it is told otherwise.
#[test]
fn a_board_that_is_answered_late_is_posted_once_and_a_download_may_take_as_long() {
    let rig = Rig::with(&[]);
    let (chat, importing) = (rig.chat(-10), rig.chat(-20));
    let file = importing.upload((record(2) + &" ".repeat(2 << 20)).as_bytes());
    rig.fake.state().trickling.insert(file);
    rig.start();
    rig.fake.until("the download", |state| !state.calls_of("getfile").is_empty());
    let first = chat.open();
    rig.fake.trouble("sendphoto", Some(chat.id), usize::MAX, Answer::Late(Duration::from_secs(18)));
    chat.play(0);
    chat.is_quiet_after(1);
    chat.edited(&first, |post| post.deleted);

    rig.fake.state().trickling.clear();
    importing.hears("복기");
    assert!(!rig.bot().output().contains("cannot fetch"));
}

#[test]
fn a_pin_or_a_deletion_that_must_wait_holds_up_no_play() {
    let rig = Rig::started();
    let chat = rig.chat(-10);
    for method in ["pin", "delete"] {
        rig.fake.trouble(method, None, 1, Answer::detailed(429, "Too Many Requests", json!({"retry_after": 3600})));
    }
    chat.open();
    chat.play(0);
    chat.play(1);
}

#[test]
fn a_file_that_a_proxy_refuses_is_given_up_with_a_word() {
    let rig = Rig::started();
    let chat = rig.playing(-10);
    let page = "<html><h1>413 Request Entity Too Large</h1></html>".to_owned();
    rig.fake.trouble("sendanimation", None, usize::MAX, Answer::Body(413, page));
    chat.say(CHO, "/replay gif");
    chat.hears("전송되지 않아서");
    chat.play(0);
    assert_eq!(rig.fake.state().calls_of("sendanimation").len(), 1);
}

#[test]
fn a_board_that_is_too_old_to_delete_loses_its_buttons() {
    let rig = Rig::started();
    let chat = rig.chat(-10);
    let old = chat.open();
    rig.fake.trouble("delete", None, usize::MAX, Answer::error(400, "Bad Request: message can't be deleted"));
    chat.play(0);
    chat.edited(&old, |post| post.is("photo") && !post.is("reply_markup"));
}

#[test]
fn only_a_board_that_calls_on_a_player_is_sent_with_a_sound() {
    let rig = Rig::started();
    let chat = rig.playing(-10);
    chat.play(0);
    chat.is_quiet_after(1);
    let state = rig.fake.state();
    let silence = |method: &str| state.calls_of(method).last().unwrap()["disable_notification"].clone();
    assert_eq!(["sendphoto", "sendmessage"].map(silence), [false, true]);
}

#[test]
fn a_busy_database_leads_to_no_burst_of_sends() {
    let rig = Rig::with(&[("JANGGI_PACING", "on")]);
    (1..=100).for_each(|id| drop(rig.chat(id).say(CHO, "/start")));
    rig.start();
    rig.fake.until("the first send", |state| !state.sent_at.is_empty());
    let lock = rig.sql("BEGIN IMMEDIATE");
    // The bot has then waited two seconds for the lock, in which some fifty sends have fallen due.
    rig.bot().line("database is locked");
    let (before, freed) = (rig.fake.state().sent_at.len(), Instant::now());
    rig.close(lock);
    rig.fake.until("every send", |state| state.sent_at.len() >= 100);
    for (earlier, at) in rig.fake.state().sent_at[before..].iter().enumerate() {
        assert!(earlier as f32 <= 5.0 + 30.0 * (*at - freed).as_secs_f32(), "{earlier} in {:?}", *at - freed);
    }
}
