//! A player's name as the side that they play: `토끼의 차`, "Rabbit's horse".

use crate::janggi::{BySide, Side, fold};

/// What may follow a name, and shows that it is one.
const POSSESSIVES: [&str; 7] = [" 님의", "님의", " 님", "님", "의", "'s", "’s"];

/// Reads a text in which a player may be named. A name can also be a word of Janggi, such as 코끼리, so one with no
/// possessive after it counts only if the text cannot be read otherwise.
pub fn by_names<T>(text: &str, names: &BySide<String>, read: impl Fn(&str) -> Option<T>) -> Option<T> {
    let renamed = |endings: &[&str]| {
        let folded = format!(" {}", fold(text));
        let mut renamed = folded.clone();
        for side in Side::ALL.into_iter().filter(|&side| !names[side].is_empty() && names[side] != names[!side]) {
            let word = if side == Side::Cho { "cho" } else { "han" };
            for ending in endings {
                renamed = renamed.replace(&format!(" {}{ending}", fold(&names[side])), &format!(" {word} "));
            }
        }
        (renamed != folded).then(|| read(&renamed))?
    };
    renamed(&POSSESSIVES).or_else(|| read(text)).or_else(|| renamed(&[" "]))
}
