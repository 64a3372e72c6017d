//! The engine over the Universal Chess Interface, for GUIs and match runners.

use std::io::{self, BufRead, Write};
use std::str::{FromStr, SplitWhitespace};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, PoisonError};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use anyhow::{Context, Result, anyhow, bail};

use crate::engine::{Engine, Finding, Limits, value, wire};
use crate::janggi::{BySide, Game, Move, Position, Rules, Side};

const DEFAULT_HASH: usize = 16;
const LARGEST_HASH: usize = 4096;
/// Kept back on the clock for the way to the GUI.
const OVERHEAD: Duration = Duration::from_millis(30);

/// Serves standard input until `quit` or its end.
pub fn run() -> Result<()> {
    serve(io::stdin().lock(), Output(Arc::new(Mutex::new(io::stdout()))))
}

fn serve(input: impl BufRead, output: Output) -> Result<()> {
    let rules: Rules = Rules::default();
    let mut session: Session = Session {
        output,
        rules,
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
    hash: usize,
    /// None after a faulty `position`, so that no other position is searched in its stead.
    game: Option<Game>,
    /// Made when first needed, and away while it thinks.
    engine: Option<Engine>,
    thinking: Option<Thinking>,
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
        match words.next() {
            None | Some("debug" | "ponderhit") => {}
            Some("uci") => self.output.say(&format!(
                "id name janggi-bot {}\nid author the janggi-bot developers\n\
                 option name Hash type spin default {DEFAULT_HASH} min 1 max {LARGEST_HASH}\n\
                 option name Rules type string default {}\n\
                 option name UCI_Variant type combo default janggi var janggi\nuciok",
                env!("CARGO_PKG_VERSION"),
                Rules::default(),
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
                self.game = Some(read_game(words, self.rules)?);
            }
            Some("go") => self.go(words).inspect_err(|_| self.output.say("bestmove (none)"))?,
            Some(other) => bail!("unknown command {other:?}"),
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
            "rules" => {
                self.rules = value.parse()?;
                self.game = self.game.take().and_then(|old| {
                    let mut game: Game = Game::new(*old.start(), self.rules);
                    old.plies().iter().all(|ply| game.replay(ply.played).is_ok()).then_some(game)
                });
            }
            "uci_variant" if value == "janggi" => {}
            "uci_variant" => bail!("the only variant is janggi; set Rules for house rules"),
            _ => bail!("unknown option {name:?}"),
        }
        Ok(())
    }

    fn renew(&mut self) -> Result<()> {
        self.finish(false)?;
        self.engine = Some(Engine::new(self.hash));
        Ok(())
    }

    fn go(&mut self, words: SplitWhitespace) -> Result<()> {
        self.finish(false)?;
        let game: Game = self.game.clone().context("there is no position")?;
        let (limits, endless): (Limits, bool) = read_limits(words, &game)?;
        let mut engine: Engine = self.engine.take().unwrap_or_else(|| Engine::new(self.hash));
        let (output, stop): (Output, Arc<AtomicBool>) = (self.output.clone(), Arc::clone(&limits.stop));
        let thread: JoinHandle<Engine> = thread::spawn(move || {
            let started: Instant = Instant::now();
            let report = |finding: &Finding| output.say(&info(&game, finding, started.elapsed()));
            let best: Option<Move> = engine.search(&game, &limits, report).map(|finding| finding.best);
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

/// Reads `startpos` or `fen FEN`, then `moves`. The GUI is the referee, so only movement and check are judged.
fn read_game(mut words: SplitWhitespace, rules: Rules) -> Result<Game> {
    let head: Vec<&str> = words.by_ref().take_while(|&word| word != "moves").collect();
    let start: Position = match head.as_slice() {
        ["startpos"] => Position::start(BySide::default(), rules.handicap),
        ["fen", fen @ ..] => fen.join(" ").parse()?,
        _ => bail!("expected: position startpos|fen FEN [moves ...]"),
    };
    let mut game: Game = Game::new(start, rules);
    for text in words {
        game.replay(read_move(&game, text)?).with_context(|| format!("{text} cannot be played"))?;
    }
    Ok(game)
}

fn read_move(game: &Game, text: &str) -> Result<Move> {
    wire::read(game, text).with_context(|| format!("{text:?} is not a move"))
}

/// The limits of a `go`, and whether it waits for `stop`.
fn read_limits(words: SplitWhitespace, game: &Game) -> Result<(Limits, bool)> {
    let (mut limits, mut words) = (Limits::default(), words.peekable());
    let (mut clocks, mut increments): (BySide<Option<Duration>>, BySide<Duration>) = Default::default();
    let (mut moves_to_go, mut bounded, mut infinite): (u32, bool, bool) = (25, false, false);
    while let Some(word) = words.next() {
        let side: Side = if word.starts_with('w') { Side::Cho } else { Side::Han };
        // A GUI may report a clock that has run below zero.
        let millis = |text: Option<&str>| number(word, text).map(|ms: i64| Duration::from_millis(ms.max(0) as u64));
        match word {
            "depth" => limits.depth = number::<u64>(word, words.next())?.try_into().unwrap_or(u8::MAX),
            "nodes" => limits.nodes = number(word, words.next())?,
            "movetime" => limits.time = Some(millis(words.next())?),
            "wtime" | "btime" => clocks[side] = Some(millis(words.next())?),
            "winc" | "binc" => increments[side] = millis(words.next())?,
            "movestogo" => moves_to_go = number::<u32>(word, words.next())?.max(1),
            "infinite" => infinite = true,
            "searchmoves" => {
                while let Some(text) = words.next_if(|text| Move::from_uci(text).is_some()) {
                    let chosen: Move = read_move(game, text)?;
                    limits.moves.push(chosen);
                }
                if !game.legal_moves().iter().any(|legal| limits.moves.contains(legal)) {
                    bail!("none of the searchmoves is legal");
                }
            }
            _ => bail!("go does not know {word:?}"),
        }
        bounded |= matches!(word, "depth" | "nodes");
    }
    let mover: Side = game.position().turn();
    if let Some(clock) = clocks[mover] {
        let usable: Duration = clock.saturating_sub(OVERHEAD) * 3 / 4;
        let share: Duration = usable / moves_to_go + increments[mover] * 3 / 4;
        limits.enough_time = Some(share * 3 / 4);
        limits.time = Some((share * 3).min(usable).min(limits.time.unwrap_or(Duration::MAX)));
    }
    let endless: bool = infinite || !(bounded || limits.time.is_some());
    Ok((limits, endless))
}

fn number<T: FromStr>(name: &str, text: Option<&str>) -> Result<T> {
    text.and_then(|text| text.parse().ok()).with_context(|| format!("{name} needs a number"))
}

fn info(game: &Game, finding: &Finding, elapsed: Duration) -> String {
    let score: String = match value::moves_to_mate(finding.value) {
        Some(moves) => format!("mate {moves}"),
        // A soldier, which is worth two points, counts as a pawn.
        None => format!("cp {}", finding.value * 50 / value::POINT),
    };
    let (Finding { depth, nodes, .. }, best) = (finding, wire::write(game, finding.best));
    let speed: u128 = u128::from(*nodes) * 1_000_000 / elapsed.as_micros().max(1);
    format!("info depth {depth} score {score} nodes {nodes} nps {speed} time {} pv {best}", elapsed.as_millis())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn talk(script: &str) -> String {
        let said = Arc::new(Mutex::new(Vec::new()));
        serve(script.as_bytes(), Output(said.clone())).unwrap();
        String::from_utf8(said.lock().unwrap().clone()).unwrap()
    }

    fn best(script: &str) -> String {
        talk(script).lines().find_map(|line| line.strip_prefix("bestmove ")).unwrap().to_owned()
    }

    #[test]
    fn introduces_itself() {
        let said = talk("uci\r\nisready\nquit\nisready\n");
        assert!(said.contains("option name Rules") && said.contains("option name Hash"));
        assert!(said.ends_with("uciok\nreadyok\n"));
    }

    #[test]
    fn every_kind_of_go_ends_in_a_legal_move() {
        let game = crate::janggi::tests::game("", "standard", "i4h4");
        for go in
            ["depth 2", "nodes 300", "movetime 5", "wtime 9999999 btime 50 binc 1", "btime -3", "infinite\nstop", ""]
        {
            let text = best(&format!("setoption name Hash value 1\nposition startpos moves i4h4\ngo {go}\n"));
            assert!(game.legal_moves().contains(&wire::read(&game, &text).unwrap()), "{go}");
        }
    }

    #[test]
    fn keeps_to_searchmoves() {
        assert_eq!(best("go searchmoves a1a2 depth 2"), "a1a2");
        assert_eq!(best("go depth 2 searchmoves e2e2"), "e2e2");
    }

    #[test]
    fn the_rules_decide_what_the_generals_point_twice_does() {
        let position = "position fen 4k4/9/9/9/9/9/9/9/4K4/R8 w";
        assert_eq!(best(&format!("{position}\ngo depth 1")), "e2e2");
        assert_ne!(best(&format!("{position}\nsetoption name Rules value friendly\ngo depth 1")), "e2e2");
        assert_eq!(best(&format!("{position} moves e2e2\ngo depth 1")), "(none)");
        assert_eq!(best("position startpos moves e2e2\ngo depth 1"), "e9e9");
    }

    #[test]
    fn announces_mate() {
        let said = talk("position fen 3k5/R8/9/9/9/9/9/9/9/1R3K3 w\ngo depth 3");
        assert!(said.contains("score mate "), "{said}");
    }

    #[test]
    fn names_each_fault_and_goes_on() {
        for (line, cause) in [
            ("dance", "unknown command"),
            ("setoption name Hash value 0", "Hash must be"),
            ("setoption name Rules value bikjang=maybe", "bikjang cannot be"),
            ("position fen 9/9 w", "10 rows"),
            ("position startpos moves a1a9", "a1a9 cannot be played"),
            ("position startpos moves 한", "is not a move"),
            ("go depth x", "depth needs a number"),
            ("go searchmoves a1a9", "none of the searchmoves"),
        ] {
            let said = talk(&format!("{line}\nisready"));
            assert!(said.contains(cause) && said.ends_with("readyok\n"), "{said}");
        }
        assert_eq!(best("position startpos moves a1a9\ngo depth 1"), "(none)");
    }
}
