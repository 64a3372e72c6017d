//! Learns which move a person plays, and measures how often a player finds it.

mod blend;
#[cfg(test)]
mod tests;
mod train;

use std::fmt;
use std::path::PathBuf;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};

use super::games::{self, Part, RealGame};
use super::player::Player;
use crate::engine::human::network::Packed;
use crate::engine::{Engine, Limits};
use crate::janggi::{Game, Move};
use blend::Choice;
use train::{Example, Schedule, Trainer};

/// The first plies are learned from but not scored, since they are known by heart.
const UNSCORED_PLIES: usize = 10;

#[derive(Debug, clap::Subcommand)]
pub enum Command {
    /// Fit the network to the training games
    Train {
        #[command(flatten)]
        source: Source,
        #[command(flatten)]
        schedule: Schedule,
        #[arg(long)]
        out: PathBuf,
    },
    /// Weigh a network against the search, on the blending games
    Blend {
        #[command(flatten)]
        source: Source,
        /// The file that `train` wrote
        #[arg(long)]
        weights: PathBuf,
        #[arg(long)]
        out: PathBuf,
    },
    /// Measure how often a player's move is the one that was played
    Score {
        #[command(flatten)]
        source: Source,
        /// Any player of a match
        #[arg(long, default_value = "human")]
        player: String,
        #[arg(long, value_enum, default_value_t = Part::Validation)]
        part: Part,
        /// Show the player each position without the moves that led to it
        #[arg(long)]
        bare: bool,
        /// The player's time for a move
        #[arg(long, default_value_t = 50)]
        millis: u64,
    },
}

#[derive(Debug, clap::Args)]
pub struct Source {
    /// Record files, or .jsonl files
    #[arg(required = true)]
    games: Vec<PathBuf>,
    /// Use only one position in so many
    #[arg(long, default_value_t = 1, value_parser = clap::value_parser!(u32).range(1..))]
    every: u32,
}

/// For each game, in how many positions a player found the move, and how many it was shown.
#[derive(Default)]
struct Agreement(Vec<(u32, u32)>);

pub fn run(command: Command) -> Result<()> {
    match command {
        Command::Train { source, schedule, out } => super::write(&out, &train(&source, schedule)?),
        Command::Blend { source, weights, out } => {
            let bytes = std::fs::read(&weights).with_context(|| format!("cannot read {}", weights.display()))?;
            let packed =
                Packed::new(&bytes).with_context(|| format!("{} does not fit the network", weights.display()))?;
            super::write(&out, (serde_json::to_string(&blend::fit(&choices(&source, packed)?))? + "\n").as_bytes())
        }
        Command::Score { source, player, part, bare, millis } => {
            let (mut player, mut agreement) = (Player::new(&player, games::OPEN_RULES.parse()?)?, Agreement::default());
            let mut thinking = Duration::ZERO;
            source.each_turn(&games::read(&source.games)?, part, UNSCORED_PLIES, |index, game, played| {
                let shown = if bare { Game::new(*game.position(), *game.rules()) } else { game.clone() };
                let asked = Instant::now();
                agreement.add(index, player.choose(&shown, Duration::from_millis(millis), 0)? == played);
                thinking += asked.elapsed();
                Ok(())
            })?;
            println!("{agreement}, {:.1?} a move", thinking / agreement.totals().1);
            Ok(())
        }
    }
}

fn train(source: &Source, schedule: Schedule) -> Result<Vec<u8>> {
    let games = games::read(&source.games)?;
    let examples = |part: Part, from: usize| {
        let mut examples = Vec::new();
        let described = source.each_turn(&games, part, from, |_, game, played| {
            examples.extend(Example::new(game, played));
            Ok(())
        });
        described.map(|()| examples)
    };
    let validation = examples(Part::Validation, UNSCORED_PLIES)?;
    let (mut training, mut trainer) = (examples(Part::Training, 0)?, Trainer::new());
    for epoch in 1..=schedule.epochs {
        let loss = trainer.epoch(&mut training, schedule);
        let (held_out, found) = train::assess(&trainer.weights, &validation, true);
        println!("epoch {epoch}: loss {loss:.3}, in validation {held_out:.3} with {:.1}% found", 100.0 * found);
    }
    Ok(trainer.weights.bytes())
}

/// The blending games' positions in which the move played was one of several candidates.
fn choices(source: &Source, weights: Packed) -> Result<Vec<Choice>> {
    let (mut engine, mut choices) = (Engine::new(1), Vec::new());
    source.each_turn(&games::read(&source.games)?, Part::Blending, UNSCORED_PLIES, |_, game, played| {
        let candidates = engine.candidates(game, &Limits::default(), weights);
        let played = candidates.iter().position(|it| it.finding.best == played).filter(|_| candidates.len() > 1);
        choices.extend(played.map(|played| Choice { candidates, played }));
        Ok(())
    })?;
    Ok(choices)
}

impl Source {
    /// Visits the positions of one part that come after so many plies, each with its game's index and the move played.
    fn each_turn(
        &self,
        games: &[RealGame],
        part: Part,
        plies: usize,
        mut visit: impl FnMut(usize, &Game, Move) -> Result<()>,
    ) -> Result<()> {
        let (mut rng, mut is_empty) = (fastrand::Rng::with_seed(0), true);
        for (index, real) in games.iter().filter(|game| game.part() == part).enumerate() {
            real.each_turn(|game, played| {
                // Some games go on after two passes, which end a game under any card.
                if game.plies().len() < plies || game.outcome().is_some() || rng.u32(..self.every) > 0 {
                    return Ok(());
                }
                is_empty = false;
                visit(index, game, played)
            })?;
        }
        ensure!(!is_empty, "the files hold too few games: the {part:?} part has no position");
        Ok(())
    }
}

impl Agreement {
    fn add(&mut self, game: usize, is_found: bool) {
        self.0.resize(game + 1, (0, 0));
        self.0[game] = (self.0[game].0 + u32::from(is_found), self.0[game].1 + 1);
    }

    fn totals(&self) -> (u32, u32) {
        self.0.iter().fold((0, 0), |all, game| (all.0 + game.0, all.1 + game.1))
    }
}

/// The margin is half the 95% interval. A game's positions are not independent, so games are the samples.
impl fmt::Display for Agreement {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (found, shown) = self.totals();
        let share = f64::from(found) / f64::from(shown);
        let squares: f64 = self.0.iter().map(|game| (f64::from(game.0) - share * f64::from(game.1)).powi(2)).sum();
        let (margin, games) = (1.96 * squares.sqrt() / f64::from(shown), self.0.iter().filter(|it| it.1 > 0).count());
        write!(f, "{:.1}% ± {:.1} of {shown} positions from {games} games", 100.0 * share, 100.0 * margin)
    }
}
