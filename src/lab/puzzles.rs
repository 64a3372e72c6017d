//! Finds puzzles in games between the engine's levels, and proves them.

use std::fmt::Write as _;
use std::path::PathBuf;
use std::time::{Duration, Instant};

use anyhow::{Context, Result};

use super::opening;
use crate::engine::puzzle::proof::{Prover, Stand};
use crate::engine::{Engine, Level, Limits, MatePuzzle, value};
use crate::janggi::{Bikjang, Game, Move, Position, Rules};

#[derive(Debug, clap::Args)]
pub struct Options {
    /// Where to write the puzzles
    out: PathBuf,
    /// How many to find of each length, from one move to four
    #[arg(long, default_value_t = 100)]
    each: usize,
    #[arg(long, default_value_t = 0)]
    seed: u64,
}

const LONGEST: u8 = 4;

pub fn run(options: &Options) -> Result<()> {
    let (mut engine, mut rng) = (Engine::new(4), fastrand::Rng::with_seed(options.seed));
    let (mut found, mut games, started): (Vec<MatePuzzle>, usize, Instant) = (Vec::new(), 0, Instant::now());
    while found.len() < options.each * usize::from(LONGEST) {
        let mut candidates: Vec<(Position, u8)> = mates_in_a_game(&mut engine, &mut rng)?;
        games += 1;
        // Half of each length go to each side, and a game gives one puzzle, so that none gives another away.
        candidates.retain(|&(position, moves)| {
            let alike = found.iter().filter(|it| it.moves == moves);
            let same_side: usize = alike.clone().filter(|it| it.position.turn() == position.turn()).count();
            alike.count() < options.each
                && 2 * same_side < options.each
                && found.iter().all(|it| it.position != position)
        });
        found.extend(candidates.into_iter().find_map(|(position, moves)| prove(position, moves)));
    }
    rng.shuffle(&mut found);
    let mut text: String = String::new();
    for puzzle in &found {
        writeln!(text, "{}\t{}\t{}", puzzle.position, puzzle.moves, puzzle.key)?;
    }
    println!("{} puzzles from {games} games in {} s", found.len(), started.elapsed().as_secs());
    std::fs::write(&options.out, text).with_context(|| format!("cannot write {}", options.out.display()))
}

/// Plays a game, and returns the positions where the search saw a short mate, with its length.
fn mates_in_a_game(engine: &mut Engine, rng: &mut fastrand::Rng) -> Result<Vec<(Position, u8)>> {
    let mut game: Game = opening(engine, Rules { bikjang: Bikjang::Off, ..Rules::default() }, 8, 200, rng)?;
    let weaker: Level = Level::new(rng.u8(3..=5)).context("no such level")?;
    let (stronger_moves, mut mates): (usize, Vec<(Position, u8)>) = (rng.usize(..2), Vec::new());
    while game.outcome().is_none() {
        let chosen: Option<Move> = if game.plies().len() % 2 == stronger_moves {
            engine.search(&game, &Limits { nodes: 3000, ..Limits::default() }).map(|finding| {
                let moves: Option<u8> = value::moves_to_mate(finding.value).and_then(|moves| moves.try_into().ok());
                mates.extend(moves.filter(|&moves| moves <= LONGEST).map(|moves| (*game.position(), moves)));
                finding.best
            })
        } else {
            engine.play(&game, weaker, Duration::MAX, rng.u64(..)).map(|thought| thought.best)
        };
        game.play(chosen.context("the engine has no move")?)?;
    }
    Ok(mates)
}

/// The puzzle, if exactly one move mates in `moves` and none sooner, whether or not bikjang applies.
pub fn prove(position: Position, moves: u8) -> Option<MatePuzzle> {
    if position.in_check() || position.generals_face() {
        return None;
    }
    let only_key = |bikjang: Bikjang| {
        let mut prover: Prover = Prover::new(Rules { bikjang, ..Rules::default() }, false, u64::MAX);
        let stand = Stand::from(&MatePuzzle::start(position));
        if moves > 1 && prover.mates(&stand, moves - 1) {
            return None;
        }
        let mut keys = prover.keys(&stand, moves);
        keys.next().filter(|_| keys.next().is_none())
    };
    let key: Move = only_key(Bikjang::Off).filter(|&key| only_key(Bikjang::Always) == Some(key))?;
    let puzzle: MatePuzzle = MatePuzzle { position, moves, key, checks_only: false };
    let mut shown: Position = position;
    let faces = |played: Move| {
        shown.play_unchecked(played);
        shown.generals_face()
    };
    (!puzzle.solution().into_iter().any(faces)).then_some(puzzle)
}
