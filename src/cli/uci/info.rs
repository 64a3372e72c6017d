//! The lines that tell what a search has found.

use std::time::Duration;

use crate::engine::value::{self, DECISION, Value};
use crate::engine::{Finding, wire};
use crate::janggi::{Game, Reason};

pub fn lines(game: &Game, findings: &[Finding], elapsed: Duration) -> String {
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

/// The score of a game that is over.
pub fn ending(game: &Game) -> Option<String> {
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
