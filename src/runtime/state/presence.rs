//! Who is looking at which table on the touch board.

use std::collections::HashMap;
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use super::lock::locked;
use crate::chat::{TableId, UserId};

/// A phone that loses its network closes no connection, so whoever has done nothing for this long may be gone.
const LONGEST_QUIET: Duration = Duration::from_mins(5);

#[derive(Clone, Default)]
pub struct Presence(Arc<Mutex<HashMap<(TableId, UserId), Pages>>>);

struct Pages {
    open: usize,
    last_sign: Instant,
}

/// One open page, until it is dropped.
pub struct Attendance {
    presence: Presence,
    seat: (TableId, UserId),
}

impl Presence {
    pub fn attend(&self, table: TableId, user: UserId, now: Instant) -> Attendance {
        let mut all = locked(&self.0);
        let pages = all.entry((table, user)).or_insert(Pages { open: 0, last_sign: now });
        *pages = Pages { open: pages.open + 1, last_sign: now };
        Attendance { presence: self.clone(), seat: (table, user) }
    }

    pub fn note_sign(&self, table: TableId, user: UserId, now: Instant) {
        locked(&self.0).entry((table, user)).and_modify(|pages| pages.last_sign = now);
    }

    pub fn has(&self, table: TableId, user: UserId, now: Instant) -> bool {
        locked(&self.0).get(&(table, user)).is_some_and(|pages| now.duration_since(pages.last_sign) < LONGEST_QUIET)
    }
}

impl Drop for Attendance {
    fn drop(&mut self) {
        let mut all = locked(&self.presence.0);
        all.entry(self.seat).and_modify(|pages| pages.open -= 1);
        if all.get(&self.seat).is_some_and(|pages| pages.open == 0) {
            all.remove(&self.seat);
        }
    }
}
