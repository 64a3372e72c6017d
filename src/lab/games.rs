//! People's games, read from record files or JSON lines, and their split into parts.

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use serde::Deserialize;

use crate::engine::openings;
use crate::janggi::{Game, Move, Position, Rules, Side};
use crate::record;

/// People play under many house rules, so their games are judged by movement and check alone.
pub const OPEN_RULES: &str = "bikjang=off repetition=off limit=none";
/// Games that stand alike after so many plies fall into the same part, so that no copy of a test game is trained on.
const TELLING_PLIES: usize = 30;

pub struct RealGame {
    pub game: Game,
    pub ending: Ending,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    Won(Side),
    Drawn,
    Unknown,
}

/// What a game is used for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum Part {
    /// 91% of the games, which the network learns from
    Training,
    /// 3%, on which the network is weighed against the search
    Blending,
    /// 3%, for choices between methods
    Validation,
    /// 3%, for the final figure alone
    Test,
}

#[derive(Deserialize)]
struct JsonGame {
    start: String,
    moves: String,
    winner: Option<String>,
}

/// Reads `.jsonl` files and record files. A game that occurs again is left out.
pub fn read(paths: &[PathBuf]) -> Result<Vec<RealGame>> {
    let mut games = Vec::new();
    for path in paths {
        games.extend(read_file(path).with_context(|| format!("cannot read {}", path.display()))?);
    }
    let mut seen = HashSet::new();
    games.retain(|it| seen.insert((it.game.start().key(), Vec::from_iter(it.moves()))));
    ensure!(!games.is_empty(), "the files hold no game");
    Ok(games)
}

fn read_file(path: &Path) -> Result<Vec<RealGame>> {
    let (bytes, rules) = (std::fs::read(path)?, OPEN_RULES.parse()?);
    if path.extension().is_some_and(|extension| extension == "jsonl") {
        let lines = (1..).zip(str::from_utf8(&bytes)?.trim_start_matches('\u{feff}').lines());
        let read = |(number, line)| RealGame::from_json(line, rules).with_context(|| format!("line {number}"));
        return lines.filter(|(_, line)| !line.trim().is_empty()).map(read).collect();
    }
    let read = |record: record::Record| {
        let drawn = if record.is_drawn() { Ending::Drawn } else { Ending::Unknown };
        let moves = record.game.plies().iter().map(|ply| ply.played);
        RealGame::new(*record.game.start(), rules, moves, record.winner().map_or(drawn, Ending::Won))
    };
    record::read(&bytes)?.map(read).collect()
}

/// A hash that a position shares with its mirror image.
pub fn mirrorless_key(position: &Position) -> u64 {
    position.key().min(openings::mirrored(position).key())
}

impl RealGame {
    fn new(start: Position, rules: Rules, moves: impl Iterator<Item = Move>, ending: Ending) -> Result<RealGame> {
        let mut game = Game::new(start, rules);
        for played in moves {
            game.replay(played).with_context(|| format!("{played} cannot be played"))?;
        }
        Ok(RealGame { game, ending })
    }

    fn from_json(line: &str, rules: Rules) -> Result<RealGame> {
        let JsonGame { start, moves, winner } = serde_json::from_str(line)?;
        let ending = match winner.as_deref() {
            Some("cho") => Ending::Won(Side::Cho),
            Some("han") => Ending::Won(Side::Han),
            Some("draw") => Ending::Drawn,
            None => Ending::Unknown,
            Some(other) => bail!("the winner is cho, han, draw or null, not {other:?}"),
        };
        let read = |text| Move::from_uci(text).with_context(|| format!("{text:?} is not a move"));
        let moves: Vec<Move> = moves.split_whitespace().map(read).collect::<Result<_>>()?;
        RealGame::new(start.parse()?, rules, moves.into_iter(), ending)
    }

    pub fn moves(&self) -> impl Iterator<Item = Move> {
        self.game.plies().iter().map(|ply| ply.played)
    }

    /// Its part, which depends on its own moves alone.
    pub fn part(&self) -> Part {
        match mirrorless_key(self.game.rewound(TELLING_PLIES).position()) % 100 {
            0..3 => Part::Test,
            3..6 => Part::Validation,
            6..9 => Part::Blending,
            _ => Part::Training,
        }
    }

    /// Visits the game as it stood before each move, with that move.
    pub fn each_turn(&self, mut visit: impl FnMut(&Game, Move) -> Result<()>) -> Result<()> {
        let mut game = self.game.rewound(0);
        for played in self.moves() {
            visit(&game, played)?;
            game.replay(played)?;
        }
        Ok(())
    }
}
