//! The engine over the Universal Chess Interface, for GUIs and match runners.

mod protocol;
#[cfg(test)]
mod tests;

use std::io::{self, BufRead, Write};
use std::str::SplitWhitespace;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, PoisonError};
use std::thread::{self, JoinHandle};
use std::time::Instant;

use anyhow::{Context, Result, anyhow, bail};

use crate::engine::{Engine, Finding, MatePuzzle, value, wire};
use crate::janggi::{Game, Move, Position, Rules};
use protocol::Go;

const DEFAULT_HASH: usize = 16;
const LARGEST_HASH: usize = 4096;
const MOST_LINES: usize = 500;
/// How many moves a proof of mate may try before the ordinary search takes over.
const MATE_FUEL: u64 = 5_000_000;
/// The protocol says to skip any words before one of these. `debug`, `ponderhit` and `register` do nothing.
const COMMANDS: [&str; 10] =
    ["uci", "isready", "stop", "ucinewgame", "setoption", "position", "go", "debug", "ponderhit", "register"];
/// Fairy-Stockfish's variants, and our nearest rules. None of them has a move limit.
const VARIANTS: [(&str, &str); 4] = [
    ("janggi", "standard bikjang=always limit=none"),
    ("janggitraditional", "standard bikjang=always finish=draw limit=none"),
    ("janggimodern", "kakao floor=none settle=now limit=none"),
    ("janggicasual", "standard bikjang=off finish=draw limit=none"),
];

/// Serves standard input until `quit` or its end.
pub fn run() -> Result<()> {
    serve(io::stdin().lock(), Output(Arc::new(Mutex::new(io::stdout()))))
}

fn serve(input: impl BufRead, output: Output) -> Result<()> {
    let rules: Rules = Rules::default();
    let mut session: Session = Session {
        output,
        rules,
        has_own_rules: false,
        lines: 1,
        style: Style::Best,
        hash: DEFAULT_HASH,
        game: Some(Game::new(Position::default(), rules)),
        engine: None,
        thinking: None,
    };
    for line in input.split(b'\n') {
        let line: String = String::from_utf8_lossy(&line.context("cannot read the input")?).into_owned();
        if line.trim() == "quit" {
            return session.finish(true);
        }
        if let Err(fault) = session.obey(line.split_whitespace()) {
            session.output.say(&format!("info string {fault:#}"));
        }
    }
    session.finish(false)
}

struct Session {
    output: Output,
    rules: Rules,
    /// Whether the `Rules` option is set, which no variant then overrides.
    has_own_rules: bool,
    lines: usize,
    style: Style,
    hash: usize,
    /// There is no game after a faulty `position`, so that no other position is searched in its place.
    game: Option<Game>,
    /// The engine is made when it is first needed. During a search, the searching thread has it.
    engine: Option<Engine>,
    thinking: Option<Thinking>,
}

/// Which move `go` answers.
#[derive(Clone, Copy)]
enum Style {
    Best,
    /// The one that a strong amateur would most likely play.
    Human,
}

struct Thinking {
    thread: JoinHandle<Engine>,
    stop: Arc<AtomicBool>,
    /// Whether only `stop` ends it.
    endless: bool,
}

#[derive(Clone)]
struct Output(Arc<Mutex<dyn Write + Send>>);

impl Session {
    fn obey(&mut self, mut words: SplitWhitespace) -> Result<()> {
        let command = words.find(|word| {
            let is_known = COMMANDS.contains(word);
            if !is_known {
                self.output.say(&format!("info string skipping the unknown command {word:?}"));
            }
            is_known
        });
        match command {
            Some("uci") => self.output.say(&format!(
                "id name janggi-bot {}\nid author the janggi-bot developers\n\
                 option name Hash type spin default {DEFAULT_HASH} min 1 max {LARGEST_HASH}\n\
                 option name MultiPV type spin default 1 min 1 max {MOST_LINES}\n\
                 option name Rules type string default {}\n\
                 option name Style type combo default best var best var human\n\
                 option name UCI_Variant type combo default janggi var {}\nuciok",
                env!("CARGO_PKG_VERSION"),
                Rules::default(),
                VARIANTS.map(|variant| variant.0).join(" var "),
            )),
            Some("isready") => {
                // Making the table takes a moment, which should not come off the clock.
                if self.engine.is_none() && self.thinking.is_none() {
                    self.renew()?;
                }
                self.output.say("readyok");
            }
            Some("stop") => self.finish(true)?,
            Some("ucinewgame") => self.renew()?,
            Some("setoption") => self.set_option(words)?,
            Some("position") => {
                self.game = None;
                self.game = Some(protocol::read_game(words, self.rules)?);
            }
            Some("go") => self.go(words).inspect_err(|_| self.output.say("bestmove (none)"))?,
            _ => {}
        }
        Ok(())
    }

    fn set_option(&mut self, words: SplitWhitespace) -> Result<()> {
        let words: Vec<&str> = words.collect();
        let ["name", name, "value", value @ ..] = words.as_slice() else {
            bail!("expected: setoption name NAME value VALUE");
        };
        let value: String = value.join(" ");
        match name.to_lowercase().as_str() {
            "hash" => {
                let hash: Option<usize> = value.parse().ok().filter(|hash| (1..=LARGEST_HASH).contains(hash));
                self.hash = hash.with_context(|| format!("Hash must be 1 to {LARGEST_HASH}, not {value:?}"))?;
                self.renew()?;
            }
            "multipv" => {
                let lines = value.parse().ok().filter(|lines| (1..=MOST_LINES).contains(lines));
                self.lines = lines.with_context(|| format!("MultiPV must be 1 to {MOST_LINES}, not {value:?}"))?;
            }
            "rules" => {
                self.set_rules(value.parse()?);
                self.has_own_rules = true;
            }
            "style" => {
                self.style = match value.to_lowercase().as_str() {
                    "best" => Style::Best,
                    "human" => Style::Human,
                    _ => bail!("Style must be best or human, not {value:?}"),
                };
            }
            "uci_variant" => {
                let variant = VARIANTS.into_iter().find(|variant| variant.0 == value);
                let (_, rules) = variant.with_context(|| format!("{value:?} is no variant of Janggi"))?;
                if !self.has_own_rules {
                    self.set_rules(rules.parse()?);
                }
            }
            _ => bail!("unknown option {name:?}"),
        }
        Ok(())
    }

    fn set_rules(&mut self, rules: Rules) {
        self.rules = rules;
        self.game = self.game.take().and_then(|old| {
            let mut game = Game::new(*old.start(), rules);
            old.plies().iter().all(|ply| game.replay(ply.played).is_ok()).then_some(game)
        });
    }

    fn renew(&mut self) -> Result<()> {
        self.finish(false)?;
        self.engine = Some(Engine::new(self.hash));
        Ok(())
    }

    fn go(&mut self, words: SplitWhitespace) -> Result<()> {
        self.finish(false)?;
        let game: Game = self.game.clone().context("there is no position")?;
        let is_infinite = words.clone().any(|word| word == "infinite");
        let Go { mut limits, endless, mate, skipped } = protocol::read_go(words, &game)?;
        // The human style needs no limit to come to an end.
        let endless = endless && (is_infinite || matches!(self.style, Style::Best));
        skipped.iter().for_each(|word| self.output.say(&format!("info string skipping {word:?}")));
        limits.lines = self.lines;
        let mut engine: Engine = self.engine.take().unwrap_or_else(|| Engine::new(self.hash));
        let (output, stop): (Output, Arc<AtomicBool>) = (self.output.clone(), Arc::clone(&limits.stop));
        let style = self.style;
        let thread: JoinHandle<Engine> = thread::spawn(move || {
            let started: Instant = Instant::now();
            let report = |findings: &[Finding]| output.say(&protocol::info(&game, findings, started.elapsed()));
            let proved = mate.filter(|_| limits.moves.is_empty()).and_then(|moves| prove(&game, moves));
            let findings = match (proved, style) {
                (Some(finding), _) => {
                    report(std::slice::from_ref(&finding));
                    vec![finding]
                }
                (None, Style::Best) => engine.lines(&game, &limits, report),
                (None, Style::Human) => {
                    let findings = engine.imitate(&game, &limits);
                    if !findings.is_empty() {
                        report(&findings);
                    }
                    findings
                }
            };
            protocol::final_info(&game).inspect(|score| output.say(score));
            let best: Option<Move> = findings.first().map(|finding| finding.best);
            while endless && !limits.stop.load(Ordering::Relaxed) {
                thread::park();
            }
            output.say(&format!("bestmove {}", best.map_or("(none)".into(), |best| wire::write(&game, best))));
            engine
        });
        self.thinking = Some(Thinking { thread, stop, endless });
        Ok(())
    }

    /// Waits for the search, if there is one. It is cut short on demand, or if it would never end.
    fn finish(&mut self, at_once: bool) -> Result<()> {
        if let Some(Thinking { thread, stop, endless }) = self.thinking.take() {
            stop.store(at_once || endless, Ordering::Relaxed);
            thread.thread().unpark();
            self.engine = Some(thread.join().map_err(|_| anyhow!("the search failed"))?);
        }
        Ok(())
    }
}

impl Output {
    fn say(&self, text: &str) {
        // A GUI that has gone also ends the input, and that ends the session.
        let _ = writeln!(self.0.lock().unwrap_or_else(PoisonError::into_inner), "{text}");
    }
}

fn prove(game: &Game, longest: u8) -> Option<Finding> {
    let (puzzle, line) = MatePuzzle::find(game, longest, MATE_FUEL)?;
    let depth = 2 * puzzle.moves - 1;
    let value = value::MATE - value::Value::from(depth);
    Some(Finding { best: puzzle.key, sequel: line[1..].to_vec(), value, depth, nodes: 0 })
}
