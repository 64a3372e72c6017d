//! Reading the words after `/new` and `/ai`.

use super::study::Source;
use crate::chat::Html;
use crate::engine::Level;
use crate::host::exchange::{Done, Exchange, Stop};
use crate::janggi::{FenError, Key, Position, PositionError, Side, fold};
use crate::text::{Lang, say};

pub(super) const USUAL_LEVEL: u8 = 3;

/// What the words after `/new` or `/ai` ask for.
#[derive(Default)]
pub(super) struct Wishes {
    pub side: Option<Side>,
    pub solo: bool,
    pub level: Option<Level>,
    pub given: Option<Position>,
    pub rules: String,
}

impl Exchange<'_> {
    pub(super) async fn wishes(&mut self, args: &str, against_computer: bool) -> Done<Wishes> {
        let (lang, mut wishes): (Lang, Wishes) = (self.lang(), Wishes::default());
        let line: String = args.split('=').map(str::trim).collect::<Vec<&str>>().join("=");
        let words: Vec<&str> =
            line.split_whitespace().flat_map(|word| word.split(',')).filter(|word| !word.is_empty()).collect();
        let mut words = words.into_iter().peekable();
        while let Some(typed) = words.next() {
            let word: String = fold(typed);
            match word.as_str() {
                "cho" | "초" => wishes.side = Some(Side::Cho),
                "han" | "한" => wishes.side = Some(Side::Han),
                "random" | "랜덤" | "무작위" => wishes.side = fastrand::choice(Side::ALL),
                "solo" | "혼자" => wishes.solo = true,
                "easy" | "쉬움" | "쉽게" if against_computer => wishes.level = Level::new(1),
                "normal" | "보통" if against_computer => wishes.level = Level::new(USUAL_LEVEL),
                "hard" | "어려움" | "어렵게" if against_computer => wishes.level = Level::new(6),
                "fen" | "국면" | "두자" => {}
                _ if Key::read(&word).is_some() => {
                    wishes.rules += &format!("{word} {} ", words.next().unwrap_or_default())
                }
                _ if word.contains('/') => {
                    let fen: String = format!("{typed} {}", words.next_if(|side| side.len() == 1).unwrap_or_default());
                    wishes.given = Some(fen.parse().map_err(|error| bad_fen(lang, error))?);
                    for _ in 0..4 {
                        words.next_if(|field| *field == "-" || field.bytes().all(|digit| digit.is_ascii_digit()));
                    }
                }
                _ if let Some((source, plies)) = Source::with_ply(&word) => {
                    wishes.given = Some(*self.study(source).await?.game.rewound(plies).position());
                }
                _ if against_computer && let Ok(number) = word.trim_end_matches("단계").parse::<i64>() => {
                    let level: Option<Level> = number.try_into().ok().and_then(Level::new);
                    wishes.level = Some(level.ok_or_else(|| say!(lang, "level-unknown", top = Level::TOP.get()))?);
                }
                _ => wishes.rules += &format!("{word} "),
            }
        }
        Ok(wishes)
    }
}

fn bad_fen(lang: Lang, error: FenError) -> Stop {
    let why: Html = match error {
        FenError::Rows(rows) => say!(lang, "fen-rows", rows = rows),
        FenError::RowLength(row) => say!(lang, "fen-row-length", row = row),
        FenError::Letter(letter) => say!(lang, "fen-letter", letter = letter.to_string()),
        FenError::Turn => say!(lang, "fen-turn"),
        FenError::Impossible(PositionError::NoGeneral(side)) => say!(lang, "fen-no-general", side = side),
        FenError::Impossible(PositionError::TooMany(piece)) => {
            say!(lang, "fen-too-many", side = piece.side, piece = piece)
        }
        FenError::Impossible(PositionError::OutsidePalace(piece, point)) => {
            say!(lang, "fen-outside", piece = piece, point = point)
        }
        FenError::Impossible(PositionError::WaitingInCheck(side)) => say!(lang, "fen-waiting-in-check", side = side),
    };
    say!(lang, "fen-refused", why = why).into()
}
