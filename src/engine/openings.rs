//! What people played from each position that many of their games reached, and how those games ended.
//!
//! `openings.tsv` has a line for each position: its FEN, a tab, and its moves, the most played first. A move is written
//! as `i4h4:9,7,1,0`, with the games that Cho won, that Han won, that were drawn and whose result is unknown. Of a
//! position and its mirror image, only the one whose FEN sorts first has a line.

use std::collections::HashMap;
use std::sync::LazyLock;

use crate::janggi::{Board, BySide, Move, Point, Position, Side};

/// Positions and the moves that were played from them.
pub struct Openings<'a>(HashMap<&'a str, &'a str>);

/// A move, and the games in which it was played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Continuation {
    pub played: Move,
    pub results: Results,
}

/// How some games ended.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Results {
    pub won: BySide<u32>,
    pub drawn: u32,
    pub unknown: u32,
}

impl Results {
    pub fn games(self) -> u32 {
        self.won.cho + self.won.han + self.drawn + self.unknown
    }

    /// A side's score from 0 to 1, in the games whose result is known. There is none without such a game.
    pub fn score(self, side: Side) -> Option<f32> {
        let known = self.games() - self.unknown;
        (known > 0).then(|| (self.won[side] as f32 + self.drawn as f32 / 2.0) / known as f32)
    }
}

impl<'a> Openings<'a> {
    /// The counts that ship.
    pub fn embedded() -> &'static Openings<'static> {
        static EMBEDDED: LazyLock<Openings> = LazyLock::new(|| Openings::new(include_str!("openings.tsv")));
        &EMBEDDED
    }

    pub fn new(text: &'a str) -> Openings<'a> {
        Openings(text.lines().filter_map(|line| line.split_once('\t')).collect())
    }

    /// What was played from a position or its mirror image, the most played first. It is empty off the known paths.
    /// Where the position is its own mirror image, one move also stands for its twin on the other wing. The games had
    /// various house rules, so a move may be barred under a given card.
    pub fn from(&self, position: &Position) -> Vec<Continuation> {
        let (fen, is_mirrored) = filed_as(position);
        let read = |text: &str| {
            let (played, counts) = text.split_once(':')?;
            let counts: Vec<u32> = counts.split(',').map(|count| count.parse().ok()).collect::<Option<_>>()?;
            let (played, [cho, han, drawn, unknown]) = (Move::from_uci(played)?, counts.try_into().ok()?);
            let played = if is_mirrored { mirrored_move(played) } else { played };
            Some(Continuation { played, results: Results { won: BySide { cho, han }, drawn, unknown } })
        };
        self.0.get(fen.as_str()).into_iter().flat_map(|moves| moves.split(' ')).filter_map(read).collect()
    }
}

/// The FEN under which a position is filed, and whether that is its mirror image's.
pub fn filed_as(position: &Position) -> (String, bool) {
    (position.to_string(), false).min((mirrored(position).to_string(), true))
}

/// The position with left and right swapped.
pub fn mirrored(position: &Position) -> Position {
    let mut board = Board::EMPTY;
    position.pieces().for_each(|(point, piece)| board.put(opposite(point), piece));
    Position::checked(board, position.turn()).expect("the mirror image of a legal position is legal")
}

pub fn mirrored_move(played: Move) -> Move {
    played.ends().map_or(played, |(from, to)| Move::Step { from: opposite(from), to: opposite(to) })
}

fn opposite(point: Point) -> Point {
    Point::at(usize::from(9 * point.row() + 8 - point.column()))
}
