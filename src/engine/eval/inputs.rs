//! What the network is told about a position. Each fact is the number of a weight row.

use crate::janggi::{Board, BySide, Finish, Piece, Point, Points, Position, Role, Rules, Side, attacks};

/// Inputs below this place a piece; the rest describe activity and are the same in a mirror.
pub const PLACEMENTS: usize = 14 * Point::COUNT;
/// By role and number of moves.
const MOBILITY: usize = PLACEMENTS;
/// By role and number of points reached in the enemy palace.
const SIEGE: usize = MOBILITY + 4 * 16;
/// By role and number of pieces on its way to the enemy general.
const AIM: usize = SIEGE + 4 * 3;
/// By attacker, victim and whether the victim is defended.
const THREAT: usize = AIM + 4 * 4;
/// By the role that has an undefended point to check from.
const CHECK: usize = THREAT + 5 * 7 * 2;
/// By the number of points that the enemy general can flee to.
const FLIGHT: usize = CHECK + 3;
/// By the stakes and the lead in points. One is always present, so these rows are also the biases.
const LEAD: usize = FLIGHT + 5;
pub const COUNT: usize = LEAD + 5 * 12;

/// The pieces that range over the board.
const RANGING: [Role; 4] = [Role::Chariot, Role::Cannon, Role::Horse, Role::Elephant];
const HAN_PALACE: u128 = 0o070_070_070;
const PALACES: [Points; 2] = [Points(HAN_PALACE << 63), Points(HAN_PALACE)];

/// How much a lead in points matters: not at all if decisions are draws, and more as the move limit nears.
#[derive(Clone, Copy)]
pub struct Stakes(usize);

impl Stakes {
    /// Points decide, and no move limit is near.
    pub const USUAL: Stakes = Stakes(1);

    /// The stakes after so many plies of a game.
    pub fn new(rules: &Rules, plies: usize) -> Stakes {
        Stakes(match rules.limit.map_or(usize::MAX, |limit| usize::from(limit).saturating_sub(plies)) {
            _ if rules.finish == Finish::Draw => 0,
            90.. => 1,
            50.. => 2,
            24.. => 3,
            _ => 4,
        })
    }
}

/// The input for a piece on a point. Each viewer sees the board with its own side at the bottom.
#[inline(always)]
pub fn placement(viewer: Side, piece: Piece, point: Point) -> usize {
    let seen: usize = if viewer == Side::Cho { point.index() } else { Point::COUNT - 1 - point.index() };
    (usize::from(piece.side != viewer) * 7 + piece.role as usize) * Point::COUNT + seen
}

/// Where one side's pieces reach.
pub struct Reaches {
    /// For each of the two pieces of each ranging role, in the board's order.
    ranging: [[Points; 2]; 4],
    soldiers: Points,
    /// Of every piece but the general.
    army: Points,
}

impl Reaches {
    #[inline(always)]
    pub fn new(position: &Position, side: Side) -> Reaches {
        let board: &Board = position.board();
        let (occupied, cannons): (Points, Points) = (board.occupied(), board.role(Role::Cannon));
        let ranging: [[Points; 2]; 4] = [
            pair(board.all(Role::Chariot.of(side)), |from| attacks::chariot(from, occupied)),
            pair(board.all(Role::Cannon.of(side)), |from| attacks::cannon(from, occupied, cannons)),
            pair(board.all(Role::Horse.of(side)), |from| attacks::horse(from, occupied)),
            pair(board.all(Role::Elephant.of(side)), |from| attacks::elephant(from, occupied)),
        ];
        let soldiers: Points =
            board.all(Role::Soldier.of(side)).fold(Points::NONE, |all, from| all | attacks::soldier(side, from));
        let close: Points =
            board.all(Role::Guard.of(side)).fold(soldiers, |all, from| all | attacks::palace_step(from));
        Reaches { ranging, soldiers, army: ranging.iter().fold(close, |all, &[one, other]| all | one | other) }
    }
}

#[inline(always)]
fn pair(pieces: Points, reach: impl Fn(Point) -> Points) -> [Points; 2] {
    let mut reaches: [Points; 2] = [Points::NONE; 2];
    for (slot, from) in reaches.iter_mut().zip(pieces) {
        *slot = reach(from);
    }
    reaches
}

/// Calls `note` with each input that describes what one side's pieces can do.
#[inline(always)]
pub fn each_activity(
    position: &Position,
    side: Side,
    reaches: &BySide<Reaches>,
    stakes: Stakes,
    mut note: impl FnMut(usize),
) {
    let (board, ours, theirs): (&Board, &Reaches, &Reaches) = (position.board(), &reaches[side], &reaches[!side]);
    let (occupied, enemies, target): (Points, Points, Point) =
        (board.occupied(), board.side(!side), position.general(!side));
    let defended: Points = theirs.army | attacks::palace_step(target);
    let roomy: Points = !(board.side(side) | theirs.soldiers);
    let threat = |attacker: usize, victim: Point| {
        let role: usize = board.role_at(victim).map_or(0, |role| role as usize);
        THREAT + (attacker * 7 + role) * 2 + usize::from(defended.has(victim))
    };

    for (kind, role) in RANGING.into_iter().enumerate() {
        let [one, other]: [Points; 2] = ours.ranging[kind];
        for (from, reach) in board.all(role.of(side)).zip([one, other]) {
            note(MOBILITY + kind * 16 + at_most(reach & roomy, 15));
            let besieged: Points = reach & PALACES[!side as usize];
            if besieged.any() {
                note(SIEGE + kind * 3 + at_most(besieged, 3) - 1);
            }
            if attacks::sources(role, target).has(from) {
                note(AIM + kind * 4 + at_most(attacks::way(from, target) & occupied, 3));
            }
        }
        for victim in (one | other) & enemies {
            note(threat(kind, victim));
        }
        let safe: Points = (one | other) & !(defended | board.side(side)) & attacks::sources(role, target);
        let checks =
            |from: Point| at_most(attacks::way(from, target) & occupied, 2) == usize::from(role == Role::Cannon);
        if role != Role::Elephant && safe.into_iter().filter(|&from| checks(from)).count() > 0 {
            note(CHECK + kind);
        }
    }
    for victim in ours.soldiers & enemies {
        note(threat(RANGING.len(), victim));
    }
    note(FLIGHT + at_most(attacks::palace_step(target) & !(enemies | ours.army), 4));

    let [own, other]: [u8; 2] = [side, !side].map(|side| position.scores()[side].halves());
    let gap: usize = [2, 4, 8, 14, 22].into_iter().filter(|&halves| own.abs_diff(other) > halves).count();
    note(LEAD + stakes.0 * 12 + usize::from(own > other) * 6 + gap);
}

#[inline(always)]
fn at_most(points: Points, most: usize) -> usize {
    (points.len() as usize).min(most)
}
