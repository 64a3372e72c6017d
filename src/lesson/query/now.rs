//! A question about the game that is being played.

use super::words::holds;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Now {
    Turn,
    Lead,
    TimeLeft,
    LastMove,
    Check,
    Plies,
    /// Which side is the asker's.
    OwnSide,
}

impl Now {
    pub fn read(words: &[String]) -> Option<Now> {
        let has = |phrases: &str| holds(words, phrases);
        let is_present = has("지금,현재,now,am i");
        let is_general = has("어떻게,어케,하면,려면,뭐예요,뭐야,뭔가,how do,what is a,what happens,if");
        Some(
            if has("누가이기,누가이겨,이기고있,지고있,앞서고,누가앞,몇대몇,winning,losing,ahead,leading,the score")
                && !has("하면,려면,if")
                || is_present && has("점수,몇점,유리,불리,score")
            {
                Now::Lead
            } else if has(
                "방금뭐,방금어디,방금뭘,뭐뒀,어디뒀,뭘뒀,어디에뒀,뭐움직였,마지막수,last move,just play,just move",
            ) {
                Now::LastMove
            } else if has("시간,몇분,몇초,time") && has("남았,남은,남앗,left") {
                Now::TimeLeft
            } else if has("몇수째,몇수뒀,몇수남,몇수나뒀,what move is it,moves left") {
                Now::Plies
            } else if is_general {
                return None;
            } else if has(
                "내차례,제차례,누구차례,누차례,니차례,누가둘,누가둬,내가둘차,나둘차,my turn,whose turn,whos turn,my move,whose move",
            ) && !has("넘기,넘길,넘겨,건너,쉬,skip,pass")
            {
                Now::Turn
            } else if has(
                "장군이야,장군인가,장군이에요,장군이니,장군이여,장군임,am i in check,is it check,is that check",
            ) {
                Now::Check
            } else if has(
                "내가초,내가한이,나초야,나한이야,나는초,나는한이,내기물이어,난어느,나는어느,내가어느,side am i,colour am i,color am i",
            ) {
                Now::OwnSide
            } else {
                return None;
            },
        )
    }
}
