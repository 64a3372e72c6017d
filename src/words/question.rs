//! Questions that have one exact answer: whether a move is allowed, where a piece can go, and how the game stands.

use super::case::{Case, Deed, Pieces};
use super::clauses::Told;
use super::lexicon::Vocabulary;
use super::scan::Sentence;
use super::word::{Ending, Mark, Now, Open, Owner, Verb, Word};
use super::{casting, english, phrase, spoken};
use crate::janggi::Side;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Question {
    /// Whether a move is allowed, or why it is not.
    Case(Box<Case>),
    /// Where pieces can go, or what they can capture.
    Reach(Pieces),
    Now(Now),
}

impl Question {
    /// Absent unless every word has its place in the question.
    pub fn read(text: &str) -> Option<Question> {
        Question::read_for(text, None)
    }

    /// `asker` is the side that "my" means, if there is a board to look at.
    pub fn read_for(text: &str, asker: Option<Side>) -> Option<Question> {
        now(text).map(Question::Now).or_else(|| about_move(&Sentence::read(text, Vocabulary::Case), asker))
    }
}

fn now(text: &str) -> Option<Now> {
    let sentence = Sentence::read(text, Vocabulary::Now);
    let is_grammar = |word: &Word| {
        matches!(word, Word::Now | Word::Mark(_) | Word::Verb(Verb::Be) | Word::Ending(Ending::Plain | Ending::Ask))
    };
    match Vec::from_iter(sentence.words.iter().filter(|word| !is_grammar(word)))[..] {
        [&Word::Asks(now)] => Some(now),
        _ => None,
    }
}

fn about_move(sentence: &Sentence, asker: Option<Side>) -> Option<Question> {
    if !sentence.is_whole() || sentence.words.iter().any(|word| matches!(word, Word::Label(_))) {
        return None;
    }
    if let [Word::Foreign(foreign)] = sentence.words[..] {
        return Some(Question::Case(Box::new(Case { deed: Deed::Foreign(foreign), ..Case::default() })));
    }
    // "I could eat a horse" asks nothing.
    if sentence.is_english && !sentence.has_question_mark && sentence.words.starts_with(&[Word::Speaker, Word::May]) {
        return None;
    }
    let mut words = sentence.words.clone();
    let open =
        Vec::from_iter(words.iter().filter_map(|word| if let Word::Open(open) = word { Some(*open) } else { None }));
    if let [Open::Where | Open::What] = open[..] {
        return reach(&words).map(Question::Reach);
    }
    words.retain(|&word| word != Word::Open(Open::Why));
    // Beside a side's name or colour, "my" may be that side or the other.
    let names_side = words.iter().any(|word| matches!(word, Word::Owner(owner) if owner.side().is_some()));
    if let Some(asker) = asker.filter(|_| names_side) {
        let own = Word::Owner(if asker == Side::Cho { Owner::Cho } else { Owner::Han });
        words.iter_mut().filter(|word| **word == Word::Owner(Owner::Mine)).for_each(|word| *word = own);
    }
    let (items, has_may) = if sentence.is_english {
        (english::english(&without_negation(&words))?, words.contains(&Word::May))
    } else {
        let (body, has_may) = without_asking(&words)?;
        (phrase::korean(&body)?, has_may)
    };
    let mut told = Told::read(items, sentence.is_english, has_may, asker.is_some())?;
    told.circumstances.extend(open.iter().map(|&open| Word::Open(open)));
    // Without "can" or a question mark, `차로 졸 잡아` is a move.
    (has_may || sentence.has_question_mark || sentence.has(Word::Ending(Ending::Ask))).then_some(())?;
    let case = Box::new(casting::case(told)?);
    match open[..] {
        [] if has_may || case.has_condition() => Some(Question::Case(case)),
        [Open::Why] if has_may && case.deed == Deed::Move => Some(Question::Case(case)),
        _ => None,
    }
}

/// `내 포 어디 갈 수 있어?`, "what can my horse take?"
fn reach(words: &[Word]) -> Option<Pieces> {
    let is_asking = |word: &Word| {
        matches!(word, Word::Open(_) | Word::May | Word::Now | Word::Speaker | Word::Verb(Verb::Go | Verb::Capture))
            || matches!(word, Word::Ending(Ending::Plain | Ending::Ask))
    };
    let pieces = spoken::pieces(&Vec::from_iter(words.iter().copied().filter(|word| !is_asking(word))))?;
    let asks_what = words.contains(&Word::Open(Open::What));
    let is_asked = words.contains(&Word::May) || pieces.owner.is_some() || pieces.point.is_some();
    (is_asked && words.contains(&Word::Verb(if asks_what { Verb::Capture } else { Verb::Go }))).then_some(pieces)
}

/// Cuts off the end that asks: `갈 수 있어?`, `가면 안 돼?`, `가도 반칙 아니야?`. Also says whether there was one.
fn without_asking(words: &[Word]) -> Option<(Vec<Word>, bool)> {
    let is_question = |ending: Ending| matches!(ending, Ending::Plain | Ending::Ask);
    let may = words.iter().position(|&word| word == Word::May);
    let (body, tail) = words.split_at(may.unwrap_or(words.len()));
    let is_tail = |word: &Word| {
        matches!(word, Word::May | Word::Not | Word::Cannot | Word::Past | Word::Verb(Verb::Be) | Word::Mark(_))
            || matches!(word, Word::Ending(ending) if !matches!(ending, Ending::Will | Ending::Lets | Ending::Order))
    };
    tail.iter().all(is_tail).then_some(())?;
    let mut body = body.to_vec();
    let mut has_may = may.is_some();
    if has_may {
        body.pop_if(|word| matches!(word, Word::Not | Word::Cannot));
    } else {
        while body.pop_if(|word| *word == Word::Mark(Mark::Topic)).is_some() {}
        matches!(body.last(), Some(&Word::Ending(ending)) if is_question(ending)).then_some(())?;
    }
    // 못 asks what is allowed, if it goes with the last verb.
    let last_verb = body.iter().rposition(|word| matches!(word, Word::Verb(_)));
    if let Some(at) = body.iter().position(|&word| word == Word::Cannot)
        && last_verb.is_some_and(|verb| at + 1 == verb || at > verb)
    {
        body.remove(at);
        has_may = true;
    }
    Some((body, has_may))
}

/// "Can't it" and "is it not allowed" ask about the same move as "can it".
fn without_negation(words: &[Word]) -> Vec<Word> {
    let is_may = |at: Option<usize>| at.and_then(|at| words.get(at)) == Some(&Word::May);
    let asks = |at: usize| words[at] == Word::Not && (is_may(Some(at + 1)) || is_may(at.checked_sub(1)));
    Vec::from_iter((0..words.len()).filter(|&at| !asks(at)).map(|at| words[at]))
}
