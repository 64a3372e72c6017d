//! What a message or a tap asks for, as far as that can be told without the database.

use super::command::{Command, Tap, Typed};
use super::{Attachment, Said, Tapped};
use crate::chat::{ChatId, MessageId, Person};
use crate::janggi::{ReadError, Setup, Side, Written, fold};

#[derive(Clone, Debug)]
pub struct Request {
    pub caller: Caller,
    pub ask: Ask,
}

#[derive(Clone, Debug)]
pub struct Caller {
    /// Absent for an anonymous sender.
    pub person: Option<Person>,
    /// Their message, or the one whose button they tapped.
    pub message: MessageId,
    pub via: Via,
    pub attachment: Option<Attachment>,
}

#[derive(Clone, Debug)]
pub enum Via {
    Text,
    /// Absent if the data is no button of ours.
    Button(Option<Tap>),
}

#[derive(Clone, Debug)]
pub enum Ask {
    Command(Command, String),
    /// A command that names this bot but does not exist, or a button that never did.
    Unknown,
    /// A reply to the bot that reads as a setup.
    Setup(String),
    /// Bare text that reads as a move, and may well be chatter.
    Bare(Written, String),
}

impl Request {
    /// Nothing, for ordinary chatter.
    pub fn said(chat: ChatId, said: Said) -> Option<Request> {
        let ask: Ask = match Typed::read(&said.text) {
            Typed::Known(command, args) => Ask::Command(command, args.to_owned()),
            Typed::Unknown if said.addressed => Ask::Unknown,
            Typed::Unknown => return None,
            Typed::Plain if chat.is_private() && said.attachment.as_ref().is_some_and(|file| file.own) => {
                Ask::Command(Command::Replay, String::new())
            }
            Typed::Plain if chat.is_private() && is_move_list(&said.text) => Ask::Command(Command::Replay, said.text),
            Typed::Plain => match said.reply_to {
                Some(replied) => reply(&replied.buttons, said.text)?,
                None => Ask::Bare(Written::read(&said.text).ok()?, said.text),
            },
        };
        let caller: Caller =
            Caller { person: said.from, message: said.message, via: Via::Text, attachment: said.attachment };
        Some(Request { caller, ask })
    }

    pub fn tapped(tapped: Tapped) -> Request {
        let tap: Option<Tap> = Tap::read(&tapped.data);
        Request {
            ask: tap.clone().map_or(Ask::Unknown, |tap| Ask::Command(tap.command, tap.args)),
            caller: Caller {
                person: Some(tapped.from),
                message: tapped.message,
                via: Via::Button(tap),
                attachment: None,
            },
        }
    }
}

/// A reply belongs to what the answered message shows: an exercise, a puzzle, a replay, or else the game.
fn reply(buttons: &[String], text: String) -> Option<Ask> {
    let taps: Vec<Tap> = buttons.iter().filter_map(|data| Tap::read(data)).collect();
    let subject: Option<(Command, &String)> = taps.iter().find_map(|tap| Some((tap.command, tap.subject.as_ref()?)));
    let offers_setups: bool = taps.iter().any(|tap| tap.command == Command::Setup);
    let number: Option<u16> = fold(&text).trim_end_matches('수').parse().ok();
    let is_move: bool = Written::read(&text) != Err(ReadError::NotAMove);
    Some(match subject {
        Some((Command::Replay, game)) if number.is_some() && !is_move => {
            Ask::Command(Command::Replay, format!("{game} {text}"))
        }
        Some((command, subject)) if is_move && command != Command::Replay => {
            Ask::Command(command, format!("{subject} {text}"))
        }
        _ if is_move => Ask::Command(Command::Move, text),
        _ if offers_setups && (matches!(number, Some(1..=4)) || Setup::read(&text, Side::Cho).is_some()) => {
            Ask::Setup(text)
        }
        _ => return None,
    })
}

/// Whether a text holds a record's tag, or three words or more that are each a whole move.
fn is_move_list(text: &str) -> bool {
    let is_step = |word: &&str| matches!(Written::read(word), Ok(Written::Step { .. }));
    text.contains("차림 \"") || text.split_whitespace().filter(is_step).nth(2).is_some()
}
