//! The named formations (포진): how each is recognised, and the usual order of moves that builds it.

use serde::{Deserialize, Serialize};

use super::openings::mirrored_move;
use super::value::{POINT, Value};
use super::{Engine, Limits, Thought};
use crate::janggi::{BySide, Game, Handicap, Move, Point, Position, Role, Rules, Setup, Side};

/// A formation is complete within this many plies.
const OPENING_PLIES: usize = 30;
/// A side that aims for one, and has to deal with threats on the way, gives up after this many.
const AIMING_PLIES: usize = 50;
/// Points as Cho sees them: the palace's front corners, its front centre, and the point in front of that.
const EARS: [u8; 2] = [84, 86];
const FACE: u8 = 85;
const CENTRE: u8 = 75;
/// The computer puts off a move of its formation that a search of this depth finds this much worse than the best.
const DEPTH: u8 = 4;
const DEAREST: Value = 3 * POINT / 2;

/// It is stored with a table, so no variant may be renamed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Formation {
    Gwima,
    Wonangma,
    Myeonsang,
    Yanggwima,
    Yanggwisang,
}

impl Formation {
    pub const ALL: [Formation; 5] =
        [Formation::Gwima, Formation::Wonangma, Formation::Myeonsang, Formation::Yanggwima, Formation::Yanggwisang];

    /// Its English and Korean names.
    pub fn names(self) -> [&'static str; 2] {
        match self {
            Formation::Gwima => ["Gwima", "귀마"],
            Formation::Wonangma => ["Wonangma", "원앙마"],
            Formation::Myeonsang => ["Myeonsang", "면상"],
            Formation::Yanggwima => ["Yanggwima", "양귀마"],
            Formation::Yanggwisang => ["Yanggwisang", "양귀상"],
        }
    }

    /// Reads a name, which may end in `포진`.
    pub fn read(word: &str) -> Option<Formation> {
        let name = word.strip_suffix("포진").unwrap_or(word);
        Formation::ALL.into_iter().find(|it| it.names().iter().any(|known| known.eq_ignore_ascii_case(name)))
    }

    /// Cho's and Han's setups, and a game in which Cho builds the formation. Each move is the one played most often in
    /// the real games in which Cho built it, for as long as they had one in common.
    fn model(self) -> (Setup, Setup, &'static str) {
        use Setup::{Eheh, Ehhe, Heeh, Hehe};
        match self {
            Formation::Gwima => (Eheh, Eheh, "a4b4 i7h7 h1g3 h10g8 h3e3 h8e8 e4f4 c10d8 g1e4 e7d7 c1d3"),
            Formation::Wonangma => (Heeh, Eheh, "i4h4 h10g8 h1g3 h8e8 h3e3 a7b7 b1c3 c10d8 e4d4 d10d9 b3d3 a10a9 g3e4"),
            Formation::Myeonsang => (Hehe, Hehe, "i4h4 a7b7 g1f3 b10c8 b3g3 b8e8 h1e3 e7f7 f3e5 g10f8 e2e1"),
            Formation::Yanggwima => (Ehhe, Heeh, "c1d3 b10c8 b3e3 b8e8 e4e5 a7b7 g1f3 e7f7 c4b4 c8e7 b1d4"),
            Formation::Yanggwisang => (
                Heeh,
                Hehe,
                "h1g3 b10c8 h3e3 b8e8 b1c3 a7b7 b3d3 h10f7 g4f4 g10f8 e2e1 g7h7 d1d2 i10g10 c1f3 f10f9 d3d1 e9f10 \
                 f1f2 d10e9 g1d3",
            ),
        }
    }

    /// The setup that it starts from.
    pub fn setup(self) -> Setup {
        self.model().0
    }

    /// A game in which Cho builds it in the usual order.
    pub fn usual_game(self) -> Game {
        let (cho, han, moves) = self.model();
        let mut game = Game::new(Position::start(BySide { cho, han }, Handicap::None), Rules::default());
        for played in moves.split(' ').filter_map(Move::from_uci) {
            game.replay(played).expect("a formation's usual moves are legal");
        }
        game
    }

    /// The moves of the usual order that a side has yet to make, and whose pieces still stand ready for them.
    pub fn remaining(self, game: &Game, side: Side) -> Vec<Move> {
        if game.plies().len() >= AIMING_PLIES {
            return Vec::new();
        }
        let (usual, position) = (self.usual_game(), game.position());
        let is_made = |step: Move| game.plies().iter().any(|ply| ply.side == side && ply.played == step);
        let own = usual.plies().iter().filter(|ply| ply.side == Side::Cho).filter_map(|ply| {
            let (from, to) = ply.played.ends()?;
            let step = Move::Step { from: seen_by(side, from), to: seen_by(side, to) };
            (position.piece_at(seen_by(side, from))? == ply.role?.of(side) && !is_made(step)).then_some(step)
        });
        own.collect()
    }

    /// The moves that would go on with it now, the usual one first. An edge soldier may step aside on either wing.
    pub fn next_moves(self, game: &Game) -> Vec<Move> {
        let is_edge = |step: Move| step.ends().is_some_and(|(from, _)| from.column() % 8 == 0);
        let is_made = |step: Move| game.plies().iter().any(|ply| ply.played == step);
        let wings = |step: Move| match mirrored_move(step) {
            twin if is_edge(step) && is_made(twin) => Vec::new(),
            twin if is_edge(step) => vec![step, twin],
            _ => vec![step],
        };
        let steps = self.remaining(game, game.position().turn()).into_iter().flat_map(wings);
        steps.filter(|&step| is_calm(game, step)).collect()
    }

    /// The formation that a side has built. There is none from a start that has under 30 pieces or already shows one.
    pub fn of(game: &Game, side: Side) -> Option<Formation> {
        let start = game.start();
        if start.pieces().count() < 30 || Formation::standing(start, side).is_some() {
            return None;
        }
        let positions = game.plies().iter().take(OPENING_PLIES).scan(*start, |position, ply| {
            *position = position.after(ply.played);
            Some(*position)
        });
        // Gwima is also a step on the way to other formations, so it counts only if no other was reached.
        positions.filter_map(|position| Formation::standing(&position, side)).min_by_key(|&it| it == Formation::Gwima)
    }

    /// The formation in which a side's pieces stand.
    pub fn standing(position: &Position, side: Side) -> Option<Formation> {
        let stands = |role: Role, digits: u8| {
            Point::try_from(digits).is_ok_and(|point| position.piece_at(seen_by(side, point)) == Some(role.of(side)))
        };
        let on_ears = |role: Role| EARS.into_iter().filter(|&ear| stands(role, ear)).count();
        match (on_ears(Role::Elephant), on_ears(Role::Horse)) {
            (2, _) => Some(Formation::Yanggwisang),
            _ if stands(Role::Elephant, FACE) => Some(Formation::Myeonsang),
            (_, 2) => Some(Formation::Yanggwima),
            _ if stands(Role::Horse, CENTRE) && (stands(Role::Horse, 83) || stands(Role::Horse, 87)) => {
                Some(Formation::Wonangma)
            }
            (_, 1) => Some(Formation::Gwima),
            _ => None,
        }
    }
}

/// The point that is to `side` what this one is to Cho, in the same column.
fn seen_by(side: Side, point: Point) -> Point {
    if side == Side::Cho { point } else { Point::at(usize::from(9 * (9 - point.row()) + point.column())) }
}

impl Engine {
    /// The next move of a formation, or the move that the position asks for first. There is none once it is built, or
    /// while none of its moves can be made.
    pub fn pursue(&mut self, game: &Game, formation: Formation) -> Option<Thought> {
        let steps = Some(formation.next_moves(game)).filter(|steps| !steps.is_empty())?;
        let mut search = |moves: Vec<Move>| self.search(game, &Limits { depth: DEPTH, moves, ..Limits::default() });
        // The level may be one that ends no game without a warning.
        let calm = game.legal_moves().into_iter().filter(|&step| is_calm(game, step));
        let best = search(calm.collect())?;
        let step = steps.into_iter().filter_map(|step| search(vec![step])).find(|it| it.value > best.value - DEAREST);
        Some(step.unwrap_or(best).into())
    }
}

/// Whether a move is a legal step that gives neither bikjang nor mate.
fn is_calm(game: &Game, step: Move) -> bool {
    let is_quiet = |next: Position| !game.rules().is_bikjang(&next) && !next.is_checkmate();
    step.ends().is_some() && game.judge(step).is_ok() && is_quiet(game.position().after(step))
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use super::*;
    use crate::engine::Level;
    use crate::janggi::tests::game;

    #[test]
    fn each_side_has_the_formation_of_its_own_pieces() {
        use Formation::*;
        let both = |fen: &str, moves: &str| Side::ALL.map(|side| Formation::of(&game(fen, "standard", moves), side));
        let outer = "rbna1anbr/4k4/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/4K4/RBNA1ANBR w";
        assert_eq!(both(outer, "c1d3 c10d8 g1f3 a7b7"), [Some(Yanggwima), Some(Gwima)]);
        assert_eq!(both(outer, "c1d3 a7b7 b1e3"), [Some(Myeonsang), None]);
        assert_eq!(both("", "b1c3 a7b7 h1g3 b7a7 e4d4 i7h7 c3e4"), [Some(Wonangma), None]);
        assert_eq!(both("3k5/9/9/9/9/9/9/9/9/2N2K3 w", "c1d3"), [None, None]);
    }

    #[test]
    fn a_usual_order_builds_its_formation_and_leaves_nothing_to_do() {
        for formation in Formation::ALL {
            let usual = formation.usual_game();
            assert_eq!(usual.plies().len(), formation.model().2.split(' ').count());
            assert_eq!(Formation::of(&usual, Side::Cho), Some(formation));
            assert_eq!(formation.remaining(&usual, Side::Cho), []);
            assert_eq!(formation.next_moves(&usual.rewound(2))[0], usual.plies()[2].played);
        }
    }

    #[test]
    fn the_computer_builds_each_formation_on_either_side() {
        let (mut engine, level) = (Engine::new(1), Level::new(4).unwrap());
        for (formation, side) in Formation::ALL.into_iter().flat_map(|it| Side::ALL.map(|side| (it, side))) {
            let is_built = |seed: u64| {
                let setups = BySide::from_fn(|own| if own == side { formation.setup() } else { Setup::Eheh });
                let mut game = Game::new(Position::start(setups, Handicap::None), Rules::default());
                while Formation::standing(game.position(), side) != Some(formation) && game.plies().len() < AIMING_PLIES
                {
                    let aimed = (game.position().turn() == side).then(|| engine.pursue(&game, formation)).flatten();
                    let thought = aimed.or_else(|| engine.play(&game, level, Duration::from_mins(1), seed));
                    game.play(thought.unwrap().best).unwrap();
                }
                Formation::standing(game.position(), side) == Some(formation)
            };
            // The opponent may get in its way.
            assert!((0..3).any(is_built), "{formation:?} as {side:?}");
        }
    }

    #[test]
    fn a_formation_waits_while_a_chariot_can_be_won() {
        let hanging =
            game("rbna1abnr/4k4/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/4K4/RBNA1ABNR w", "standard", "i4h4 i7h7");
        assert_eq!(Engine::new(1).pursue(&hanging, Formation::Gwima).unwrap().best.to_string(), "i1i10");
    }
}
