//! What follows `/position`, `/analyse`, `/pose` and `/retry`.

use std::fmt;

use super::{Args, GameRef, StrictArgs, first_word, word, write_words};
use crate::janggi::{Board, FenError, Point, Position, Side, Written, fold};
use crate::words::{Listed, list};

/// A position, by name or written out.
#[derive(Clone, Debug, PartialEq)]
pub enum PositionRequest {
    /// No argument, which means the position that was last set up or viewed.
    Unsaid,
    /// A position in a game. `game` defaults to the one last viewed, and `plies` to where its viewer stopped.
    Of {
        game: Option<GameRef>,
        plies: Option<usize>,
    },
    Written {
        typed: String,
        position: Result<Box<Position>, PlacingError>,
    },
}

#[derive(Clone, Debug, PartialEq)]
pub enum PlacingError {
    Fen(FenError),
    Unread(String),
    /// A piece with no side or no point, or a point with no piece.
    Loose,
    NoSuchPoint(String),
    Occupied(Point),
}

/// Asks for a side's next mistake in a reviewed game, after ply number `after`.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct RetryRequest {
    pub game: Option<GameRef>,
    pub side: Option<Side>,
    pub after: usize,
}

impl PositionRequest {
    pub fn of(game: GameRef, plies: usize) -> PositionRequest {
        PositionRequest::Of { game: Some(game), plies: Some(plies) }
    }
}

impl Args for PositionRequest {
    fn read(text: &str) -> PositionRequest {
        let folded = fold(text);
        let ply = |text: &str| text.trim().trim_end_matches('수').parse().ok();
        let (name, rest) = folded.split_once([':', ' ']).unwrap_or((&folded, ""));
        let listed = name.parse().ok().filter(|_| folded.contains(':')).map(GameRef::Listed);
        match (GameRef::read(name).or(listed), ply(rest)) {
            _ if folded.is_empty() => PositionRequest::Unsaid,
            (Some(game), plies) if plies.is_some() || rest.is_empty() => {
                PositionRequest::Of { game: Some(game), plies }
            }
            _ if let Some(plies) = ply(&folded) => PositionRequest::Of { game: None, plies: Some(plies) },
            _ => PositionRequest::Written { typed: text.to_owned(), position: written(text).map(Box::new) },
        }
    }
}

impl fmt::Display for PositionRequest {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            PositionRequest::Unsaid => Ok(()),
            PositionRequest::Of { game: Some(game), plies: Some(plies) } => write!(f, "{game}:{plies}"),
            PositionRequest::Of { game, plies } => write_words(f, [word(*game), word(*plies)]),
            PositionRequest::Written { typed, .. } => f.write_str(typed),
        }
    }
}

fn written(text: &str) -> Result<Position, PlacingError> {
    let (first, rest) = first_word(text);
    let text = if ["fen", "국면"].contains(&first.as_str()) { rest } else { text };
    if text.is_ascii() && text.split_whitespace().next().is_some_and(|rows| rows.contains('/')) {
        return text.parse().map_err(PlacingError::Fen);
    }
    let mut words = list(without_task(text)).map_err(PlacingError::Unread)?;
    words.retain(|word| *word != Listed::Subject);
    let mut turn = Side::Cho;
    if let Some(at) = words.iter().position(|word| *word == Listed::Turn) {
        // `초 차례` names the side to move, and may also head its pieces.
        let Some(&Listed::Side(side)) = words[..at].last() else { return Err(PlacingError::Loose) };
        turn = side;
        words.remove(at);
    }
    let mut board = Board::EMPTY;
    for section in words.chunk_by(|_, next| !matches!(next, Listed::Side(_))) {
        let [Listed::Side(side), pieces @ ..] = section else { return Err(PlacingError::Loose) };
        place(&mut board, *side, pieces)?;
    }
    Position::checked(board, turn).map_err(|error| PlacingError::Fen(error.into()))
}

/// Strips the length of the mate (`3수`, `mate in 3`) from the end of a published puzzle. The bot finds it itself.
fn without_task(text: &str) -> &str {
    let text = text.trim_end_matches(['.', ' ']).trim_end_matches("외통").trim_end();
    let without_number = |text: &'_ str| text.trim_end_matches(|it: char| it.is_ascii_digit()).len();
    match text.strip_suffix('수').filter(|rest| rest.ends_with(|it: char| it.is_ascii_digit())) {
        Some(rest) => &rest[..without_number(rest)],
        None => text[..without_number(text)].trim_end().strip_suffix("mate in").unwrap_or(text),
    }
}

/// Puts one side's pieces on the board. Each name comes before its points, or after them if a point comes first.
fn place(board: &mut Board, side: Side, words: &[Listed]) -> Result<(), PlacingError> {
    let mut words = words.to_vec();
    if matches!(words.first(), Some(Listed::Number(_))) {
        words.reverse();
    }
    for entry in words.chunk_by(|_, next| matches!(next, Listed::Number(_))) {
        let [Listed::Role(role), points @ ..] = entry else { return Err(PlacingError::Loose) };
        if points.is_empty() {
            return Err(PlacingError::Loose);
        }
        for digits in
            points.iter().filter_map(|word| if let Listed::Number(digits) = word { Some(digits) } else { None })
        {
            let point = Written::point(digits).ok_or_else(|| PlacingError::NoSuchPoint(digits.clone()))?;
            if board.at(point).is_some() {
                return Err(PlacingError::Occupied(point));
            }
            board.put(point, role.of(side));
        }
    }
    Ok(())
}

impl StrictArgs for RetryRequest {
    fn understood(text: &str) -> Option<RetryRequest> {
        let (game, rest) = GameRef::or_number(text);
        let (side, after) = first_word(rest);
        let side = match side.as_str() {
            "" => None,
            "cho" | "초" => Some(Side::Cho),
            "han" | "한" => Some(Side::Han),
            _ => return None,
        };
        Some(RetryRequest { game, side, after: if after.is_empty() { 0 } else { after.parse().ok()? } })
    }
}

impl fmt::Display for RetryRequest {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write_words(f, [word(self.game), word(self.side.map(Side::name)), word(Some(self.after).filter(|&it| it > 0))])
    }
}
