use crate::chat::one_line;
use crate::janggi::Refusal;

/// The most plies that are read of one game.
pub(super) const MOST_PLIES: usize = 2_000;

/// The most characters that are quoted.
const LONGEST_TEXT: usize = 32;

/// Where and why a game could be read no further.
///
/// ```
/// let record = janggi_bot::record::read("1. 79졸78 2. 41병31".as_bytes())?.next().unwrap();
/// assert_eq!(record.game.plies().len(), 1);
/// assert_eq!(record.damage.unwrap().to_string(), "ply 2 (41병31): a soldier never goes back");
/// # Ok::<(), janggi_bot::record::FileError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, derive_more::Display)]
#[display("ply {ply} ({text}): {cause}")]
#[non_exhaustive]
pub struct Damage {
    /// The number of the ply that failed, from 1. It is 0 for [`Cause::Start`].
    pub ply: usize,
    /// What the file has there, on one line of at most 32 characters.
    pub text: String,
    /// What is wrong with it.
    pub cause: Cause,
}

/// What is wrong with a game's record.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Cause {
    /// A setup tag, `판` or `FEN` gives no legal position, or `Variant` names another game.
    #[error("the setup or the starting position is not valid")]
    Start,
    /// The text does not name one move, or opens a comment that is never closed.
    #[error("this cannot be read as one move")]
    Unreadable,
    /// The move names a piece that is not on its first point, or that cannot reach its target.
    #[error("the named piece is not there")]
    WrongPiece,
    /// The move is not legal.
    #[error(transparent)]
    Refused(Refusal),
    /// The game has more than 2,000 plies.
    #[error("a game may have at most {MOST_PLIES} plies")]
    TooLong,
    /// PGN has a `Result` tag but no result after its moves, or `총수` is more than one above the plies. The text is
    /// the last move's.
    #[error("the record ends early, after this move")]
    Truncated,
}

impl Damage {
    pub(super) fn new(ply: usize, text: &str, cause: Cause) -> Damage {
        let clip = |text: &str| text.chars().take(LONGEST_TEXT).collect::<String>();
        // Composing can lengthen a text.
        Damage { ply, text: clip(&one_line(&clip(text))), cause }
    }
}
