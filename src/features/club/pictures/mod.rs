//! Drawing the ranking, the table of a league, the bracket of a knockout, and a champion.

pub mod bracket;
pub mod champion;
pub mod crosstable;
pub mod ranking;
