//! A board from one person's point of view, used to find the pieces that their words describe.

use crate::janggi::{Game, Point, Side};
use crate::words::{Heading, Pieces, Rank};

#[derive(Clone, Copy)]
pub struct Sight<'a> {
    pub game: &'a Game,
    pub flipped: bool,
    /// The side that "my" means.
    pub own: Side,
}

impl<'a> Sight<'a> {
    /// The view of the side on turn, with Cho at the bottom.
    pub fn of(game: &'a Game) -> Sight<'a> {
        Sight { game, flipped: false, own: game.position().turn() }
    }

    pub fn is_at_bottom(self, side: Side) -> bool {
        (side == Side::Cho) != self.flipped
    }

    /// How far a point lies in a direction.
    pub fn along(self, heading: Heading, point: Point) -> i8 {
        let turn = |value: u8, is_reversed: bool| if is_reversed { -(value as i8) } else { value as i8 };
        match heading {
            Heading::Left => turn(point.column(), !self.flipped),
            Heading::Up => turn(point.row(), !self.flipped),
            Heading::Down => turn(point.row(), self.flipped),
            Heading::Forward => turn(point.row(), self.own == Side::Cho),
            Heading::Back => turn(point.row(), self.own == Side::Han),
            _ => turn(point.column(), self.flipped),
        }
    }

    /// A side's pieces that fit a description, and whether its words of position (such as "left") could be applied. If
    /// they could not, all pieces of the described kind are returned.
    pub fn pieces(self, side: Side, described: &Pieces) -> (Vec<Point>, bool) {
        let board = self.game.position().board();
        let is_kind = |&point: &Point| described.role.is_none_or(|role| board.role_at(point) == Some(role));
        let is_there = |&point: &Point| described.point.is_none_or(|its| its == point);
        let all = Vec::from_iter(board.side(side).filter(is_kind).filter(is_there));
        let nth = described.rank.iter().find_map(|rank| if let Rank::Nth(nth) = rank { Some(*nth) } else { None });
        let mut left = all.clone();
        for rank in &described.rank {
            match *rank {
                Rank::Way(Heading::Sideways | Heading::Diagonal | Heading::Straight | Heading::Lengthways) => {
                    return (all, false);
                }
                Rank::Way(heading) => {
                    let mut ranks = Vec::from_iter(left.iter().map(|&point| -self.along(heading, point)));
                    ranks.sort_unstable();
                    let rank = ranks.get(usize::from(nth.unwrap_or(1)) - 1).copied();
                    left.retain(|&point| Some(-self.along(heading, point)) == rank);
                }
                Rank::Middle => left.retain(|point| point.column() == 4),
                Rank::Edge => left.retain(|point| matches!(point.column(), 0 | 8)),
                Rank::Nth(_) if !described.rank.iter().any(|it| matches!(it, Rank::Way(_))) => return (all, false),
                Rank::Nth(_) => {}
            }
        }
        if left.is_empty() { (all, false) } else { (left, true) }
    }
}
