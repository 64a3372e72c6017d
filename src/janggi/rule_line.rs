//! House rules as one line of text, in English or Korean: `friendly limit=100`, `친선 빅장=끔`.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use super::{Key, Preset, Rules, TimeControl, fold};

/// Why a line of rules cannot be read.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum RulesError {
    /// This word is neither a preset nor a key.
    #[error("{0:?} is neither a preset nor a rule")]
    UnknownWord(String),
    /// The key has no such value.
    #[error("{} cannot be {:?}", .0.name(), .1)]
    BadValue(Key, String),
}

impl Key {
    /// How it is typed in English.
    pub fn name(self) -> &'static str {
        self.spellings()[0]
    }

    pub(crate) fn read(word: &str) -> Option<Key> {
        Key::ALL.into_iter().find(|key| key.spellings().contains(&word))
    }

    /// Its values in English and Korean. For the clock they are examples.
    pub(crate) fn choices(self) -> Vec<[&'static str; 2]> {
        match self {
            Key::Clock => vec![
                ["none", "없음"],
                ["5m", "5분"],
                ["5m+3s", "5분+3초"],
                ["10m+3x30s", "10분+3x30초"],
                ["20m+3x40s", "20분+3x40초"],
                ["12h", "12시간"],
                ["1d", "1일"],
            ],
            _ => self.values().iter().map(|value| [value.0[0], value.0[1]]).collect(),
        }
    }
}

impl Preset {
    /// English, then Korean.
    pub(crate) fn spellings(self) -> [&'static str; 2] {
        match self {
            Preset::Standard => ["standard", "기본"],
            Preset::Friendly => ["friendly", "친선"],
            Preset::Tournament => ["tournament", "대회"],
            Preset::Kakao => ["kakao", "카카오"],
        }
    }
}

impl Rules {
    /// These rules with a line's changes. A preset resets every key, wherever it stands; `key=value`, `key: value`
    /// or `key value` changes one. Keys and values may have spaces in them, as a card prints them.
    pub fn changed(self, line: &str) -> Result<Rules, RulesError> {
        let line = fold(line).split(['=', ':']).map(str::trim).collect::<Vec<_>>().join("=");
        let phrases = || line.split([' ', ',', '•', '🔸']).filter(|word| !["rules", "규칙"].contains(word));
        let preset = |word: &str| Preset::ALL.into_iter().find(|preset| preset.spellings().contains(&word));
        let mut rules = phrases().rev().find_map(preset).map_or(self, Preset::rules);
        let words = phrases().filter(|word| preset(word).is_none()).flat_map(|word| word.splitn(2, '='));
        let words: Vec<&str> = words.filter(|word| !word.is_empty()).collect();
        let mut rest = words.as_slice();
        while let Some(&first) = rest.first() {
            let key = take_longest(&mut rest, Key::read).ok_or_else(|| RulesError::UnknownWord(first.to_owned()))?;
            let changed = take_longest(&mut rest, |value| rules.with(key, value));
            rules = changed
                .ok_or_else(|| RulesError::BadValue(key, rest.first().copied().unwrap_or_default().to_owned()))?;
        }
        Ok(rules)
    }

    pub(crate) fn with(mut self, key: Key, value: &str) -> Option<Rules> {
        match key {
            Key::Clock => self.clock = TimeControl::read(value)?,
            _ => key.values().iter().find(|known| known.0.contains(&value))?.1(&mut self),
        }
        Some(self)
    }

    /// A key's value as it is typed in English.
    pub(crate) fn value(&self, key: Key) -> String {
        match (key, self.limit) {
            (Key::Clock, _) => self.clock.to_string(),
            (Key::Limit, Some(plies)) => plies.to_string(),
            (Key::Undo, _) if !self.undo => "off".to_owned(),
            (Key::Undo, _) if let Some(count) = self.undo_limit => count.to_string(),
            (Key::Floor, _) if let Some(floor) = self.floor => floor.to_string(),
            _ => {
                let mut names = key.values().iter().map(|value| value.0[0]);
                names.find(|name| self.with(key, name) == Some(*self)).unwrap_or_default().to_owned()
            }
        }
    }

    /// The keys that have a line on the card, in its order. A rule that differs from the nearest preset always has one.
    pub(crate) fn shown_keys(&self) -> Vec<Key> {
        let preset = self.nearest_preset().rules();
        Key::ALL.into_iter().filter(|&key| self.shows(key) || key.differs(self, &preset)).collect()
    }

    /// The keys whose values differ.
    pub(crate) fn differences(&self, other: &Rules) -> Vec<Key> {
        Key::ALL.into_iter().filter(|key| key.differs(self, other)).collect()
    }

    /// The preset that needs the fewest changes to become these rules.
    pub(crate) fn nearest_preset(&self) -> Preset {
        let distance = |preset: &Preset| self.differences(&preset.rules()).len();
        Preset::ALL.into_iter().min_by_key(distance).unwrap_or(Preset::Standard)
    }
}

/// Takes as many of the first words as can be read together.
fn take_longest<T>(words: &mut &[&str], read: impl Fn(&str) -> Option<T>) -> Option<T> {
    const MOST_WORDS: usize = 6;
    let mut counts = (1..=words.len().min(MOST_WORDS)).rev();
    let (count, value) = counts.find_map(|count| Some((count, read(&words[..count].concat())?)))?;
    *words = &words[count..];
    Some(value)
}

/// Reads a line as changes to the standard rules.
impl FromStr for Rules {
    type Err = RulesError;

    fn from_str(line: &str) -> Result<Rules, RulesError> {
        Rules::default().changed(line)
    }
}

/// Writes the nearest preset and what differs from it.
impl fmt::Display for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let preset: Preset = self.nearest_preset();
        f.write_str(preset.spellings()[0])?;
        self.differences(&preset.rules())
            .into_iter()
            .try_for_each(|key| write!(f, " {}={}", key.name(), self.value(key)))
    }
}

impl Serialize for Rules {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl<'de> Deserialize<'de> for Rules {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Rules, D::Error> {
        String::deserialize(deserializer)?.parse().map_err(de::Error::custom)
    }
}
