use super::{Board, BySide, Handicap, Move, Piece, Point, Points, Role, Score, Setup, Side, attacks};

/// A legal placement and the side to move. It holds no history; a [`Game`](super::Game) does.
///
/// It is read from and displayed as a FEN.
///
/// ```
/// use janggi_bot::janggi::{Position, Side};
///
/// let position: Position = "3k5/9/9/9/9/9/9/9/9/r4K3 w".parse()?;
/// assert!(position.in_check());
/// assert_eq!(position.scores()[Side::Han].to_string(), "14.5");
/// # Ok::<(), janggi_bot::janggi::FenError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Position {
    board: Board,
    generals: [Point; 2],
    turn: Side,
}

/// Why a placement cannot come about in a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum PositionError {
    /// This side has no general.
    #[error("{}'s general is missing", .0.name())]
    NoGeneral(Side),
    /// There are more of this piece than an army has.
    #[error("{} has too many {}s", .0.side.name(), .0.role.name())]
    TooMany(Piece),
    /// A general or a guard stands on this point, outside its palace.
    #[error("{}'s {} on {} is outside its palace", .0.side.name(), .0.role.name(), .1)]
    OutsidePalace(Piece, Point),
    /// This side is in check although it is not to move.
    #[error("{} is in check but not to move", .0.name())]
    WaitingInCheck(Side),
}

/// What Han's turn adds to a position's key.
const HAN_TO_MOVE: u64 = 0xf8d6_26aa_af27_8509;

impl Position {
    /// The start of a game. With a handicap, Han moves first.
    pub fn start(setups: BySide<Setup>, handicap: Handicap) -> Position {
        let mut board: Board = Board::EMPTY;
        for side in Side::ALL {
            for (point, role) in setups[side].army(side) {
                board.put(point, role.of(side));
            }
        }
        for &role in handicap.roles() {
            if let Some(rightmost) = board.all(role.of(Side::Han)).last() {
                board.take(rightmost);
            }
        }
        let turn: Side = if handicap == Handicap::None { Side::Cho } else { Side::Han };
        Position::checked(board, turn).expect("every setup is a legal position")
    }

    pub(crate) fn checked(board: Board, turn: Side) -> Result<Position, PositionError> {
        let general = |side: Side| board.all(Role::General.of(side)).next().ok_or(PositionError::NoGeneral(side));
        let position: Position = Position { board, generals: [general(Side::Cho)?, general(Side::Han)?], turn };
        for (point, piece) in position.pieces() {
            if board.all(piece).len() > piece.role.in_army() {
                return Err(PositionError::TooMany(piece));
            }
            if matches!(piece.role, Role::General | Role::Guard) && point.palace() != Some(piece.side) {
                return Err(PositionError::OutsidePalace(piece, point));
            }
        }
        if position.attackers(position.general(!turn), turn).any() {
            return Err(PositionError::WaitingInCheck(!turn));
        }
        Ok(position)
    }

    /// The side to move.
    #[inline(always)]
    pub fn turn(&self) -> Side {
        self.turn
    }

    /// What stands on a point.
    #[inline(always)]
    pub fn piece_at(&self, point: Point) -> Option<Piece> {
        self.board.at(point)
    }

    /// Every piece, row by row from the top.
    pub fn pieces(&self) -> impl Iterator<Item = (Point, Piece)> + '_ {
        self.board.occupied().filter_map(|point| Some((point, self.piece_at(point)?)))
    }

    /// Where a side's general stands.
    #[inline(always)]
    pub fn general(&self, side: Side) -> Point {
        self.generals[side as usize]
    }

    /// Both scores, with Han's komi.
    #[inline(always)]
    pub fn scores(&self) -> BySide<Score> {
        Score::of_material(self.board.material())
    }

    /// The side with the higher score. The komi rules out a tie.
    #[inline(always)]
    pub fn leader(&self) -> Side {
        let scores: BySide<Score> = self.scores();
        if scores.cho > scores.han { Side::Cho } else { Side::Han }
    }

    /// Whether the side to move is in check.
    #[inline(always)]
    pub fn in_check(&self) -> bool {
        self.checkers().any()
    }

    /// Whether the generals share a column with nothing between them. The rules say if that is bikjang.
    #[inline(always)]
    pub fn generals_face(&self) -> bool {
        let [cho, han] = self.generals;
        cho.column() == han.column() && !(attacks::way(cho, han) & self.board.occupied()).any()
    }

    /// The pieces that a side lacks of a full army, the most valuable first.
    pub fn lost(&self, side: Side) -> Vec<Role> {
        let missing = |role: Role| (role.in_army() - self.board.all(role.of(side)).len()) as usize;
        let mut lost: Vec<Role> = Role::ALL.into_iter().flat_map(|role| vec![role; missing(role)]).collect();
        lost.sort_by_key(|role| std::cmp::Reverse(role.value()));
        lost
    }

    #[inline(always)]
    pub(crate) fn board(&self) -> &Board {
        &self.board
    }

    /// A hash of the placement and the side to move.
    #[inline(always)]
    pub(crate) fn key(&self) -> u64 {
        self.board.hash() ^ (self.turn as u64).wrapping_mul(HAN_TO_MOVE)
    }

    #[inline(always)]
    pub(crate) fn key_after(&self, played: Move) -> u64 {
        let Move::Step { from, to } = played else { return self.key() ^ HAN_TO_MOVE };
        let moved = self.board.role_at(from).map(|role| role.of(self.turn));
        let moved = moved.map_or(0, |piece| Board::key(from, piece) ^ Board::key(to, piece));
        let taken = self.board.role_at(to).map_or(0, |role| Board::key(to, role.of(!self.turn)));
        self.key() ^ moved ^ taken ^ HAN_TO_MOVE
    }

    /// Whether both scores are under 30.
    #[inline(always)]
    pub(crate) fn scores_are_low(&self) -> bool {
        let scores: BySide<Score> = self.scores();
        scores.cho.max(scores.han) < Score::LOW
    }

    /// Whether the repetition rule can bar a move here. It bars no answer to a check, since it is the checking side
    /// that must vary, and nothing once both scores are low.
    #[inline(always)]
    pub(crate) fn may_bar_repetition(&self) -> bool {
        !self.scores_are_low() && !self.in_check()
    }

    /// The pieces that give check.
    #[inline(always)]
    pub(crate) fn checkers(&self) -> Points {
        self.attackers(self.general(self.turn), !self.turn)
    }

    /// Plays a move that the caller knows to be legal, and returns what it captures.
    #[inline(always)]
    pub(crate) fn play_unchecked(&mut self, played: Move) -> Option<Role> {
        self.turn = !self.turn;
        let Move::Step { from, to } = played else { return None };
        let piece: Piece = self.board.take(from)?;
        let captured: Option<Piece> = self.board.take(to);
        self.board.put(to, piece);
        if piece.role == Role::General {
            self.generals[piece.side as usize] = to;
        }
        captured.map(|piece| piece.role)
    }

    /// The position after a move that the caller knows to be legal.
    #[inline(always)]
    pub(crate) fn after(&self, played: Move) -> Position {
        let mut next: Position = *self;
        next.play_unchecked(played);
        next
    }
}

/// The start with both elephants inside and no handicap.
impl Default for Position {
    fn default() -> Position {
        Position::start(BySide::default(), Handicap::None)
    }
}
