//! Mating puzzles (박보).

mod kinds;
pub mod proof;

use std::sync::LazyLock;

use serde::{Deserialize, Serialize};

use super::{Pause, go_on};
use crate::janggi::{Bikjang, Game, Move, Position, Rules};
pub use kinds::Puzzle;
use proof::{Prover, Stand};

/// Without the duty to check, a longer mate takes too long to prove.
const LONGEST_QUIET: u8 = 4;
/// How many moves a proof may try. It is many times what any puzzle that can be found needs, and still takes only
/// seconds.
const FUEL: u64 = 60_000_000;

/// A position where a first move forces checkmate in time. In those that ship, exactly one does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct MatePuzzle {
    /// The solver is to move.
    pub position: Position,
    /// The number of the solver's moves, the mating one included.
    pub moves: u8,
    /// The first move.
    pub key: Move,
    /// Whether every move must give check.
    pub checks_only: bool,
}

/// The verdict on a solver's move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Answer {
    /// It is checkmate, or else as good as the best move that was asked for.
    Solved,
    /// It is right so far, and this reply holds out longest.
    Defence(Move),
    /// It no longer forces checkmate in time, as this reply shows.
    Wrong(Option<Move>),
}

impl MatePuzzle {
    /// The length of the longest puzzle, in the solver's moves.
    pub const LONGEST: u8 = 20;

    /// The shortest mate of at most `longest` moves that `fuel` proves for the side to move, and its line.
    pub fn find(game: &Game, longest: u8, fuel: u64) -> Option<(MatePuzzle, Vec<Move>)> {
        MatePuzzle::find_pausing(game, longest, fuel, &mut go_on)
    }

    pub(super) fn find_pausing(
        game: &Game,
        longest: u8,
        fuel: u64,
        pause: &mut Pause<'_>,
    ) -> Option<(MatePuzzle, Vec<Move>)> {
        let (stand, legal) = (Stand::from(game), game.legal_moves());
        let mut shortest = |checks_only: bool, longest: u8| {
            let mut prover = Prover::new(*game.rules(), checks_only, fuel).continuing(game).pausing(pause);
            let key = |moves: u8| Some((moves, prover.keys(&stand, moves).find(|key| legal.contains(key))?));
            let (moves, key) = (1..=longest).find_map(key)?;
            prover.refuel(FUEL);
            Some((MatePuzzle { position: *game.position(), moves, key, checks_only }, prover.line(&stand, key, moves)))
        };
        let by_checks = shortest(true, longest);
        let longest = by_checks.as_ref().map_or(longest, |(puzzle, _)| puzzle.moves);
        shortest(false, longest.min(LONGEST_QUIET)).or(by_checks)
    }

    /// The puzzles that ship, always in the same order.
    pub fn all() -> &'static [MatePuzzle] {
        static ALL: LazyLock<Vec<MatePuzzle>> = LazyLock::new(|| {
            let read = |line: &str| MatePuzzle::read(line).expect("the embedded puzzles are well formed");
            include_str!("puzzles.tsv").lines().map(read).collect()
        });
        &ALL
    }

    /// The start, under the standard rules without bikjang. The key is the same with it.
    pub fn game(&self) -> Game {
        MatePuzzle::start(self.position)
    }

    pub fn start(position: Position) -> Game {
        Game::new(position, Rules { bikjang: Bikjang::Off, ..Rules::default() })
    }

    fn prover<'a>(&self, pause: &'a mut Pause<'_>) -> Prover<'a> {
        Prover::new(*self.game().rules(), self.checks_only, FUEL).pausing(pause)
    }

    /// Judges the last ply of `game`, which is [`MatePuzzle::game`] played on until the solver has just moved.
    pub fn answer(&self, game: &Game) -> Answer {
        self.answer_pausing(game, &mut go_on)
    }

    fn answer_pausing(&self, game: &Game, pause: &mut Pause<'_>) -> Answer {
        let used: usize = game.plies().len().div_ceil(2);
        let Some(left) = usize::from(self.moves).checked_sub(used) else { return Answer::Wrong(None) };
        let (mut prover, stand) = (self.prover(pause).continuing(game), Stand::from(game));
        match game.plies() {
            _ if game.position().turn() == self.position.turn() => Answer::Wrong(None),
            _ if game.position().is_checkmate() => Answer::Solved,
            // The defender would pass as well, which ends the game.
            [.., last] if last.played == Move::Pass => Answer::Wrong(Some(Move::Pass)),
            [.., last] if self.checks_only && !last.check => Answer::Wrong(None),
            _ => match prover.longest_defence(&stand, left as u8) {
                Some(defence) => Answer::Defence(defence),
                None => Answer::Wrong(prover.refutation(&stand, left as u8)),
            },
        }
    }

    /// One whole line, from the key to checkmate, against the longest defence.
    pub fn solution(&self) -> Vec<Move> {
        self.solution_pausing(&mut go_on)
    }

    fn solution_pausing(&self, pause: &mut Pause<'_>) -> Vec<Move> {
        self.prover(pause).line(&Stand::from(&self.game()), self.key, self.moves)
    }

    /// Reads a FEN, the number of moves and the key, with tabs between them.
    fn read(line: &str) -> Option<MatePuzzle> {
        let mut fields = line.split('\t');
        let (position, moves): (Position, u8) = (fields.next()?.parse().ok()?, fields.next()?.parse().ok()?);
        Some(MatePuzzle { position, moves, key: Move::from_uci(fields.next()?)?, checks_only: false })
    }
}
