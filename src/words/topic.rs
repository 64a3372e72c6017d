//! Whether a sentence is a question at all, and whether it is one about Janggi. Which page answers it is not decided
//! here.

use super::lexicon::Vocabulary;
use super::phrase::is_noun;
use super::scan::Sentence;
use super::word::{Ending, Open, Owner, Verb, Word};

/// How surely a sentence asks about the rules or the bot, from least to most.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Asking {
    /// It is no question.
    Nothing,
    /// It asks about something else, or about what has happened: `저녁 뭐 먹지`, `누가 훈수 뒀어?`
    Other,
    /// It asks what, how or whether one may, perhaps about Janggi.
    Likely,
    /// It also names something of Janggi, and at most one of its words is unknown.
    Rules,
    /// It is a [`Question`](super::Question), which has one exact answer.
    Exact,
}

/// Whether a text is a question that names someone's piece, as `내 차 위험해?` does.
pub fn asks_about_piece(text: &str) -> bool {
    let sentence = Sentence::read(text, Vocabulary::Topic);
    sentence.has_question_mark && sentence.words.windows(2).any(|it| matches!(it, [Word::Owner(_), Word::Piece(_)]))
}

impl Asking {
    pub fn read(text: &str) -> Asking {
        let sentence = Sentence::read(text, Vocabulary::Topic);
        let words = &sentence.words;
        let is_open = |word: &Word| matches!(word, Word::Open(_));
        let last = words.iter().rfind(|word| !matches!(word, Word::Mark(_)));
        let sounds_asked = match last {
            _ if sentence.is_english => match words[..] {
                // "Can't draw to save my life" asks nothing.
                [Word::May, subject, ..] => is_noun(subject) || matches!(subject, Word::Owner(_)),
                _ => words.first().is_some_and(is_open),
            },
            Some(Word::Ending(Ending::Ask)) => true,
            Some(Word::Ending(Ending::Plain) | Word::Open(_)) => words.iter().any(is_open),
            _ => false,
        };
        if !sentence.has_question_mark && !sounds_asked {
            return Asking::Nothing;
        }
        let is_term =
            |word: &Word| matches!(word, Word::Term | Word::Piece(_) | Word::HorseOrPiece | Word::Check | Word::Palace);
        // A question about the rules asks what, how or whether one may, and not what someone did or will do.
        let asks_leave = sentence.has(Word::May) || sentence.has(Word::Cannot);
        let asks_what = words.iter().any(|word| is_open(word) && !matches!(word, Word::Open(Open::Who | Open::Why)));
        let last_verb = words.iter().rposition(|word| matches!(word, Word::Verb(_) | Word::May)).unwrap_or(0);
        let is_remark =
            |word: &Word| matches!(word, Word::Past | Word::Ending(Ending::Will | Ending::Lets | Ending::State));
        // A question with "who", "why" or "is there" counts as one about the rules only if it has a Janggi term and
        // does not speak of a person or of something that happened.
        let is_personal = |word: &Word| {
            is_remark(word) || matches!(word, Word::Label(_) | Word::Owner(Owner::Mine) | Word::That | Word::Not)
        };
        let asks_in_general = text.trim_end().ends_with(['?', '？'])
            && words.iter().any(|word| matches!(word, Word::Term | Word::Board | Word::River | Word::Palace))
            && words.iter().any(|word| is_open(word) || *word == Word::Verb(Verb::Exist))
            && !words.iter().any(is_personal);
        match sentence.unread.len() {
            _ if asks_in_general && !(asks_leave || asks_what) => Asking::Likely,
            _ if !(asks_leave || asks_what) || words[last_verb..].iter().any(is_remark) => Asking::Other,
            0 | 1 if words.iter().any(is_term) => Asking::Rules,
            _ => Asking::Likely,
        }
    }
}
