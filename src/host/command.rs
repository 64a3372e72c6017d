//! Commands as they are typed, and as buttons carry them.

use std::fmt;

use crate::chat::GameId;
use crate::janggi::fold;

macro_rules! commands {
    ($($command:ident: $($name:literal)+,)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Command { $($command),* }

        impl Command {
            pub const ALL: &[Command] = &[$(Command::$command),*];

            /// English, Korean, then other spellings.
            pub fn names(self) -> &'static [&'static str] {
                match self { $(Command::$command => &[$($name),+]),* }
            }
        }
    };
}

commands! {
    Start: "start" "시작",
    New: "new" "장기",
    Join: "join" "참가",
    Setup: "setup" "차림" "상차림",
    Move: "m" "수" "move",
    Pass: "pass" "한수쉼" "패스",
    Bikjang: "bikjang" "빅장" "빅장받기",
    Resign: "resign" "기권" "항복",
    Draw: "draw" "무승부",
    Undo: "undo" "무르기",
    Yes: "yes" "예" "네" "응",
    No: "no" "아니요" "아니오" "아니",
    Cancel: "cancel" "취소",
    Claim: "claim" "몰수승",
    Rematch: "rematch" "한판더",
    Board: "board" "판",
    Score: "score" "점수",
    Fen: "fen" "국면",
    Rules: "rules" "규칙",
    Note: "note" "약속",
    Help: "help" "도움" "도움말",
    Guide: "guide" "안내",
    Learn: "learn" "연습",
    Moves: "moves" "길",
    Report: "report" "신고",
    Record: "record" "기보",
    Replay: "replay" "복기",
    Games: "games" "지난판",
    Stats: "stats" "전적",
    Rank: "rank" "순위",
    Ai: "ai" "컴퓨터",
    Hint: "hint" "훈수",
    Review: "review" "분석",
    Puzzle: "puzzle" "박보",
    Settings: "settings" "설정",
    Lang: "lang" "언어",
    Forget: "forget" "잊기",
}

/// What a message says, as far as commands go.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Typed<'a> {
    /// A command and the text after it.
    Known(Command, &'a str),
    /// A slash and some other word.
    Unknown,
    Plain,
}

impl Typed<'_> {
    pub fn read(text: &str) -> Typed<'_> {
        let Some(text) = text.trim_start().strip_prefix(['/', '／']) else { return Typed::Plain };
        // `/m7978` and `/길82` need no space.
        let end: usize = text.find(|letter: char| letter.is_whitespace() || letter.is_numeric()).unwrap_or(text.len());
        let command: Option<Command> = Command::named(fold(&text[..end]).trim_end_matches(['!', '?', '.', '~']));
        match (command, &text[end..]) {
            (Some(command @ (Command::Move | Command::Moves)), rest) => Typed::Known(command, rest.trim()),
            (Some(command), rest) if !rest.starts_with(char::is_numeric) => Typed::Known(command, rest.trim()),
            // `/한 판 더`, as its button spells it.
            _ => {
                Command::named(&fold(text).replace(' ', "")).map_or(Typed::Unknown, |command| Typed::Known(command, ""))
            }
        }
    }
}

impl Command {
    pub fn name(self) -> &'static str {
        self.names()[0]
    }

    fn named(word: &str) -> Option<Command> {
        Command::ALL.iter().copied().find(|command| command.names().contains(&word))
    }

    /// A button that does what typing this command with these arguments does.
    pub fn tap(self, args: impl fmt::Display) -> Tap {
        Tap { command: self, args: args.to_string(), in_place: false, subject: None, stamp: None }
    }
}

/// A button's data: `[=]command[ args][^subject][|table.version]`. Since it is a command, a made-up one can do no
/// more than typing can. Buttons stay in chats for years, so the format is kept.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tap {
    pub command: Command,
    pub args: String,
    /// Whether the answer replaces the button's message.
    pub in_place: bool,
    /// What its message shows. A reply to that message is read as `command subject reply`.
    pub subject: Option<String>,
    pub stamp: Option<Stamp>,
}

/// The state that a button was made for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stamp {
    pub of: GameId,
    pub version: u32,
}

impl Tap {
    const LONGEST: usize = 64;

    pub fn read(data: &str) -> Option<Tap> {
        if data.len() > Tap::LONGEST {
            return None;
        }
        let (data, stamp): (&str, Option<&str>) = split(data, '|');
        let (data, subject): (&str, Option<&str>) = split(data, '^');
        let (name, args): (&str, Option<&str>) = split(data, ' ');
        let stamp: Option<Stamp> = match stamp.map(|stamp| split(stamp, '.')) {
            Some((of, version)) => Some(Stamp { of: GameId(of.parse().ok()?), version: version?.parse().ok()? }),
            None => None,
        };
        Some(Tap {
            command: Command::named(name.strip_prefix('=').unwrap_or(name))?,
            args: args.unwrap_or_default().to_owned(),
            in_place: name.starts_with('='),
            subject: subject.map(str::to_owned),
            stamp,
        })
    }

    pub fn in_place(self) -> Tap {
        Tap { in_place: true, ..self }
    }

    pub fn about(self, subject: impl fmt::Display) -> Tap {
        Tap { subject: Some(subject.to_string()), ..self }
    }

    pub fn stamped(self, stamp: Stamp) -> Tap {
        Tap { stamp: Some(stamp), ..self }
    }
}

impl fmt::Display for Tap {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", if self.in_place { "=" } else { "" }, self.command.name())?;
        if !self.args.is_empty() {
            write!(f, " {}", self.args)?;
        }
        self.subject.iter().try_for_each(|subject| write!(f, "^{subject}"))?;
        self.stamp.iter().try_for_each(|stamp| write!(f, "|{}.{}", stamp.of, stamp.version))
    }
}

fn split(text: &str, at: char) -> (&str, Option<&str>) {
    text.split_once(at).map_or((text, None), |(before, after)| (before, Some(after)))
}

/// The first word, folded for comparing, and the rest as it was typed.
pub fn first_word(args: &str) -> (String, &str) {
    let (word, rest): (&str, &str) = args.trim().split_once(char::is_whitespace).unwrap_or((args.trim(), ""));
    (fold(word), rest.trim())
}
