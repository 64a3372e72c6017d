use super::exchange;
use super::history::History;
use super::line::Line;
use crate::engine::value::worth;
use crate::janggi::{Move, Point, Points, Role, attacks};

/// Hands out a node's legal moves, the most promising first. Most nodes need only a few, so it sorts in stages.
#[derive(Default)]
pub struct Picker {
    stage: Stage,
    /// Each piece's targets that have not been handed out or queued.
    steps: Vec<(Point, Points)>,
    /// The pass or the acceptance of bikjang.
    other: Option<Move>,
    favourite: Option<Move>,
    queue: Vec<(i32, Move)>,
    losing: Vec<Move>,
    wanted: Wanted,
}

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
    #[inline]
    pub fn start(&mut self, line: &Line, favourite: Option<Move>, wanted: Wanted) {
        self.other = line.options(&mut self.steps);
        (self.stage, self.favourite, self.wanted) = (Stage::Favourite, favourite, wanted);
        self.queue.clear();
        self.losing.clear();
    }

    pub fn skip_quiet_moves(&mut self) {
        self.wanted = Wanted::Captures;
    }

    #[inline]
    pub fn next(&mut self, line: &Line, history: &History) -> Option<Move> {
        loop {
            match self.stage {
                Stage::Favourite => {
                    self.stage = Stage::QueueCaptures;
                    let wanted = |&chosen: &Move| self.wanted == Wanted::All || line.captured_by(chosen).is_some();
                    if let Some(favourite) = self.favourite.filter(wanted).and_then(|chosen| self.take(chosen)) {
                        return Some(favourite);
                    }
                }
                Stage::QueueCaptures => {
                    self.stage = Stage::Captures;
                    self.enqueue(line.position().board().occupied(), |chosen| {
                        let mover: Option<Role> = chosen.ends().and_then(|it| line.position().board().role_at(it.0));
                        16 * line.captured_by(chosen).map_or(0, worth) - mover.map_or(0, worth)
                            + history.capture(line, chosen) / 2
                    });
                }
                Stage::Captures => match self.pop_best() {
                    Some(chosen) if exchange::gains(line.position(), chosen, 0) => return Some(chosen),
                    Some(chosen) => self.losing.push(chosen),
                    None if self.wanted == Wanted::SoundCaptures => return None,
                    None => {
                        self.stage = Stage::QueueQuiet;
                        self.losing.reverse();
                        let killer: Option<Move> = history.killers[line.ply()].filter(|_| self.wanted == Wanted::All);
                        if let Some(killer) = killer.and_then(|chosen| self.take(chosen)) {
                            return Some(killer);
                        }
                    }
                },
                Stage::QueueQuiet | Stage::Quiet if self.wanted != Wanted::All => self.stage = Stage::Losing,
                Stage::QueueQuiet => {
                    self.stage = Stage::Quiet;
                    self.enqueue(Points::ALL, |chosen| {
                        history.quiet(line, chosen) + 3000 * i32::from(aims_at_general(line, chosen))
                    });
                    self.queue.extend(self.other.take().map(|chosen| (0, chosen)));
                }
                Stage::Quiet => match self.pop_best() {
                    None => self.stage = Stage::Losing,
                    chosen => return chosen,
                },
                Stage::Losing => return self.losing.pop(),
            }
        }
    }

    /// Removes a move from those not yet queued, if it is there.
    #[inline]
    fn take(&mut self, chosen: Move) -> Option<Move> {
        let Some((from, to)) = chosen.ends() else { return self.other.take_if(|other| *other == chosen) };
        let (_, targets) = self.steps.iter_mut().find(|step| step.0 == from && step.1.has(to))?;
        *targets ^= Points::of(to);
        Some(chosen)
    }

    #[inline]
    fn enqueue(&mut self, onto: Points, promise: impl Fn(Move) -> i32) {
        for (from, targets) in &mut self.steps {
            for to in *targets & onto {
                let chosen: Move = Move::Step { from: *from, to };
                self.queue.push((promise(chosen), chosen));
            }
            *targets &= !onto;
        }
    }

    #[inline]
    fn pop_best(&mut self) -> Option<Move> {
        // Promise and place in one number make the scan free of branches.
        let best: i32 = self.queue.iter().zip(0..).map(|(queued, place)| queued.0 << 8 | place).max()?;
        Some(self.queue.swap_remove(best as usize & 0xff).1)
    }
}

/// Whether the moved piece will very likely give check. It is a cheap guess that misses discovered checks.
#[inline]
pub fn aims_at_general(line: &Line, chosen: Move) -> bool {
    let Some((from, to)) = chosen.ends() else { return false };
    let position = line.position();
    let general: Point = position.general(!position.turn());
    position.board().role_at(from).is_some_and(|role| {
        attacks::sources(role, general).has(to)
            && (attacks::way(to, general) & position.board().occupied()).len() == u32::from(role == Role::Cannon)
    })
}
