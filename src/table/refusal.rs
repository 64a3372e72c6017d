use std::time::Duration;

use crate::janggi::{Key, Refusal, Side};

/// Why a table does not let someone do something.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TableRefusal {
    NotSeated,
    AlreadySeated,
    SeatsTaken,
    SeatIsKept,
    /// The free seat is for whoever opens the invitation.
    SeatIsByLink,
    NotInviter,
    TooLateToTurnAway,
    /// The game cannot start before someone joins.
    SeatIsFree,
    /// This side must choose its setup first.
    SetupFirst(Side),
    SetupsChosen,
    /// It is this side's turn.
    OtherTurn(Side),
    Illegal(Refusal),
    /// This house rule forbids it.
    Barred(Key),
    CardFrozen,
    /// A fixture is played under its contest's card.
    CardOfContest,
    ClockOnVote,
    PauseOnVote,
    AlreadyVoted,
    /// Changes to the card wait for an answer, and this would drop them.
    DraftOpen,
    Paused,
    NotPaused,
    /// This player has already asked to resume, and the pause ends after this long.
    ResumingIn(Duration),
    /// A table that starts from a given position takes no handicap.
    HandicapOnGiven,
    /// Under these rules the given position is a finished game.
    OverAlready,
    NoQuestion,
    AlreadyAsked,
    /// The open question must be answered by this side.
    OthersQuestion(Side),
    NothingToUndo,
    /// Advice is refused because two people are playing under a card that allows no hints.
    NoAdvice,
    /// Only the player who is kept waiting may claim the game.
    OwnTurn,
    /// The game may be claimed after this much more time.
    NotAbandoned(Duration),
    EmptyNote,
    LongNote(usize),
    TooManyNotes,
    NoSuchNote(usize),
}
