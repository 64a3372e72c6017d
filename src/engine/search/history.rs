use super::MAX_PLY;
use super::path::{self, ARRIVALS, Path};
use crate::engine::value::Value;
use crate::janggi::{Move, Point, Points, Position, Role};

/// Which moves have done well so far, and where the evaluation has been off.
pub struct History {
    /// Scores of quiet moves, by side and arrival (a role and its target). There is a row for each origin, one for each
    /// earlier arrival, and one for no earlier arrival.
    steps: Vec<i16>,
    /// Scores of captures, by side, arrival and victim.
    captures: Vec<i16>,
    /// Corrections to the evaluation, by side and one of the position's [`traits`].
    errors: Vec<i16>,
    /// By ply: the last quiet move that refuted a line.
    pub killers: [Option<Move>; MAX_PLY + 2],
}

/// The rows of the history that bear on one node's quiet moves.
#[derive(Clone, Copy)]
pub struct Context {
    origins: usize,
    /// The rows for the last move and the one before it.
    sequels: [usize; 2],
}

/// Every figure stays within this.
const CEILING: i32 = 8192;
const TRAIT_BITS: u32 = 13;

impl History {
    pub fn new() -> History {
        History {
            steps: vec![0; 2 * (Point::COUNT + ARRIVALS + 2) * ARRIVALS],
            captures: vec![0; 2 * ARRIVALS * 7],
            errors: vec![0; 2 << TRAIT_BITS],
            killers: [None; MAX_PLY + 2],
        }
    }

    pub fn forget(&mut self) {
        for figures in [&mut self.steps, &mut self.captures, &mut self.errors] {
            figures.fill(0);
        }
        self.killers.fill(None);
    }

    /// How well a move that captures nothing has done.
    #[inline(always)]
    pub fn quiet(&self, path: &Path, chosen: Move) -> i32 {
        let Some((role, from, to)) = mover(path, chosen) else { return 0 };
        self.step(Context::new(path), role, from, to)
    }

    #[inline(always)]
    pub fn step(&self, context: Context, role: Role, from: Point, to: Point) -> i32 {
        context.places(role, from, to).into_iter().map(|place| i32::from(self.steps[place])).sum()
    }

    #[inline(always)]
    pub fn capture(&self, path: &Path, chosen: Move) -> i32 {
        capture_place(path, chosen).map_or(0, |place| self.captures[place].into())
    }

    /// Credits a move, or with a negative `bonus` blames it.
    pub fn reward(&mut self, path: &Path, chosen: Move, bonus: i32) {
        if let Some(place) = capture_place(path, chosen) {
            nudge(&mut self.captures[place], bonus);
        } else if let Some((role, from, to)) = mover(path, chosen) {
            Context::new(path)
                .places(role, from, to)
                .into_iter()
                .for_each(|place| nudge(&mut self.steps[place], bonus));
        }
    }

    /// By how much searches of positions like this one have exceeded their evaluation.
    #[inline(always)]
    pub fn correction(&self, position: &Position) -> Value {
        traits(position).into_iter().map(|place| Value::from(self.errors[place])).sum::<Value>() / 160
    }

    pub fn note_error(&mut self, position: &Position, error: Value, depth: i32) {
        let bonus: i32 = (error * depth).clamp(-CEILING / 4, CEILING / 4);
        traits(position).into_iter().for_each(|place| nudge(&mut self.errors[place], bonus));
    }
}

impl Context {
    #[inline(always)]
    pub fn new(path: &Path) -> Context {
        let first: usize = path.position().turn() as usize * (Point::COUNT + ARRIVALS + 2);
        let row = |back: usize| path.earlier(back).and_then(|node| node.arrival).unwrap_or(ARRIVALS + back);
        Context { origins: first, sequels: [0, 1].map(|back| first + Point::COUNT + row(back)) }
    }

    #[inline(always)]
    fn places(self, role: Role, from: Point, to: Point) -> [usize; 3] {
        let arrival: usize = role as usize * Point::COUNT + to.index();
        [self.origins + from.index(), self.sequels[0], self.sequels[1]].map(|row| row * ARRIVALS + arrival)
    }
}

#[inline(always)]
fn mover(path: &Path, chosen: Move) -> Option<(Role, Point, Point)> {
    let (from, to): (Point, Point) = chosen.ends()?;
    Some((path.position().board().role_at(from)?, from, to))
}

#[inline(always)]
fn capture_place(path: &Path, chosen: Move) -> Option<usize> {
    let victim: Role = path.captured_by(chosen)?;
    Some((path.position().turn() as usize * ARRIVALS + path::arrival(path.position(), chosen)?) * 7 + victim as usize)
}

/// Hashes of the parts of a position that change slowly: the soldiers, the palaces, and the leaping pieces.
#[inline(always)]
fn traits(position: &Position) -> [usize; 3] {
    let role = |role: Role| position.board().role(role);
    let parts: [Points; 3] = [
        role(Role::Soldier),
        role(Role::General) | role(Role::Guard) | role(Role::Cannon),
        role(Role::Horse) | role(Role::Elephant),
    ];
    parts.map(|Points(bits)| {
        let hash: u64 = (bits as u64 ^ (bits >> 45) as u64).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        (hash >> (64 - TRAIT_BITS)) as usize * 2 + position.turn() as usize
    })
}

/// Adds `bonus`, scaled down as the figure nears the ceiling.
#[inline(always)]
fn nudge(figure: &mut i16, bonus: i32) {
    *figure += (bonus - i32::from(*figure) * bonus.abs() / CEILING) as i16;
}
