//! Holds the modules to the order that `ARCHITECTURE.md` gives, and forbids circles of imports at every depth.
//!
//! Test code is exempt. Only paths are seen: calling a method ties a module to the type, not to the `impl` block.

mod circles;
mod imports;
mod module;
mod order;
mod sources;
mod tests;

pub use module::MacroCall;
pub use sources::Sources;

/// Each layer, and all that it may import. A layer may be nested, as in `doors/telegram`: a module belongs to the
/// longest entry that it lies in.
const ALLOWED: &[(&str, &str)] = &[
    ("chat", ""),
    ("secret", ""),
    ("cpu", ""),
    ("janggi", "cpu"),
    ("words", "janggi"),
    ("engine", "cpu janggi"),
    ("record", "janggi chat"),
    ("table", "janggi chat engine"),
    ("text", "janggi chat"),
    ("render", "cpu janggi"),
    ("club", "janggi chat table"),
    ("store", "secret janggi chat engine table club"),
    ("lesson/query", "janggi chat"),
    ("lesson", "janggi words chat text render lesson/query"),
    ("command", "janggi words chat record text lesson/query"),
    ("post", "chat table text render"),
    ("present", "janggi words chat engine record table club text render lesson lesson/query command post"),
    (
        "handlers",
        "secret janggi words chat engine record table text render club store lesson lesson/query command post present",
    ),
    ("runtime", "janggi chat engine record table text render store command post present handlers"),
    (
        "web",
        "secret janggi chat engine table text render store lesson lesson/query command post present handlers runtime",
    ),
    ("doors/telegram", "chat text post present runtime web"),
    ("doors/local", "chat record text store post present runtime web"),
    ("doors", "doors/telegram doors/local"),
    ("lab", "cpu janggi engine lesson lesson/query"),
    ("config", "chat doors/telegram"),
    (
        "cli",
        "janggi chat engine record text render store post present runtime web doors/telegram doors/local lab config",
    ),
];

/// The crates that only one folder may know.
const OWNED: &[(&str, &str)] = &[("sqlx", "store"), ("teloxide", "doors/telegram"), ("fluent_bundle", "text")];

/// The folders whose own children may import each other in a circle. In `janggi`, positions and rules are defined
/// by each other.
const CIRCLES_ALLOWED: &[&str] = &["janggi"];

/// Every string literal in a folder of `src`, such as `store`, outside test code. Those in macro calls count, and
/// those in attributes and documentation do not.
pub fn string_literals(folder: &str) -> Vec<String> {
    Sources::of_this_crate().string_literals(folder)
}

#[test]
fn imports_run_one_way() {
    assert_none(order::faults(&Sources::of_this_crate(), ALLOWED));
}

#[test]
fn an_owned_crate_is_known_only_to_its_owner() {
    assert_none(order::trespasses(&Sources::of_this_crate(), OWNED));
}

#[test]
fn siblings_import_each_other_in_no_circle() {
    let found = circles::find(&Sources::of_this_crate());
    let forbidden = found.iter().filter(|circle| !CIRCLES_ALLOWED.contains(&circle.folder.as_str()));
    assert_none(forbidden.map(ToString::to_string).collect());
    for folder in CIRCLES_ALLOWED {
        assert!(found.iter().any(|circle| circle.folder == *folder), "{folder} no longer needs its exemption");
    }
}

#[test]
fn the_order_has_no_cycle() {
    for (place, (module, allowed)) in ALLOWED.iter().enumerate() {
        for other in allowed.split_whitespace() {
            assert!(ALLOWED[..place].iter().any(|it| it.0 == other), "{module} comes before {other}");
        }
    }
}

#[track_caller]
fn assert_none(faults: Vec<String>) {
    assert!(faults.is_empty(), "\n{}", faults.join("\n"));
}
