use serde::{Deserialize, Serialize};

use super::Side;

/// A piece of one side.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Piece {
    /// Whose it is.
    pub side: Side,
    /// What it is.
    pub role: Role,
}

impl Piece {
    /// Its letter in a FEN.
    pub(crate) fn latin(self) -> char {
        if self.side == Side::Cho { self.role.latin().to_ascii_uppercase() } else { self.role.latin() }
    }

    /// The syllable that records write for it.
    pub fn hangul(self) -> char {
        match (self.role, self.side) {
            (Role::Soldier, Side::Han) => '병',
            (role, _) => ['장', '사', '차', '포', '마', '상', '졸'][role as usize],
        }
    }
}

/// A kind of piece.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Role {
    /// 궁: one step along a line, inside its palace.
    General,
    /// 사: like the general.
    Guard,
    /// 차: any clear distance along a line.
    Chariot,
    /// 포: along a line, over exactly one piece. It neither jumps nor takes a cannon.
    Cannon,
    /// 마: one step straight, then one diagonally outward.
    Horse,
    /// 상: one step straight, then two diagonally outward.
    Elephant,
    /// 졸 or 병: one step forward or sideways.
    Soldier,
}

impl Role {
    /// All seven.
    pub const ALL: [Role; 7] =
        [Role::General, Role::Guard, Role::Chariot, Role::Cannon, Role::Horse, Role::Elephant, Role::Soldier];

    /// What it adds to its side's score.
    #[inline]
    pub const fn value(self) -> u8 {
        // A reference, or the array would be built on the stack at every call.
        const VALUES: &[u8; 7] = &[0, 3, 13, 7, 5, 3, 2];
        VALUES[self as usize]
    }

    /// Its English name, in lower case.
    pub fn name(self) -> &'static str {
        ["general", "guard", "chariot", "cannon", "horse", "elephant", "soldier"][self as usize]
    }

    /// How many a side starts with.
    pub(crate) fn in_army(self) -> u32 {
        match self {
            Role::General => 1,
            Role::Soldier => 5,
            _ => 2,
        }
    }

    /// Its letter in a FEN, in lower case.
    pub(crate) fn latin(self) -> char {
        ['k', 'a', 'r', 'c', 'n', 'b', 'p'][self as usize]
    }

    /// The role that one Hangul, Hanja or lower-case Latin letter stands for.
    pub(crate) fn from_letter(letter: char) -> Option<Role> {
        Some(match letter {
            '궁' | '장' | '왕' | '將' | '宮' | '王' | '帥' | 'k' => Role::General,
            '사' | '士' | '仕' | 'a' => Role::Guard,
            // Korean keyboards also give the compatibility form of 車.
            '차' | '車' | '\u{f902}' | 'r' => Role::Chariot,
            '포' | '包' | '砲' | '炮' | 'c' => Role::Cannon,
            '마' | '馬' | 'n' | 'h' => Role::Horse,
            '상' | '象' | '相' | 'b' | 'e' => Role::Elephant,
            '졸' | '병' | '쫄' | '卒' | '兵' | 'p' => Role::Soldier,
            _ => return None,
        })
    }

    /// The role that a whole word in lower case names, by any name people use.
    pub(crate) fn from_word(word: &str) -> Option<Role> {
        let mut letters = word.chars();
        if let (Some(letter), None) = (letters.next(), letters.next()) {
            return Role::from_letter(letter).or(Side::from_letter(letter).map(|_| Role::General));
        }
        Some(match word.strip_suffix('s').unwrap_or(word) {
            "general" | "king" | "임금" => Role::General,
            "guard" | "advisor" | "adviser" | "선비" => Role::Guard,
            "chariot" | "rook" | "전차" | "수레" => Role::Chariot,
            "cannon" | "canon" | "대포" => Role::Cannon,
            "horse" | "knight" => Role::Horse,
            "elephant" | "bishop" | "코끼리" => Role::Elephant,
            "soldier" | "pawn" | "졸병" | "쫄병" | "병졸" | "병사" => Role::Soldier,
            _ => return None,
        })
    }

    /// This role on a side.
    pub const fn of(self, side: Side) -> Piece {
        Piece { side, role: self }
    }
}
