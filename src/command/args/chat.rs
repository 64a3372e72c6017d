//! What follows `/start`, `/chats`, `/settings`, `/lang` and `/forget`.

use std::fmt;

use super::{Args, StrictArgs, first_word, write_words};
use crate::chat::{CardKey, QuestionId, TableKey};
use crate::command::Name;
use crate::janggi::fold;
use crate::text::Lang;

#[derive(Clone, Debug, PartialEq, derive_more::Display)]
pub enum StartRequest {
    /// Greets the chat, and switches it to this language if one is given.
    #[display("{}", _0.map_or("", Lang::code))]
    Greet(Option<Lang>),
    /// Offers a shared card to the chat.
    #[display("c_{}", _0.0)]
    Card(CardKey),
    /// A link of an earlier release, which held the rules themselves.
    #[display("r_")]
    Outdated,
    /// Takes the seat of an invitation.
    #[display("i_{}", _0.0)]
    Accept(TableKey),
    /// Fetches a personal link to a room.
    #[display("room_link")]
    RoomLink,
    /// Makes the sender the bot's owner. If they are that already, any key will do.
    #[display("o_{_0}")]
    Own(String),
}

/// What the owner asks about the chats. A chat is named by its number in the list.
#[derive(Clone, Copy, Debug, PartialEq, derive_more::Display)]
pub enum ChatsRequest {
    /// Shows this page of the list, counted from 1.
    #[display("page {_0}")]
    List(u32),
    #[display("allow {_0}")]
    Allow(u32),
    #[display("drop {_0}")]
    Drop(u32),
}

impl Default for ChatsRequest {
    fn default() -> ChatsRequest {
        ChatsRequest::List(1)
    }
}

impl StrictArgs for ChatsRequest {
    fn understood(text: &str) -> Option<ChatsRequest> {
        let line = fold(text);
        let [first, second] = match Vec::from_iter(line.split_whitespace())[..] {
            [] => return Some(ChatsRequest::default()),
            [first, second] => [first, second],
            _ => return None,
        };
        let number = |word: &str| word.trim_end_matches('번').parse::<u32>().ok().filter(|&number| number > 0);
        // Korean puts the number first.
        let (verb, number) = number(second).map(|it| (first, it)).or(number(first).map(|it| (second, it)))?;
        match verb {
            "page" | "쪽" => Some(ChatsRequest::List(number)),
            "allow" | "허락" => Some(ChatsRequest::Allow(number)),
            "drop" | "refuse" | "끊기" | "거절" => Some(ChatsRequest::Drop(number)),
            _ => None,
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum SettingsRequest {
    /// Changes these settings. An empty list only shows the current ones.
    Change(Vec<Setting>),
    Unknown,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Setting {
    Language(Lang),
    HangulFaces(bool),
    KeepBoards(bool),
    /// Whether only admins may change the standing rules.
    Lock(bool),
    /// How many tables may be open in a place.
    Tables(u8),
}

#[derive(Clone, Copy, Debug, PartialEq, derive_more::Display)]
pub enum LanguageChoice {
    #[display("")]
    Unsaid,
    #[display("{}", _0.code())]
    Made(Lang),
    #[display("?")]
    Unknown,
}

/// A yes or a no, if there was one.
#[derive(Clone, Copy, Debug, PartialEq, derive_more::Display)]
#[display("{}", _0.map_or("", |yes| if yes { "yes" } else { "no" }))]
pub struct Confirmation(pub Option<bool>);

impl Args for StartRequest {
    fn read(text: &str) -> StartRequest {
        match text.split_once('_') {
            Some(("i", key)) => StartRequest::Accept(TableKey(key.to_owned())),
            Some(("room", "link")) => StartRequest::RoomLink,
            Some(("c", key)) => StartRequest::Card(CardKey(key.to_owned())),
            Some(("o", key)) => StartRequest::Own(key.to_owned()),
            Some(("r" | "r1" | "r2", _)) => StartRequest::Outdated,
            // Any other word may be a tag in someone's own link to the bot.
            _ => StartRequest::Greet(Lang::from_code(text)),
        }
    }
}

impl Setting {
    pub const MOST_TABLES: u8 = 8;

    /// Each setting's values, as its buttons offer them.
    pub const OFFERED: [&[Setting]; 5] = [
        &[Setting::Language(Lang::Ko), Setting::Language(Lang::En)],
        &[Setting::HangulFaces(false), Setting::HangulFaces(true)],
        &[Setting::KeepBoards(false), Setting::KeepBoards(true)],
        &[Setting::Lock(false), Setting::Lock(true)],
        &[Setting::Tables(1), Setting::Tables(2), Setting::Tables(4), Setting::Tables(8)],
    ];

    /// The setting's name in English and Korean. `value` uses the same order.
    fn name(self) -> [&'static str; 2] {
        match self {
            Setting::Language(_) => ["lang", "언어"],
            Setting::HangulFaces(_) => ["faces", "글자"],
            Setting::KeepBoards(_) => ["boards", "지난그림"],
            Setting::Lock(_) => ["lock", "잠금"],
            Setting::Tables(_) => ["tables", "판수"],
        }
    }

    fn value(self) -> [&'static str; 2] {
        match self {
            Setting::Language(Lang::Ko) => ["ko", "한국어"],
            Setting::Language(Lang::En) => ["en", "영어"],
            Setting::HangulFaces(false) => ["hanja", "한자"],
            Setting::HangulFaces(true) => ["hangul", "한글"],
            Setting::KeepBoards(false) => ["remove", "지움"],
            Setting::KeepBoards(true) => ["keep", "남김"],
            Setting::Lock(false) => ["off", "끔"],
            Setting::Lock(true) => ["on", "켬"],
            Setting::Tables(count) => [["1", "2", "3", "4", "5", "6", "7", "8"][usize::from(count - 1)]; 2],
        }
    }
}

impl Args for SettingsRequest {
    fn read(text: &str) -> SettingsRequest {
        let all =
            || Setting::OFFERED.into_iter().flatten().copied().chain((1..=Setting::MOST_TABLES).map(Setting::Tables));
        let line = fold(text);
        let mut words = line.split([' ', '=', ',']).filter(|word| !word.is_empty());
        let mut settings = Vec::new();
        while let Some(word) = words.next() {
            let setting = if all().any(|setting| setting.name().contains(&word)) {
                let value = words.next().unwrap_or_default();
                all().find(|setting| setting.name().contains(&word) && setting.value().contains(&value))
            } else {
                // A value may be given without its setting's name, unless it is on, off or a number.
                all().find(|setting| {
                    setting.value().contains(&word) && !matches!(setting, Setting::Lock(_) | Setting::Tables(_))
                })
            };
            let Some(setting) = setting else { return SettingsRequest::Unknown };
            settings.push(setting);
        }
        SettingsRequest::Change(settings)
    }
}

impl fmt::Display for SettingsRequest {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let SettingsRequest::Change(settings) = self else { return f.write_str("?") };
        write_words(f, settings.iter().map(|setting| Some(format!("{}={}", setting.name()[0], setting.value()[0]))))
    }
}

impl Args for LanguageChoice {
    fn read(text: &str) -> LanguageChoice {
        match fold(text).as_str() {
            "" => LanguageChoice::Unsaid,
            "ko" | "kr" | "korean" | "한국어" | "한글" => LanguageChoice::Made(Lang::Ko),
            "en" | "english" | "영어" => LanguageChoice::Made(Lang::En),
            _ => LanguageChoice::Unknown,
        }
    }
}

impl Args for Confirmation {
    fn read(text: &str) -> Confirmation {
        Confirmation(match Name::read(&first_word(text).0) {
            Some(Name::Yes) => Some(true),
            Some(Name::No) => Some(false),
            _ => None,
        })
    }

    fn reads(text: &str) -> bool {
        text.is_empty() || matches!(Name::read(&fold(text)), Some(Name::Yes | Name::No))
    }
}

/// A question's number, and then the number of one of its options, or 0 for a no. The default answers question 0,
/// which never exists.
#[derive(Clone, Copy, Debug, Default, PartialEq, derive_more::Display)]
#[display("{question} {}", option.map_or(0, |option| option + 1))]
pub struct AnswerRequest {
    pub question: QuestionId,
    /// The index of the chosen option, counted from 0, or `None` for a no.
    pub option: Option<usize>,
}

impl StrictArgs for AnswerRequest {
    fn understood(text: &str) -> Option<AnswerRequest> {
        let (question, option) = text.split_once(' ')?;
        let option = option.parse::<usize>().ok()?.checked_sub(1);
        Some(AnswerRequest { question: QuestionId(question.parse().ok()?), option })
    }
}
