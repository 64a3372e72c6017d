//! What follows `/league`, `/knockout`, `/rank` and `/tables`.

use std::fmt;

use super::{Args, Confirmation, GameRef, RuleLine, Span, StrictArgs, TitleRequest, first_word, word, write_words};
use crate::chat::GameId;
use crate::janggi::fold;

const PAST_ENDINGS: [&str; 13] =
    ["", "어", "어요", "어용", "다", "당", "음", "습니다", "네", "네요", "지", "지요", "죠"];

/// The arguments of `/league` and `/knockout`. A person's name is kept as typed, and is empty if none was given.
#[derive(Clone, Debug, PartialEq)]
pub enum ContestRequest {
    /// With no terms, this shows the latest contest, and opens a sign-up only if there has never been one.
    Open(ContestTerms),
    /// Opens a sign-up, also after a contest that is over.
    New(ContestTerms),
    /// Shows the contest that was started last.
    Table,
    Join,
    /// Enters people who have no phone, given their names with commas between them.
    Add(String),
    /// Erases someone who was entered by name from all of the chat's contests.
    Erase(String),
    Title(TitleRequest),
    /// Asks for the result of a game on a wooden board. It may name one or both of the players.
    Record(String),
    Leave(String),
    /// Undoes this person's withdrawal.
    Return(String),
    Start,
    Play(String),
    /// Gives up a fixture against this person.
    Forfeit(String),
    Cancel(Confirmation),
    /// Corrects a fixture, given two names and the first one's result. With no result, the fixture is reopened.
    Correct(String, Option<Reported>),
    /// Links the fixture between two named people to a stored game.
    Link(String, GameId),
    /// A correction that names no result.
    Unclear,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct ContestTerms {
    pub rules: RuleLine,
    /// Whether a win is worth the federation's seven points.
    pub federation: bool,
    /// Whether two players may agree on a handicap for their own game.
    pub handicaps: bool,
    pub deadline: Option<Span>,
}

/// Someone's result, in words.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Reported {
    /// Whether the person won, or `None` for a draw.
    pub has_won: Option<bool>,
    pub manner: Manner,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Manner {
    Outright,
    Points,
    Forfeit,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, derive_more::Display)]
pub enum Season {
    #[display("")]
    #[default]
    AllTime,
    #[display("month")]
    Month,
    #[display("year")]
    Year,
}

/// One table by its number, or else the list.
#[derive(Clone, Copy, Debug, PartialEq, derive_more::Display)]
#[display("{}", word(*_0).unwrap_or_default())]
pub struct TablesRequest(pub Option<u8>);

impl Args for ContestRequest {
    fn read(text: &str) -> ContestRequest {
        let (first, rest) = first_word(text);
        let name = rest.to_owned();
        match first.as_str() {
            "join" | "참가" => ContestRequest::Join,
            "leave" | "withdraw" | "빠지기" => ContestRequest::Leave(name),
            "add" | "추가" => ContestRequest::Add(name),
            "erase" | "지우기" => ContestRequest::Erase(name),
            "title" | "제목" => ContestRequest::Title(TitleRequest::read(rest)),
            "record" | "적기" => ContestRequest::Record(name),
            "return" | "복귀" => ContestRequest::Return(name),
            "new" | "새로" => ContestRequest::New(ContestTerms::read(rest)),
            "table" | "standings" | "순위" | "순위표" | "대진표" | "현황" => ContestRequest::Table,
            "start" | "시작" => ContestRequest::Start,
            "play" | "두기" => ContestRequest::Play(name),
            "forfeit" | "기권" => ContestRequest::Forfeit(name),
            "cancel" | "취소" => ContestRequest::Cancel(Confirmation::read(rest)),
            "result" | "결과" => match (Reported::ending(rest), rest.rsplit_once(' ')) {
                (Some((names, reported)), _) => ContestRequest::Correct(names, Some(reported)),
                (_, Some((names, "none" | "없음"))) => ContestRequest::Correct(names.trim().to_owned(), None),
                (_, Some((names, last))) if let Some(GameRef::Played(game)) = GameRef::read(last) => {
                    ContestRequest::Link(names.trim().to_owned(), game)
                }
                _ => ContestRequest::Unclear,
            },
            _ => ContestRequest::Open(ContestTerms::read(text)),
        }
    }

    fn reads(text: &str) -> bool {
        let rest = first_word(text).1;
        match ContestRequest::read(text) {
            ContestRequest::Join | ContestRequest::Start | ContestRequest::Table => rest.is_empty(),
            ContestRequest::Cancel(_) => Confirmation::reads(rest),
            _ => true,
        }
    }
}

impl fmt::Display for ContestRequest {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (verb, rest) = match self {
            ContestRequest::Open(terms) => return terms.fmt(f),
            ContestRequest::New(terms) => ("new", terms.to_string()),
            ContestRequest::Table => ("table", String::new()),
            ContestRequest::Return(name) => ("return", name.clone()),
            ContestRequest::Link(names, game) => ("result", format!("{names} {}", GameRef::Played(*game))),
            ContestRequest::Join => ("join", String::new()),
            ContestRequest::Add(names) => ("add", names.clone()),
            ContestRequest::Erase(name) => ("erase", name.clone()),
            ContestRequest::Title(title) => ("title", title.to_string()),
            ContestRequest::Record(names) => ("record", names.clone()),
            ContestRequest::Leave(name) => ("leave", name.clone()),
            ContestRequest::Start => ("start", String::new()),
            ContestRequest::Play(name) => ("play", name.clone()),
            ContestRequest::Forfeit(name) => ("forfeit", name.clone()),
            ContestRequest::Cancel(answer) => ("cancel", answer.to_string()),
            ContestRequest::Correct(names, reported) => {
                ("result", format!("{names} {}", word(*reported).unwrap_or("none".to_owned())))
            }
            ContestRequest::Unclear => ("result", String::new()),
        };
        write_words(f, [word(Some(verb)), Some(rest)])
    }
}

impl ContestTerms {
    fn read(text: &str) -> ContestTerms {
        let mut terms = ContestTerms::default();
        let line = fold(text).split('=').map(str::trim).collect::<Vec<_>>().join("=");
        let line = line.replace("접장기 허용", "접장기허용");
        let mut rules = Vec::new();
        for word in line.split([' ', ',']).filter(|word| !word.is_empty()) {
            match word.trim_start_matches("scoring=").trim_start_matches("score=").trim_start_matches("승점=") {
                "federation" | "협회" | "연맹" | "7" => terms.federation = true,
                "handicaps" | "handicap=allowed" | "접장기허용" | "접장기=허용" => terms.handicaps = true,
                _ if let Some(span) = Span::after(word, &["deadline", "기한"]) => terms.deadline = Some(span),
                _ => rules.push(word),
            }
        }
        ContestTerms { rules: RuleLine(rules.join(" ")), ..terms }
    }
}

impl fmt::Display for ContestTerms {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let deadline = self.deadline.as_ref().map(|span| span.named("deadline"));
        let handicaps = word(self.handicaps.then_some("handicaps"));
        write_words(f, [word(self.federation.then_some("federation")), handicaps, deadline, Some(self.rules.0.clone())])
    }
}

impl Reported {
    /// The result that a text ends with, and the words before it.
    pub(super) fn ending(text: &str) -> Option<(String, Reported)> {
        let mut words = Vec::from_iter(text.split_whitespace());
        let apart = Manner::named(&fold(words.last()?));
        words.pop_if(|_| apart.is_some());
        let last = fold(words.pop()?);
        let last = last.trim_end_matches(['.', '!', '~']);
        // A question or a wish, such as `졌나?` or `이겼으면`, reports nothing.
        let is_past = |stem: &str| last.strip_prefix(stem).is_some_and(|ending| PAST_ENDINGS.contains(&ending));
        let joined = |result: char| last.strip_suffix(result).and_then(Manner::named).filter(|_| apart.is_none());
        let has_won = match last {
            "win" | "won" | "승" | "승리" | "이김" => Some(true),
            "draw" | "무" | "무승부" | "비김" => None,
            "loss" | "lost" | "패" | "패배" | "짐" => Some(false),
            _ if is_past("이겼") || joined('승').is_some() => Some(true),
            _ if is_past("졌") || joined('패').is_some() => Some(false),
            _ if is_past("비겼") => None,
            _ => return None,
        };
        let manner = apart.or(joined('승')).or(joined('패')).unwrap_or(Manner::Outright);
        Some((words.join(" "), Reported { has_won, manner }))
    }
}

impl Manner {
    fn named(word: &str) -> Option<Manner> {
        match word {
            "points" | "점수" | "판정" => Some(Manner::Points),
            "forfeit" | "몰수" | "부전" => Some(Manner::Forfeit),
            "완" | "외통" => Some(Manner::Outright),
            _ => None,
        }
    }
}

impl fmt::Display for Reported {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.has_won.map_or("draw", |has_won| if has_won { "win" } else { "loss" }))?;
        f.write_str(["", " points", " forfeit"][self.manner as usize])
    }
}

impl StrictArgs for Season {
    fn understood(text: &str) -> Option<Season> {
        match fold(text).replace(' ', "").as_str() {
            "" | "all" | "전체" => Some(Season::AllTime),
            "month" | "이번달" | "이달" => Some(Season::Month),
            "year" | "올해" => Some(Season::Year),
            _ => None,
        }
    }
}

impl Args for TablesRequest {
    fn read(text: &str) -> TablesRequest {
        TablesRequest(fold(text).trim_end_matches('번').parse().ok())
    }

    fn reads(text: &str) -> bool {
        TablesRequest::read(text).0.is_some()
    }
}
