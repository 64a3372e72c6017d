//! What `build.rs` found in `locales`, and the check of a call against it.
//!
//! The compiler runs the check, so it has no iterators, no `==` on strings and no `format!`.

use std::cmp::Ordering;

use super::Lang;
use crate::chat::Html;

mod generated {
    include!(concat!(env!("OUT_DIR"), "/catalogue.rs"));
}

/// Each key with its variables, including those of the messages inside it. The keys are sorted.
pub(super) const MESSAGES: &[(&str, &[&str])] = generated::MESSAGES;

/// What is wrong with a call that says one of `keys` with the variables `given`.
pub const fn check(mut keys: &[&str], given: &[&str]) -> Option<Mistake> {
    let all_keys = keys;
    while let [key, rest @ ..] = keys {
        let Some(mut needed) = variables(key) else {
            return Some(Mistake::new(&["no message `", key, "` in locales"]));
        };
        while let [variable, rest @ ..] = needed {
            if !contains(given, variable) {
                return Some(Mistake::new(&["message `", key, "` needs the variable `", variable, "`"]));
            }
            needed = rest;
        }
        keys = rest;
    }
    check_surplus(all_keys, given)
}

const fn check_surplus(keys: &[&str], mut given: &[&str]) -> Option<Mistake> {
    while let [variable, rest @ ..] = given {
        if contains(rest, variable) {
            return Some(Mistake::new(&["the variable `", variable, "` is given twice"]));
        }
        if !any_takes(keys, variable) {
            return Some(match keys {
                [key] => Mistake::new(&["message `", key, "` has no variable `", variable, "`"]),
                _ => Mistake::new(&["none of these messages has the variable `", variable, "`"]),
            });
        }
        given = rest;
    }
    None
}

/// The text of each of a language's files.
pub fn sources(lang: Lang) -> &'static [&'static str] {
    match lang {
        Lang::Ko => generated::KO,
        Lang::En => generated::EN,
    }
}

/// The words of a compile error.
pub struct Mistake {
    bytes: [u8; 256],
    length: usize,
}

impl Mistake {
    /// Joins the parts, leaving out any that does not fit.
    const fn new(mut parts: &[&str]) -> Mistake {
        let mut mistake = Mistake { bytes: [0; _], length: 0 };
        while let [part, rest @ ..] = parts {
            let (_, free) = mistake.bytes.split_at_mut(mistake.length);
            if let Some((room, _)) = free.split_at_mut_checked(part.len()) {
                room.copy_from_slice(part.as_bytes());
                mistake.length += part.len();
            }
            parts = rest;
        }
        mistake
    }

    pub const fn as_str(&self) -> &str {
        match str::from_utf8(self.bytes.split_at(self.length).0) {
            Ok(text) => text,
            Err(_) => panic!("whole strings were joined"),
        }
    }
}

/// A binary search, since the compiler's interpreter is slow and every call is checked on every build.
const fn variables(key: &str) -> Option<&'static [&'static str]> {
    let mut candidates = MESSAGES;
    while let (before, [(middle, variables), after @ ..]) = candidates.split_at(candidates.len() / 2) {
        match compare(key, middle) {
            Ordering::Less => candidates = before,
            Ordering::Equal => return Some(variables),
            Ordering::Greater => candidates = after,
        }
    }
    None
}

const fn any_takes(mut keys: &[&str], variable: &str) -> bool {
    while let [key, rest @ ..] = keys {
        if matches!(variables(key), Some(taken) if contains(taken, variable)) {
            return true;
        }
        keys = rest;
    }
    false
}

const fn contains(mut names: &[&str], wanted: &str) -> bool {
    while let [name, rest @ ..] = names {
        if compare(name, wanted).is_eq() {
            return true;
        }
        names = rest;
    }
    false
}

const fn compare(left: &str, right: &str) -> Ordering {
    let mut unread = (left.as_bytes(), right.as_bytes());
    loop {
        unread = match unread {
            ([], []) => return Ordering::Equal,
            ([a, left @ ..], [b, right @ ..]) if *a == *b => (left, right),
            ([a, ..], [b, ..]) if *a < *b => return Ordering::Less,
            ([], _) => return Ordering::Less,
            _ => return Ordering::Greater,
        };
    }
}

/// The key of a message that has no variables, to keep in a table or pass on. `message!("key")` makes one, and
/// `say!(lang, message)` words it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Message(&'static str);

impl Message {
    /// Only for `message!`, which has checked the key.
    pub const fn unchecked(key: &'static str) -> Message {
        Message(key)
    }

    pub fn format(self, lang: Lang) -> Html {
        lang.format_unchecked(self.0, &[])
    }
}
