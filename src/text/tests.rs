use std::collections::{BTreeMap, BTreeSet};

use fluent_syntax::ast::Entry;

use super::catalogue::{self, MESSAGES};
use super::*;

/// For each message, the names that its syntax tree holds in nodes of one kind.
fn references(lang: Lang, kind: &str) -> BTreeMap<String, BTreeSet<String>> {
    let opening = format!("{kind} {{ id: Identifier {{ name: \"");
    let mut all = BTreeMap::new();
    for &source in catalogue::sources(lang) {
        for entry in fluent_syntax::parser::parse(source).map_err(|(_, errors)| errors).unwrap().body {
            let Entry::Message(message) = entry else { continue };
            let tree = format!("{:?}", message.value);
            let names = tree.split(&opening).skip(1).map(|rest| rest.split('"').next().unwrap().to_owned()).collect();
            assert!(all.insert(message.id.name.to_owned(), names).is_none(), "{} twice", message.id.name);
        }
    }
    all
}

#[test]
fn both_languages_have_every_message_with_the_same_variables() {
    let [korean, english] = Lang::ALL.map(|lang| references(lang, "VariableReference"));
    for key in korean.keys().chain(english.keys()) {
        assert_eq!(korean.get(key), english.get(key), "{key}");
    }
}

#[test]
fn every_message_is_said_by_the_code_or_by_another_message() {
    let sources = crate::layers::sources();
    let mut said = BTreeSet::from_iter(sources.iter().flat_map(|(_, code)| code.split('"')).map(str::to_owned));
    for lang in Lang::ALL {
        said.extend(references(lang, "MessageReference").into_values().flatten());
    }
    let unsaid: Vec<&str> = MESSAGES.iter().map(|&(key, _)| key).filter(|&key| !said.contains(key)).collect();
    assert_eq!(unsaid, [""; 0], "nothing says these");
}

/// The build does not know Fluent's functions, so this is what finds a misspelt or misused one.
#[test]
fn every_message_can_be_worded_with_its_variables() {
    for &(key, variables) in MESSAGES {
        assert!(catalogue::check(&[key], variables).is_none(), "{key}");
        let args: Vec<(&str, &dyn Arg)> = variables.iter().map(|&name| (name, &7_u8 as &dyn Arg)).collect();
        for lang in Lang::ALL {
            let said = lang.format_unchecked(key, &args);
            assert!(!said.markup().contains("JOSA"), "{key}: {said:?}");
        }
    }
}

#[test]
fn the_check_says_what_is_wrong() {
    let cases: [(&[&str], &[&str], Option<&str>); 9] = [
        (&["itself"], &["it"], None),
        (&["itself", "side-cho"], &["it"], None),
        (&["itsel"], &[], Some("no message `itsel` in locales")),
        (&["side-cho", "side-chow"], &[], Some("no message `side-chow` in locales")),
        (&["itself"], &[], Some("message `itself` needs the variable `it`")),
        (&["side-cho", "itself"], &["that"], Some("message `itself` needs the variable `it`")),
        (&["itself"], &["it", "that"], Some("message `itself` has no variable `that`")),
        (&["side-cho", "side-han"], &["it"], Some("none of these messages has the variable `it`")),
        (&["itself"], &["it", "it"], Some("the variable `it` is given twice")),
    ];
    for (keys, given, expected) in cases {
        assert_eq!(catalogue::check(keys, given).as_ref().map(catalogue::Mistake::as_str), expected);
    }
}

#[test]
fn each_form_chooses_its_key() {
    const SIDES: [Message; 2] = [message!("side-cho"), message!("side-han")];
    let lang = Lang::En;
    assert_eq!(SIDES.map(|side| label!(lang, side)), ["Cho", "Han"]);
    let by_if = |n: u8| {
        label!(
            lang,
            if n == 0 {
                "side-cho"
            } else if n < 2 {
                "side-han"
            } else {
                "itself"
            },
            it = n
        )
    };
    assert_eq!([0, 1, 2].map(by_if), ["Cho", "Han", "2"]);
    #[rustfmt::skip]
    let by_match = |n: u8| {
        label!(lang, match n.checked_sub(1) {
            None => "side-cho",
            Some(0) | Some(1) if n < 2 => { "side-han" }
            _ => "itself"
        }, it = n,)
    };
    assert_eq!([0, 1, 2].map(by_match), ["Cho", "Han", "2"]);
}

#[test]
fn an_argument_stays_text() {
    assert_eq!(say!(Lang::Ko, "itself", it = "<b>{ $x }&").markup(), "&lt;b&gt;{ $x }&amp;");
}

#[test]
fn a_clock_has_a_short_value_in_each_language() {
    for (typed, korean) in [
        ("7m", "7분"),
        ("15m+2x20s", "15분+2회 20초"),
        ("15m+inc10s", "15분+추가 10초"),
        ("6h", "6시간"),
        ("2d", "2일"),
    ] {
        let rules = format!("clock={typed}").parse().unwrap();
        assert_eq!(
            [Lang::Ko, Lang::En].map(|lang| lang.rule_value(crate::janggi::Key::Clock, &rules)),
            [korean, typed]
        );
    }
}
