//! Telegram's sending limits. They are counts within any window, which a token bucket with a burst would overrun.

use std::collections::VecDeque;
use std::sync::{Mutex, MutexGuard};
use std::time::Duration;

use tokio::time::Instant;

use crate::chat::ChatId;
use crate::host::locked;

const IN_A_CHAT: Duration = Duration::from_secs(1);
const GROUP_WINDOW: Duration = Duration::from_secs(61);
const IN_A_GROUP_WINDOW: usize = 20;
/// A little under 30 a second, since calls do not arrive as evenly as they leave.
const OVERALL: Duration = Duration::from_millis(36);

/// When one chat's latest sends and edits were answered.
pub struct Pacer {
    window: Duration,
    sent: VecDeque<Instant>,
}

impl Pacer {
    pub fn new(chat: ChatId) -> Pacer {
        Pacer { window: if chat.is_private() { IN_A_CHAT } else { GROUP_WINDOW }, sent: VecDeque::new() }
    }

    pub fn note(&mut self, now: Instant) {
        if self.sent.len() == IN_A_GROUP_WINDOW {
            self.sent.pop_front();
        }
        self.sent.push_back(now);
    }

    /// How long the next one must wait.
    pub fn wait(&self, now: Instant) -> Duration {
        let full: Option<Instant> =
            self.sent.front().filter(|_| self.sent.len() == IN_A_GROUP_WINDOW).map(|&at| at + self.window);
        full.max(self.sent.back().map(|&at| at + IN_A_CHAT)).map_or(Duration::ZERO, |free| free - now)
    }

    /// How long until none of this matters any more.
    pub fn memory(&self, now: Instant) -> Duration {
        self.sent.back().map_or(Duration::ZERO, |&at| (at + self.window) - now)
    }
}

/// Spaces the sends of all chats, first come first served.
#[derive(Default)]
pub struct Turnstile(Mutex<Option<Instant>>);

impl Turnstile {
    /// Takes the next free moment, and says how far off it is.
    pub fn take(&self, now: Instant) -> Duration {
        let mut free: MutexGuard<'_, Option<Instant>> = locked(&self.0);
        let mine: Instant = free.map_or(now, |free| free.max(now));
        *free = Some(mine + OVERALL);
        mine - now
    }
}
