//! Telegram's sending limits. They are counts within any window, which a token bucket with a burst would overrun.

use std::collections::VecDeque;
use std::time::Duration;

use tokio::sync::Mutex;
use tokio::time::Instant;

use crate::chat::ChatId;

const IN_A_CHAT: Duration = Duration::from_secs(1);
const GROUP_WINDOW: Duration = Duration::from_secs(61);
const IN_A_GROUP_WINDOW: usize = 20;
/// A little under 30 a second, since calls do not arrive as evenly as they leave.
const OVERALL: Duration = Duration::from_millis(36);

/// A burst may use only so much of the window that the next message is never further off than this.
const LONGEST_GAP: Duration = Duration::from_millis(6_500);
/// During play it is half of that, since a board may have one other message ahead of it.
const GAP_IN_PLAY: Duration = Duration::from_millis(3_300);
/// How long after a message of a game a chat counts as playing.
const PLAYING: Duration = Duration::from_mins(2);
/// Long enough for a courier that wakes at its moment to be the first.
const RESERVATION: Duration = Duration::from_millis(100);

/// When one chat's latest sends and edits were made.
pub struct Pacer {
    window: Option<Duration>,
    sent: VecDeque<Instant>,
    played: Option<Instant>,
    play_had_last: bool,
    /// The service has asked for nothing before this.
    closed_until: Option<Instant>,
    /// A message of a game is waiting for a moment before this.
    reserved_until: Option<Instant>,
}

impl Pacer {
    pub fn new(chat: ChatId) -> Pacer {
        Pacer {
            window: (!chat.is_private()).then_some(GROUP_WINDOW),
            sent: VecDeque::new(),
            played: None,
            play_had_last: false,
            closed_until: None,
            reserved_until: None,
        }
    }

    /// Takes this moment for a message, or says when to ask again.
    pub fn claim(&mut self, is_play: bool, now: Instant) -> Result<(), Instant> {
        let free = now + self.wait(now);
        if is_play {
            self.played = Some(now);
            self.reserved_until = (free > now).then_some(free + RESERVATION);
        }
        if let Some(later) = self.reserved_until.filter(|_| !is_play).max(Some(free)).filter(|&later| later > now) {
            return Err(later);
        }
        if self.sent.len() == IN_A_GROUP_WINDOW {
            self.sent.pop_front();
        }
        self.sent.push_back(now);
        self.play_had_last = is_play;
        Ok(())
    }

    /// Counts a message from its answer, since the service may have got it at any time until then.
    pub fn note_answer(&mut self, claimed: Instant, now: Instant) {
        if let Some(index) = self.sent.iter().rposition(|&at| at == claimed) {
            self.sent.remove(index);
            self.sent.push_back(now);
        }
    }

    pub fn close_until(&mut self, moment: Instant) {
        self.closed_until = Some(moment);
    }

    pub fn play_had_last(&self) -> bool {
        self.play_had_last
    }

    /// How long the next message must wait.
    pub fn wait(&self, now: Instant) -> Duration {
        let last = self.sent.back().copied();
        let is_playing = self.played.is_some_and(|played| now - played < PLAYING);
        let spread = self.leaves_room(GAP_IN_PLAY).min(last.map(|last| last + GAP_IN_PLAY)).filter(|_| is_playing);
        let bounds = [last.map(|last| last + IN_A_CHAT), self.leaves_room(LONGEST_GAP), spread, self.closed_until];
        bounds.into_iter().flatten().max().map_or(Duration::ZERO, |free| free - now)
    }

    /// The earliest moment for a message after which others could follow `gap` apart for ever.
    fn leaves_room(&self, gap: Duration) -> Option<Instant> {
        let window = self.window?;
        let unused = IN_A_GROUP_WINDOW - self.sent.len();
        // Each message that was sent must have left the window by the time that its place is needed.
        let bounds =
            (unused as u32..).zip(&self.sent).filter_map(|(ahead, &at)| (at + window).checked_sub(gap * ahead));
        bounds.max()
    }

    /// Whether none of this matters any more.
    pub fn is_spent(&self, now: Instant) -> bool {
        self.sent.back().copied().max(self.closed_until).is_none_or(|last| now - last > PLAYING)
    }
}

/// Spaces the sends of all chats, first come first served.
#[derive(Default)]
pub struct Spacer(Mutex<Option<Instant>>);

impl Spacer {
    /// Waits for the moment to send. It counts from when the last one really left, so a stall leads to no burst.
    pub async fn wait(&self) {
        let mut last = self.0.lock().await;
        if let Some(free) = last.map(|last| last + OVERALL).filter(|&free| free > Instant::now()) {
            tokio::time::sleep_until(free).await;
        }
        *last = Some(Instant::now());
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn whatever_the_demand_a_group_gets_twenty_a_minute_at_most_and_never_waits_long() {
        for seed in 0..200 {
            let mut rng = fastrand::Rng::with_seed(seed);
            let (mut pacer, mut now, mut sent) = (Pacer::new(ChatId(-1)), Instant::now(), Vec::new());
            let (longest_rest, only_play) = (rng.u64(1..9_000), seed % 2 == 0);
            for _ in 0..150 {
                now += Duration::from_millis(rng.u64(..longest_rest));
                let (asked, is_play) = (now, only_play || rng.u8(..40) == 0);
                while let Err(later) = pacer.claim(is_play, now) {
                    now = later;
                }
                assert!(now - asked <= if only_play { GAP_IN_PLAY } else { LONGEST_GAP }, "seed {seed}");
                sent.push(now);
            }
            assert!(sent.windows(2).all(|pair| pair[1] - pair[0] >= IN_A_CHAT), "seed {seed}");
            assert!(sent.windows(21).all(|window| window[20] - window[0] >= GROUP_WINDOW), "seed {seed}");
        }
    }
}
