//! The engine's games against itself, which are all that its evaluation learns from.

use std::fmt::Write as _;
use std::fs::File;
use std::io::Write as _;
use std::path::PathBuf;
use std::time::{Duration, Instant};

use anyhow::{Context, Result};

use super::{opening, weights};
use crate::engine::value::{self, Value};
use crate::engine::{Engine, Limits};
use crate::janggi::{Bikjang, Game, Move, Position, Preset, Rules, Side};

#[derive(Debug, clap::Args)]
pub struct Options {
    /// The file that games are added to, one a line
    games: PathBuf,
    /// How long to play
    #[arg(long, default_value_t = 600)]
    seconds: u64,
    /// The nodes after which a move's search begins no new depth
    #[arg(long, default_value_t = 800)]
    nodes: u64,
    /// Weights to play with instead of the embedded ones
    #[arg(long)]
    weights: Option<PathBuf>,
    #[arg(long, default_value_t = 0)]
    seed: u64,
}

/// A game with the search's value before each move.
#[derive(Debug, PartialEq)]
pub struct Record {
    pub start: Position,
    pub rules: Rules,
    /// Cho's score: 0, 0.5 or 1.
    pub result: f32,
    /// The opening's moves have no value.
    pub moves: Vec<(Move, Option<Value>)>,
}

/// A game is stopped once its value has been beyond this for some plies.
const HOPELESS: Value = 1100;

pub fn run(options: &Options) -> Result<()> {
    let file = File::options().create(true).append(true).open(&options.games);
    let mut file: File = file.with_context(|| format!("cannot open {}", options.games.display()))?;
    let mut engine: Engine = Engine::with_network(1, weights(options.weights.as_deref())?);
    let mut rng: fastrand::Rng = fastrand::Rng::with_seed(options.seed);
    let (started, mut games, mut plies): (Instant, usize, usize) = (Instant::now(), 0, 0);
    while started.elapsed() < Duration::from_secs(options.seconds) {
        let record: Record = play(&mut engine, options.nodes, &mut rng)?;
        file.write_all(record.line().as_bytes())?;
        (games, plies) = (games + 1, plies + record.moves.len());
    }
    println!("{games} games, {plies} plies");
    Ok(())
}

pub fn play(engine: &mut Engine, nodes: u64, rng: &mut fastrand::Rng) -> Result<Record> {
    let rules: Rules = match rng.u8(..10) {
        0 => Rules { limit: Some(200), ..Preset::Friendly.rules() },
        1 | 2 => Rules::default(),
        _ => Rules { bikjang: Bikjang::Always, ..Rules::default() },
    };
    let mut game: Game = opening(engine, rules, rng.usize(4..24), 250, rng)?;
    let mut moves: Vec<(Move, Option<Value>)> = game.plies().iter().map(|ply| (ply.played, None)).collect();
    let mut limits: Limits = Limits { enough_nodes: nodes, nodes: 8 * nodes, ..Limits::default() };
    let (mut streak, mut result): (u8, f32) = (0, 0.5);
    while streak < 6 {
        // An odd move now and then shows the network the positions that a search must refute.
        limits.seed = rng.u64(..);
        limits.whim = if rng.u8(..16) == 0 { 100 } else { 0 };
        let Some(finding) = engine.search(&game, &limits) else { break };
        let for_cho: Value = if game.position().turn() == Side::Cho { finding.value } else { -finding.value };
        streak = if finding.value.abs() > HOPELESS { streak + 1 } else { 0 };
        result = value::chances(for_cho).round();
        moves.push((finding.best, Some(finding.value)));
        game.play(finding.best)?;
    }
    if let Some(outcome) = game.outcome() {
        result = outcome.winner.map_or(0.5, |winner| f32::from(winner == Side::Cho));
    }
    Ok(Record { start: *game.start(), rules, result, moves })
}

impl Record {
    /// The FEN, the rules, the result and the moves as `i4h4:12`, with tabs between the four.
    pub fn line(&self) -> String {
        let mut line: String = format!("{}\t{}\t{}\t", self.start, self.rules, self.result);
        for (played, value) in &self.moves {
            let _ = write!(line, "{played}:{} ", value.map(|value| value.to_string()).unwrap_or_default());
        }
        line + "\n"
    }

    pub fn read(line: &str) -> Option<Record> {
        let [start, rules, result, moves]: [&str; 4] = line.split('\t').collect::<Vec<&str>>().try_into().ok()?;
        let read_move = |text: &str| {
            let (played, value): (&str, &str) = text.split_once(':')?;
            Some((Move::from_uci(played)?, value.parse().ok()))
        };
        Some(Record {
            start: start.parse().ok()?,
            rules: rules.parse().ok()?,
            result: result.parse().ok()?,
            moves: moves.split_whitespace().map(read_move).collect::<Option<_>>()?,
        })
    }
}
