//! A crate's modules, found as the compiler finds them.
//!
//! A module is named like its folder, as in `doors/telegram`. The root's name is empty.

use std::collections::BTreeMap;
use std::path::Path;

use super::module::{MacroCall, Module, is_test};

/// All of a crate but its test code.
pub struct Sources {
    pub(super) modules: BTreeMap<String, Module>,
}

impl Sources {
    pub fn of_this_crate() -> Sources {
        let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
        Sources::read(&|file| std::fs::read_to_string(root.join(file)).ok())
    }

    /// Starts at `lib.rs`. `open` gives the text of a file, by its path within `src`.
    pub(super) fn read(open: &dyn Fn(&str) -> Option<String>) -> Sources {
        let mut sources = Sources { modules: BTreeMap::new() };
        sources.add_file("", &open("lib.rs").expect("a crate has a lib.rs"), open);
        sources
    }

    pub fn macro_calls(&self) -> impl Iterator<Item = &MacroCall> {
        self.modules.values().flat_map(|module| &module.macro_calls)
    }

    pub(super) fn string_literals(&self, folder: &str) -> Vec<String> {
        assert!(self.modules.contains_key(folder), "there is no module {folder}");
        let inside = self.modules.iter().filter(|(name, _)| is_within(name, folder));
        inside.flat_map(|(_, module)| module.strings.clone()).collect()
    }

    fn add_file(&mut self, name: &str, code: &str, open: &dyn Fn(&str) -> Option<String>) {
        let file = syn::parse_file(code).unwrap_or_else(|error| panic!("{name}: {error}"));
        if !is_test(&file.attrs) {
            self.add(name, &file.items, open);
        }
    }

    fn add(&mut self, name: &str, items: &[syn::Item], open: &dyn Fn(&str) -> Option<String>) {
        let module = Module::of(items);
        for declared in &module.children {
            let child = child_of(name, &declared.ident.to_string());
            if let Some((_, items)) = &declared.content {
                self.add(&child, items, open);
            } else {
                let code = open(&format!("{child}.rs")).or_else(|| open(&format!("{child}/mod.rs")));
                self.add_file(&child, &code.unwrap_or_else(|| panic!("{child} has no file of its name")), open);
            }
        }
        self.modules.insert(name.to_owned(), module);
    }
}

pub fn child_of(module: &str, name: &str) -> String {
    if module.is_empty() { name.to_owned() } else { format!("{module}/{name}") }
}

pub fn parent_of(module: &str) -> &str {
    module.rsplit_once('/').map_or("", |(parent, _)| parent)
}

/// Whether a module is `outer` or lies below it.
pub fn is_within(module: &str, outer: &str) -> bool {
    outer.is_empty() || module.strip_prefix(outer).is_some_and(|rest| rest.is_empty() || rest.starts_with('/'))
}
