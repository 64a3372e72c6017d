use std::sync::{Mutex, MutexGuard, PoisonError};

/// These locks guard plain bookkeeping, which a panic elsewhere leaves usable.
pub fn locked<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
