//! What follows `/rules` and `/note`.

use std::fmt;

use super::{Args, first_word};
use crate::janggi::{Key, Rules, fold};

#[derive(Clone, Debug, PartialEq)]
pub enum RulesRequest {
    Show,
    /// The buttons for the presets and the common rules.
    Edit,
    /// The buttons for the rules that few people change.
    More,
    /// The whole card as text.
    Text,
    /// One rule's choices.
    Choices(Key),
    Odds(OddsRequest),
    Change(RuleLine),
}

/// A handicap for one game of a contest: `give chariot`, or `get chariot`.
#[derive(Clone, Debug, PartialEq)]
pub struct OddsRequest {
    /// Whether the sender gives up the pieces, and not the opponent.
    pub is_giving: bool,
    /// A value of the handicap rule, as typed.
    pub pieces: String,
}

impl OddsRequest {
    fn read(line: &str) -> Option<OddsRequest> {
        let (verb, rest) = first_word(line);
        let is_giving = match verb.as_str() {
            "give" | "접어주기" => true,
            "get" | "접어받기" => false,
            _ => return None,
        };
        let pieces = rest.replace(' ', "");
        let is_known = pieces.is_empty() || Rules::default().with(Key::Handicap, &pieces).is_some();
        is_known.then_some(OddsRequest { is_giving, pieces })
    }
}

/// Changes to house rules. They are read against the card that they change.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct RuleLine(pub String);

#[derive(Clone, Debug, PartialEq)]
pub enum NoteRequest {
    List,
    Add(String),
    /// Removes the note with this checksum if one is given, or else the note with this number, counted from 1.
    Remove {
        number: usize,
        mark: Option<NoteMark>,
    },
}

/// A checksum of a note, by which a button finds it after others have been removed.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct NoteMark(u32);

impl NoteMark {
    pub fn of(note: &str) -> NoteMark {
        NoteMark(note.chars().fold(0, |sum: u32, letter| sum.wrapping_mul(65_599).wrapping_add(letter.into())))
    }
}

impl Args for RulesRequest {
    fn read(text: &str) -> RulesRequest {
        let line = fold(text);
        match (line.as_str(), Key::read(&line.replace(' ', ""))) {
            ("", _) => RulesRequest::Show,
            ("edit" | "바꾸기", _) => RulesRequest::Edit,
            ("more" | "더보기" | "더 보기", _) => RulesRequest::More,
            ("text" | "글로보기" | "글로 보기" | "전체", _) => RulesRequest::Text,
            (_, Some(key)) => RulesRequest::Choices(key),
            _ if let Some(request) = OddsRequest::read(&line) => RulesRequest::Odds(request),
            _ => RulesRequest::Change(RuleLine(text.trim().to_owned())),
        }
    }
}

impl fmt::Display for RulesRequest {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            RulesRequest::Show => "",
            RulesRequest::Edit => "edit",
            RulesRequest::More => "more",
            RulesRequest::Text => "text",
            RulesRequest::Choices(key) => key.name(),
            RulesRequest::Odds(OddsRequest { is_giving, pieces }) => {
                return f.write_str(format!("{} {pieces}", if *is_giving { "give" } else { "get" }).trim_end());
            }
            RulesRequest::Change(line) => &line.0,
        })
    }
}

impl NoteRequest {
    /// The prefix that marks the rest as a new note, even if that looks like a removal.
    pub const ADD: &str = "+";

    /// `-2`, `remove 2`, `빼기 2번` or `2번 빼기`.
    fn removal(text: &str) -> Option<NoteRequest> {
        let folded = fold(text).replace(' ', "");
        let (words, mark) = match folded.split_once('#') {
            Some((words, mark)) => (words, Some(NoteMark(u32::from_str_radix(mark, 16).ok()?))),
            None => (folded.as_str(), None),
        };
        let verbs = ["remove", "delete", "빼기", "삭제", "지우기", "빼", "빼줘"];
        let number = |digits: &str| digits.trim_end_matches('번').parse().ok();
        let with_verb = |verb: &str| number(words.strip_prefix(verb).or(words.strip_suffix(verb))?);
        let number = words.strip_prefix('-').and_then(number).or_else(|| verbs.into_iter().find_map(with_verb))?;
        Some(NoteRequest::Remove { number, mark })
    }
}

impl Args for NoteRequest {
    fn read(text: &str) -> NoteRequest {
        let (word, rest) = first_word(text);
        match word.as_str() {
            "" => NoteRequest::List,
            NoteRequest::ADD => NoteRequest::Add(rest.to_owned()),
            _ => NoteRequest::removal(text).unwrap_or_else(|| NoteRequest::Add(text.to_owned())),
        }
    }
}

impl fmt::Display for NoteRequest {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            NoteRequest::List => Ok(()),
            NoteRequest::Add(note) => write!(f, "{} {note}", NoteRequest::ADD),
            NoteRequest::Remove { number, mark } => {
                write!(f, "-{number}")?;
                mark.iter().try_for_each(|mark| write!(f, " #{:x}", mark.0))
            }
        }
    }
}

#[derive(Clone, Debug, PartialEq, derive_more::Display)]
pub enum TitleRequest {
    #[display("")]
    How,
    Set(String),
    #[display("remove")]
    Remove,
}

impl Args for TitleRequest {
    fn read(text: &str) -> TitleRequest {
        match fold(text).as_str() {
            "" => TitleRequest::How,
            "-" | "remove" | "delete" | "none" | "빼기" | "빼줘" | "삭제" | "지우기" | "없음" => {
                TitleRequest::Remove
            }
            _ => TitleRequest::Set(text.to_owned()),
        }
    }
}

/// What `/agree` does with the sender's name.
#[derive(Clone, Copy, Debug, PartialEq, derive_more::Display)]
pub enum Signature {
    #[display("")]
    Add,
    #[display("no")]
    Remove,
}

impl Signature {
    /// Whether these words, which have no command, take an agreement back: `동의 취소`.
    pub fn is_withdrawal(text: &str) -> bool {
        let text = fold(text);
        let rest = ["동의", "찬성", "agree"].into_iter().find_map(|word| text.trim().strip_prefix(word));
        rest.and_then(|rest| Signature::named(rest.trim_end_matches(['.', '!']))) == Some(Signature::Remove)
    }

    fn named(text: &str) -> Option<Signature> {
        match fold(text).replace(' ', "").as_str() {
            "" | "yes" | "예" | "네" | "해요" | "합니다" => Some(Signature::Add),
            "no" | "remove" | "cancel" | "취소" | "빼기" | "철회" | "안함" | "안해" | "안해요" | "아니요"
            | "취소요" | "취소할게요" | "취소합니다" => Some(Signature::Remove),
            _ => None,
        }
    }
}

impl Args for Signature {
    fn read(text: &str) -> Signature {
        Signature::named(text).unwrap_or(Signature::Add)
    }

    fn reads(text: &str) -> bool {
        Signature::named(text).is_some()
    }
}
