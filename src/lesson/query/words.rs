//! The words of a question, in Korean or English.

use crate::janggi::fold;

/// The longest question, in characters, that is read.
const LONGEST: usize = 200;

/// The folded words of a question, without its punctuation.
pub fn words(query: &str) -> Vec<String> {
    let query = fold(&query.chars().take(LONGEST).collect::<String>()).replace(['\'', '’'], "");
    query.split(|letter: char| !letter.is_alphanumeric()).filter(|word| !word.is_empty()).map(str::to_owned).collect()
}

/// Whether the words hold any of these phrases, which have commas between them. Korean ones need no spaces around them.
pub fn holds(words: &[String], phrases: &str) -> bool {
    let spaced = format!(" {} ", words.join(" "));
    let joined = words.concat();
    phrases
        .split(',')
        .any(|phrase| if phrase.is_ascii() { spaced.contains(&format!(" {phrase} ")) } else { joined.contains(phrase) })
}

/// Words that ask what, how or why, so that a yes or a no is no answer.
pub const OPEN_QUESTION: &str = "how,what,whats,why,where,when,which,who,whos,whose,어떻,어떡,어케,어찌,우째,우예,워떻,왜,와안,뭐,뭔,머야,머임,\
                                 무슨,무엇,어디,어데,언제,누가,누구,몇,얼마";

/// Whether a text asks something, with or without a question mark.
pub fn is_question(text: &str) -> bool {
    const ENDINGS: [&str; 17] = [
        "나요",
        "가요",
        "까",
        "까요",
        "니",
        "냐",
        "나",
        "노",
        "는가",
        "인가",
        "는지",
        "돼요",
        "되요",
        "돼",
        "알려줘",
        "모르겠어",
        "모르겠어요",
    ];
    const EXCLAMATIONS: [&str; 7] = ["구나", "더니", "라니", "다니", "니까", "아니", "안돼"];
    let words = words(text);
    let joined = words.concat();
    let starts = ["can", "could", "may", "is", "are", "do", "does", "should", "am"];
    text.contains(['?', '？'])
        || holds(&words, OPEN_QUESTION)
        || words.first().is_some_and(|word| starts.contains(&word.as_str()))
        || (ENDINGS.iter().any(|ending| joined.ends_with(ending))
            && !EXCLAMATIONS.iter().any(|it| joined.ends_with(it)))
}
