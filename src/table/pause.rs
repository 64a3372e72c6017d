//! Pausing a game by agreement. During a pause the clocks stop, and so does the count towards abandonment.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::{Decided, Event, Table, TableRefusal};
use crate::chat::Timestamp;
use crate::janggi::Side;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Pause {
    /// When play goes on by itself.
    pub ends: Timestamp,
    /// The side that has asked to go on.
    pub resumed_by: Option<Side>,
    /// How long the table had waited for the player on turn when it was paused.
    waited: Duration,
    /// How many of the notices have been given.
    notices: usize,
}

impl Pause {
    pub const LONGEST: Duration = Duration::from_hours(14 * 24);
    const LAST_NOTICE: Duration = Duration::from_mins(1);
    /// How long before the pause ends the players are notified.
    const NOTICES: [Duration; 2] = [Duration::from_hours(24), Pause::LAST_NOTICE];

    /// Whether the players have been told that play is about to go on.
    pub fn is_ending(&self) -> bool {
        self.notices >= Pause::NOTICES.len()
    }

    pub(super) fn due(&self) -> Timestamp {
        self.ends - Pause::NOTICES.get(self.notices).copied().unwrap_or_default()
    }
}

impl Table {
    pub fn pause(&self) -> Option<Pause> {
        self.play().ok()?.pause
    }

    pub(super) fn require_unpaused(&self) -> Result<(), TableRefusal> {
        if self.pause().is_some() { Err(TableRefusal::Paused) } else { Ok(()) }
    }

    /// Checks that a pause may be proposed. One that is about to end may be renewed.
    pub(super) fn check_pause(&self) -> Result<(), TableRefusal> {
        self.play()?;
        match self.pause() {
            _ if self.voting().is_some() => Err(TableRefusal::PauseOnVote),
            Some(pause) if !pause.is_ending() => Err(TableRefusal::Paused),
            _ => Ok(()),
        }
    }

    pub(super) fn begin_pause(&mut self, now: Timestamp) -> Decided {
        let waited = self.pause().map_or(now.since(self.waiting_since), |pause| pause.waited);
        let play = self.play_mut()?;
        play.clocks.iter_mut().for_each(|clocks| clocks.pause(now));
        play.picked = None;
        play.pause = Some(Pause { ends: now + Pause::LONGEST, resumed_by: None, waited, notices: 0 });
        Ok(vec![Event::Paused])
    }

    /// Asks to end the pause. The opponent gets a minute's notice, unless they have asked to resume too.
    pub(super) fn resume(&mut self, side: Side, now: Timestamp) -> Decided {
        let is_alone = self.is_unopposed(side);
        let pause = self.play_mut()?.pause.as_mut().ok_or(TableRefusal::NotPaused)?;
        if is_alone || pause.resumed_by == Some(!side) {
            return Ok(self.end_pause(now));
        }
        if pause.resumed_by.is_some() {
            return Err(TableRefusal::ResumingIn(pause.ends.since(now)));
        }
        pause.ends = pause.ends.min(now + Pause::LAST_NOTICE);
        pause.notices = Pause::NOTICES.len();
        pause.resumed_by = Some(side);
        Ok(vec![Event::Resuming(pause.ends.since(now))])
    }

    /// Gives the notice that is due, or goes on with the game once all have been given.
    pub(super) fn ring_pause(&mut self, now: Timestamp) -> Vec<Event> {
        let Some(pause) = self.play_mut().ok().and_then(|play| play.pause.as_mut()) else { return Vec::new() };
        if pause.is_ending() {
            return self.end_pause(now);
        }
        // However late the notice comes, they have their minute after it.
        pause.ends = pause.ends.max(now + Pause::LAST_NOTICE);
        let left = pause.ends.since(now);
        pause.notices = if left <= Pause::LAST_NOTICE { Pause::NOTICES.len() } else { pause.notices + 1 };
        vec![Event::Resuming(left)]
    }

    /// Resumes the game. The clock starts only when the new board arrives.
    fn end_pause(&mut self, now: Timestamp) -> Vec<Event> {
        let Some(pause) = self.play_mut().ok().and_then(|play| play.pause.take()) else { return Vec::new() };
        self.waiting_since = now - pause.waited;
        self.versions.board += 1;
        vec![Event::Resumed]
    }
}
