//! One game as it is written, before a board gives it meaning.

use super::damage::MOST_PLIES;
use super::plies::{self, Coordinates, Noted, Numbering};
use super::scanner::{Scanner, Token};
use super::{BIKJANG_ACCEPTED, Cause, Damage, RULES_LEAD, tags};
use crate::janggi::{Rules, Written};

/// Once a game has this many tags, only known ones are added.
const MOST_TAGS: usize = 64;

/// A title or a remark has fewer words than this. Trying every word of a book as a move would take long.
const MOST_STRAYS: usize = 200;

#[derive(Default)]
pub struct Draft<'a> {
    pub tags: Vec<(&'a str, &'a str)>,
    pub rules: Option<Rules>,
    /// Each move with its text.
    pub moves: Vec<(Noted, &'a str)>,
    pub comments: Vec<(usize, String)>,
    /// Why the moves stop early.
    pub damage: Option<Damage>,
    coordinates: Coordinates,
    numbering: Numbering,
    /// Whether a ply's number still waits for its move.
    move_due: bool,
    /// How many words were no move.
    strays: usize,
    /// Whether PGN's result has ended the moves.
    is_closed: bool,
}

impl<'a> Draft<'a> {
    /// Reads up to where the next game begins, or to the end. It takes at least one token.
    pub fn read(scanner: &mut Scanner<'a>) -> Draft<'a> {
        let mut draft: Draft<'a> = Draft::default();
        // The last gap among the tags, and how many came before it: a game with no moves may have ended there.
        let mut gap: Option<(Scanner<'a>, usize)> = None;
        let mut after_tag: bool = false;
        scanner.is_pgn = false;
        loop {
            let before: Scanner<'a> = *scanner;
            let Some((breaks, token)) = scanner.token() else { return draft };
            let mut next_game: Option<Scanner<'a>> = None;
            match token {
                Token::Tag(..) if draft.has_begun() => next_game = Some(before),
                Token::Tag(name, value) => {
                    if !draft.tags.is_empty() && (breaks > 1 || !after_tag) {
                        gap = Some((before, draft.tags.len()));
                    }
                    match (draft.tags.iter().position(|tag| tag.0 == name), gap) {
                        (Some(earlier), Some((at, count))) if earlier < count => {
                            draft.tags.truncate(count);
                            next_game = Some(at);
                        }
                        (Some(0), _) => next_game = Some(before),
                        (None, _) if draft.tags.len() < MOST_TAGS || tags::is_known(name) => {
                            draft.add_tag(name, value);
                            scanner.is_pgn |= tags::is_pgn(name);
                        }
                        _ => {}
                    }
                }
                Token::Word(word) if draft.is_closed || draft.is_restart(word, *scanner) => next_game = Some(before),
                Token::Word(word @ ("1-0" | "0-1" | "1/2-1/2" | "½-½" | "*")) if draft.is_pgn() => draft.close(word),
                Token::Word(word) => draft.word(word, before, scanner),
                _ if draft.damage.is_some() => {}
                Token::Comment(text) => draft.comment(text),
                Token::Unclosed(text) => draft.fail(text, Cause::Unreadable),
                Token::Aside => {}
            }
            after_tag = matches!(token, Token::Tag(..));
            if let Some(at) = next_game {
                *scanner = at;
                return draft;
            }
        }
    }

    pub fn tag(&self, name: &str) -> Option<&'a str> {
        self.tags.iter().find(|tag| tag.0.eq_ignore_ascii_case(name)).map(|tag| tag.1)
    }

    /// What shows that the rest of the game is missing: PGN's want of a result, or a larger `총수`.
    pub fn truncation(&self) -> Option<Damage> {
        let digits = |value: &'a str| value.trim_end_matches(|letter: char| !letter.is_ascii_digit());
        let stated = self.tag(tags::PLIES).and_then(|value| digits(value).parse::<usize>().ok());
        // Many programs count the resignation as a ply.
        let is_short = stated.is_some_and(|stated| stated > self.moves.len() + 1);
        let last = self.moves.last().map_or("", |last| last.1);
        (is_short || (self.is_pgn() && !self.is_closed))
            .then(|| Damage::new(self.moves.len() + 1, last, Cause::Truncated))
    }

    /// A `.gib` file may have a tag or two of PGN's beside its own.
    fn is_pgn(&self) -> bool {
        self.tags.iter().any(|tag| tags::is_pgn(tag.0)) && self.tags.iter().all(|tag| tags::rank(tag.0).is_none())
    }

    fn add_tag(&mut self, name: &'a str, value: &'a str) {
        self.tags.push((name, value));
        match (name, value) {
            (tags::COORDINATES, "구좌표") => self.coordinates = Coordinates::Old,
            (tags::HOUSE_RULES, _) => self.rules = value.parse().ok(),
            _ => {}
        }
    }

    fn close(&mut self, result: &'a str) {
        self.is_closed = true;
        if self.tag(tags::PGN_RESULT).is_none() && result != "*" {
            self.tags.push((tags::PGN_RESULT, result));
        }
    }

    /// Whether this is meant as a game even if none of it can be played. Any text may hold a number like a move.
    pub fn is_surely_a_game(&self) -> bool {
        self.tags.iter().any(|tag| tags::is_known(tag.0)) || self.moves.len() + usize::from(self.numbering.last > 0) > 1
    }

    fn has_begun(&self) -> bool {
        !self.moves.is_empty() || self.damage.is_some() || self.is_closed
    }

    /// Whether a word is the first ply's number of a game that has no tags.
    fn is_restart(&self, word: &str, mut after: Scanner<'a>) -> bool {
        let Some(rest) = word.strip_prefix("1.").filter(|_| self.has_begun() && self.numbering.last > 0) else {
            return false;
        };
        let first: &str = match rest.is_empty().then(|| after.token()) {
            Some(Some((_, Token::Word(next)))) => next,
            _ => rest,
        };
        // `1...` numbers the second half of a pair of plies.
        !first.starts_with('.') && plies::read(first, &mut after, Coordinates::Usual).is_some()
    }

    fn word(&mut self, mut word: &'a str, before: Scanner<'a>, scanner: &mut Scanner<'a>) {
        let unnumbered: bool = self.numbering.last == 0 && !scanner.is_pgn;
        if let Some(rest) = self.numbering.strip(word) {
            if unnumbered && self.numbering.last == 1 {
                // What came before was a title.
                self.moves.clear();
                (self.damage, self.strays) = (None, 0);
                self.comments.retain(|comment| comment.0 == 0);
            }
            (word, self.move_due) = (rest, true);
        }
        if word.is_empty() || self.damage.is_some() {
            return;
        }
        let was_due: bool = std::mem::take(&mut self.move_due);
        let from_word: &'a str = &before.rest[scanner.since(before.rest).len() - word.len()..];
        match plies::read(word, scanner, self.coordinates) {
            Some(noted) => {
                scanner.is_pgn |= matches!(noted, Noted::Lettered(_)) && word.starts_with(char::is_uppercase);
                self.push(noted, scanner.since(from_word));
            }
            None if self.strays >= MOST_STRAYS => self.fail(word, Cause::Unreadable),
            None if is_remark(word) => self.strays += 1,
            None if was_due || (self.has_begun() && word.contains(char::is_numeric)) => {
                self.fail(word, Cause::Unreadable);
            }
            None => self.strays += 1,
        }
    }

    fn comment(&mut self, text: &'a str) {
        if text == BIKJANG_ACCEPTED {
            return self.push(Noted::Plain(Written::AcceptBikjang), text);
        }
        if self.rules.is_none() && !self.has_begun() {
            self.rules = text.strip_prefix(RULES_LEAD).and_then(|line| line.parse().ok());
            if self.rules.is_some() {
                return;
            }
        }
        let text: String = without_commands(text).trim().replace("\r\n", "\n").replace('\r', "\n");
        match self.comments.last_mut() {
            _ if text.is_empty() => {}
            Some((plies, earlier)) if *plies == self.moves.len() => earlier.extend(["\n", &text]),
            _ => self.comments.push((self.moves.len(), text)),
        }
    }

    fn push(&mut self, noted: Noted, text: &'a str) {
        match self.moves.len() {
            MOST_PLIES => self.fail(text, Cause::TooLong),
            _ => self.moves.push((noted, text)),
        }
    }

    fn fail(&mut self, text: &str, cause: Cause) {
        self.damage = Some(Damage::new(self.moves.len() + 1, text, cause));
    }
}

/// A comment without what programs leave in it for each other: `[%clk 0:05:00]`, or WinBoard's picture of the start.
fn without_commands(comment: &str) -> String {
    if comment.starts_with("--------------") {
        return String::new();
    }
    let mut parts = comment.split("[%");
    let first = parts.next().unwrap_or_default();
    [first].into_iter().chain(parts.map(|part| part.split_once(']').map_or(part, |(_, rest)| rest))).collect()
}

/// Whether a word that is no move tells how the game ended, as in `89수 초 완승` or `90. 기권`.
fn is_remark(word: &str) -> bool {
    let counts = |unit: char| word.strip_suffix(unit).is_some_and(|number| number.parse::<f32>().is_ok());
    matches!(word, "1-0" | "0-1" | "1/2-1/2" | "기권" | "무승부" | "빅장" | "외통")
        || counts('수')
        || counts('점')
        || (word.ends_with(['승', '패']) && !word.contains(char::is_numeric))
}
