//! Describes a position and each of its moves to the network, as lists of [facts].

use super::facts::{self, Kind, PIECES, View};
use super::past::Past;
use super::tactics::{self, Activity, Glance, Threats};
use crate::engine::eval::Network;
use crate::engine::search::exchange;
use crate::engine::value::{POINT, Value};
use crate::janggi::{Game, Move, Piece, Point, Position, Role, Side, attacks};

/// All that the network is told before one move.
#[derive(Default)]
pub struct Description {
    pub facts: Vec<u16>,
    /// The whole board, plain and mirrored.
    pub boards: [Span; 2],
    /// The moves in their given order, in runs that share a piece and a view.
    pub origins: Vec<Origin>,
    pub moves: Vec<Span>,
}

/// Where one list lies among the facts. Those from `past` on need the game's last plies.
#[derive(Clone, Copy, Default)]
pub struct Span {
    pub start: u16,
    pub past: u16,
    pub end: u16,
}

/// What a run of moves has in common.
#[derive(Clone, Copy)]
pub struct Origin {
    pub span: Span,
    pub is_mirrored: bool,
    /// The length of the run.
    pub moves: u8,
}

impl Description {
    /// Describes `moves`, which are all that the mover has.
    pub fn new(game: &Game, moves: &[Move]) -> Description {
        let network = Network::embedded();
        let scene = Scene::new(game, moves, &network);
        let mut description = Description::default();
        description.boards = [false, true].map(|is_mirrored| {
            let view = View { side: scene.side, is_mirrored };
            description.list(|list| scene.board(view, list), |list| scene.past.board(view, list))
        });
        let source = |chosen: Move| chosen.ends().map(|(from, to)| (from, View::of_step(scene.side, from, to)));
        let place = |chosen: Move| source(chosen).map(|(from, view)| (from, view.is_mirrored));
        for run in moves.chunk_by(|&one, &other| place(one) == place(other)) {
            let view = source(run[0]).map_or(View { side: scene.side, is_mirrored: false }, |it| it.1);
            let span = match run[0].ends() {
                Some((from, _)) => {
                    description.list(|list| scene.origin(view, from, list), |list| scene.past.origin(view, from, list))
                }
                None => Span::default(),
            };
            description.origins.push(Origin { span, is_mirrored: view.is_mirrored, moves: run.len() as u8 });
            for &chosen in run {
                let (index, next) = (description.moves.len(), scene.now.after(chosen));
                let dangers = Threats::new(&next.position);
                let span = description.list(
                    |list| scene.choice(view, index, &next, dangers, list),
                    |list| scene.past.choice(view, chosen, &next.position, [scene.threats[1], dangers], list),
                );
                description.moves.push(span);
            }
        }
        description
    }

    /// The facts of one list, with or without those that need the last plies.
    #[inline(always)]
    pub fn of(&self, span: Span, knows_past: bool) -> &[u16] {
        &self.facts[span.start.into()..if knows_past { span.end } else { span.past }.into()]
    }

    fn list(&mut self, present: impl FnOnce(&mut List), past: impl FnOnce(&mut List)) -> Span {
        let start = self.facts.len() as u16;
        present(&mut List(&mut self.facts));
        let middle = self.facts.len() as u16;
        past(&mut List(&mut self.facts));
        Span { start, past: middle, end: self.facts.len() as u16 }
    }
}

/// A list of facts that is being written.
pub struct List<'a>(&'a mut Vec<u16>);

impl List<'_> {
    #[inline(always)]
    pub fn note<const N: usize>(&mut self, kind: Kind<N>, particulars: [usize; N]) {
        self.0.push(kind.fact(particulars));
    }
}

/// What is worked out once for all the moves of a position. Pairs have the mover's first.
struct Scene<'a> {
    now: Glance<'a>,
    side: Side,
    standing: Value,
    threats: [Threats; 2],
    activities: [Activity; 2],
    moves: &'a [Move],
    /// The value of each move once the captures are over.
    values: Vec<Value>,
    best: Value,
    past: Past<'a>,
}

impl<'a> Scene<'a> {
    fn new(game: &'a Game, moves: &'a [Move], network: &'a Network) -> Scene<'a> {
        let (position, now) = (game.position(), Glance::new(game.position(), network));
        let values = Vec::from_iter(moves.iter().map(|&chosen| -now.after(chosen).settled()));
        Scene {
            now,
            side: position.turn(),
            standing: now.standing(),
            threats: [Threats::new(position), Threats::new(&position.after(Move::Pass))],
            activities: Activity::of_both(position, position.turn()),
            moves,
            best: values.iter().copied().max().unwrap_or(0),
            values,
            past: Past::new(game),
        }
    }

    fn board(&self, view: View, list: &mut List) {
        let position = &self.now.position;
        for (point, piece) in position.pieces() {
            list.note(facts::PLACEMENT, [self.number(piece), view.point(point).index()]);
            if self.is_hanging(point) {
                list.note(facts::HANGING, [self.number(piece)]);
            }
        }
        for (whose, activity) in self.activities.into_iter().enumerate() {
            activity.each_beyond(Activity::default(), |fact| list.note(facts::ACTIVITY, [whose, fact]));
        }
        list.note(facts::OUTLOOK, [facts::signed_amount(self.best)]);
        list.note(facts::STATE, [self.side as usize, position.in_check().into(), position.generals_face().into()]);
    }

    fn origin(&self, view: View, from: Point, list: &mut List) {
        let position = &self.now.position;
        let role = role_at(position, from) as usize;
        let is_sound = |&(chosen, &value): &(&Move, &Value)| {
            chosen.ends().is_some_and(|ends| ends.0 == from) && value > self.best - 2 * POINT
        };
        let sound = self.moves.iter().zip(&self.values).filter(is_sound).count();
        list.note(facts::DEPARTURE, [role, facts::left_point(view.point(from))]);
        list.note(facts::WING, [self.side as usize, view.is_mirrored.into()]);
        list.note(facts::FREEDOM, [role, self.is_hanging(from).into(), sound.min(5)]);
        list.note(facts::PHASE, [role, position.board().occupied().len() as usize / 4]);
        self.surroundings(view, 0, position, from, list);
    }

    /// Describes the move with this index. It leads to `next`, where the other side has these `dangers` in hand.
    fn choice(&self, view: View, index: usize, next: &Glance, dangers: Threats, list: &mut List) {
        let (before, after) = (&self.now.position, &next.position);
        let (chosen, value) = (self.moves[index], self.values[index]);
        let leads = usize::from(after.leader() == self.side);
        let victim = chosen.ends().and_then(|(_, to)| before.board().role_at(to));
        list.note(facts::SHORTFALL, [victim.is_some().into(), facts::amount(self.best - value)]);
        list.note(facts::RANK, [self.values.iter().filter(|&&other| other > value).count().min(15)]);
        list.note(facts::CHANGE, [facts::signed_amount(-next.standing() - self.standing)]);
        let Some((from, to)) = chosen.ends() else {
            return list.note(facts::STAY, [before.generals_face().into(), leads]);
        };

        let role = role_at(before, from);
        let outcome = (exchange::gain(before, chosen).signum() + 1) as usize;
        list.note(facts::ARRIVAL, [role as usize, view.point(to).index()]);
        list.note(facts::ROUTE, [facts::route(role, view.point(from), view.point(to))]);
        list.note(facts::CAPTURE, [role as usize, victim.map_or(0, |victim| victim as usize + 1), outcome]);
        if after.in_check() {
            list.note(facts::CHECK, [role as usize, outcome]);
        }
        if after.generals_face() {
            list.note(facts::FACING, [leads]);
        }
        self.surroundings(view, 1, after, to, list);

        let threats = [Threats::new(&after.after(Move::Pass)), dangers];
        let activities = Activity::of_both(after, self.side);
        for whose in 0..2 {
            let (old, new) = (self.threats[whose], threats[whose]);
            list.note(facts::THREAT, [whose, facts::gain(old.gain), facts::gain(new.gain)]);
            let changes = [(after, new.victims & !old.victims, to), (before, old.victims & !new.victims, from)];
            for (change, (position, points, mover)) in changes.into_iter().enumerate() {
                for (point, piece) in points.filter_map(|point| Some((point, position.piece_at(point)?))) {
                    list.note(facts::PERIL, [change, self.number(piece), (point == mover).into()]);
                }
            }
            let (old, new) = (self.activities[whose], activities[whose]);
            new.each_beyond(old, |fact| list.note(facts::SHIFT, [0, whose, fact]));
            old.each_beyond(new, |fact| list.note(facts::SHIFT, [1, whose, fact]));
        }
    }

    /// Describes what is around the moving piece at one `end` of its move.
    fn surroundings(&self, view: View, end: usize, position: &Position, point: Point, list: &mut List) {
        let (board, mover) = (position.board(), role_at(position, point));
        let (role, (down, right)) = (mover as usize, view.signs());
        let attackers = tactics::bearing_on(position, point, !self.side).map(|from| role_at(position, from));
        let cheapest = attackers.min_by_key(|&role| (role == Role::General, role.value(), role));
        let defenders = tactics::bearing_on(position, point, self.side).len().min(2) as usize;
        list.note(facts::COVER, [end, role, cheapest.map_or(0, |role| role as usize + 1), defenders]);

        for (way, (rows, columns)) in [(-down, 0), (down, 0), (0, -right), (0, right)].into_iter().enumerate() {
            let line = std::iter::successors(point.offset(rows, columns), |last| last.offset(rows, columns));
            let mut pieces = line.enumerate().filter_map(|(gap, at)| Some((gap, self.number(board.at(at)?))));
            let (gap, first) = pieces.next().unwrap_or((point.offset(rows, columns).is_some().into(), PIECES));
            list.note(facts::NEIGHBOUR, [end, role, way, first, (gap == 0).into()]);
            if let Some((_, second)) = pieces.next() {
                list.note(facts::BEYOND, [end, role, way, second]);
            }
        }
        let corners = [(-down, -right), (-down, right), (down, -right), (down, right)];
        for (way, (rows, columns)) in corners.into_iter().enumerate() {
            if let Some(piece) = point.offset(rows, columns).and_then(|at| board.at(at)) {
                list.note(facts::CORNER, [end, role, way, self.number(piece)]);
            }
        }
        let reach = attacks::reach(mover.of(self.side), point, board.occupied(), board.role(Role::Cannon));
        for (at, piece) in (reach & board.occupied()).filter_map(|at| Some((at, board.at(at)?))) {
            list.note(facts::CONTACT, [end, role, self.number(piece), self.is_hanging(at).into()]);
        }
        let general = position.general(!self.side);
        let (columns, rows) = (point.column().abs_diff(general.column()), point.row().abs_diff(general.row()));
        list.note(facts::APPROACH, [end, role, columns.into(), rows.into()]);
    }

    fn is_hanging(&self, point: Point) -> bool {
        (self.threats[0].victims | self.threats[1].victims).has(point)
    }

    fn number(&self, piece: Piece) -> usize {
        usize::from(piece.side != self.side) * Role::ALL.len() + piece.role as usize
    }
}

/// The role on a point that is known to be occupied.
pub fn role_at(position: &Position, point: Point) -> Role {
    position.board().role_at(point).unwrap_or(Role::General)
}
