use serde::{Deserialize, Serialize};

use super::Side;

/// How a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Outcome {
    /// The winner, or none in a draw.
    pub winner: Option<Side>,
    /// Why it ended.
    pub reason: Reason,
}

/// Why a game ended. A [`Game`](super::Game) finds those that follow from its moves itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Reason {
    /// 외통: in check, and no move lifts it.
    Checkmate,
    /// Bikjang was accepted.
    Bikjang,
    /// Both sides passed in a row.
    DoublePass,
    /// A position occurred a third time with both scores under 30.
    Repetition,
    /// The plies reached the limit.
    MoveLimit,
    /// Nothing was legal, not even a pass.
    NoMove,
    /// The loser resigned.
    Resignation,
    /// The players agreed to a draw.
    Agreement,
    /// The loser's clock ran out.
    Time,
    /// The loser left the game.
    Abandonment,
    /// A side's score fell to the floor.
    Floor,
    /// It was played elsewhere, and only its result is known.
    Elsewhere,
}

impl Reason {
    /// Its name in lower case, such as `double-pass`.
    pub fn name(self) -> &'static str {
        match self {
            Reason::Checkmate => "checkmate",
            Reason::Bikjang => "bikjang",
            Reason::DoublePass => "double-pass",
            Reason::Repetition => "repetition",
            Reason::MoveLimit => "move-limit",
            Reason::NoMove => "no-move",
            Reason::Resignation => "resignation",
            Reason::Agreement => "agreement",
            Reason::Time => "time",
            Reason::Abandonment => "abandonment",
            Reason::Floor => "floor",
            Reason::Elsewhere => "elsewhere",
        }
    }

    /// Whether the `finish` rule decides the result.
    pub fn is_decision(self) -> bool {
        use Reason::*;
        matches!(self, Bikjang | DoublePass | Repetition | MoveLimit | NoMove | Floor)
    }
}
