//! What is read from the text itself, since its words may be any at all: punctuation, tone, a title and a reason.

use super::clauses::Tokens;

/// The text cut at its punctuation and at the numbers of a list.
pub fn pieces(text: &str) -> Vec<String> {
    let is_list = text.trim_start().starts_with("1.") || text.trim_start().starts_with("1)");
    let is_number =
        |word: &str| word.strip_suffix(['.', ')']).is_some_and(|it| it.len() == 1 && it.parse::<u8>().is_ok());
    let words = text.replace('\n', " , ");
    let words = words.split_whitespace().map(|word| if is_list && is_number(word) { "," } else { word });
    let letters = Vec::from_iter(Vec::from_iter(words).join(" ").chars());
    let mut pieces = vec![String::new()];
    for (at, &letter) in letters.iter().enumerate() {
        let is_in_number =
            at > 0 && letters[at - 1].is_numeric() && letters.get(at + 1).is_some_and(|it| it.is_numeric());
        match pieces.last_mut() {
            Some(piece) if is_in_number || !",.;!/·•，。、".contains(letter) => piece.push(letter),
            _ => pieces.push(String::new()),
        }
    }
    pieces.iter().map(|piece| piece.trim().to_owned()).filter(|piece| !piece.is_empty()).collect()
}

/// Whether it may be a sigh about a rule, or a plea to another person: `무르기 없음 ㅠㅠ`, `훈수 좀 그만해`. The lexicon
/// cannot tell, since it drops signs and reads these words as fillers or as parts of a rule.
pub fn may_be_complaint(text: &str) -> bool {
    const SIGNS: [&str; 13] = ["ㅠ", "ㅜ", "ㅡㅡ", "..", "…", ";;", ":(", "😢", "😭", "😞", "😡", "😤", "🥲"];
    const KOREAN: [&str; 5] = ["좀", "그만", "제발", "지마", "물러"];
    let text = text.to_lowercase();
    let joined = text.replace(' ', "");
    SIGNS.iter().chain(&KOREAN).any(|part| joined.contains(part))
        || text
            .split(|letter: char| !letter.is_ascii_alphabetic())
            .any(|word| word == "stop" || word.starts_with("ugh"))
}

/// Whether it has a question mark, or begins as an English question does.
pub fn is_question(text: &str) -> bool {
    const OPENINGS: [&str; 14] = [
        "is ", "are ", "do we ", "do you ", "does ", "can we ", "can i ", "could ", "may i ", "may we ", "should ",
        "shall ", "will ", "isn't ",
    ];
    let text = text.trim_start().to_lowercase();
    text.contains(['?', '？']) || OPENINGS.iter().any(|opening| text.starts_with(opening))
}

/// A piece cut after each word that may end a clause, and before each that may begin one.
pub fn clauses(piece: &str) -> Vec<String> {
    let mut clauses = vec![Vec::new()];
    for word in piece.split(' ') {
        if ["and", "but", "그리고"].contains(&word) {
            clauses.push(Vec::new());
            continue;
        }
        clauses.last_mut().into_iter().for_each(|clause| clause.push(word));
        if word.ends_with('고') && !word.ends_with("말고") {
            clauses.push(Vec::new());
        }
    }
    clauses.iter().filter(|words| !words.is_empty()).map(|words| words.join(" ")).collect()
}

/// The pieces as one text, with each sign that has a meaning spelt out, since the scanner drops signs.
pub fn spelt_out(pieces: &[String]) -> String {
    let signs: [(&[char], &str); 5] = [
        (&['+', '＋'], " plus "),
        (&['×', '*', '❌', '❎', '✖', '✗', '✘', '🚫', '⛔', '🙅', '👎'], " x "),
        (&['⭕', '✅', '✔', '🙆'], " o "),
        (&['&'], " and "),
        (&['<', '>', '≠', '≤', '≥', '%', '→'], " sign "),
    ];
    let text = Vec::from_iter(pieces.iter().map(|piece| without_reason(piece))).join(" and ");
    signs.into_iter().fold(text, |text, (signs, word)| text.replace(signs, word))
}

/// Drops a reason, such as `설날이니까` or "because it is late". A reason sets no condition, unless it has a topic that the
/// rule may share, as in `민수는 어리니까`. One that names a rule stays too.
pub fn without_reason(piece: &str) -> String {
    const CAUSES: &[&str] = &[
        "이라",
        "거라",
        "길래",
        "느라",
        "테니",
        "힘드니",
        "모르니",
        "나니",
        "걸리니",
        "해서요",
        "니까",
        "니깐",
        "니까요",
        "으니",
        "하니",
        "되니",
        "쁘니",
        "리니",
        "이니",
        "우니",
        "어지니",
        "라서",
        "아서",
        "어서",
        "워서",
        "려서",
        "아서요",
        "어서요",
        "때문에",
        "므로",
    ];
    const CONDITIONS: [&str; 9] = ["은", "는", "만", "면", "때", "땐", "엔", "한테", "에게"];
    const TIMES: [&str; 7] = ["오늘은", "이번엔", "이번에는", "우리는", "이제는", "요즘은", "장기는"];
    /// Before these, 는 makes a verb describe a noun.
    const NOUNS: [&str; 7] = ["중", "사람", "거", "게", "날", "판", "것"];
    let words = Vec::from_iter(piece.split(' '));
    let ends_in = |word: &str, endings: &[&str]| endings.iter().any(|ending| word.ends_with(ending));
    let mut reason = if let Some(last) = words.iter().position(|word| ends_in(word, CAUSES)) {
        words[..last].iter().rposition(|word| word.ends_with('고')).map_or(0, |at| at + 1)..last + 1
    } else if let Some(first) =
        words.iter().position(|word| ["because", "since"].contains(&word.to_lowercase().as_str()))
    {
        first..words.len()
    } else {
        return piece.to_owned();
    };
    let is_condition = |at: usize| {
        let describes = words.get(at + 1).is_some_and(|next| NOUNS.iter().any(|noun| next.starts_with(noun)));
        ends_in(words[at], &CONDITIONS) && !TIMES.contains(&words[at]) && !(describes && words[at].ends_with('는'))
    };
    // In `빅장은 헷갈리니까 꺼 줘` the reason stands between a rule and its value.
    let read = |words: &[&str]| Tokens::read(&words.join(" "));
    if let Some(topic) = reason.clone().rfind(|&at| words[at].ends_with(['은', '는']))
        && read(&words[reason.start..=topic]).names_a_rule()
        && !read(&words[topic + 1..reason.end]).has_a_value()
        && words.get(reason.end).is_some_and(|next| !read(&[next]).names_a_rule())
        && !read(&words[reason.start..=topic]).has_a_value()
    {
        reason.start = topic + 1;
    }
    let tokens = read(&words[reason.clone()]);
    let has_digit = words[reason.clone()].iter().any(|word| word.contains(char::is_numeric));
    let is_about_rules = tokens.names_a_rule() || tokens.has(&["only", "unless", "points", "agree", "ask", "permit"]);
    if reason.clone().any(is_condition) || has_digit || is_about_rules {
        return piece.to_owned();
    }
    [&words[..reason.start], &words[reason.end..]].concat().join(" ")
}

/// A title that a piece gives, whether it surely is one, and the rest of the piece.
pub fn title(piece: &str) -> Option<(String, bool, String)> {
    const OPENINGS: [&str; 16] = [
        "카드 제목은",
        "카드 이름은",
        "제목은",
        "제목을",
        "제목:",
        "제목 :",
        "제목 ",
        "타이틀은",
        "the title is ",
        "title is ",
        "title:",
        "title it ",
        "set the title to ",
        "name it ",
        "call the card ",
        "title ",
    ];
    const CLOSINGS: [&str; 4] = ["으로", "이라고", "로", "라고"];
    const VERBS: [&str; 8] = ["하", "해", "합", "할", "정", "바꿔", "붙여", "달아"];
    const NAMES: [&str; 9] = ["장기", "대회", "규칙", "배", "리그", "대국", "janggi", "cup", "rules"];
    const QUOTES: [char; 8] = ['"', '\'', '“', '”', '‘', '’', '「', '」'];
    let opens = |opening: &&str| piece.get(..opening.len()).is_some_and(|start| start.eq_ignore_ascii_case(opening));
    let opening = OPENINGS.into_iter().find(opens)?;
    let said = piece[opening.len()..].trim();
    if let Some((title, rest)) = said.strip_prefix(QUOTES).and_then(|quoted| quoted.rsplit_once(QUOTES)) {
        let rest = CLOSINGS.iter().find_map(|closing| rest.strip_prefix(closing)).unwrap_or(rest);
        return Some((title.to_owned(), true, rest.to_owned()));
    }
    let closed = CLOSINGS.iter().find_map(|closing| {
        let (title, rest) = said.split_once(&format!("{closing} "))?;
        VERBS.iter().any(|verb| rest.starts_with(verb)).then_some((title, rest))
    });
    let (title, rest) = closed.unwrap_or((said.strip_suffix("으로").unwrap_or(said), ""));
    let tokens = Tokens::read(title);
    let is_plain = opening.ends_with(':') || NAMES.iter().any(|name| title.to_lowercase().ends_with(name));
    (!title.is_empty() && !tokens.names_a_rule()).then(|| (title.to_owned(), is_plain, rest.to_owned()))
}
