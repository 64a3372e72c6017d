//! A length of time, as `90s`, `7d` or `30초`.

use std::fmt;
use std::ops::RangeInclusive;
use std::time::Duration;

const UNITS: [(&str, u64); 10] = [
    ("s", 1),
    ("초", 1),
    ("m", 60),
    ("분", 60),
    ("h", 3_600),
    ("시간", 3_600),
    ("d", 86_400),
    ("일", 86_400),
    ("w", 604_800),
    ("주", 604_800),
];

/// A length of time as it was typed, which may be empty.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Span(pub String);

impl Span {
    /// The duration, if the text can be read and is within `allowed`.
    pub fn within(&self, allowed: RangeInclusive<Duration>) -> Option<Duration> {
        let length =
            |(unit, seconds): (&str, u64)| Some(u64::from(self.0.strip_suffix(unit)?.parse::<u32>().ok()?) * seconds);
        UNITS.into_iter().find_map(length).map(Duration::from_secs).filter(|length| allowed.contains(length))
    }

    /// Reads `name=span` for any of these names. A name alone gives an empty span.
    pub(super) fn after(word: &str, names: &[&str]) -> Option<Span> {
        let (name, span) = word.split_once('=').unwrap_or((word, ""));
        names.contains(&name).then(|| Span(span.to_owned()))
    }

    pub(super) fn named(&self, name: &str) -> String {
        if self.0.is_empty() { name.to_owned() } else { format!("{name}={self}") }
    }
}

impl fmt::Display for Span {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}
