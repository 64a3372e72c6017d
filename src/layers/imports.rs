//! Which module each path leads to.

use std::collections::BTreeSet;

use super::module::{BindingKind, Module, Segments};
use super::sources::{Sources, child_of, is_within, parent_of};

/// One module's use of another that is neither above nor below it.
pub struct Import<'a> {
    pub from: &'a str,
    pub to: String,
    /// The path as it is written, for a report.
    pub path: String,
}

pub fn imports(sources: &Sources) -> Vec<Import<'_>> {
    let mut imports = Vec::new();
    for (from, module) in &sources.modules {
        let mut resolver = Resolver { sources, user: from, following: Vec::new() };
        for path in used_paths(module) {
            imports.extend(resolver.resolve(from, path).into_iter().map(|it| Import::new(from, it, path)));
        }
        for path in &module.paths {
            if matches!(&path[..], [name] if module.variables.contains(name)) {
                continue;
            }
            // Outside `use`, a path never ends at a module.
            let items = resolver.resolve(from, path).into_iter().filter(|it| matches!(it, Target::ItemIn(_)));
            imports.extend(items.map(|it| Import::new(from, it, path)));
        }
    }
    imports.retain(|import| !is_within(import.from, &import.to) && !is_within(&import.to, import.from));
    imports
}

/// The paths of a module's `use` declarations.
pub fn used_paths(module: &Module) -> impl Iterator<Item = &Segments> {
    module.bindings.iter().filter_map(|binding| match &binding.kind {
        BindingKind::Import { path, .. } | BindingKind::Glob { path } => Some(path),
        BindingKind::Item { .. } => None,
    })
}

impl Import<'_> {
    fn new<'a>(from: &'a str, target: Target, path: &[String]) -> Import<'a> {
        Import { from, to: target.module().to_owned(), path: path.join("::") }
    }
}

/// What a name stands for. One name can be both, as a module `help` and its re-exported function `help` are.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
enum Target {
    Module(String),
    ItemIn(String),
}

impl Target {
    fn module(&self) -> &str {
        let (Target::Module(module) | Target::ItemIn(module)) = self;
        module
    }
}

struct Resolver<'a> {
    sources: &'a Sources,
    /// The module whose paths are being resolved.
    user: &'a str,
    /// The bindings being followed, by module and index. Globs often lead back to where they started.
    following: Vec<(String, usize)>,
}

impl Resolver<'_> {
    /// It is empty for what lies outside the crate.
    fn resolve(&mut self, scope: &str, path: &[String]) -> BTreeSet<Target> {
        let mut targets = BTreeSet::from([Target::Module(scope.to_owned())]);
        for segment in path {
            let Some(Target::Module(module)) = targets.first().cloned() else { break };
            targets = match segment.as_str() {
                "crate" => BTreeSet::from([Target::Module(String::new())]),
                "self" => BTreeSet::from([Target::Module(module)]),
                "super" => BTreeSet::from([Target::Module(parent_of(&module).to_owned())]),
                name => self.look_up_segment(&module, name, scope),
            };
        }
        targets
    }

    fn look_up_segment(&mut self, module: &str, name: &str, asker: &str) -> BTreeSet<Target> {
        let mut found = self.look_up(module, name, asker);
        // A macro may have made the item, or it is another crate's and is re-exported here.
        if found.is_empty() && module != asker {
            found.insert(Target::ItemIn(module.to_owned()));
        }
        found
    }

    /// What `name` means in a module, as far as the module `asker` may see.
    fn look_up(&mut self, module: &str, name: &str, asker: &str) -> BTreeSet<Target> {
        let mut named = BTreeSet::new();
        let mut globbed = BTreeSet::new();
        let child = child_of(module, name);
        if self.sources.modules.contains_key(&child) {
            named.insert(Target::Module(child));
        }
        for (index, binding) in self.sources.modules[module].bindings.iter().enumerate() {
            let is_visible = binding.public || is_within(asker, module);
            let is_relevant = match &binding.kind {
                BindingKind::Item { name: bound } | BindingKind::Import { name: bound, .. } => bound == name,
                BindingKind::Glob { .. } => true,
            };
            if !is_visible || !is_relevant || self.following.contains(&(module.to_owned(), index)) {
                continue;
            }
            self.following.push((module.to_owned(), index));
            match &binding.kind {
                BindingKind::Item { .. } => named.extend([Target::ItemIn(module.to_owned())]),
                BindingKind::Import { path, .. } => named.extend(self.resolve(module, path)),
                BindingKind::Glob { path } => {
                    if let Some(Target::Module(source)) = self.resolve(module, path).first() {
                        globbed.extend(self.look_up(source, name, module));
                    }
                }
            }
            self.following.pop();
        }
        let found = if named.is_empty() { globbed } else { named };
        found.into_iter().map(|target| self.as_seen_through(module, target)).collect()
    }

    /// What another folder re-exports from outside itself is its own import, and its user depends on that folder.
    fn as_seen_through(&self, module: &str, target: Target) -> Target {
        if is_within(self.user, module) || is_within(target.module(), module) {
            target
        } else {
            Target::ItemIn(module.to_owned())
        }
    }
}
