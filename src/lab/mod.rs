//! The maintainers' tools: self-play, training, opening counts, matches, the puzzle finder, the help's classifier and
//! a benchmark.

mod contest;
mod games;
mod human;
mod openings;
mod pages;
mod player;
mod puzzles;
mod samples;
mod selfplay;
#[cfg(test)]
mod tests;
mod train;

use std::path::Path;
use std::sync::Arc;

use anyhow::{Context, Result};

use crate::engine::eval::Network;
use crate::engine::value::Value;
use crate::engine::{Engine, Limits};
use crate::janggi::{BySide, Game, Position, Rules, Setup};

#[derive(Debug, clap::Subcommand)]
pub enum Command {
    /// Play the engine against itself, to train on
    Selfplay(selfplay::Options),
    /// Fit the evaluation's weights to self-play games
    Train(train::Options),
    /// Learn from people's games which move they play
    #[command(subcommand)]
    Human(human::Command),
    /// Count what people played from each position
    Openings(openings::Options),
    /// Play a match between two players: each a level, beginner,
    /// human, ability:JSON, nodes:COUNT, weights:FILE or uci:COMMAND
    Match {
        first: String,
        second: String,
        #[command(flatten)]
        terms: contest::Terms,
    },
    /// Play each level against the one below
    Ladder(contest::Terms),
    /// Find and prove mating puzzles
    Puzzles(puzzles::Options),
    /// Fit the weights that choose a question's page of help
    Pages(pages::Options),
    /// Time our LZW compressor against the gif crate's
    Lzw,
}

pub fn run(command: Command) -> Result<()> {
    match command {
        Command::Selfplay(options) => selfplay::run(&options),
        Command::Train(options) => train::run(&options),
        Command::Human(command) => human::run(command),
        Command::Openings(options) => openings::run(&options),
        Command::Match { first, second, terms } => {
            contest::play([&first, &second], &terms).map(|tally| println!("{first} against {second}: {tally}"))
        }
        Command::Ladder(terms) => contest::ladder(&terms),
        Command::Puzzles(options) => puzzles::run(&options),
        Command::Pages(options) => pages::run(&options),
        Command::Lzw => {
            crate::render::lzw_benchmark::run();
            Ok(())
        }
    }
}

/// The weights in a file, or else the embedded ones.
fn weights(path: Option<&Path>) -> Result<Arc<Network>> {
    let Some(path) = path else { return Ok(Network::embedded()) };
    let bytes: Vec<u8> = std::fs::read(path).with_context(|| format!("cannot read {}", path.display()))?;
    Network::from_bytes(&bytes).map(Arc::new).with_context(|| format!("{} does not fit the network", path.display()))
}

fn write(path: &Path, bytes: &[u8]) -> Result<()> {
    std::fs::write(path, bytes).with_context(|| format!("cannot write {}", path.display()))
}

/// Random setups and then `plies` shallowly searched moves, each within `whim` of the best.
fn opening(engine: &mut Engine, rules: Rules, plies: usize, whim: Value, rng: &mut fastrand::Rng) -> Result<Game> {
    let setups: BySide<Setup> = BySide::from_fn(|_| Setup::ALL[rng.usize(..Setup::ALL.len())]);
    let mut game: Game = Game::new(Position::start(setups, rules.handicap), rules);
    for _ in 0..plies {
        let limits: Limits = Limits { depth: 2, whim, seed: rng.u64(..), ..Limits::default() };
        let Some(finding) = engine.search(&game, &limits) else { break };
        game.play(finding.best)?;
    }
    Ok(game)
}
