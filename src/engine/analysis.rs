//! A position's best lines, and its shortest mate.

use super::puzzle::Puzzle;
use super::value::{self, POINT, Value};
use super::{Engine, Limits, budget, mated};
use crate::janggi::{Game, Move, Side};

const LINES: usize = 3;
/// Of a line that ends in no mate. The search is less and less sure of later moves.
const PLIES_SHOWN: usize = 6;

/// Empty if the game is over.
#[derive(Clone, Debug, PartialEq)]
pub struct Analysis {
    /// The best first.
    pub lines: Vec<(Prospect, Vec<Move>)>,
}

/// Where a line leads.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Prospect {
    /// This side stands better by so many points.
    Ahead(Side, f32),
    /// It wins a decision by force.
    Decision(Side),
    /// It mates in so many of its own moves.
    Mate(Side, u8),
}

impl Engine {
    /// The same position and `nodes` always give the same analysis.
    pub fn analyse(&mut self, game: &Game, nodes: u64) -> Analysis {
        self.clear();
        let mover = game.position().turn();
        let findings = self.lines(game, &Limits { nodes: budget(nodes), lines: LINES, ..Limits::default() }, |_| {});
        let mut lines = Vec::from_iter(findings.iter().map(|finding| {
            let prospect = Prospect::new(mover, finding.value);
            let shown = if matches!(prospect, Prospect::Mate(..)) { usize::MAX } else { PLIES_SHOWN };
            (prospect, finding.moves().take(shown).collect::<Vec<Move>>())
        }));
        // The search prunes, so it may miss a mate or find a longer one than there is.
        let searched = findings.first().and_then(|it| value::moves_to_mate(it.value)).filter(|&moves| moves > 0);
        let longest = searched.map_or(Puzzle::LONGEST, |moves| moves.min(Puzzle::LONGEST.into()) as u8);
        let mut prove =
            |game: &Game, longest: u8| Puzzle::find_pausing(game, longest, budget(2 * nodes), &mut self.pause);
        if let Some((puzzle, line)) = prove(game, longest) {
            lines.retain(|(_, moves)| moves[0] != puzzle.key);
            lines.insert(0, (Prospect::Mate(mover, puzzle.moves), line));
        } else if let Some(defences) = mated::lines(game, |next| prove(next, Puzzle::LONGEST)) {
            lines = defences.into_iter().map(|(moves, line)| (Prospect::Mate(!mover, moves), line)).collect();
        }
        lines.truncate(LINES);
        Analysis { lines }
    }
}

impl Prospect {
    fn new(mover: Side, value: Value) -> Prospect {
        let side = if value >= 0 { mover } else { !mover };
        match value::moves_to_mate(value) {
            Some(moves) => Prospect::Mate(side, moves.unsigned_abs() as u8),
            None if value::is_proven(value) => Prospect::Decision(side),
            None => Prospect::Ahead(side, (10.0 * value.abs() as f32 / POINT as f32).round() / 10.0),
        }
    }

    /// Cho's expected score.
    pub fn chances(self) -> f32 {
        let (side, chances) = match self {
            Prospect::Ahead(side, points) => (side, value::chances((points * POINT as f32) as Value)),
            Prospect::Decision(side) | Prospect::Mate(side, _) => (side, 1.0),
        };
        if side == Side::Cho { chances } else { 1.0 - chances }
    }
}
