//! The facts that come from a game's last plies. People answer the last move, follow up their own, and seldom play
//! what they have already passed over. A bare position has none of these facts.

use super::description::{List, role_at};
use super::facts::{self, View};
use super::tactics::{self, Threats};
use crate::janggi::{Game, Move, Ply, Point, Points, Position};

/// So many of the mover's turns are looked back on.
const TURNS: usize = 4;

pub struct Past<'a> {
    game: &'a Game,
    /// The positions at the mover's earlier turns, the latest first.
    turns: Vec<Position>,
    /// The mover's pieces that could be won before the last ply.
    old_perils: Points,
}

impl<'a> Past<'a> {
    pub fn new(game: &'a Game) -> Past<'a> {
        let (mut position, mut turns, mut old_perils) = (*game.start(), Vec::new(), Points::NONE);
        for (ply, ago) in game.plies().iter().zip((1..=game.plies().len()).rev()) {
            if ago == 1 {
                old_perils = Threats::new(&position).victims;
            } else if ago % 2 == 0 && ago <= 2 * TURNS {
                turns.insert(0, position);
            }
            position.play_unchecked(ply.played);
        }
        Past { game, turns, old_perils }
    }

    pub fn board(&self, view: View, list: &mut List) {
        for (ago, ply) in self.latest(4) {
            let deed = if ply.check { 2 } else { ply.captured.is_some().into() };
            list.note(facts::LAST_DEED, [ago, ply.role.map_or(0, |role| role as usize + 1), deed]);
            if let Some((from, to)) = ply.played.ends().filter(|_| ago < 2) {
                list.note(facts::LAST_ORIGIN, [ago, view.point(from).index()]);
                list.note(facts::LAST_TARGET, [ago, view.point(to).index()]);
            }
        }
    }

    pub fn origin(&self, view: View, from: Point, list: &mut List) {
        let position = self.game.position();
        self.end(view, 0, position, from, list);
        let arrived = self.latest(10).find(|(_, ply)| ply.played.ends().is_some_and(|ends| ends.1 == from));
        if !self.turns.is_empty() {
            list.note(facts::REST, [role_at(position, from) as usize, arrived.map_or(5, |(ago, _)| ago / 2)]);
        }
    }

    /// Describes a move that leads to `after`. The `dangers` are the other side's threats before it and after it.
    pub fn choice(&self, view: View, chosen: Move, after: &Position, dangers: [Threats; 2], list: &mut List) {
        let Some((from, to)) = chosen.ends().filter(|_| !self.game.plies().is_empty()) else { return };
        let before = self.game.position();
        let (piece, victim) = (role_at(before, from).of(view.side), before.piece_at(to));
        self.end(view, 1, after, to, list);
        if !self.turns.is_empty() {
            let was_on_offer = |then: &&Position| {
                then.piece_at(from) == Some(piece) && then.piece_at(to) == victim && then.targets(from, piece).has(to)
            };
            let turns = self.turns.iter().take_while(was_on_offer).count();
            list.note(facts::OFFER, [piece.role as usize, victim.is_some().into(), turns]);
        }
        if let Some((ago, _)) = self.latest(6).find(|(_, ply)| ply.played.ends().is_some_and(|ends| ends.0 == to)) {
            list.note(facts::VACANCY, [piece.role as usize, ago]);
        }
        let seen = self.game.keys().iter().filter(|&&key| key == after.key()).count();
        if seen > 0 {
            list.note(facts::REPETITION, [(seen > 1).into()]);
        }
        for saved in dangers[0].victims & !dangers[1].victims {
            list.note(facts::RESCUE, [self.old_perils.has(saved).into(), role_at(before, saved) as usize]);
        }
    }

    /// Relates the moving piece, at one `end` of its move, to the pieces that moved last.
    fn end(&self, view: View, end: usize, position: &Position, point: Point, list: &mut List) {
        for (ago, (_, target)) in self.latest(2).filter_map(|(ago, ply)| Some((ago, ply.played.ends()?))) {
            list.note(facts::NEARNESS, [end, ago, view.offset(point, target)]);
            if ago == 0 && target != point {
                let is_attacked = tactics::bearing_on(position, point, !view.side).has(target);
                let attacks = tactics::bearing_on(position, target, view.side).has(point);
                if is_attacked || attacks {
                    let role = role_at(position, point) as usize;
                    list.note(facts::DUEL, [end, role, is_attacked.into(), attacks.into()]);
                }
            }
        }
    }

    /// The last plies, each with the number of plies after it.
    fn latest(&self, count: usize) -> impl Iterator<Item = (usize, &Ply)> {
        self.game.plies().iter().rev().take(count).enumerate()
    }
}
