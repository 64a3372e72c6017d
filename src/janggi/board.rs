use super::{BySide, Piece, Point, Points, Role, Side};

/// Any placement of pieces, legal or not.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
// Less padding keeps a position within the 256 bytes that are copied without a call.
#[repr(Rust, packed(8))]
pub(crate) struct Board {
    sides: [Points; 2],
    roles: [Points; 7],
    points: [Option<Role>; Point::COUNT],
    material: [u16; 2],
    hash: u64,
}

impl Board {
    pub const EMPTY: Board = Board {
        sides: [Points::NONE; 2],
        roles: [Points::NONE; 7],
        points: [None; Point::COUNT],
        material: [0; 2],
        hash: 0,
    };

    #[inline(always)]
    pub fn role_at(&self, point: Point) -> Option<Role> {
        self.points[point.index()]
    }

    #[inline(always)]
    pub fn at(&self, point: Point) -> Option<Piece> {
        let side: Side = if self.side(Side::Cho).has(point) { Side::Cho } else { Side::Han };
        self.role_at(point).map(|role| role.of(side))
    }

    #[inline(always)]
    pub fn side(&self, side: Side) -> Points {
        self.sides[side as usize]
    }

    #[inline(always)]
    pub fn role(&self, role: Role) -> Points {
        self.roles[role as usize]
    }

    #[inline(always)]
    pub fn all(&self, piece: Piece) -> Points {
        self.side(piece.side) & self.role(piece.role)
    }

    #[inline(always)]
    pub fn occupied(&self) -> Points {
        self.sides[0] | self.sides[1]
    }

    /// The sum of each side's piece values.
    #[inline(always)]
    pub fn material(&self) -> BySide<u16> {
        BySide { cho: self.material[0], han: self.material[1] }
    }

    /// A Zobrist hash of the placement.
    #[inline(always)]
    pub fn hash(&self) -> u64 {
        self.hash
    }

    /// Puts a piece on an empty point.
    #[inline(always)]
    pub fn put(&mut self, point: Point, piece: Piece) {
        self.toggle(point, piece);
        self.points[point.index()] = Some(piece.role);
        self.material[piece.side as usize] += u16::from(piece.role.value());
    }

    /// Clears a point and returns what stood there.
    #[inline(always)]
    pub fn take(&mut self, point: Point) -> Option<Piece> {
        let piece: Piece = self.at(point)?;
        self.toggle(point, piece);
        self.points[point.index()] = None;
        self.material[piece.side as usize] -= u16::from(piece.role.value());
        Some(piece)
    }

    #[inline(always)]
    fn toggle(&mut self, point: Point, piece: Piece) {
        self.sides[piece.side as usize] = self.side(piece.side) ^ Points::of(point);
        self.roles[piece.role as usize] = self.role(piece.role) ^ Points::of(point);
        self.hash ^= Board::key(point, piece);
    }

    /// What a piece on a point adds to the hash.
    #[inline(always)]
    pub fn key(point: Point, piece: Piece) -> u64 {
        KEYS[(point.index() * 7 + piece.role as usize) * 2 + piece.side as usize]
    }
}

/// The SplitMix64 sequence.
static KEYS: [u64; Point::COUNT * 14] = {
    let mut keys: [u64; Point::COUNT * 14] = [0; Point::COUNT * 14];
    let mut index: usize = 0;
    while index < keys.len() {
        let mut key: u64 = (index as u64 + 1).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        key = (key ^ key >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        key = (key ^ key >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
        keys[index] = key ^ key >> 31;
        index += 1;
    }
    keys
};
