//! Keeps what is costly to make, within a budget of memory.

use std::collections::HashMap;
use std::hash::Hash;
use std::sync::{Arc, LazyLock, Mutex, MutexGuard, PoisonError};

/// A map shared by all threads. When full, it keeps only what has been asked for again since it last was.
pub struct Cache<K, V> {
    budget: usize,
    heap_bytes: fn(&V) -> usize,
    shelf: LazyLock<Mutex<Shelf<K, V>>>,
}

struct Shelf<K, V> {
    entries: HashMap<K, Entry<V>>,
    bytes: usize,
}

struct Entry<V> {
    value: Arc<V>,
    bytes: usize,
    was_reused: bool,
}

impl<K: Eq + Hash, V> Cache<K, V> {
    /// An entry's share of the table, which may be half empty, and of the allocator's bookkeeping.
    const ENTRY_BYTES: usize = 2 * size_of::<(K, Entry<V>)>() + size_of::<V>() + 48;

    pub const fn new(budget: usize, heap_bytes: fn(&V) -> usize) -> Cache<K, V> {
        Cache { budget, heap_bytes, shelf: LazyLock::new(|| Mutex::new(Shelf { entries: HashMap::new(), bytes: 0 })) }
    }

    /// The value for a key. It is made outside the lock, so no thread waits for another's drawing.
    pub fn get(&self, key: K, make: impl FnOnce() -> V) -> Arc<V> {
        if let Some(entry) = self.lock().entries.get_mut(&key) {
            entry.was_reused = true;
            return Arc::clone(&entry.value);
        }
        let value = Arc::new(make());
        let bytes = (self.heap_bytes)(&value) + Self::ENTRY_BYTES;
        let mut shelf = self.lock();
        while shelf.bytes + bytes > self.budget && !shelf.entries.is_empty() {
            shelf.entries.retain(|_, entry| std::mem::take(&mut entry.was_reused));
            shelf.bytes = shelf.entries.values().map(|entry| entry.bytes).sum();
        }
        shelf.bytes += bytes;
        shelf.entries.insert(key, Entry { value: Arc::clone(&value), bytes, was_reused: false });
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
