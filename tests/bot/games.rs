//! Whole games, by every way of making a move.

use janggi_bot::janggi::{Game, Position};
use serde_json::json;

use crate::fake::{BOT_NAME, merge};
use crate::rig::{CHO, HAN, MATE, Rig, fen_after};

#[test]
fn a_game_goes_to_checkmate_by_commands_replies_and_bare_text() {
    let rig = Rig::started();
    let chat = rig.chat(-1_002_000_000_000_001);
    let mut board = chat.open();
    for (ply, written) in MATE.into_iter().enumerate() {
        let (player, other) = if ply % 2 == 0 { (CHO, HAN) } else { (HAN, CHO) };
        match ply % 4 {
            0 => chat.reply(player, &board, written),
            1 => drop(chat.say(player, &format!("/M@{} {written}", BOT_NAME.to_uppercase()))),
            2 => drop(chat.say(player, &format!("/수@{BOT_NAME} {written}"))),
            _ => drop(chat.say(player, written)),
        }
        let before = std::mem::replace(&mut board, chat.board(written));
        assert!(board.file.as_ref().unwrap().len() <= 80_000);
        if ply + 1 < MATE.len() {
            assert!(board.html.contains(&format!("<a href=\"tg://user?id={}\">", other.id)), "{}", board.html);
            assert!(board.text().contains(other.name));
        }
        chat.edited(&before, |before| before.deleted);
    }
    assert!(board.text().contains("외통") && board.text().contains(CHO.name), "{}", board.text());
    chat.is_quiet_after(MATE.len());
}

#[test]
fn a_move_takes_two_taps() {
    let rig = Rig::started();
    let chat = rig.chat(-10);
    let board = chat.open();
    chat.tap(CHO, &board, "95");
    let targets = chat.edited(&board, |board| board.button("85").is_some());
    chat.tap(CHO, &targets, "85");
    chat.board(MATE[0]);
    chat.is_quiet_after(1);
}

#[test]
fn one_person_plays_both_sides_in_a_private_chat() {
    let rig = Rig::started();
    let chat = rig.chat(CHO.id);
    for text in ["/new solo", "/setup 마상상마", "/setup 마상상마", MATE[0], MATE[1], "/fen"] {
        chat.say(CHO, text);
    }
    chat.hears(&fen_after(&MATE[..2]));
}

#[test]
fn a_long_game_that_waited_at_telegram_is_played_to_its_limit() {
    let rig = Rig::with(&[]);
    let chat = rig.chat(-10);
    let rules = "bikjang=off limit=150";
    chat.seat(rules);
    let mut game = Game::new(Position::default(), rules.parse().unwrap());
    let mut random = fastrand::Rng::with_seed(1);
    while game.outcome().is_none() {
        let chosen = random.choice(game.legal_moves()).unwrap();
        chat.say([CHO, HAN][game.plies().len() % 2], &format!("/m {chosen}"));
        game.play(chosen).unwrap();
    }
    assert_eq!(game.plies().len(), 150, "more than one poll's worth");
    chat.say(CHO, "/fen");
    rig.start();
    let placement = game.position().to_string();
    chat.hears(placement.split(' ').next().unwrap());
}

#[test]
fn a_record_goes_out_as_a_file_and_comes_back_as_a_replay() {
    let rig = Rig::started();
    let chat = rig.playing(-10);
    (0..MATE.len()).for_each(|ply| drop(chat.send_ply(ply)));
    chat.say(CHO, "/record");
    let record = chat.skip_to("the record", |post| post.is("document"));
    let document = &record.message["document"];
    assert!(document["file_name"].as_str().unwrap().ends_with(".gib"));

    let other = rig.chat(-20);
    other.send(HAN, json!({"document": document, "caption": "/replay"}));
    let replay = other.skip_to("the replay", |post| post.is("photo"));
    assert_eq!(rig.fake.state().calls_of("getfile").len(), 1);
    other.tap(HAN, &replay, "▶");
    other.edited(&replay, |now| now.file != replay.file);
    other.tap(HAN, &replay, "움짤");
    other.skip_to("the animation", |post| post.is("animation"));
}

#[test]
fn a_file_that_is_larger_than_it_claims_is_not_read() {
    let rig = Rig::started();
    let chat = rig.chat(-10);
    let game = format!("[초차림 \"마상상마\"]\n[한차림 \"마상상마\"]\n1. {}\n", MATE[0]);
    for (padding, answer) in [(0, "photo"), (20 << 20, "text")] {
        let mut document = rig.fake.state().keep((game.clone() + &"\n".repeat(padding)).into_bytes());
        merge(&mut document, json!({"file_name": "game.gib", "file_size": 100}));
        chat.send(HAN, json!({"document": document, "caption": "/replay"}));
        assert!(chat.next().is(answer));
    }
}
