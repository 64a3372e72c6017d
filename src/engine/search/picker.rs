use super::exchange;
use super::history::{Context, History};
use super::path::Path;
use crate::engine::value::worth;
use crate::janggi::{Move, Point, Points, Position, Role, attacks};

/// Hands out a node's legal moves, the most promising first. Most nodes need only a few, so it sorts in stages.
#[derive(Default)]
pub struct Picker {
    stage: Stage,
    /// Each piece's targets that have not been handed out or queued.
    steps: Vec<(Point, Points)>,
    /// The pass or the acceptance of bikjang.
    other: Option<Move>,
    favourite: Option<Move>,
    queue: Vec<Queued>,
    losing: Vec<Move>,
    wanted: Wanted,
}

/// A step's priority, origin and target in one number, so that finding the best needs no branch.
type Queued = i32;

/// Which moves are still of interest.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Wanted {
    #[default]
    All,
    Captures,
    SoundCaptures,
}

#[derive(Clone, Copy, Default)]
enum Stage {
    #[default]
    Favourite,
    QueueCaptures,
    Captures,
    QueueQuiet,
    Quiet,
    Losing,
}

impl Picker {
    /// Begins a node, with `favourite` first if it is legal.
    #[inline(always)]
    pub fn start(&mut self, path: &Path, favourite: Option<Move>, wanted: Wanted) {
        if wanted == Wanted::All {
            self.other = path.options(&mut self.steps);
        } else {
            path.captures(&mut self.steps);
            self.other = None;
        }
        (self.stage, self.favourite, self.wanted) = (Stage::Favourite, favourite, wanted);
        self.queue.clear();
        self.losing.clear();
    }

    pub fn skip_quiet_moves(&mut self) {
        self.wanted = Wanted::Captures;
    }

    #[inline(always)]
    pub fn next(&mut self, path: &Path, history: &History) -> Option<Move> {
        loop {
            match self.stage {
                Stage::Favourite => {
                    self.stage = Stage::QueueCaptures;
                    if let Some(favourite) = self.favourite.and_then(|chosen| self.take(chosen)) {
                        return Some(favourite);
                    }
                }
                Stage::QueueCaptures => {
                    self.stage = Stage::Captures;
                    self.enqueue(path, path.position().board().occupied(), |role, from, to| {
                        let chosen: Move = Move::Step { from, to };
                        8 * path.captured_by(chosen).map_or(0, worth) - worth(role) / 2
                            + history.capture(path, chosen) / 4
                    });
                }
                Stage::Captures => match self.pop_best() {
                    Some(chosen) if exchange::gains(path.position(), chosen, 0) => return Some(chosen),
                    Some(chosen) => self.losing.push(chosen),
                    None if self.wanted == Wanted::SoundCaptures => return None,
                    None => {
                        self.stage = Stage::QueueQuiet;
                        self.losing.reverse();
                        let killer: Option<Move> = history.killers[path.ply()].filter(|_| self.wanted == Wanted::All);
                        if let Some(killer) = killer.and_then(|chosen| self.take(chosen)) {
                            return Some(killer);
                        }
                    }
                },
                Stage::QueueQuiet | Stage::Quiet if self.wanted != Wanted::All => self.stage = Stage::Losing,
                Stage::QueueQuiet => {
                    self.stage = Stage::Quiet;
                    let context: Context = Context::new(path);
                    self.enqueue(path, Points::ALL, |role, from, to| {
                        history.step(context, role, from, to) + 3000 * i32::from(would_check(path.position(), role, to))
                    });
                }
                Stage::Quiet => match self.pop_best() {
                    None => self.stage = Stage::Losing,
                    chosen => return chosen,
                },
                Stage::Losing => return self.other.take().or_else(|| self.losing.pop()),
            }
        }
    }

    /// Removes a move from those not yet queued, if it is there.
    #[inline(always)]
    fn take(&mut self, chosen: Move) -> Option<Move> {
        let Some((from, to)) = chosen.ends() else { return self.other.take_if(|other| *other == chosen) };
        let (_, targets) = self.steps.iter_mut().find(|step| step.0 == from && step.1.has(to))?;
        *targets ^= Points::of(to);
        Some(chosen)
    }

    #[inline(always)]
    fn enqueue(&mut self, path: &Path, onto: Points, promise: impl Fn(Role, Point, Point) -> i32) {
        for (from, targets) in &mut self.steps {
            let Some(role) = path.position().board().role_at(*from) else { continue };
            for to in *targets & onto {
                self.queue.push(promise(role, *from, to) << 14 | (from.index() << 7 | to.index()) as Queued);
            }
            *targets &= !onto;
        }
    }

    #[inline(always)]
    fn pop_best(&mut self) -> Option<Move> {
        let mut best: Queued = self.queue.pop()?;
        for queued in &mut self.queue {
            (best, *queued) = (best.max(*queued), best.min(*queued));
        }
        Some(Move::Step { from: Point::at(best as usize >> 7 & 0x7f), to: Point::at(best as usize & 0x7f) })
    }
}

/// Whether the moved piece will very likely give check. It is a cheap guess that misses discovered checks.
#[inline(always)]
pub fn aims_at_general(position: &Position, chosen: Move) -> bool {
    chosen
        .ends()
        .is_some_and(|(from, to)| position.board().role_at(from).is_some_and(|role| would_check(position, role, to)))
}

#[inline(always)]
fn would_check(position: &Position, role: Role, to: Point) -> bool {
    let general: Point = position.general(!position.turn());
    attacks::sources(role, general).has(to)
        && (attacks::way(to, general) & position.board().occupied()).len() == u32::from(role == Role::Cannon)
}
