use super::*;
use crate::janggi::Rules;

/// The wordings, each with its line of rules. That is empty where nothing may be set.
fn wordings() -> impl Iterator<Item = (&'static str, &'static str)> {
    let rows = include_str!("wordings.tsv").lines().filter(|row| !row.starts_with('#'));
    rows.map(|row| row.split_once('\t').unwrap()).map(|(words, line)| (words, if line == "none" { "" } else { line }))
}

fn effect(line: &str) -> [Rules; 2] {
    let unusual = "kakao pass=stuck limit=150 undo=off hints=on clock=7h handicap=horse finish=draw";
    ["standard", unusual].map(|card| card.parse::<Rules>().unwrap().changed(line).unwrap())
}

#[test]
fn each_wording_sets_exactly_its_rules() {
    for (words, line) in wordings() {
        assert_eq!(effect(&CardWords::read(words).line), effect(line), "{words}");
    }
}

#[test]
fn an_unknown_word_or_a_negation_never_leaves_the_rules_set() {
    let mut rng = fastrand::Rng::with_seed(24);
    // A reason may hold any word.
    let has_reason = |words: &str| parts::pieces(words).iter().any(|piece| parts::without_reason(piece) != *piece);
    for (text, line) in wordings().filter(|(words, line)| !line.is_empty() && !has_reason(words)) {
        let is_english = text.is_ascii();
        let unknown = if is_english { ["blorp", "for Mina"] } else { ["뽀로로", "민준이만"] };
        let negation = if is_english { ["not", "never"] } else { ["안", "못"] };
        for word in [unknown[rng.usize(..2)], negation[rng.usize(..2)]] {
            let mut words = Vec::from_iter(text.split(' '));
            words.insert(rng.usize(..=words.len()), word);
            let changed = words.join(" ");
            let read = CardWords::read(&changed);
            assert!(read.line.is_empty() || negation.contains(&word), "{changed}: {read:?}");
            // A negation may turn a rule into its opposite, but is never passed over.
            assert!(effect(&read.line) != effect(line), "{changed}: {read:?}");
        }
    }
}

#[test]
fn each_kind_of_doubt_is_told_apart() {
    let one_of = |lines: &[&str]| DoubtKind::OneOf(lines.iter().map(|&line| line.to_owned()).collect());
    for (words, line, kind) in [
        ("제한시간 1시간", "", one_of(&["clock=1h", "clock=60m"])),
        ("한 수에 30초", "", one_of(&["clock=0m+1x30s"])),
        ("무르기 없이, 무르기 세 번", "", one_of(&["undo=3", "undo=off"])),
        ("훈수 금지, 무르기 두 번", "hints=off", DoubtKind::Unfit(Key::Undo)),
        ("접장기로 하자", "", DoubtKind::Open(Key::Handicap)),
        ("무르기 한 번, 아이는 세 번", "", DoubtKind::Partly("undo=1".to_owned())),
        ("no undo and the loser buys coffee", "undo=off", DoubtKind::Note),
        ("아이만 무르기 돼", "", DoubtKind::Note),
        ("무르기 안 돼?", "", DoubtKind::Question(Some("undo=off".to_owned()))),
        ("패스 없이 할까", "", DoubtKind::Question(Some("pass=off".to_owned()))),
        ("제목은 나중에", "", DoubtKind::Title("나중에".to_owned())),
    ] {
        let read = CardWords::read(words);
        assert_eq!((read.line.as_str(), read.doubt.map(|doubt| doubt.kind)), (line, Some(kind)), "{words}");
    }
}

#[test]
fn a_title_is_taken_as_it_was_written() {
    for (words, title, line) in [
        ("제목은 김씨네 설날 장기", "김씨네 설날 장기", ""),
        ("제목은 김씨네 설날 장기로 하고 무르기 없이", "김씨네 설날 장기", "undo=off"),
        ("훈수 금지, 제목은 “무르기 없는 집”으로 해 줘", "무르기 없는 집", "hints=off"),
        ("Title: Sunday at Gran's, no clock", "Sunday at Gran's", "clock=none"),
    ] {
        let read = CardWords::read(words);
        assert_eq!((read.title.as_deref(), read.line.as_str(), read.doubt), (Some(title), line, None), "{words}");
    }
}

#[test]
fn any_run_of_the_lexicons_words_gives_a_valid_line() {
    let lexicon = include_str!("lexicon.txt").lines().filter_map(|line| line.split_once(" = "));
    let spellings = lexicon.flat_map(|(_, spellings)| spellings.split(", "));
    let spellings = Vec::from_iter(spellings.chain(["0", "65535시간", "99999999999", "제목은", "\"", ",", "1."]));
    let mut rng = fastrand::Rng::with_seed(24);
    for _ in 0..1000 {
        let text = Vec::from_iter((0..rng.usize(..6)).map(|_| *rng.choice(&spellings).unwrap())).join(" ");
        let read = CardWords::read(&text);
        assert!(read.line.parse::<Rules>().is_ok() && read != CardWords::default(), "{text}");
    }
}

#[test]
fn a_complaint_is_not_found_inside_an_english_word() {
    assert_eq!(["Ughh, no undo", "stop the hints", "훈수좀 하지 마"].map(may_be_complaint), [true; 3]);
    assert_eq!(["one undo is enough", "no stopwatch"].map(may_be_complaint), [false; 2]);
}
