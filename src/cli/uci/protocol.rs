//! Reads the arguments of `position` and `go`, and writes `info` lines.

use std::str::{FromStr, SplitWhitespace};
use std::time::Duration;

use anyhow::{Context, Result, bail};

use crate::engine::value::{self, DECISION, Value};
use crate::engine::{Finding, Limits, wire};
use crate::janggi::{BySide, Game, Move, Position, Reason, Rules, Side};

/// This much of the clock is kept for the answer to reach the GUI.
const OVERHEAD: Duration = Duration::from_millis(30);
/// A search for a mate that has no other limit gives up after so many nodes.
const MATE_NODES: u64 = 10_000_000;

pub struct Go {
    pub limits: Limits,
    /// Whether it waits for `stop`.
    pub endless: bool,
    /// The length of the mate that is looked for.
    pub mate: Option<u8>,
    /// The words that were not understood. The protocol has an engine pass over them.
    pub skipped: Vec<String>,
}

/// Reads `startpos` or `fen FEN`, then `moves`. The GUI is the referee, so only movement and check are judged.
pub fn read_game(mut words: SplitWhitespace, rules: Rules) -> Result<Game> {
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

pub fn read_go(words: SplitWhitespace, game: &Game) -> Result<Go> {
    let (mut limits, mut words) = (Limits::default(), words.peekable());
    let (mut clocks, mut increments): (BySide<Option<Duration>>, BySide<Duration>) = Default::default();
    let (mut moves_to_go, mut bounded, mut infinite): (u32, bool, bool) = (25, false, false);
    let (mut mate, mut skipped) = (None, Vec::new());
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
            "mate" => mate = Some(number::<u64>(word, words.next())?.clamp(1, 50) as u8),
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
            _ => skipped.push(word.to_owned()),
        }
        bounded |= matches!(word, "depth" | "nodes");
    }
    if let Some(moves) = mate {
        limits.depth = limits.depth.min(2 * moves + 8);
        limits.nodes = if bounded || limits.time.is_some() { limits.nodes } else { MATE_NODES };
        bounded = true;
    }
    let mover: Side = game.position().turn();
    if let Some(clock) = clocks[mover] {
        let usable: Duration = clock.saturating_sub(OVERHEAD) * 3 / 4;
        let share: Duration = usable / moves_to_go + increments[mover] * 3 / 4;
        limits.enough_time = Some(share * 3 / 4);
        limits.time = Some((share * 3).min(usable).min(limits.time.unwrap_or(Duration::MAX)));
    }
    let endless: bool = infinite || !(bounded || limits.time.is_some());
    Ok(Go { limits, endless, mate, skipped })
}

fn number<T: FromStr>(name: &str, text: Option<&str>) -> Result<T> {
    text.and_then(|text| text.parse().ok()).with_context(|| format!("{name} needs a number"))
}

/// The `info` lines that tell what a search has found.
pub fn info(game: &Game, findings: &[Finding], elapsed: Duration) -> String {
    let nodes = findings.iter().map(|finding| finding.nodes).max().unwrap_or_default();
    let (time, speed) = (elapsed.as_millis(), u128::from(nodes) * 1_000_000 / elapsed.as_micros().max(1));
    let line = |(rank, finding): (usize, &Finding)| {
        let mut game = game.clone();
        let moves = Vec::from_iter(finding.moves().map_while(|played| {
            let text = wire::write(&game, played);
            game.replay(played).ok().map(|_| text)
        }));
        let (depth, score, moves) = (finding.depth, score(finding.value), moves.join(" "));
        format!("info depth {depth} multipv {rank} score {score} nodes {nodes} nps {speed} time {time} pv {moves}")
    };
    Vec::from_iter((1..).zip(findings).map(line)).join("\n")
}

/// The `info` line for a game that is over.
pub fn final_info(game: &Game) -> Option<String> {
    let outcome = game.outcome()?;
    let score = match outcome.winner {
        _ if outcome.reason == Reason::Checkmate => "mate 0".to_owned(),
        Some(winner) => score(if winner == game.position().turn() { DECISION } else { -DECISION }),
        None => score(0),
    };
    Some(format!("info depth 0 score {score}"))
}

fn score(value: Value) -> String {
    match value::moves_to_mate(value) {
        Some(moves) => format!("mate {moves}"),
        // A soldier, which is worth two points, counts as a pawn.
        None => format!("cp {}", value * 50 / value::POINT),
    }
}
