//! What time does to a table: warnings, fallen flags, reminders and abandonment.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::{Decided, Event, Player, Table, TableRefusal};
use crate::chat::{DoorId, Moment, TableId, Timestamp, UserId};
use crate::janggi::{Key, Outcome, Reason, Side};

/// How long a table with no first move is safe from being replaced.
const UNSTARTED: Duration = Duration::from_mins(10);
const REMINDER: Duration = Duration::from_hours(24);
const ABANDONED: Duration = Duration::from_hours(72);
const CHALLENGE_LASTS: Duration = Duration::from_hours(24);
const INVITATION_LASTS: Duration = Duration::from_hours(7 * 24);
/// How long a fallen flag waits for a move that was sent in time and is still on its way.
const GRACE: Duration = Duration::from_secs(2);

/// Identifies a hold on a clock, which lasts until one of the bot's answers reaches the player on turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Hold {
    pub table: TableId,
    version: u32,
    answer: u32,
}

impl Table {
    /// When [`Table::ring`] next has something to do.
    pub fn due(&self) -> Option<Timestamp> {
        if let Some(due) = self.lapses().or(self.ballot_closes()).or(self.pause().map(|pause| pause.due())) {
            return Some(due);
        }
        let play = self.play().ok()?;
        match &play.clocks {
            Some(clocks) if clocks.is_held() => None,
            Some(clocks) => {
                let turn = play.turn();
                clocks.main_time_end(turn).or(clocks.warning(turn)).or(clocks.flag(turn).map(|flag| flag + GRACE))
            }
            None => (!play.reminded).then_some(self.waiting_since + REMINDER),
        }
    }

    /// When an open invitation or challenge lapses.
    fn lapses(&self) -> Option<Timestamp> {
        let span =
            self.open_invitation().map(|_| INVITATION_LASTS).or(self.is_open_challenge().then_some(CHALLENGE_LASTS));
        span.map(|span| self.waiting_since + span)
    }

    /// When time runs out for the person that the table waits for.
    pub fn deadline(&self) -> Option<Timestamp> {
        self.lapses().or(self.flag())
    }

    /// Fires the timed event that was due by `moment.acted`. All moves sent before that time must have been handled.
    pub fn ring(&mut self, moment: Moment) -> Vec<Event> {
        let is_due = self.due().is_some_and(|due| due <= moment.acted);
        if is_due && self.lapses().is_some() {
            return vec![Event::Lapsed];
        }
        if is_due && self.pause().is_some() {
            return self.ring_pause(moment.now);
        }
        if is_due && self.ballot_closes().is_some() {
            let before = self.what_is_open();
            let events = self.close_ballot(moment);
            return self.with_closings(before, events);
        }
        let Some(play) = self.play_mut().ok().filter(|_| is_due) else { return Vec::new() };
        let turn = play.turn();
        let Some(clocks) = &mut play.clocks else {
            play.reminded = true;
            return vec![Event::Reminded];
        };
        if clocks.main_time_end(turn).is_some() {
            clocks.note_byoyomi(turn);
            // If the warning is due as well, give only the warning.
            if clocks.warning(turn).is_none_or(|warning| warning <= moment.now) {
                return self.ring(moment);
            }
            return vec![Event::MainTimeOver { period: clocks.period, periods: clocks.bank(turn, moment.now).periods }];
        }
        if clocks.warning(turn).is_none() {
            return self.end(Some(lost_on_time(turn)), moment.wall);
        }
        clocks.note_warning(turn);
        let flag = clocks.flag(turn).filter(|&flag| flag > moment.now);
        Vec::from_iter(flag.map(|flag| Event::Warned(flag.since(moment.now))))
    }

    /// Ends the game if this is the player on turn, and their flag had certainly fallen when they acted.
    pub fn end_if_late(&mut self, user: UserId, moment: Moment) -> Option<Vec<Event>> {
        let play = self.on_turn(user).ok()?;
        let turn = play.turn();
        let is_late = play.clocks.as_ref()?.has_fallen(turn, moment.earliest);
        is_late.then(|| self.end(Some(lost_on_time(turn)), moment.wall))
    }

    /// Whether a clock would start if the board arrived now.
    pub fn awaits_board(&self) -> bool {
        let Ok(play) = self.play() else { return false };
        // An invitation may be accepted at any hour, so the first mover may be away unless they just chose a setup.
        let may_be_away =
            self.invitation.is_some() && !play.begun && (play.setups.is_none() || play.turn() == Side::Han);
        let is_stopped = play.clocks.is_some() && self.flag().is_none() && play.pause.is_none();
        is_stopped && play.computer_to_move().is_none() && !may_be_away
    }

    /// Starts the clock, if this version of the board is the current one.
    pub fn board_arrived(&mut self, version: u32, now: Timestamp) {
        if version == self.versions.board
            && self.awaits_board()
            && let Ok(play) = self.play_mut()
            && let Some(clocks) = &mut play.clocks
        {
            clocks.start(now);
        }
    }

    /// Stops the clock until the next board arrives, and restarts the wait. Used when the bot is removed or added back.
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

    /// Converts the table's times to another door's own time, which reads `theirs` when the current door's reads
    /// `ours`.
    pub fn keep_time_of(&mut self, door: DoorId, ours: Timestamp, theirs: Timestamp) {
        self.door = door;
        self.shift_ballots(ours, theirs);
        self.waiting_since = self.waiting_since.shifted(ours, theirs);
        if let Ok(play) = self.play_mut() {
            play.clocks.iter_mut().for_each(|clocks| clocks.shift(ours, theirs));
            play.pause.iter_mut().for_each(|pause| pause.ends = pause.ends.shifted(ours, theirs));
        }
    }

    /// How long until anyone may clear the table. It is `None`, meaning never, while a clock runs, a ballot is open, or
    /// two opponents have agreed a pause.
    pub fn protection(&self, now: Timestamp) -> Option<Duration> {
        let span = match (self.has_begun(), self.flag()) {
            (_, Some(_)) => return None,
            _ if self.ballot_closes().is_some() => return None,
            _ if self.pause().is_some() && self.is_opposed() => return None,
            _ if self.open_invitation().is_some() => INVITATION_LASTS,
            (false, None) if self.invitation.is_none() && self.contest().is_none() => UNSTARTED,
            _ => ABANDONED,
        };
        Some((self.waiting_since + span).since(now))
    }

    /// Notes that someone has left the chat. Their table is cleared unless they have begun a game with an opponent.
    pub fn note_departure(&mut self, user: UserId, wall: Timestamp) -> Vec<Event> {
        let Some(side) = self.seat_of(user) else {
            return if self.kept_for() == Some(user) { self.cancel(wall) } else { Vec::new() };
        };
        let is_opposed = self.has_begun() && !self.is_unopposed(side);
        match self.play_mut() {
            // If the opponent has left too, nobody can claim the game, so it is cancelled.
            Ok(play) if is_opposed && play.departed != Some(!side) => {
                Vec::from_iter(play.departed.replace(side).is_none().then_some(Event::Departed(side)))
            }
            _ => self.cancel(wall),
        }
    }

    /// Clears the note that a player has left the chat, since they have just acted at the table.
    pub(super) fn note_presence(&mut self, actor: Player) {
        if let Ok(play) = self.play_mut() {
            let players = play.players;
            play.departed.take_if(|side| players[*side] == actor);
        }
    }

    /// Claims a win over an opponent who has left the chat or has not moved for too long.
    pub(super) fn claim(&mut self, user: UserId, moment: Moment) -> Decided {
        let side = self.side_of(user)?;
        let play = self.play()?;
        let won = Some(Outcome { winner: Some(side), reason: Reason::Abandonment });
        match (self.waiting_since + ABANDONED).since(moment.now) {
            _ if play.departed == Some(!side) => Ok(self.end(won, moment.wall)),
            _ if play.pause.is_some() => Err(TableRefusal::Paused),
            _ if play.clocks.is_some() => Err(TableRefusal::Barred(Key::Clock)),
            _ if side == play.turn() => Err(TableRefusal::OwnTurn),
            Duration::ZERO => Ok(self.end(won, moment.wall)),
            left => Err(TableRefusal::NotAbandoned(left)),
        }
    }

    fn flag(&self) -> Option<Timestamp> {
        let play = self.play().ok()?;
        play.clocks.as_ref()?.flag(play.turn())
    }
}

fn lost_on_time(side: Side) -> Outcome {
    Outcome { winner: Some(!side), reason: Reason::Time }
}
