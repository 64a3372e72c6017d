//! Rules inside a `startgroup` link, which holds at most 64 letters, digits, `_` and `-`. Links are saved and passed
//! on, so the format is kept: `r1`, then each value's first letters in the order of the keys.

use crate::janggi::{Key, Rules};

const FORMAT: &str = "r1";
/// Links of this format are in chats, so it never gets another key. A later rule needs another format.
const KEYS: [Key; 9] = [
    Key::Pass,
    Key::Bikjang,
    Key::Finish,
    Key::Repetition,
    Key::Limit,
    Key::Undo,
    Key::Hints,
    Key::Clock,
    Key::Handicap,
];

pub fn write(rules: &Rules) -> String {
    let values = KEYS.into_iter().map(|key| shortened(key, &rules.value(key)));
    std::iter::once(FORMAT.to_owned()).chain(values).collect::<Vec<String>>().join("_")
}

pub fn read(payload: &str) -> Option<Rules> {
    let mut parts = payload.strip_prefix(FORMAT)?.strip_prefix('_')?.split('_');
    KEYS.into_iter().try_fold(Rules::default(), |rules, key| {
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
        assert_eq!(read("r1_fr_al"), None);
    }
}
