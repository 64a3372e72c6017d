//! A contest's deadlines, reminders and forfeits. A deadline never ends a game that has started, and never
//! forfeits a game on a wooden board, which the bot cannot see.

use std::time::Duration;

use super::fixture::{Fixture, Verdict, Way};
use super::sign_up::{Contest, Departure, Format};
use crate::chat::Timestamp;
use crate::janggi::Side;

/// The reminder comes this long before a deadline, or halfway to it if that is later.
const NOTICE: Duration = Duration::from_hours(24);

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Alarm {
    /// These entrants must play a fixture within this time.
    Reminder(Vec<usize>, Duration),
    /// This many fixtures were not played in time.
    Forfeits(usize),
    /// This many fixtures on wooden boards have reached their deadline with no result. They stay open.
    Unrecorded(usize),
    /// An entrant has been erased.
    Erasure(Departure),
}

impl Contest {
    /// When the contest's timer should next fire: at once if its end or an erasure has yet to be announced.
    pub fn due(&self) -> Option<Timestamp> {
        if self.paused_at.is_some() {
            return None;
        }
        if self.untold.is_some() || (self.is_decided() && self.ended_at.is_none()) {
            return Some(Timestamp(0));
        }
        self.fixtures.iter().filter_map(|fixture| self.alarm_time(fixture)).min()
    }

    /// Stops the deadlines, because nobody can play.
    pub fn pause(&mut self, now: Timestamp) {
        self.paused_at.get_or_insert(now);
    }

    /// Puts each deadline off by the length of the pause. Everyone is reminded again before they forfeit.
    pub fn resume(&mut self, now: Timestamp) {
        let Some(paused_at) = self.paused_at.take() else { return };
        for fixture in &mut self.fixtures {
            fixture.due = fixture.due.map(|due| due + now.since(paused_at));
            fixture.is_reminded = false;
        }
    }

    /// How long before a deadline its reminder comes.
    pub(super) fn notice(&self) -> Duration {
        NOTICE.min(self.terms.deadline.unwrap_or_default() / 2)
    }

    fn alarm_time(&self, fixture: &Fixture) -> Option<Timestamp> {
        let due = fixture.due.filter(|_| fixture.is_due())?;
        if self.is_on_wooden_board(fixture) {
            return (!fixture.is_reminded).then_some(due);
        }
        let notice = if fixture.is_reminded { Duration::ZERO } else { self.notice() };
        Some(due - notice)
    }

    /// Finds the reminders that are due and forfeits overdue fixtures. If only one player asked to play, that player
    /// wins. Otherwise both lose, or in a knockout the better seed advances.
    pub fn ring(&mut self, now: Timestamp) -> Vec<Alarm> {
        let mut reminded = Vec::new();
        let mut least_left = Duration::MAX;
        let (mut forfeits, mut unrecorded) = (0, 0);
        let notice = self.notice();
        for index in 0..self.fixtures.len() {
            let is_time = self.alarm_time(&self.fixtures[index]).is_some_and(|time| time <= now);
            let is_on_wooden_board = self.is_on_wooden_board(&self.fixtures[index]);
            let fixture = &mut self.fixtures[index];
            let Some((pair, due)) = fixture.pair().zip(fixture.due).filter(|_| is_time) else { continue };
            if is_on_wooden_board {
                fixture.is_reminded = true;
                unrecorded += 1;
                continue;
            }
            if !fixture.is_reminded {
                // Nobody forfeits without full notice, so a reminder delayed by an outage pushes the deadline back.
                let left = due.since(now).max(notice);
                fixture.due = Some(now + left);
                fixture.is_reminded = true;
                least_left = least_left.min(left);
                reminded.extend([pair.cho, pair.han]);
                continue;
            }
            let winner = match (fixture.asked.cho, fixture.asked.han) {
                (true, false) => Some(Side::Cho),
                (false, true) => Some(Side::Han),
                _ if self.format == Format::League => None,
                _ => Some(if pair.cho < pair.han { Side::Cho } else { Side::Han }),
            };
            fixture.verdict = Some(Verdict { winner, way: Way::Forfeit });
            forfeits += 1;
        }
        self.settle(now);
        reminded.sort_unstable();
        reminded.dedup();
        let reminder = (!reminded.is_empty()).then_some(Alarm::Reminder(reminded, least_left));
        let erasure = self.untold.take().map(Alarm::Erasure);
        let unrecorded = (unrecorded > 0).then_some(Alarm::Unrecorded(unrecorded));
        let forfeits = (forfeits > 0).then_some(Alarm::Forfeits(forfeits));
        [erasure, reminder, unrecorded, forfeits].into_iter().flatten().collect()
    }
}
