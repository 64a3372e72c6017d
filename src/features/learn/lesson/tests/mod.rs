mod exercises;
mod marks;
mod pages;
mod queries;
mod refusals;
mod sheets;
mod spoken;
mod verdicts;

use super::diagram::placement;
use super::*;
use crate::explain::{Meaning, MoveRefusal, Sight, judge, marks, reach, situation, understand, why_mate};
use crate::janggi::{Game, Move, Preset, Written};
use crate::words::pages::{Chapter, Choice, GuidePage, HelpPage, Topic};

fn reader(lang: Lang) -> Reader {
    Reader { lang, faces: Faces::Hanja, rules: Rules::default() }
}

/// Both languages under every preset, and under the card with the longest sentences.
fn readers() -> Vec<Reader> {
    let longest = "pass=stuck bikjang=under-30 clock=180m+10x300s handicap=chariot-cannon hints=on".parse().unwrap();
    let cards = Preset::ALL.map(Preset::rules).into_iter().chain([longest, "bikjang=off pass=off".parse().unwrap()]);
    cards.flat_map(|rules| Lang::ALL.map(|lang| Reader { rules, ..reader(lang) })).collect()
}

/// A game from a placement, or from the start if there is none.
fn game(pieces: &str, rules: &str, moves: &str) -> Game {
    let fen = if pieces.is_empty() { String::new() } else { placement(pieces).to_string() };
    crate::janggi::tests::game(&fen, rules, moves)
}

fn judge_text(lang: Lang, game: &Game, text: &str) -> Result<Move, MoveRefusal> {
    judge(lang, game, Written::read(text), text)
}

fn moves_of(lang: Lang, game: &Game, text: &str) -> Result<Marked, Html> {
    moves(lang, Sight::of(game), &PieceQuery::read(text).unwrap_or(PieceQuery::Unclear))
}

/// After these, 91 to 81 would repeat a position for the third time.
const SHUFFLE: &str = "0181 1121 8191 2111 9181 1121 8191 2111";
