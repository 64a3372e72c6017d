//! Results, and what follows from them.

use super::{Contest, Fixture, Format, Foul, Ready, Verdict, Way};
use crate::chat::{TableId, Timestamp};
use crate::janggi::{BySide, Outcome, Side};

impl Contest {
    /// Takes the end of a table, and says whether that was a fixture's. With no outcome the fixture is open again.
    /// `leader` had more points at the end.
    pub fn table_ended(&mut self, table: TableId, outcome: Option<Outcome>, leader: Side, now: Timestamp) -> bool {
        let Some(fixture) = self.fixtures.iter_mut().find(|fixture| fixture.table == Some(table)) else { return false };
        fixture.table = None;
        let seat = |side: Side| if fixture.is_replay { !side } else { side };
        let way = if outcome.is_some_and(|it| it.reason.is_decision()) { Way::Points } else { Way::Full };
        match (outcome.map(|outcome| outcome.winner), self.format) {
            (None, _) => {}
            (Some(Some(side)), _) => fixture.verdict = Some(Verdict { winner: Some(seat(side)), way }),
            (Some(None), Format::League) => fixture.verdict = Some(Verdict { winner: None, way: Way::Full }),
            (Some(None), _) if fixture.is_replay => {
                fixture.verdict = Some(Verdict { winner: Some(seat(leader)), way: Way::Points })
            }
            (Some(None), _) => *fixture = Fixture { is_replay: true, ..fixture.afresh(fixture.seats) },
        }
        self.settle(now);
        true
    }

    pub fn fixture_between(&self, one: usize, other: usize) -> Result<usize, Foul> {
        let is_theirs =
            |fixture: &Fixture| fixture.side_of(one).is_some_and(|side| fixture.seats[!side] == Some(other));
        self.fixtures.iter().position(is_theirs).ok_or(if self.has_started() {
            Foul::NoSuchFixture
        } else {
            Foul::NotStarted
        })
    }

    /// Sets a fixture's result, or with none opens it again. A game that is being played for it no longer counts.
    pub fn correct(&mut self, index: usize, verdict: Option<Verdict>, now: Timestamp) -> Result<(), Foul> {
        if self.format == Format::Knockout && verdict.is_some_and(|verdict| verdict.winner.is_none()) {
            return Err(Foul::NoDraw);
        }
        let mut later = std::iter::successors(self.next_after(index), |&next| self.next_after(next));
        if later.any(|next| self.fixtures[next].has_begun()) {
            return Err(Foul::Settled);
        }
        let fixture = &mut self.fixtures[index];
        *fixture = Fixture { verdict, ..fixture.afresh(fixture.seats) };
        self.ended_at = None;
        self.settle(now);
        Ok(())
    }

    /// The fixture that a knockout's winner goes on to.
    fn next_after(&self, index: usize) -> Option<usize> {
        let next = self.fixtures.len().div_ceil(2) + index / 2;
        (self.format == Format::Knockout && next < self.fixtures.len()).then_some(next)
    }

    /// Moves winners on, gives byes and the forfeits of those who have withdrawn, and starts deadlines.
    pub(super) fn settle(&mut self, now: Timestamp) {
        let first_round = self.fixtures.len().div_ceil(2);
        for index in 0..self.fixtures.len() {
            if self.format == Format::Knockout && index >= first_round {
                let seats = BySide::from_fn(|side| self.fixtures[2 * (index - first_round) + side as usize].winner());
                if seats != self.fixtures[index].seats {
                    self.fixtures[index] = self.fixtures[index].afresh(seats);
                }
            }
            let fixture = &mut self.fixtures[index];
            let is_gone =
                |entrant: usize| self.entrants[entrant].has_withdrawn || self.entrants[entrant].user.is_none();
            let forfeit = |winner: Option<Side>| Some(Verdict { winner, way: Way::Forfeit });
            let verdict = match fixture.pair().map(|pair| (is_gone(pair.cho), is_gone(pair.han))) {
                _ if fixture.verdict.is_some() => continue,
                None if fixture.round == 0 => Some(Verdict { winner: Some(Side::Cho), way: Way::Bye }),
                Some((true, true)) if self.format == Format::League => forfeit(None),
                Some((_, true)) => forfeit(Some(Side::Cho)),
                Some((true, _)) => forfeit(Some(Side::Han)),
                _ => None,
            };
            if verdict.is_some() {
                *fixture = Fixture { verdict, ..fixture.afresh(fixture.seats) };
            } else if fixture.pair().is_some() {
                fixture.due = fixture.due.or(self.terms.deadline.map(|span| now + span));
            }
        }
        // A wish was for the fixtures of its time.
        for entrant in 0..self.entrants.len() {
            let is_asked = |&(index, opponent): &(usize, usize)| {
                let fixture = &self.fixtures[index];
                let is_meant =
                    [Some(Ready::ForAnyone), Some(Ready::For(opponent))].contains(&self.entrants[entrant].ready);
                is_meant && fixture.side_of(entrant).is_some_and(|side| fixture.asked[side])
            };
            if !self.opponents(entrant).iter().any(is_asked) {
                self.entrants[entrant].ready = None;
            }
        }
    }
}

impl Fixture {
    fn afresh(&self, seats: BySide<Option<usize>>) -> Fixture {
        Fixture { round: self.round, seats, ..Fixture::default() }
    }
}
