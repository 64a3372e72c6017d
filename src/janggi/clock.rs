use std::fmt;
use std::time::Duration;

/// The `clock` house rule. It displays as it is typed: `none`, `10m+3x30s`, `5m`, `5m+3s` or `1d`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum TimeControl {
    /// No clock.
    None,
    /// Main time for the whole game, then byoyomi (초읽기): a move made within a period keeps that period.
    Main {
        /// Each player's main time, in minutes.
        minutes: u16,
        /// How many periods follow it.
        periods: u8,
        /// The length of each, in seconds.
        seconds: u16,
    },
    /// The same time for every move, for slow games.
    PerMove {
        /// The time, in hours.
        hours: u16,
    },
    /// Main time, to which each move adds.
    Increment {
        /// Each player's time at the start, in minutes.
        minutes: u16,
        /// What a move adds, in seconds.
        seconds: u16,
    },
}

/// `5m+30s` is one period of byoyomi, so an increment of this many seconds or more is written `5m+inc30s`.
const SHORTEST_PERIOD: u16 = 10;

impl TimeControl {
    /// Reads a folded value. Minutes are main time, hours and days are time a move.
    pub(super) fn read(text: &str) -> Option<TimeControl> {
        let amount = |text: &str, units: &[&str]| -> Option<u16> {
            let digits: &str = units.iter().find_map(|unit| text.strip_suffix(unit))?;
            digits.bytes().all(|digit| digit.is_ascii_digit()).then(|| digits.parse().ok())?
        };
        if matches!(text, "none" | "off" | "없음" | "끔") {
            return Some(TimeControl::None);
        }
        if let Some(hours) =
            amount(text, &["h", "시간"]).or(amount(text, &["d", "일"]).map(|days| days.saturating_mul(24)))
        {
            return (1..=14 * 24).contains(&hours).then_some(TimeControl::PerMove { hours });
        }
        let (main, byoyomi): (&str, Option<&str>) = text.split_once('+').map_or((text, None), |(a, b)| (a, Some(b)));
        let minutes: u16 = amount(main, &["m", "min", "분"]).filter(|&minutes| minutes <= 180)?;
        let Some(byoyomi) = byoyomi else {
            return (minutes > 0).then_some(TimeControl::Main { minutes, periods: 0, seconds: 0 });
        };
        let marked = ["inc", "추가"].iter().find_map(|mark| byoyomi.strip_prefix(mark));
        let added = amount(marked.unwrap_or(byoyomi), &["s", "초"]);
        if let Some(seconds) = added.filter(|&seconds| marked.is_some() || seconds < SHORTEST_PERIOD) {
            return (minutes > 0 && (1..=180).contains(&seconds))
                .then_some(TimeControl::Increment { minutes, seconds });
        }
        let (periods, length): (&str, &str) = byoyomi.split_once(['x', '×', '*', '회', '번']).unwrap_or(("1", byoyomi));
        let periods: u8 = periods.parse().ok().filter(|periods| (1..=10).contains(periods))?;
        let seconds: u16 = amount(length, &["s", "초"]).filter(|seconds| (SHORTEST_PERIOD..=300).contains(seconds))?;
        Some(TimeControl::Main { minutes, periods, seconds })
    }

    /// The main time, the number of periods and their length. Time a move is one period that is never used up.
    pub(crate) fn parts(self) -> Option<(Duration, u8, Duration)> {
        match self {
            TimeControl::None => None,
            TimeControl::Main { minutes, periods, seconds } => {
                Some((Duration::from_mins(minutes.into()), periods, Duration::from_secs(seconds.into())))
            }
            TimeControl::PerMove { hours } => Some((Duration::ZERO, 1, Duration::from_hours(hours.into()))),
            TimeControl::Increment { minutes, .. } => Some((Duration::from_mins(minutes.into()), 0, Duration::ZERO)),
        }
    }

    /// What each move adds to its player's main time.
    pub(crate) fn increment(self) -> Duration {
        Duration::from_secs(if let TimeControl::Increment { seconds, .. } = self { seconds.into() } else { 0 })
    }
}

impl fmt::Display for TimeControl {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            TimeControl::None => f.write_str("none"),
            TimeControl::Main { minutes, periods: 0, .. } => write!(f, "{minutes}m"),
            TimeControl::Main { minutes, periods, seconds } => write!(f, "{minutes}m+{periods}x{seconds}s"),
            TimeControl::PerMove { hours } if hours % 24 == 0 => write!(f, "{}d", hours / 24),
            TimeControl::PerMove { hours } => write!(f, "{hours}h"),
            TimeControl::Increment { minutes, seconds } => {
                write!(f, "{minutes}m+{}{seconds}s", if seconds < SHORTEST_PERIOD { "" } else { "inc" })
            }
        }
    }
}
