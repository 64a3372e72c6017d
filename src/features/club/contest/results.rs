//! Results, and what follows from them.

use super::fixture::{Fixture, Interrupted, PlayedGame, Verdict, Way};
use super::sign_up::{Contest, ContestRefusal, Format, Ready};
use crate::chat::{GameId, TableId, Timestamp};
use crate::janggi::{BySide, Outcome, Side};

impl Contest {
    /// Notes that the players at a table have changed sides for a handicap, before its end is recorded.
    pub fn note_swap(&mut self, table: TableId) {
        let is_its = |it: &&mut Fixture| it.table == Some(table) || it.interrupted == Some(Interrupted::Playing(table));
        if let Some(fixture) = self.fixtures.iter_mut().find(is_its) {
            fixture.swapped_at = Some(table);
        }
    }

    /// Records that a table has ended, and says whether it belonged to a fixture. With no outcome, the fixture reopens.
    /// `leader` is the side that had more points at the end.
    pub fn table_ended(&mut self, table: TableId, outcome: Option<Outcome>, leader: Side, now: Timestamp) -> bool {
        let (notice, format) = (self.notice(), self.format);
        if let Some(fixture) = self.fixtures.iter_mut().find(|it| it.interrupted == Some(Interrupted::Playing(table))) {
            fixture.interrupted = outcome.map(|outcome| Interrupted::Ended { table, outcome, leader });
            return true;
        }
        let Some(fixture) = self.fixtures.iter_mut().find(|fixture| fixture.table == Some(table)) else { return false };
        fixture.table = None;
        match outcome {
            // Both must ask again, and have the time for it. Otherwise cancelling would win the fixture at its deadline.
            None => {
                fixture.asked = BySide::default();
                fixture.is_reminded = false;
                fixture.due.take_if(|due| due.since(now) <= notice);
            }
            Some(outcome) => fixture.take_outcome(format, table, outcome, leader),
        }
        self.settle(now);
        true
    }

    /// Decides an open fixture with the result of a game that was played elsewhere.
    pub fn played_elsewhere(&mut self, index: usize, verdict: Verdict, game: PlayedGame, now: Timestamp) {
        self.fixtures[index].decide(verdict, game);
        self.settle(now);
    }

    pub fn fixture_between(&self, one: usize, other: usize) -> Result<usize, ContestRefusal> {
        let is_theirs =
            |fixture: &Fixture| fixture.side_of(one).is_some_and(|side| fixture.seats[!side] == Some(other));
        self.fixtures.iter().position(is_theirs).ok_or(if self.has_started() {
            ContestRefusal::NoSuchFixture
        } else {
            ContestRefusal::NotStarted
        })
    }

    /// Sets a fixture's result, or reopens it if `verdict` is `None`. A game in progress for it stops counting. If a
    /// knockout's winner changes, the old winner's later fixtures are reset.
    pub fn correct(&mut self, index: usize, verdict: Option<Verdict>, now: Timestamp) -> Result<(), ContestRefusal> {
        if self.format == Format::Knockout && verdict.is_some_and(|verdict| verdict.winner.is_none()) {
            return Err(ContestRefusal::NoDraw);
        }
        // A fixture that was forfeited by a withdrawal reopens only if that entrant returns.
        if verdict.is_some() || !self.fixtures[index].is_walkover {
            self.fixtures[index] = Fixture { verdict, ..self.fixtures[index].reopened() };
        }
        self.settle(now);
        Ok(())
    }

    /// Takes a voided game away from its fixture, which is open again if its result rested on that game.
    ///
    /// In a contest that `is_closed`, nothing can be played again. The fixture then scores nothing, a knockout's later
    /// rounds stand, and its final has no winner.
    pub fn void(&mut self, index: usize, game: GameId, is_closed: bool, now: Timestamp) {
        let is_on_the_way = self.format == Format::Knockout && index + 1 < self.fixtures.len();
        let fixture = &mut self.fixtures[index];
        let was_first_draw = fixture.drawn_game.take_if(|id| *id == game).is_some();
        let is_needed = if was_first_draw {
            fixture.is_replay && fixture.is_due()
        } else {
            (fixture.game, fixture.is_game_unknown) = (None, false);
            fixture.verdict.is_some_and(|verdict| verdict.way.is_played())
        };
        if is_needed {
            let winner = fixture.verdict.and_then(|verdict| verdict.winner).filter(|_| is_on_the_way);
            let verdict = is_closed.then_some(Verdict { winner, way: Way::Struck });
            *fixture = Fixture { verdict, is_replay: fixture.drawn_game.is_some(), ..fixture.reopened() };
            self.settle(now);
        }
    }

    /// Drops the saved references through which a return or a correction could restore a voided game, and says whether
    /// there were any.
    pub fn let_go_of(&mut self, game: GameId) -> bool {
        let is_it =
            |it: &mut Interrupted| matches!(*it, Interrupted::Ended { table, .. } if GameId::from(table) == game);
        let mut was_kept = false;
        for fixture in &mut self.fixtures {
            was_kept |= fixture.interrupted.take_if(is_it).is_some();
        }
        for fixture in &mut self.undone {
            was_kept |= fixture.game.take_if(|it| it.id == game).is_some();
            was_kept |= fixture.drawn_game.take_if(|id| *id == game).is_some();
        }
        was_kept
    }

    /// The fixtures whose result or game is dropped in `changed`, because other players have reached them.
    pub fn dropped_in(&self, changed: &Contest) -> Vec<usize> {
        let is_dropped = |&index: &usize| {
            self.fixtures[index].has_begun() && self.fixtures[index].seats != changed.fixtures[index].seats
        };
        (0..self.fixtures.len()).filter(is_dropped).collect()
    }

    /// Gives a knockout's fixture new players. A pair that had it before gets its games back, but no result.
    fn pair_anew(&mut self, index: usize, seats: BySide<Option<usize>>) {
        let earlier = self.undone.extract_if(.., |it| it.seats == seats).next();
        let next = earlier.unwrap_or_else(|| self.fixtures[index].afresh(seats));
        let last = std::mem::replace(&mut self.fixtures[index], next);
        if last.game.is_some() || last.drawn_game.is_some() || last.is_game_unknown {
            self.undone.push(last.reopened());
        }
    }

    /// Advances winners, awards byes, forfeits the fixtures of those who have withdrawn, and starts deadlines.
    pub(super) fn settle(&mut self, now: Timestamp) {
        let now = self.paused_at.unwrap_or(now);
        let first_round = self.fixtures.len().div_ceil(2);
        for index in 0..self.fixtures.len() {
            if self.format == Format::Knockout && index >= first_round {
                let seats = BySide::from_fn(|side| self.fixtures[2 * (index - first_round) + side as usize].winner());
                if seats != self.fixtures[index].seats {
                    self.pair_anew(index, seats);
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
                let (is_walkover, is_replay) = (fixture.pair().is_some(), fixture.is_replay);
                let asked = BySide::from_fn(|side| fixture.asked[side] && !fixture.seats[side].is_some_and(is_gone));
                let interrupted = fixture.table.map(Interrupted::Playing).or(fixture.interrupted);
                *fixture = Fixture { verdict, is_walkover, is_replay, asked, interrupted, ..fixture.reopened() };
            } else if fixture.pair().is_some() {
                match fixture.interrupted.take() {
                    Some(Interrupted::Playing(table)) => fixture.table = Some(table),
                    Some(Interrupted::Ended { table, outcome, leader }) => {
                        fixture.take_outcome(self.format, table, outcome, leader);
                    }
                    None => {}
                }
                fixture.due = fixture.due.or(self.terms.deadline.map(|span| now + span));
            }
        }
        if !self.is_decided() {
            self.ended_at = None;
        }
        // Being ready applies only to the fixtures that were open at the time, so clear it once none of them is.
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
    /// Applies a game's outcome. In a knockout, a first draw leads to a replay, and a second is won by `leader`, the
    /// side with more points.
    fn take_outcome(&mut self, format: Format, table: TableId, outcome: Outcome, leader: Side) {
        let is_swapped = self.starts_swapped() != (self.swapped_at == Some(table));
        let game = PlayedGame { id: table.into(), is_swapped, leader: None };
        let seat = |side: Side| if game.is_swapped { !side } else { side };
        match outcome.winner {
            Some(side) => {
                let way = if outcome.reason.is_decision() { Way::Points } else { Way::Full };
                self.decide(Verdict { winner: Some(seat(side)), way }, game);
            }
            None if format == Format::League => self.decide(Verdict { winner: None, way: Way::Full }, game),
            None if self.is_replay => {
                let winner = Some(seat(leader));
                self.decide(Verdict { winner, way: Way::Points }, PlayedGame { leader: winner, ..game });
            }
            None => {
                *self = Fixture {
                    is_replay: true,
                    was_draw_swapped: is_swapped,
                    drawn_game: Some(game.id),
                    ..self.afresh(self.seats)
                }
            }
        }
    }

    /// Sets the verdict and its game, and unlinks any games from before the fixture was reopened.
    fn decide(&mut self, verdict: Verdict, game: PlayedGame) {
        self.drawn_game = self.drawn_game.filter(|_| self.is_replay);
        (self.verdict, self.game, self.is_game_unknown) = (Some(verdict), Some(game), false);
    }

    fn afresh(&self, seats: BySide<Option<usize>>) -> Fixture {
        Fixture { round: self.round, seats, ..Fixture::default() }
    }
}
