//! Moves as people type them.

use unicode_normalization::UnicodeNormalization;

use super::{Game, Move, Piece, Point, Role, Side};

/// The longest text, in characters, that is read as a move.
const LONGEST: usize = 64;

/// Why a text does not name one move.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ReadError {
    /// It is not written like a move.
    #[error("that is not a move; write two points, such as 79 78")]
    NotAMove,
    /// It is written like a move, but this point does not exist.
    #[error("there is no point {0} on the board")]
    OffBoard(String),
    /// It names a piece that is not the one on its first point.
    #[error("the piece on {from} is {}'s {}", .found.side.name(), .found.role.name())]
    WrongPiece {
        /// The first point.
        from: Point,
        /// What stands there.
        found: Piece,
    },
    /// It names only a piece and a target, and no such piece can go there.
    #[error("no {} can go to {to}", .role.name())]
    NoneFits {
        /// The named piece.
        role: Role,
        /// The target.
        to: Point,
    },
    /// It names only a piece and a target, and several can go there.
    #[error("more than one {} can go to {to}", .role.name())]
    SeveralFit {
        /// The named piece.
        role: Role,
        /// Where those that can stand.
        from: Vec<Point>,
        /// The target.
        to: Point,
    },
}

impl Game {
    /// Reads a move of this game in any usual form: `79 78`, `79졸78`, `i4h4`, `마83`, `한수쉼`.
    /// [`Game::play`] says whether it is legal.
    pub fn read(&self, text: &str) -> Result<Move, ReadError> {
        self.resolve(Written::read(text)?)
    }

    pub(crate) fn resolve(&self, written: Written) -> Result<Move, ReadError> {
        match written {
            Written::Pass => Ok(Move::Pass),
            Written::AcceptBikjang => Ok(Move::AcceptBikjang),
            Written::Step { from, to, role, side } => match self.position().piece_at(from) {
                Some(found) if role.is_some_and(|it| it != found.role) || side.is_some_and(|it| it != found.side) => {
                    Err(ReadError::WrongPiece { from, found })
                }
                _ => Ok(Move::Step { from, to }),
            },
            Written::Target { role, to } => {
                let own = self.position().board().all(role.of(self.position().turn()));
                let from: Vec<Point> = own.filter(|&from| self.judge(Move::Step { from, to }).is_ok()).collect();
                match from[..] {
                    [] => Err(ReadError::NoneFits { role, to }),
                    [from] => Ok(Move::Step { from, to }),
                    _ => Err(ReadError::SeveralFit { role, from, to }),
                }
            }
        }
    }
}

/// What a text says, before a position gives it meaning.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Written {
    Step { from: Point, to: Point, role: Option<Role>, side: Option<Side> },
    Target { role: Role, to: Point },
    Pass,
    AcceptBikjang,
}

impl Written {
    pub fn read(text: &str) -> Result<Written, ReadError> {
        if text.trim().chars().nth(LONGEST).is_some() {
            return Err(ReadError::NotAMove);
        }
        let folded: String = fold(text);
        let text: &str = folded.trim_matches(|letter: char| !letter.is_alphanumeric());
        // `1. 79졸78` starts with a ply number, but `79.78` does not.
        let unnumbered: Option<&str> = text
            .split_once(['.', ')'])
            .filter(|(number, _)| number.bytes().all(|digit| digit.is_ascii_digit()))
            .map(|(_, rest)| rest.trim_start_matches(['.', ' ']));
        match unnumbered.map(read_plain) {
            Some(Ok(written)) => Ok(written),
            _ => read_plain(text),
        }
    }

    /// Reads a text that is one point and nothing else.
    pub fn point(text: &str) -> Option<Point> {
        match words(&fold(text)).ok()?[..] {
            [Word::Point(point)] => Some(point),
            _ => None,
        }
    }
}

/// Makes typed text comparable: composed Hangul, ordinary digits, lower case, single plain spaces.
pub(crate) fn fold(text: &str) -> String {
    let invisible = |letter: char| matches!(letter, '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{fe0f}' | '\u{feff}');
    // Most text is of these alone, which are in their normal form already.
    let is_plain = text.chars().all(|letter| letter.is_ascii() || ('가'..='힣').contains(&letter));
    let plain: String = if is_plain {
        text.to_ascii_lowercase()
    } else {
        text.nfkc().filter(|&letter| !invisible(letter)).flat_map(char::to_lowercase).collect()
    };
    if !plain.contains(char::is_whitespace) {
        return plain;
    }
    plain.split_whitespace().collect::<Vec<&str>>().join(" ")
}

#[derive(Clone, Copy)]
enum Word {
    Point(Point),
    Role(Role),
    Side(Side),
}

fn read_plain(text: &str) -> Result<Written, ReadError> {
    let has_digit: bool = text.bytes().any(|byte| byte.is_ascii_digit());
    match if has_digit { String::new() } else { text.replace(' ', "") }.as_str() {
        "한수쉼" | "한수쉬기" | "쉼" | "패스" | "pass" => return Ok(Written::Pass),
        "빅장받기" | "bikjang" => return Ok(Written::AcceptBikjang),
        _ => {}
    }
    let words: Vec<Word> = words(text)?;
    let last: usize = words.iter().rposition(|word| matches!(word, Word::Point(_))).ok_or(ReadError::NotAMove)?;
    let (mut from, mut role, mut side): (Option<Point>, Option<Role>, Option<Side>) = (None, None, None);
    for word in &words[..last] {
        let repeated: bool = match *word {
            Word::Point(point) => from.replace(point).is_some(),
            Word::Role(named) => role.replace(named).is_some(),
            Word::Side(named) => side.replace(named).is_some(),
        };
        if repeated {
            return Err(ReadError::NotAMove);
        }
    }
    // The generals' faces are the sides' names.
    let role: Option<Role> = role.or(side.filter(|_| from.is_none()).map(|_| Role::General));
    match (from, role, &words[last..]) {
        // What follows the target can only be the captured piece.
        (_, _, [_, _, _, _, ..] | [_, Word::Role(_), _]) => Err(ReadError::NotAMove),
        (Some(from), _, &[Word::Point(to), ..]) => Ok(Written::Step { from, to, role, side }),
        (None, Some(role), &[Word::Point(to), ..]) => Ok(Written::Target { role, to }),
        _ => Err(ReadError::NotAMove),
    }
}

/// Words that add nothing to a move. Longer ones come first where one starts another.
const FILLERS: [&str; 22] = [
    "장군",
    "멍군",
    "將軍",
    "외통",
    "빅장",
    "에서",
    "으로",
    "부터",
    "까지",
    "에",
    "로",
    "을",
    "를",
    "타",
    "to",
    "from",
    "x",
    "번",
    "둘게요",
    "가요",
    "요",
    // The vowel ㅡ once folded, which serves as a dash on a Korean keyboard.
    "\u{1173}",
];

fn words(mut text: &str) -> Result<Vec<Word>, ReadError> {
    let mut words: Vec<Word> = Vec::new();
    let mut off_board: Option<String> = None;
    let mut points: usize = 0;
    while let Some(first) = text.chars().next() {
        let run = |from: usize, of: fn(&u8) -> bool| from + text.bytes().skip(from).take_while(of).count();
        let letters: usize = run(0, u8::is_ascii_lowercase);
        let mut found = |point: Option<Point>, typed: &str| {
            points += 1;
            match point {
                Some(point) => words.push(Word::Point(point)),
                None => off_board = off_board.take().or(Some(typed.to_owned())),
            }
        };
        let used: usize = if first.is_ascii_digit() {
            let digits: &str = &text[..run(0, u8::is_ascii_digit)];
            let pairs: &str = match digits.len() {
                2 | 4 => digits,
                3 if digits.starts_with("10") => &digits[1..],
                _ => return Err(ReadError::NotAMove),
            };
            for pair in (0..pairs.len()).step_by(2).map(|at| &pairs[at..at + 2]) {
                found(pair.parse::<u8>().ok().and_then(|number| number.try_into().ok()), pair);
            }
            digits.len()
        } else if let ('a'..='i', 1, Ok(row @ 1..=10)) =
            (first, letters, text[letters.min(1)..run(letters.min(1), u8::is_ascii_digit)].parse::<u8>())
            && !text[1..].starts_with('0')
        {
            found(Point::new(10 - row, first as u8 - b'a'), "");
            run(1, u8::is_ascii_digit)
        } else if letters > 2
            && let Some(role) = Role::from_word(&text[..letters])
        {
            words.push(Word::Role(role));
            letters
        } else if let Some(filler) = FILLERS.into_iter().find(|filler| text.starts_with(filler)) {
            filler.len()
        } else {
            match (Role::from_letter(first), Side::from_letter(first)) {
                (Some(role), _) => words.push(Word::Role(role)),
                (_, Some(side)) => words.push(Word::Side(side)),
                _ if first.is_alphanumeric() => return Err(ReadError::NotAMove),
                _ => {}
            }
            first.len_utf8()
        };
        text = &text[used..];
    }
    match off_board {
        Some(typed) if points == 2 || (points == 1 && !words.is_empty()) => Err(ReadError::OffBoard(typed)),
        Some(_) => Err(ReadError::NotAMove),
        None => Ok(words),
    }
}
