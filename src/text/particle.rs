//! Korean particles, which depend on the sound before them. Messages write `{ JOSA($piece, "이/가") }`.

use crate::chat::Html;

/// `markup` and the fitting one of a `pair`, whose first is the form that follows a consonant: `이/가`, `으로/로`.
pub fn attach(markup: &str, pair: &str) -> String {
    const RIEUL: u32 = 8;
    let (after_consonant, after_vowel): (&str, &str) = pair.split_once('/').unwrap_or((pair, pair));
    let last: Option<char> = Html::trusted(markup.to_owned()).plain().chars().rfind(|letter| letter.is_alphanumeric());
    let spoken: Option<char> = last.map(|letter| match letter.to_digit(10) {
        Some(digit) => ['영', '일', '이', '삼', '사', '오', '육', '칠', '팔', '구'][digit as usize],
        None => letter,
    });
    let final_consonant: u32 = match spoken {
        Some(syllable @ '가'..='힣') => (u32::from(syllable) - u32::from('가')) % 28,
        _ => 0,
    };
    let open: bool = final_consonant == 0 || (final_consonant == RIEUL && after_consonant.starts_with("으로"));
    format!("{markup}{}", if open { after_vowel } else { after_consonant })
}

#[cfg(test)]
mod tests {
    use super::attach;

    #[test]
    fn the_particle_follows_the_sound() {
        let cases =
            [("마", "이/가", "마가"), ("상", "을/를", "상을"), ("졸", "으로/로", "졸로"), ("병", "으로/로", "병으로")];
        let numbers = [("83", "으로/로", "83으로"), ("78", "으로/로", "78로"), ("<b>71</b>", "은/는", "<b>71</b>은")];
        for (word, pair, whole) in cases.into_iter().chain(numbers) {
            assert_eq!(attach(word, pair), whole);
        }
    }
}
