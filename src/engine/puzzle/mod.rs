//! Mating puzzles (박보).

pub mod proof;

use std::sync::LazyLock;

use crate::janggi::{Bikjang, Game, Move, Position, Rules};
use proof::Prover;

/// A position where exactly one first move forces checkmate in time.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Puzzle {
    /// The solver is to move.
    pub position: Position,
    /// The number of the solver's moves, the mating one included.
    pub moves: u8,
    /// The first move.
    pub key: Move,
}

/// What comes of a solver's move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Answer {
    /// It is checkmate.
    Mate,
    /// It is right so far, and this reply holds out longest.
    Defence(Move),
    /// It no longer forces checkmate in time, as this reply shows.
    Wrong(Option<Move>),
}

impl Puzzle {
    /// The puzzles that ship, always in the same order.
    pub fn all() -> &'static [Puzzle] {
        static ALL: LazyLock<Vec<Puzzle>> = LazyLock::new(|| {
            let read = |line: &str| Puzzle::read(line).expect("the embedded puzzles are well formed");
            include_str!("puzzles.tsv").lines().map(read).collect()
        });
        &ALL
    }

    /// The start, under the standard rules without bikjang. The key is the same with it.
    pub fn game(&self) -> Game {
        Game::new(self.position, Rules { bikjang: Bikjang::Off, ..Rules::default() })
    }

    /// Judges the last ply of `game`, which is [`Puzzle::game`] played on until the solver has just moved.
    pub fn answer(&self, game: &Game) -> Answer {
        let used: usize = game.plies().len().div_ceil(2);
        let Some(left) = usize::from(self.moves).checked_sub(used) else { return Answer::Wrong(None) };
        let mut prover = Prover::new(*game.rules());
        match game.plies() {
            _ if game.position().turn() == self.position.turn() => Answer::Wrong(None),
            _ if game.position().is_checkmate() => Answer::Mate,
            // The defender would pass as well, which ends the game.
            [.., last] if last.played == Move::Pass => Answer::Wrong(Some(Move::Pass)),
            _ => match prover.longest_defence(game.position(), left as u8) {
                Some(defence) => Answer::Defence(defence),
                None => Answer::Wrong(prover.refutation(game.position(), left as u8)),
            },
        }
    }

    /// One whole line, from the key to checkmate, against the longest defence.
    pub fn solution(&self) -> Vec<Move> {
        let mut prover: Prover = Prover::new(*self.game().rules());
        let (mut line, mut position): (Vec<Move>, Position) = (vec![self.key], self.position.after(self.key));
        for left in (1..self.moves).rev() {
            let Some(defence) = prover.longest_defence(&position, left) else { break };
            position = position.after(defence);
            let Some(attack) = prover.keys(&position, left).next() else { break };
            position = position.after(attack);
            line.extend([defence, attack]);
        }
        line
    }

    /// Reads a FEN, the number of moves and the key, with tabs between them.
    fn read(line: &str) -> Option<Puzzle> {
        let mut fields = line.split('\t');
        let (position, moves): (Position, u8) = (fields.next()?.parse().ok()?, fields.next()?.parse().ok()?);
        Some(Puzzle { position, moves, key: Move::from_uci(fields.next()?)? })
    }
}
