//! The computer's levels. Those below the top think of a few moves as a person would, and search only those.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::human::{self, network::Packed};
use super::openings::{self, Continuation, Openings};
use super::value::{self, Value};
use super::{Engine, Finding, Limits};
use crate::janggi::{Game, Move};

/// How well the computer plays, from 1 to 8.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, derive_more::Display)]
#[serde(try_from = "u8", into = "u8")]
pub struct Level(u8);

/// What makes a level weaker than full strength.
#[derive(Clone, Copy, Debug, Deserialize)]
pub struct Ability {
    /// At 1 it thinks of each move as often as strong amateurs play it. Above that, unlikely moves come up more often.
    pub temperature: f32,
    /// How many moves it thinks of.
    pub ideas: usize,
    /// How deep it searches them, and with how many nodes at most.
    pub depth: u8,
    pub nodes: u64,
    /// Whether it follows the known openings.
    pub knows_openings: bool,
    /// Whether it keeps clear of passes and bikjang, which would end a beginner's game without notice.
    pub is_gentle: bool,
}

const GENTLE: Ability =
    Ability { temperature: 1.0, ideas: 1, depth: 1, nodes: u64::MAX, knows_openings: true, is_gentle: true };
const KEEN: Ability = Ability { is_gentle: false, ..GENTLE };

/// Those of levels 1 to 7.
const ABILITIES: [Ability; 7] = [
    Ability { temperature: 2.9, knows_openings: false, ..GENTLE },
    Ability { temperature: 2.0, ..GENTLE },
    Ability { temperature: 1.27, ..GENTLE },
    Ability { ideas: 2, ..KEEN },
    Ability { ideas: 4, depth: 6, nodes: 7_000, ..KEEN },
    Ability { ideas: 6, depth: 8, nodes: 10_000, ..KEEN },
    Ability { ideas: 14, depth: 11, nodes: 25_000, ..KEEN },
];

/// An idea that comes to mind e times less readily than another must be this much better to be played.
const LEANING: f32 = 10.0;
/// An opening move is followed if at least so many games have it.
const FEWEST_GAMES: u32 = 3;

/// The top level has this whim in the first plies, so that games differ.
const OPENING_WHIM: Value = 20;
const OPENING_PLIES: usize = 8;

impl Level {
    pub const FIRST: Level = Level(1);
    /// Full strength.
    pub const TOP: Level = Level(ABILITIES.len() as u8 + 1);

    pub fn new(number: u8) -> Option<Level> {
        (1..=Level::TOP.0).contains(&number).then_some(Level(number))
    }

    pub fn get(self) -> u8 {
        self.0
    }

    /// Whether it is for beginners, who are coached, and whose games it never ends by a pass or bikjang if it can help it.
    pub fn is_gentle(self) -> bool {
        ABILITIES.get(usize::from(self.0 - 1)).is_some_and(|ability| ability.is_gentle)
    }

    /// Chooses a move within `time`. There is none once the game is over.
    pub(super) fn play(self, engine: &mut Engine, game: &Game, time: Duration, seed: u64) -> Option<Finding> {
        if let Some(ability) = ABILITIES.get(usize::from(self.0 - 1)) {
            return ability.play(engine, game, time, seed);
        }
        let limits = Limits {
            // When only one move is legal, it is played without a long search.
            depth: if game.legal_moves().len() == 1 { 4 } else { u8::MAX },
            time: Some(time),
            whim: if game.plies().len() < OPENING_PLIES { OPENING_WHIM } else { 0 },
            seed: seed ^ game.position().key(),
            ..Limits::default()
        };
        engine.search(game, &limits)
    }
}

impl Ability {
    pub fn play(&self, engine: &mut Engine, game: &Game, time: Duration, seed: u64) -> Option<Finding> {
        let mut rng = fastrand::Rng::with_seed(seed ^ game.position().key() ^ game.plies().len() as u64);
        let allowed = self.allowed(game);
        let ideas = self.ideas(game, &allowed, &mut rng);
        let endings = allowed.iter().copied().filter(|&chosen| ends_game(game, chosen));
        let limits = Limits {
            moves: ideas.iter().map(|idea| idea.0).chain(endings).collect(),
            leanings: ideas.iter().map(|idea| (idea.0, (LEANING * (idea.1 - ideas[0].1)) as Value)).collect(),
            depth: if allowed.len() == 1 { self.depth.min(4) } else { self.depth },
            nodes: self.nodes,
            time: Some(time),
            ..Limits::default()
        };
        let finding = engine.search(game, &limits)?;
        // A player who sees that every idea loses the game looks at the other moves too.
        if !self.is_gentle && finding.value <= -value::PROVEN {
            return engine.search(game, &Limits { moves: allowed, leanings: Vec::new(), ..limits });
        }
        Some(finding)
    }

    /// The moves that it may play. A gentle level neither passes nor gives or accepts bikjang, unless it must. Nor
    /// does it give a mate that its opponent could not be warned of.
    fn allowed(&self, game: &Game) -> Vec<Move> {
        let harshness = |chosen: Move| match chosen {
            _ if !self.is_gentle => 0,
            Move::Step { .. } => {
                let next = game.position().after(chosen);
                u8::from(if next.is_checkmate() { !was_mate_in_sight(game) } else { game.rules().is_bikjang(&next) })
            }
            Move::Pass | Move::AcceptBikjang => 2,
        };
        let mut moves = game.legal_moves();
        let mildest = moves.iter().map(|&chosen| harshness(chosen)).min();
        moves.retain(|&chosen| Some(harshness(chosen)) == mildest);
        moves
    }

    /// The moves that come to mind, the readiest first. Those that end the game are left to the search.
    fn ideas(&self, game: &Game, allowed: &[Move], rng: &mut fastrand::Rng) -> Vec<(Move, f32)> {
        let is_open = |idea: &(Move, f32)| allowed.contains(&idea.0) && !ends_game(game, idea.0);
        let mut known = if self.knows_openings { Openings::embedded().from(game.position()) } else { Vec::new() };
        // In a position that is its own mirror image, the counts name only one wing.
        if openings::mirrored(game.position()) == *game.position() && rng.bool() {
            known.iter_mut().for_each(|it| it.played = openings::mirrored_move(it.played));
        }
        let known = Vec::from_iter(known.into_iter().filter_map(|it| opening_idea(game, it)).filter(is_open));
        if !known.is_empty() {
            return draw(known, 1.0, 1, rng);
        }
        let ideas = human::instinct(game, Packed::embedded()).into_iter().filter(is_open).collect();
        draw(ideas, self.temperature, self.ideas, rng)
    }
}

/// A known move with the logarithm of the points that it has scored, so that it comes up in proportion to those.
fn opening_idea(game: &Game, Continuation { played, results }: Continuation) -> Option<(Move, f32)> {
    let points = results.games() as f32 * results.score(game.position().turn())?;
    (results.games() >= FEWEST_GAMES && points > 0.0).then(|| (played, points.ln()))
}

/// Draws so many moves, each scored by the logarithm of its weight. Adding Gumbel noise to the scores and taking the
/// highest is the same as drawing them one by one.
fn draw(mut moves: Vec<(Move, f32)>, temperature: f32, count: usize, rng: &mut fastrand::Rng) -> Vec<(Move, f32)> {
    for (_, score) in &mut moves {
        *score -= temperature * (-rng.f64().max(f64::MIN_POSITIVE).ln()).ln() as f32;
    }
    moves.sort_by(|one, other| other.1.total_cmp(&one.1));
    moves.truncate(count);
    moves
}

/// Whether the opponent stood in check, or under a threat of mate, before their last move.
fn was_mate_in_sight(game: &Game) -> bool {
    let Some(plies) = game.plies().len().checked_sub(1) else { return true };
    let before = *game.rewound(plies).position();
    let free = before.after(Move::Pass);
    before.in_check() || free.steps(false).into_iter().any(|step| free.after(step).is_checkmate())
}

fn ends_game(game: &Game, chosen: Move) -> bool {
    let answers_pass = game.plies().last().is_some_and(|ply| ply.played == Move::Pass);
    chosen == Move::AcceptBikjang || (chosen == Move::Pass && answers_pass)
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
