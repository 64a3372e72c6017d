//! No move is lost or doubled, however the process ends and whatever happens to its database.

use std::time::Duration;

use rustix::process::Signal;

use crate::fake::Answer;
use crate::rig::{CHO, Chat, DATABASE, HAN, MATE, Person, Rig, fen_after};

#[test]
fn a_game_goes_on_after_sigterm_and_after_ctrl_c() {
    let rig = Rig::started();
    let chat = rig.playing(-10);
    for (ply, signal) in [Signal::TERM, Signal::INT].into_iter().enumerate() {
        // The board is on its way when the signal comes, and is neither lost nor posted again.
        rig.fake.trouble("sendphoto", None, 1, Answer::Delay(Duration::from_millis(400)));
        chat.send_ply(ply);
        rig.fake.until_troubles_are_met();
        rig.bot().signal(signal);
        rig.bot().line("stopping");
        rig.bot().signal(signal);
        assert_eq!(rig.bot().exit(), Some(0));
        chat.board(MATE[ply]);
        rig.start();
        chat.is_quiet_after(ply + 1);
    }
}

#[test]
fn a_board_that_a_kill_cut_off_is_sent_after_the_restart() {
    let rig = Rig::started();
    let chat = rig.playing(-10);
    rig.fake.trouble("sendphoto", None, 1, Answer::Silence);
    chat.send_ply(0);
    rig.fake.until_troubles_are_met();
    rig.fake.until_all_is_confirmed();
    rig.kill_and_start();
    chat.board(MATE[0]);
    chat.is_quiet_after(1);
}

#[test]
fn an_update_committed_but_not_confirmed_counts_once() {
    let rig = Rig::started();
    let chat = rig.playing(-10);
    rig.fake.until_all_is_confirmed();
    rig.stop();
    chat.send_ply(0);
    rig.fake.trouble("getupdates", None, 1, Answer::Delay(Duration::ZERO));
    rig.fake.trouble("getupdates", None, 1, Answer::Silence);
    rig.start();
    rig.fake.until_troubles_are_met();
    chat.board(MATE[0]);
    rig.stop();
    assert!(!rig.fake.state().pending.is_empty());
    rig.start();
    chat.is_quiet_after(1);
}

#[test]
fn kills_at_random_moments_lose_and_double_nothing() {
    let rig = Rig::started();
    let chats: Vec<Chat> = (1..=3).map(|id| rig.chat(-id)).collect();
    chats.iter().for_each(|chat| drop(chat.open()));
    let mut random = fastrand::Rng::with_seed(9);
    for ply in 0..MATE.len() {
        chats.iter().for_each(|chat| drop(chat.send_ply(ply)));
        std::thread::sleep(Duration::from_millis(random.u64(..60)));
        rig.kill_and_start();
    }
    // The first kill may have the answer to the opening's `/fen` posted twice.
    let start = fen_after(&[]);
    for chat in &chats {
        // A move handled twice would be refused in words, so anything but a board here is a fault.
        chat.say(CHO, "/fen");
        let last = chat.skip_to("the position", |post| !post.is("photo") && !post.text().contains(&start));
        assert!(last.text().contains(&fen_after(&MATE)), "{}", last.text());
        let captions: String = chat.posts(&rig.fake.state()).map(|post| post.text()).collect();
        assert!(MATE.iter().all(|written| captions.contains(written.trim_end_matches("장군"))), "{captions}");
    }
}

#[test]
fn a_second_bot_on_the_same_database_is_refused() {
    let rig = Rig::started();
    let chat = rig.playing(-10);
    let refusal = rig.refusal(rig.command(&["run"]));
    assert!(refusal.contains(DATABASE) && refusal.contains("another"), "{refusal}");
    assert_eq!(rig.fake.state().calls_of("getme").len(), 1);
    chat.play(0);
}

#[test]
fn a_locked_database_confirms_nothing_and_recovers() {
    let rig = Rig::started();
    let chat = rig.playing(-10);
    let lock = rig.sql("BEGIN IMMEDIATE");
    moves_wait_until_mended(&rig, &chat, || rig.close(lock));
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_confirms_nothing_and_recovers() {
    let rig = Rig::started();
    let chat = rig.playing(-10);
    rig.bot().fill_disk(true);
    moves_wait_until_mended(&rig, &chat, || rig.bot().fill_disk(false));
}

fn moves_wait_until_mended(rig: &Rig, chat: &Chat, mend: impl FnOnce()) {
    let update = chat.send_ply(0);
    rig.bot().line("the database failed");
    let polls = rig.fake.state().calls_of("getupdates").len();
    rig.fake.until("another poll", |state| state.calls_of("getupdates").len() > polls);
    assert!(rig.fake.state().pending.iter().any(|(_, pending)| *pending == update));
    mend();
    chat.hears(MATE[0]);
    chat.is_quiet_after(1);
}

#[test]
fn a_ballot_and_a_league_outlast_a_kill() {
    let rig = Rig::started();
    let chat = rig.chat(-10);
    let say = |lines: &[(Person, &str)]| lines.iter().for_each(|&(who, text)| drop(chat.say(who, text)));
    say(&[(CHO, "/league"), (HAN, "/league join"), (CHO, "/league start"), (CHO, "/league play")]);
    say(&[(CHO, "/ai 1 vote=10s"), (CHO, "/setup 1"), (HAN, "/m 7978")]);
    chat.hears("79졸78 1표");
    rig.kill_and_start();
    chat.hears("1. 79졸78");
    say(&[(HAN, "/league play"), (HAN, "/setup 1"), (CHO, "/setup 1"), (CHO, "/pass"), (HAN, "/pass")]);
    rig.fake.until_all_is_confirmed();
    rig.kill_and_start();
    assert!(chat.hears("리그 우승").is("photo"));
}
