//! Counts what people played from each position, in the format that [`openings`] reads.

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashMap, HashSet};
use std::path::PathBuf;

use anyhow::Result;

use super::games::{self, Ending, RealGame};
use crate::engine::openings::{self, Results};
use crate::janggi::{Move, Position};

#[derive(Debug, clap::Args)]
pub struct Options {
    /// Record files, or .jsonl files
    #[arg(required = true)]
    games: Vec<PathBuf>,
    /// A position is kept if at least so many games went on from it
    #[arg(long, default_value_t = 20)]
    least: u32,
    #[arg(long)]
    out: PathBuf,
}

pub fn run(options: &Options) -> Result<()> {
    let text = count(&games::read(&options.games)?, options.least);
    println!("{} positions", text.lines().count());
    super::write(&options.out, text.as_bytes())
}

pub fn count(games: &[RealGame], least: u32) -> String {
    let mut reached: HashMap<u64, u32> = HashMap::new();
    games.iter().flat_map(first_visits).for_each(|(key, ..)| *reached.entry(key).or_default() += 1);

    let mut counts: BTreeMap<String, BTreeMap<String, Results>> = BTreeMap::new();
    for game in games {
        for (_, position, played) in first_visits(game).filter(|(key, ..)| reached[key] >= least) {
            let (fen, is_mirrored) = openings::filed_as(&position);
            let [plain, twin] = [played, openings::mirrored_move(played)].map(|played| played.to_string());
            let is_symmetric = openings::mirrored(&position) == position;
            let filed = if is_mirrored || (is_symmetric && twin > plain) { twin } else { plain };
            let results = counts.entry(fen).or_default().entry(filed).or_default();
            match game.ending {
                Ending::Won(side) => results.won[side] += 1,
                Ending::Drawn => results.drawn += 1,
                Ending::Unknown => results.unknown += 1,
            }
        }
    }
    counts.into_iter().map(|(fen, moves)| line(&fen, moves)).collect()
}

/// Each position of a game with the move played there, and a key that its mirror image shares. A position that the game
/// returns to counts once.
fn first_visits(game: &RealGame) -> impl Iterator<Item = (u64, Position, Move)> {
    let (mut position, mut seen) = (*game.game.start(), HashSet::new());
    game.moves().filter_map(move |played| {
        let (before, key) = (position, games::mirrorless_key(&position));
        position.play_unchecked(played);
        seen.insert(key).then_some((key, before, played))
    })
}

fn line(fen: &str, moves: BTreeMap<String, Results>) -> String {
    let mut moves = Vec::from_iter(moves);
    moves.sort_by_key(|(_, results)| Reverse(results.games()));
    let write =
        |(played, Results { won, drawn, unknown })| format!("{played}:{},{},{drawn},{unknown}", won.cho, won.han);
    format!("{fen}\t{}\n", Vec::from_iter(moves.into_iter().map(write)).join(" "))
}
