//! Rules inside a `startgroup` link, which holds at most 64 letters, digits, `_` and `-`. Links are saved and passed
//! on, so the format is kept: `r1` or `r2`, then each value's first letters in the order of the keys.

use crate::janggi::{Key, Rules};

/// Each format, and how many of the keys it has. Links are in chats, so a later rule needs another format.
const FORMATS: [(&str, usize); 2] = [("r1_", 9), ("r2_", 12)];
const KEYS: [Key; 12] = [
    Key::Pass,
    Key::Bikjang,
    Key::Finish,
    Key::Repetition,
    Key::Limit,
    Key::Undo,
    Key::Hints,
    Key::Clock,
    Key::Handicap,
    Key::Floor,
    Key::Settle,
    Key::Shuttle,
];

/// In the first format that can hold them.
pub fn write(rules: &Rules) -> String {
    let (format, count) = FORMATS[usize::from(KEYS[FORMATS[0].1..].iter().any(|&key| rules.shows(key)))];
    let values = Vec::from_iter(KEYS[..count].iter().map(|&key| shortened(key, &rules.value(key))));
    format!("{format}{}", values.join("_"))
}

pub fn is_link(payload: &str) -> bool {
    FORMATS.iter().any(|(format, _)| payload.starts_with(format))
}

pub fn read(payload: &str) -> Option<Rules> {
    let (values, count) =
        FORMATS.into_iter().find_map(|(format, count)| Some((payload.strip_prefix(format)?, count)))?;
    let mut parts = values.split('_');
    KEYS[..count].iter().try_fold(Rules::default(), |rules, &key| {
        let part = parts.next()?;
        let listed = key.choices().into_iter().find(|choice| shortened(key, choice[0]) == part);
        rules.with(key, &listed.map_or_else(|| part.replace('-', "+"), |choice| choice[0].to_owned()))
    })
}

fn shortened(key: Key, value: &str) -> String {
    match key {
        Key::Clock | Key::Handicap => value.replace('+', "-"),
        _ => value.chars().take(2).collect(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::janggi::tests::random_rules;

    #[test]
    fn every_card_fits_a_link_and_comes_back() {
        for seed in 0..300 {
            let mut rules = random_rules(&mut fastrand::Rng::with_seed(seed));
            if seed % 2 == 0 {
                rules = rules.changed("clock=180m+10x300s").unwrap();
            }
            let payload = write(&rules);
            assert!(payload.len() <= 64 && payload.bytes().all(|it| it.is_ascii_alphanumeric() || b"_-".contains(&it)));
            assert_eq!(read(&payload), Some(rules));
        }
        assert_eq!(read("r1_fr_al_po_on_10_of_of_20m-3x40s_none"), "tournament limit=100".parse().ok());
        assert_eq!(write(&Rules::default()), "r1_fr_af_po_on_20_as_of_none_none");
        assert_eq!(read("r2_fr_of_po_of_20_as_of_5m-3s_none_10_qu_ba"), "kakao clock=5m+3s".parse().ok());
        assert_eq!(read("r1_fr_al"), None);
    }
}
