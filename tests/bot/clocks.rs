//! Nobody loses on time through the bot, and nobody gains by its clock. These take real time.

use std::thread::sleep;
use std::time::Duration;

use rustix::process::Signal;
use serde_json::json;

use crate::fake::Answer;
use crate::rig::{CHO, MATE, Rig};

const TEN_SECONDS: &str = "clock=0m+1x10s";

#[test]
fn a_5xx_on_the_edit_that_shows_the_targets_costs_no_time() {
    let rig = Rig::started();
    let chat = rig.chat(-10);
    let board = chat.open_with(TEN_SECONDS);
    sleep(Duration::from_secs(2));
    rig.fake.trouble("edit", None, 1, Answer::error(502, "Bad Gateway"));
    rig.fake.trouble("edit", None, 1, Answer::Delay(Duration::from_secs(9)));
    chat.tap(CHO, &board, "95");
    let picked = chat.edited(&board, |post| post.deleted || post.button("85").is_some());
    chat.tap(CHO, &picked, "85");
    assert!(!chat.skip_to("a board", |post| post.is("photo")).text().contains("시간이 다 됐어요"));
    assert!(chat.has_heard(MATE[0]));
}

#[test]
fn a_tap_counts_though_the_process_was_stopped_past_the_flag() {
    let rig = Rig::started();
    let chat = rig.chat(-10);
    let board = chat.open_with(TEN_SECONDS);
    rig.bot().signal(Signal::STOP);
    let data = &board.button("한수쉼").unwrap()["callback_data"];
    chat.send_query(CHO, json!({"message": board.message, "data": data}));
    sleep(Duration::from_secs(12));
    rig.bot().signal(Signal::CONT);
    assert!(chat.skip_to("a board", |post| post.is("photo")).text().contains("1. 한수쉼"));
}

#[test]
fn a_typed_move_costs_its_time_though_this_machines_clock_is_fast() {
    let rig = Rig::started();
    rig.fake.state().behind = 30;
    let chat = rig.chat(-10);
    chat.open_with("clock=5m");
    sleep(Duration::from_secs(3));
    chat.play(0);
    let left = rig.number("SELECT state ->> '$.stage.playing.clocks.banks.cho.main.secs' FROM tables");
    assert!((270..=297).contains(&left), "{left}");
}

#[test]
fn a_flag_falls_when_nothing_is_in_the_way() {
    let rig = Rig::started();
    let chat = rig.chat(-10);
    chat.open_with(TEN_SECONDS);
    chat.hears("시간이 다 됐어요");
}
