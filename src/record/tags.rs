//! The tags that records use.

use crate::janggi::BySide;

pub const PLAYERS: BySide<&str> = BySide { cho: "초대국자", han: "한대국자" };
/// The usual name first.
pub const SETUPS: BySide<[&str; 2]> = BySide { cho: ["초차림", "초포진"], han: ["한차림", "한포진"] };
pub const TIME: &str = "제한시간";
pub const SITE: &str = "대국장소";
pub const DATE: &str = "대국일자";
pub const ROUND: &str = "회전";
pub const EVENT: &str = "대회명";
pub const PLIES: &str = "총수";
pub const RESULT: &str = "대국결과";
pub const BOARD: &str = "판";
pub const COORDINATES: &str = "기보형식";

/// In the order in which files have them.
const KNOWN: [&str; 15] = [
    EVENT,
    ROUND,
    DATE,
    SITE,
    PLAYERS.cho,
    PLAYERS.han,
    SETUPS.cho[0],
    SETUPS.han[0],
    SETUPS.cho[1],
    SETUPS.han[1],
    TIME,
    PLIES,
    RESULT,
    BOARD,
    COORDINATES,
];

/// A known tag's place in the usual order.
pub fn rank(name: &str) -> Option<usize> {
    KNOWN.iter().position(|&known| known == name)
}

/// Whether a value says anything.
pub fn is_given(value: &str) -> bool {
    !matches!(value, "" | "미상")
}
