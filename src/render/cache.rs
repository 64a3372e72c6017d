//! Keeps what is costly to make, within a budget of memory.

use std::hash::Hash;
use std::sync::{Arc, OnceLock};

use quick_cache::{OptionsBuilder, Weighter, sync};

/// Roughly what a cached value takes beside its own bytes.
const OVERHEAD: usize = 160;

/// A cache that can be a `static`, and that all threads share.
pub struct Cache<K, V> {
    budget: usize,
    heap_bytes: fn(&V) -> usize,
    values: OnceLock<sync::Cache<K, (Arc<V>, usize), ByBytes>>,
}

#[derive(Clone)]
struct ByBytes;

impl<K, V> Weighter<K, (V, usize)> for ByBytes {
    fn weight(&self, _: &K, (_, bytes): &(V, usize)) -> u64 {
        (bytes + OVERHEAD) as u64
    }
}

impl<K: Eq + Hash, V> Cache<K, V> {
    pub const fn new(budget: usize, heap_bytes: fn(&V) -> usize) -> Cache<K, V> {
        Cache { budget, heap_bytes, values: OnceLock::new() }
    }

    /// Returns the value for a key. A missing one is made outside the lock, so no thread waits for another's drawing.
    pub fn get(&self, key: K, make: impl FnOnce() -> V) -> Arc<V> {
        let values = self.values.get_or_init(|| {
            // With several shards, a large value would not fit in its shard's part of the budget.
            let mut options = OptionsBuilder::new();
            options.shards(1).estimated_items_capacity(1000).weight_capacity(self.budget as u64);
            let options = options.build().expect("both capacities are set");
            sync::Cache::with_options(options, ByBytes, Default::default(), Default::default())
        });
        values.get(&key).map(|(value, _)| value).unwrap_or_else(|| {
            let value = Arc::new(make());
            values.insert(key, (value.clone(), (self.heap_bytes)(&value)));
            value
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_value_is_made_once_and_the_budget_holds() {
        let cache = Cache::new(10_000, Vec::len);
        for key in 0..100 {
            cache.get(key, || vec![1; 1000]);
            assert_eq!(cache.get(key, Vec::new).len(), 1000);
            assert!(cache.values.get().unwrap().len() < 10);
        }
    }

    #[test]
    fn what_is_in_use_outlasts_what_was_wanted_once() {
        let cache = Cache::new(10_000, Vec::len);
        cache.get(0, || vec![1; 1000]);
        for key in 1..100 {
            assert_eq!(cache.get(0, Vec::new).len(), 1000);
            cache.get(key, || vec![1; 1000]);
        }
    }
}
