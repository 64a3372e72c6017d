//! The `대국결과` tag, which programs spell in over a hundred ways, and PGN's `Result`.

use super::{Record, tags};
use crate::janggi::Side;

const DRAWS: [&str; 5] = ["무승부", "비김", "비겼", "무효", "無勝負"];

/// Words with a syllable that would otherwise be taken for a side, a win or a loss.
const MISLEADING: [&str; 11] =
    ["초과", "초읽기", "0초", "제한", "인한", "의한", "한수쉼", "승부", "결승", "승단", "패스"];

/// What only the loser does.
const FORFEITS: [&str; 6] = ["기권", "끊김", "시간", "반칙", "퇴장", "불참"];

impl Record {
    pub(super) fn is_drawn(&self) -> bool {
        matches!(self.tag(tags::PGN_RESULT), Some("1/2-1/2" | "½-½"))
            || self.tag(tags::RESULT).is_some_and(|result| DRAWS.iter().any(|draw| result.contains(draw)))
    }

    /// Who won, by the `대국결과` or `Result` tag. There is none after a draw, or if the tag is missing or unclear.
    ///
    /// ```
    /// use janggi_bot::janggi::Side;
    ///
    /// let record = janggi_bot::record::read("[대국결과 \"초 접속 끊김 패\"]".as_bytes())?.next().unwrap();
    /// assert_eq!(record.winner(), Some(Side::Han));
    /// # Ok::<(), janggi_bot::record::FileError>(())
    /// ```
    pub fn winner(&self) -> Option<Side> {
        match self.tag(tags::PGN_RESULT) {
            Some("1-0") => return Some(Side::Cho),
            Some("0-1") => return Some(Side::Han),
            _ => {}
        }
        let result: &str = self.tag(tags::RESULT).filter(|_| !self.is_drawn())?;
        // A result may start with a player's name, which may hold any syllable.
        let named = |side: Side| {
            let name: &str = self.player(side)?.split_whitespace().next().filter(|name| name.chars().count() > 1)?;
            Some((Some(side), result.strip_prefix(name)?))
        };
        let shortest_rest = Side::ALL.into_iter().filter_map(named).min_by_key(|(_, rest)| rest.len());
        let (mut subject, rest): (Option<Side>, &str) = shortest_rest.unwrap_or((None, result));
        let rest: String = MISLEADING.iter().fold(rest.to_owned(), |rest, word| rest.replace(word, " "));
        for letter in rest.chars() {
            match (letter, subject) {
                ('승' | '勝', Some(side)) => return Some(side),
                ('패' | '敗' | '負', Some(side)) => return Some(!side),
                _ => subject = Side::from_letter(letter).or(subject),
            }
        }
        // A verdict before the side, as in `시간승 (초)`, is still about that side.
        match subject? {
            side if rest.contains(['승', '勝']) => Some(side),
            side if rest.contains(['패', '敗']) || FORFEITS.iter().any(|word| rest.contains(word)) => Some(!side),
            _ => None,
        }
    }
}
