//! The tags that records use.

use crate::janggi::BySide;

pub const PLAYERS: BySide<&str> = BySide { cho: "초대국자", han: "한대국자" };
/// The usual name first.
pub const SETUPS: BySide<[&str; 2]> = BySide { cho: ["초차림", "초포진"], han: ["한차림", "한포진"] };
/// Both setups in one value, as a typed header gives them.
pub const BOTH_SETUPS: &str = "상차림";
pub const TIME: &str = "제한시간";
pub const SITE: &str = "대국장소";
pub const DATE: &str = "대국일자";
pub const ROUND: &str = "회전";
pub const EVENT: &str = "대회명";
pub const PLIES: &str = "총수";
pub const RESULT: &str = "대국결과";
pub const BOARD: &str = "판";
pub const COORDINATES: &str = "기보형식";
pub const FEN: &str = "FEN";
pub const SET_UP: &str = "SetUp";
pub const VARIANT: &str = "Variant";
pub const PGN_RESULT: &str = "Result";
pub const PGN_PLAYERS: BySide<&str> = BySide { cho: "White", han: "Black" };
pub const HOUSE_RULES: &str = "HouseRules";

/// Tags that mean the same in `.gib` and in PGN, in PGN's order.
pub const TWINS: [(&str, &str); 6] = [
    (EVENT, "Event"),
    (SITE, "Site"),
    (DATE, "Date"),
    (ROUND, "Round"),
    (PLAYERS.cho, PGN_PLAYERS.cho),
    (PLAYERS.han, PGN_PLAYERS.han),
];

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

/// One of the tags of `.gib`.
pub fn gib_name(name: &str) -> Option<&'static str> {
    rank(name).map(|rank| KNOWN[rank])
}

/// Whether only PGN has this tag. Some `.gib` files have a `FEN` too.
pub fn is_pgn(name: &str) -> bool {
    let names = TWINS.iter().map(|twin| twin.1).chain([VARIANT, PGN_RESULT, HOUSE_RULES]);
    name.is_ascii() && names.into_iter().any(|known| known.eq_ignore_ascii_case(name))
}

pub fn is_known(name: &str) -> bool {
    rank(name).is_some() || is_pgn(name) || [FEN, SET_UP].iter().any(|known| known.eq_ignore_ascii_case(name))
}

/// Whether a value says anything.
pub fn is_given(value: &str) -> bool {
    !matches!(value, "" | "미상" | "?")
}
