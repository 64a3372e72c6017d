//! What is stored or left in chats must open in every later release.

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

use super::*;
use crate::host::command::{Command, Stamp, Tap, Typed};

/// `release-0.1.sql` holds the rows of a database of that release, stopped with replies and a search still owed.
#[tokio::test]
async fn a_database_of_the_first_release_opens_whole() {
    let mut rig = Rig::new().await;
    rig.host.stop().await;
    release::restore(&rig.database(), include_str!("release-0.1.sql")).await;
    rig.restart(secs(1)).await;
    let owed: Vec<String> = rig.settle(0).await.iter().map(Seen::text).collect();
    for words in ["3. 71졸72", "비기자고", "1. 79졸78\n🟥 2. "] {
        assert!(owed.iter().any(|text| text.contains(words)), "{words} in {owed:?}");
    }
    rig.say(CHO, "/games").await.says("초록 대 🟥 빨강 · 2수 · 한 승리 (둘 다 한수쉼)");
    rig.say(CHO, "/rank").await.says("1. 빨강 · 1662");
    rig.say(CHO, "/replay f1.1 1").await.says("좋은 수");
    rig.say(CHO, "/learn").await.says("1/12");
    rig.say(CHO, "/rules").await.says("/new standard limit=100 clock=1d").says("커피 내기");
    assert_eq!(rig.say(HAN, "/yes").await.says("비겼어요").board().faces, render::Faces::Hangul);
    assert_eq!(rig.failures(), 0);
}

#[test]
fn a_buttons_data_keeps_its_form() {
    let tap = Command::Move.tap("7978").in_place().about("#3").stamped(Stamp { of: GameId(12), version: 5 });
    assert_eq!((tap.to_string().as_str(), Tap::read("=m 7978^#3|12.5")), ("=m 7978^#3|12.5", Some(tap)));
}

proptest! {
    #![proptest_config(Config { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]

    #[test]
    fn every_name_of_a_command_is_read_in_any_case(command in prop::sample::select(Command::ALL), args in "\\PC{0,20}") {
        for name in command.names() {
            let text = format!(" /{}\u{3000}{args}", name.to_uppercase());
            prop_assert_eq!(Typed::read(&text), Typed::Known(command, args.trim()));
        }
    }
}
