//! Who is looking at which table on the touch board, and who has their room in front of them.

use std::collections::HashMap;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use crate::chat::{TableId, UserId};
use crate::shares::locked;

/// A phone that loses its network closes no connection, so whoever has done nothing for this long may be gone.
const LONGEST_QUIET: Duration = Duration::from_mins(5);

/// What a page shows.
#[derive(Clone, Copy, PartialEq, Eq, Hash, derive_more::From)]
pub enum Watched {
    Table(TableId),
    /// The room that its viewer is a member of.
    #[from(skip)]
    Room,
}

type Seat = (Watched, UserId);

#[derive(Clone, Default)]
pub struct Presence(Arc<Mutex<HashMap<Seat, Requests>>>);

struct Requests {
    /// Each open request's attendance number, and the name that its page has given itself.
    open: Vec<(u64, String)>,
    last_sign: Instant,
}

/// Counts one open request from a page as watching, until this is dropped.
pub struct Attendance {
    presence: Presence,
    seat: Seat,
    number: u64,
}

impl Presence {
    /// Registers a request. Opening a page counts as activity, but its later polls do not, since they are automatic.
    pub fn attend(&self, watched: impl Into<Watched>, user: UserId, page: &str, now: Instant) -> Attendance {
        static NUMBERS: AtomicU64 = AtomicU64::new(0);
        let number = NUMBERS.fetch_add(1, Ordering::Relaxed);
        let (mut all, seat) = (locked(&self.0), (watched.into(), user));
        let requests = all.entry(seat).or_insert(Requests { open: Vec::new(), last_sign: now });
        if requests.open.iter().all(|open| open.1 != page) {
            requests.last_sign = now;
        }
        requests.open.push((number, page.to_owned()));
        Attendance { presence: self.clone(), seat, number }
    }

    /// Ends all of a page's attendances. A proxy or a dead line can keep a request open after its page has left.
    pub fn leave(&self, watched: impl Into<Watched>, user: UserId, page: &str) {
        self.remove((watched.into(), user), |open| open.1 == page);
    }

    pub fn note_sign(&self, watched: impl Into<Watched>, user: UserId, now: Instant) {
        locked(&self.0).entry((watched.into(), user)).and_modify(|requests| requests.last_sign = now);
    }

    pub fn has(&self, watched: impl Into<Watched>, user: UserId, now: Instant) -> bool {
        locked(&self.0).get(&(watched.into(), user)).is_some_and(|it| now.duration_since(it.last_sign) < LONGEST_QUIET)
    }

    fn remove(&self, seat: Seat, goes: impl Fn(&(u64, String)) -> bool) {
        let mut all = locked(&self.0);
        all.entry(seat).and_modify(|requests| requests.open.retain(|open| !goes(open)));
        if all.get(&seat).is_some_and(|requests| requests.open.is_empty()) {
            all.remove(&seat);
        }
    }
}

impl Attendance {
    /// Whether the request still counts as watching. It stops counting once its page reports that it has left.
    pub fn counts(&self) -> bool {
        locked(&self.presence.0).get(&self.seat).is_some_and(|it| it.open.iter().any(|open| open.0 == self.number))
    }
}

impl Drop for Attendance {
    fn drop(&mut self) {
        self.presence.remove(self.seat, |open| open.0 == self.number);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_page_that_leaves_takes_its_stuck_requests_along_and_polling_is_no_sign_of_life() {
        let (presence, table, user, start) = (Presence::default(), TableId(1), UserId::from(7), Instant::now());
        let stuck = presence.attend(table, user, "phone", start);
        let laptop = presence.attend(table, user, "laptop", start);
        presence.leave(table, user, "phone");
        assert_eq!((stuck.counts(), laptop.counts(), presence.has(table, user, start)), (false, true, true));

        let later = start + LONGEST_QUIET;
        let poll = presence.attend(table, user, "laptop", later);
        assert!(!presence.has(table, user, later));
        drop((laptop, poll));
        assert!(!presence.has(table, user, start));
    }
}
