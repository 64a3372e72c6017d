use std::collections::{BTreeMap, BTreeSet};

use fluent_syntax::ast::Entry;

use super::*;
use crate::layers;

/// Each message with the variables that it uses.
fn messages(lang: Lang) -> BTreeMap<String, BTreeSet<String>> {
    let mut all = BTreeMap::new();
    for source in SOURCES[lang as usize] {
        for entry in fluent_syntax::parser::parse(source).map_err(|(_, errors)| errors).unwrap().body {
            let Entry::Message(message) = entry else { continue };
            let tree = format!("{:?}", message.value);
            let uses = tree.split("VariableReference { id: Identifier { name: \"").skip(1);
            let variables = uses.map(|rest| rest.split('"').next().unwrap().to_owned()).collect();
            assert!(all.insert(message.id.name.to_owned(), variables).is_none(), "{} twice", message.id.name);
        }
    }
    all
}

#[test]
fn both_languages_have_every_message_with_the_same_variables() {
    let [korean, english] = Lang::ALL.map(messages);
    for key in korean.keys().chain(english.keys()) {
        assert_eq!(korean.get(key), english.get(key), "{key}");
    }
}

#[test]
fn the_code_and_the_files_name_the_same_messages() {
    let code: String =
        layers::sources(&layers::root()).iter().map(|file| std::fs::read_to_string(file).unwrap()).collect();
    let known = messages(Lang::Ko);
    let calls = ["say", "label"].map(|name| format!("{name}!("));
    for call in calls.iter().flat_map(|call| code.split(call.as_str()).skip(1)) {
        let key = call.split_once(',').and_then(|(_, rest)| rest.trim_start().strip_prefix('"')?.split('"').next());
        assert!(key.is_none_or(|key| key == "key" || known.contains_key(key)), "no message {key:?}");
    }
    for key in known.keys() {
        let built = key.match_indices('-').any(|(at, _)| code.contains(&format!("\"{}-{{", &key[..at])));
        let nested = SOURCES[0].iter().any(|source| source.contains(&format!("{{ {key} }}")));
        assert!(built || nested || code.contains(&format!("\"{key}\"")), "nothing says {key}");
    }
}

#[test]
fn an_argument_stays_text() {
    assert_eq!(say!(Lang::Ko, "itself", it = "<b>{ $x }&").markup(), "&lt;b&gt;{ $x }&amp;");
}
