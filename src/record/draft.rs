//! One game's tags, moves and comments as the file has them, before they are played on a board.

use super::damage::MOST_PLIES;
use super::header::{self, Field};
use super::lettered::Lettered;
use super::plies::{self, Coordinates, Noted, Numbering};
use super::scanner::{Scanner, Token};
use super::{BIKJANG_ACCEPTED, Cause, Damage, RULES_LEAD, tags};
use crate::janggi::{Rules, Written};

/// Once a game has this many tags, only known ones are added.
const MOST_TAGS: usize = 64;

/// A title or a remark has fewer words than this. Trying every word of a book as a move would take long.
const MOST_STRAYS: usize = 200;

/// A header has fewer words than this before its game's first move.
const LONGEST_HEADER: usize = 32;

#[derive(Default)]
pub struct Draft<'a> {
    pub tags: Vec<(&'a str, &'a str)>,
    pub rules: Option<Rules>,
    /// Each move with its text.
    pub moves: Vec<(Noted, &'a str)>,
    pub comments: Vec<(usize, String)>,
    /// Why the moves stop early.
    pub damage: Option<Damage>,
    /// Whether it has words such as `ab4` or `Hc3` that were not read as PGN, since no tag said that it is.
    pub may_be_pgn: bool,
    /// The result after moves of PGN that have none of its tags.
    pub untagged_result: Option<&'a str>,
    /// Whether it was read as PGN from the start.
    is_taken_for_pgn: bool,
    /// Whether it has a known tag in brackets. A header's line is weaker evidence, since any text may have one like it.
    has_known_tag: bool,
    /// The length of the remaining text at the point where the last search for a new game gave up.
    searched: Option<usize>,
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
        let mut draft: Draft<'a> = Draft { is_taken_for_pgn: scanner.is_pgn, ..Draft::default() };
        // Where the last gap among the tags was, and how many tags came before it. A game with no moves may have ended
        // there.
        let mut gap: Option<(Scanner<'a>, usize)> = None;
        let mut after_tag: bool = false;
        let whole: &'a str = scanner.rest;
        loop {
            let before: Scanner<'a> = *scanner;
            let Some((breaks, mut token)) = scanner.token() else { return draft };
            let starts_line: bool = breaks > 0 || before.rest.len() == whole.len();
            let field: Option<Field<'a>> = match token {
                Token::Word(word) if starts_line => draft.field(from_word(word, before, scanner)),
                _ => None,
            };
            if let Some(field) = &field {
                (token, scanner.rest) = (Token::Tag(field.name, field.value), field.rest);
            }
            let mut next_game: Option<Scanner<'a>> = None;
            match token {
                // A typed result often stands below its game.
                Token::Tag(tags::RESULT, value) if field.is_some() && draft.tag(tags::RESULT).is_none() => {
                    draft.add_tag(tags::RESULT, value);
                }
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
                            draft.has_known_tag |= field.is_none() && tags::is_known(name);
                            scanner.is_pgn |= tags::is_pgn(name);
                        }
                        _ => {}
                    }
                }
                Token::Word(word) if draft.is_closed || draft.is_restart(word, *scanner) => next_game = Some(before),
                Token::Word(word @ ("1-0" | "0-1" | "1/2-1/2" | "½-½" | "*")) if draft.is_pgn() => draft.close(word),
                Token::Word(word @ ("1-0" | "0-1" | "1/2-1/2" | "½-½")) if scanner.is_pgn => {
                    draft.untagged_result = Some(word);
                }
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

    /// What shows that the rest of the game is missing: PGN with a `Result` tag and no result after its moves, or a
    /// larger `총수`.
    pub fn truncation(&self) -> Option<Damage> {
        let digits = |value: &'a str| value.trim_end_matches(|letter: char| !letter.is_ascii_digit());
        let stated = self.tag(tags::PLIES).and_then(|value| digits(value).parse::<usize>().ok());
        // Many programs count the resignation as a ply.
        let is_short = stated.is_some_and(|stated| stated > self.moves.len() + 1);
        let last = self.moves.last().map_or("", |last| last.1);
        (is_short || (self.is_pgn() && !self.is_closed && self.tag(tags::PGN_RESULT).is_some()))
            .then(|| Damage::new(self.moves.len() + 1, last, Cause::Truncated))
    }

    /// A `.gib` file may have a tag or two of PGN's beside its own.
    fn is_pgn(&self) -> bool {
        self.tags.iter().any(|tag| tags::is_pgn(tag.0)) && self.tags.iter().all(|tag| tags::rank(tag.0).is_none())
    }

    /// Reads the header line that a text starts with. Among moves, a line such as `초: …` is a remark, unless a new game
    /// follows it.
    fn field(&mut self, line: &'a str) -> Option<Field<'a>> {
        header::field(line).filter(|field| !field.is_terse || !self.has_begun() || self.leads_to_game(field.rest))
    }

    /// Whether a text soon comes to a new game's first move, with no further move of this game before it.
    fn leads_to_game(&mut self, rest: &'a str) -> bool {
        if self.searched.is_some_and(|left| rest.len() > left) {
            return false;
        }
        let mut ahead = Scanner { rest, is_pgn: false };
        for _ in 0..LONGEST_HEADER {
            match ahead.token() {
                Some((_, Token::Word(word))) if self.is_restart(word, ahead) => return true,
                Some((_, Token::Word(word))) if self.numbering.is_next(word) => break,
                _ => {}
            }
        }
        self.searched = Some(ahead.rest.len());
        false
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
        self.has_known_tag || self.moves.len() + usize::from(self.numbering.last > 0) > 1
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
        !first.starts_with('.')
            && (Lettered::read(first).is_some() || plies::read(first, &mut after, Coordinates::Usual).is_some())
    }

    fn word(&mut self, mut word: &'a str, before: Scanner<'a>, scanner: &mut Scanner<'a>) {
        let unnumbered: bool = self.numbering.last == 0 && (!scanner.is_pgn || self.is_taken_for_pgn);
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
        let from_word: &'a str = from_word(word, before, scanner);
        self.may_be_pgn =
            self.may_be_pgn || (!scanner.is_pgn && Lettered::read(word).is_some_and(|it| !it.is_unmistakable()));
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

/// The text from the start of a word on. The scanner has just read that word, from where it was `before`.
fn from_word<'a>(word: &str, before: Scanner<'a>, scanner: &Scanner<'a>) -> &'a str {
    &before.rest[scanner.since(before.rest).len() - word.len()..]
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
