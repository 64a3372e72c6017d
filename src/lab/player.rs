//! The players of a match: this engine at some level, or another program over UCI.

use std::io::{BufRead, BufReader, Write};
use std::path::Path;
use std::process::{Child, ChildStdin, ChildStdout, Command, Stdio};
use std::time::Duration;

use anyhow::{Context, Result, ensure};

use super::weights;
use crate::engine::{Engine, Level, wire};
use crate::janggi::{Game, Move, Rules};

/// Each player's table, in megabytes.
const HASH: usize = 16;

pub enum Player {
    Own(Box<Engine>, Level),
    Other(Program),
}

pub struct Program {
    child: Child,
    input: ChildStdin,
    output: BufReader<ChildStdout>,
}

impl Player {
    /// Reads a level, `weights:FILE` or `uci:COMMAND`.
    pub fn new(name: &str, rules: Rules) -> Result<Player> {
        let (path, level): (Option<&Path>, Option<Level>) = match name.split_once(':') {
            Some(("uci", command)) => {
                return Program::start(command, rules)
                    .map(Player::Other)
                    .with_context(|| format!("cannot run {command}"));
            }
            Some(("weights", path)) => (Some(Path::new(path)), Some(Level::TOP)),
            _ => (None, name.parse().ok().and_then(Level::new)),
        };
        let level: Level = level.with_context(|| format!("{name:?} is not a level, weights:FILE or uci:COMMAND"))?;
        Ok(Player::Own(Box::new(Engine::with_network(HASH, weights(path)?)), level))
    }

    pub fn new_game(&mut self) -> Result<()> {
        match self {
            Player::Own(..) => Ok(()),
            Player::Other(program) => program.ask("ucinewgame\nisready", "readyok").map(drop),
        }
    }

    pub fn choose(&mut self, game: &Game, time: Duration, seed: u64) -> Result<Move> {
        match self {
            Player::Own(engine, level) => Ok(engine.play(game, *level, time, seed).context("the game is over")?.best),
            Player::Other(program) => program.choose(game, time),
        }
    }
}

impl Program {
    fn start(command: &str, rules: Rules) -> Result<Program> {
        let mut words = command.split_whitespace();
        let mut process: Command = Command::new(words.next().context("the command is empty")?);
        let mut child: Child = process.args(words).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn()?;
        let (input, output) = child.stdin.take().zip(child.stdout.take()).context("it has no pipes")?;
        let mut program: Program = Program { child, input, output: BufReader::new(output) };
        program.ask("uci", "uciok")?;
        // A program ignores the options that it lacks.
        for (name, value) in
            [("UCI_Variant", "janggi".into()), ("Hash", HASH.to_string()), ("Rules", rules.to_string())]
        {
            writeln!(program.input, "setoption name {name} value {value}")?;
        }
        Ok(program)
    }

    /// The program gets the whole game, and `searchmoves` keeps it to what our rules allow.
    fn choose(&mut self, game: &Game, time: Duration) -> Result<Move> {
        let (mut earlier, mut played): (Game, String) = (game.rewound(0), String::new());
        for ply in game.plies() {
            played = played + " " + &wire::write(&earlier, ply.played);
            earlier.replay(ply.played)?;
        }
        let legal: Vec<String> = game.legal_moves().into_iter().map(|chosen| wire::write(game, chosen)).collect();
        let position: String = format!("position fen {} - - 0 1 moves{played}", game.start());
        let go: String = format!("go movetime {} searchmoves {}", time.as_millis(), legal.join(" "));
        let answer: String = self.ask(&format!("{position}\n{go}"), "bestmove")?;
        let chosen: Option<Move> = answer.split_whitespace().nth(1).and_then(|text| wire::read(game, text));
        chosen.filter(|&it| game.judge(it).is_ok()).with_context(|| format!("{} after {position}", answer.trim()))
    }

    /// Sends lines, and returns the first line of the answer that starts with `awaited`.
    fn ask(&mut self, lines: &str, awaited: &str) -> Result<String> {
        self.input.write_all(format!("{lines}\n").as_bytes())?;
        loop {
            let mut line: String = String::new();
            ensure!(self.output.read_line(&mut line)? > 0, "the program ended before saying {awaited}");
            if line.starts_with(awaited) {
                return Ok(line);
            }
        }
    }
}

impl Drop for Program {
    fn drop(&mut self) {
        // It may have ended already.
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}
