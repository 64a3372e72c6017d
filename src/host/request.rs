//! What a message or a tap asks for, as far as that can be told without the database.

use super::command::{Command, Tap, Typed};
use super::{Attachment, Said, Tapped};
use crate::chat::{ChatId, MessageId, Person};
use crate::janggi::{Point, ReadError, Setup, Side, Written, fold};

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
    /// Words for the bot that may be a setup, a piece to pick up or a misspelt move, if they come from the player on turn.
    Perhaps(String),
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
            Typed::Plain
                if chat.is_private()
                    && let Some(ask) = private(&said) =>
            {
                ask
            }
            Typed::Plain => match said.reply_to {
                Some(replied) => reply(&replied.buttons, said.text)?,
                None => Ask::Bare(Written::read(&said.text).ok()?, said.text),
            },
        };
        let caller: Caller =
            Caller { person: said.from, message: said.message, via: Via::Text, attachment: said.attachment };
        Some(Request { caller, ask })
    }

    /// Whether it may be a move or a part of one.
    pub fn is_move(&self) -> bool {
        use Command::{Bikjang, Board, Move, Pass};
        matches!(self.ask, Ask::Command(Move | Pass | Bikjang | Board, _) | Ask::Perhaps(_) | Ask::Bare(..))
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

/// A reply belongs to what the answered message shows: a question, an exercise, a puzzle, a replay, or else the game.
fn reply(buttons: &[String], text: String) -> Option<Ask> {
    let taps: Vec<Tap> = buttons.iter().filter_map(|data| Tap::read(data)).collect();
    let offers = |command: Command| taps.iter().any(|tap| tap.command == command);
    let subject: Option<(Command, &String)> = taps.iter().find_map(|tap| Some((tap.command, tap.subject.as_ref()?)));
    let about = |command: Command, subject: &str, text: &str| Ask::Command(command, format!("{subject} {text}"));
    let is_number: bool = fold(&text).trim_end_matches(['수', '번']).parse::<u16>().is_ok_and(|number| number < 1000);
    let point: Option<Point> = Written::point(&text);
    // Under a picked piece, a point alone names one of its targets.
    let reaches = |tap: &&Tap| {
        let step: &str = tap.args.rsplit(' ').next().unwrap_or_default();
        matches!(Written::read(step), Ok(Written::Step { to, .. }) if Some(to) == point)
    };
    let is_move: bool = point.is_some() || Written::read(&text) != Err(ReadError::NotAMove);
    Some(match (subject, taps.iter().find(reaches), yes_or_no(&text)) {
        (_, Some(target), _) => Ask::Command(target.command, target.args.clone()),
        (_, _, Some(answer)) if offers(Command::Yes) => Ask::Command(answer, String::new()),
        (Some((Command::Note, subject)), ..) => about(Command::Note, subject, &text),
        (Some((Command::Replay, game)), ..) if is_number => about(Command::Replay, game, &text),
        (Some((command, subject)), ..) if is_move && command != Command::Replay => about(command, subject, &text),
        _ if offers(Command::Setup) && is_setup(&text) => Ask::Command(Command::Setup, text),
        _ if is_move && point.is_none() => Ask::Command(Command::Move, text),
        (None, ..) if is_move || is_near_move(&text) => Ask::Perhaps(text),
        _ => return None,
    })
}

/// Nobody chats with a bot in private, so there it takes more of what is said as meant for it.
fn private(said: &Said) -> Option<Ask> {
    let text: String = said.text.clone();
    Some(match Written::read(&text) {
        _ if said.attachment.as_ref().is_some_and(|file| file.own) => Ask::Command(Command::Replay, String::new()),
        _ if is_move_list(&text) => Ask::Command(Command::Replay, text),
        _ if said.reply_to.is_some() => return None,
        Err(_) if is_setup(&text) || Written::point(&text).is_some() || is_near_move(&text) => Ask::Perhaps(text),
        Err(_) if text.trim_end().ends_with(['?', '？']) => Ask::Command(Command::Help, text),
        _ => return None,
    })
}

fn yes_or_no(text: &str) -> Option<Command> {
    let folded: String = fold(text);
    let word: &str = folded.trim_matches(|letter: char| !letter.is_alphanumeric());
    let names = |command: Command, more: [&str; 4]| command.names().contains(&word) || more.contains(&word);
    let yes: Option<Command> = names(Command::Yes, ["그래", "좋아", "좋아요", "ok"]).then_some(Command::Yes);
    yes.or(names(Command::No, ["싫어", "싫어요", "안 돼", "안돼"]).then_some(Command::No))
}

fn is_setup(text: &str) -> bool {
    numbered_setup(text).or(Setup::read(text, Side::Cho)).is_some()
}

/// The setup with this number in the picture.
pub fn numbered_setup(text: &str) -> Option<Setup> {
    ["1", "2", "3", "4"].into_iter().zip(Setup::ALL).find(|it| it.0 == fold(text).trim_end_matches('번')).map(|it| it.1)
}

/// Whether a short text has about as many digits as a move, so that its writer may believe that they have moved.
fn is_near_move(text: &str) -> bool {
    let folded: String = fold(text);
    let digits: usize = folded.chars().filter(char::is_ascii_digit).count();
    let is_amount: bool = ["시", "분", "원", "년", "월", ":"].iter().any(|unit| folded.contains(unit));
    folded == "빅장" || ((3..=5).contains(&digits) && !is_amount && folded.chars().count() <= digits + 8)
}

/// Whether a text holds a record's tag, or three words or more that are each a whole move.
fn is_move_list(text: &str) -> bool {
    let is_step = |word: &&str| matches!(Written::read(word), Ok(Written::Step { .. }));
    text.contains("차림 \"") || text.split_whitespace().filter(is_step).nth(2).is_some()
}
