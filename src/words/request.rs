//! Requests and answers. A sentence is one only if it says that and nothing else.

use super::lexicon::Vocabulary;
use super::scan::Sentence;
use super::word::{Ending, Mark, Verb, Wish, Word};

/// A yes or a no.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Reply {
    pub is_yes: bool,
    /// Whether it is a plain 네 or "no", which needs nothing around it to be understood.
    pub is_plain: bool,
    /// What it agrees to or refuses, if it says so: `물러 줄게`.
    pub about: Option<Wish>,
}

/// Words that are no request and no question, but have an answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Courtesy {
    Greeting,
    Thanks,
}

/// How a request is put.
#[derive(Clone, Copy, PartialEq)]
enum Mood {
    /// A noun, or a set phrase: `훈수`, `한 판 더`.
    Bare,
    /// 줘, 주세요, "please".
    Favour,
    /// The speaker will do it, or wants to.
    Own,
    Lets,
    /// 해, 해라, which tell the listener to do it.
    Order,
    /// 까?
    Offer,
}

impl Wish {
    pub fn read(text: &str) -> Option<Wish> {
        let sentence = Sentence::read(text, Vocabulary::Request);
        let words = Vec::from_iter(
            sentence.words.iter().copied().filter(|word| !matches!(word, Word::Mark(_) | Word::Speaker)),
        );
        let (wish, rest) = match words[..] {
            [Word::Wish(wish), ref rest @ ..] => (wish, rest.to_vec()),
            [Word::Favour, Word::Wish(wish)] => (wish, vec![Word::Favour]),
            _ => return None,
        };
        let mood = match *rest.strip_prefix(&[Word::Verb(Verb::Do)]).unwrap_or(&rest) {
            [] | [Word::Ending(Ending::Nominal)] => Mood::Bare,
            [Word::Favour] | [Word::Favour, Word::Ending(Ending::Plain | Ending::Order | Ending::Ask)] => Mood::Favour,
            [Word::Ending(Ending::Will | Ending::State)]
            | [Word::Want, Word::Ending(Ending::Plain | Ending::State)] => Mood::Own,
            [Word::Ending(Ending::Lets)] => Mood::Lets,
            [Word::Ending(Ending::Plain | Ending::Order)] => Mood::Order,
            [Word::Ending(Ending::Ask)] => Mood::Offer,
            _ => return None,
        };
        // `기권?` and `기권할래?` ask the other player.
        let is_shared = matches!(wish, Wish::Draw | Wish::Rematch | Wish::New);
        let may_ask = is_shared || matches!(wish, Wish::Why | Wish::Standings) || mood == Mood::Favour;
        let fits = match wish {
            _ if sentence.has_question_mark && !may_ask => false,
            _ if is_shared => true,
            Wish::Resign | Wish::Pass | Wish::Decline | Wish::TakePart => {
                matches!(mood, Mood::Bare | Mood::Own) || (mood == Mood::Lets && wish != Wish::Resign)
            }
            Wish::Hint | Wish::Solution => matches!(mood, Mood::Bare | Mood::Favour) || rest.contains(&Word::Want),
            Wish::Undo | Wish::Cancel => !matches!(mood, Mood::Order | Mood::Offer),
            _ => mood != Mood::Offer,
        };
        fits.then_some(wish)
    }
}

impl Reply {
    pub fn read(text: &str) -> Option<Reply> {
        let sentence = Sentence::read(text, Vocabulary::Answer);
        let mut reply: Option<Reply> = None;
        for &word in &sentence.words {
            match (word, &mut reply) {
                (Word::Answer(is_yes) | Word::Leaning(is_yes), None) => {
                    reply = Some(Reply { is_yes, is_plain: true, about: None });
                }
                (Word::Answer(is_yes) | Word::Leaning(is_yes), Some(reply)) if reply.is_yes == is_yes => {}
                (Word::Wish(wish), Some(reply)) if reply.about.is_none_or(|it| it == wish) => reply.about = Some(wish),
                (Word::Everyday, _) => {}
                _ => return None,
            }
        }
        let is_plain = sentence.words.iter().all(|word| matches!(word, Word::Answer(_)));
        // `네?` asks what was meant.
        reply.filter(|_| !sentence.has_question_mark).map(|reply| Reply { is_plain, ..reply })
    }
}

impl Courtesy {
    pub fn read(text: &str) -> Option<Courtesy> {
        let mut words = Sentence::read(text, Vocabulary::Request).words;
        words.dedup();
        match words[..] {
            [Word::Greeting] => Some(Courtesy::Greeting),
            [Word::Thanks] => Some(Courtesy::Thanks),
            _ => None,
        }
    }
}

/// Whether someone who has a task open says that they cannot do it.
pub fn is_plea(text: &str) -> bool {
    let words = Sentence::read(text, Vocabulary::Request).words;
    let is_grammar = |word: &Word| matches!(word, Word::Mark(_) | Word::Ending(_) | Word::Favour | Word::Speaker);
    let pleads = |word: &Word| matches!(word, Word::Plea | Word::Wish(Wish::Hint | Wish::Solution));
    matches!(Wish::read(text), Some(Wish::Hint | Wish::Solution))
        || (words.contains(&Word::Plea) && words.iter().all(|word| pleads(word) || is_grammar(word)))
}

/// The number in `1번으로 할게요` or "level 3".
pub fn chosen_number(text: &str) -> Option<u8> {
    let Sentence { mut words, has_question_mark, .. } = Sentence::read(text, Vocabulary::Choice);
    words.retain(|word| {
        !matches!(
            word,
            Word::Items | Word::Favour | Word::Verb(Verb::Do | Verb::Be) | Word::Mark(Mark::To | Mark::Object)
        ) && !matches!(word, Word::Ending(Ending::Plain | Ending::Will | Ending::Lets | Ending::Order | Ending::State))
    });
    match words[..] {
        [Word::Number(number)] if !has_question_mark => Some(number),
        _ => None,
    }
}

/// Whether the words say that their writer agrees, and nothing else: `동의`, `저도 찬성이요`, `I agree`.
pub fn is_agreement(text: &str) -> bool {
    const BEFORE: [&str; 19] = [
        "네",
        "예",
        "응",
        "저도",
        "나도",
        "저는",
        "나는",
        "전",
        "난",
        "이",
        "그",
        "규칙에",
        "규칙",
        "yes",
        "i",
        "we",
        "too",
        "also",
        "ok",
    ];
    const AFTER: [&str; 20] = [
        "",
        "요",
        "이요",
        "해",
        "해요",
        "해유",
        "합니다",
        "함",
        "한다",
        "하오",
        "할게",
        "할게요",
        "할께요",
        "하겠습니다",
        "입니다",
        "이에요",
        "이다",
        "d",
        "too",
        "totherules",
    ];
    let letters = String::from_iter(crate::janggi::fold(text).chars().filter(|it| !" .,!~^👍".contains(*it)));
    let mut rest = letters.as_str();
    while let Some(shorter) = BEFORE.iter().find_map(|word| rest.strip_prefix(word)) {
        rest = shorter;
    }
    ["동의", "찬성", "agree"].iter().any(|verb| rest.strip_prefix(verb).is_some_and(|ending| AFTER.contains(&ending)))
}
