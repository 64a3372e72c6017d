//! The checker itself, on small crates.

use super::{Sources, circles, order, string_literals};

/// A crate in one file, with its modules inline.
fn sources(code: &str) -> Sources {
    Sources::read(&|file| (file == "lib.rs").then(|| code.to_owned()))
}

fn circles_in(code: &str) -> Vec<String> {
    circles::find(&sources(code)).iter().map(|circle| circle.members.join(" ")).collect()
}

/// Whether `a`, with this code, closes a circle with a sibling that imports it.
fn closes_circle(parent: &str, a: &str) -> bool {
    let b = "use super::a::A; pub struct B; pub fn b() {} pub fn make() {} fn hidden() {}";
    let found = circles_in(&format!("mod top {{ {parent} mod a {{ pub struct A; {a} }} mod b {{ {b} }} }}"));
    assert!(found.is_empty() || found == ["top/a top/b"], "{found:?}");
    !found.is_empty()
}

#[test]
fn a_circle_is_named_with_its_imports() {
    let files = [
        ("lib.rs", "mod top;"),
        ("top/mod.rs", "mod a; mod b; mod c; mod outside;"),
        ("top/a.rs", "use super::b::B; pub struct A;"),
        ("top/b/mod.rs", "mod deep; pub struct B;"),
        ("top/b/deep.rs", "fn f(_: crate::top::c::C) {}"),
        ("top/c.rs", "use super::{a::{self, A}}; pub struct C;"),
        ("top/outside.rs", "use super::a::A;"),
    ];
    let sources = Sources::read(&|file| files.iter().find(|it| it.0 == file).map(|it| it.1.to_owned()));
    let found: Vec<String> = circles::find(&sources).iter().map(ToString::to_string).collect();
    let examples = "top/a uses super::b::B; top/b/deep uses crate::top::c::C; top/c uses super::a";
    assert_eq!(found, [format!("top/a → top/b → top/c → top/a ({examples})")]);
}

#[test]
fn every_way_to_name_a_sibling_counts() {
    let cases = [
        ("", "use crate::top::b::B as Other;"),
        ("", "use super::b::*;"),
        ("", "fn f() { use super::b; }"),
        ("", "fn f() -> Vec<super::b::B> {}"),
        ("", "fn f() { vec![0..super::b::make()]; }"),
        ("", "macro_rules! m { () => { $crate::top::b::make() } }"),
        ("", "use crate::top; fn f() { top::b::make() }"),
        ("", "#[cfg(not(test))] use super::b::B;"),
        ("pub use b::B;", "use super::B;"),
        ("use self::b::B as Other;", "use crate::top::Other;"),
        ("pub use b::b;", "fn f() { super::b() }"),
        ("pub use b::*;", "use super::B;"),
        ("pub use b::B;", "use super::*; fn f(_: B) {}"),
        ("pub use a::*; pub use b::*;", "use super::*; fn f() { println!(\"{}\", make()) }"),
        ("", "use super::*; fn f() { b::make() }"),
    ];
    for (parent, a) in cases {
        assert!(closes_circle(parent, a), "{parent} {a}");
    }
}

#[test]
fn parents_tests_and_lookalikes_make_no_circle() {
    let cases = [
        ("use a::A; use b::B; struct Shared;", "use super::Shared;"),
        ("pub use b::*; struct Shared;", "use super::*; fn f(_: Shared) { hidden() }"),
        ("pub use b::*;", "use super::*; struct B; fn f(_: B, make: u8) { make; m!(x.b, b = 1); }"),
        ("", "/// super::b::B\n const TEXT: &str = \"super::b::B\";"),
        ("", "#[cfg(test)] use super::b::B; #[test] fn f() { super::b::make() }"),
        ("", "#[cfg(all(unix, test))] mod tests { use crate::top::b::B; }"),
        ("", "impl A { #[cfg(test)] fn f(_: super::b::B) {} }"),
    ];
    for (parent, a) in cases {
        assert!(!closes_circle(parent, a), "{parent} {a}");
    }
}

#[test]
fn a_layer_may_be_nested() {
    let code = "
        mod chat { pub struct Id; }
        mod store { pub use crate::chat::Id; }
        mod doors {
            pub use local::Room;
            pub mod telegram { use crate::store::Id; use super::Room; }
            pub mod local { use crate::chat::Id; pub struct Room; }
        }
        mod cli { use crate::doors; fn f(_: doors::Room) { doors::telegram::run() } }
        mod stray {}";
    let layers =
        [("chat", ""), ("store", "chat"), ("doors/telegram", "store"), ("doors/local", ""), ("cli", "doors/local")];
    let expected = [
        "stray has no layer",
        "cli imports doors/telegram (doors::telegram::run)",
        "doors/local imports chat (crate::chat::Id)",
        "doors/telegram imports doors/local (super::Room)",
    ];
    assert_eq!(order::faults(&sources(code), &layers), expected);
}

#[test]
fn an_owned_crate_is_found_wherever_it_is_named() {
    let code = "
        mod store { mod rows { use sqlx::Row; } }
        mod stored { use sqlx as sql; }
        mod derived { #[derive(sqlx::FromRow)] struct Row; }
        mod called { fn f() { m!(sqlx::query()) } }
        mod tested { #[cfg(test)] use sqlx::Row; }";
    let expected = ["called uses sqlx", "derived uses sqlx", "stored uses sqlx"];
    assert_eq!(order::trespasses(&sources(code), &[("sqlx", "store")]), expected);
}

#[test]
fn string_literals_are_those_of_the_code() {
    let code = r##"
        mod store {
            /// Documentation.
            #[serde(rename = "attribute")]
            const A: &str = "one \
                line";
            mod rows { fn f() { m!(n!(r#"in a "macro""#)) } }
            #[cfg(test)] mod tests { const B: &str = "test"; }
        }
        const C: &str = "elsewhere";"##;
    assert_eq!(sources(code).string_literals("store"), ["one line", "in a \"macro\""]);
    assert!(string_literals("text").iter().any(|it| it == "JOSA"));
}
