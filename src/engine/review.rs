use serde::{Deserialize, Serialize};

use super::Thought;
use crate::janggi::{BySide, Game, Move, Side};

/// How a game went: who stood better when, and the moves that cost something. It is stored.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Review {
    /// Cho's expected score at the start and after each ply.
    pub chances: Vec<f32>,
    /// In the order played.
    pub slips: Vec<Slip>,
    /// From 0 to 100. It is absent for a side that never moved.
    pub accuracy: BySide<Option<u8>>,
}

/// A move that lowered its player's chances.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Slip {
    /// Counted from 1.
    pub ply: usize,
    pub side: Side,
    /// What the engine would have played instead.
    pub better: Move,
    /// The mover's chances before the move.
    pub before: f32,
    /// The mover's chances after the move.
    pub after: f32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Grade {
    Inaccuracy,
    Mistake,
    Blunder,
}

/// A smaller loss is ignored, since two searches of one position can differ by this much.
const LEAST_LOSS: f32 = 0.03;
const TURNING_POINTS: usize = 3;
/// How much a move counts towards accuracy when the game is as good as decided, and any move will do.
const LEAST_WEIGHT: f32 = 0.1;

impl Grade {
    pub const ALL: [Grade; 3] = [Grade::Inaccuracy, Grade::Mistake, Grade::Blunder];

    /// The grade of a move that lowers its player's expected score by so much.
    pub fn of(loss: f32) -> Option<Grade> {
        Grade::ALL.into_iter().rfind(|grade| loss >= grade.least_loss())
    }

    /// In a level game these are about one point, a soldier and a horse.
    fn least_loss(self) -> f32 {
        [0.08, 0.15, 0.3][self as usize]
    }

    pub fn mark(self) -> &'static str {
        ["?!", "?", "??"][self as usize]
    }
}

impl Slip {
    pub fn grade(&self) -> Option<Grade> {
        Grade::of(self.loss())
    }

    fn loss(&self) -> f32 {
        self.before - self.after
    }
}

impl Review {
    /// `thoughts[n]` is the analysis of the game after `n` plies, or none where the rules had ended it.
    pub fn new(game: &Game, thoughts: &[Option<Thought>]) -> Review {
        let last: usize = game.plies().len();
        let thought = |plies: usize| thoughts.get(plies).copied().flatten();
        let mut chances: Vec<f32> = Vec::with_capacity(last + 1);
        for plies in 0..=last {
            let mover: Side = game.plies().get(plies).map_or(game.position().turn(), |ply| ply.side);
            let result = || game.outcome().map(|it| it.winner.map_or(0.5, |winner| as_seen_by(winner, 1.0)));
            let known: Option<f32> = match thought(plies) {
                Some(thought) => Some(as_seen_by(mover, thought.chances)),
                None if plies == last => result(),
                // A record played under other rules goes on here, so nothing was decided.
                None => None,
            };
            chances.push(known.or(chances.last().copied()).unwrap_or(0.5));
        }

        let slip = |index: usize| {
            let (ply, better) = (game.plies()[index], thought(index)?.best);
            let [before, after] = [index, index + 1].map(|at| as_seen_by(ply.side, chances[at]));
            let costly = better != ply.played && before - after >= LEAST_LOSS;
            costly.then_some(Slip { ply: index + 1, side: ply.side, better, before, after })
        };
        let accuracy = BySide::from_fn(|side| {
            let own = (0..last).filter(|&index| game.plies()[index].side == side);
            accuracy(own.map(|index| (chances[index], slip(index).map_or(0.0, |slip| slip.loss()))))
        });
        Review { slips: (0..last).filter_map(slip).collect(), accuracy, chances }
    }

    /// The slips that cost the most, in the order played.
    pub fn turning_points(&self) -> Vec<Slip> {
        let mut slips = self.slips.clone();
        slips.sort_by(|one, other| other.loss().total_cmp(&one.loss()));
        slips.truncate(TURNING_POINTS);
        slips.sort_by_key(|slip| slip.ply);
        slips
    }

    /// The inaccuracies, mistakes and blunders.
    pub fn marked(&self) -> impl Iterator<Item = (Slip, Grade)> {
        self.slips.iter().filter_map(|slip| Some((*slip, slip.grade()?)))
    }
}

/// Works out accuracy from each move's chances before it and its loss. A move with no loss scores in full, and a
/// blunder scores nothing.
fn accuracy(moves: impl Iterator<Item = (f32, f32)>) -> Option<u8> {
    let (mut scored, mut weights) = (0.0, 0.0);
    for (chances, loss) in moves {
        let lost = (loss / Grade::Blunder.least_loss()).min(1.0);
        let weight = (4.0 * chances * (1.0 - chances)).max(lost).max(LEAST_WEIGHT);
        scored += weight * (1.0 - lost);
        weights += weight;
    }
    (weights > 0.0).then(|| (100.0 * scored / weights).round() as u8)
}

/// Turns Cho's chances into those of `side`, or back.
fn as_seen_by(side: Side, chances: f32) -> f32 {
    if side == Side::Cho { chances } else { 1.0 - chances }
}
