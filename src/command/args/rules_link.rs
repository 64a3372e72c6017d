//! Rules inside a `startgroup` link, which holds at most 64 letters, digits, `_` and `-`: `r`, and then the first letters
//! of each rule's value. A link with another number of values is out of date.

use crate::janggi::{Key, Rules};

pub fn write(rules: &Rules) -> String {
    format!("r_{}", Key::ALL.map(|key| shortened(key, &rules.value(key))).join("_"))
}

/// Whether it was meant as such a link, even if it cannot be read.
pub fn is_link(payload: &str) -> bool {
    payload.split_once('_').is_some_and(|(format, _)| format.trim_end_matches(char::is_numeric) == "r")
}

pub fn read(payload: &str) -> Option<Rules> {
    let parts: [&str; Key::ALL.len()] = Vec::from_iter(payload.strip_prefix("r_")?.split('_')).try_into().ok()?;
    Key::ALL.into_iter().zip(parts).try_fold(Rules::default(), |rules, (key, part)| {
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
        for old in ["r1_fr_al_po_on_10_of_of_20m-3x40s_none", "r2_fr_of_po_of_20_as_of_5m-3s_none_10_qu_ba", "r_fr_al"]
        {
            assert!(is_link(old) && read(old).is_none(), "{old}");
        }
    }
}
