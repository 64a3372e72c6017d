//! Leaving a contest, and coming back.

use super::fixture::Fixture;
use super::sign_up::{Contest, ContestRefusal, Departure, Format, Ready, WithdrawnBy};
use crate::chat::{Timestamp, UserId};

impl Contest {
    /// Takes an entrant out. If the contest has started, their unplayed fixtures are forfeited.
    pub fn withdraw(&mut self, entrant: usize, by: WithdrawnBy, now: Timestamp) -> Result<(), ContestRefusal> {
        if !self.has_started() {
            self.entrants.remove(entrant);
            return Ok(());
        }
        if self.entrants[entrant].has_withdrawn || !self.is_alive(entrant) {
            return Err(ContestRefusal::NothingToPlay);
        }
        let leaver = &mut self.entrants[entrant];
        (leaver.has_withdrawn, leaver.withdrawn_by, leaver.ready) = (true, Some(by), None);
        self.settle(now);
        Ok(())
    }

    /// Undoes a withdrawal. The fixtures that it forfeited are open again, with new deadlines. A game that it
    /// interrupted counts again, and an opponent who had asked to play need not ask again.
    pub fn reinstate(&mut self, entrant: usize, now: Timestamp) -> Result<(), ContestRefusal> {
        let leaver = &mut self.entrants[entrant];
        if leaver.user.is_none() {
            return Err(ContestRefusal::NotIn);
        }
        if !leaver.has_withdrawn {
            return Err(ContestRefusal::NotWithdrawn);
        }
        (leaver.has_withdrawn, leaver.withdrawn_by) = (false, None);
        for fixture in self.fixtures.iter_mut().filter(|it| it.is_walkover && it.side_of(entrant).is_some()) {
            let Fixture { is_replay, asked, interrupted, .. } = *fixture;
            *fixture = Fixture { is_replay, asked, interrupted, ..fixture.reopened() };
        }
        self.settle(now);
        for (index, opponent) in self.opponents(entrant) {
            let fixture = &self.fixtures[index];
            if fixture.side_of(opponent).is_some_and(|side| fixture.asked[side]) && !self.is_playing(opponent) {
                self.entrants[opponent].ready.get_or_insert(Ready::For(entrant));
            }
        }
        Ok(())
    }

    pub fn forget(&mut self, user: UserId, now: Timestamp) {
        self.organiser.take_if(|organiser| *organiser == user);
        let Ok(entrant) = self.index_of(user) else { return };
        self.entrants[entrant].user = None;
        // An entrant with nothing left to play is not withdrawn, and keeps their placing.
        if self.withdraw(entrant, WithdrawnBy::Themselves, now).is_ok() {
            let departure = match self.has_started() {
                false => Departure::FromSignUp,
                true if self.is_struck(entrant) => Departure::Struck,
                true => Departure::Forfeiting,
            };
            self.untold = self.untold.max(Some(departure));
        }
    }

    /// Whether the entrant left a league with under half of their games played, so none of their fixtures scores.
    pub fn is_struck(&self, entrant: usize) -> bool {
        self.format == Format::League
            && self.entrants[entrant].withdrawn_by.is_some()
            && 2 * self.games_played(entrant) < self.entrants.len() - 1
    }

    pub fn games_played(&self, entrant: usize) -> usize {
        let is_played = |fixture: &&Fixture| fixture.verdict.is_some_and(|verdict| verdict.way.is_played());
        self.fixtures.iter().filter(|fixture| fixture.side_of(entrant).is_some()).filter(is_played).count()
    }
}
