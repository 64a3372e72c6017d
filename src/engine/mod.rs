//! The computer opponent: a search that knows the house rules, human moves and openings, its levels, reviews and
//! puzzles.

mod analysis;
mod blame;
pub(crate) mod eval;
mod formation;
pub(crate) mod human;
pub(crate) mod level;
pub(crate) mod openings;
pub(crate) mod puzzle;
mod review;
mod search;
#[cfg(test)]
mod tests;
pub(crate) mod value;
pub(crate) mod wire;

use std::ops::ControlFlow;
use std::sync::Arc;
use std::time::Duration;

pub use analysis::{Analysis, Prospect};
pub use blame::{Loss, Mistake};
pub use formation::Formation;
pub use level::Level;
pub use puzzle::{Answer, MatePuzzle, Puzzle};
pub use review::{Grade, Review, Slip};
pub use search::{Finding, Limits};

use crate::janggi::{Game, Move, Setup, Side};
use eval::Network;
use search::{Memory, Search};

/// One thread's searcher. It may serve any games in any order.
pub struct Engine {
    network: Arc<Network>,
    memory: Memory,
    /// The game whose searches filled `memory`.
    remembered: Option<Game>,
    pause: Box<Pause<'static>>,
}

/// Long work calls this every so often. It may wait while other work has the processor, and says whether to go on.
type Pause<'a> = dyn FnMut() -> ControlFlow<()> + Send + 'a;

/// A [`Pause`] for work that never waits or stops.
fn go_on() -> ControlFlow<()> {
    ControlFlow::Continue(())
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
        Engine { network, memory: Memory::new(hash_megabytes), remembered: None, pause: Box::new(go_on) }
    }

    /// Runs `work`, and calls `pause` every so often so that other work can have the processor. If `pause` returns
    /// `Break`, the work ends soon and its result means nothing.
    pub fn pausing<T>(
        &mut self,
        pause: impl FnMut() -> ControlFlow<()> + Send + 'static,
        work: impl FnOnce(&mut Engine) -> T,
    ) -> T {
        self.pause = Box::new(pause);
        let result = work(self);
        self.pause = Box::new(go_on);
        result
    }

    /// Chooses a move as a player of this level would, within `time`. There is none once the game is over.
    pub fn play(&mut self, game: &Game, level: Level, time: Duration, seed: u64) -> Option<Thought> {
        level.play(self, game, time, seed).map(Thought::from)
    }

    /// The best move that full strength finds within `time`.
    pub fn think(&mut self, game: &Game, time: Duration) -> Option<Thought> {
        self.search(game, &Limits { time: Some(time), ..Limits::default() }).map(Thought::from)
    }

    /// The best move within so many nodes. Nothing else bears on it, so a position always gets the same answer.
    pub fn ponder(&mut self, game: &Game, nodes: u64) -> Option<Finding> {
        self.clear();
        self.search(game, &Limits { nodes: budget(nodes), ..Limits::default() })
    }

    pub fn search(&mut self, game: &Game, limits: &Limits) -> Option<Finding> {
        self.lines(game, limits, |_| {}).into_iter().next()
    }

    /// Searches ever deeper, calling `report` after each depth.
    pub fn lines(&mut self, game: &Game, limits: &Limits, report: impl FnMut(&[Finding])) -> Vec<Finding> {
        let continues = |old: &Game| {
            old.rules() == game.rules() && old.start() == game.start() && game.plies().starts_with(old.plies())
        };
        if !self.remembered.as_ref().is_some_and(continues) {
            self.memory.forget();
        }
        self.remembered = Some(game.clone());
        Search::new(game, limits, &self.network, &mut self.memory, &mut self.pause).run(game.legal_moves(), report)
    }

    fn clear(&mut self) {
        self.memory.clear();
        self.remembered = None;
    }
}

/// An unoptimised build takes some twenty times as long over a node, and so is given fewer.
fn budget(nodes: u64) -> u64 {
    if cfg!(debug_assertions) { nodes / 32 } else { nodes }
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
