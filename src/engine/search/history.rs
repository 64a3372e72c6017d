use super::MAX_PLY;
use super::line::{self, ARRIVALS, Line};
use crate::engine::value::Value;
use crate::janggi::{Move, Point, Points, Position, Role};

/// Which moves have done well so far, and where the evaluation has been off.
pub struct History {
    /// By side, origin and target.
    steps: Vec<i16>,
    /// By side, an arrival one or two plies before, and this one.
    sequels: Vec<i16>,
    /// By side, arrival and victim.
    captures: Vec<i16>,
    /// By side and one of the position's [`traits`].
    errors: Vec<i16>,
    /// By ply: the last quiet move that refuted a line.
    pub killers: [Option<Move>; MAX_PLY + 2],
}

/// Every figure stays within this.
const CEILING: i32 = 8192;
const TRAIT_BITS: u32 = 13;

impl History {
    pub fn new() -> History {
        History {
            steps: vec![0; 2 * Point::COUNT * Point::COUNT],
            sequels: vec![0; 2 * ARRIVALS * ARRIVALS],
            captures: vec![0; 2 * ARRIVALS * 7],
            errors: vec![0; 2 << TRAIT_BITS],
            killers: [None; MAX_PLY + 2],
        }
    }

    pub fn forget(&mut self) {
        for figures in [&mut self.steps, &mut self.sequels, &mut self.captures, &mut self.errors] {
            figures.fill(0);
        }
        self.killers.fill(None);
    }

    /// How well a move that captures nothing has done.
    #[inline]
    pub fn quiet(&self, line: &Line, chosen: Move) -> i32 {
        let Some((step, sequels)) = quiet_places(line, chosen) else { return 0 };
        let sequel = |place: Option<usize>| place.map_or(0, |place| i32::from(self.sequels[place]));
        i32::from(self.steps[step]) + sequel(sequels[0]) + sequel(sequels[1])
    }

    #[inline]
    pub fn capture(&self, line: &Line, chosen: Move) -> i32 {
        capture_place(line, chosen).map_or(0, |place| self.captures[place].into())
    }

    /// Credits a move, or with a negative `bonus` blames it.
    pub fn reward(&mut self, line: &Line, chosen: Move, bonus: i32) {
        if let Some(place) = capture_place(line, chosen) {
            nudge(&mut self.captures[place], bonus);
        } else if let Some((step, sequels)) = quiet_places(line, chosen) {
            nudge(&mut self.steps[step], bonus);
            sequels.into_iter().flatten().for_each(|place| nudge(&mut self.sequels[place], bonus));
        }
    }

    /// By how much searches of positions like this one have exceeded their evaluation.
    #[inline]
    pub fn correction(&self, position: &Position) -> Value {
        traits(position).into_iter().map(|place| Value::from(self.errors[place])).sum::<Value>() / 160
    }

    pub fn note_error(&mut self, position: &Position, error: Value, depth: i32) {
        let bonus: i32 = (error * depth).clamp(-CEILING / 4, CEILING / 4);
        traits(position).into_iter().for_each(|place| nudge(&mut self.errors[place], bonus));
    }
}

#[inline]
fn quiet_places(line: &Line, chosen: Move) -> Option<(usize, [Option<usize>; 2])> {
    let (side, (from, to)): (usize, (Point, Point)) = (line.position().turn() as usize, chosen.ends()?);
    let arrival: usize = line::arrival(line.position(), chosen)?;
    let sequel = |back: usize| Some((side * ARRIVALS + line.earlier(back)?.arrival?) * ARRIVALS + arrival);
    Some(((side * Point::COUNT + from.index()) * Point::COUNT + to.index(), [sequel(0), sequel(1)]))
}

#[inline]
fn capture_place(line: &Line, chosen: Move) -> Option<usize> {
    let victim: Role = line.captured_by(chosen)?;
    Some((line.position().turn() as usize * ARRIVALS + line::arrival(line.position(), chosen)?) * 7 + victim as usize)
}

/// Hashes of the parts of a position that change slowly: the soldiers, the palaces, and the leaping pieces.
#[inline]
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

/// Adds `bonus`, the less the nearer the figure is to the ceiling.
#[inline]
fn nudge(figure: &mut i16, bonus: i32) {
    *figure += (bonus - i32::from(*figure) * bonus.abs() / CEILING) as i16;
}
