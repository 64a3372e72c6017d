//! Legal steps of one position, fast. Repetition needs history and is the game's affair.

use super::{Board, Move, Piece, Point, Points, Position, Role, Side, attacks};

const ATTACKING: [Role; 5] = [Role::Chariot, Role::Cannon, Role::Horse, Role::Elephant, Role::Soldier];

impl Position {
    /// Calls `visit` with each piece of the side to move and its legal targets.
    /// Under `bikjang` only steps that end it are legal. It returns whether that side is in check.
    #[inline(always)]
    pub(crate) fn each_legal(&self, bikjang: bool, visit: impl FnMut(Point, Points)) -> bool {
        self.each_legal_onto(Points::ALL, bikjang, visit)
    }

    /// Like [`Position::each_legal`], with only the targets among `onto`.
    #[inline(always)]
    pub(crate) fn each_legal_onto(&self, onto: Points, bikjang: bool, mut visit: impl FnMut(Point, Points)) -> bool {
        let (board, us): (&Board, Side) = (self.board(), self.turn());
        let (occupied, cannons): (Points, Points) = (board.occupied(), board.role(Role::Cannon));
        let open: Points = onto & !board.side(us);
        let danger: Danger = self.danger(bikjang);
        let usual = danger.barred.map(|barred| open & !barred);
        let allowed = |from: Point, is_cannon: bool| {
            if danger.from.has(from) {
                open & !self.barred_in_line(from, &danger)
            } else {
                usual[usize::from(is_cannon)]
            }
        };
        for from in board.all(Role::Soldier.of(us)) {
            visit(from, attacks::soldier(us, from) & allowed(from, false));
        }
        for from in board.all(Role::Chariot.of(us)) {
            visit(from, attacks::chariot(from, occupied) & allowed(from, false));
        }
        for from in board.all(Role::Cannon.of(us)) {
            visit(from, attacks::cannon(from, occupied, cannons) & allowed(from, true));
        }
        for from in board.all(Role::Horse.of(us)) {
            visit(from, attacks::horse(from, occupied) & allowed(from, false));
        }
        for from in board.all(Role::Elephant.of(us)) {
            visit(from, attacks::elephant(from, occupied) & allowed(from, false));
        }
        for from in board.all(Role::Guard.of(us)) {
            visit(from, attacks::palace_step(from) & allowed(from, false));
        }
        let general: Point = self.general(us);
        let flights = self.flights(attacks::palace_step(general) & open);
        visit(general, if bikjang { flights.those(|to| self.ends_facing(general, to)) } else { flights });
        danger.is_check
    }

    /// Those of the general's `targets` on which it would not be in check.
    #[inline(always)]
    fn flights(&self, targets: Points) -> Points {
        let (general, them) = (self.general(self.turn()), !self.turn());
        let board = self.board();
        let (staying, cannons) = (board.occupied() ^ Points::of(general), board.role(Role::Cannon));
        let near = |role: Role| board.role(role) & attacks::palace_sources(role, self.turn());
        let mut attacked = Points::NONE;
        let enemies = board.side(them);
        for from in near(Role::Chariot) & enemies {
            attacked |= attacks::chariot(from, staying);
        }
        for from in near(Role::Cannon) & enemies {
            attacked |= attacks::cannon_fire(from, staying, cannons);
        }
        for from in near(Role::Horse) & enemies {
            attacked |= attacks::horse(from, staying);
        }
        for from in near(Role::Elephant) & enemies {
            attacked |= attacks::elephant(from, staying);
        }
        for from in near(Role::Soldier) & enemies {
            attacked |= attacks::soldier(them, from);
        }
        targets & !attacked
    }

    /// The steps of [`Position::each_legal`], as a list.
    pub(crate) fn steps(&self, bikjang: bool) -> Vec<Move> {
        let mut steps: Vec<Move> = Vec::with_capacity(64);
        self.each_legal(bikjang, |from, targets| steps.extend(targets.map(|to| Move::Step { from, to })));
        steps
    }

    /// Whether the side to move is in check and no step lifts it.
    #[inline(always)]
    pub(crate) fn is_checkmate(&self) -> bool {
        self.in_check() && !self.can_step()
    }

    #[inline(never)]
    fn can_step(&self) -> bool {
        let mut can_step: bool = false;
        self.each_legal(false, |_, targets| can_step |= targets.any());
        can_step
    }

    /// Where the piece on `from` moves by its own rule, whatever that does to its general.
    #[inline(always)]
    pub(crate) fn targets(&self, from: Point, piece: Piece) -> Points {
        let board: &Board = self.board();
        attacks::reach(piece, from, board.occupied(), board.role(Role::Cannon)) & !board.side(piece.side)
    }

    /// The chariots, cannons, horses, elephants and soldiers of side `by` that attack a point, were a general on it.
    #[inline(always)]
    pub(crate) fn attackers(&self, target: Point, by: Side) -> Points {
        let board: &Board = self.board();
        self.strikers(target, by, self.suspects(target, by), board.occupied(), board.role(Role::Cannon))
    }

    /// The enemy pieces that could take the mover's general after a step.
    #[inline(always)]
    pub(crate) fn exposed_by(&self, from: Point, to: Point) -> Points {
        self.exposers(from, to, self.suspects(self.general_after(from, to), !self.turn()))
    }

    /// Whether a step parts generals that face each other.
    #[inline(always)]
    pub(crate) fn ends_facing(&self, from: Point, to: Point) -> bool {
        let (ours, theirs): (Point, Point) = (self.general(self.turn()), self.general(!self.turn()));
        if from == ours { to.column() != theirs.column() } else { attacks::way(ours, theirs).has(to) }
    }

    /// The points on which a step would leave the general to be taken, or a bikjang standing.
    #[cold]
    #[inline(never)]
    fn barred_in_line(&self, from: Point, danger: &Danger) -> Points {
        let (board, general) = (self.board(), self.general(self.turn()));
        let (staying, cannons) = (board.occupied() ^ Points::of(from), board.role(Role::Cannon));
        let mut barred = danger.facing;
        for enemy in danger.pieces {
            let way = attacks::way(enemy, general);
            barred |= barred_by(enemy, way, way & staying, cannons)[usize::from(cannons.has(from))];
        }
        barred
    }

    #[inline(always)]
    fn general_after(&self, from: Point, to: Point) -> Point {
        let general: Point = self.general(self.turn());
        if from == general { to } else { general }
    }

    #[inline(always)]
    fn exposers(&self, from: Point, to: Point, suspects: Points) -> Points {
        let (left, entered): (Points, Points) = (Points::of(from), Points::of(to));
        let suspects: Points = suspects & !entered;
        if !suspects.any() {
            return Points::NONE;
        }
        let mut cannons: Points = self.board().role(Role::Cannon) & !entered;
        if (cannons & left).any() {
            cannons ^= left | entered;
        }
        let occupied: Points = self.board().occupied() ^ left | entered;
        self.strikers(self.general_after(from, to), !self.turn(), suspects, occupied, cannons)
    }

    /// The pieces of side `by` that stand where they would attack `target` if the way were right.
    #[inline(always)]
    pub(crate) fn suspects(&self, target: Point, by: Side) -> Points {
        let near = |role: Role| self.board().role(role) & attacks::sources(role, target);
        ATTACKING.into_iter().fold(Points::NONE, |found, role| found | near(role)) & self.board().side(by)
    }

    /// Those `suspects` whose way is right.
    #[inline(always)]
    pub(crate) fn strikers(
        &self,
        target: Point,
        by: Side,
        suspects: Points,
        occupied: Points,
        cannons: Points,
    ) -> Points {
        let mut found: Points = Points::NONE;
        for from in suspects {
            let between: Points = attacks::way(from, target) & occupied;
            let strikes: bool = match self.board().role_at(from) {
                Some(Role::Cannon) => is_one(between) && !(between & cannons).any(),
                Some(Role::Soldier) => attacks::soldier(by, from).has(target),
                _ => !between.any(),
            };
            if strikes {
                found |= Points::of(from);
            }
        }
        found
    }

    #[inline(always)]
    fn danger(&self, bikjang: bool) -> Danger {
        let (board, general): (&Board, Point) = (self.board(), self.general(self.turn()));
        let cannons = board.role(Role::Cannon);
        let facing = if bikjang { !attacks::way(general, self.general(!self.turn())) } else { Points::NONE };
        let mut danger =
            Danger { pieces: Points::NONE, from: Points::NONE, barred: [facing; 2], facing, is_check: false };
        for enemy in self.suspects(general, !self.turn()) {
            let way: Points = attacks::way(enemy, general);
            let between: Points = way & board.occupied();
            let beyond_one: Points = Points(between.0 & between.0.wrapping_sub(1));
            danger.is_check |= match board.role_at(enemy) {
                Some(Role::Cannon) if !beyond_one.any() || is_one(beyond_one) => {
                    is_one(between) && !(between & cannons).any()
                }
                Some(Role::Soldier) if !attacks::soldier(!self.turn(), enemy).has(general) => continue,
                // One step clears one point at most, so this piece stays blocked.
                _ if beyond_one.any() => continue,
                _ => !between.any(),
            };
            danger.pieces |= Points::of(enemy);
            danger.from |= between;
            let [to_others, to_cannons] = barred_by(enemy, way, between, cannons);
            danger.barred = [danger.barred[0] | to_others, danger.barred[1] | to_cannons];
        }
        danger
    }
}

/// What makes steps illegal, but for the general's.
struct Danger {
    /// The enemy pieces that one step could let through to the general.
    pieces: Points,
    /// The pieces in their way, for each of which other points are barred.
    from: Points,
    /// The points that are barred to the rest: to those that are not cannons, and to cannons.
    barred: [Points; 2],
    /// The points on which a piece would leave a bikjang standing.
    facing: Points,
    is_check: bool,
}

/// Where a step must not end because of one enemy piece, with these others left `between` it and the general: if the
/// mover is not a cannon, and if it is.
#[inline(always)]
fn barred_by(enemy: Point, way: Points, between: Points, cannons: Points) -> [Points; 2] {
    let elsewhere = !(way | Points::of(enemy));
    if !cannons.has(enemy) {
        return [only_if(!between.any(), elsewhere); 2];
    }
    // The mover must not leave it one screen, nor become that. A cannon is no screen.
    let unanswered = only_if(is_one(between) && !(between & cannons).any(), elsewhere);
    [unanswered | only_if(!between.any(), way) | only_if(is_one(between), between), unanswered]
}

#[inline(always)]
fn only_if(holds: bool, points: Points) -> Points {
    if holds { points } else { Points::NONE }
}

#[inline(always)]
fn is_one(points: Points) -> bool {
    points.any() && points.0 & (points.0 - 1) == 0
}
