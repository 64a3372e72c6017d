use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::chat::Timestamp;
use crate::janggi::{BySide, Side, TimeControl};

/// How many times in a turn the clock stops in full while the bot answers. This is enough to pick a piece, put it down
/// and pick another.
const FREE_HOLDS: u32 = 3;
/// After the free holds, up to this much of each wait is charged to the player. Their own fast tapping can cause such a
/// wait, and could otherwise keep the clock stopped.
const SELF_MADE_WAIT: Duration = Duration::from_secs(7);

/// Both players' time. At most the clock of the side on turn runs.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Clocks {
    pub banks: BySide<Bank>,
    /// The length of a period of byoyomi, or the time a move.
    pub period: Duration,
    /// How long before the flag falls the player gets their one warning.
    notice: Duration,
    /// When the running clock was started. `None` until the board has reached the chat.
    running_since: Option<Timestamp>,
    /// Since when the clock has been held, because the player on turn is waiting for the bot to answer.
    #[serde(default)]
    held_since: Option<Timestamp>,
    /// How many times the clock has been held in this turn.
    #[serde(default)]
    holds: u32,
    /// What this turn had cost when the game was paused.
    #[serde(default, skip_serializing_if = "Duration::is_zero")]
    used_before_pause: Duration,
    /// For each of the latest plies: the milliseconds and the periods that its player had before it.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    before_plies: Vec<(u64, u8)>,
}

/// What one player had left when their clock last stopped.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Bank {
    pub main: Duration,
    pub periods: u8,
    warned: bool,
    #[serde(default)]
    told_of_byoyomi: bool,
}

impl Clocks {
    pub(super) fn new(control: TimeControl) -> Option<Clocks> {
        let (main, periods, period) = control.parts()?;
        let notice = match control {
            TimeControl::PerMove { .. } => period / 6,
            _ if periods > 0 => period / 2,
            _ => (main / 4).min(Duration::from_mins(1)),
        };
        let banks = BySide::from_fn(|_| Bank { main, periods, warned: false, told_of_byoyomi: false });
        Some(Clocks {
            banks,
            period,
            notice,
            running_since: None,
            held_since: None,
            holds: 0,
            used_before_pause: Duration::ZERO,
            before_plies: Vec::new(),
        })
    }

    pub(super) fn start(&mut self, now: Timestamp) {
        self.running_since.get_or_insert(now);
    }

    /// Stops the clock and charges the time used. A byoyomi period that was not used up is kept whole.
    pub(super) fn stop(&mut self, side: Side, at: Timestamp) {
        self.end_hold(at);
        self.holds = 0;
        // Charge no time past the flag, so that an undo granted just after it leaves the player their last period.
        self.banks[side] = self.bank(side, self.flag(side).map_or(at, |flag| at.min(flag)));
        self.running_since = None;
        self.used_before_pause = Duration::ZERO;
        self.banks[side].warned &= self.allowance(side) <= self.notice;
    }

    /// Stops the clock in the middle of a turn. It goes on from the same reading when it is next started.
    pub(super) fn pause(&mut self, at: Timestamp) {
        self.used_before_pause = self.used(at);
        self.running_since = None;
        self.held_since = None;
    }

    /// Records a side's time before its ply, so that an undo can restore it.
    pub(super) fn note_ply(&mut self, side: Side) {
        let bank = self.banks[side];
        self.before_plies.push((bank.main.as_millis() as u64, bank.periods));
    }

    /// Restores a side's time from before its ply, which must be the last. The turn under way is not charged.
    pub(super) fn take_back_ply(&mut self, side: Side) {
        (self.running_since, self.held_since, self.holds) = (None, None, 0);
        if let Some((millis, periods)) = self.before_plies.pop() {
            let main = Duration::from_millis(millis);
            self.banks[side] = Bank { main, periods, warned: false, told_of_byoyomi: main.is_zero() };
        }
        for side in Side::ALL {
            self.banks[side].warned &= self.allowance(side) <= self.notice;
        }
    }

    pub(super) fn credit(&mut self, side: Side, increment: Duration) {
        self.banks[side].main += increment;
    }

    /// Holds a running clock until the bot's answer arrives, and returns a number that identifies the answer.
    pub(super) fn hold(&mut self, at: Timestamp) -> Option<u32> {
        let since = self.running_since?;
        self.held_since.get_or_insert(at.max(since));
        self.holds += 1;
        Some(self.holds)
    }

    /// Notes that an answer has arrived. The clock stays held for any that were asked for after it.
    pub(super) fn release(&mut self, answer: u32, now: Timestamp) {
        if self.is_held() {
            self.end_hold(now);
            self.held_since = (answer < self.holds).then_some(now);
        }
    }

    pub(super) fn shift(&mut self, ours: Timestamp, theirs: Timestamp) {
        for time in [&mut self.running_since, &mut self.held_since].into_iter().flatten() {
            *time = time.shifted(ours, theirs);
        }
    }

    pub(super) fn is_held(&self) -> bool {
        self.held_since.is_some()
    }

    fn end_hold(&mut self, now: Timestamp) {
        let excused = self.excused(now);
        self.running_since = self.running_since.map(|since| since + excused);
        self.held_since = None;
    }

    /// How much of the current hold is not charged to the player.
    fn excused(&self, now: Timestamp) -> Duration {
        let waited = self.held_since.map_or(Duration::ZERO, |since| now.since(since));
        if self.holds <= FREE_HOLDS { waited } else { waited.saturating_sub(SELF_MADE_WAIT) }
    }

    /// What this turn has cost so far.
    pub fn used(&self, at: Timestamp) -> Duration {
        self.used_before_pause + self.running_since.map_or(Duration::ZERO, |since| at.since(since + self.excused(at)))
    }

    pub fn is_running(&self) -> bool {
        self.running_since.is_some() && !self.is_held()
    }

    /// What the side on turn would have left if it moved at `at`.
    pub fn bank(&self, side: Side, at: Timestamp) -> Bank {
        let bank = self.banks[side];
        let used = self.used(at);
        let overtime = used.saturating_sub(bank.main).as_millis().saturating_sub(1);
        let overrun: u8 = overtime.checked_div(self.period.as_millis()).unwrap_or(0).try_into().unwrap_or(u8::MAX);
        Bank { main: bank.main.saturating_sub(used), periods: bank.periods.saturating_sub(overrun), ..bank }
    }

    /// The last moment at which the side on turn may move.
    pub(super) fn flag(&self, side: Side) -> Option<Timestamp> {
        self.running_since.map(|since| since + self.allowance(side) - self.used_before_pause)
    }

    /// Whether the flag had fallen at this moment.
    pub(super) fn has_fallen(&self, side: Side, at: Timestamp) -> bool {
        self.flag(side).is_some_and(|flag| at > flag + self.excused(at))
    }

    /// When the warning is due, unless it was given.
    pub(super) fn warning(&self, side: Side) -> Option<Timestamp> {
        self.flag(side).filter(|_| !self.banks[side].warned).map(|flag| flag - self.notice)
    }

    /// When the main time ends and byoyomi begins, or `None` if that has been announced.
    pub(super) fn main_time_end(&self, side: Side) -> Option<Timestamp> {
        let bank = self.banks[side];
        let is_ahead = bank.periods > 0 && !bank.main.is_zero() && !bank.told_of_byoyomi;
        self.running_since.filter(|_| is_ahead).map(|since| since + bank.main - self.used_before_pause)
    }

    pub(super) fn note_byoyomi(&mut self, side: Side) {
        self.banks[side].told_of_byoyomi = true;
    }

    pub(super) fn note_warning(&mut self, side: Side) {
        self.banks[side].warned = true;
    }

    fn allowance(&self, side: Side) -> Duration {
        self.banks[side].main + self.period * self.banks[side].periods.into()
    }
}
