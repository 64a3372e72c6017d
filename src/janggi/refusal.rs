use super::Point;

/// Why the referee refuses a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Refusal {
    /// The game has ended.
    #[error("the game is over")]
    GameOver,
    /// There is nothing to move.
    #[error("there is no piece on {from}")]
    EmptyPoint {
        /// The empty point.
        from: Point,
    },
    /// The piece belongs to the side that is not to move.
    #[error("the piece on {from} is the opponent's")]
    OpponentsPiece {
        /// Where it stands.
        from: Point,
    },
    /// The move ends where it starts.
    #[error("the piece must move to another point")]
    StandsStill,
    /// The piece never moves that way.
    #[error("that piece does not move that way")]
    WrongShape,
    /// A general or a guard would leave its palace.
    #[error("that piece may not leave its palace")]
    LeavesPalace,
    /// The step is diagonal, and no line is drawn there.
    #[error("there is no diagonal line there")]
    NoDiagonal,
    /// A soldier would go back.
    #[error("a soldier never goes back")]
    SoldierBackward,
    /// A horse's or an elephant's way (멱) is blocked.
    #[error("the piece on {leg} blocks the way")]
    LegBlocked {
        /// The first blocking point.
        leg: Point,
    },
    /// A chariot's way is blocked.
    #[error("the piece on {blocker} blocks the chariot")]
    PathBlocked {
        /// The first blocking point.
        blocker: Point,
    },
    /// A cannon has nothing to jump.
    #[error("the cannon has no piece to jump")]
    NoScreen,
    /// A cannon would jump a cannon.
    #[error("a cannon cannot jump the cannon on {screen}")]
    ScreenIsCannon {
        /// The other cannon.
        screen: Point,
    },
    /// A cannon would jump more than one piece.
    #[error("a cannon jumps one piece only, and there is a second on {second}")]
    TwoScreens {
        /// The second piece in its way.
        second: Point,
    },
    /// A cannon would capture a cannon.
    #[error("a cannon cannot capture a cannon")]
    CannonTakesCannon,
    /// The target holds a piece of the mover's.
    #[error("the mover's own piece is on that point")]
    OwnPiece,
    /// The mover's general could be captured afterwards.
    #[error("the piece on {attacker} would capture the general")]
    GeneralExposed {
        /// The piece that would capture it.
        attacker: Point,
    },
    /// The move neither ends bikjang nor accepts it.
    #[error("bikjang must be ended or accepted")]
    BikjangStands,
    /// The move would bring a position about for the third time, and does not answer a check.
    #[error("the same position would occur a third time")]
    Repetition,
    /// There is no passing in check.
    #[error("no pass while in check from {attacker}")]
    PassInCheck {
        /// A piece that gives check.
        attacker: Point,
    },
    /// The house rules allow no pass, or none while a piece can move.
    #[error("the house rules do not allow this pass")]
    PassBarred,
    /// There is no bikjang to accept.
    #[error("there is no bikjang to accept")]
    NoBikjang,
    /// The piece would go between the same two points a fifth time in a row.
    #[error("the piece would go back and forth a fifth time")]
    Shuttle,
}

impl Refusal {
    /// The piece in the way, if that is the cause.
    pub(crate) fn blocker(self) -> Option<Point> {
        match self {
            Refusal::LegBlocked { leg: point }
            | Refusal::PathBlocked { blocker: point }
            | Refusal::ScreenIsCannon { screen: point }
            | Refusal::TwoScreens { second: point } => Some(point),
            _ => None,
        }
    }
}
