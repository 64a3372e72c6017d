//! Holds the modules to the order that `ARCHITECTURE.md` gives.

use std::path::{Path, PathBuf};

/// Each module, and all that it may import.
const ALLOWED: [(&str, &str); 15] = [
    ("chat", ""),
    ("janggi", ""),
    ("engine", "janggi"),
    ("record", "janggi chat"),
    ("table", "janggi chat engine"),
    ("text", "janggi chat"),
    ("render", "janggi"),
    ("store", "janggi chat engine table"),
    ("lesson", "janggi chat text render"),
    ("host", "janggi chat engine record table text render store lesson"),
    ("telegram", "chat text host"),
    ("local", "chat record render store host"),
    ("lab", "janggi engine"),
    ("config", "chat host telegram"),
    ("cli", "janggi chat engine record text render store host telegram local lab config"),
];

/// The crates that only one module may know.
const OWNED: [(&str, &str); 3] = [("sqlx", "store"), ("teloxide", "telegram"), ("fluent_bundle", "text")];

/// Every Rust file below a folder.
pub fn sources(folder: &Path) -> Vec<PathBuf> {
    let within = |entry: std::io::Result<std::fs::DirEntry>| match entry.unwrap().path() {
        path if path.is_dir() => sources(&path),
        path => Vec::from_iter(path.extension().is_some_and(|it| it == "rs").then_some(path)),
    };
    std::fs::read_dir(folder).unwrap().flat_map(within).collect()
}

pub fn root() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("src")
}

#[test]
fn imports_run_one_way() {
    let mut faults = Vec::new();
    for folder in std::fs::read_dir(root()).unwrap().map(|entry| entry.unwrap().path()).filter(|path| path.is_dir()) {
        let module = folder.file_name().unwrap().to_str().unwrap();
        let (_, allowed) = ALLOWED.iter().find(|it| it.0 == module).unwrap_or_else(|| panic!("{module} has no layer"));
        for file in sources(&folder) {
            if file.strip_prefix(root()).unwrap().to_str().unwrap().contains("tests") {
                continue;
            }
            let code = std::fs::read_to_string(&file).unwrap();
            let is_word = |letter: char| letter.is_alphanumeric() || letter == '_';
            for path in code.split("crate::").skip(1) {
                let named = match path.strip_prefix('{') {
                    Some(group) => group.split('}').next().unwrap(),
                    None => path.split(|letter| !is_word(letter)).next().unwrap(),
                };
                let named =
                    named.split(|letter| !is_word(letter)).filter(|word| ALLOWED.iter().any(|it| it.0 == *word));
                let barred = named.filter(|&other| other != module && !allowed.split(' ').any(|it| it == other));
                faults.extend(barred.map(|other| format!("{} imports {other}", file.display())));
            }
            let foreign = OWNED.iter().filter(|(name, owner)| *owner != module && code.contains(&format!("{name}::")));
            faults.extend(foreign.map(|(name, _)| format!("{} uses {name}", file.display())));
        }
    }
    assert_eq!(faults, [""; 0]);
}

#[test]
fn the_order_has_no_cycle() {
    for (place, (module, allowed)) in ALLOWED.iter().enumerate() {
        for other in allowed.split_whitespace() {
            assert!(ALLOWED[..place].iter().any(|it| it.0 == other), "{module} comes before {other}");
        }
    }
}
