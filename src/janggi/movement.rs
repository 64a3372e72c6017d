//! Why a piece cannot make a step, in a player's terms.

use super::{Piece, Point, Points, Position, Refusal, Role, attacks};

impl Position {
    /// Judges a step of the side to move by movement and check alone.
    #[inline]
    pub(crate) fn judge_step(&self, from: Point, to: Point) -> Result<(), Refusal> {
        let piece: Piece = self.piece_at(from).ok_or(Refusal::EmptyPoint { from })?;
        if piece.side != self.turn() {
            return Err(Refusal::OpponentsPiece { from });
        }
        if !self.targets(from, piece).has(to) {
            return Err(self.obstacle(piece, from, to));
        }
        match self.exposed_by(from, to).next() {
            Some(attacker) => Err(Refusal::GeneralExposed { attacker }),
            None => Ok(()),
        }
    }

    /// Why `piece`, standing on `from`, does not move to `to`.
    fn obstacle(&self, piece: Piece, from: Point, to: Point) -> Refusal {
        if let Some(fault) = shape_fault(piece, from, to) {
            return fault;
        }
        let mut between: Vec<Point> = (attacks::way(from, to) & self.board().occupied()).collect();
        between.sort_by_key(|point| point.row().abs_diff(from.row()) + point.column().abs_diff(from.column()));
        let cannons: Points = self.board().role(Role::Cannon);
        match (piece.role, between.as_slice()) {
            (Role::Horse | Role::Elephant, &[leg, ..]) => Refusal::LegBlocked { leg },
            (Role::Chariot, &[blocker, ..]) => Refusal::PathBlocked { blocker },
            (Role::Cannon, []) => Refusal::NoScreen,
            (Role::Cannon, &[screen, ..]) if cannons.has(screen) => Refusal::ScreenIsCannon { screen },
            (Role::Cannon, &[_, second, ..]) => Refusal::TwoScreens { second },
            _ if self.board().side(piece.side).has(to) => Refusal::OwnPiece,
            _ => Refusal::CannonTakesCannon,
        }
    }
}

/// What is wrong with a step on any board.
fn shape_fault(piece: Piece, from: Point, to: Point) -> Option<Refusal> {
    let fits: bool = match piece.role {
        Role::Soldier => attacks::soldier(piece.side, from).has(to),
        role => attacks::sources(role, from).has(to),
    };
    if fits {
        return None;
    }
    let (rows, columns): (u8, u8) = (from.row().abs_diff(to.row()), from.column().abs_diff(to.column()));
    let backward: bool = rows > 0 && (to.row() > from.row()) == (piece.side == super::Side::Cho);
    Some(match piece.role {
        _ if from == to => Refusal::StandsStill,
        Role::General | Role::Guard if to.palace() != Some(piece.side) => Refusal::LeavesPalace,
        Role::Soldier if backward => Refusal::SoldierBackward,
        Role::General | Role::Guard | Role::Soldier if (rows, columns) == (1, 1) => Refusal::NoDiagonal,
        Role::Chariot | Role::Cannon if rows == columns => Refusal::NoDiagonal,
        _ => Refusal::WrongShape,
    })
}
