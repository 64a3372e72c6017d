//! What a result is worth in a league.

use serde::{Deserialize, Serialize};

use super::{Verdict, Way};
use crate::janggi::Side;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Scoring {
    /// 1, ½ and 0.
    #[default]
    Plain,
    /// The Korean federation's 7, 4, 2 and 0, with 3 for a draw.
    Federation,
}

impl Scoring {
    pub fn half_points(self, verdict: Verdict, side: Side) -> u32 {
        let [plain, federation] = match (verdict.winner.map(|winner| winner == side), verdict.way) {
            (Some(true), Way::Points) => [2, 8],
            (Some(true), _) => [2, 14],
            (Some(false), Way::Points) => [0, 4],
            (None, Way::Full | Way::Points) => [1, 6],
            _ => [0, 0],
        };
        if self == Scoring::Plain { plain } else { federation }
    }
}
