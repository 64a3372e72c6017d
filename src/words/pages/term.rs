//! The word that a question asks the meaning of, and whether the help knows it.

use unicode_normalization::UnicodeNormalization;

use super::topic::Topic;

/// Longer ones come before those that end them.
const PARTICLES: [&str; 19] = [
    "이라는게",
    "이라는건",
    "이라는",
    "라는게",
    "라는건",
    "라는",
    "이란",
    "에서",
    "으로",
    "이랑",
    "란",
    "은",
    "는",
    "이",
    "가",
    "을",
    "를",
    "의",
    "도",
];

/// What follows a term in a question about its meaning.
const ASKS_MEANING: &str = "뭐야,뭐예,뭐에,뭐죠,뭐지,뭐임,뭐냐,뭐니,뭐꼬,뭐고,뭐여,뭐요,뭐유,뭐래,뭐당,뭔가,뭔데,뭔디,뭔지,뭡니,무엇,머야,머예,머에,\
                            머임,머꼬,머여,무슨 뜻,무슨뜻,무슨 말,무슨말,무슨 의미,무슨 소리,뭔 뜻,뭔뜻,뭔 말,뭔말,뭔 소리,뭔소리,뜻,어떤 거,어떤 건";

const FILLERS: &str = "장기,장기에서,장기에,장기의,근데,그런데,혹시,도대체,대체,그,저기,게,건,거,것은,것이,말이,말은,말,용어,\
                       what,whats,is,are,does,do,a,an,mean,means,meaning,of,in,janggi,term,word,define,explain";

/// A word without its particle, or an English one without its plural.
pub fn stem(word: &str) -> &str {
    let bare =
        PARTICLES.iter().chain(&["s"]).find_map(|particle| word.strip_suffix(particle).filter(|it| !it.is_empty()));
    bare.unwrap_or(word)
}

/// The term in `농포가 뭐야`, in `what is nongpo`, or in a text that is one word. Of two words, each may be the term.
pub fn asked(words: &[String]) -> Vec<String> {
    let text = words.join(" ");
    let is_english = ["what is ", "whats ", "what are ", "what does ", "meaning of ", "define "]
        .iter()
        .any(|opening| text.starts_with(opening));
    let head = match ASKS_MEANING.split(',').filter_map(|phrase| text.find(phrase)).min() {
        Some(end) => &text[..end],
        None if is_english || (words.len() == 1 && (text.is_ascii() || text.chars().count() <= 4)) => &text,
        None => "",
    };
    let mut terms = Vec::from_iter(head.split_whitespace().filter(|word| !FILLERS.split(',').any(|it| it == *word)));
    match terms[..] {
        // `괜찮은 포진` and `the objective` describe a thing, and do not name it.
        [first, _] if first == "the" || first.ends_with(['은', '는', '한', '운', '인', '된', '의', '할', '을']) => {
            terms.clear()
        }
        // The last of two Korean words is an everyday one, as in `귀마 장단점`.
        [_, _] if !is_english => terms.truncate(1),
        [_] | [_, _] => {}
        _ => terms.clear(),
    }
    terms.into_iter().map(str::to_owned).collect()
}

/// The ways to read a Korean word as two of at least two syllables, as `승리조건` is `승리` and `조건`.
pub fn halves(word: &str) -> impl Iterator<Item = [&str; 2]> {
    let halves = word.char_indices().skip(2).map(|(at, _)| [&word[..at], &word[at..]]);
    halves.filter(|[_, last]| !last.is_ascii() && last.chars().nth(1).is_some())
}

/// Whether a word is one of a topic's names with a slip in it, or holds one.
pub fn resembles(word: &str, topic: Topic) -> bool {
    topic.names().filter(|name| name.chars().nth(if name.is_ascii() { 3 } else { 1 }).is_some()).any(|name| {
        let slips = if name.is_ascii() && name.len() > 6 { 2 } else { 1 };
        word.contains(name) || strsim::osa_distance(&sounds(word), &sounds(name)) <= slips
    })
}

/// Its jamo, with those that people mix up made one.
pub fn sounds(text: &str) -> String {
    let plain = |jamo: char| match jamo {
        // The tense consonants are each one after their plain ones.
        'ᄁ' | 'ᄄ' | 'ᄈ' | 'ᄊ' | 'ᄍ' => char::from_u32(u32::from(jamo) - 1).unwrap_or(jamo),
        'ᅢ' | 'ᅤ' | 'ᅨ' => 'ᅦ',
        'ᅫ' | 'ᅰ' => 'ᅬ',
        'ᆻ' => 'ᆺ',
        _ => jamo,
    };
    text.nfd().map(plain).collect()
}
