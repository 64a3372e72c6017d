//! Imports against the tables of what may import what.

use super::imports::{Import, imports, used_paths};
use super::sources::{Sources, is_within};

/// The modules that have no layer, and the imports that their layer does not allow.
pub fn faults(sources: &Sources, layers: &[(&str, &str)]) -> Vec<String> {
    let layer_of = |module: &str| layers.iter().filter(|it| is_within(module, it.0)).max_by_key(|it| it.0.len());
    let holds_layers = |module: &str| layers.iter().any(|(layer, _)| is_within(layer, module));
    let strays = sources.modules.keys().filter(|module| layer_of(module).is_none() && !holds_layers(module));
    let mut faults: Vec<String> = strays.map(|module| format!("{module} has no layer")).collect();
    for Import { from, to, path } in imports(sources) {
        // A folder that only holds layers, such as `doors`, is in none, and may import nothing.
        let (own, allowed) = layer_of(from).copied().unwrap_or((from, ""));
        let other = layer_of(&to).map_or(to.as_str(), |(layer, _)| layer);
        let is_only_a_step = layer_of(&to).is_none() && allowed.split(' ').any(|layer| is_within(layer, &to));
        if other != own && !is_only_a_step && !allowed.split(' ').any(|layer| layer == other) {
            faults.push(format!("{from} imports {other} ({path})"));
        }
    }
    faults
}

/// The uses of a crate outside the folder that owns it.
pub fn trespasses(sources: &Sources, owners: &[(&str, &str)]) -> Vec<String> {
    let mut faults = Vec::new();
    for (name, module) in &sources.modules {
        for (owned, _) in owners.iter().filter(|(_, owner)| !is_within(name, owner)) {
            let mut paths = used_paths(module).chain(module.paths.iter().filter(|path| path.len() > 1));
            if paths.any(|path| path.first().is_some_and(|first| first == owned)) {
                faults.push(format!("{name} uses {owned}"));
            }
        }
    }
    faults
}
