//! The lines of a side that is in check, and is mated whatever it does.

use super::puzzle::Puzzle;
use crate::janggi::{Game, Move};

/// The moves to mate and the line after each legal move, the longest first, if `prove` finds a mate after every one.
///
/// The search can miss a long mate by checks. Without this, a mate that was shown before a check would be gone after it.
pub fn lines(game: &Game, mut prove: impl FnMut(&Game) -> Option<(Puzzle, Vec<Move>)>) -> Option<Vec<(u8, Vec<Move>)>> {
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
    use crate::engine::{Engine, Prospect};

    #[test]
    fn a_mate_is_still_a_mate_after_each_ply_of_its_line() {
        let position = "1R6R/3c1k3/2P1c4/2P1bpp2/1bC2n3/B8/N3PP1N1/1B7/4A4/1nrAKCr2 b".parse().unwrap();
        let mut game = Puzzle::start(position);
        let winner = game.position().turn();
        let (puzzle, line) = Puzzle::find(&game, Puzzle::LONGEST, 60_000_000).unwrap();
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
