//! Splits a file's text into tags, comments and words. No part of it is read more than a few times.

use super::tags;

/// The text that is still to be read. A copy of it is a bookmark.
#[derive(Clone, Copy)]
pub struct Scanner<'a> {
    pub rest: &'a str,
    /// Whether variations, `$` marks and `;` comments are PGN's.
    pub is_pgn: bool,
}

#[derive(Clone, Copy)]
pub enum Token<'a> {
    Tag(&'a str, &'a str),
    /// What stands between the braces.
    Comment(&'a str),
    /// A brace or a variation that nothing closes, and the rest of its game.
    Unclosed(&'a str),
    Word(&'a str),
    /// A time such as `<44>`, a variation, or brackets that are no tag.
    Aside,
}

pub const LINE_ENDS: [char; 2] = ['\r', '\n'];

impl<'a> Scanner<'a> {
    /// The next token and the number of line breaks before it.
    pub fn token(&mut self) -> Option<(usize, Token<'a>)> {
        let is_pgn = self.is_pgn;
        let gap: &str = self.take_until(|letter| !separates(letter) || (is_pgn && letter == ';'));
        let after_return = |at: usize| gap[..at].ends_with('\r');
        let is_break = |&(at, byte): &(usize, u8)| byte == b'\r' || (byte == b'\n' && !after_return(at));
        let breaks: usize = gap.bytes().enumerate().filter(is_break).count();
        let token: Token<'a> = match self.rest.bytes().next()? {
            b'[' => self.tag(),
            b'{' => self.comment(),
            b'<' => {
                self.take(1);
                self.take_until(|letter| !matches!(letter, '0'..='9' | ':' | '.'));
                self.skip('>');
                Token::Aside
            }
            b'(' if is_pgn => self.variation(),
            b';' => Token::Comment(&self.take_until(|letter| LINE_ENDS.contains(&letter))[1..]),
            b'%' if is_pgn && breaks > 0 => {
                self.take_until(|letter| LINE_ENDS.contains(&letter));
                Token::Aside
            }
            b'$' if is_pgn => {
                self.take(1);
                self.take_until(|letter| !letter.is_ascii_digit());
                Token::Aside
            }
            _ => Token::Word(self.take_until(|letter| {
                separates(letter) || matches!(letter, '[' | '{' | '<') || (is_pgn && matches!(letter, '(' | '$'))
            })),
        };
        Some((breaks, token))
    }

    /// Variations nest, and their comments may hold anything. One that is never closed ends at the next game.
    fn variation(&mut self) -> Token<'a> {
        let whole = self.rest;
        let mut depth = 0_usize;
        loop {
            self.take_until(|letter| matches!(letter, '(' | ')' | '{' | ';' | '['));
            match self.rest.bytes().next() {
                Some(b'(') => depth += 1,
                Some(b')') => depth -= 1,
                Some(b'{') if matches!(self.comment(), Token::Comment(_)) => continue,
                Some(b';') => {
                    self.take_until(|letter| LINE_ENDS.contains(&letter));
                    continue;
                }
                Some(b'[') if !self.since(whole).ends_with(LINE_ENDS) => {}
                _ => return Token::Unclosed(self.since(whole)),
            }
            self.take(1);
            if depth == 0 {
                return Token::Aside;
            }
        }
    }

    fn tag(&mut self) -> Token<'a> {
        let name: &str = self.tag_name();
        if self.skip('"') || self.skip('“') {
            return Token::Tag(name, self.quoted().trim());
        }
        let value: &str = self.take_until(|letter| letter == ']' || LINE_ENDS.contains(&letter));
        self.skip(']');
        if tags::is_known(name) { Token::Tag(name, value.trim()) } else { Token::Aside }
    }

    fn tag_name(&mut self) -> &'a str {
        let is_gap = |letter: char| letter.is_whitespace() && !LINE_ENDS.contains(&letter);
        self.take(1);
        self.take_until(|letter| !is_gap(letter));
        let name: &str = self.take_until(|letter| letter.is_whitespace() || matches!(letter, '"' | '“' | ']'));
        self.take_until(|letter| !is_gap(letter));
        name
    }

    /// A value may hold quotes and brackets, so only a quote before a bracket ends it, or else the line does.
    fn quoted(&mut self) -> &'a str {
        let whole: &'a str = self.rest;
        loop {
            self.take_until(|letter| matches!(letter, '"' | '”') || LINE_ENDS.contains(&letter));
            let value: &'a str = self.since(whole);
            if !(self.skip('"') || self.skip('”')) {
                return value.trim_end_matches([' ', '"', ']']);
            }
            self.take_until(|letter| letter != ' ');
            if self.skip(']') {
                return value;
            }
        }
    }

    /// Reads a comment, which may hold anything, even a tag. If a tag is followed by another opening brace, the comment
    /// was never closed, and must not swallow the next game.
    fn comment(&mut self) -> Token<'a> {
        let whole: &'a str = self.rest;
        let mut next_game: Option<Scanner<'a>> = None;
        let mut depth: usize = 0;
        loop {
            self.take_until(|letter| matches!(letter, '{' | '}' | '['));
            match (self.rest.bytes().next(), next_game) {
                (Some(b'}'), _) => break,
                (None, _) | (Some(b'{'), Some(_)) => {
                    *self = next_game.unwrap_or(*self);
                    return Token::Unclosed(self.since(whole));
                }
                (Some(b'{'), None) => depth += 1,
                (_, None) if self.since(whole).ends_with(LINE_ENDS) && tags::is_known({ *self }.tag_name()) => {
                    next_game = Some(*self);
                }
                _ => {}
            }
            self.take(1);
        }
        for _ in 1..depth {
            match self.rest[1..].find(['{', '}']) {
                Some(at) if self.rest[1 + at..].starts_with('}') => self.take(1 + at),
                _ => break,
            };
        }
        let text: &'a str = &self.since(whole)[1..];
        self.take(1);
        Token::Comment(text)
    }

    /// What has been read since `earlier` was the rest.
    pub fn since(&self, earlier: &'a str) -> &'a str {
        &earlier[..earlier.len() - self.rest.len()]
    }

    fn skip(&mut self, letter: char) -> bool {
        self.rest.strip_prefix(letter).map(|rest| self.rest = rest).is_some()
    }

    fn take_until(&mut self, stop: impl FnMut(char) -> bool) -> &'a str {
        self.take(self.rest.find(stop).unwrap_or(self.rest.len()))
    }

    fn take(&mut self, bytes: usize) -> &'a str {
        let (taken, rest): (&str, &str) = self.rest.split_at(bytes);
        self.rest = rest;
        taken
    }
}

/// Control characters include the Ctrl-Z that ends old files; a byte order mark is left where files were joined.
fn separates(letter: char) -> bool {
    letter.is_whitespace() || letter.is_control() || matches!(letter, ',' | ';' | '\u{feff}')
}
