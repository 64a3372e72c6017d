//! What time does to a table: warnings, fallen flags, reminders and abandonment.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::{Objection, Play, Table};
use crate::chat::{GameId, Timestamp, UserId};
use crate::janggi::{Key, Outcome, Reason, Side};

/// How long a table with no first move is safe from being replaced.
const UNSTARTED: Duration = Duration::from_mins(10);
const REMINDER: Duration = Duration::from_hours(24);
const ABANDONED: Duration = Duration::from_hours(72);
/// How long a fallen flag waits for a move that was sent in time and is still on its way.
const GRACE: Duration = Duration::from_secs(2);

/// What a deadline brings.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Alarm {
    /// The flag of the side on turn falls after this long.
    Warning(Duration),
    Flag(Outcome),
    Reminder,
}

/// A clock that waits for one of the bot's answers to reach the player on turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Hold {
    pub table: GameId,
    version: u32,
    answer: u32,
}

impl Table {
    /// When [`Table::alarm`] next has something to say.
    pub fn due(&self) -> Option<Timestamp> {
        let play: &Play = self.play().ok()?;
        match &play.clocks {
            Some(clocks) if clocks.is_held() => None,
            Some(clocks) => clocks.warning(play.turn()).or(clocks.flag(play.turn()).map(|flag| flag + GRACE)),
            None => (!play.reminded).then_some(self.waiting_since + REMINDER),
        }
    }

    /// What was due by `until`, the latest time from before which no move can still be on its way.
    pub fn alarm(&mut self, until: Timestamp, now: Timestamp) -> Option<Alarm> {
        self.due().filter(|&due| due <= until)?;
        let play: &mut Play = self.play_mut().ok()?;
        let turn: Side = play.turn();
        let Some(clocks) = &mut play.clocks else {
            play.reminded = true;
            return Some(Alarm::Reminder);
        };
        if clocks.warning(turn).is_none() {
            return Some(Alarm::Flag(lost_on_time(turn)));
        }
        clocks.note_warning(turn);
        clocks.flag(turn).filter(|&flag| flag > now).map(|flag| Alarm::Warning(flag.since(now)))
    }

    /// The loss on time, if this is the player on turn and their flag had fallen when they acted.
    pub fn too_late(&self, user: UserId, at: Timestamp) -> Option<Outcome> {
        let play = self.on_turn(user).ok()?;
        play.clocks.as_ref()?.has_fallen(play.turn(), at).then(|| lost_on_time(play.turn()))
    }

    /// Starts the clock, if this version of the board is the current one and a person is on turn.
    pub fn board_arrived(&mut self, version: u32, now: Timestamp) {
        if version == self.versions.board
            && let Ok(play) = self.play_mut()
            && play.computer_to_move().is_none()
            && let Some(clocks) = &mut play.clocks
        {
            clocks.start(now);
        }
    }

    /// Stops the clock until a board arrives again, and starts the wait afresh: the bot could not be heard.
    pub fn suspend(&mut self, now: Timestamp) {
        self.waiting_since = now;
        // A flag that has fallen stays fallen.
        if let Ok(play) = self.play_mut()
            && play.clocks.as_ref().is_some_and(|clocks| !clocks.has_fallen(play.turn(), now))
        {
            play.stop_clock(now);
        }
    }

    /// Holds this person's clock, if it is running, from when they asked for something until its answer arrives.
    pub fn hold_clock(&mut self, user: UserId, asked: Timestamp) -> Option<Hold> {
        self.on_turn(user).ok()?;
        let answer = self.play_mut().ok()?.clocks.as_mut()?.hold(asked)?;
        Some(Hold { table: self.id, version: self.versions.board, answer })
    }

    /// Lets the clock go on: the answer has arrived, or never will.
    pub fn release_clock(&mut self, hold: Hold, now: Timestamp) {
        if (hold.table, hold.version) == (self.id, self.versions.board)
            && let Ok(play) = self.play_mut()
            && let Some(clocks) = &mut play.clocks
        {
            clocks.release(hold.answer, now);
        }
    }

    /// How much longer the table is safe from being cleared by just anyone. A running clock protects it for good.
    pub fn protection(&self, now: Timestamp) -> Option<Duration> {
        let span: Duration = match (self.has_begun(), self.flag()) {
            (_, Some(_)) => return None,
            (false, None) => UNSTARTED,
            (true, None) => ABANDONED,
        };
        Some((self.waiting_since + span).since(now))
    }

    /// The waiting player's win over an opponent who has left.
    pub fn claim(&self, user: UserId, now: Timestamp) -> Result<Outcome, Objection> {
        let (side, play): (Side, &Play) = (self.side_of(user)?, self.play()?);
        match (self.waiting_since + ABANDONED).since(now) {
            _ if play.clocks.is_some() => Err(Objection::Barred(Key::Clock)),
            _ if side == play.turn() => Err(Objection::OwnTurn),
            Duration::ZERO => Ok(Outcome { winner: Some(side), reason: Reason::Abandonment }),
            left => Err(Objection::NotAbandoned(left)),
        }
    }

    fn flag(&self) -> Option<Timestamp> {
        let play: &Play = self.play().ok()?;
        play.clocks.as_ref()?.flag(play.turn())
    }
}

fn lost_on_time(side: Side) -> Outcome {
    Outcome { winner: Some(!side), reason: Reason::Time }
}
