//! What a solver is asked: a mate, or the best move of any position.

use serde::{Deserialize, Serialize};

use super::{Answer, MatePuzzle};
use crate::engine::review::Grade;
use crate::engine::{Engine, budget, value};
use crate::janggi::{Game, Move, Position};

/// The searches that set and judge a riddle are as long as this.
const NODES: u64 = 300_000;

/// It is stored.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Puzzle {
    Mate(Box<MatePuzzle>),
    /// A move that loses less than an inaccuracy does is as good as the `best`, unless it is the one that was `played`.
    /// Where none was, the two are the same.
    BestMove {
        best: Move,
        played: Move,
    },
}

impl Puzzle {
    /// The moves that the search for a mate may try in a position that someone has set.
    pub const POSING_FUEL: u64 = 4_800_000;
}

impl Engine {
    /// The best move, or a mate's whole line.
    pub fn solve(&mut self, puzzle: &Puzzle) -> Vec<Move> {
        match puzzle {
            Puzzle::Mate(puzzle) => puzzle.solution_pausing(&mut self.pause),
            Puzzle::BestMove { best, .. } => vec![*best],
        }
    }

    /// A mate if one can be proved, and else the best move. There is none if the game is over.
    pub fn pose(&mut self, position: Position) -> Option<Puzzle> {
        let game = MatePuzzle::start(position);
        match MatePuzzle::find_pausing(&game, MatePuzzle::LONGEST, budget(Puzzle::POSING_FUEL), &mut self.pause) {
            Some((puzzle, _)) => Some(Puzzle::Mate(Box::new(puzzle))),
            None => self.ponder(&game, NODES).map(|found| Puzzle::BestMove { best: found.best, played: found.best }),
        }
    }

    /// Judges the last ply of `game`, which is the solver's.
    pub fn judge(&mut self, puzzle: &Puzzle, game: &Game) -> Answer {
        let (best, played) = match puzzle {
            Puzzle::Mate(puzzle) => return puzzle.answer_pausing(game, &mut self.pause),
            Puzzle::BestMove { best, played } => (*best, *played),
        };
        let Some(tried) = game.plies().last().filter(|ply| ply.played != best) else { return Answer::Solved };
        let mut ideal = game.rewound(game.plies().len() - 1);
        ideal.replay(best).ok();
        let [(ideal, _), (reached, reply)] = [&ideal, game].map(|game| self.for_last_mover(game));
        let lets_win_slip = value::is_proven(ideal) && ideal > 0 && reached < value::PROVEN;
        let is_worse = lets_win_slip || Grade::of(value::chances(ideal) - value::chances(reached)).is_some();
        if is_worse || played == tried.played { Answer::Wrong(reply) } else { Answer::Solved }
    }

    /// A position's value for the side that has just moved, and the best reply.
    fn for_last_mover(&mut self, game: &Game) -> (value::Value, Option<Move>) {
        match (self.ponder(game, NODES), game.outcome().and_then(|outcome| outcome.winner)) {
            (Some(found), _) => (-found.value, Some(found.best)),
            (None, Some(winner)) => (if winner == game.position().turn() { -value::MATE } else { value::MATE }, None),
            (None, None) => (0, None),
        }
    }
}
