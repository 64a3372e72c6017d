//! House rules in everyday words: `무르기는 한 번만, 한 판 20분`.
//!
//! `parts` takes off a title and reasons. The scanner reads the rest with this folder's `lexicon.txt` and `idioms.txt`,
//! and `clauses` cuts the result into clauses. A rule is certain only if every word has its place and all readings agree.

mod clauses;
mod parts;
#[cfg(test)]
mod tests;

use crate::janggi::Key;
use clauses::{Meaning, Settings, Tokens};
pub use parts::may_be_complaint;

/// A longer text, in characters, is not read.
const LONGEST: usize = 300;
/// A text that fails as a whole is tried part by part, if it has no more parts than this.
const MOST_PARTS: usize = 8;

/// What some words say about the card.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct CardWords {
    /// The line of rules that is certain. It may be empty.
    pub line: String,
    pub title: Option<String>,
    pub doubt: Option<Doubt>,
    /// Whether the words are so few that they may be about something else, as `10분만` may.
    pub is_terse: bool,
}

/// Words that are not certain.
#[derive(Clone, Debug, PartialEq)]
pub struct Doubt {
    pub words: String,
    pub kind: DoubtKind,
}

#[derive(Clone, Debug, PartialEq)]
pub enum DoubtKind {
    /// They may mean any of these lines of rules.
    OneOf(Vec<String>),
    /// They name a rule and no value.
    Open(Key),
    /// They give a rule a value that the bot does not have.
    Unfit(Key),
    /// They may give this title.
    Title(String),
    /// Only this line of rules was understood, and the other words may change what it means.
    Partly(String),
    /// They sound like a rule that the bot cannot enforce.
    Note,
    /// They ask something. If they only propose a line of rules, it is given.
    Question(Option<String>),
    Unknown,
}

impl CardWords {
    pub fn read(text: &str) -> CardWords {
        let doubted =
            |kind| CardWords { doubt: Some(Doubt { words: text.trim().to_owned(), kind }), ..CardWords::default() };
        if text.chars().nth(LONGEST).is_some() {
            return doubted(DoubtKind::Unknown);
        }
        let (mut pieces, mut title) = (parts::pieces(text), None);
        if let Some((at, (name, is_plain, rest))) =
            pieces.iter().enumerate().find_map(|(at, piece)| Some((at, parts::title(piece)?)))
        {
            pieces[at] = rest;
            title = Some((name, is_plain));
        }
        let tokens = Tokens::read(&parts::spelt_out(&pieces));
        if tokens.has(&["shall"]) || (parts::is_question(text) && !tokens.has(&["polite"])) {
            return doubted(DoubtKind::Question(only_reading(&tokens).map(|settings| line(&settings))));
        }
        let mut read = match read_rules(&pieces, &tokens) {
            _ if title.is_some() && tokens.is_empty() => CardWords::default(),
            Ok(read) => read,
            Err(kind) => return doubted(kind),
        };
        match title {
            Some((title, true)) => read.title = Some(title),
            Some((title, false)) if read.doubt.is_none() => {
                read.doubt = Some(Doubt { words: title.clone(), kind: DoubtKind::Title(title) });
            }
            Some(_) => return doubted(DoubtKind::Unknown),
            None => {}
        }
        read
    }
}

/// The error is a doubt about the whole text.
fn read_rules(pieces: &[String], tokens: &Tokens) -> Result<CardWords, DoubtKind> {
    if let Some(settings) = only_reading(tokens) {
        let meanings = tokens.meanings();
        let is_terse =
            |wanted| meanings.iter().any(|it| matches!(it, Meaning::Certain { is_terse, .. } if *is_terse == wanted));
        return Ok(CardWords {
            line: line(&settings),
            is_terse: is_terse(true) && !is_terse(false),
            ..CardWords::default()
        });
    }
    if let Some(kind) = own_doubt(tokens) {
        return Err(kind);
    }
    if tokens.has(&["question"]) {
        return Err(DoubtKind::Question(None));
    }
    let (settings, left) = read_in_parts(pieces);
    let sounds_like_rule = tokens.names_a_rule() && tokens.has_a_value() && !tokens.has(&["remark"]);
    if settings.is_empty() || !is_consistent(&settings) || tokens.has(&["remark"]) {
        return Err(if sounds_like_rule { DoubtKind::Note } else { DoubtKind::Unknown });
    }
    // The certain clauses stand only if the rest is one clause that is plainly about something else.
    let is_apart = |kind: &DoubtKind| match kind {
        DoubtKind::OneOf(lines) => !lines.iter().any(|line| settings.iter().any(|it| key_of(it) == key_of(line))),
        DoubtKind::Open(key) | DoubtKind::Unfit(key) => !settings.iter().any(|it| key_of(it) == key.name()),
        _ => true,
    };
    let doubt = match left.as_slice() {
        [words] => own_doubt(&Tokens::read(&parts::spelt_out(&left)))
            .filter(is_apart)
            .map(|kind| Doubt { words: words.clone(), kind }),
        _ => None,
    };
    match doubt {
        Some(_) => Ok(CardWords { line: line(&settings), doubt, ..CardWords::default() }),
        None => Err(DoubtKind::Partly(line(&settings))),
    }
}

/// The settings of the longest runs of parts that are certain, and the text of each run between them.
fn read_in_parts(pieces: &[String]) -> (Settings, Vec<String>) {
    let parts = Vec::from_iter(pieces.iter().flat_map(|piece| parts::clauses(piece)));
    let (mut settings, mut left) = (Settings::new(), Vec::<String>::new());
    let (mut start, mut was_left) = (0, false);
    while start < parts.len() && parts.len() <= MOST_PARTS {
        let reading = |end| Some((end, only_reading(&Tokens::read(&parts::spelt_out(&parts[start..end])))?));
        let found = (start + 1..=parts.len()).rev().find_map(reading);
        match (&found, left.last_mut()) {
            (Some((_, more)), _) => settings.extend(more.iter().cloned()),
            (None, Some(last)) if was_left => *last = format!("{last} {}", parts[start]),
            (None, _) => left.push(parts[start].clone()),
        }
        was_left = found.is_none();
        start = found.map_or(start + 1, |(end, _)| end);
    }
    (settings, left)
}

/// The doubt about words that are all known, or that say what is at stake, as in `진 사람이 설거지`.
fn own_doubt(tokens: &Tokens) -> Option<DoubtKind> {
    let readings = tokens.readings();
    let lines =
        Vec::from_iter(
            readings.iter().flat_map(|settings| {
                if is_consistent(settings) { vec![line(settings)] } else { alternatives(settings) }
            }),
        );
    if !lines.is_empty() {
        return Some(DoubtKind::OneOf(lines));
    }
    let meanings = tokens.meanings();
    let offered = meanings.iter().find_map(|it| if let Meaning::OneOf(lines) = it { Some(lines) } else { None });
    let is_stake = tokens.begins_with("loser") && tokens.has(&["stake"]) && !tokens.names_a_rule();
    match (offered, meanings.first()) {
        (Some(lines), _) => Some(DoubtKind::OneOf(lines.clone())),
        (_, Some(&Meaning::NoValue(key))) if tokens.has_an_amount() || tokens.has(&["other-piece"]) => {
            Some(DoubtKind::Unfit(key))
        }
        (_, Some(&Meaning::NoValue(key))) => Some(DoubtKind::Open(key)),
        _ => (is_stake && !tokens.has(&["remark", "question"])).then_some(DoubtKind::Note),
    }
}

fn only_reading(tokens: &Tokens) -> Option<Settings> {
    let mut readings = tokens.readings();
    readings.pop_first().filter(|settings| readings.is_empty() && is_consistent(settings))
}

/// The rule that a setting is for. All presets count as one rule.
fn key_of(setting: &str) -> &str {
    setting.split_once('=').map_or("", |(key, _)| key)
}

fn rivals<'a>(settings: &'a Settings, setting: &'a str) -> impl Iterator<Item = &'a String> {
    settings.iter().filter(move |other| *other != setting && key_of(other) == key_of(setting))
}

fn is_consistent(settings: &Settings) -> bool {
    settings.iter().all(|setting| rivals(settings, setting).next().is_none())
}

/// For settings that give one rule several values, a line with each of them.
fn alternatives(settings: &Settings) -> Vec<String> {
    let choose = |chosen: &String| {
        let rivals = Settings::from_iter(rivals(settings, chosen).cloned());
        Some(settings - &rivals).filter(|rest| !rivals.is_empty() && is_consistent(rest))
    };
    settings.iter().filter_map(choose).map(|settings| line(&settings)).collect()
}

/// The settings in the order of the card, after the preset.
fn line(settings: &Settings) -> String {
    let mut settings = Vec::from_iter(settings.iter().map(String::as_str));
    settings.sort_by_key(|setting| Key::ALL.iter().position(|key| key.name() == key_of(setting)));
    settings.join(" ")
}
