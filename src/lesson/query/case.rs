//! A yes-or-no question about what a piece can do.

use super::grammar::{mentions, roles};
use super::words::{OPEN_QUESTION, holds};
use crate::janggi::Role;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Case {
    pub actor: Role,
    pub deed: Deed,
    /// Whether it asks if the piece cannot, to which a Korean yes means no.
    pub is_negative: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Deed {
    Capture(Role),
    CaptureOwn,
    Jump(Role),
    /// A cannon's.
    JumpTwo,
    JumpNothing,
    Go(Way),
    RideDiagonal,
    LeavePalace,
    TwoSteps,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Way {
    Forward,
    Back,
    Sideways,
    Diagonal,
}

impl Case {
    pub fn read(words: &[String]) -> Option<Case> {
        let has = |phrases: &str| holds(words, phrases);
        let asks = "can,cant,cannot,could,may,does,do,is,allowed,수있,수없,돼,되나,되요,되냐,되니,되는,됩,되남,가능,못,나요,가나,가요,하나,\
                    잡나,넘나,먹나,잡아,넘어,먹어,나가";
        // With "only" or "must", a yes means something else.
        if has(OPEN_QUESTION) || has("only,must,have to,로만,칸만,밖에못,에서만,어야,아야") || !has(asks)
        {
            return None;
        }
        // These bring in more than a trial can show.
        if has("진영,쪽까지,중앙선,넘어서,귀에서,없는데,상대궁,river,half") {
            return None;
        }
        let (mut actor, mut other) = roles(words, &mentions(words))?;
        // In `포는 잡혀요?` nothing says who captures.
        if has("잡혀,잡히,잡힐,먹혀,먹히,먹힐,be captured,be taken") && !has("한테,에게,by") {
            actor = other.replace(actor)?;
        }
        let jumps =
            has("넘어,넘을,넘나,넘기,넘는,넘지,넘질,넘고,넘냐,넘니,넘습,넘남,건너,점프,jump,jumps,hop,hops,leap,over");
        let captures = has("잡,먹,따먹,죽이,capture,captures,captured,take,takes,taken,eat,eats,kill,kills");
        let stays_home = matches!(actor, Role::General | Role::Guard);
        let is_in_palace = has("궁성,궁안,궁에서,성안,사선,palace");
        let is_slanted = has("대각,비스듬,사선,빗금,diagonal,diagonally,diagonals");
        let goes_back = has("뒤로,후진,후퇴,빽,back,backward,backwards,retreat");
        let deed = match other {
            _ if actor == Role::Cannon && has("안넘,넘지않,없이,없어도,그냥,without") => Deed::JumpNothing,
            _ if actor == Role::Cannon && jumps && has("두개,둘,2개,두기물,two") => Deed::JumpTwo,
            _ if stays_home && has("밖,바깥,나가,나갈,나와,나올,벗어,leave,outside,out") => {
                Deed::LeavePalace
            }
            _ if captures && !jumps && has("내편,같은편,우리편,자기편,own") => Deed::CaptureOwn,
            // Two things at once are for the page to explain, and nobody ever captures a general.
            _ if (jumps && captures) || (is_slanted && (jumps || goes_back)) => return None,
            Some(Role::General) if captures => return None,
            Some(victim) if captures => Deed::Capture(victim),
            other if jumps => Deed::Jump(other.unwrap_or(Role::Soldier)),
            Some(_) => return None,
            None if is_slanted => match actor {
                Role::Horse | Role::Elephant => return None,
                _ if is_in_palace || stays_home => Deed::RideDiagonal,
                _ => Deed::Go(Way::Diagonal),
            },
            None if goes_back => Deed::Go(Way::Back),
            None if has("옆으로,옆에,좌우,sideways,left,right") => Deed::Go(Way::Sideways),
            None if has("두칸,2칸,two") && !matches!(actor, Role::Horse | Role::Elephant | Role::Cannon) => {
                Deed::TwoSteps
            }
            None if has("앞으로,forward") => Deed::Go(Way::Forward),
            None => return None,
        };
        Some(Case { actor, deed, is_negative: has("못,안돼,안되,안가,수없") })
    }
}
