//! A yes-or-no question about a move, as conditions on a position.

use super::word::{Foreign, Heading, Owner};
use crate::janggi::{Point, Position, Role, Side};

/// Whatever is absent or empty was not said.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Case {
    pub deed: Deed,
    pub mover: Pieces,
    pub from: Vec<Area>,
    pub to: Vec<Area>,
    /// Never up or down, which are turned into forward or back according to where the mover's side is drawn.
    pub ways: Vec<Heading>,
    /// For a cannon that is said to jump, it counts from the piece that is jumped.
    pub distance: Option<Distance>,
    pub shape: Option<Shape>,
    /// Whether the move follows a drawn line.
    pub on_line: Option<bool>,
    /// All the pieces in the way. An empty list says that the way is clear.
    pub path: Option<Vec<Other>>,
    /// The piece on the point where the move ends.
    pub target: Option<Other>,
    /// Whether that point is said to be empty.
    pub is_vacant: bool,
    /// A piece next to the mover, which may or may not be in its way.
    pub beside: Option<(Heading, Other)>,
    /// The piece in front of which, or beside which, the move ends.
    pub neighbour: Option<(Heading, Other)>,
    /// Whether the move is said to give check as well.
    pub gives_check: bool,
    /// Whether it is said to step out of the way of another piece, which then gives check.
    pub uncovers_check: bool,
    /// Whether the enemy could capture on the point where the move ends.
    pub is_guarded: Option<bool>,
    pub danger: Option<Danger>,
    /// The enemy piece that guards or checks.
    pub attacker: Option<Role>,
    pub is_first_move: bool,
    /// Whether the move leaves the generals facing each other.
    pub makes_bikjang: bool,
    /// Whether it says "my", "now", a point or a side, so that a running game is what it asks about.
    pub is_about_game: bool,
    /// Whether it says "now", or says whose the moving piece is or where it stands.
    pub names_mover: bool,
    pub says_now: bool,
    /// Whether it supposes something, with "if" or "when".
    pub is_supposed: bool,
    /// Whether the sentence has a condition about a piece or a place that the other fields cannot express. Such a
    /// condition can only forbid more moves, so the answer may be "not allowed" but never "allowed".
    pub says_more: bool,
    /// The other things that the sentence could mean. It has an answer only if they all have the same.
    pub rivals: Vec<Case>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Deed {
    #[default]
    Move,
    /// The general is the target of a capture that is only threatened.
    Check,
    /// It is said to capture the general, which is never done.
    Threat,
    Pass,
    /// Janggi has no such move.
    Foreign(Foreign),
}

/// Pieces as a sentence names them, before a position says which they are.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Pieces {
    pub role: Option<Role>,
    pub owner: Option<Owner>,
    /// The side that its name implies.
    pub named: Option<Side>,
    pub point: Option<Point>,
    pub rank: Vec<Rank>,
}

/// A piece's place among those of its kind.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rank {
    Way(Heading),
    Middle,
    Edge,
    /// The second or the third, counted from an end.
    Nth(u8),
}

/// A piece that is jumped, captured or in the way.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Other {
    pub role: Option<Role>,
    pub is_friend: Option<bool>,
    pub areas: Vec<Area>,
    /// How many steps along the way it stands.
    pub gap: Option<Distance>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Distance {
    Exactly(u8),
    AtLeast(u8),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shape {
    /// So many points along one axis, and so many along the other.
    Leap { long: u8, short: u8 },
    /// Round a corner.
    Bent,
}

/// A part of the board. `is_own` says whether the palace or the half belongs to the side that moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Area {
    Point(Point),
    Palace {
        is_own: Option<bool>,
        part: Part,
    },
    OutsidePalace,
    Half {
        is_own: bool,
    },
    Middle,
    /// The outer columns.
    Edge,
    /// The enemy's back row.
    LastRank,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Part {
    Any,
    Centre,
    Corner,
    /// The middle of a side, where no diagonal runs.
    Flank,
    Diagonal,
    /// The row that is nearest to the middle of the board, and the row that is farthest.
    Front,
    Rear,
}

/// How the mover's own general is in danger.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Danger {
    /// It is in check, and nothing is said of whether the move answers that.
    InCheck,
    IgnoresCheck,
    BlocksCheck,
    /// The move ends the check, in a way that is not said.
    AnswersCheck,
    TakesChecker,
    /// It is not in check, but would be after the move.
    Exposed,
}

impl Case {
    /// Whether it asks more than if a piece can move at all, which only a board can say.
    pub fn has_condition(&self) -> bool {
        let Case { is_about_game, names_mover, says_now, says_more, .. } = *self;
        *self != Case { mover: self.mover.clone(), is_about_game, names_mover, says_now, says_more, ..Case::default() }
    }

    pub fn names_point(&self) -> bool {
        let others = self.path.iter().flatten().flat_map(|other| &other.areas);
        self.mover.point.is_some() || self.to.iter().chain(others).any(|area| matches!(area, Area::Point(_)))
    }
}

impl Pieces {
    /// The side that these pieces belong to, when the asker plays `own`. An owner such as "my" overrides the side that
    /// the piece's name implies, because people call both sides' soldiers 졸.
    pub fn side(&self, own: Side) -> Side {
        match self.owner {
            Some(Owner::Enemy) => !own,
            Some(owner) => owner.side().unwrap_or(own),
            None => self.named.unwrap_or(own),
        }
    }

    /// Like [`Pieces::side`], but a piece that is named by its point is looked up on the board.
    pub fn side_in(&self, position: &Position, own: Side) -> Side {
        self.point.and_then(|point| position.piece_at(point)).map_or(self.side(own), |piece| piece.side)
    }
}

impl Distance {
    pub fn holds(self, steps: u8) -> bool {
        match self {
            Distance::Exactly(count) => steps == count,
            Distance::AtLeast(count) => steps >= count,
        }
    }
}

impl Area {
    /// Whether a point is in it, for a mover of this side.
    pub fn holds(self, point: Point, side: Side) -> bool {
        let depth = if side == Side::Cho { 9 - point.row() } else { point.row() };
        match self {
            Area::Point(its) => point == its,
            Area::Palace { is_own, part } => {
                let is_centre = point.on_diagonal() && point.column() == 4;
                point.palace().is_some_and(|owner| is_own.is_none_or(|is_own| is_own == (owner == side)))
                    && match part {
                        Part::Any => true,
                        Part::Centre => is_centre,
                        Part::Corner => point.on_diagonal() && !is_centre,
                        Part::Flank => !point.on_diagonal(),
                        Part::Diagonal => point.on_diagonal(),
                        Part::Front => matches!(depth, 2 | 7),
                        Part::Rear => matches!(depth, 0 | 9),
                    }
            }
            Area::OutsidePalace => point.palace().is_none(),
            Area::Half { is_own } => is_own == (depth < 5),
            Area::Middle => (3..=6).contains(&depth),
            Area::Edge => matches!(point.column(), 0 | 8),
            Area::LastRank => depth == 9,
        }
    }

    pub fn is_palace(self) -> bool {
        matches!(self, Area::Palace { .. })
    }
}
