//! The starting position as tags give it: two setups, `판` or `FEN`.

use std::sync::LazyLock;

use super::draft::Draft;
use super::{Cause, Damage, header, tags};
use crate::janggi::{Board, BySide, Game, Handicap, Piece, Point, Points, Position, Role, Setup, Side};

/// What a game may have started from.
pub(super) enum Start {
    Given(Box<Position>),
    Even(BySide<Setup>),
}

/// A set of wings, out of each side's left and right.
#[derive(Clone, Copy)]
pub(super) struct Wings(BySide<[bool; 2]>);

impl Start {
    pub fn position(&self) -> Position {
        match self {
            Start::Given(position) => **position,
            Start::Even(setups) => even_start(*setups),
        }
    }

    /// Whether the horses and elephants stand alike on these wings.
    pub fn agrees_with(&self, other: &Start, wings: Wings) -> bool {
        let (Start::Even(these), Start::Even(those)) = (self, other) else { return false };
        let differs = |side: Side, wing: usize| these[side].roles()[2 * wing] != those[side].roles()[2 * wing];
        Side::ALL.into_iter().all(|side| (0..2).all(|wing| !(wings.0[side][wing] && differs(side, wing))))
    }
}

impl Wings {
    /// The wings whose horse or elephant starts on one of these points.
    pub fn among(points: Points) -> Wings {
        Wings(BySide::from_fn(|side| {
            let row: u8 = if side == Side::Han { 0 } else { 9 };
            let has = |column: u8| Point::new(row, column).is_some_and(|point| points.has(point));
            [has(1) || has(2), has(6) || has(7)]
        }))
    }
}

/// Returns the starts that fit the tags. There are several only if a setup is not given.
pub(super) fn candidates(draft: &Draft<'_>) -> Result<Vec<Start>, Damage> {
    let given = |name: &str| draft.tag(name).filter(|value| tags::is_given(value));
    let invalid = |value: &str| Damage::new(0, value, Cause::Start);
    let variant = given(tags::VARIANT);
    if let Some(other) = variant.filter(|variant| !variant.to_lowercase().starts_with("janggi")) {
        return Err(invalid(other));
    }
    if let Some(value) = given(tags::BOARD).or(draft.tag(tags::FEN).filter(|fen| !fen.is_empty())) {
        return read_board(value)
            .or_else(|| value.parse().ok())
            .map(|start| vec![Start::Given(Box::new(start))])
            .ok_or_else(|| invalid(value));
    }
    if draft.tag(tags::SET_UP) == Some("1") {
        return Err(invalid(tags::FEN));
    }
    let both = given(tags::BOTH_SETUPS);
    let in_header = BySide::from_fn(|side| both.and_then(|both| header::setup_of(side, both)));
    if let Some(value) = both.filter(|_| in_header.cho.or(in_header.han).is_none()) {
        return Err(invalid(value));
    }
    let setups = |side: Side| match tags::SETUPS[side].into_iter().find_map(given) {
        Some(value) => Setup::read(value, side).map(|setup| vec![setup]).ok_or_else(|| invalid(value)),
        None if let Some(setup) = in_header[side] => Ok(vec![setup]),
        None if draft.moves.is_empty() || variant.is_some() => Ok(vec![Setup::default()]),
        // In this order, a wing that the moves leave open has its elephant inside.
        None => Ok(vec![Setup::Heeh, Setup::Eheh, Setup::Hehe, Setup::Ehhe]),
    };
    let (cho, han): (Vec<Setup>, Vec<Setup>) = (setups(Side::Cho)?, setups(Side::Han)?);
    let mut starts = Vec::with_capacity(cho.len() * han.len());
    starts.extend(cho.iter().flat_map(|&cho| han.iter().map(move |&han| Start::Even(BySide { cho, han }))));
    Ok(starts)
}

/// The tags that give a game's start.
pub(super) fn describe(game: &Game) -> Vec<(&'static str, String)> {
    let pairs = Setup::ALL.into_iter().flat_map(|cho| Setup::ALL.map(|han| BySide { cho, han }));
    match pairs.into_iter().find(|&setups| even_start(setups) == *game.start()) {
        Some(setups) => Side::ALL.map(|side| (tags::SETUPS[side][0], setups[side].to_string())).to_vec(),
        None => {
            let kind: &str = if game.rules().handicap == Handicap::None { "" } else { " 접장기" };
            vec![(tags::BOARD, write_board(game.start()) + kind)]
        }
    }
}

/// A piece as `판` has it: Hangul for Cho, Hanja for Han.
pub(crate) fn letter(piece: Piece) -> char {
    match piece.side {
        Side::Cho => piece.hangul(),
        Side::Han => ['將', '士', '車', '包', '馬', '象', '兵'][piece.role as usize],
    }
}

pub(super) fn even_start(setups: BySide<Setup>) -> Position {
    static STARTS: LazyLock<[[Position; 4]; 4]> = LazyLock::new(|| {
        Setup::ALL.map(|cho| Setup::ALL.map(|han| Position::start(BySide { cho, han }, Handicap::None)))
    });
    STARTS[setups.cho as usize][setups.han as usize]
}

/// Rows from Cho's back row, without the empty points at their ends, and then the side to move.
fn read_board(value: &str) -> Option<Position> {
    let mut words = value.split_whitespace();
    let mut rows = words.next()?.split('/');
    let mut board: Board = Board::EMPTY;
    for row in (0..10).rev() {
        let mut column: u8 = 0;
        for letter in rows.next()?.chars() {
            let empty: Option<u32> = letter.to_digit(10);
            if empty.is_none() {
                let role: Role = Role::from_letter(letter).filter(|_| !letter.is_ascii())?;
                let side: Side = if ('가'..='힣').contains(&letter) { Side::Cho } else { Side::Han };
                board.put(Point::new(row, column)?, role.of(side));
            }
            column = Some(column + empty.unwrap_or(1) as u8).filter(|&column| column <= 9)?;
        }
    }
    let turn: Side = words.next().map_or(Some(Side::Cho), |word| word.chars().next().and_then(Side::from_letter))?;
    Position::checked(board, turn).ok().filter(|_| rows.all(str::is_empty))
}

fn write_board(position: &Position) -> String {
    let row = |row: u8| {
        let mut text: String = String::new();
        let mut column: u8 = 0;
        for (point, piece) in position.pieces().filter(|(point, _)| point.row() == row) {
            text.extend((point.column() > column).then(|| char::from(b'0' + point.column() - column)));
            text.push(letter(piece));
            column = point.column() + 1;
        }
        text
    };
    let rows: Vec<String> = (0..10).rev().map(row).collect();
    format!("{} {}", rows.join("/"), BySide { cho: '초', han: '한' }[position.turn()])
}
