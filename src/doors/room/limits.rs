//! How much a room holds, and how fast its members may act. `docs/rooms.md` lists the same figures.

use std::hash::Hash;
use std::num::NonZeroU32;
use std::time::Duration;

use governor::{DefaultKeyedRateLimiter, Quota, RateLimiter};

use crate::chat::{RoomId, UserId};

/// In UTF-16 units, as on Telegram.
pub const LONGEST_TEXT: usize = 4096;
pub const LARGEST_UPLOAD: usize = 2 << 20;
pub const LONGEST_FILE_NAME: usize = 120;
/// Space for any request but its file.
pub const SMALL_BODY: usize = 32 << 10;

const ACTIONS_OF_A_MEMBER: Quota = quota(120, 60);
const ACTIONS_OF_A_ROOM: Quota = quota(600, 300);
const UPLOADS_OF_A_MEMBER: Quota = quota(3, 5);
/// These are pictures that are drawn again because they are no longer in memory.
const DRAWINGS_OF_A_ROOM: Quota = quota(300, 150);

pub struct Rates {
    is_limited: bool,
    members: DefaultKeyedRateLimiter<UserId>,
    rooms: DefaultKeyedRateLimiter<RoomId>,
    uploads: DefaultKeyedRateLimiter<UserId>,
    drawings: DefaultKeyedRateLimiter<RoomId>,
}

impl Rates {
    pub fn new(is_limited: bool) -> Rates {
        Rates {
            is_limited,
            members: RateLimiter::keyed(ACTIONS_OF_A_MEMBER),
            rooms: RateLimiter::keyed(ACTIONS_OF_A_ROOM),
            uploads: RateLimiter::keyed(UPLOADS_OF_A_MEMBER),
            drawings: RateLimiter::keyed(DRAWINGS_OF_A_ROOM),
        }
    }

    /// The member's own rate comes first, so that one who is too fast does not use up the room's.
    pub fn admits_action(&self, room: RoomId, member: UserId) -> bool {
        self.admits(&self.members, member) && self.admits(&self.rooms, room)
    }

    pub fn admits_upload(&self, member: UserId) -> bool {
        self.admits(&self.uploads, member)
    }

    pub fn admits_drawing(&self, room: RoomId) -> bool {
        self.admits(&self.drawings, room)
    }

    /// Forgets who has sent nothing lately. It never returns.
    pub async fn prune(&self) {
        loop {
            tokio::time::sleep(Duration::from_mins(1)).await;
            [&self.members, &self.uploads].into_iter().for_each(|limiter| limiter.retain_recent());
            [&self.rooms, &self.drawings].into_iter().for_each(|limiter| limiter.retain_recent());
        }
    }

    fn admits<K: Clone + Eq + Hash>(&self, limiter: &DefaultKeyedRateLimiter<K>, key: K) -> bool {
        !self.is_limited || limiter.check_key(&key).is_ok()
    }
}

const fn quota(a_minute: u32, at_once: u32) -> Quota {
    Quota::per_minute(NonZeroU32::new(a_minute).unwrap()).allow_burst(NonZeroU32::new(at_once).unwrap())
}
