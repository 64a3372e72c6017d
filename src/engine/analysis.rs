//! A position's best lines, and its shortest mate.

use super::puzzle::MatePuzzle;
use super::value::{self, POINT, Value};
use super::{Engine, Limits, budget};
use crate::janggi::{Game, Move, Side};

const LINES: usize = 3;
/// So many plies are shown of a line that does not end in mate. The search is less sure of later ones.
const PLIES_SHOWN: usize = 6;

/// A position's best lines. There are none if the game is over.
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
        let longest = searched.map_or(MatePuzzle::LONGEST, |moves| moves.min(MatePuzzle::LONGEST.into()) as u8);
        let mut prove =
            |game: &Game, longest: u8| MatePuzzle::find_pausing(game, longest, budget(2 * nodes), &mut self.pause);
        if let Some((puzzle, line)) = prove(game, longest) {
            lines.retain(|(_, moves)| moves[0] != puzzle.key);
            lines.insert(0, (Prospect::Mate(mover, puzzle.moves), line));
        } else if let Some(defences) = mated_lines(game, |next| prove(next, MatePuzzle::LONGEST)) {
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

/// For a side that is in check and is mated whatever it does: the length and the line of the mate after each legal
/// move, the longest first.
///
/// The search can miss a long mate by checks. Without this, a mate that was shown before a check would be gone after it.
fn mated_lines(
    game: &Game,
    mut prove: impl FnMut(&Game) -> Option<(MatePuzzle, Vec<Move>)>,
) -> Option<Vec<(u8, Vec<Move>)>> {
    if !game.position().in_check() {
        return None;
    }
    let mate_after = |defence: Move| {
        let mut next = game.clone();
        next.play(defence).ok()?;
        let (puzzle, line) = prove(&next)?;
        Some((puzzle.moves, Vec::from_iter([defence].into_iter().chain(line))))
    };
    let mut mates: Vec<(u8, Vec<Move>)> = game.legal_moves().into_iter().map(mate_after).collect::<Option<_>>()?;
    mates.sort_by_key(|mate| std::cmp::Reverse(mate.0));
    Some(mates)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_mate_is_still_a_mate_after_each_ply_of_its_line() {
        let position = "1R6R/3c1k3/2P1c4/2P1bpp2/1bC2n3/B8/N3PP1N1/1B7/4A4/1nrAKCr2 b".parse().unwrap();
        let mut game = MatePuzzle::start(position);
        let winner = game.position().turn();
        let (puzzle, line) = MatePuzzle::find(&game, MatePuzzle::LONGEST, 60_000_000).unwrap();
        let skipped = 2 * usize::from(puzzle.moves - 5);
        line[..skipped].iter().for_each(|&played| _ = game.play(played).unwrap());
        let mut engine = Engine::new(4);
        for (ply, &played) in line[skipped..].iter().enumerate() {
            let moves = 5 - ply.div_ceil(2) as u8;
            assert_eq!(engine.analyse(&game, 300_000).lines[0].0, Prospect::Mate(winner, moves), "after {ply} plies");
            game.play(played).unwrap();
        }
    }
}
