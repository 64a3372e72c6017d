//! Fits the weights by which a question gets its page of help, and scores them on other questions.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow};

use crate::words::pages::{Choice, Topic, fitted};

#[derive(Debug, clap::Args)]
pub struct Options {
    /// Lines of a question, a tab, and a page's name or "unknown"
    #[arg(long, default_value = "src/words/pages/classifier/examples.tsv")]
    examples: PathBuf,
    #[arg(long, default_value = "src/words/pages/classifier/weights.bin")]
    out: PathBuf,
    /// Files like the examples, on which to list the new weights' misses. A line may allow "page|page"
    #[arg(long, num_args = 1..)]
    score: Vec<PathBuf>,
}

pub fn run(options: &Options) -> Result<()> {
    let weights = fitted(&read(&options.examples)?).map_err(|line| anyhow!(line))?;
    fs::write(&options.out, &weights).with_context(|| format!("cannot write {}", options.out.display()))?;
    options.score.iter().try_for_each(|path| score(&weights, path))
}

/// To open no page is right only for a question that is labelled `unknown`.
fn score(weights: &[u8], path: &Path) -> Result<()> {
    let lines = read(path)?;
    let mut right = 0;
    for line in lines.lines() {
        let (question, pages) = line.split_once('\t').with_context(|| format!("no tab in: {line}"))?;
        let choice = Choice::by_weights(weights, question);
        let got = choice.topic().as_ref().map_or("unknown".to_owned(), Topic::to_string);
        if pages.split('|').any(|page| page == got) {
            right += 1;
        } else {
            println!("{line}\t{choice:?}");
        }
    }
    println!("{}: {right} of {}", path.display(), lines.lines().count());
    Ok(())
}

fn read(path: &Path) -> Result<String> {
    fs::read_to_string(path).with_context(|| format!("cannot read {}", path.display()))
}
