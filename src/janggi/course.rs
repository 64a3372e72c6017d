//! The rules that depend on how a game has gone: the limit, the floor, settling and shuttling. The referee and the
//! search both ask here.

use super::{Move, Point, Position, Reason, Role, Rules, Settle, Shuttle};

/// A side may go back and forth so many times in a row.
const FREE_TRIPS: u8 = 4;

/// What those rules need to know of the plies so far.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Course {
    plies: u32,
    /// How many of the latest plies neither captured nor checked.
    quiet: u8,
    /// That of the side to move, then the other's.
    runs: [Option<Run>; 2],
}

/// A side's last step, and how many in a row it has made between those two points.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Run {
    from: Point,
    to: Point,
    trips: u8,
}

impl Course {
    #[inline(always)]
    pub fn advance(&mut self, played: Move, is_quiet: bool) {
        let run = played.ends().map(|(from, to)| {
            let before = self.runs[0].filter(|run| (run.to, run.from) == (from, to));
            Run { from, to, trips: before.map_or(1, |run| run.trips.saturating_add(1)) }
        });
        self.runs = [self.runs[1], run];
        self.quiet = if is_quiet { self.quiet.saturating_add(1) } else { 0 };
        self.plies += 1;
    }

    /// The floor or the limit, if the game has reached either. It may yet have to settle.
    #[inline(always)]
    pub fn reached(&self, rules: &Rules, position: &Position) -> Option<Reason> {
        let is_low = |floor| position.scores().cho <= floor || position.scores().han <= floor;
        if self.plies > 0 && rules.floor.is_some_and(is_low) {
            Some(Reason::Floor)
        } else {
            rules.limit.filter(|&limit| self.plies >= limit.into()).map(|_| Reason::MoveLimit)
        }
    }

    /// The floor or the limit, if either ends the game here.
    #[inline(always)]
    pub fn ending(&self, rules: &Rules, position: &Position) -> Option<Reason> {
        self.reached(rules, position).filter(|_| rules.settle == Settle::Now || self.quiet > 0)
    }

    /// How many more moves the side to move can make, if the limit ends the game at a fixed ply.
    pub fn moves_left(&self, rules: &Rules) -> Option<u32> {
        let limit = rules.limit.filter(|_| rules.settle == Settle::Now)?;
        Some(u32::from(limit).saturating_sub(self.plies).div_ceil(2))
    }

    /// The step that would be one trip too many, if the shuttle rule bars one. It never bars the answer to a check,
    /// since a check is not quiet.
    #[inline(always)]
    pub fn shuttle(&self, rules: &Rules, position: &Position) -> Option<(Point, Point)> {
        if rules.shuttle == Shuttle::Free || self.quiet < 2 * FREE_TRIPS {
            return None;
        }
        let Run { from: to, to: from, .. } = self.runs[0].filter(|run| run.trips >= FREE_TRIPS)?;
        let is_exempt = matches!(position.board().role_at(from), Some(Role::General | Role::Guard));
        let is_legal = || position.judge_step(from, to).is_ok();
        let is_quiet = || position.piece_at(to).is_none() && !position.after(Move::Step { from, to }).in_check();
        (!is_exempt && is_legal() && is_quiet()).then_some((from, to))
    }
}
