//! The players of a match: this engine in some manner, a scripted beginner, or another program over UCI.

use std::io::{BufRead, BufReader, Write};
use std::path::Path;
use std::process::{Child, ChildStdin, ChildStdout, Command, Stdio};
use std::time::Duration;

use anyhow::{Context, Result, ensure};

use super::weights;
use crate::engine::level::Ability;
use crate::engine::{Engine, Level, Limits, wire};
use crate::janggi::{Game, Move, Role, Rules};

/// Each player's table, in megabytes.
const HASH: usize = 16;
const NAMES: &str = "a level, beginner, human, ability:JSON, nodes:COUNT, weights:FILE or uci:COMMAND";

pub enum Player {
    Own(Box<Engine>, Level),
    /// A level that is being tried out.
    Trial(Box<Engine>, Ability),
    /// Full strength with so many nodes a move, which plays alike on any machine.
    Counting(Box<Engine>, u64),
    /// The likeliest move of a strong amateur.
    Human(Box<Engine>),
    Beginner,
    Other(Program),
}

pub struct Program {
    child: Child,
    input: ChildStdin,
    output: BufReader<ChildStdout>,
}

impl Player {
    /// Reads one of the [`NAMES`].
    pub fn new(name: &str, rules: Rules) -> Result<Player> {
        let engine = |path: Option<&Path>| weights(path).map(|network| Box::new(Engine::with_network(HASH, network)));
        let unknown = || format!("{name:?} is not {NAMES}");
        Ok(match name.split_once(':') {
            Some(("uci", command)) => {
                Player::Other(Program::start(command, rules).with_context(|| format!("cannot run {command}"))?)
            }
            Some(("weights", path)) => Player::Own(engine(Some(Path::new(path)))?, Level::TOP),
            Some(("ability", json)) => Player::Trial(engine(None)?, serde_json::from_str(json).with_context(unknown)?),
            Some(("nodes", count)) => Player::Counting(engine(None)?, count.parse().with_context(unknown)?),
            None if name == "human" => Player::Human(engine(None)?),
            None if name == "beginner" => Player::Beginner,
            _ => Player::Own(engine(None)?, name.parse().ok().and_then(Level::new).with_context(unknown)?),
        })
    }

    pub fn new_game(&mut self) -> Result<()> {
        match self {
            Player::Other(program) => program.ask("ucinewgame\nisready", "readyok").map(drop),
            _ => Ok(()),
        }
    }

    pub fn choose(&mut self, game: &Game, time: Duration, seed: u64) -> Result<Move> {
        let chosen = match self {
            Player::Own(engine, level) => engine.play(game, *level, time, seed).map(|thought| thought.best),
            Player::Trial(engine, ability) => ability.play(engine, game, time, seed).map(|finding| finding.best),
            Player::Counting(engine, nodes) => {
                engine.search(game, &Limits { nodes: *nodes, ..Limits::default() }).map(|finding| finding.best)
            }
            Player::Human(engine) => engine.imitate(game, &Limits::default()).first().map(|finding| finding.best),
            Player::Beginner => beginners_move(game, seed),
            Player::Other(program) => Some(program.choose(game, time)?),
        };
        chosen.context("the game is over")
    }
}

/// Mates in one, or else takes the dearest piece on offer, or else makes a random step. It passes or accepts bikjang
/// only when it has no step.
fn beginners_move(game: &Game, seed: u64) -> Option<Move> {
    let (position, mut moves) = (game.position(), game.legal_moves());
    fastrand::Rng::with_seed(seed ^ position.key() ^ game.plies().len() as u64).shuffle(&mut moves);
    moves.into_iter().max_by_key(|&chosen| {
        let prize = |(_, to)| position.board().role_at(to).map_or(0, Role::value);
        chosen.ends().map(|ends| (position.after(chosen).is_checkmate(), prize(ends)))
    })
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
