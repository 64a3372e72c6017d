use std::collections::{BTreeMap, BTreeSet};

use fluent_syntax::ast::Entry;
use syn::parse::Parser;
use syn::punctuated::Punctuated;
use syn::{Expr, Lit, Stmt, Token};

use super::catalogue::{self, MESSAGES};
use super::*;
use crate::layers::{MacroCall, Sources};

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

/// The keys that a call can say. A literal in a condition or in a variable's value is not one.
fn keys_of_call(call: &MacroCall) -> Vec<String> {
    let place = match call.name.as_str() {
        "message" => 0,
        "say" | "label" => 1,
        _ => return Vec::new(),
    };
    // What does not parse is a call inside a macro's definition.
    let Ok(arguments) = Punctuated::<Expr, Token![,]>::parse_terminated.parse2(call.tokens.clone()) else {
        return Vec::new();
    };
    keys_of_choice(&arguments[place])
}

fn keys_of_choice(choice: &Expr) -> Vec<String> {
    let of_block = |block: &syn::Block| match &block.stmts[..] {
        [Stmt::Expr(value, None)] => keys_of_choice(value),
        _ => Vec::new(),
    };
    match choice {
        Expr::Lit(syn::ExprLit { lit: Lit::Str(key), .. }) => vec![key.value()],
        Expr::Block(choice) => of_block(&choice.block),
        Expr::Match(choice) => choice.arms.iter().flat_map(|arm| keys_of_choice(&arm.body)).collect(),
        Expr::If(choice) => {
            let others = choice.else_branch.iter().flat_map(|(_, other)| keys_of_choice(other));
            of_block(&choice.then_branch).into_iter().chain(others).collect()
        }
        _ => Vec::new(),
    }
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
    let sources = Sources::of_this_crate();
    let mut said: BTreeSet<String> = sources.macro_calls().flat_map(keys_of_call).collect();
    for lang in Lang::ALL {
        said.extend(references(lang, "MessageReference").into_values().flatten());
    }
    // The menu's keys stand in the list of commands, which is no call.
    let menu = Vec::from_iter(crate::present::menu(Lang::En).into_iter().map(|(_, text)| text));
    let is_in_menu =
        |key: &&'static str| key.starts_with("menu-") && menu.contains(&Lang::En.format_unchecked(key, &[]).plain());
    said.extend(MESSAGES.iter().map(|&(key, _)| key).filter(is_in_menu).map(str::to_owned));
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
