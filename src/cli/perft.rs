//! `janggi-bot perft`: counts move sequences, to check and time the move generator.

use std::io::{self, Write};

use super::show::Start;

#[derive(clap::Args)]
pub struct Args {
    /// How many plies each sequence has, at most 12
    // From the start, the count at a greater depth would not fit in 64 bits.
    #[arg(value_parser = clap::value_parser!(u8).range(..=12))]
    depth: u8,
    #[command(flatten)]
    start: Start,
}

pub fn run(args: Args) -> anyhow::Result<()> {
    let count: u64 = args.start.game()?.perft(args.depth);
    Ok(writeln!(io::stdout(), "{count}")?)
}
