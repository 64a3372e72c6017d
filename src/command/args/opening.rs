//! What follows `/new`, `/invite` and `/join`.

use std::fmt;

use super::{Args, GameRef, RuleLine, Span, first_word, word, write_words};
use crate::janggi::{FenError, Key, Position, Preset, Rules, RulesError, Side, fold};

/// Words that people add to these commands, and that change nothing. The first is the empty word.
const FILLERS: &str = " fen 국면 규칙 두자 하자 둘래 할래 두기 시작 새 새판 한판 게임 대국 친구 친구랑 친구와 링크 \
                       a game play as please friend link";

#[derive(Clone, Debug, Default, PartialEq)]
pub struct TableOptions {
    pub side: Option<SideChoice>,
    pub solo: bool,
    /// The challenged person's username. It is empty if they are the person whom the message mentions or replies to.
    pub challenged: Option<String>,
    /// How long a ballot is open, if the chat is to play a side.
    pub vote: Option<Span>,
    pub start: Option<Start>,
    pub rules: RuleLine,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum SideChoice {
    Side(Side),
    Random,
}

/// A position to start from.
#[derive(Clone, Debug, PartialEq)]
pub enum Start {
    Fen {
        typed: String,
        position: Result<Box<Position>, FenError>,
    },
    /// `g12:37` is that game after 37 plies.
    After(GameRef, usize),
}

#[derive(Clone, Debug, PartialEq, derive_more::Display)]
pub enum InviteRequest {
    Open(TableOptions),
    /// Removes the person who took the invitation's seat, if it was meant for someone else.
    #[display("away")]
    TurnAway,
}

/// What `/join` takes.
#[derive(Clone, Copy, Debug, PartialEq, derive_more::Display)]
pub enum Seats {
    #[display("")]
    TheFreeOne,
    #[display("solo")]
    Both,
}

impl Args for TableOptions {
    fn read(text: &str) -> TableOptions {
        TableOptions::read_with(text, |_| false)
    }

    fn reads(text: &str) -> bool {
        TableOptions::read(text).knows_every_word()
    }
}

impl TableOptions {
    /// Whether every word is an option or a known rule. A wrong value passes, for the card to explain.
    pub(super) fn knows_every_word(&self) -> bool {
        !matches!(Rules::default().changed(&self.rules.0), Err(RulesError::UnknownWord(_)))
    }

    /// `takes` is offered each word that would otherwise be a part of the rules.
    pub(super) fn read_with(text: &str, mut takes: impl FnMut(&str) -> bool) -> TableOptions {
        let mut options = TableOptions::default();
        let mut rules = Vec::new();
        let line = text.split('=').map(str::trim).collect::<Vec<_>>().join("=").replace("다 같이", "다같이");
        let mut words =
            line.split(|letter: char| letter.is_whitespace() || letter == ',').filter(|it| !it.is_empty()).peekable();
        while let Some(typed) = words.next() {
            let word = fold(typed);
            match without_particle(&word) {
                // `한 판` is "a game", and names no side.
                "한" if words.next_if_eq(&"판").is_some() => {}
                "cho" | "초" | "초나라" => options.side = Some(SideChoice::Side(Side::Cho)),
                "han" | "한" | "한나라" => options.side = Some(SideChoice::Side(Side::Han)),
                "random" | "랜덤" | "무작위" => options.side = Some(SideChoice::Random),
                "solo" | "alone" | "혼자" | "혼자서" => options.solo = true,
                _ if let Some(span) = Span::after(&word, &["vote", "다같이", "투표"]) => options.vote = Some(span),
                _ if let Some(name) = word.strip_prefix('@').filter(|_| options.challenged.is_none()) => {
                    options.challenged = Some(name.to_owned());
                }
                plain if FILLERS.split(' ').any(|filler| filler == plain) => {}
                plain if Preset::ALL.iter().any(|preset| preset.spellings().contains(&plain)) => {
                    rules.push(plain.to_owned())
                }
                _ if Key::read(word.trim_end_matches(':')).is_some() => {
                    rules.extend([Some(word), words.next().map(fold)].into_iter().flatten())
                }
                _ if word.contains('/') => {
                    let turn = words.next_if(|turn| turn.len() == 1);
                    let typed = [Some(typed), turn].into_iter().flatten().collect::<Vec<_>>().join(" ");
                    options.start = Some(Start::Fen { position: typed.parse().map(Box::new), typed });
                    for _ in 0..4 {
                        words.next_if(|field| *field == "-" || field.bytes().all(|digit| digit.is_ascii_digit()));
                    }
                }
                _ if let Some(start) = Start::after(&word) => options.start = Some(start),
                _ if takes(&word) => {}
                _ => rules.push(word),
            }
        }
        TableOptions { rules: RuleLine(rules.join(" ")), ..options }
    }
}

/// Strips the particle `으로` or `로`, so that `한으로` and `3단계로` are read as `한` and `3단계`.
pub(super) fn without_particle(word: &str) -> &str {
    word.strip_suffix("으로").or(word.strip_suffix('로')).filter(|rest| !rest.is_empty()).unwrap_or(word)
}

impl Start {
    pub(super) fn after(word: &str) -> Option<Start> {
        let (game, plies) = word.split_once(':')?;
        Some(Start::After(GameRef::read(game)?, plies.parse().ok()?))
    }
}

impl fmt::Display for TableOptions {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let side = self.side.map(|choice| if let SideChoice::Side(side) = choice { side.name() } else { "random" });
        let start = self.start.as_ref().map(|start| match start {
            Start::Fen { typed, .. } => typed.clone(),
            Start::After(game, plies) => format!("{game}:{plies}"),
        });
        let challenged = self.challenged.as_ref().map(|name| format!("@{name}"));
        let vote = self.vote.as_ref().map(|span| span.named("vote"));
        write_words(
            f,
            [word(side), word(self.solo.then_some("solo")), challenged, vote, start, Some(self.rules.0.clone())],
        )
    }
}

impl Args for InviteRequest {
    fn read(text: &str) -> InviteRequest {
        match fold(text).as_str() {
            "away" | "내보내기" => InviteRequest::TurnAway,
            _ => InviteRequest::Open(TableOptions::read(text)),
        }
    }

    fn reads(text: &str) -> bool {
        !matches!(InviteRequest::read(text), InviteRequest::Open(options) if !options.knows_every_word())
    }
}

impl Args for Seats {
    fn read(text: &str) -> Seats {
        if ["solo", "혼자"].contains(&first_word(text).0.as_str()) { Seats::Both } else { Seats::TheFreeOne }
    }

    fn reads(text: &str) -> bool {
        ["", "solo", "혼자"].contains(&fold(text).as_str())
    }
}
