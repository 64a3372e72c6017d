//! Matches: each opening is played twice, with the sides swapped.

use std::collections::BTreeMap;
use std::fmt;
use std::time::{Duration, Instant};

use anyhow::Result;

use super::opening;
use super::player::Player;
use crate::engine::{Engine, Level};
use crate::janggi::{Game, Move, Outcome, Rules, Side};

#[derive(Debug, clap::Args)]
pub struct Terms {
    /// The number of openings; each gives two games
    #[arg(long, default_value_t = 100, value_parser = clap::value_parser!(u32).range(1..))]
    pairs: u32,
    /// Each side's time for a move
    #[arg(long, default_value_t = 50, value_parser = clap::value_parser!(u64).range(1..))]
    millis: u64,
    /// The second player gets so many times that time
    #[arg(long, default_value_t = 1, value_parser = clap::value_parser!(u32).range(1..))]
    odds: u32,
    /// Stop once a sequential test tells a gain of so many Elo from none, with 5% of error either way
    #[arg(long)]
    sprt: Option<f64>,
    /// The number of varied plies that each opening has after its random setups
    #[arg(long, default_value_t = 6)]
    plies: usize,
    #[arg(long, default_value = "bikjang=always")]
    rules: Rules,
    #[arg(long, default_value_t = 0)]
    seed: u64,
}

/// The log-likelihood ratio at which either error is 5%: ln 19.
const DECISIVE: f64 = 2.944;
/// The variance of fewer pairs is too uncertain to test with.
const FEWEST_PAIRS: u32 = 20;

/// A match's results, as the first player sees them.
#[derive(Default)]
pub struct Tally {
    /// The score of each game. An opening's two are neighbours.
    pub scores: Vec<f64>,
    /// By the reason that games ended: wins, draws and losses.
    endings: BTreeMap<&'static str, [u32; 3]>,
    /// Each player's time and number of moves.
    thinking: [(Duration, u32); 2],
}

/// Plays each level against the one below.
pub fn ladder(terms: &Terms) -> Result<()> {
    for level in 2..=Level::TOP.get() {
        let tally: Tally = play([&level.to_string(), &(level - 1).to_string()], terms)?;
        println!("level {level} against {}: {tally}", level - 1);
    }
    Ok(())
}

pub fn play(names: [&str; 2], terms: &Terms) -> Result<Tally> {
    let mut players: [Player; 2] = [Player::new(names[0], terms.rules)?, Player::new(names[1], terms.rules)?];
    let (mut opener, mut tally): (Engine, Tally) = (Engine::new(1), Tally::default());
    let mut rng: fastrand::Rng = fastrand::Rng::with_seed(terms.seed);
    for pair in 1..=terms.pairs {
        let start: Game = opening(&mut opener, terms.rules, terms.plies, 80, &mut rng)?;
        for first in Side::ALL {
            let (mut game, seed): (Game, u64) = (start.clone(), rng.u64(..));
            players.iter_mut().try_for_each(Player::new_game)?;
            let outcome: Outcome = loop {
                if let Some(outcome) = game.outcome() {
                    break outcome;
                }
                let (mover, asked): (usize, Instant) = (usize::from(game.position().turn() != first), Instant::now());
                let chosen: Move =
                    players[mover].choose(&game, Duration::from_millis(terms.millis) * [1, terms.odds][mover], seed)?;
                tally.thinking[mover].0 += asked.elapsed();
                tally.thinking[mover].1 += 1;
                game.play(chosen)?;
            };
            tally.add(outcome, first);
        }
        let evidence =
            terms.sprt.map(|elo| tally.evidence(elo)).filter(|it| it.abs() >= DECISIVE && pair >= FEWEST_PAIRS);
        if let Some(evidence) = evidence {
            println!("SPRT {}: log-likelihood ratio {evidence:.2}", if evidence > 0.0 { "passed" } else { "failed" });
            break;
        }
        if pair % 10 == 0 && pair < terms.pairs {
            eprintln!("{} games: {:.1}%", tally.scores.len(), 100.0 * tally.score());
        }
    }
    Ok(tally)
}

impl Tally {
    fn add(&mut self, outcome: Outcome, side: Side) {
        let column: usize = outcome.winner.map_or(1, |winner| if winner == side { 0 } else { 2 });
        self.scores.push([1.0, 0.5, 0.0][column]);
        self.endings.entry(outcome.reason.name()).or_default()[column] += 1;
    }

    pub fn score(&self) -> f64 {
        self.scores.iter().sum::<f64>() / self.scores.len() as f64
    }

    /// Half the width of the 95% interval.
    pub fn margin(&self) -> f64 {
        1.96 * self.variance().sqrt()
    }

    /// The log-likelihood ratio of a gain of `elo` against none, by the normal approximation.
    pub fn evidence(&self, elo: f64) -> f64 {
        let better = 1.0 / (1.0 + 10_f64.powf(-elo / 400.0));
        (better - 0.5) * (2.0 * self.score() - better - 0.5) / (2.0 * self.variance().max(1e-9))
    }

    /// Of the score. An opening's two games are not independent, so pairs are the samples.
    fn variance(&self) -> f64 {
        let (pairs, score) = (self.scores.len() as f64 / 2.0, self.score());
        let squares: f64 = self.scores.chunks(2).map(|pair| (pair.iter().sum::<f64>() / 2.0 - score).powi(2)).sum();
        squares / (pairs - 1.0).max(1.0) / pairs
    }
}

impl fmt::Display for Tally {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "{:.1}% ± {:.1} over {} games", 100.0 * self.score(), 100.0 * self.margin(), self.scores.len())?;
        for (reason, [wins, draws, losses]) in &self.endings {
            writeln!(f, "  {reason}: {wins} won, {draws} drawn, {losses} lost")?;
        }
        let [first, second] = self.thinking.map(|(time, moves)| time.as_secs_f64() * 1000.0 / f64::from(moves.max(1)));
        write!(f, "  mean time a move: {first:.1} ms against {second:.1} ms")
    }
}
