//! The formation (포진) that a side has built in its opening.

use crate::bot::prelude::*;
use crate::words::pages::Topic;

/// A formation is complete within this many plies.
const OPENING_PLIES: usize = 30;
/// Points as Cho sees them: the palace's front corners, its front centre, and the point in front of that.
const EARS: [u8; 2] = [84, 86];
const FACE: u8 = 85;
const CENTRE: u8 = 75;

/// The formation that a side has built. Returns `None` for a start that has under 30 pieces or already shows one.
pub fn formation(game: &Game, side: Side) -> Option<Topic> {
    let start = game.start();
    if start.pieces().count() < 30 || built(start, side).is_some() {
        return None;
    }
    let positions = game.plies().iter().take(OPENING_PLIES).scan(*start, |position, ply| {
        *position = position.after(ply.played);
        Some(*position)
    });
    // Gwima is also a step on the way to other formations, so it counts only if no other was reached.
    let mut stages = Vec::from_iter(positions.filter_map(|position| built(&position, side)));
    stages.sort_by_key(|&topic| topic == Topic::Gwima);
    stages.first().copied()
}

fn built(position: &Position, side: Side) -> Option<Topic> {
    let stands = |role: Role, digits: u8| {
        let seen = Point::try_from(digits).ok();
        let point = if side == Side::Cho { seen } else { seen.and_then(|it| Point::new(9 - it.row(), it.column())) };
        point.and_then(|point| position.piece_at(point)) == Some(role.of(side))
    };
    let on_ears = |role: Role| EARS.into_iter().filter(|&ear| stands(role, ear)).count();
    match (on_ears(Role::Elephant), on_ears(Role::Horse)) {
        (2, _) => Some(Topic::Yanggwisang),
        _ if stands(Role::Elephant, FACE) => Some(Topic::Myeonsang),
        (_, 2) => Some(Topic::Yanggwima),
        _ if stands(Role::Horse, CENTRE) && (stands(Role::Horse, 83) || stands(Role::Horse, 87)) => {
            Some(Topic::Wonangma)
        }
        (_, 1) => Some(Topic::Gwima),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::janggi::tests::game;

    #[test]
    fn each_side_has_the_formation_of_its_own_pieces() {
        let both = |fen: &str, moves: &str| Side::ALL.map(|side| formation(&game(fen, "standard", moves), side));
        let outer = "rbna1anbr/4k4/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/4K4/RBNA1ANBR w";
        assert_eq!(both(outer, "c1d3 c10d8 g1f3 a7b7"), [Some(Topic::Yanggwima), Some(Topic::Gwima)]);
        assert_eq!(both(outer, "c1d3 a7b7 b1e3"), [Some(Topic::Myeonsang), None]);
        assert_eq!(both("", "b1c3 a7b7 h1g3 b7a7 e4d4 i7h7 c3e4"), [Some(Topic::Wonangma), None]);
        assert_eq!(both("3k5/9/9/9/9/9/9/9/9/2N2K3 w", "c1d3"), [None, None]);
    }
}
