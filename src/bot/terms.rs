//! Wording that several features share: the signs of the sides, lengths of time, dates, and faults in a position.

use chrono::{DateTime, Datelike, NaiveDate, NaiveTime};

use super::prelude::*;
use crate::janggi::{FenError, PositionError};

/// How far Korean time is ahead of UTC.
const KOREA: Duration = Duration::from_hours(9);

/// The pieces that count towards a score, the most valuable first.
pub const SCORING: [Role; 6] = [Role::Chariot, Role::Cannon, Role::Horse, Role::Elephant, Role::Guard, Role::Soldier];

/// The sign of a side, which differs in shape as well as colour.
pub fn sign(side: Side) -> &'static str {
    BySide { cho: "🟢", han: "🟥" }[side]
}

/// A length of time in its largest fitting unit, rounded up.
pub fn span(lang: Lang, span: Duration) -> Html {
    let count = |unit: u64| span.as_millis().div_ceil(u128::from(unit) * 1000) as u64;
    match span.as_secs() {
        0..100 => say!(lang, "span-seconds", count = count(1)),
        100..6_000 => say!(lang, "span-minutes", count = count(60)),
        6_000..=172_800 => say!(lang, "span-hours", count = count(3_600)),
        _ => say!(lang, "span-days", count = count(86_400)),
    }
}

/// The day in Korea, as `2026-01-31`.
pub fn date(moment: Timestamp) -> String {
    day_in_korea(moment).to_string()
}

pub fn year_and_month(moment: Timestamp) -> (i32, u32) {
    let day = day_in_korea(moment);
    (day.year(), day.month())
}

/// When a month begins in Korea.
pub fn first_moment(year: i32, month: u32) -> Timestamp {
    let midnight = NaiveDate::from_ymd_opt(year, month, 1).unwrap_or_default().and_time(NaiveTime::MIN);
    Timestamp(midnight.and_utc().timestamp_millis()) - KOREA
}

/// When the day of this moment began in Korea.
pub fn start_of_day(moment: Timestamp) -> Timestamp {
    Timestamp(day_in_korea(moment).and_time(NaiveTime::MIN).and_utc().timestamp_millis()) - KOREA
}

fn day_in_korea(moment: Timestamp) -> NaiveDate {
    DateTime::from_timestamp_millis((moment + KOREA).0).unwrap_or_default().date_naive()
}

pub fn fen_fault(lang: Lang, error: FenError) -> Html {
    match error {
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
    }
}
