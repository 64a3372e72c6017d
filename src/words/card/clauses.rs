//! Cuts a sentence about house rules into the clauses of `clauses.txt`. The head of that file describes its format.

use std::collections::BTreeSet;
use std::sync::LazyLock;

use crate::janggi::{Key, Rules};
use crate::words::lexicon::Vocabulary;
use crate::words::scan::Sentence;
use crate::words::word::{Label, Word};

const UNITS: [&str; 8] = ["times", "items", "ply", "sec", "min", "hour", "day", "points"];
/// The words that name a rule.
const KEYS: [&str; 12] = [
    "undo", "hint", "pass", "bikjang", "clock", "limit", "handicap", "repeat", "shuttle", "floor", "period", "give-up",
];
const VALUES: [&str; 9] = ["yes", "have", "on", "no", "ban", "lack", "off", "lift", "remove"];
/// These tie a clause to its neighbour, as in `100수까지 무르기 가능` and "no undo for 10 minutes".
const TIES: [&str; 11] =
    ["if", "until", "after", "before", "during", "from", "most", "under", "prep", "even", "unless"];
/// In words.
const LONGEST_CLAUSE: usize = 16;
/// A sentence with more readings than this is not worth a question.
const MOST_READINGS: usize = 4;

/// A label, or an amount with the label of its unit.
#[derive(Clone, Copy, Debug, PartialEq)]
struct Token {
    label: &'static str,
    amount: Option<u32>,
}

/// A text as the words that `clauses.txt` names.
#[derive(Debug)]
pub struct Tokens {
    tokens: Vec<Token>,
    is_english: bool,
}

/// The parts of a line of rules, such as `undo=1` and `friendly`.
pub type Settings = BTreeSet<String>;

/// What one clause comes to.
#[derive(Clone, Debug, PartialEq)]
pub enum Meaning {
    Certain { line: String, is_terse: bool },
    OneOf(Vec<String>),
    NoValue(Key),
}

struct Clause {
    meaning: String,
    needed: Vec<Vec<Choice>>,
    optional: Vec<Choice>,
}

/// A word that a clause can take.
enum Choice {
    Label(String),
    /// `#min` is any number of minutes, and `#min=5` only five.
    Amount {
        unit: String,
        only: Option<u32>,
    },
}

impl Choice {
    fn read_all(text: &str) -> Vec<Choice> {
        let read = |choice: &str| match choice.strip_prefix('#').map(|unit| (unit, unit.split_once('='))) {
            None => Choice::Label(choice.to_owned()),
            Some((unit, None)) => Choice::Amount { unit: unit.to_owned(), only: None },
            Some((_, Some((unit, only)))) => {
                let only = only.parse().unwrap_or_else(|_| panic!("`{choice}` has no number"));
                Choice::Amount { unit: unit.to_owned(), only: Some(only) }
            }
        };
        text.split(['|', ' ']).map(read).collect()
    }
}

impl Token {
    fn is(self, labels: &[&str]) -> bool {
        self.amount.is_none() && labels.contains(&self.label)
    }

    /// Its value if it is one of these choices.
    fn value(self, choices: &[Choice]) -> Option<String> {
        choices.iter().find_map(|choice| match (choice, self.amount) {
            (Choice::Label(label), None) if label == self.label => Some(label.clone()),
            (Choice::Amount { unit, only }, Some(amount)) if unit == self.label => {
                only.is_none_or(|only| only == amount).then(|| amount.to_string())
            }
            (Choice::Amount { unit, only: None }, Some(hours)) if unit == "min" && self.label == "hour" => {
                Some((hours * 60).to_string())
            }
            _ => None,
        })
    }
}

impl Tokens {
    pub fn read(text: &str) -> Tokens {
        let sentence = Sentence::read(&format!("and {text} and"), Vocabulary::Card);
        let mut tokens = Vec::<Token>::new();
        for word in sentence.words {
            let label = match word {
                Word::Amount(amount) => {
                    tokens.push(Token { label: "", amount: Some(amount.into()) });
                    continue;
                }
                Word::Label(Label(label)) => label.trim_matches(['<', '>']),
                _ => "unknown",
            };
            match (tokens.as_mut_slice(), label) {
                (
                    [.., Token { label: "hour", amount: Some(hours) }, Token { label: "", amount: Some(minutes) }],
                    "min",
                ) => {
                    let amount = Some(*hours * 60 + *minutes);
                    tokens.splice(tokens.len() - 2.., [Token { label, amount }]);
                }
                ([.., last @ Token { label: "hour", amount: Some(_) }], "half") => {
                    *last = Token { label: "min", amount: last.amount.map(|hours| hours * 60 + 30) };
                }
                ([.., last @ Token { label: "", .. }], "long-period" | "week") => {
                    let (label, factor) = if label == "week" { ("day", 7) } else { ("sec", 60) };
                    *last = Token { label, amount: last.amount.map(|amount| amount * factor) };
                }
                ([.., last @ Token { label: "", .. }], _) if UNITS.contains(&label) => last.label = label,
                _ => tokens.push(Token { label, amount: None }),
            }
        }
        Tokens { tokens, is_english: sentence.is_english }
    }

    pub fn has(&self, labels: &[&str]) -> bool {
        self.tokens.iter().any(|token| token.is(labels))
    }

    pub fn begins_with(&self, label: &str) -> bool {
        self.inner().first().is_some_and(|token| token.is(&[label]))
    }

    pub fn names_a_rule(&self) -> bool {
        self.has(&KEYS)
    }

    pub fn has_a_value(&self) -> bool {
        self.has(&VALUES) || self.has_an_amount()
    }

    pub fn has_an_amount(&self) -> bool {
        self.tokens.iter().any(|token| token.amount.is_some())
    }

    pub fn is_empty(&self) -> bool {
        self.inner().is_empty()
    }

    /// The words between the conjunctions at either end.
    fn inner(&self) -> &[Token] {
        let is_word = |token: &Token| !token.is(&["and", "polite", "shall"]);
        let ends = self.tokens.iter().position(is_word).zip(self.tokens.iter().rposition(is_word));
        ends.map_or(&[], |(first, last)| &self.tokens[first..=last])
    }

    /// What it means as a single clause.
    pub fn meanings(&self) -> Vec<Meaning> {
        self.meanings_of(self.inner())
    }

    /// Every way to read all of it as certain clauses.
    pub fn readings(&self) -> BTreeSet<Settings> {
        let tokens = self.inner();
        // The readings of the words before each place.
        let mut before = vec![BTreeSet::<Settings>::new(); tokens.len() + 1];
        before[0].insert(Settings::new());
        for start in 0..tokens.len() {
            let earlier = std::mem::take(&mut before[start]);
            if earlier.is_empty() || earlier.len() > MOST_READINGS {
                continue;
            }
            // A heading such as "house rules:" says nothing.
            let is_heading = tokens[start].is(&["rule", "game", "prep"])
                && tokens[start..].iter().find(|it| !it.is(&["rule", "game", "prep"])).is_none_or(|it| it.is(&["and"]));
            if tokens[start].is(&["and", "polite"]) || is_heading {
                before[start + 1].extend(earlier);
                continue;
            }
            for end in
                (start + 1..=tokens.len()).take(LONGEST_CLAUSE).filter(|&end| self.may_be_clause(tokens, start, end))
            {
                for meaning in self.meanings_of(&tokens[start..end]) {
                    let Meaning::Certain { line, .. } = meaning else { continue };
                    let with_line = |settings: &Settings| {
                        settings.iter().cloned().chain(line.split(' ').map(str::to_owned)).collect()
                    };
                    // To say a thing again with no break, as in "no repeating not positions", is a double negation.
                    let is_new = |settings: &&Settings| {
                        !self.is_english || !settings.contains(&line) || tokens[start - 1].is(&["and"])
                    };
                    before[end].extend(earlier.iter().filter(is_new).map(with_line));
                }
            }
        }
        let mut readings = before.pop().unwrap_or_default();
        readings.retain(|settings| !settings.is_empty());
        // A reading that only leaves out a part of another is no rival to it.
        let all = readings.clone();
        readings.retain(|settings| !all.iter().any(|other| other != settings && settings.is_subset(other)));
        readings
    }

    fn may_be_clause(&self, tokens: &[Token], start: usize, end: usize) -> bool {
        let clause = &tokens[start..end];
        let is_break = |at: Option<usize>| at.and_then(|at| tokens.get(at)).is_none_or(|token| token.is(&["and"]));
        let (opens, closes) = (is_break(start.checked_sub(1)), is_break(Some(end)));
        let last = clause.iter().rfind(|token| !token.is(&["only"])).unwrap_or(&clause[0]);
        let is_tied = if self.is_english {
            let ties = |token: &Token| token.is(&TIES) && !token.is(&["most"]);
            (!opens && ties(&clause[0])) || (!closes && ties(last))
        } else {
            !closes && last.is(&TIES) && !clause[0].is(&KEYS)
        };
        let has_break = clause.iter().any(|token| token.is(&["and"]));
        !is_tied && !last.is(&["and"]) && (!has_break || (opens && closes))
    }

    fn meanings_of(&self, tokens: &[Token]) -> Vec<Meaning> {
        static CLAUSES: LazyLock<Vec<Clause>> = LazyLock::new(|| load(include_str!("clauses.txt")));
        // In Korean a value follows its rule, so one that comes first belongs to the clause before.
        if !self.is_english && tokens.first().is_some_and(|first| first.is(&VALUES) || first.is(&["only"])) {
            return Vec::new();
        }
        CLAUSES.iter().filter_map(|clause| clause.read(tokens)).collect()
    }
}

impl Clause {
    fn read(&self, tokens: &[Token]) -> Option<Meaning> {
        let mut rest = tokens.to_vec();
        let mut values = Vec::new();
        for choices in &self.needed {
            let (at, value) = rest.iter().enumerate().find_map(|(at, token)| Some((at, token.value(choices)?)))?;
            rest.remove(at);
            values.push(value);
        }
        // A rule may be named twice, as in `무를 땐 물어보고 무르기`.
        let is_echo = |token: &Token| token.is(&KEYS) && values.iter().any(|value| value == token.label);
        if !rest.iter().all(|token| is_echo(token) || token.value(&self.optional).is_some()) {
            return None;
        }
        let fill = |text: String, (value, number): (&String, usize)| text.replace(&format!("{{{number}}}"), value);
        let meaning = values.iter().zip(1..).fold(self.meaning.clone(), fill);
        let text = meaning.trim_start_matches(['~', '?', '!', ' ']);
        let is_valid = |line: &&str| line.parse::<Rules>().is_ok();
        let lines = Vec::from_iter(text.split(" | ").filter(is_valid).map(str::to_owned));
        Some(match lines.first() {
            None => Meaning::NoValue(Key::read(text.split('=').next()?)?),
            Some(_) if meaning.starts_with('?') => Meaning::OneOf(lines),
            Some(line) => Meaning::Certain { line: line.clone(), is_terse: meaning.starts_with('~') },
        })
    }
}

/// The file is a part of the program and every test loads it, so a mistake in it panics.
fn load(file: &str) -> Vec<Clause> {
    let (mut clauses, mut names) = (Vec::new(), Vec::new());
    for line in file.replace("\n    ", " ").lines().filter(|line| !line.is_empty() && !line.starts_with('#')) {
        let Some((meaning, words)) = line.split_once(" : ") else {
            names.push(line.split_once(" = ").unwrap_or_else(|| panic!("`{line}` is no clause")));
            continue;
        };
        let words = names.iter().fold(words.to_owned(), |words, (name, its)| words.replace(name, its));
        let (needed, optional) = words.split_once(" / ").unwrap_or((&words, ""));
        clauses.push(Clause {
            meaning: meaning.to_owned(),
            needed: needed.split(' ').map(Choice::read_all).collect(),
            optional: Choice::read_all(format!("rule prep {optional}").trim_end()),
        });
    }
    clauses
}
