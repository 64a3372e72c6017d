//! The rules of Janggi: pieces, movement, house rules, outcomes and notation.
//!
//! A [`Position`] is a legal placement and the side to move. A [`Game`] adds the history and the [`Rules`], and
//! is the referee: it plays a [`Move`] or says in a [`Refusal`] why not.
//!
//! ```
//! use janggi_bot::janggi::{Game, Move, Position, Refusal, Rules};
//!
//! let mut game = Game::new(Position::default(), Rules::default());
//! let chosen: Move = game.read("79졸78")?;
//! assert_eq!(game.play(chosen)?.to_string(), "79졸78");
//!
//! // Han's horse cannot pass the elephant beside it.
//! let blocked: Move = game.read("12 24")?;
//! assert!(matches!(game.play(blocked), Err(Refusal::LegBlocked { .. })));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

pub(crate) mod attacks;
mod board;
mod clock;
mod course;
mod fen;
mod game;
mod key;
mod movegen;
mod movement;
mod moves;
mod notation;
mod outcome;
mod perft;
mod piece;
mod point;
mod points;
mod position;
mod refusal;
mod rule_line;
mod rules;
mod score;
mod setup;
mod side;
#[cfg(test)]
pub(crate) mod tests;

pub use clock::TimeControl;
pub use fen::FenError;
pub use game::Game;
pub use key::Key;
pub use moves::{Move, Ply};
pub use notation::ReadError;
pub use outcome::{Outcome, Reason};
pub use piece::{Piece, Role};
pub use point::Point;
pub use position::{Position, PositionError};
pub use refusal::Refusal;
pub use rule_line::RulesError;
pub use rules::{Bikjang, Finish, Handicap, Pass, Preset, Rules, Settle, Shuttle};
pub use score::Score;
pub use setup::Setup;
pub use side::{BySide, Side};

pub(crate) use board::Board;
pub(crate) use course::Course;
pub(crate) use notation::{Written, fold};
pub(crate) use points::Points;
pub(crate) use score::Armies;
