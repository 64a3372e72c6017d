//! Checks that the modules import each other only as `ARCHITECTURE.md` says, by a scan of their `crate::` paths.

use std::path::Path;

/// Each module, and what it may import. These stand above it in the list, so there can be no circle. `core` stands for
/// all modules up to `bot`, and `features` for all features.
const LAYERS: &[(&str, &str)] = &[
    ("chat", ""),
    ("secret", ""),
    ("cpu", ""),
    ("janggi", "cpu"),
    ("words", "janggi chat"),
    ("engine", "cpu janggi"),
    ("record", "janggi chat"),
    ("table", "janggi chat engine"),
    ("text", "janggi chat"),
    ("render", "cpu janggi"),
    ("shares", "chat engine"),
    ("store", "secret janggi chat engine table text"),
    ("explain", "janggi words chat text render"),
    ("command", "janggi words chat engine record text"),
    ("post", "chat table text render"),
    ("bot", "core"),
    ("features/card", "core"),
    ("features/access", "core features/card"),
    ("features/play", "core features/card"),
    ("features/club", "core features/card features/play"),
    ("features/people", "core features/card features/play"),
    ("features/learn", "core features/play"),
    ("features/records", "core"),
    ("features/study", "core features/records"),
    ("features/puzzles", "core features/records features/study"),
    ("features/rooms", "core features/play features/club features/people"),
    ("dispatch", "core features"),
    ("runtime", "chat engine janggi table render shares store command post bot dispatch text"),
    ("push", "chat store"),
    ("web", "core features dispatch runtime push"),
    ("config", "chat"),
    ("doors/telegram", "chat text shares post bot dispatch runtime web config"),
    ("doors/room", "core features/club runtime web"),
    ("doors/local", "chat text store post bot runtime web doors/room"),
    ("lab", "core features dispatch"),
    ("cli", "core features dispatch runtime web config doors/telegram doors/room doors/local lab"),
];

/// The crates that only some modules may use.
const OWNED: &[(&str, &str)] = &[("sqlx", "store features"), ("teloxide", "doors/telegram"), ("fluent_bundle", "text")];

/// Each source file's path below `src`, and its code without comments and tests.
pub fn sources() -> Vec<(String, String)> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let (mut waiting, mut sources) = (vec![root.clone()], Vec::new());
    while let Some(path) = waiting.pop() {
        if path.file_stem().is_some_and(|name| name == "tests" || name == "layers") {
            continue;
        }
        if path.is_dir() {
            waiting.extend(path.read_dir().unwrap().map(|entry| entry.unwrap().path()));
        } else if path.extension().is_some_and(|extension| extension == "rs") {
            let text = std::fs::read_to_string(&path).unwrap();
            let lines = text.split("mod tests {").next().unwrap().lines();
            let code = Vec::from_iter(lines.filter(|line| !line.trim_start().starts_with("//"))).join("\n");
            sources.push((path.strip_prefix(&root).unwrap().to_str().unwrap().replace('\\', "/"), code));
        }
    }
    sources
}

/// The modules that some code names after `crate::`.
fn imports(code: &str) -> Vec<String> {
    let word = |text: &str| String::from_iter(text.chars().take_while(|it| it.is_alphanumeric() || *it == '_'));
    let named = |path: &str| {
        let first = word(path);
        let rest = path[first.len()..].trim_start_matches("::");
        let folder = if ["features", "doors"].contains(&first.as_str()) { format!("{first}/") } else { String::new() };
        match rest.strip_prefix('{') {
            _ if folder.is_empty() && !first.is_empty() => vec![first],
            Some(list) => {
                list.split('}').next().unwrap().split(',').map(|it| folder.clone() + &word(it.trim())).collect()
            }
            None => vec![folder + &word(rest)],
        }
    };
    code.split("crate::").skip(1).flat_map(named).collect()
}

fn faults(file: &str, code: &str) -> Vec<String> {
    let is_in = |module: &str| file.strip_prefix(module).is_some_and(|rest| rest.starts_with(['/', '.']));
    let Some(index) = LAYERS.iter().position(|layer| is_in(layer.0)) else {
        let is_only_a_list = ["lib.rs", "main.rs", "doors/mod.rs", "features/mod.rs"].contains(&file);
        return Vec::from_iter((!is_only_a_list).then(|| format!("{file} is in no layer")));
    };
    let (own, allowed) = LAYERS[index];
    let bot = LAYERS.iter().position(|layer| layer.0 == "bot").unwrap();
    let may_import = |module: &String| {
        let Some(place) = LAYERS[..index].iter().position(|layer| layer.0 == module) else { return module == own };
        allowed
            .split(' ')
            .any(|it| it == module || module.split('/').next() == Some(it) || (it == "core" && place <= bot))
    };
    let mut found = Vec::from_iter(imports(code).into_iter().filter(|module| !may_import(module)));
    // These would leave the module without naming `crate`.
    let depth = file[own.len()..].matches('/').count() - usize::from(file.ends_with("/mod.rs"));
    found.extend(code.contains(&"super::".repeat(depth + 1)).then(|| "super".to_owned()));
    let foreign = OWNED.iter().filter(|(_, owners)| !owners.split(' ').any(is_in)).map(|owned| owned.0);
    found.extend(foreign.filter(|name| code.contains(&format!("{name}::"))).map(str::to_owned));
    found.iter().map(|module| format!("{file} imports {module}")).collect()
}

#[test]
fn imports_run_one_way() {
    assert_eq!(Vec::from_iter(sources().iter().flat_map(|(file, code)| faults(file, code))), [""; 0]);
}

#[test]
fn the_scan_finds_each_kind_of_fault() {
    for (file, code) in [
        ("features/play/moves.rs", "use crate::features::club::news;"),
        ("features/play/moves.rs", "use crate::features::{card, puzzles};"),
        ("features/play/moves.rs", "super::super::club::news::ring()"),
        ("features/play/mod.rs", "use super::club;"),
        ("runtime/timers.rs", "crate::features::puzzles::daily::post()"),
        ("bot/tables.rs", "use crate::{chat, dispatch};"),
        ("runtime/door.rs", "use teloxide::types;"),
        ("stray/mod.rs", ""),
    ] {
        assert_eq!(faults(file, code).len(), 1, "{file}: {code}");
    }
}
