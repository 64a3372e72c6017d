//! Keeping to a door's pace. Its limits are counts within any window, which a token bucket with a burst would overrun.

use std::collections::VecDeque;
use std::time::Duration;

use tokio::sync::Mutex;
use tokio::time::Instant;

use crate::chat::ChatKind;
use crate::runtime::door::Pace;

/// How long a chat counts as playing after a game message, such as a board or a question.
const PLAYING: Duration = Duration::from_mins(2);
/// How long a free moment is reserved for a game message: long enough for its courier to wake and claim it.
const RESERVATION: Duration = Duration::from_millis(100);

/// When one chat's latest sends and edits were made.
pub struct Pacer {
    pace: Pace,
    kind: ChatKind,
    sent: VecDeque<Instant>,
    played: Option<Instant>,
    play_had_last: bool,
    /// The service has asked the bot to send nothing before this time.
    closed_until: Option<Instant>,
    /// A game message is waiting to be sent, so other messages are held back until this time.
    reserved_until: Option<Instant>,
}

impl Pacer {
    pub fn new(pace: Pace, kind: ChatKind) -> Pacer {
        Pacer {
            pace,
            kind,
            sent: VecDeque::new(),
            played: None,
            play_had_last: false,
            closed_until: None,
            reserved_until: None,
        }
    }

    /// Claims the right to send a message now. The error is the time at which to ask again.
    pub fn claim(&mut self, is_play: bool, now: Instant) -> Result<(), Instant> {
        let free = now + self.wait(now);
        if is_play {
            self.played = Some(now);
            self.reserved_until = (free > now).then_some(free + RESERVATION);
        }
        if let Some(later) = self.reserved_until.filter(|_| !is_play).max(Some(free)).filter(|&later| later > now) {
            return Err(later);
        }
        if self.sent.len() == self.pace.in_a_group_window {
            self.sent.pop_front();
        }
        self.sent.push_back(now);
        self.play_had_last = is_play;
        Ok(())
    }

    /// Dates a send by when its answer came, since the service may have received it at any time until then.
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
        let after_last = |gap: Duration| last.map(|last| last + gap);
        let spread = self.leaves_room(self.gap_in_play()).min(after_last(self.gap_in_play())).filter(|_| is_playing);
        let bounds = [after_last(self.pace.in_a_chat), self.leaves_room(self.longest_gap()), spread, self.closed_until];
        bounds.into_iter().flatten().max().map_or(Duration::ZERO, |free| free - now)
    }

    /// The longest wait between two messages. A burst may use only so much of the window that this still holds.
    fn longest_gap(&self) -> Duration {
        self.even_gap() * 2 + Duration::from_millis(400)
    }

    /// The longest wait during play. It is about half of `longest_gap`, since a board may be behind one other message.
    fn gap_in_play(&self) -> Duration {
        self.even_gap() + Duration::from_millis(250)
    }

    fn even_gap(&self) -> Duration {
        self.pace.group_window / self.pace.in_a_group_window as u32
    }

    /// The earliest time to send such that more messages could follow `gap` apart for ever, within a group's limit.
    fn leaves_room(&self, gap: Duration) -> Option<Instant> {
        let window = (self.kind == ChatKind::Group).then_some(self.pace.group_window)?;
        let unused = self.pace.in_a_group_window - self.sent.len();
        // Each message that was sent must have left the window by the time that its place is needed.
        let bounds =
            (unused as u32..).zip(&self.sent).filter_map(|(ahead, &at)| (at + window).checked_sub(gap * ahead));
        bounds.max()
    }

    /// Whether the pacer has been idle for so long that it can be dropped.
    pub fn is_spent(&self, now: Instant) -> bool {
        self.sent.back().copied().max(self.closed_until).is_none_or(|last| now - last > PLAYING)
    }
}

/// Spaces the sends of all chats, first come first served.
#[derive(Default)]
pub struct Spacer(Mutex<Option<Instant>>);

impl Spacer {
    /// Waits until `gap` has passed since the last send really started, so that a stall is not followed by a burst.
    pub async fn wait(&self, gap: Duration) {
        let mut last = self.0.lock().await;
        if let Some(free) = last.map(|last| last + gap).filter(|&free| free > Instant::now()) {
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
        let pace = crate::doors::telegram::LIMITS.pace.unwrap();
        for seed in 0..200 {
            let mut rng = fastrand::Rng::with_seed(seed);
            let (mut pacer, mut now, mut sent) = (Pacer::new(pace, ChatKind::Group), Instant::now(), Vec::new());
            let (longest_rest, only_play) = (rng.u64(1..9_000), seed % 2 == 0);
            for _ in 0..150 {
                now += Duration::from_millis(rng.u64(..longest_rest));
                let (asked, is_play) = (now, only_play || rng.u8(..40) == 0);
                while let Err(later) = pacer.claim(is_play, now) {
                    now = later;
                }
                assert!((now - asked).as_millis() <= if only_play { 3_300 } else { 6_500 }, "seed {seed}");
                sent.push(now);
            }
            assert!(sent.windows(2).all(|pair| pair[1] - pair[0] >= Duration::from_secs(1)), "seed {seed}");
            assert!(sent.windows(21).all(|window| window[20] - window[0] >= Duration::from_secs(61)), "seed {seed}");
        }
    }
}
