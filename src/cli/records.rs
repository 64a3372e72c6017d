//! `janggi-bot records`: replays every game of a `.gib` or PGN file.

use std::fs::File;
use std::io::{self, BufWriter, IsTerminal, Read, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::Context;
use indicatif::ProgressBar;
use serde::Serializer;

use crate::chat::one_line;
use crate::janggi::{Move, Position, Side};
use crate::record::{self, LARGEST_FILE, Record, Records};

/// Work that ends sooner shows no progress bar.
const LONG_WORK: Duration = Duration::from_millis(200);
/// Reading the clock after every game slows a file of very short games.
const GAMES_A_STEP: usize = 32;

#[derive(clap::Args)]
pub struct Args {
    /// A .gib or PGN file, or a list of moves
    file: PathBuf,
    /// Print one JSON object a game: tags, start, moves, fen and error
    #[arg(long)]
    json: bool,
}

pub fn run(args: Args) -> anyhow::Result<()> {
    let mut records: Records = open(&args.file).with_context(|| format!("cannot read {}", args.file.display()))?;
    // On a terminal the lines themselves show the progress, and a bar would break them up.
    let bar: ProgressBar = if io::stdout().is_terminal() { ProgressBar::hidden() } else { ProgressBar::new(100) };
    let (mut games, mut damaged, mut inferred) = (0, 0, 0);
    let mut out = BufWriter::with_capacity(1 << 16, io::stdout().lock());
    while let Some(record) = records.next() {
        games += 1;
        damaged += usize::from(record.damage.is_some());
        inferred += usize::from(record.is_start_inferred);
        if args.json { as_json(&record, &mut out) } else { describe(games, &record, &mut out) }?;
        if games % GAMES_A_STEP == 0 && bar.elapsed() > LONG_WORK {
            bar.set_position((100.0 * records.progress()) as u64);
        }
    }
    bar.finish_and_clear();
    out.flush()?;
    if damaged > 0 {
        writeln!(io::stderr(), "damaged games: {damaged} of {games}")?;
    }
    if inferred > 0 {
        writeln!(io::stderr(), "games whose setups were inferred from their moves: {inferred} of {games}")?;
    }
    Ok(())
}

fn open(path: &Path) -> anyhow::Result<Records> {
    let mut bytes: Vec<u8> = Vec::new();
    File::open(path)?.take(LARGEST_FILE as u64 + 1).read_to_end(&mut bytes)?;
    Ok(record::read(&bytes)?)
}

fn describe(number: usize, record: &Record, out: &mut impl Write) -> io::Result<()> {
    let [cho, han] = Side::ALL.map(|side| record.player(side).map(one_line));
    let [cho, han] = [&cho, &han].map(|name| name.as_deref().unwrap_or("?"));
    let plies: usize = record.game.plies().len();
    write!(out, "game {number}: {cho} - {han}, {plies} {}", if plies == 1 { "ply" } else { "plies" })?;
    if let Some(winner) = record.winner() {
        write!(out, ", {} won", winner.name())?;
    }
    match &record.damage {
        Some(damage) => writeln!(out, ", damaged at {damage}"),
        None => writeln!(out),
    }
}

fn as_json(record: &Record, out: &mut impl Write) -> io::Result<()> {
    let line = GameJson {
        tags: &record.tags,
        start: record.game.start(),
        moves: record.game.plies().iter().map(|ply| ply.played).collect(),
        fen: record.game.position(),
        error: record.damage.as_ref().map(ToString::to_string),
    };
    serde_json::to_writer(&mut *out, &line)?;
    writeln!(out)
}

/// One game as `--json` prints it.
#[derive(serde::Serialize)]
struct GameJson<'a> {
    #[serde(serialize_with = "in_order")]
    tags: &'a [(String, String)],
    start: &'a Position,
    moves: Vec<Move>,
    fen: &'a Position,
    error: Option<String>,
}

fn in_order<S: Serializer>(tags: &[(String, String)], serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_map(tags.iter().map(|(name, value)| (name, value)))
}
