//! What a message asks for, as far as that can be told without the database.

use super::args::{Args, LearnRequest, MoveText, NoteRequest, PuzzleRequest, PuzzleStep, SetupChoice};
use super::{Command, Name, Tap, Typed};
use crate::chat::{ChatKind, Said};
use crate::janggi::{Point, ReadError, Written, fold};

#[derive(Clone, Debug)]
pub enum Request {
    Command(Command),
    /// A command that names this bot but does not exist, or a button that never did.
    Unknown,
    /// Words for the bot that may be a setup, a piece to pick up or a misspelt move, if they come from the player on turn.
    Perhaps(SetupChoice, MoveText),
    /// Bare text that reads as a move, and may well be chatter.
    Bare(MoveText),
}

impl Request {
    /// Nothing, for ordinary chatter.
    pub fn read(said: &Said, kind: ChatKind) -> Option<Request> {
        match Typed::read(&said.text) {
            Typed::Known(command) => return Some(Request::Command(command)),
            Typed::Unknown => return said.addressed.then_some(Request::Unknown),
            Typed::Plain => {}
        }
        let text = MoveText::read(&said.text);
        if kind.is_private()
            && let Some(request) = in_private(said, &text)
        {
            return Some(request);
        }
        match &said.reply_to {
            Some(replied) => in_reply(&replied.buttons, text),
            None => text.written.is_ok().then_some(Request::Bare(text)),
        }
    }

    /// Whether it may be a move or a part of one.
    pub fn is_move(&self) -> bool {
        match self {
            Request::Command(command) => {
                matches!(command.name(), Name::Move | Name::Pass | Name::Bikjang | Name::Board)
            }
            Request::Perhaps(..) | Request::Bare(_) => true,
            Request::Unknown => false,
        }
    }
}

/// A reply belongs to what the answered message shows: a question, an exercise, a puzzle, a replay, or else the game.
fn in_reply(buttons: &[String], text: MoveText) -> Option<Request> {
    let taps: Vec<Tap> = buttons.iter().filter_map(|data| Tap::read(data)).collect();
    let offers = |name: Name| taps.iter().any(|tap| tap.command.name() == name);
    // Under a picked piece, a point alone names one of its targets.
    if let Some(tap) = taps.iter().find(|tap| text.point.is_some() && target(&tap.command) == text.point) {
        return Some(Request::Command(tap.command.clone()));
    }
    if let Some(answer) = yes_or_no(&text.typed).filter(|_| offers(Name::Yes)) {
        return Some(Request::Command(answer));
    }
    let subject = taps.iter().find_map(|tap| Some((tap.command.name(), tap.subject.as_ref()?)));
    let is_number = fold(&text.typed).trim_end_matches(['수', '번']).parse::<u16>().is_ok_and(|number| number < 1000);
    let is_move = text.point.is_some() || text.written != Err(ReadError::NotAMove);
    let is_about_subject = |name: Name| match name {
        Name::Replay => is_number,
        _ => is_move,
    };
    let setup = SetupChoice::read(&text.typed);
    Some(Request::Command(match subject {
        Some((Name::Note, _)) => Command::Note(as_listed(NoteRequest::read(&text.typed), &taps)),
        Some((name, subject)) if is_about_subject(name) => name.with(&format!("{subject} {}", text.typed)),
        _ if offers(Name::Setup) && setup.is_made() => Command::Setup(setup),
        _ if is_move && text.point.is_none() => Command::Move(text),
        None if is_move || is_near_move(&text.typed) => return Some(Request::Perhaps(setup, text)),
        _ => return None,
    }))
}

/// In a reply to the list of notes, a number means the note that this list shows under it.
fn as_listed(request: NoteRequest, taps: &[Tap]) -> NoteRequest {
    let NoteRequest::Remove { number: meant, .. } = request else { return request };
    let listed = taps.iter().find_map(|tap| match &tap.command {
        Command::Note(listed @ NoteRequest::Remove { number, .. }) if *number == meant => Some(listed.clone()),
        _ => None,
    });
    listed.unwrap_or(request)
}

/// Where a command's move goes.
fn target(command: &Command) -> Option<Point> {
    let (Command::Move(text)
    | Command::Learn(LearnRequest { answer: Some(text), .. })
    | Command::Puzzle(PuzzleRequest::Work { step: PuzzleStep::Answer(text), .. })) = command
    else {
        return None;
    };
    if let Ok(Written::Step { to, .. }) = text.written { Some(to) } else { None }
}

/// Nobody chats with a bot in private, so there it takes more of what is said as meant for it.
fn in_private(said: &Said, text: &MoveText) -> Option<Request> {
    let setup = SetupChoice::read(&said.text);
    Some(Request::Command(match &said.text {
        _ if said.attachment.as_ref().is_some_and(|file| file.own) => Name::Replay.with(""),
        words if is_move_list(words) => Name::Replay.with(words),
        _ if said.reply_to.is_some() || text.written.is_ok() => return None,
        words if setup.is_made() || text.point.is_some() || is_near_move(words) => {
            return Some(Request::Perhaps(setup, text.clone()));
        }
        words if words.trim_end().ends_with(['?', '？']) => Name::Help.with(words),
        _ => return None,
    }))
}

fn yes_or_no(text: &str) -> Option<Command> {
    let folded = fold(text);
    let word = folded.trim_matches(|letter: char| !letter.is_alphanumeric());
    let says = |name: Name, more: [&str; 4]| name.spellings().contains(&word) || more.contains(&word);
    let yes = says(Name::Yes, ["그래", "좋아", "좋아요", "ok"]).then_some(Command::Yes);
    yes.or(says(Name::No, ["싫어", "싫어요", "안 돼", "안돼"]).then_some(Command::No))
}

/// Whether a short text has about as many digits as a move, so that its writer may believe that they have moved.
fn is_near_move(text: &str) -> bool {
    let folded = fold(text);
    let digits = folded.chars().filter(char::is_ascii_digit).count();
    let is_amount = ["시", "분", "원", "년", "월", ":"].iter().any(|unit| folded.contains(unit));
    folded == "빅장" || ((3..=5).contains(&digits) && !is_amount && folded.chars().count() <= digits + 8)
}

/// Whether a text holds a record's tag, or three words or more that are each a whole move.
fn is_move_list(text: &str) -> bool {
    let is_step = |word: &&str| matches!(Written::read(word), Ok(Written::Step { .. }));
    text.contains("차림 \"") || text.split_whitespace().filter(is_step).nth(2).is_some()
}
