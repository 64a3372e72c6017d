//! `janggi-bot card`.

use std::path::PathBuf;

use anyhow::Context;

use crate::janggi::Rules;
use crate::text::Lang;
use crate::{present, render};

#[derive(clap::Args)]
pub struct Args {
    /// The house rules, such as "friendly limit=100"
    #[arg(long, default_value = "standard")]
    rules: String,
    /// The card's language
    #[arg(long, default_value = "ko", value_parser = ["ko", "en"])]
    lang: String,
    /// Where to write the picture
    #[arg(long, value_name = "FILE")]
    png: PathBuf,
}

pub fn run(args: Args) -> anyhow::Result<()> {
    let rules: Rules = args.rules.parse().context("bad --rules")?;
    let lang: Lang = Lang::from_code(&args.lang).unwrap_or_default();
    let picture: Vec<u8> = render::png(&present::card_picture(lang, rules));
    std::fs::write(&args.png, picture).with_context(|| format!("cannot write {}", args.png.display()))
}
