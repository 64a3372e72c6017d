use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

use super::request::Typed;
use super::*;
use crate::chat::TableId;
use crate::janggi::Point;

const WORDS: &[&str] = &[
    "",
    "1",
    "3",
    "99",
    "#2",
    "82",
    "7978",
    "마",
    "left",
    "왼상",
    "g1",
    "f2",
    "f2.3",
    "g1:4",
    "gif",
    "last",
    "utf8",
    "han",
    "random",
    "solo",
    "friendly",
    "limit=100",
    "edit",
    "-1",
    "빼기",
    "+",
    "daily",
    "off",
    "정답",
    "force",
    "en",
    "hangul",
    "lock=on",
    "yes",
    "levels",
    "쉬움",
    "r2_fr_al",
    "c_0123456789abcdef0123456789abcdef",
    "4k4/9/9/9/9/9/9/9/9/3K5 w",
    "<b>",
    "vote=30s",
    "@name",
    "play",
    "result",
    "win",
    "points",
    "none",
    "deadline=7d",
    "협회",
    "month",
    "tables=3",
    "all",
    "p01af35c9",
    "comments",
    "357",
    "pgn",
    "count",
    "casual",
    "knockout",
    "new",
    "return",
    "점수승",
    "초 차2",
    "한 포1",
    "me",
    "내보내기",
    "room_link",
];

#[test]
fn a_buttons_data_keeps_its_form() {
    let [from, to] = [79, 78].map(|number| Point::try_from(number).unwrap());
    let tap =
        Command::Move(MoveText::step(from, to)).tap().in_place().about("#3").stamped(Stamp::of_table(TableId(12), 5));
    assert_eq!((tap.to_string().as_str(), Tap::read("=m 7978^#3|12.5")), ("=m 7978^#3|12.5", Some(tap)));
    assert_eq!(MoveText::read("79"), MoveText::point(from));
}

#[test]
fn no_two_commands_share_a_name() {
    for &name in Name::ALL {
        assert!(name.spellings().iter().all(|word| Name::read(word) == Some(name)), "{name:?}");
    }
}

proptest! {
    #![proptest_config(Config { rng_seed: RngSeed::Fixed(1), failure_persistence: None, cases: 3_000, ..Config::default() })]

    #[test]
    fn every_name_of_a_command_is_read_in_any_case(name in prop::sample::select(Name::ALL), args in "\\PC{0,20}") {
        for spelling in name.spellings() {
            let text = format!(" /{}\u{3000}{args}", spelling.to_uppercase());
            // The name and its words together may also be an everyday request, as `/판 보기` is.
            let expected = match (name.reads(&args), wish::exact(&text[2..])) {
                (true, _) => Typed::Known(name.with(&args)),
                (false, Some(command)) => Typed::Known(command),
                (false, None) => Typed::Unread(name, args.trim().to_owned()),
            };
            prop_assert_eq!(Typed::read(&text), expected);
        }
    }

    #[test]
    fn a_command_reads_back_from_how_it_is_written(
        name in prop::sample::select(Name::ALL),
        words in prop::collection::vec(prop::sample::select(WORDS), 0..4),
    ) {
        let command = name.with(&words.join(" "));
        let is_refused = matches!(name, Name::New | Name::Ai | Name::Invite) && !name.reads(&words.join(" "));
        let expected = if is_refused { Typed::Unread(name, command.args()) } else { Typed::Known(command.clone()) };
        prop_assert_eq!(Typed::read(&format!("/{command}")), expected);
    }
}
