//! `show`, `perft` and `card`, which need only the rules and no running bot.

use std::fs;
use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::Context;
use serde_json::{Value, json};

use crate::bot::position_picture;
use crate::features::card::posts::card_picture;
use crate::janggi::{BySide, Game, Move, Point, Position, Rules, Score};
use crate::record;
use crate::text::Lang;

#[derive(clap::Args)]
pub struct ShowArgs {
    #[command(flatten)]
    start: Start,
    /// Print one JSON object: fen, legal, check, score and outcome
    #[arg(long)]
    json: bool,
    /// Also draw the board to this file
    #[arg(long, value_name = "FILE")]
    png: Option<PathBuf>,
    /// The moves to play, such as 7978, 12마33, i1i4 or pass
    #[arg(value_name = "MOVE")]
    moves: Vec<String>,
}

pub fn show(args: ShowArgs) -> anyhow::Result<()> {
    let mut game: Game = args.start.game()?;
    for (number, text) in (1_usize..).zip(&args.moves) {
        let place = || format!("ply {number} ({text:?})");
        let chosen: Move = game.read(text).with_context(place)?;
        game.play(chosen).with_context(place)?;
    }
    if let Some(path) = &args.png {
        let picture: Vec<u8> = pictures::png(&position_picture(&game));
        fs::write(path, picture).with_context(|| format!("cannot write {}", path.display()))?;
    }
    let mut out = io::stdout().lock();
    Ok(if args.json { writeln!(out, "{}", as_json(&game)) } else { describe(&game, &mut out) }?)
}

/// Where a game starts, and under which rules.
#[derive(clap::Args)]
struct Start {
    /// The position to start from [default: both elephants inside]
    #[arg(long)]
    fen: Option<String>,
    /// House rules, such as "friendly limit=100" [default: standard]
    #[arg(long)]
    rules: Option<String>,
}

impl Start {
    fn game(&self) -> anyhow::Result<Game> {
        let rules: Rules = self.rules.as_deref().unwrap_or_default().parse().context("bad --rules")?;
        let start: Position = match &self.fen {
            Some(fen) => fen.parse().context("bad --fen")?,
            None => Position::start(BySide::default(), rules.handicap),
        };
        Ok(Game::new(start, rules))
    }
}

fn as_json(game: &Game) -> Value {
    let scores: BySide<Score> = game.position().scores();
    json!({
        "fen": game.position(),
        "legal": game.legal_moves().iter().map(Move::to_string).collect::<Vec<String>>(),
        "check": game.position().in_check(),
        "score": {"cho": scores.cho.points(), "han": scores.han.points()},
        "outcome": game.outcome(),
    })
}

/// The board has Cho's pieces in Hangul and Han's in Hanja, each two cells wide.
fn describe(game: &Game, out: &mut impl Write) -> io::Result<()> {
    let position: &Position = game.position();
    write!(out, "   1  2  3  4  5  6  7  8  9")?;
    for point in Point::all() {
        if point.column() == 0 {
            write!(out, "\n{} ", (point.row() + 1) % 10)?;
        }
        match position.piece_at(point) {
            Some(piece) => write!(out, " {}", record::letter(piece))?,
            None => write!(out, " . ")?,
        }
    }
    let scores: BySide<Score> = position.scores();
    writeln!(out, "\n\nfen:   {position}\nrules: {}", game.rules())?;
    writeln!(out, "score: cho {}, han {}", scores.cho, scores.han)?;
    if let Some(outcome) = game.outcome() {
        let verdict: String = outcome.winner.map_or("a draw".to_owned(), |side| format!("{} wins", side.name()));
        return writeln!(out, "over:  {verdict} ({})", outcome.reason.name());
    }
    let check: &str = if position.in_check() { ", in check" } else { "" };
    let bikjang: &str = if game.is_bikjang() { ", under bikjang" } else { "" };
    let legal: Vec<String> = game.legal_moves().iter().map(Move::to_string).collect();
    writeln!(out, "turn:  {}{check}{bikjang}\nlegal: {}", position.turn().name(), legal.join(" "))
}

#[derive(clap::Args)]
pub struct PerftArgs {
    /// How many plies each sequence has, at most 12
    // From the start, the count at a greater depth would not fit in 64 bits.
    #[arg(value_parser = clap::value_parser!(u8).range(..=12))]
    depth: u8,
    #[command(flatten)]
    start: Start,
}

pub fn perft(args: PerftArgs) -> anyhow::Result<()> {
    let count: u64 = args.start.game()?.perft(args.depth);
    Ok(writeln!(io::stdout(), "{count}")?)
}

#[derive(clap::Args)]
pub struct CardArgs {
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

pub fn card(args: CardArgs) -> anyhow::Result<()> {
    let rules: Rules = args.rules.parse().context("bad --rules")?;
    let lang: Lang = Lang::from_code(&args.lang).unwrap_or_default();
    let picture: Vec<u8> = pictures::png(&card_picture(lang, rules));
    fs::write(&args.png, picture).with_context(|| format!("cannot write {}", args.png.display()))
}

use crate::dispatch::pictures;
