//! Keeps what is costly to make, within a budget of memory.

use std::collections::HashMap;
use std::hash::Hash;
use std::sync::{Arc, LazyLock, Mutex, MutexGuard, PoisonError};

/// A map shared by all threads. It starts afresh when full, since the little that is in daily use soon comes back.
pub struct Cache<K, V> {
    budget: usize,
    heap_bytes: fn(&V) -> usize,
    shelf: LazyLock<Mutex<Shelf<K, V>>>,
}

struct Shelf<K, V> {
    entries: HashMap<K, Arc<V>>,
    bytes: usize,
}

impl<K: Eq + Hash, V> Cache<K, V> {
    /// An entry's share of the table, which may be half empty, and of the allocator's bookkeeping.
    const ENTRY_BYTES: usize = 2 * size_of::<(K, Arc<V>)>() + size_of::<V>() + 48;

    pub const fn new(budget: usize, heap_bytes: fn(&V) -> usize) -> Cache<K, V> {
        Cache { budget, heap_bytes, shelf: LazyLock::new(|| Mutex::new(Shelf { entries: HashMap::new(), bytes: 0 })) }
    }

    /// The value for a key. It is made outside the lock, so no thread waits for another's drawing.
    pub fn get(&self, key: K, make: impl FnOnce() -> V) -> Arc<V> {
        if let Some(value) = self.lock().entries.get(&key) {
            return Arc::clone(value);
        }
        let value = Arc::new(make());
        let bytes = (self.heap_bytes)(&value) + Self::ENTRY_BYTES;
        let mut shelf = self.lock();
        if shelf.bytes + bytes > self.budget {
            shelf.entries.clear();
            shelf.bytes = 0;
        }
        shelf.bytes += bytes;
        shelf.entries.insert(key, Arc::clone(&value));
        value
    }

    fn lock(&self) -> MutexGuard<'_, Shelf<K, V>> {
        self.shelf.lock().unwrap_or_else(PoisonError::into_inner)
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
            assert!(cache.lock().entries.len() < 10);
        }
    }
}
