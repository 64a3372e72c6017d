//! What a message asks for, as far as that can be told without the database.

use super::args::{Args, LearnRequest, NoteRequest, PuzzleRequest, PuzzleStep};
use super::{Address, Command, Name, Need, Talk, Tap, wish};
use crate::chat::{ChatKind, Medium, Said};
use crate::janggi::{Point, Written, fold};

#[derive(Clone, Debug)]
pub enum Request {
    Command(Command),
    /// A command, and words after it that it cannot read.
    Unread(Name, String),
    /// A command that is meant for this bot but does not exist, or a button whose data cannot be read.
    Unknown,
    Talk(Box<Talk>),
    /// A sound or a picture that is meant for the bot.
    Unperceived(Medium),
}

impl Request {
    /// Reads a message as a request, or returns `None` for ordinary chatter.
    pub fn read(said: &Said, kind: ChatKind) -> Option<Request> {
        let typed = Typed::read(&said.text);
        if let Some(medium) = said.medium.filter(|_| is_about_medium(said, &typed, kind)) {
            return Some(Request::Unperceived(medium));
        }
        match typed {
            Typed::Known(command) => return Some(Request::Command(command)),
            Typed::Unread(name, words) => return Some(Request::Unread(name, words)),
            Typed::Unknown => return (said.addressed || kind.is_private()).then_some(Request::Unknown),
            Typed::Plain => {}
        }
        if let Some(command) = record(said).filter(|_| kind.is_private()) {
            return Some(Request::Command(command));
        }
        let address = match said.reply_to {
            _ if kind.is_private() => Address::Private,
            Some(_) => Address::Reply,
            None => Address::Overheard,
        };
        let talk = Talk::read(&said.text, address, said.reply_to.as_ref());
        if let Some(command) = about_subject(&talk) {
            return Some(Request::Command(command));
        }
        let is_heard = !said.text.trim().is_empty() && (address != Address::Overheard || talk.may_be_for_bot());
        is_heard.then(|| Request::Talk(Box::new(talk)))
    }

    /// Whether it may be a move or a part of one.
    pub fn is_move(&self) -> bool {
        match self {
            Request::Command(command) => command.name().has(Need::Ply) || command.name().has(Need::OnBoard),
            Request::Talk(talk) => talk.is_notation() || talk.text.spoken.is_some() || talk.setup.is_made(),
            Request::Unread(..) | Request::Unknown | Request::Unperceived(_) => false,
        }
    }

    /// Whether its sender surely waits for an answer.
    pub fn is_for_bot(&self) -> bool {
        !matches!(self, Request::Talk(talk) if talk.address != Address::Private)
    }
}

/// Whether the bot is asked to interpret the sound or picture itself. A self-contained caption is handled as usual.
fn is_about_medium(said: &Said, caption: &Typed, kind: ChatKind) -> bool {
    match caption {
        Typed::Known(command) => command.name().has(Need::Position) && *command == command.name().with(""),
        Typed::Unread(name, _) => name.has(Need::Position),
        Typed::Unknown | Typed::Plain => {
            (kind.is_private() || said.reply_to.is_some())
                && !matches!(Written::read(&said.text), Ok(Written::Step { .. }))
        }
    }
}

/// Reads a reply as a command about what the replied-to message shows: an exercise, a puzzle, a replay or the notes.
fn about_subject(talk: &Talk) -> Option<Command> {
    let text = &talk.text;
    let taps = || talk.buttons.iter().map(|button| &button.tap);
    // In a reply to a message that offers a piece's targets, a point alone chooses that target.
    if let Some(tap) =
        taps().find(|tap| text.point.is_some() && !talk.is_question && target(&tap.command) == text.point)
    {
        return Some(tap.command.clone());
    }
    let (name, subject) = taps().find_map(|tap| Some((tap.command.name(), tap.subject.as_ref()?)))?;
    let is_label = talk.buttons.iter().any(|button| button.is_called(&text.typed));
    let is_about_it = match name {
        Name::Note if talk.is_no_note() => false,
        Name::Note => return (!is_label).then(|| Command::Note(as_listed(NoteRequest::read(&text.typed), taps()))),
        Name::Replay => fold(&text.typed).trim_end_matches(['수', '번']).parse::<u16>().is_ok_and(|it| it < 1000),
        _ => talk.is_notation() || (text.spoken.is_some() && !talk.is_question) || (!is_label && text.is_plea()),
    };
    is_about_it.then(|| name.with(&format!("{subject} {}", text.typed)))
}

/// In a reply to the list of notes, a number means the note that this list shows under it.
fn as_listed<'a>(request: NoteRequest, mut taps: impl Iterator<Item = &'a Tap>) -> NoteRequest {
    let NoteRequest::Remove { number: meant, .. } = request else { return request };
    let listed = taps.find_map(|tap| match &tap.command {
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

/// Returns `/replay` if the message is a game record: it has a file, a record's tag, or at least three moves.
fn record(said: &Said) -> Option<Command> {
    if said.attachment.as_ref().is_some_and(|file| file.own) {
        return Some(Name::Replay.with(""));
    }
    let is_step = |word: &&str| matches!(Written::read(word), Ok(Written::Step { .. }));
    let is_record = ["차림 \"", "[FEN \"", "[Variant \""].iter().any(|tag| said.text.contains(tag))
        || said.text.split_whitespace().filter(is_step).nth(2).is_some();
    is_record.then(|| Name::Replay.with(&said.text))
}

/// What a message says, as far as commands go.
#[derive(Clone, Debug, PartialEq)]
pub enum Typed {
    Known(Command),
    /// A command, and words after it that it cannot read.
    Unread(Name, String),
    /// A slash and some other word.
    Unknown,
    Plain,
}

impl Typed {
    pub fn read(text: &str) -> Typed {
        let Some(text) = text.trim_start().strip_prefix(['/', '／']) else { return Typed::Plain };
        // A chat sends a tapped command without what follows a space, so a link to a page is `/help_pass`.
        if let Some((name, page)) = text.split_once('_')
            && !name.contains(char::is_whitespace)
            && Name::read(&fold(name)) == Some(Name::Help)
        {
            return Typed::Known(Name::Help.with(page));
        }
        // `/m7978` and `/길82` need no space.
        let end = text.find(|letter: char| letter.is_whitespace() || letter.is_numeric()).unwrap_or(text.len());
        let (word, rest) = text.split_at(end);
        let named = Name::read(fold(word).trim_end_matches(['!', '?', '.', '~']))
            .filter(|name| matches!(name, Name::Move | Name::Moves) || !rest.starts_with(char::is_numeric));
        // Also accept names with spaces, such as `/한 판 더` and `/판 보기`, which is how buttons spell them.
        let whole = || Name::read(&fold(text).replace(' ', "")).map(|name| name.with("")).or_else(|| wish::exact(text));
        match named {
            Some(name) if name.reads(rest) => Typed::Known(name.with(rest)),
            _ if let Some(command) = whole() => Typed::Known(command),
            Some(name) => Typed::Unread(name, rest.trim().to_owned()),
            None => Typed::Unknown,
        }
    }
}
