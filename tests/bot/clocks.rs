//! Clocks in real time, where the process and the connection matter. The other clock tests use simulated time.

use std::time::{Duration, Instant};

use rustix::process::Signal;
use serde_json::json;

use crate::fake::Answer;
use crate::rig::{CHO, MATE, Rig};

const TEN_SECONDS: &str = "clock=0m+1x10s";

/// The cases share one wait: when the flag falls at the table that opened last, the time of the others is over too.
#[test]
fn a_flag_falls_on_time_but_nobody_loses_or_gains_time_through_the_bot() {
    let [stopped, failing, ahead] = [(); 3].map(|()| Rig::started());

    // A player taps while the bot's process is stopped.
    let frozen = stopped.chat(-10);
    let board = frozen.open_with(TEN_SECONDS);
    stopped.bot().signal(Signal::STOP);
    let data = &board.button("한수쉼").unwrap()["callback_data"];
    frozen.send_query(CHO, json!({"message": board.message, "data": data}));

    // Another picks a piece, and the edit that shows its targets first fails and then takes longer than the clock.
    let stalled = failing.chat(-10);
    let board = stalled.open_with(TEN_SECONDS);
    failing.fake.trouble("edit", None, 1, Answer::error(502, "Bad Gateway"));
    failing.fake.trouble("edit", None, 1, Answer::Delay(Duration::from_secs(11)));
    stalled.tap(CHO, &board, "95");

    // A third thinks, on a machine whose clock is ahead of Telegram's, and a fourth lets their time run out.
    ahead.fake.state().behind = 30;
    let (thinking, idle, began) = (ahead.chat(-10), ahead.chat(-20), Instant::now());
    thinking.open_with("clock=5m");
    idle.open_with(TEN_SECONDS);
    idle.hears("시간이 다 됐어요");

    stopped.bot().signal(Signal::CONT);
    assert!(frozen.skip_to("a board", |post| post.is("photo")).text().contains("1. 한수쉼"));

    let picked = stalled.edited(&board, |post| post.deleted || post.button("85").is_some());
    stalled.tap(CHO, &picked, "85");
    assert!(!stalled.skip_to("a board", |post| post.is("photo")).text().contains("시간이 다 됐어요"));
    assert!(stalled.has_heard(MATE[0]));

    thinking.play(0);
    let spent = 300 - ahead.number("SELECT state ->> '$.stage.playing.clocks.banks.cho.main.secs' FROM tables");
    assert!((9..=began.elapsed().as_secs() as i64 + 1).contains(&spent), "{spent}");
}
