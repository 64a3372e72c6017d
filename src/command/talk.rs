//! A message with no command, read in every possible way. `dispatch` picks one reading from the state of the chat.

use super::args::{Args, ComputerRequest, MoveText, SetupChoice};
use super::{Command, Name, Tap, wish};
use crate::chat::Replied;
use crate::janggi::{ReadError, Written, fold};
use crate::words::pages::words;
use crate::words::{Asking, Question, Reply, Spoken, Wish, chosen_number, is_agreement};

#[derive(Clone, Debug)]
pub struct Talk {
    pub text: MoveText,
    pub address: Address,
    pub setup: SetupChoice,
    pub answer: Option<bool>,
    /// The yes or no that the words imply, if their writer is known to be answering a question.
    pub leaning: Option<bool>,
    /// The proposal that this answer names, as in `물러 줄게`.
    pub about: Option<Wish>,
    pub wish: Option<Command>,
    /// The number that it picks from a menu.
    pub number: Option<u8>,
    /// Whether the words say "I agree" and nothing else.
    pub agrees: bool,
    pub is_question: bool,
    pub asking: Asking,
    /// The buttons of the bot's message that it replies to.
    pub buttons: Vec<Labelled>,
}

/// How directly the words are addressed to the bot.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Address {
    Overheard,
    /// A reply to the bot in a group. People also reply to the board to talk to each other.
    Reply,
    Private,
}

/// A button, and the words on it.
#[derive(Clone, Debug)]
pub struct Labelled {
    pub label: String,
    pub tap: Tap,
}

impl Talk {
    pub(super) fn read(typed: &str, address: Address, replied: Option<&Replied>) -> Talk {
        let text = MoveText::read(typed);
        let is_whole_move = text.written.is_ok() || text.spoken.as_ref().is_some_and(|spoken| !spoken.has_gaps);
        // Most messages are moves written as two points, so skip the other readings for those.
        let words = Some(typed).filter(|_| !matches!(text.written, Ok(Written::Step { .. })));
        let reply = words.and_then(Reply::read);
        let asking = match words {
            _ if reply.is_some() => Asking::Nothing,
            Some(words) if Question::read(words).is_some() => Asking::Exact,
            Some(words) if !is_whole_move => Asking::read(words),
            _ if typed.contains(['?', '？']) => Asking::Other,
            _ => Asking::Nothing,
        };
        let is_question = asking != Asking::Nothing;
        let told = words.filter(|_| !is_question);
        Talk {
            text: MoveText { is_doubtful: is_question, ..text },
            address,
            setup: told.map_or(SetupChoice::Unknown, SetupChoice::read),
            answer: reply.filter(|reply| reply.is_plain).map(|reply| reply.is_yes),
            leaning: reply.map(|reply| reply.is_yes),
            about: reply.and_then(|reply| reply.about),
            wish: words.and_then(wish::read),
            number: told.and_then(chosen_number),
            agrees: words.is_some_and(is_agreement),
            is_question,
            asking,
            buttons: replied.into_iter().flat_map(Labelled::all).collect(),
        }
    }

    /// Whether, in a reply to the bot's request for a note, it backs out or asks something.
    pub fn is_no_note(&self) -> bool {
        let backs_out = self.answer.is_some() || self.wish.as_ref().is_some_and(|wish| wish.name() == Name::Cancel);
        backs_out || self.asking >= Asking::Rules || self.text.typed.trim_end().ends_with(['?', '？'])
    }

    /// Whether it reads as a move or a point, even a wrong one.
    pub fn is_notation(&self) -> bool {
        self.text.point.is_some() || self.text.written != Err(ReadError::NotAMove)
    }

    /// Whether a short text has about as many digits as a move, so that its writer may believe that they have moved.
    pub fn is_near_move(&self) -> bool {
        let folded = fold(&self.text.typed);
        let digits = folded.chars().filter(char::is_ascii_digit).count();
        (3..=5).contains(&digits)
            && !folded.contains(':')
            && folded.chars().count() <= digits + 8
            && Spoken::may_be_mistyped(&folded)
    }

    /// Whether group chatter could be for the bot in any state. Other chatter costs no database query.
    pub(super) fn may_be_for_bot(&self) -> bool {
        let is_move = self.text.written.is_ok() || self.text.spoken.as_ref().is_some_and(|spoken| !spoken.has_gaps);
        let may_agree =
            self.answer.is_some() || self.wish.is_some() || self.leaning.is_some() || self.text.typed.ends_with("게요");
        let is_choice = self.text.point.is_some() || self.setup.is_made() || self.number.is_some();
        let is_deed = !self.is_question && !is_time_or_date(&self.text.typed) && (is_move || may_agree || is_choice);
        is_deed || self.agrees || self.asking >= Asking::Rules
    }
}

impl Labelled {
    pub fn all(replied: &Replied) -> impl Iterator<Item = Labelled> {
        let labels = replied.labels.iter().cloned().chain(std::iter::repeat(String::new()));
        replied.buttons.iter().zip(labels).filter_map(|(data, label)| Some(Labelled { label, tap: Tap::read(data)? }))
    }

    /// Whether the text matches the label, ignoring spaces, case, signs and a polite 요. Either part of a label such as
    /// `1단계 · 첫걸음` matches too.
    pub fn is_called(&self, text: &str) -> bool {
        let plain = |text: &str| words(text).concat().trim_end_matches('요').to_owned();
        let said = plain(text);
        let whole = self.label.contains('·').then_some(self.label.as_str());
        !said.is_empty() && self.label.split('·').chain(whole).any(|name| plain(name) == said)
    }

    /// Whether this is the button for that level in the menu of the computer's levels.
    pub fn is_level(&self, number: u8) -> bool {
        self.label.contains('·') && self.tap.command == Command::Ai(ComputerRequest::at(Some(number)))
    }
}

/// Whether the text could be a time or a date. `11:21` and `11/21` would otherwise read as a move of Han's chariot.
fn is_time_or_date(text: &str) -> bool {
    let folded = fold(text);
    let is_within = |mark: char, most: [u8; 2]| {
        let number = |part: &str| part.trim_matches(|it: char| !it.is_ascii_digit()).parse::<u8>().ok();
        let parts = folded.split_once(mark).and_then(|(first, second)| number(first).zip(number(second)));
        parts.is_some_and(|(first, second)| first <= most[0] && second <= most[1])
    };
    is_within(':', [24, 59]) || is_within('/', [12, 31])
}
