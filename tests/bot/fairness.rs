//! One chat never holds up another. These tests check which answer comes first, and `bench/fair.py` times them.

use crate::fake::Answer;
use crate::rig::{CHO, DATABASE, Rig, SPECTATOR, record};

#[test]
fn a_slow_admin_check_holds_up_no_move_in_any_chat() {
    let rig = Rig::started();
    let (asking, playing) = (rig.chat(-10), rig.chat(-20));
    asking.open();
    playing.open();
    rig.fake.trouble("getchat", None, 1, Answer::Silence);
    asking.say(SPECTATOR, "/cancel");
    rig.fake.until_troubles_are_met();
    let boards = [playing.play(0), asking.play(0)];
    let refusal = asking.hears("관리자인지 확인할 수 없어요");
    assert!(boards.iter().all(|board| board.id() < refusal.id()));
}

#[test]
fn a_short_review_passes_a_long_one() {
    let rig = Rig::started();
    let (long, short) = (rig.chat(-10), rig.chat(-20));
    for (chat, plies) in [(&long, 2_000), (&short, 1)] {
        chat.upload(record(plies).as_bytes());
        chat.hears("복기");
        chat.say(CHO, "/review");
        chat.hears("분석하고 있어요");
    }
    short.hears("형세를");
    assert!(!long.has_heard("형세를"));
}

#[test]
fn a_small_file_passes_slow_ones_which_arrive_in_the_end() {
    let rig = Rig::started();
    let large = record(2) + &" ".repeat(2 << 20);
    let slow: Vec<_> = (1..=5).map(|id| rig.chat(-id)).collect();
    // These are all the ids that the fake will give, so each file trickles from its first byte.
    rig.fake.state().trickling = (1..100).map(|id| format!("file-{id}")).collect();
    for chat in slow.iter().chain([&slow[0]; 3]) {
        chat.upload(large.as_bytes());
    }
    let small = rig.chat(-20);
    let file = small.upload(record(2).as_bytes());
    rig.fake.state().trickling.remove(&file);
    small.hears("복기");
    slow[0].hears("벌써 세 개예요");
    rig.fake.state().trickling.clear();
    slow.iter().for_each(|chat| drop(chat.hears("복기")));
    assert!(!rig.bot().output().contains("cannot fetch"));
}

#[test]
fn a_board_passes_every_animation() {
    let rig = Rig::started();
    let playing = rig.playing(-20);
    let askers: Vec<_> = (1..=8).map(|id| rig.chat(-id)).collect();
    for chat in &askers {
        chat.upload(record(500).as_bytes());
        chat.hears("복기");
    }
    askers.iter().for_each(|chat| drop(chat.say(CHO, "/replay gif")));
    rig.fake.until_all_is_confirmed();
    playing.play(0);
    askers[0].say(CHO, "/help");
    askers[0].next();
    playing.play(1);
    assert!(rig.fake.state().calls_of("sendanimation").is_empty());
}

#[test]
fn a_damaged_page_fails_only_the_request_that_needs_it() {
    const PAGE: usize = 4096;
    let rig = Rig::started();
    let (damaged, sound) = (rig.chat(-10), rig.chat(-20));
    damaged.upload(format!("[대회명 \"NEEDLE\"]\n{}", record(2)).as_bytes());
    damaged.hears("복기");
    sound.open();
    rig.stop();
    let mut file = std::fs::read(rig.path(DATABASE)).unwrap();
    let page = file.windows(6).position(|bytes| bytes == b"NEEDLE").unwrap() / PAGE;
    file[page * PAGE..][..PAGE].fill(0x55);
    std::fs::write(rig.path(DATABASE), file).unwrap();

    // All three come in one batch.
    sound.send_ply(0);
    damaged.say(CHO, "/replay f1.1");
    damaged.say(CHO, "/new");
    rig.start();
    damaged.hears("이 요청은 하지 못했어요");
    damaged.hears("빈자리");
    sound.hears("1. ");
    sound.is_quiet_after(1);
}
