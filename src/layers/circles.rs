//! Circles of imports among the children of one module.

use std::collections::{BTreeMap, BTreeSet, VecDeque};
use std::fmt;

use super::imports::{Import, imports};
use super::sources::{Sources, is_within, parent_of};

/// Siblings of which each imports the next, and the last the first. Each counts with everything below it.
pub struct Circle {
    pub folder: String,
    pub members: Vec<String>,
    /// One import for each step.
    examples: Vec<String>,
}

/// For each module, the siblings that it imports, with an example.
type Graph = BTreeMap<String, BTreeMap<String, String>>;

/// The shortest circle through each module that lies on one.
pub fn find(sources: &Sources) -> Vec<Circle> {
    let mut graph = Graph::new();
    for Import { from, to, path } in imports(sources) {
        let imported = graph.entry(branch(from, &to).to_owned()).or_default();
        imported.entry(branch(&to, from).to_owned()).or_insert(format!("{from} uses {path}"));
    }
    let distinct: BTreeSet<Vec<String>> = graph.keys().filter_map(|start| shortest_circle(&graph, start)).collect();
    distinct.into_iter().map(|members| Circle::new(&graph, members)).collect()
}

/// The outermost module that holds `module` and not `other`.
fn branch<'a>(mut module: &'a str, other: &str) -> &'a str {
    while !is_within(other, parent_of(module)) {
        module = parent_of(module);
    }
    module
}

/// It begins at its first member by name, so that one circle looks the same from every start.
fn shortest_circle(graph: &Graph, start: &str) -> Option<Vec<String>> {
    let mut seen = BTreeSet::new();
    let mut routes = VecDeque::from([vec![start.to_owned()]]);
    while let Some(mut route) = routes.pop_front() {
        for next in graph.get(route.last()?).into_iter().flat_map(BTreeMap::keys) {
            if next == start {
                let first = (0..route.len()).min_by_key(|&index| &route[index])?;
                route.rotate_left(first);
                return Some(route);
            }
            if seen.insert(next) {
                routes.push_back(route.iter().chain([next]).cloned().collect());
            }
        }
    }
    None
}

impl Circle {
    fn new(graph: &Graph, members: Vec<String>) -> Circle {
        let steps = members.iter().zip(members.iter().cycle().skip(1));
        let examples = steps.map(|(from, to)| graph[from][to].clone()).collect();
        Circle { folder: parent_of(&members[0]).to_owned(), members, examples }
    }
}

impl fmt::Display for Circle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} → {} ({})", self.members.join(" → "), self.members[0], self.examples.join("; "))
    }
}
