use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::Limits;
use super::value::Value;
use crate::janggi::{Game, Move, Points};

/// How well the computer plays, from 1 to 8.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, derive_more::Display)]
#[serde(try_from = "u8", into = "u8")]
pub struct Level(u8);

/// The limits that make a level weaker than full strength.
struct Ability {
    depth: u8,
    nodes: u64,
    /// The largest random bonus that it gives a move.
    whim: Value,
    /// How often in 100 it fails to notice what an enemy piece could do next.
    oversight: u8,
}

const ABILITIES: [Ability; 8] = [
    Ability { depth: 1, nodes: 2_000, whim: 200, oversight: 55 },
    Ability { depth: 1, nodes: 2_000, whim: 140, oversight: 25 },
    Ability { depth: 2, nodes: 2_000, whim: 110, oversight: 12 },
    Ability { depth: 3, nodes: 2_000, whim: 80, oversight: 4 },
    Ability { depth: 4, nodes: 2_000, whim: 50, oversight: 0 },
    Ability { depth: u8::MAX, nodes: 2_000, whim: 30, oversight: 0 },
    Ability { depth: u8::MAX, nodes: 10_000, whim: 12, oversight: 0 },
    Ability { depth: u8::MAX, nodes: u64::MAX, whim: 0, oversight: 0 },
];

/// Every level has at least this whim in the first plies, so that games differ.
const OPENING_WHIM: Value = 20;
const OPENING_PLIES: usize = 8;

/// Up to this level a pass is not answered with the second one. Han leads by the komi from the start, so a child who
/// tries the pass button would lose on the spot, with no notice.
const LAST_GENTLE_LEVEL: u8 = 3;

impl Level {
    /// Full strength.
    pub const TOP: Level = Level(ABILITIES.len() as u8);

    pub fn new(number: u8) -> Option<Level> {
        (1..=Level::TOP.0).contains(&number).then_some(Level(number))
    }

    pub fn get(self) -> u8 {
        self.0
    }

    /// The limits of one move's search.
    pub(super) fn limits(self, game: &Game, time: Duration, seed: u64) -> Limits {
        let ability: &Ability = &ABILITIES[usize::from(self.0 - 1)];
        let mut rng: fastrand::Rng = fastrand::Rng::with_seed(seed ^ game.position().key());
        let enemies: Points = game.position().board().side(!game.position().turn());
        let spares: bool =
            self.0 <= LAST_GENTLE_LEVEL && game.plies().last().is_some_and(|ply| ply.played == Move::Pass);
        Limits {
            moves: game.legal_moves().into_iter().filter(|&it| !(spares && it == Move::Pass)).collect(),
            // When only one move is legal, it is played without a long search.
            depth: if game.legal_moves().len() == 1 { ability.depth.min(4) } else { ability.depth },
            nodes: ability.nodes,
            time: Some(time),
            overlooked: enemies.those(|_| rng.u8(..100) < ability.oversight),
            whim: if game.plies().len() < OPENING_PLIES { ability.whim.max(OPENING_WHIM) } else { ability.whim },
            seed: rng.u64(..),
            ..Limits::default()
        }
    }
}

impl TryFrom<u8> for Level {
    type Error = &'static str;

    fn try_from(number: u8) -> Result<Level, Self::Error> {
        Level::new(number).ok_or("a level is a number from 1 to 8")
    }
}

impl From<Level> for u8 {
    fn from(level: Level) -> u8 {
        level.0
    }
}
