//! The computer opponent: a search that knows the house rules, its levels, reviews and puzzles.

mod blame;
pub(crate) mod eval;
mod level;
pub(crate) mod puzzle;
mod review;
mod search;
#[cfg(test)]
mod tests;
pub(crate) mod value;
pub(crate) mod wire;

use std::sync::Arc;
use std::time::Duration;

pub use blame::{Loss, Mistake};
pub use level::Level;
pub use puzzle::{Answer, Puzzle};
pub use review::{Review, TurningPoint};
pub use search::{Finding, Limits};

use crate::janggi::{Game, Move, Setup, Side};
use eval::Network;
use search::{Memory, Search};

/// One thread's searcher. It may serve any games in any order.
pub struct Engine {
    network: Arc<Network>,
    memory: Memory,
    /// The game that `memory` was learned in.
    remembered: Option<Game>,
}

/// What the engine makes of a position.
#[derive(Clone, Copy, Debug)]
pub struct Thought {
    /// The move that it would play.
    pub best: Move,
    /// The expected score of the side to move under the game's rules, from 0 to 1.
    pub chances: f32,
}

impl Engine {
    /// An engine whose table takes so many megabytes. The rest of it takes two more.
    pub fn new(hash_megabytes: usize) -> Engine {
        Engine::with_network(hash_megabytes, Network::embedded())
    }

    pub fn with_network(hash_megabytes: usize, network: Arc<Network>) -> Engine {
        Engine { network, memory: Memory::new(hash_megabytes), remembered: None }
    }

    /// Chooses a move as a player of this level would, within `time`. There is none once the game is over.
    pub fn play(&mut self, game: &Game, level: Level, time: Duration, seed: u64) -> Option<Thought> {
        self.search(game, &level.limits(game, time, seed), |_| {}).map(Thought::from)
    }

    /// The best move that full strength finds within `time`.
    pub fn analyse(&mut self, game: &Game, time: Duration) -> Option<Thought> {
        self.search(game, &Limits { time: Some(time), ..Limits::default() }, |_| {}).map(Thought::from)
    }

    /// Searches ever deeper, calling `report` after each depth.
    pub fn search(&mut self, game: &Game, limits: &Limits, report: impl FnMut(&Finding)) -> Option<Finding> {
        let continues = |old: &Game| {
            old.rules() == game.rules() && old.start() == game.start() && game.plies().starts_with(old.plies())
        };
        let sees_all: bool = !limits.overlooked.any();
        if !(sees_all && self.remembered.as_ref().is_some_and(continues)) {
            self.memory.forget();
        }
        self.remembered = sees_all.then(|| game.clone());
        Search::new(game, limits, &self.network, &mut self.memory).run(game.legal_moves(), report)
    }
}

impl From<Finding> for Thought {
    fn from(finding: Finding) -> Thought {
        Thought { best: finding.best, chances: value::chances(finding.value) }
    }
}

/// The computer's setup. It varies, and leans to what players choose most: one elephant inside and one outside.
pub fn choose_setup(side: Side, opponent: Option<Setup>, seed: u64) -> Setup {
    let mut rng: fastrand::Rng = fastrand::Rng::with_seed(seed ^ side as u64);
    match (rng.u8(..8), opponent) {
        (0, _) => Setup::Ehhe,
        (1 | 2, _) => Setup::Heeh,
        // The same order on the picture puts the elephants face to face (맞상).
        (3 | 4, Some(theirs @ (Setup::Eheh | Setup::Hehe))) => theirs,
        _ if rng.bool() => Setup::Eheh,
        _ => Setup::Hehe,
    }
}
