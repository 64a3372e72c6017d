//! Places, tie-breaks and champions.

use std::cmp::Reverse;

use super::fixture::{Fixture, Way};
use super::sign_up::{Contest, Format};

/// An entrant's row in a league's table.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Placing {
    pub entrant: usize,
    /// Counted from 1. Entrants who are level on every tie-break share a place.
    pub place: usize,
    pub half_points: u32,
}

impl Contest {
    /// Ranks by points, then points among those who are level, then wins, then Sonneborn–Berger. Entrants who have
    /// withdrawn come last.
    pub fn placings(&self) -> Vec<Placing> {
        let scored = Vec::from_iter(self.fixtures.iter().filter(|fixture| !self.is_struck_out(fixture)));
        let results = Vec::from_iter((0..self.entrants.len()).map(|entrant| self.results_of(entrant, &scored)));
        let points = Vec::from_iter(results.iter().map(|results| results.iter().map(|it| it.1).sum::<u32>()));
        let key = |entrant: usize| {
            let results = results[entrant].iter();
            let among_level: u32 = results.clone().filter(|it| points[it.0] == points[entrant]).map(|it| it.1).sum();
            let wins = scored.iter().filter(|fixture| fixture.winner() == Some(entrant)).count();
            let weighted: u32 = results.map(|&(opponent, earned)| earned * points[opponent]).sum();
            (self.entrants[entrant].has_withdrawn, Reverse((points[entrant], among_level, wins, weighted)))
        };
        let mut order = Vec::from_iter((0..self.entrants.len()).map(|entrant| (key(entrant), entrant)));
        order.sort_unstable();
        let placing = |&(key, entrant): &(_, usize)| Placing {
            entrant,
            place: 1 + order.iter().filter(|other| other.0 < key).count(),
            half_points: points[entrant],
        };
        order.iter().map(placing).collect()
    }

    /// Whether a league's fixture scores for neither player: its game was voided, or one of them left early.
    pub fn is_struck_out(&self, fixture: &Fixture) -> bool {
        fixture.verdict.is_some_and(|verdict| verdict.way == Way::Struck)
            || fixture.pair().is_some_and(|pair| self.is_struck(pair.cho) || self.is_struck(pair.han))
    }

    /// Each opponent against whom the entrant has a result, with the half points that the entrant earned.
    fn results_of(&self, entrant: usize, scored: &[&Fixture]) -> Vec<(usize, u32)> {
        let result = |fixture: &&Fixture| {
            let side = fixture.side_of(entrant)?;
            Some((fixture.seats[!side]?, self.terms.scoring.half_points(fixture.verdict?, side)))
        };
        scored.iter().filter_map(result).collect()
    }

    /// The winners. Empty until the contest is decided, or if nobody who scored is still in it.
    pub fn champions(&self) -> Vec<usize> {
        let mut best = match self.format {
            _ if !self.is_decided() => Vec::new(),
            Format::League => {
                self.placings().iter().filter(|it| it.place == 1 && it.half_points > 0).map(|it| it.entrant).collect()
            }
            Format::Knockout => self.fixtures.last().and_then(Fixture::winner).into_iter().collect(),
        };
        best.retain(|&entrant| !self.entrants[entrant].has_withdrawn);
        best
    }
}
